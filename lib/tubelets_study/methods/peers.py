"""How the study hands boxes to the trackers of the `trackers` package."""

import numpy as np
import supervision


def by_frame(frame: np.ndarray) -> list[np.ndarray]:
    """The rows of each frame from the first to the last, empty frames included."""
    order = np.argsort(frame, kind="stable")
    return np.split(order, np.searchsorted(frame[order], np.arange(frame.min() + 1, frame.max() + 1)))


def as_detections(box: np.ndarray, score: np.ndarray, rows: np.ndarray) -> supervision.Detections:
    """The class id carries each box's row through the tracker, which ignores it."""
    return supervision.Detections(box[rows], confidence=score[rows], class_id=rows)
