"""Gather evidence from pictures as they come, and follow boxes both ways between those that the detector saw."""

from collections import deque

import numpy as np

from tubelets.boxes import CONFIDENT, iou_matrix
from tubelets.evidence import Evidence, Paths
from tubelets.vision import appearance
from tubelets.vision.camera import camera_motion
from tubelets.vision.cuts import BREAK, change, find_cuts
from tubelets.vision.flow import View
from tubelets.vision.following import follow
from tubelets.vision.sampling import MOST_FRAMES, Sampler

MOST_FOLLOWED, FOLLOWED_SHARE = 100, 0.25  # in a frame: the best boxes, down to that share of the best score
SURE_OVERLAP, SURE_MARGIN = 0.4, 0.2  # for a pair of boxes that following links: its IoU, and its lead over any rival
LEAST_DOUBT = 0.003  # so that a score of 1 has finite odds
LEAST_IMPORTANT = 0.25  # the score below which a box says nothing of how well following works
LOOK_LEVELS = 255 * np.sqrt(appearance.STRIPES)  # takes a look's greatest possible value to a byte's


class Observer:
    """Takes each picture in turn with `look`, and then with `add` the boxes of those that the detector saw.

    It keeps small copies of the pictures since the last of those, up to `MOST_FRAMES`, to follow boxes back through.
    """

    def __init__(self, follows: bool) -> None:
        self._follows = follows
        self._views: deque[View] = deque(maxlen=MOST_FRAMES + 1 if follows else 2)
        self._camera: list[np.ndarray] = []
        self._changes: list[float] = []
        self._detected: list[int] = []
        self._looks: list[np.ndarray] = []
        self._followed: list[np.ndarray] = []
        self._forward: list[tuple[np.ndarray, np.ndarray]] = []
        self._backward: list[tuple[np.ndarray, np.ndarray]] = []
        # Of the last detected frame: its boxes' scores, and where they have been since, NaN for those not followed.
        self._scores, self._trail = np.zeros(0), [np.zeros((0, 4))]

    def look(self, picture: np.ndarray) -> None:
        view = View.of(picture)
        if self._views:
            before = self._views[-1]
            self._camera.append(camera_motion(before, view, self._objects()))
            self._changes.append(change(before, view, self._camera[-1]))
            if self._follows and len(self._trail) <= MOST_FRAMES:
                self._trail.append(_step(before, view, self._trail[-1], self._changes[-1]))
        else:
            self._size = view.size
            self._camera.append(np.full((2, 3), np.nan))
            self._changes.append(0.0)
        self._views.append(view)

    def asks(self, sampler: Sampler) -> bool:
        """Whether the detector should see the latest picture."""
        return sampler.wants(self._views[-2], self._views[-1], self._camera[-1], self._changes[-1], self._objects())

    def add(self, picture: np.ndarray, boxes: np.ndarray, scores: np.ndarray) -> float:
        """Take the latest picture's boxes. Returns how badly following foretold them, from 0 to 1."""
        frame, mismatch = len(self._camera) - 1, 0.0
        self._looks.append(np.rint(LOOK_LEVELS * appearance.describe(picture, boxes)).astype(np.uint8))
        back = [np.where(_worth_following(scores)[:, None], boxes, np.nan)]
        if self._follows:
            for k in range(1, len(self._views)):
                back.append(_step(self._views[-k], self._views[-k - 1], back[-1], self._changes[-k]))
        self._backward.append(_packed(back))
        if self._detected:
            self._forward.append(_packed(self._trail))
            landed = np.full_like(self._trail[0], np.nan)
            if len(self._trail) == len(back) == frame - self._detected[-1] + 1:
                landed, mismatch = _link(self._trail, back, self._scores, scores)
            self._followed.append(landed)
        self._detected.append(frame)
        self._scores, self._trail = scores, back[:1]
        self._views = deque([self._views[-1]], self._views.maxlen)
        return mismatch

    def evidence(self, first_frame: int = 0) -> Evidence:
        """So far, with rows in the order that they were added."""

        def paths(parts: list[tuple[np.ndarray, np.ndarray]]) -> Paths:
            lengths, boxes = map(np.concatenate, zip(_packed([np.zeros((0, 4))]), *parts, strict=True))
            return Paths(np.cumsum(lengths) - lengths, lengths, boxes)

        camera = np.array(self._camera)
        return Evidence(
            first_frame=first_frame,
            image_size=self._size,
            cuts=first_frame + find_cuts(np.array(self._changes), camera, self._size),
            camera=camera,
            looks=np.concatenate([np.zeros((0, appearance.SIZE), np.uint8), *self._looks]),
            detected=first_frame + np.array(self._detected, np.int64),
            followed=np.concatenate([*self._followed, np.full_like(self._trail[0], np.nan)]),
            forward=paths([*self._forward, _packed(self._trail)]),
            backward=paths(self._backward),
        )

    def _objects(self) -> np.ndarray:
        boxes = self._trail[-1]
        return boxes[(self._scores >= CONFIDENT) & ~np.isnan(boxes[:, 0])]


def _step(before: View, after: View, boxes: np.ndarray, change: float) -> np.ndarray:
    return np.full_like(boxes, np.nan) if change >= BREAK else follow(before, after, boxes)


def _worth_following(scores: np.ndarray) -> np.ndarray:
    rank = np.argsort(np.argsort(-scores, kind="stable"))
    return (rank < MOST_FOLLOWED) & (scores >= FOLLOWED_SHARE * scores.max(initial=0))


def _importance(boxes: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Small and doubtful boxes come and go at the detector's whim, whatever the gap."""
    odds = scores / (1 - scores).clip(LEAST_DOUBT)
    return (scores >= LEAST_IMPORTANT) * odds * np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))


def _packed(trail: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """The length of each box's path, and those paths end to end."""
    boxes = np.stack(trail, axis=1)
    known = ~np.isnan(boxes[..., 0])
    return known.sum(axis=1), boxes[known].astype(np.float32)


def _link(
    ahead: list[np.ndarray], back: list[np.ndarray], old_scores: np.ndarray, new_scores: np.ndarray
) -> tuple[np.ndarray, float]:
    """Where the old boxes landed, and how far the important boxes of both frames are from having a match.

    One that following both ways pairs with a new box beyond doubt lands exactly on it.
    """
    landed = ahead[-1].copy()
    old, new = (np.flatnonzero(~np.isnan(trail[0][:, 0])) for trail in (ahead, back))
    both_ways = iou_matrix(ahead[-1][old], back[0][new]), iou_matrix(ahead[0][old], back[-1][new])
    overlap = np.nan_to_num(both_ways).mean(axis=0)
    best = np.r_[overlap.max(axis=1, initial=0), overlap.max(axis=0, initial=0)]
    weight = _importance(np.r_[ahead[0][old], back[0][new]], np.r_[old_scores[old], new_scores[new]])
    mismatch = float(np.average(1 - best, weights=weight)) if weight.any() else 0.0
    # A faint second box on an object is no rival for a sure one.
    worth = overlap * np.sqrt(np.outer(old_scores[old], new_scores[new]))
    padded = np.pad(worth, (0, 2))
    rival = np.maximum(np.sort(padded, axis=1)[:-2, -2, None], np.sort(padded, axis=0)[-2, :-2])
    earlier, later = np.nonzero((overlap >= SURE_OVERLAP) & (worth * (1 - SURE_MARGIN / overlap.clip(0.01)) > rival))
    landed[old[earlier]] = back[0][new[later]]
    return landed, mismatch
