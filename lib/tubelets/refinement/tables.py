"""From the detections table to one clip per video, and from tubelets back to a table."""

import logging
import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from tubelets.boxes import counting_sort, run_starts
from tubelets.errors import InputError
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.steps import ranges
from tubelets.table import (
    CORNERS,
    MAX_BOXES_PER_FRAME,
    FrameRate,
    ImageSize,
    class_columns,
    embedding_columns,
    fact,
    of_video,
    vector_classes,
)

ASSUMED_FPS = 30.0
MAX_FPS = 1000
# With fewer frames than this, even spacing is more likely chance than a detector that skipped frames.
FRAMES_TO_INFER_STEP = 4

log = logging.getLogger("tubelets")


@dataclass(frozen=True)
class Video:
    """A clip, and how its steps map to frame numbers."""

    name: Any
    clip: Clip
    first_frame: int
    frame_step: int


def split(
    table: pd.DataFrame,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    frame_step: int | None = None,
    failures: dict[Any, Exception] | None = None,
) -> tuple[list[Video], pd.Index]:
    """The videos of a checked table in order of name, and the class names.

    `failures` collects the error of each video whose frames are unusable. Without it, the first is raised.
    """
    if frame_step is not None and (frame_step < 1 or frame_step % 1):
        raise InputError(f"frame_step must be a whole number of 1 or more, not {frame_step}")
    everything, classes = _all_rows(table)
    codes, names = pd.factorize(table["video"], sort=True) if "video" in table else (np.zeros(len(table), int), [None])
    video_steps = np.diff(codes)
    if ((video_steps < 0) | ((video_steps == 0) & (np.diff(everything.step) < 0))).any():
        order = np.lexsort((everything.step, codes))
        everything, codes = everything.take(order), codes[order]
    starts = run_starts(codes)
    videos, assumed = [], set()
    for name, start, stop in zip(names, starts[:-1], starts[1:], strict=False):
        clip = everything.take(slice(start, stop))
        try:
            frames, step = frame_grid(clip.step, frame_step)
        except InputError as error:
            if failures is None:
                raise
            failures[name] = error
            continue
        rate, size = of_video(fps, name), of_video(image_size, name)
        rate = fact(table, "fps", name) if rate is None else rate
        size = fact(table, "image_size", name) if size is None else size
        if rate is None:
            rate = ASSUMED_FPS
            assumed.add(f"{ASSUMED_FPS:g} fps")
        if size is None:
            size = max(math.ceil(clip.box[:, 2].max()), 1), max(math.ceil(clip.box[:, 3].max()), 1)
            shown = f"{size[0]}x{size[1]} " if len(names) == 1 else ""
            assumed.add(f"an image {shown}just large enough for the boxes")
        steps = clip.step - frames[0] if step == 1 else (clip.step - frames[0]) // step
        clip = replace(clip, step=steps, steps_per_second=valid_fps(rate) / step, image_size=valid_size(size))
        videos.append(Video(name, clip, int(frames[0]), step))
    if assumed:
        log.warning("Assumed %s.", " and ".join(sorted(assumed)))
    return videos, classes


def _all_rows(table: pd.DataFrame) -> tuple[Clip, pd.Index]:
    def matrix(columns: list[str], dtype: type = np.float64) -> np.ndarray:
        values: np.ndarray = np.empty((len(table), len(columns)), dtype)
        for k, name in enumerate(columns):
            values[:, k] = table[name].to_numpy()
        return values

    if vector := sorted(class_columns(table)):
        first_class, classes = np.zeros(len(table), int), pd.Index(vector_classes(vector), dtype=str)
    else:
        first_class, classes = pd.factorize(table["label"], sort=True)
    described = matrix(CORNERS), first_class, matrix(vector or ["score"]), matrix(embedding_columns(table), np.float32)
    return Clip(np.arange(len(table)), table["frame"].to_numpy().copy(), *described, len(classes), 0, (0, 0)), classes


def frame_grid(frame: np.ndarray, frame_step: int | None) -> tuple[np.ndarray, int]:
    """The frames that have boxes, and the step between those that the detector saw."""
    starts = run_starts(frame)
    frames, counts = frame[starts[:-1]], np.diff(starts)
    if counts.max() > MAX_BOXES_PER_FRAME:
        crowded = f"frame {frames[counts.argmax()]} has {counts.max():,} boxes"
        raise InputError(f"{crowded}; the limit is {MAX_BOXES_PER_FRAME:,}")
    common = int(np.gcd.reduce(np.diff(frames)))
    if frame_step is None:
        return frames, common if len(frames) >= FRAMES_TO_INFER_STEP else 1
    if common % frame_step:
        raise InputError(f"frame_step is {frame_step}, but the frames are not all a multiple of that apart")
    return frames, int(frame_step)


def valid_fps(fps: Any) -> float:
    if not isinstance(fps, int | float | np.number) or not 0 < fps <= MAX_FPS:
        raise InputError(f"fps must be a number above 0 and up to {MAX_FPS}, not {fps!r}")
    return float(fps)


def valid_size(size: Any) -> tuple[float, float]:
    sides = np.asarray(size)
    if sides.shape != (2,) or sides.dtype.kind not in "iuf" or not (np.isfinite(sides) & (sides > 0)).all():
        raise InputError(f"image_size must be a positive (width, height), not {size!r}")
    return float(sides[0]), float(sides[1])


def in_table_order(tubelets: Tubelets) -> Tubelets:
    """By frame and then track. Tracks count from 0, by first frame and then position."""
    heads = run_starts(tubelets.track)
    first = heads[:-1]
    rank = np.lexsort((tubelets.label[first], *tubelets.box.take(first, axis=0).T[::-1], tubelets.step[first]))
    lengths = np.diff(heads)[rank]
    by_track = ranges(first[rank], lengths)
    by_frame = _stable_order(tubelets.step[by_track])
    return replace(tubelets.take(by_track[by_frame]), track=np.arange(len(rank)).repeat(lengths)[by_frame])


def _stable_order(frame: np.ndarray) -> np.ndarray:
    if len(frame) and (span := int(np.ptp(frame)) + 1) <= 4 * len(frame):
        return counting_sort(frame - frame.min(), span)[0]
    return np.argsort(frame, kind="stable")  # frames far apart would need a count for each one between


def as_table(table: pd.DataFrame, rows: Tubelets, classes: pd.Index) -> pd.DataFrame:
    """The result's `rows`, whose steps are frame numbers, with the other columns of the input `table` carried along."""
    columns: dict[Any, Any] = {"video": table["video"].array.take(rows.row)} if "video" in table else {}
    columns |= {"frame": rows.step, **dict(zip(CORNERS, rows.box.T, strict=True)), "score": rows.score}
    columns |= {"label": classes.array.take(rows.label), "track_id": rows.track, "filled": rows.filled}
    if "filled" in table and table["filled"].dtype == bool:
        columns["filled"] = rows.filled | table["filled"].to_numpy()[rows.row]
    carried = [name for name in table.columns if name not in columns or name == "track_id"]
    consumed = {*class_columns(table), *embedding_columns(table)}
    if carried := [name for name in carried if name not in consumed]:
        source = np.where(rows.filled, -1, rows.row)
        for name in carried:
            values = table[name]
            if rows.filled.any() and isinstance(values.dtype, np.dtype) and values.dtype.kind in "iub":
                values = values.convert_dtypes()  # floats would round large ids
            columns["input_track_id" if name == "track_id" else name] = values.array.take(source, allow_fill=True)
    return pd.DataFrame(columns, copy=False)
