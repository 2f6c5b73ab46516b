"""Today's trackers, from the `trackers` package, as post-processing."""

from typing import Any

import numpy as np
import pandas as pd
import supervision
import trackers

from tubelets.refinement.clip import Tubelets
from tubelets.refinement.steps import fill_gaps
from tubelets.table import CORNERS, with_best_class


def bytetrack(table: pd.DataFrame, fps: float, image_size: Any, longest_gap: int, **settings: Any) -> pd.DataFrame:
    return _track(table, longest_gap, trackers.ByteTrackTracker, frame_rate=fps, **settings)


def botsort(table: pd.DataFrame, fps: float, image_size: Any, longest_gap: int, **settings: Any) -> pd.DataFrame:
    """Without camera compensation, which needs frames."""
    return _track(table, longest_gap, trackers.BoTSORTTracker, frame_rate=fps, enable_cmc=False, **settings)


def by_frame(frame: np.ndarray) -> list[np.ndarray]:
    """The rows of each frame from the first to the last, empty frames included."""
    order = np.argsort(frame, kind="stable")
    return np.split(order, np.searchsorted(frame[order], np.arange(frame.min() + 1, frame.max() + 1)))


def as_detections(box: np.ndarray, score: np.ndarray, rows: np.ndarray) -> supervision.Detections:
    """The class id carries each box's row through the tracker, which ignores it."""
    return supervision.Detections(box[rows], confidence=score[rows], class_id=rows)


def _track(table: pd.DataFrame, longest_gap: int, kind: type, **settings: Any) -> pd.DataFrame:
    """Track each class, and interpolate gaps of up to `longest_gap` frames. Untracked boxes stay, to help AP."""
    table = with_best_class(table)
    frame, box, score = table["frame"].to_numpy(), table[CORNERS].to_numpy(float), table["score"].to_numpy(float)
    label, names = pd.factorize(table["label"])
    track = -1 - np.arange(len(table))
    for code in range(len(names)):
        tracker, own = kind(**settings), np.flatnonzero(label == code)
        for rows in by_frame(frame[own]):
            tracked = tracker.update(as_detections(box, score, own[rows]))
            known = tracked.tracker_id >= 0
            track[tracked.class_id[known]] = tracked.tracker_id[known] * len(names) + code
    rows = np.arange(len(table))
    tubelets = Tubelets(pd.factorize(track)[0], rows, frame, box, score, label, np.zeros(len(table), bool))
    result = fill_gaps(tubelets.take(np.lexsort((frame, tubelets.track))), longest_gap + 1)
    columns = {"score": result.score, "label": names[result.label], "track_id": result.track, "filled": result.filled}
    return pd.DataFrame(result.box, columns=CORNERS).assign(frame=result.step, **columns)
