"""A video with its boxes drawn or blurred."""

import logging
from collections.abc import Collection, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from rich.console import Console
from rich.progress import track

from tubelets import alignment
from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.table import CORNERS, NO_OBJECT, check, fact, with_best_class
from tubelets.tracks import select
from tubelets.vision.drawing import Box, blur_regions, caption, draw_boxes
from tubelets.vision.encoding import encode
from tubelets.vision.hiding import Hiding, Stretch
from tubelets.vision.video import ImageFolder, Video, VideoFile, open_video

FOLDER_FPS = 30.0  # how fast images play that have no rate
SAME_SHAPE = 0.03  # copies of a video round their sides to 2, 8 or 16 pixels
MOST_OUTSIDE = 0.01  # of the boxes; labels may follow an object out of the picture

log = logging.getLogger("tubelets")


class BoxesByFrame:
    """`boxes[frame]` lists a frame's rows, best last so that they are drawn on top."""

    def __init__(self, table: pd.DataFrame) -> None:
        self.table = table.filter(["frame", *CORNERS, "score", "label", "track_id", "filled"])
        self.table = self.table.sort_values([name for name in ("frame", "score") if name in table])
        self.frames = self.table["frame"].to_numpy()
        self._cells = self.table.to_numpy(object, na_value=None)

    def __getitem__(self, frame: int) -> list[Box]:
        start, stop = np.searchsorted(self.frames, [frame, frame + 1])
        names = self.table.columns.tolist()
        return [dict(zip(names, row, strict=True)) for row in self._cells[start:stop].tolist()]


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
    minimum_duration: float | None = None,
    all_rows: bool = False,
    first_frame: int | None = None,
    fps: float | None = None,
) -> list[Stretch]:
    """Write an MP4 of `video` with the boxes of `table`, and those of `compare` in a second picture to its left.

    Args:
        side_by_side: If false there is one picture, and `compare` only adds to what is blurred.
        blur: Hide the objects, and all else that the detector was fairly sure of, in place of drawing boxes.
        labels: Only these classes. Blurring goes by the detector's own label too.
        minimum_score: By default a result's objects are drawn, and raw boxes from 0.5.
        minimum_duration: Tracks of fewer seconds count as no objects.
        all_rows: Also the rows that belong to no object, at any score.
        first_frame: The number that the tables give to the video's first frame.
        fps: The rate of a video that has no times of its own, such as a folder of images.

    Returns:
        After blurring, the stretches that deserve a look.
    """
    opened = open_video(video)
    has_clock = isinstance(opened, VideoFile) and opened.has_clock
    tables = [with_best_class(check(one, scored=False)) for one in (compare, table) if one is not None]
    tables = [aligned(one, opened, first_frame, strict=blur) for one in tables]
    fps = (opened.fps if has_clock else fps) or fact(tables[-1], "fps") or opened.fps or fps
    if not fps:
        fps = FOLDER_FPS
        log.warning("The images play at %g fps. Set another rate with --fps.", fps)
    _check_labels(tables, labels)
    if all_rows and minimum_score is None:
        minimum_score = 0.0
    hiding, panels = None, []
    if blur:
        hiding = Hiding(
            select(tables[-1], min_duration=minimum_duration, fps=fps), opened.size, fps, labels, minimum_score
        )
        if compare is not None:  # the sides are blurred alike, or one would show what the other hides
            hiding.add_missing(tables[0], labels)
        if not len(hiding.cover.frames):
            raise InputError(f"{path}: no box is chosen, so nothing would be blurred")
    if split := side_by_side and compare is not None:
        panels.append(_drawn(tables[0], labels, minimum_score, None, all_rows, fps))
    if split or not blur:
        panels.append(_drawn(tables[-1], labels, minimum_score, minimum_duration, all_rows, fps))
    times: list[float] = []

    def frames() -> Iterator[tuple[float | None, np.ndarray]]:
        console = Console(stderr=True)
        shown = {"console": console, "transient": True, "disable": not console.is_terminal}
        for picture in track(opened.pictures(), "Drawing", opened.frame_count, **shown):  # type: ignore[arg-type]
            time, pixels = picture.time if has_clock else None, picture.pixels()
            times.append(picture.number / fps if time is None else time)
            if hiding:  # both sides alike
                blur_regions(pixels, hiding.cover[picture.number])
            yield time, _with_boxes(pixels, [panel[picture.number] for panel in panels])
        _check_length(tables[-1], opened, len(times), blur)

    sound = (opened.path, opened.first_time) if isinstance(opened, VideoFile) else None
    encode(Path(path), frames(), fps, opened.pixel_aspect, sound)
    return hiding.stretches(np.array([*times, times[-1] + 1 / fps])) if hiding else []


def aligned(table: pd.DataFrame, video: Video, first_frame: int | None = None, strict: bool = False) -> pd.DataFrame:
    """The boxes of this video, at its size, with frames that count from 0.

    `attrs["presumed"]` says that they may be one frame off. If they may be further off, `strict` refuses them.
    """
    table = _at_size(_of_video(table, video), video)
    count, times = video.frame_count, None
    if fact(table, "numbering") in (alignment.FROM_TIME, alignment.KEPT_FRAMES) and (times := video.times) is not None:
        count = len(times)
    images = video.images if isinstance(video, ImageFolder) else ()
    number, presumed, doubt = alignment.pictures(table, first_frame, frame_count=count, times=times, images=images)
    first = int(table["frame"].iloc[0] - number[0]) if len(table) else 0
    if doubt and strict:
        raise InputError(f"{video.path}: {doubt}")
    if doubt:
        log.warning("%s: %s.", video.path, doubt)
    elif presumed and not strict:
        log.warning("The boxes do not say which frame is the video's first: took %d. Set it with --first-frame.", first)
    table = alignment.shifted(table, -first).assign(frame=number)
    return alignment.with_facts(table, first_frame=0, presumed=presumed, presumed_first_frame=None)


def _of_video(table: pd.DataFrame, video: Video) -> pd.DataFrame:
    if "video" not in table or table["video"].nunique() <= 1:
        return table
    place, names = video.path.resolve(), table["video"].astype(str)
    matching = [name for name in (place.name, place.stem, place.parent.name) if (names == name).any()]
    if not matching:
        raise InputError(f"the boxes are of several videos, such as {names.iloc[0]!r}, and none is {place.stem!r}")
    return alignment.settled(table)[names == matching[0]]


def _at_size(table: pd.DataFrame, video: Video) -> pd.DataFrame:
    """Boxes of a larger or smaller copy are scaled. Those of another shape were turned, cropped or padded."""
    width, height = video.size
    table = alignment.in_pixels(table, video.size)
    if made_for := fact(table, "image_size"):
        stretch = made_for[0] / made_for[1] / (width / height)
        if min(abs(stretch - 1), abs(stretch / video.pixel_aspect - 1)) > SAME_SHAPE:
            raise InputError(
                f"the boxes were made for pictures of {made_for[0]:g}x{made_for[1]:g}, but {video.path} is "
                f"{width}x{height} when upright: detect on the video as it is shown"
            )
        table = alignment.resized(table, video.size)
    outside = (table["x1"] >= width) | (table["y1"] >= height)
    if "filled" in table:
        outside &= ~table["filled"].fillna(False).astype(bool)
    if outside.mean() > MOST_OUTSIDE:
        raise InputError(
            f"{outside.sum():,} of {len(table):,} boxes lie outside the {width}x{height} of {video.path}, so they "
            "were made for another size or way up: give their size with --image-size"
        )
    return table


def _check_labels(tables: list[pd.DataFrame], labels: Collection[str]) -> None:
    names = (one[column].dropna().unique() for one in tables for column in one.filter(["label", "detector_label"]))
    if unknown := {label.casefold() for label in labels} - {str(name).casefold() for some in names for name in some}:
        raise InputError(f"no box has the label {min(unknown)!r}")


def _check_length(table: pd.DataFrame, video: Video, count: int, blur: bool) -> None:
    """Boxes may be drawn on the opening of their video, but only the whole of it shows that a blur is in step."""
    last = count if table.attrs["presumed"] else count - 1
    if outside := int((~table["frame"].between(0, last)).sum()):
        problem = f"{video.path} has {count} frames, and {outside} of {len(table)} boxes lie outside them"
        if blur or outside == len(table):
            raise InputError(f"{problem}: check the video and --first-frame")
        log.warning("%s.", problem)


def _drawn(
    table: pd.DataFrame,
    labels: Collection[str],
    minimum_score: float | None,
    minimum_duration: float | None,
    all_rows: bool,
    fps: float,
) -> BoxesByFrame:
    has_tracks = "track_id" in table and ("filled" in table or _is_tracked(table).any())
    # Results without the detector's scores come from a release that gave a track to every box.
    has_objects = has_tracks and ("detector_score" in table or "filled" not in table or not _is_tracked(table).all())
    chosen = select(table, labels=labels, min_score=minimum_score, min_duration=minimum_duration, fps=fps)
    if has_tracks and not all_rows and "score" in table:
        chosen = chosen[_is_tracked(chosen)]
    if not has_objects and minimum_score is None and "score" in table:
        chosen = chosen[chosen["score"] >= CONFIDENT]
    if chosen.empty and not table.empty:
        log.warning("None of the %d boxes is drawn. --all-rows draws them all, and --min-score some.", len(table))
    return BoxesByFrame(chosen.astype({"label": str}))


def _is_tracked(table: pd.DataFrame) -> pd.Series:
    return table["track_id"].notna() & ~table["track_id"].isin([NO_OBJECT])


def _with_boxes(pixels: np.ndarray, panels: list[list[Box]]) -> np.ndarray:
    if len(panels) < 2:
        for boxes in panels:
            draw_boxes(pixels, boxes)
        return pixels
    sides = [pixels, pixels.copy()]
    for side, boxes, title in zip(sides, panels, ("before", "after"), strict=True):
        draw_boxes(side, boxes)
        caption(side, title, 0, 0)
    return np.hstack(sides)
