"""Which videos, or files of boxes, the paths that a user gave stand for."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from tubelets.batch.job import Job
from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, natural_order
from tubelets.formats.folders import combined, files_of, video_name
from tubelets.formats.recognise import format_of, is_video

Paths = str | Path | Sequence[str | Path]


def find_sources(given: Paths, *, boxes: bool) -> dict[Any, Path]:
    """Each source by its video's name, which is None if the one path given is itself the source.

    With `boxes`, a folder stands for its files of boxes, unless it holds more videos than those.
    """
    paths = [Path(given)] if isinstance(given, str | Path) else [Path(path) for path in given]
    found = [source for path in paths for source in _within(path, boxes)]
    if not found:
        raise InputError("no videos were given")
    if len(paths) == 1 and found == paths:
        return {None: paths[0]}
    root = Path(os.path.commonpath([_spelled_out(path).parent for path in paths]))
    sources: dict[Any, Path] = {}
    for source in found:
        name = video_name(_spelled_out(source), root if len(paths) > 1 else _spelled_out(paths[0]))
        if _spelled_out(sources.setdefault(name, source)) != _spelled_out(source):
            raise InputError(f"{sources[name]} and {source} are both video {name!r}")
    return sources


def are_videos(sources: dict[Any, Path]) -> bool:
    kinds = {is_video(path): path for path in sources.values() if path.exists() or len(sources) == 1}
    if len(kinds) > 1:
        raise InputError(f"{kinds[True]} is a video, but {kinds[False]} is not: give only videos or only boxes")
    return True in kinds


def _spelled_out(path: Path) -> Path:
    """Absolute, but with links under their own names."""
    return Path(os.path.normpath(path.absolute()))


def _within(path: Path, boxes: bool) -> list[Path]:
    if not path.is_dir():
        return [path]
    videos = _videos(path, boxes)
    if boxes and videos != [path] and len(files := files_of(path, truth=False)) >= len(videos):
        return files if format_of(path) == "folder" else [path]
    return videos or [path]


def _videos(folder: Path, boxes: bool) -> list[Path]:
    inside = natural_order(folder.iterdir())
    videos = [path for path in inside if path.suffix.lower() in VIDEO_SUFFIXES or path.is_dir()]
    # A few pictures among videos are their thumbnails, and not frames.
    images = sum(path.suffix.lower() in IMAGE_SUFFIXES for path in inside)
    if images > len(videos) and (not boxes or is_video(folder)):
        return [folder]
    # A link to a folder above would never end.
    videos = [path for path in videos if not folder.resolve().is_relative_to(path.resolve())]
    return [video for path in videos for video in (_videos(path, boxes) if path.is_dir() else [path])]


def as_one_table(job: Job, sources: dict[Any, Path], tables: dict[Any, pd.DataFrame]) -> pd.DataFrame:
    """The `tables` of those sources that did not fail."""
    if not tables:
        job.raise_failures()
    if None in tables:
        return tables[None]
    table = combined((name, sources[name], table) for name, table in tables.items())
    return table[["video", *table.columns.drop("video")]]
