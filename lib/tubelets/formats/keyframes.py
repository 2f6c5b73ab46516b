"""Tracks as annotation tools hold them: keyframes, between which a rectangle moves in a straight line.

A rectangle is a row `x1, y1, x2, y2, degrees`: a box, and how far it is then turned clockwise.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import shapes
from tubelets.table import CORNERS, fact

KEYFRAME_IOU = 0.8
MAX_INTERPOLATED = 10_000_000
FRAMES_TO_INFER_STEP = 4  # with fewer, even spacing may be chance
STATE_CHANGES = 0.2  # an attribute that changes in more of the boxes than this is a measurement, not a state


@dataclass(frozen=True)
class Tracks:
    """One video's rows by track and frame. A track has one label and one box a frame; a box with no id is its own.

    `following` is the next frame in which a row's object could have been found. Where it was not, the row `ends`.
    """

    table: pd.DataFrame
    track: np.ndarray
    rectangles: np.ndarray
    following: np.ndarray
    ends: np.ndarray
    keyframe: np.ndarray

    @property
    def opens(self) -> np.ndarray:
        return np.diff(self.track, prepend=-1) != 0


def frame_step(table: pd.DataFrame) -> int:
    """The step between frames, if the detector saw only every few."""
    frames = np.sort(table["frame"].unique())
    return int(np.gcd.reduce(np.diff(frames))) if len(frames) >= FRAMES_TO_INFER_STEP else 1


def as_keyframes(table: pd.DataFrame, pivot: float, step: int, states: list[str]) -> Tracks:
    """Keyframes that keep every interpolated box within `attrs["keyframe_iou"]` of ours, and show each change of state.

    Args:
        pivot: Where the tool turns a rectangle.
        step: Between the frames that can have boxes.
        states: Columns whose value the tool holds from one keyframe to the next.
    """
    iou = table.attrs.get("keyframe_iou", KEYFRAME_IOU)
    if not 0 < iou <= 1:
        raise InputError(f"keyframe_iou must be above 0 and up to 1, not {iou}")
    table, track = _by_track(table)
    frame = table["frame"].to_numpy()
    following = frame + step
    if step == 1 and (sampled := fact(table, "sampled_frames")) is not None:
        seen = np.union1d(sampled, frame).astype(np.int64)
        following = np.append(seen, seen[-1:] + 1)[np.searchsorted(seen, frame, side="right")]
    ends = (np.diff(track, append=-1) != 0) | (following != np.roll(frame, -1))
    rectangles = np.c_[table[CORNERS].to_numpy(float), np.zeros(len(table))]
    if "oriented_box" in table:
        corners = shapes.oriented_corners(shapes.completed(table.drop(columns=_other_shapes(table))))
        for rows in np.split(np.arange(len(table)), np.flatnonzero(np.diff(track)) + 1):
            rectangles[rows] = shapes.rectangles(corners[rows], pivot)
    keyframe = ends | np.roll(ends, 1) | (iou == 1)
    for name in states:
        state = table[name].groupby(track).ffill()
        changes = (np.diff(pd.factorize(state)[0], prepend=0) != 0) & ~np.roll(ends, 1)
        if name == "occluded" or changes.sum() <= max(STATE_CHANGES * len(table), 1):
            keyframe |= changes
    if not keyframe.all():
        from tubelets.formats.thinning import thinned  # reading should not wait for numba

        keyframe = thinned(frame.astype(float), np.ascontiguousarray(rectangles), keyframe, pivot, float(iou))
    return Tracks(table, track, rectangles, following, ends, keyframe)


def _other_shapes(table: pd.DataFrame) -> list[str]:
    return [name for name in shapes.SHAPES if name in table and name != "oriented_box"]


def _by_track(table: pd.DataFrame) -> tuple[pd.DataFrame, np.ndarray]:
    keys = table.reindex(columns=["track_id", "label", "frame"])
    copy = keys.groupby(list(keys.columns), dropna=False).cumcount().to_numpy()
    keys["copy"] = np.where(shapes.is_tracked(table), copy, np.arange(len(keys)))
    track = keys.groupby(["track_id", "label", "copy"], dropna=False).ngroup().to_numpy()
    order = np.lexsort((table["frame"], track))
    return table.take(order).reset_index(drop=True), track[order]


def interpolated(
    rows: pd.DataFrame, rectangles: np.ndarray, track: np.ndarray, shown: np.ndarray, step: np.ndarray, path: Path
) -> tuple[pd.DataFrame, np.ndarray]:
    """The rows and rectangles that a tool shows, from listed ones in order of track and frame.

    Each is `shown` in some number of frames, `step` apart, moving towards its track's next. New rows are `filled`.
    """
    if shown.sum() - len(rows) > MAX_INTERPOLATED:
        raise InputError(f"{path}: its tracks span over {MAX_INTERPOLATED:,} frames that it does not list")
    if (shown <= 1).all():
        return rows[shown > 0], rectangles[shown > 0]
    shown, frame = shown.astype(int), rows["frame"].to_numpy()
    motion = (np.roll(rectangles, -1, axis=0) - rectangles) * (np.diff(track, append=-1) == 0)[:, None]
    motion[:, 4] = (motion[:, 4] + 180) % 360 - 180  # the short way round
    motion /= np.maximum(np.roll(frame, -1) - frame, 1)[:, None]
    source = np.repeat(np.arange(len(rows)), shown)
    after = (np.arange(len(source)) - np.repeat(np.cumsum(shown) - shown, shown)) * step[source]
    rows = rows.take(source).assign(frame=frame[source] + after, filled=rows["filled"].to_numpy()[source] | (after > 0))
    return rows, rectangles[source] + motion[source] * after[:, None]
