"""A differential tracker that aligns each frame to a first patch, under translation, scale, gain and bias.

A patch is a grid of cell means read from the frame's integral image, so it stays comparable as its object grows.
The kernels use plain loops, which compile several times faster than array expressions.
"""

import cv2
import numpy as np

from tubelets.kernels import compiled

CELLS = 10
ITERATIONS = 12
CONVERGED, LONGEST_STEP = 0.02, 1.5  # cells
DAMPING = 0.002  # keeps a patch with one edge from sliding along it
MOTIONS = 3  # across, down, and growth at the rim


def integral(image: np.ndarray) -> np.ndarray:
    """The integral of an RGB image's grey levels."""
    return cv2.integral(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), sdepth=cv2.CV_64F)


@compiled
def _dot(first: np.ndarray, second: np.ndarray) -> float:
    total = 0.0
    for cell in range(len(first)):
        total += first[cell] * second[cell]
    return total


@compiled
def read_patch(sums: np.ndarray, box: np.ndarray) -> np.ndarray:
    """A box's cells by rows, with mean 0 and norm 1, which removes gain and bias. Flat or past the border, all 0."""
    cells = np.zeros(CELLS * CELLS)
    if not (box[0] >= 0 and box[1] >= 0 and box[2] <= sums.shape[1] - 1 and box[3] <= sums.shape[0] - 1):
        return cells
    corners, mean = np.empty((CELLS + 1, CELLS + 1)), 0.0
    for row in range(CELLS + 1):
        y = box[1] + (box[3] - box[1]) * row / CELLS
        top = min(int(y), sums.shape[0] - 2)
        for column in range(CELLS + 1):
            x = box[0] + (box[2] - box[0]) * column / CELLS
            left = min(int(x), sums.shape[1] - 2)
            upper = sums[top, left] + (x - left) * (sums[top, left + 1] - sums[top, left])
            lower = sums[top + 1, left] + (x - left) * (sums[top + 1, left + 1] - sums[top + 1, left])
            corners[row, column] = upper + (y - top) * (lower - upper)
    for cell in range(len(cells)):
        row, column = cell // CELLS, cell % CELLS
        cells[cell] = corners[row + 1, column + 1] - corners[row + 1, column] - corners[row, column + 1]
        cells[cell] += corners[row, column]
        mean += cells[cell] / len(cells)
    for cell in range(len(cells)):
        cells[cell] -= mean
    norm = np.sqrt(_dot(cells, cells))
    for cell in range(len(cells)):
        cells[cell] = cells[cell] / norm if norm > 1e-3 else 0.0
    return cells


@compiled
def _solver(patch: np.ndarray) -> np.ndarray:
    """The matrix that turns a difference from `patch` into a damped Gauss-Newton step."""
    jacobian, hessian = np.empty((MOTIONS, len(patch))), np.empty((MOTIONS, MOTIONS))
    for cell in range(len(patch)):
        row, column = cell // CELLS, cell % CELLS
        above, below = max(row - 1, 0), min(row + 1, CELLS - 1)
        left, right = max(column - 1, 0), min(column + 1, CELLS - 1)
        across = (patch[row * CELLS + right] - patch[row * CELLS + left]) / (right - left)
        down = (patch[below * CELLS + column] - patch[above * CELLS + column]) / (below - above)
        outward = (across * (2 * column + 1 - CELLS) + down * (2 * row + 1 - CELLS)) / CELLS
        jacobian[0, cell], jacobian[1, cell], jacobian[2, cell] = across, down, outward
    for i in range(MOTIONS):  # what a change of gain or bias explains is no evidence of motion
        bias, gain = jacobian[i].mean(), _dot(jacobian[i], patch)
        for cell in range(len(patch)):
            jacobian[i, cell] -= bias + gain * patch[cell]
        for j in range(i + 1):
            hessian[i, j] = hessian[j, i] = _dot(jacobian[i], jacobian[j]) + DAMPING * (i == j)
    # Gauss-Jordan elimination, since np.linalg takes seconds to compile. A positive definite matrix needs no swaps.
    for pivot in range(MOTIONS):
        for i in range(MOTIONS):
            factor = (hessian[i, pivot] - (i == pivot)) / hessian[pivot, pivot]
            for j in range(MOTIONS):
                hessian[i, j] -= factor * hessian[pivot, j]
            for cell in range(len(patch)):
                jacobian[i, cell] -= factor * jacobian[pivot, cell]
    return jacobian


@compiled
def align(sums: np.ndarray, patch: np.ndarray, start: np.ndarray) -> tuple[np.ndarray, float]:
    """The box near `start` that looks most like `patch`, and the residual there: 1 minus their correlation."""
    solver, step = _solver(patch), np.empty(MOTIONS)
    box, best, least = start.copy(), start.copy(), 1.0
    for _ in range(ITERATIONS):
        seen = read_patch(sums, box)
        residual = 1 - _dot(seen, patch)
        if residual >= least:
            break
        best, least = box.copy(), residual
        for i in range(MOTIONS):
            step[i] = min(max(_dot(solver[i], patch) - _dot(solver[i], seen), -LONGEST_STEP), LONGEST_STEP)
        if max(abs(step[0]), abs(step[1]), abs(step[2])) < CONVERGED:
            break
        for axis in range(2):
            cell = (box[axis + 2] - box[axis]) / CELLS
            box[axis] += cell * (step[axis] - step[2])
            box[axis + 2] += cell * (step[axis] + step[2])
    return best, least


@compiled
def follow(sums: np.ndarray, patches: np.ndarray, starts: np.ndarray, limit: float) -> tuple[np.ndarray, np.ndarray]:
    """Align each patch from each of its `starts` (n, tries, 4) in turn, until the residual is within `limit`.

    Returns the boxes, of the last try where none was found, and whether each was found.
    """
    boxes, found = np.empty((len(patches), 4)), np.zeros(len(patches), np.bool_)
    for index in range(len(patches)):
        for attempt in range(starts.shape[1]):
            box, residual = align(sums, patches[index], starts[index, attempt])
            for edge in range(4):
                boxes[index, edge] = box[edge]
            if residual <= limit:
                found[index] = True
                break
    return boxes, found
