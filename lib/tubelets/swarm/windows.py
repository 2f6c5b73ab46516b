"""Detection windows, as rows of `x1, y1, x2, y2`: their distance and their offsets."""

import numpy as np

from tubelets.kernels import compiled

Responses = tuple[np.ndarray, np.ndarray]  # (n, 4) windows and their scores
WHOLE = np.array([0.0, 0.0, 1.0, 1.0])  # a window, in fractions of itself


@compiled
def distances(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The paper's equation 1 for each pair, (n, m): 0 for the same window, 1 for windows that only touch.

    Disjoint windows are past 1 by the gap between them, in mean sides, plus the log of their ratio of sides.
    """
    result = np.empty((len(first), len(second)))
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
            area_a, area_b = (a[2] - a[0]) * (a[3] - a[1]), (b[2] - b[0]) * (b[3] - b[1])
            if across > 0 and down > 0:
                result[i, j] = 1 - across * down / max(area_a, area_b)
            else:
                gap = np.hypot(min(across, 0), min(down, 0))
                result[i, j] = 1 + gap / (area_a * area_b) ** 0.25 + abs(np.log(area_a / area_b)) / 2
    return result


def sides(windows: np.ndarray) -> np.ndarray:
    """Width and height."""
    return windows[..., 2:] - windows[..., :2]


def centres(windows: np.ndarray) -> np.ndarray:
    return (windows[..., :2] + windows[..., 2:]) / 2


def around(centre: np.ndarray, size: np.ndarray) -> np.ndarray:
    """The windows with these centres and sides."""
    return np.concatenate([centre - size / 2, centre + size / 2], axis=-1)


def part(windows: np.ndarray, fractions: np.ndarray | tuple[float, ...]) -> np.ndarray:
    """The box at `fractions` of each window: (0, 0, 1, 1) is the window, and (0, 0.5, 1, 1) its lower half."""
    return windows[..., [0, 1, 0, 1]] + sides(windows)[..., [0, 1, 0, 1]] * np.asarray(fractions)


def fractions_of(windows: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Where each box lies in its window: the inverse of `part`."""
    return (boxes - windows[..., [0, 1, 0, 1]]) / sides(windows)[..., [0, 1, 0, 1]]


def from_rectangles(rectangles: np.ndarray) -> np.ndarray:
    """OpenCV's `x, y, width, height` as corners."""
    windows = np.array(rectangles, dtype=float).reshape(-1, 4)
    windows[:, 2:] += windows[:, :2]
    return windows
