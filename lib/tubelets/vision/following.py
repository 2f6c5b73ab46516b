"""Follow boxes from one picture to the next."""

import numpy as np

from tubelets.kernels import compiled
from tubelets.vision.flow import View, displacements

# The points that are followed in each box, from -1 at one edge to 1 at the other. The middle ones count most.
_SPOTS = np.linspace(-0.72, 0.72, 5)
GRID = np.stack(np.meshgrid(_SPOTS, _SPOTS), axis=-1).reshape(-1, 2)
CENTRAL = np.exp(-(GRID**2).sum(axis=1))
# A point that strays from its box's motion by these pixels plus this share of its half side is background, or a limb.
STRAY_PIXELS, STRAY_SHARE = 1.0, 0.05
KEEP_SIZE, KEEP_SHAPE = 0.02, 0.3  # ridge penalties, against a variance of the points' places of at most 0.26
MOST_GROWTH = 0.2  # in a frame
FITS = 4
LEAST_VISIBLE = 0.25  # share of a box, below which it has left the picture


def follow(before: View, after: View, boxes: np.ndarray) -> np.ndarray:
    """Where `boxes` (n, 4) of one picture are in the other, with their new width and height.

    A box that leaves the picture becomes NaN, and NaN stays NaN. One with no texture to follow stays where it is.
    """
    moved, live = np.full(boxes.shape, np.nan), np.flatnonzero(~np.isnan(boxes[:, 0]))
    if not len(live) or before.size != after.size:
        return moved
    scale = np.tile(before.scale(before.grey), 2)
    small = boxes[live] * scale
    points = (small[:, None, :2] + small[:, None, 2:] + GRID * (small[:, None, 2:] - small[:, None, :2])) / 2
    shift, found = displacements(before.grey, after.grey, points.reshape(-1, 2), np.zeros(2))
    weight = CENTRAL * found.reshape(len(live), -1) * ((points >= 0) & (points < before.grey.shape[::-1])).all(axis=2)
    new = _fit(small, shift.reshape(points.shape), weight) / scale
    visible = np.minimum(new[:, 2:], after.size) - np.maximum(new[:, :2], 0)
    inside = (visible / (new[:, 2:] - new[:, :2])).clip(0).prod(axis=1) >= LEAST_VISIBLE
    moved[live[inside]] = new[inside]
    return moved


@compiled
def _fit(boxes: np.ndarray, shift: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Move and stretch each box as most of its points moved: reweighted least squares, from the commonest shift."""
    boxes = boxes.copy()
    move, growth, half = np.empty(2), np.empty(2), np.empty(2)
    place, mean, slope, spread = np.empty(2), np.empty(2), np.empty(2), np.empty(2)
    trust = np.empty(len(GRID))
    for k in range(len(boxes)):
        for axis in range(2):
            half[axis], growth[axis] = (boxes[k, axis + 2] - boxes[k, axis]) / 2, 0.0
        tolerance = (STRAY_PIXELS + STRAY_SHARE * np.sqrt(half[0] * half[1])) ** 2
        most = 0.0
        for i in range(len(GRID)):
            support = 0.0
            for j in range(len(GRID)):
                apart = (shift[k, i, 0] - shift[k, j, 0]) ** 2 + (shift[k, i, 1] - shift[k, j, 1]) ** 2
                support += weight[k, j] / (1 + apart / tolerance)
            if support > most and weight[k, i] > 0:
                most, move[0], move[1] = support, shift[k, i, 0], shift[k, i, 1]
        if most == 0:
            continue
        for _ in range(FITS):
            for i in range(len(GRID)):
                error = 0.0
                for axis in range(2):
                    error += (shift[k, i, axis] - move[axis] - GRID[i, axis] * growth[axis]) ** 2
                trust[i] = weight[k, i] / (1 + error / tolerance) ** 2
            total = trust.sum()
            for axis in range(2):
                place[axis] = mean[axis] = slope[axis] = spread[axis] = 0.0
                for i in range(len(GRID)):
                    place[axis] += trust[i] / total * GRID[i, axis]
                    mean[axis] += trust[i] / total * shift[k, i, axis]
                for i in range(len(GRID)):
                    slope[axis] += trust[i] / total * (GRID[i, axis] - place[axis]) * shift[k, i, axis]
                    spread[axis] += trust[i] / total * (GRID[i, axis] - place[axis]) ** 2
            zoom = slope[0] * half[0] + slope[1] * half[1]
            zoom /= (spread[0] + KEEP_SIZE) * half[0] ** 2 + (spread[1] + KEEP_SIZE) * half[1] ** 2
            for axis in range(2):
                wanted = (slope[axis] + KEEP_SHAPE * zoom * half[axis]) / (spread[axis] + KEEP_SHAPE)
                growth[axis] = min(max(wanted, -MOST_GROWTH * half[axis]), MOST_GROWTH * half[axis])
                move[axis] = mean[axis] - growth[axis] * place[axis]
        for axis in range(2):
            boxes[k, axis] += move[axis] - growth[axis]
            boxes[k, axis + 2] += move[axis] + growth[axis]
    return boxes
