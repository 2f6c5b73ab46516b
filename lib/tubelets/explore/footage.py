"""A video's boxes, labels and pictures, as the explorer takes them."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets import alignment, formats
from tubelets.errors import InputError
from tubelets.explore.notes import collected
from tubelets.formats.paired import read_both
from tubelets.formats.recognise import format_of
from tubelets.refinement.tables import timestamps, valid_fps, valid_size
from tubelets.table import fact
from tubelets.vision.video import open_video

NAMED_FOLDERS = 2  # MOTChallenge calls every file det/det.txt


@dataclass(frozen=True)
class Origin:
    """The files of some footage. `given` has the user's keywords of `read`, and `supplied` those from the labels."""

    detections: Path
    truth: Path | None
    video: Path | None
    given: dict[str, Any]
    supplied: dict[str, Any] = field(default_factory=dict)
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Footage:
    """One video's boxes, in their own numbering and size. `fps` and `size` are passed to `refine`.

    `is_scored` tells which rows partial labels can judge. `part` names the video, where the tables hold several.
    """

    name: str
    detections: pd.DataFrame
    truth: pd.DataFrame | None
    video: Path | None
    fps: float | None
    size: tuple[int, int] | None
    is_scored: Callable[[pd.DataFrame], np.ndarray] | None = None
    part: Hashable = None
    origin: Origin | None = None


def own_footage(
    detections: str | Path, truth: str | Path | None = None, video: str | Path | None = None, **reading: Any
) -> list[Footage]:
    """The videos in a user's files, of any format. With a `video`, only that one.

    `reading` takes the keywords of `tubelets.read`, for the detections: `fps`, `first_frame`, `scores` and so on.
    """
    path = Path(detections).expanduser().absolute()
    truth_path, video_path = (Path(one).expanduser().absolute() if one else None for one in (truth, video))
    given = {name: value for name, value in reading.items() if value is not None}
    for name, valid in [("fps", valid_fps), ("image_size", valid_size)]:
        if name in given:
            valid(given[name])
    labels, supplied = None, dict[str, Any]()
    with collected() as notes:
        if truth_path:
            hints = {name: value for name, value in given.items() if name != "index"}
            labels = read_both(path, truth_path, **hints)[1]
            if labels.attrs.get("format") == "coco" and "columns" not in given and format_of(path) == "coco-results":
                supplied["index"] = truth_path
        found = formats.read_detections(path, **supplied | given)
        if found.empty:
            raise InputError(f"{path}: it holds no boxes")
        if labels is not None and video_path and "video" not in found:
            labels = part_of(labels, _named_after(video_path, labels))
        if labels is not None and (lacking := _from_labels(found, labels, video_path, given)):
            supplied |= lacking
            found = formats.read_detections(path, **supplied | given)
    origin, options = Origin(path, truth_path, video_path, given, supplied, tuple(notes)), supplied | given
    name, fps, size = "/".join(path.parts[1:][-NAMED_FOLDERS - 1 :]), options.get("fps"), options.get("image_size")
    parts = sorted(found["video"].unique()) if "video" in found else []
    if len(parts) < 2:
        return [Footage(name, found, labels, video_path, fps, size, origin=origin)]
    if video_path:
        if (named := _named_after(video_path, found)) is None:
            raise InputError(f"{path}: its videos are {parts[0]!r} and others, but none is {video_path.stem!r}")
        parts = [named]
    return [Footage(f"{part} in {name}", found, labels, video_path, fps, size, None, part, origin) for part in parts]


def part_of(table: pd.DataFrame, part: Hashable) -> pd.DataFrame:
    """The rows of one video, with its own facts."""
    if part is None or "video" not in table:
        return table
    facts = {name: fact(table, name, part) for name in ("fps", "image_size", "first_frame", "frame_count")}
    return alignment.with_facts(table[table["video"].astype(str) == str(part)], **facts)


def _named_after(video: Path, table: pd.DataFrame) -> str | None:
    place, parts = video.resolve(), set(table["video"].unique() if "video" in table else ())
    return next((name for name in (place.name, place.stem, place.parent.name) if name in parts), None)


def _from_labels(
    found: pd.DataFrame, labels: pd.DataFrame, video: Path | None, given: Mapping[str, Any]
) -> dict[str, Any]:
    """The rate and size that only the labels know. The command never sees those, so it must be told."""
    if any("video" in table and table["video"].nunique() > 1 for table in (found, labels)):
        return {}
    opened, lacking = open_video(video) if video else None, {}
    rate, size = fact(labels, "fps"), None if alignment.in_fractions(labels) else fact(labels, "image_size")
    if rate and not (fact(found, "fps") or (opened and opened.fps) or timestamps(found) is not None):
        lacking["fps"] = rate
    is_sized = fact(found, "image_size") is not None and not alignment.in_fractions(found)
    if size is not None and not is_sized and not (opened and opened.size == tuple(size)):
        lacking["image_size"] = tuple(map(round, size))
    return {name: value for name, value in lacking.items() if name not in given}
