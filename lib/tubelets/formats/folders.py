"""Folders with a file for each video."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats.recognise import box_files
from tubelets.formats.writing import file_stem
from tubelets.table import fact

FACTS = (
    "fps",
    "task_frames",
    "video_url",
    "image_size",
    "frame_count",
    "first_frame",
    "presumed_first_frame",
    "numbering",
    "sampled_frames",
    "video_file",
)


def files_of(folder: Path, *, truth: bool) -> list[Path]:
    """Its files of boxes. Of MOTChallenge's `gt.txt` and `det.txt`, only one kind counts."""
    files = box_files(folder)
    for kind in ("gt", "det") if truth else ("det", "gt"):
        if chosen := [file for file in files if file.name.lower() == f"{kind}.txt"]:
            return chosen
    return files


def read_each(folder: Path, read: Callable[[Path], pd.DataFrame], *, truth: bool) -> pd.DataFrame:
    """One table of all the videos, named by their files."""
    return combined((video_name(file, folder), file, read(file)) for file in files_of(folder, truth=truth))


def combined(named: Iterable[tuple[str, Path, pd.DataFrame]]) -> pd.DataFrame:
    """One table with a `video` column, from each file's video name, path and table."""
    tables: list[pd.DataFrame] = []
    attrs: dict[str, Any] = {}
    seen: dict[str, Path] = {}
    embedders = set()
    for name, file, table in named:
        inner = table["video"].unique() if "video" in table else []
        renamed = {video: f"{name}/{video}" if len(inner) > 1 else name for video in inner} or {None: name}
        for video, new_name in renamed.items():
            if seen.setdefault(new_name, file) != file:
                raise InputError(f"{seen[new_name]} and {file} are both video {new_name!r}")
            for key in FACTS:
                if (value := fact(table, key, video)) is not None:
                    attrs.setdefault(key, {})[new_name] = value
        if (len(table) or not tables) and "format" in table.attrs:
            attrs["format"] = table.attrs["format"]
        if len(table):
            embedders.add(table.attrs.get("embedder"))
        table.attrs = {}
        tables.append(table.assign(video=table["video"].map(renamed) if len(inner) else name))
    table = pd.concat([table for table in tables if len(table)] or tables[:1], ignore_index=True)
    table.attrs = attrs | ({"embedder": embedders.pop()} if len(embedders) == 1 and all(embedders) else {})
    return table


def video_name(path: Path, folder: Path) -> str:
    """Its path within `folder`, without a suffix. MOTChallenge's `NAME/gt/gt.txt` and `NAME/img1` are video `NAME`."""
    inside = path.relative_to(folder)
    parts = list((inside if path.is_dir() else inside.with_suffix("")).parts)
    while parts and (parts[-1].lower() in ("gt", "det", "annotations") or (parts[-1] == "img1" and path.is_dir())):
        parts.pop()
    above = (place.name for place in [folder.resolve(), *folder.resolve().parents] if place.name not in ("gt", "det"))
    return unquote("/".join(parts)) or next(above)


def write_each(
    table: pd.DataFrame, folder: Path, suffix: str, write: Callable[[pd.DataFrame, Path], None], videos: Collection[Any]
) -> None:
    """Each of the `videos` gets a file, even one with no rows, so that no earlier result passes for this one."""
    if len({str(video).casefold() for video in videos}) < len(videos):
        raise InputError("two videos' names differ only in case, so their files could overwrite each other")
    folder.mkdir()
    if "video" not in table:
        write(table, folder / f"{file_stem(folder.name)}{suffix}")
        return
    places = table.groupby("video").indices
    for video in videos:
        write(table.take(places.get(video, [])).reset_index(drop=True), folder / f"{file_stem(video)}{suffix}")
