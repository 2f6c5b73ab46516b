"""Folders with a file for each video."""

from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats.recognise import box_files
from tubelets.formats.writing import file_stem
from tubelets.table import fact

FACTS = ("fps", "image_size", "frame_count", "first_frame")


def read_each(folder: Path, read: Callable[[Path], pd.DataFrame], *, truth: bool) -> pd.DataFrame:
    """One table of all the videos, named by their files. MOTChallenge's `NAME/gt/gt.txt` is video `NAME`."""
    files = box_files(folder)
    for kind in ("gt", "det") if truth else ("det", "gt"):
        if chosen := [file for file in files if file.name.lower() == f"{kind}.txt"]:
            files = chosen
            break
    tables: list[pd.DataFrame] = []
    attrs: dict[str, Any] = {}
    seen: dict[str, Path] = {}
    for file in files:
        table, name = read(file), _video_name(file, folder)
        inner = table["video"].unique() if "video" in table else []
        renamed = {video: f"{name}/{video}" if len(inner) > 1 else name for video in inner} or {None: name}
        for video, new_name in renamed.items():
            if seen.setdefault(new_name, file) != file:
                raise InputError(f"{folder}: {seen[new_name].name} and {file.name} are both video {new_name!r}")
            for key in FACTS:
                if (value := fact(table, key, video)) is not None:
                    attrs.setdefault(key, {})[new_name] = value
        if len(table) or not tables:
            attrs["format"] = table.attrs["format"]
        table.attrs = {}
        tables.append(table.assign(video=table["video"].map(renamed) if len(inner) else name))
    table = pd.concat([table for table in tables if len(table)] or tables[:1], ignore_index=True)
    table.attrs = attrs
    return table


def _video_name(file: Path, folder: Path) -> str:
    parts = list(file.relative_to(folder).with_suffix("").parts)
    while parts and parts[-1].lower() in ("gt", "det", "annotations"):
        parts.pop()
    above = (place.name for place in [folder.resolve(), *folder.resolve().parents] if place.name not in ("gt", "det"))
    return unquote("/".join(parts)) or next(above)


def write_each(table: pd.DataFrame, folder: Path, suffix: str, write: Callable[[pd.DataFrame, Path], None]) -> None:
    videos = table.groupby("video") if "video" in table else [(folder.name, table)]
    if len({str(video).casefold() for video, _ in videos}) < len(videos):
        raise InputError("two videos' names differ only in case, so their files could overwrite each other")
    folder.mkdir()
    for video, rows in videos:
        write(rows.reset_index(drop=True), folder / f"{file_stem(video)}{suffix}")
