"""What every network gives for a picture, and the suppression that they share. No torch."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tubelets.errors import InputError
from tubelets.vision.embedder import pool

STRIDE, MAP_CHANNELS = 16, 256
MOST_CANDIDATES, MOST_BOXES = 3000, 300  # per frame, before and after suppression
# DETR and its kin predict a set, in which an overlapped box is at times the better one. This is too faint to count.
OVERLAPPED_SHARE = 0.25
_NOT_CLASSES = {"N/A", "__background__", "no person"}


@dataclass(frozen=True)
class Sighting:
    """Boxes in the picture's pixels, each with a score for every class."""

    boxes: np.ndarray
    class_scores: np.ndarray
    feature_map: np.ndarray | None = None  # (rows, columns, channels), at stride 16
    to_cells: np.ndarray = field(default_factory=lambda: np.ones(4))  # takes a box from pixels to the map's cells

    def pooled(self) -> np.ndarray:
        """The boxes' appearance features, from the map that the detector already made."""
        if self.feature_map is None:
            raise InputError("this detector has no stride-16 feature map to take appearance from")
        return pool(self.feature_map, self.boxes * self.to_cells)

    def suppressed(self, shape: Sequence[int], floor: float, nms_iou: float, soft: bool = False) -> "Sighting":
        """Clipped to a picture of this shape, best first, after suppression that ignores classes.

        If it is `soft`, a network of few boxes keeps the overlapped ones, at a share of their scores.
        """
        boxes = np.clip(self.boxes, 0, [shape[1], shape[0]] * 2).astype(np.float32)
        best = self.class_scores.max(1) * (boxes[:, 2:] > boxes[:, :2]).all(1)
        waiting = np.argsort(-best, kind="stable")[: min(((best >= floor) & (best > 0)).sum(), MOST_CANDIDATES)]
        areas, kept = (boxes[:, 2:] - boxes[:, :2]).prod(1), list[int]()
        while len(waiting) and len(kept) < MOST_BOXES:
            top, waiting = waiting[0], waiting[1:]
            kept.append(top)
            rest = boxes[waiting]
            sides = np.minimum(rest[:, 2:], boxes[top, 2:]) - np.maximum(rest[:, :2], boxes[top, :2])
            shared = np.maximum(sides, 0).prod(1)
            waiting = waiting[shared <= nms_iou * (areas[waiting] + areas[top] - shared)]
        share = np.full(len(boxes), OVERLAPPED_SHARE * (soft and len(boxes) <= MOST_BOXES), np.float32)
        share[kept] = 1
        best = best * share
        order = np.argsort(-best, kind="stable")[: ((best >= floor) & (best > 0)).sum()]
        return replace(self, boxes=boxes[order], class_scores=self.class_scores[order] * share[order, None])


class Network(ABC):
    """A detector that scores every class for each box. `names` has one for each of its outputs."""

    device: Any = "cpu"
    batch_size = 1
    batches_at_once = 1

    def __init__(self, names: list[str]) -> None:
        self.columns = [k for k, name in enumerate(names) if name not in _NOT_CLASSES and names.index(name) == k]
        self.classes = [names[k] for k in self.columns]

    @abstractmethod
    def __call__(self, pictures: list[np.ndarray]) -> list[Sighting]:
        """Run once on RGB uint8 pictures of one shape."""

    @abstractmethod
    def identity(self) -> Any:
        """Arrays, files and plain values that together decide its results."""


def in_order(names: Mapping[Any, str]) -> list[str]:
    """The names of a head with one output for each, whether their numbers start from 0 or 1, or have gaps."""
    return [str(names[number]) for number in sorted(names, key=int)]


def corners(boxes: np.ndarray) -> np.ndarray:
    """From centres and sizes."""
    return np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])
