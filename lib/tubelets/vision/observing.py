"""One pass over a video that gathers what its pixels say about its boxes."""

from collections.abc import Callable, Iterable
from itertools import chain, pairwise

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.table import CORNERS, class_columns, fact
from tubelets.vision.observer import Observer
from tubelets.vision.sampling import Sampler
from tubelets.vision.video import Video

ASSUMED_FPS = 30.0
SAME_SHAPE = 0.02  # by which scaling and rounding may change the ratio of width to height

Detect = Callable[[int, np.ndarray], pd.DataFrame]


def observe(table: pd.DataFrame, video: Video, first_frame: int = 0, detected: Iterable[int] | None = None) -> Evidence:
    """Cuts, the camera's motion and each box's look, for one video's checked table.

    `first_frame` is the table's number for the first picture. If the detector skipped frames, give those that it saw
    as `detected`, and boxes are followed through the others. The boxes may be of a larger or smaller copy of the video.
    """
    size = _size_of_boxes(table, video)
    boxes = table[CORNERS].to_numpy(float) * np.tile(np.divide(video.size, size), 2)
    frames, scores = table["frame"].to_numpy(), _scores(table)
    order = np.argsort(frames, kind="stable")
    in_order, seen = frames[order], None if detected is None else {*detected, *np.unique(frames).tolist()}
    observer = Observer(follows=seen is not None)
    for frame, picture in enumerate(video.frames(), first_frame):
        observer.look(picture)
        if seen is None or frame in seen:
            rows = order[slice(*np.searchsorted(in_order, [frame, frame + 1]))]
            observer.add(picture, boxes[rows], scores[rows])
    if len(table) and (in_order[0] < first_frame or in_order[-1] > frame):
        raise InputError(
            f"{video.path}: its frames run from {first_frame} to {frame}, "
            f"but the boxes from {in_order[0]} to {in_order[-1]}: are they of this video?"
        )
    return observer.evidence(first_frame).take(np.argsort(order)).resized(size)


def _size_of_boxes(table: pd.DataFrame, video: Video) -> tuple[float, float]:
    width, height = video.size if (stated := fact(table, "image_size")) is None else stated
    stretch = width / height * video.size[1] / video.size[0]
    if not np.isclose(stretch, [1, float(video.pixel_aspect)], rtol=SAME_SHAPE).any():
        raise InputError(
            f"{video.path}: its frames are {video.size[0]}x{video.size[1]}, but the boxes were made for "
            f"{width:g}x{height:g}, which is another shape: are they of this video, and the same way up?"
        )
    return width, height


def detect_and_follow(video: Video, detect: Detect, every: int | str = "auto") -> tuple[pd.DataFrame, Evidence]:
    """Detect in each `every`th frame, or in frames chosen by what happens, and follow the boxes through the rest.

    `detect(frame, picture)` gives one RGB picture's boxes. The table holds those alone, with frames from 0.
    """
    if every != "auto" and not (isinstance(every, int | np.integer) and every >= 1):
        raise InputError(f"every must be auto or a whole number of 1 or more, not {every!r}")
    observer, sampler, tables = Observer(follows=every != 1), Sampler(video.fps or ASSUMED_FPS), []
    for frame, (picture, following) in enumerate(pairwise(chain(video.frames(), [None]))):
        assert picture is not None
        observer.look(picture)
        due = (
            (frame == 0 or following is None or observer.asks(sampler)) if isinstance(every, str) else not frame % every
        )
        if due:
            found = detect(frame, picture).drop(columns="frame", errors="ignore")
            boxes = found[CORNERS].to_numpy(float)
            has_area = (boxes[:, 2:] > boxes[:, :2]).all(axis=1)
            tables.append(found if has_area.all() else found[has_area])
            mismatch = observer.add(picture, boxes[has_area], _scores(tables[-1]))
            if frame:
                sampler.learn(mismatch)
    evidence = observer.evidence()
    table = pd.concat([one for one in tables if len(one)] or tables[:1], ignore_index=True)
    table.insert(0, "frame", evidence.detected.repeat([len(one) for one in tables]))
    table.attrs = {"image_size": video.size} | ({"fps": video.fps} if video.fps else {})
    return table, evidence


def _scores(table: pd.DataFrame) -> np.ndarray:
    return table[class_columns(table) or ["score"]].to_numpy(float).max(axis=1)
