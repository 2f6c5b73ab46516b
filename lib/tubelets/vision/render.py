"""A video with its boxes drawn or blurred."""

import logging
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from rich.console import Console
from rich.progress import track

from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.table import CORNERS, check, fact, with_best_class
from tubelets.vision.drawing import Box, blur_boxes, caption, draw_boxes
from tubelets.vision.video import Video, open_video, write_video

DOUBTFUL = 0.05  # below this, detectors' boxes cover most of the picture
ASSUMED_FPS = 30.0

log = logging.getLogger("tubelets")


class BoxesByFrame:
    """`boxes[frame]` lists a frame's rows, best last so that they are drawn on top."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table = table.filter(["frame", *CORNERS, "score", "label", "track_id", "filled"])
        self.table = self.table.sort_values([name for name in ("frame", "score") if name in table])
        self.frames = self.table["frame"].to_numpy()
        self.seen = np.unique(self.frames[~self.table["filled"].to_numpy(bool)] if "filled" in table else self.frames)
        self.step = max(int(np.gcd.reduce(np.diff(self.seen))), 1)

    def __getitem__(self, frame: int) -> list[Box]:
        start, stop = np.searchsorted(self.frames, [frame, frame + 1])
        return self.table.iloc[start:stop].to_dict("records") if stop > start else []

    def around(self, frame: int) -> list[Box]:
        """A frame's rows and, if the detector skipped it, those of the frames that it saw before and after."""
        since = (frame - self.seen[0]) % self.step if self.step > 1 else 0
        return self[frame] + (self[frame - since] + self[frame - since + self.step] if since else [])


def render(
    video: str | Path,
    table: pd.DataFrame,
    path: str | Path,
    *,
    compare: pd.DataFrame | None = None,
    side_by_side: bool = True,
    blur: bool = False,
    labels: Collection[str] = (),
    minimum_score: float | None = None,
    first_frame: int | None = None,
    fps: float | None = None,
) -> None:
    """Write an MP4 of `video` with the boxes of `table`, and those of `compare` in a second picture to its left.

    Args:
        side_by_side: If false there is one picture, and `compare` only adds to what is blurred.
        blur: Blur the boxes in place of drawing them. A track is blurred whole if any of its boxes is chosen.
        labels: Only these classes.
        minimum_score: By default 0.5 for drawing, and 0.05 for blurring, where a missed box does more harm.
        first_frame: The number that the tables give to the video's first frame.
    """
    opened = open_video(video)
    if minimum_score is None:
        minimum_score = DOUBTFUL if blur else CONFIDENT
    tables = [with_best_class(check(one, scored=False)) for one in (compare, table) if one is not None]
    first = first_frame_of(tables[-1], opened) if first_frame is None else first_frame
    tables = [aligned(one, opened, first).astype({"label": str}) for one in tables]
    if unknown := {label.casefold() for label in labels} - {*pd.concat(tables)["label"].str.casefold()}:
        raise InputError(f"no box has the label {min(unknown)!r}")
    panels = [BoxesByFrame(_chosen(one, labels, minimum_score, whole_tracks=blur)) for one in tables]
    if blur and (shown := len(tables[-1]) - len(panels[-1].table)):
        log.warning("Left %d boxes unblurred, for their class or a score below %g.", shown, minimum_score)
    fps = fps or opened.fps or fact(tables[-1], "fps")
    if not fps:
        log.warning("Assumed %g fps. Set it with --fps.", ASSUMED_FPS)
    write_video(path, _pictures(opened, panels, side_by_side and compare is not None, blur), fps or ASSUMED_FPS)


def aligned(table: pd.DataFrame, video: Video, first_frame: int) -> pd.DataFrame:
    """The boxes of this video, at its size, with frames that count from 0."""
    table = _of_video(table, video)
    scale = np.tile(np.divide(video.size, fact(table, "image_size") or video.size), 2)
    corners = dict(zip(CORNERS, (table[CORNERS].to_numpy() * scale).T, strict=True))
    return table.assign(frame=table["frame"] - first_frame, **corners)


def _of_video(table: pd.DataFrame, video: Video) -> pd.DataFrame:
    if "video" not in table or table["video"].nunique() <= 1:
        return table
    place, names = video.path.resolve(), table["video"].astype(str)
    matching = [name for name in (place.name, place.stem, place.parent.name) if (names == name).any()]
    if not matching:
        raise InputError(f"the boxes are of several videos, such as {names.iloc[0]!r}, and none is {place.stem!r}")
    return table[names == matching[0]]


def first_frame_of(table: pd.DataFrame, video: Video) -> int:
    """1 if the table's format counts from 1, or if its frames would otherwise run one past the video's end. Else 0."""
    table = _of_video(table, video)
    if table.empty or table["frame"].min() <= 0:
        return 0
    first = int(fact(table, "first_frame") or table["frame"].max() == video.frame_count)
    log.warning("Took frame %d as the video's first. Set it with --first-frame.", first)
    return first


def _chosen(table: pd.DataFrame, labels: Collection[str], minimum_score: float, whole_tracks: bool) -> pd.DataFrame:
    chosen = table.get("score", pd.Series(1.0, table.index)) >= minimum_score
    if labels:
        chosen &= table["label"].str.casefold().isin([label.casefold() for label in labels])
    if whole_tracks and "track_id" in table:
        chosen |= table["track_id"].isin(table["track_id"][chosen].dropna().unique())
    return table[chosen]


def _pictures(video: Video, panels: list[BoxesByFrame], split: bool, blur: bool) -> Iterator[np.ndarray]:
    console = Console(stderr=True)
    frames = track(
        video.frames(), "Drawing", video.frame_count, console=console, transient=True, disable=not console.is_terminal
    )
    frame = 0
    for frame, pixels in enumerate(frames):
        if blur:  # both sides alike, or one would show what the other hides
            blur_boxes(pixels, [box for boxes in panels for box in boxes.around(frame)])
        if split:
            pictures = [pixels, pixels.copy()]
            for picture, boxes, title in zip(pictures, panels, ("before", "after"), strict=True):
                draw_boxes(picture, boxes[frame])
                caption(picture, title, 0, 0)
            pixels = np.hstack(pictures)
        elif not blur:
            draw_boxes(pixels, panels[-1][frame])
        yield pixels
    numbers = panels[-1].frames
    if outside := int(((numbers < 0) | (numbers > frame)).sum()):
        problem = f"{video.path} has {frame + 1} frames, and {outside} of {len(numbers)} boxes lie outside them"
        if blur or outside == len(numbers):
            raise InputError(f"{problem}: check the video and --first-frame")
        log.warning("%s.", problem)
