"""A differential tracker that aligns each frame to a first patch, under translation, scale, gain and bias.

A patch is a grid of cell means read from the frame's integral image, so it stays comparable as its object grows.
"""

import cv2
import numpy as np
from numba import njit

CELLS = 10
ITERATIONS = 12
SETTLED = 0.02  # cells
STIFFNESS = 0.002  # keeps a patch with one edge from sliding along it


def integral(image: np.ndarray) -> np.ndarray:
    """The integral of an RGB image's grey levels."""
    return cv2.integral(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), sdepth=cv2.CV_64F)


@njit(cache=True)
def _inside(sums: np.ndarray, box: np.ndarray) -> bool:
    return box[0] >= 0 and box[1] >= 0 and box[2] <= sums.shape[1] - 1 and box[3] <= sums.shape[0] - 1


@njit(cache=True)
def read_patch(sums: np.ndarray, box: np.ndarray) -> np.ndarray:
    """The cells of a box, with mean 0 and norm 1, which removes gain and bias. Flat or past the border, it is all 0."""
    if not _inside(sums, box):
        return np.zeros((CELLS, CELLS))
    corners = np.empty((CELLS + 1, CELLS + 1))
    for row in range(CELLS + 1):
        y = box[1] + (box[3] - box[1]) * row / CELLS
        top = min(int(y), sums.shape[0] - 2)
        for column in range(CELLS + 1):
            x = box[0] + (box[2] - box[0]) * column / CELLS
            left = min(int(x), sums.shape[1] - 2)
            upper = sums[top, left] + (x - left) * (sums[top, left + 1] - sums[top, left])
            lower = sums[top + 1, left] + (x - left) * (sums[top + 1, left + 1] - sums[top + 1, left])
            corners[row, column] = upper + (y - top) * (lower - upper)
    cells = corners[1:, 1:] - corners[1:, :-1] - corners[:-1, 1:] + corners[:-1, :-1]
    cells -= cells.mean()
    norm = np.sqrt((cells**2).sum())
    return cells / norm if norm > 1e-3 else np.zeros((CELLS, CELLS))


@njit(cache=True)
def _solver(patch: np.ndarray) -> np.ndarray:
    """The matrix that turns a difference from `patch` into a Gauss-Newton step: across, down, and growth at the rim."""
    slopes = np.empty((3, CELLS, CELLS))
    for row in range(CELLS):
        above, below = max(row - 1, 0), min(row + 1, CELLS - 1)
        for column in range(CELLS):
            left, right = max(column - 1, 0), min(column + 1, CELLS - 1)
            across = (patch[row, right] - patch[row, left]) / (right - left)
            down = (patch[below, column] - patch[above, column]) / (below - above)
            outward = (across * (2 * column + 1 - CELLS) + down * (2 * row + 1 - CELLS)) / CELLS
            slopes[0, row, column], slopes[1, row, column], slopes[2, row, column] = across, down, outward
    for slope in slopes:  # what a change of gain or bias explains is no evidence of motion
        slope -= slope.mean() + patch * (slope * patch).sum()
    jacobian = slopes.reshape(3, CELLS * CELLS)
    return np.linalg.inv(jacobian @ jacobian.T + STIFFNESS * np.eye(3)) @ jacobian


@njit(cache=True)
def align(sums: np.ndarray, patch: np.ndarray, start: np.ndarray) -> tuple[np.ndarray, float]:
    """The box near `start` that looks most like `patch`, and the residual there: 1 minus their correlation."""
    solver = _solver(patch)
    box, best, least = start.copy(), start.copy(), 1.0
    for _ in range(ITERATIONS):
        seen = read_patch(sums, box)
        residual = 1 - (seen * patch).sum()
        if residual >= least:
            break
        best, least = box.copy(), residual
        step = np.clip(solver @ (patch - seen).ravel(), -1.5, 1.5)
        if np.abs(step).max() < SETTLED:
            break
        for axis in range(2):
            cell = (box[axis + 2] - box[axis]) / CELLS
            box[axis] += cell * (step[axis] - step[2])
            box[axis + 2] += cell * (step[axis] + step[2])
    return best, least


@njit(cache=True)
def follow(sums: np.ndarray, patches: np.ndarray, starts: np.ndarray, limit: float) -> tuple[np.ndarray, np.ndarray]:
    """Align each patch from each of its `starts` (n, tries, 4) in turn, until the residual is within `limit`.

    Returns the boxes, and whether each was found.
    """
    boxes, found = starts[:, 0].copy(), np.zeros(len(patches), np.bool_)
    for index in range(len(patches)):
        for start in starts[index]:
            box, residual = align(sums, patches[index], start)
            if residual <= limit:
                boxes[index], found[index] = box, True
                break
    return boxes, found
