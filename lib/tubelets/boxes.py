"""Box geometry. A box is a row `x1, y1, x2, y2`; compiled functions take an array and a row number."""

import numpy as np

from tubelets.kernels import compiled, inlined

CONFIDENT = 0.5  # the score from which a box is taken to be there


@inlined
def area(boxes: np.ndarray, i: int) -> float:
    return (boxes[i, 2] - boxes[i, 0]) * (boxes[i, 3] - boxes[i, 1])


@inlined
def intersection(a: np.ndarray, i: int, b: np.ndarray, j: int) -> float:
    width = min(a[i, 2], b[j, 2]) - max(a[i, 0], b[j, 0])
    height = min(a[i, 3], b[j, 3]) - max(a[i, 1], b[j, 1])
    return max(width, 0.0) * max(height, 0.0)


@inlined
def iou(a: np.ndarray, i: int, b: np.ndarray, j: int) -> float:
    shared = intersection(a, i, b, j)
    return shared / max(area(a, i) + area(b, j) - shared, 1e-12)


@inlined
def inside(a: np.ndarray, i: int, b: np.ndarray, j: int) -> float:
    """The share of `a[i]` that lies in `b[j]`."""
    return intersection(a, i, b, j) / max(area(a, i), 1e-12)


@compiled
def iou_matrix(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """IoU of each of `a` (n, 4) with each of `b` (m, 4), as (n, m)."""
    matrix = np.empty((len(a), len(b)))
    for i in range(len(a)):
        for j in range(len(b)):
            matrix[i, j] = iou(a, i, b, j)
    return matrix


def paired_iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """IoU of each row of `a` with the same row of `b`."""
    return _paired_iou(np.array(a, np.float64, order="C"), np.array(b, np.float64, order="C"))


@compiled
def _paired_iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    result = np.empty(len(a))
    for i in range(len(a)):
        result[i] = iou(a, i, b, i)
    return result


@compiled
def run_starts(keys: np.ndarray) -> np.ndarray:
    """Where each run of equal keys begins, and lastly `len(keys)`: run k is `starts[k]:starts[k + 1]`."""
    starts = np.empty(len(keys) + 1, np.int64)
    count = 0
    for i in range(len(keys)):
        if i == 0 or keys[i] != keys[i - 1]:
            starts[count] = i
            count += 1
    starts[count] = len(keys)
    return starts[: count + 1].copy()


@compiled
def counting_sort(keys: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """A stable order of keys below `size`, and where each begins in it: key k has `order[starts[k]:starts[k + 1]]`."""
    starts, order = np.zeros(size + 2, np.int64), np.empty(len(keys), np.int64)
    for key in keys:
        starts[key + 2] += 1
    for key in range(size):
        starts[key + 2] += starts[key + 1]
    for i, key in enumerate(keys):
        order[starts[key + 1]] = i
        starts[key + 1] += 1
    return order, starts[:-1]
