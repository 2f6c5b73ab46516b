"""A shot's detections as records, with what their neighbours say of them."""

from dataclasses import dataclass, replace

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip
from tubelets.refinement.stitch.constants import STRONG_SCORE

MOST_TOUCHING = 64  # pairs with the boxes to a box's right, which bounds the memory where nothing was suppressed
CLEAR_LEAD = 0.6  # of what the higher score lacks of 1. A lesser lead is chance, and must not tell two objects apart

DETECTION = np.dtype(
    [
        ("step", np.int64),
        ("time", np.float64),  # seconds
        ("box", np.float64, 4),  # as if the camera had never jolted
        ("jolt", np.float64, 2),  # adding this gives the place in the image
        ("camera", np.float64, 2),  # how far the picture has drifted since the start, jolts aside
        ("score", np.float64),
        ("label", np.int64),
        ("crowding", np.float64),  # the greatest IoU with another box, times that one's score
        ("hidden", np.float64),  # the same for the share that a box lower in the image covers
        ("duplicate", np.float64),  # the greatest IoU with a box of a higher score. Near equals share theirs
        ("company", np.float64),  # other strong boxes of its class in the frame
    ]
)


@dataclass(frozen=True)
class Shot:
    """Detections between two cuts, in canonical order. `clip` has the same rows, and its boxes as they came."""

    clip: Clip
    detections: np.ndarray
    first_step: int
    last_step: int
    camera_known: bool  # from the pixels; otherwise the links must reveal it

    @property
    def rate(self) -> float:
        return self.clip.steps_per_second


def left_to_right(step: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The order of boxes by step and then by left edge, and the sorted keys."""
    left = box[:, 0] - box[:, 0].min()
    keys = (step - step.min()) + left / (2 * left.max() + 1)
    order = np.argsort(keys)
    return order, keys[order]


def in_canonical_order(clip: Clip) -> tuple[Clip, np.ndarray]:
    """Each frame's boxes from left to right, so that the order of rows cannot matter; and where each came from.

    The new clip's `row` is the position in it.
    """
    order, keys = left_to_right(clip.step, clip.box)
    same = keys[1:] == keys[:-1]
    tied = np.flatnonzero(np.r_[same, False] | np.r_[False, same])
    rows = order[tied]
    order[tied] = rows[np.lexsort((rows, clip.label[rows], clip.score[rows], *clip.box[rows].T[::-1], clip.step[rows]))]
    return replace(clip.take(order), row=np.arange(len(clip))), clip.row[order]


def as_detections(clip: Clip) -> np.ndarray:
    """The records of a clip in canonical order, under a camera that stands still."""
    detections = np.zeros(len(clip), DETECTION)
    detections["step"], detections["time"], detections["box"] = clip.step, clip.seconds(clip.step), clip.box
    detections["score"], detections["label"] = clip.score, clip.label
    meet_neighbours(detections, run_starts(clip.step), clip.class_count, STRONG_SCORE)
    return detections


@compiled
def overlap(x1: float, y1: float, x2: float, y2: float, other: np.void) -> tuple[float, float]:
    """A box's IoU with the detection `other`, and the share of it that lies in `other`."""
    box = other["box"]
    shared = max(min(x2, box[2]) - max(x1, box[0]), 0.0) * max(min(y2, box[3]) - max(y1, box[1]), 0.0)
    area = (x2 - x1) * (y2 - y1)
    return shared / (area + (box[2] - box[0]) * (box[3] - box[1]) - shared), shared / area


@compiled
def meet_neighbours(detections: np.ndarray, starts: np.ndarray, class_count: int, strong_score: float) -> None:
    """Set the fields that depend on the other boxes of each frame. Frame k is `starts[k]:starts[k + 1]`."""
    strong = np.zeros(class_count)
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            one = detections[i]
            x1, y1, x2, y2 = one.box[0], one.box[1], one.box[2], one.box[3]
            strong[one.label] += one.score >= strong_score
            for j in range(i + 1, starts[k + 1]):
                other = detections[j]
                if other.box[0] >= x2:
                    break
                if other.box[1] >= y2 or other.box[3] <= y1:
                    continue
                iou, inside = overlap(x1, y1, x2, y2, other)
                one.crowding = max(one.crowding, iou * other.score)
                other.crowding = max(other.crowding, iou * one.score)
                if other.box[3] > y2:
                    one.hidden = max(one.hidden, inside * other.score)
                elif iou > 0:
                    other.hidden = max(other.hidden, one.score * iou * inside / (inside + inside * iou - iou))
                lead = (one.score - other.score) / (CLEAR_LEAD * (1.02 - max(one.score, other.score)))
                share = min(max((1 + lead) / 2, 0.0), 1.0)
                one.duplicate = max(one.duplicate, iou * (1 - share))
                other.duplicate = max(other.duplicate, iou * share)
        for i in range(starts[k], starts[k + 1]):
            detections[i].company = strong[detections[i].label] - (detections[i].score >= strong_score)
        for i in range(starts[k], starts[k + 1]):
            strong[detections[i].label] = 0


def touching_pairs(step: np.ndarray, box: np.ndarray, least_iou: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each two boxes of one step that overlap by more than `least_iou`, and their IoU."""
    order, _ = left_to_right(step, box)
    step, box, room = step[order], box.take(order, axis=0), 4 * len(step)
    while True:
        first, second, iou = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room, np.float32)
        count = _sweep(step, box, least_iou, first, second, iou)
        if count < room:
            return order[first[:count]], order[second[:count]], iou[:count]
        room = count + 1


@compiled
def _sweep(
    step: np.ndarray, box: np.ndarray, least: float, first: np.ndarray, second: np.ndarray, iou: np.ndarray
) -> int:
    """Count the pairs, and list those that there is room for."""
    count = 0
    for i in range(len(step)):
        x1, y1, x2, y2 = box[i, 0], box[i, 1], box[i, 2], box[i, 3]
        area, reach, full = (x2 - x1) * (y2 - y1), x2 - least * (x2 - x1), count + MOST_TOUCHING
        for j in range(i + 1, len(step)):
            if step[j] != step[i] or box[j, 0] >= reach or count == full:
                break
            shared = (min(y2, box[j, 3]) - max(y1, box[j, 1])) * (min(x2, box[j, 2]) - box[j, 0])
            union, at = area + (box[j, 2] - box[j, 0]) * (box[j, 3] - box[j, 1]) - shared, min(count, len(first) - 1)
            first[at], second[at], iou[at] = i, j, shared / union
            count += shared > least * union
    return count


@compiled
def first_from(values: np.ndarray, first: int, stop: int, least: float) -> int:
    """`np.searchsorted` within `first:stop`."""
    while first < stop:
        middle = (first + stop) // 2
        if values[middle] < least:
            first = middle + 1
        else:
            stop = middle
    return first
