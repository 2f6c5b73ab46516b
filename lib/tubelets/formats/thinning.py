"""Which boxes of a track must be keyframes, for straight lines between them to stay near the rest."""

import math

import numpy as np

from tubelets.kernels import compiled, inlined

PATIENCE = 12  # a longer line may fit where a shorter one did not, so this many in a row must fail
COARSENESS = 16  # ends are tried this share of the line's length apart, so that a still object costs linear time


@compiled
def thinned(frame: np.ndarray, rectangles: np.ndarray, required: np.ndarray, pivot: float, iou: float) -> np.ndarray:
    """The `required` rows, which include both ends of every stretch, and from each keyframe the farthest that fits."""
    keyframe = required.copy()
    stops = np.flatnonzero(required)
    for k in range(len(stops) - 1):
        start, stop = stops[k], stops[k + 1]
        while start + 1 < stop:
            best = end = start + 1
            failures = 0
            while end < stop and failures < PATIENCE:
                end = min(end + max((end - start) // COARSENESS, 1), stop)
                failures += 1
                if _fits(frame, rectangles, start, end, pivot, iou):
                    best, failures = end, 0
            keyframe[best] = True
            start = best
    return keyframe


@compiled
def _fits(frame: np.ndarray, rectangles: np.ndarray, start: int, end: int, pivot: float, iou: float) -> bool:
    if abs(rectangles[end, 4] - rectangles[start, 4]) >= 180:  # the tools would turn the other way
        return False
    for row in range(start + 1, end):
        share = (frame[row] - frame[start]) / (frame[end] - frame[start])
        x, y, width, height, angle = _between(rectangles, row, row, 0.0, pivot)
        drawn_x, drawn_y, drawn_width, drawn_height, drawn_angle = _between(rectangles, start, end, share, pivot)
        # Seen along our box's axes, the drawn one holds an upright box this large. With no turn, that is all of it.
        cos, sin, skew = math.cos(angle), math.sin(angle), abs(math.sin(drawn_angle - angle))
        along, across = (drawn_x - x) * cos + (drawn_y - y) * sin, (drawn_y - y) * cos - (drawn_x - x) * sin
        shared = _overlap(width, drawn_width - drawn_height * skew, along)
        shared *= _overlap(height, drawn_height - drawn_width * skew, across)
        if not shared >= iou * (width * height + drawn_width * drawn_height - shared) > 0:
            return False
    return True


@inlined
def _between(rectangles: np.ndarray, i: int, j: int, share: float, pivot: float) -> tuple[float, ...]:
    """The centre, sides and angle of the rectangle a `share` of the way from row i to row j."""
    left = rectangles[i, 0] + (rectangles[j, 0] - rectangles[i, 0]) * share
    top = rectangles[i, 1] + (rectangles[j, 1] - rectangles[i, 1]) * share
    width = rectangles[i, 2] + (rectangles[j, 2] - rectangles[i, 2]) * share - left
    height = rectangles[i, 3] + (rectangles[j, 3] - rectangles[i, 3]) * share - top
    angle = math.radians(rectangles[i, 4] + (rectangles[j, 4] - rectangles[i, 4]) * share)
    cos, sin, arm = math.cos(angle), math.sin(angle), 0.5 - pivot
    x = left + pivot * width + arm * (width * cos - height * sin)
    y = top + pivot * height + arm * (width * sin + height * cos)
    return x, y, width, height, angle


@inlined
def _overlap(length: float, other: float, apart: float) -> float:
    """How much two intervals share, whose centres are this far `apart`."""
    return max(min(length, other, (length + other) / 2 - abs(apart)), 0.0)
