"""Patches of an image, and their histograms of oriented gradients."""

import math

import cv2
import numpy as np

from tubelets.swarm.windows import part

HOG_SIDE, HOG_CELL, HOG_BINS = 32, 4, 12
HOG_LENGTH = (HOG_SIDE // HOG_CELL) ** 2 * HOG_BINS


def cut(image: np.ndarray, box: np.ndarray, size: tuple[int, int], degrees: float = 0) -> np.ndarray:
    """Resample `box`, turned about its centre, to `size` (width, height). Edge pixels repeat outside the image."""
    x1, y1, x2, y2 = box.tolist()
    # Sampling finely and then averaging keeps a large box from aliasing.
    fineness = max(1, math.ceil((x2 - x1) / size[0] - 0.3))
    width, height = size[0] * fineness, size[1] * fineness
    across, down = (x2 - x1) / width, (y2 - y1) / height
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    left, top = across * (1 - width) / 2, down * (1 - height) / 2
    to_image = [
        [across * cos, -down * sin, (x1 + x2 - 1) / 2 + left * cos - top * sin],
        [across * sin, down * cos, (y1 + y2 - 1) / 2 + left * sin + top * cos],
    ]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(image, np.array(to_image), (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(patch, size, interpolation=cv2.INTER_AREA)


def describe(image: np.ndarray, windows: np.ndarray, view: tuple[float, ...]) -> np.ndarray:
    """HOG of the brightness and of the redness in the `view` part of each window of an RGB image: (n, 2 * HOG_LENGTH).

    Gradients keep their sign, because a dark rim round a light face is not a light rim round a dark one.
    """
    if not len(windows):
        return np.empty((0, 2 * HOG_LENGTH), np.float32)
    block, cell = (2 * HOG_CELL,) * 2, (HOG_CELL,) * 2
    hog = cv2.HOGDescriptor((HOG_SIDE,) * 2, block, block, cell, HOG_BINS, 1, -1, 0, 0.2, False, 64, True)
    # One call describes a column of patches. A pixel of margin keeps each one's gradients from its neighbours.
    side = HOG_SIDE + 2
    column = np.vstack([cut(image, box, (side, side)) for box in part(windows, view)])
    corners = [(1, 1 + side * row) for row in range(len(windows))]
    brightness, redness, _ = cv2.split(cv2.cvtColor(column, cv2.COLOR_RGB2YCrCb))
    histograms = [hog.compute(channel, cell, (0, 0), corners) for channel in (brightness, redness)]
    return np.hstack([histogram.reshape(len(windows), HOG_LENGTH) for histogram in histograms])
