"""From the detections table to one clip per video."""

import logging
import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tubelets.boxes import run_starts
from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.refinement.clip import Camera, Clip
from tubelets.refinement.timeline import Timeline
from tubelets.table import (
    CORNERS,
    MAX_BOXES_PER_FRAME,
    FrameRate,
    ImageSize,
    Size,
    class_columns,
    embedding_columns,
    fact,
    of_video,
    vector_classes,
)

ASSUMED_FPS = 30.0
MAX_FPS = 1000

log = logging.getLogger("tubelets")


@dataclass(frozen=True)
class Video:
    """A clip and its timeline. The rows of `evidence` are the clip's."""

    name: Hashable
    clip: Clip
    timeline: Timeline
    evidence: Evidence | None = None


def split(
    table: pd.DataFrame,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    frame_step: int | None = None,
    failures: dict[Hashable, Exception] | None = None,
    evidence: Evidence | Mapping[Hashable, Evidence] | None = None,
) -> tuple[list[Video], pd.Index]:
    """The videos of a checked table in order of name, and the class names.

    `failures` collects the error of each video whose frames are unusable. Without it, the first is raised.
    A video's `evidence` has a row for each of its rows in the table.
    """
    if frame_step is not None and (frame_step < 1 or frame_step % 1):
        raise InputError(f"frame_step must be a whole number of 1 or more, not {frame_step}")
    everything, classes = _all_rows(table)
    codes, names = pd.factorize(table["video"], sort=True) if "video" in table else (np.zeros(len(table), int), [None])
    if ((codes[1:] < codes[:-1]) | ((codes[1:] == codes[:-1]) & (everything.step[1:] < everything.step[:-1]))).any():
        order = np.lexsort((everything.step, codes))
        everything, codes = everything.take(order), codes[order]
    starts, stamps = run_starts(codes), timestamps(table)
    videos, assumed = [], set()
    for name, start, stop in zip(names, starts[:-1], starts[1:], strict=False):
        clip, seen = everything.take(slice(start, stop)), of_video(evidence, name)
        rate, size = of_video(fps, name), of_video(image_size, name)
        rate = fact(table, "fps", name) if rate is None else rate
        size = fact(table, "image_size", name) if size is None else size
        if rate is None and stamps is None:
            assumed.add(f"{ASSUMED_FPS:g} fps")
        if size is None:
            size = max(math.ceil(clip.box[:, 2].max()), 1), max(math.ceil(clip.box[:, 3].max()), 1)
            shown = f"{size[0]}x{size[1]} " if len(names) == 1 else ""
            assumed.add(f"an image {shown}just large enough for the boxes")
        rate, size = valid_fps(ASSUMED_FPS if rate is None else rate), valid_size(size)
        sampled = fact(table, "sampled_frames", name)
        if seen and len(seen.detected) < len(seen.frames):
            sampled = seen.detected
        try:
            _refuse_crowds(clip.step)
            timeline = Timeline.of(clip.step, rate, None if stamps is None else stamps[clip.row], frame_step, sampled)
        except InputError as error:
            if failures is None:
                raise
            failures[name] = error
            continue
        clip = replace(clip.on(timeline), image_size=size)
        if seen:
            if len(seen.looks) != len(clip):
                raise InputError(f"the evidence is of {len(seen.looks):,} boxes, but the video has {len(clip):,}")
            seen = seen.take(np.argsort(np.argsort(clip.row)))
            clip = replace(clip, camera=Camera(seen.cuts, seen.frames, seen.camera), followed=seen.followed)
        if (cuts := fact(table, "cuts", name)) is not None:
            clip = replace(clip, camera=replace(clip.camera, cuts=np.union1d(clip.camera.cuts, cuts).astype(np.int64)))
        videos.append(Video(name, clip, timeline, seen))
    if assumed:
        log.warning("Assumed %s.", " and ".join(sorted(assumed)))
    return videos, classes


def timestamps(table: pd.DataFrame) -> np.ndarray | None:
    """Each row's `time` in seconds. A column of text under that name is one like any other."""
    if "time" not in table or table["time"].isna().all():
        return None
    time = table["time"]
    if time.dtype.kind in "mM":
        return (time - time.min()).dt.total_seconds().to_numpy(float, na_value=np.nan)
    return time.to_numpy(float, na_value=np.nan) if time.dtype.kind in "iuf" else None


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
    row = np.arange(len(table), dtype=np.int32)
    return Clip(row, table["frame"].to_numpy(), *described, len(classes), 0, (0, 0)), classes


def _refuse_crowds(frame: np.ndarray) -> None:
    starts = run_starts(frame)
    if (counts := np.diff(starts)).max() > MAX_BOXES_PER_FRAME:
        crowded = f"frame {frame[starts[counts.argmax()]]} has {counts.max():,} boxes"
        raise InputError(f"{crowded}; the limit is {MAX_BOXES_PER_FRAME:,}")


def valid_fps(fps: object) -> float:
    if not isinstance(fps, int | float | np.number) or not 0 < fps <= MAX_FPS:
        raise InputError(f"fps must be a number above 0 and up to {MAX_FPS}, not {fps!r}")
    return float(fps)


def valid_size(size: object) -> Size:
    sides = np.asarray(size)
    if sides.shape != (2,) or sides.dtype.kind not in "iuf" or not (np.isfinite(sides) & (sides > 0)).all():
        raise InputError(f"image_size must be a positive (width, height), not {size!r}")
    return float(sides[0]), float(sides[1])
