"""What a box looks like: a colour histogram of each of four stripes, from top to bottom."""

import numpy as np

from tubelets.kernels import compiled

STRIPES = 4
ROWS, COLUMNS = 12, 14  # pixels sampled in a stripe
BRIGHTNESS_BINS, CHROMA_BINS = 4, 3
CHROMA_REACH = 0.25  # the outer bins' difference of two channels, as a share of the brightness
DARK = 30.0  # added to the brightness that divides, since a dark pixel's hue is mostly noise
SIZE = STRIPES * BRIGHTNESS_BINS * CHROMA_BINS**2


def describe(picture: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """A unit vector (n, SIZE) for each box (n, 4) in an RGB picture (height, width, 3).

    The dot product of two is their stripes' mean Bhattacharyya coefficient.
    """
    return _histograms(np.ascontiguousarray(picture), np.ascontiguousarray(boxes, np.float64))


@compiled
def _histograms(picture: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    height, width = picture.shape[:2]
    counts = np.zeros((len(boxes), STRIPES, BRIGHTNESS_BINS, CHROMA_BINS, CHROMA_BINS), np.float32)
    # The middle of a box is the object, and its sides are mostly background.
    across = (np.arange(COLUMNS) + 0.5) / COLUMNS
    weights = np.sin(np.pi * across) ** 2
    weights /= weights.sum() * ROWS * STRIPES

    def between(position: float, bins: int) -> tuple[int, float]:
        """A sample is shared between its two nearest bins, so that a slight change of light changes little."""
        position = min(max(position, 0.0), 0.9999) * (bins - 1)
        return int(position), position - int(position)

    for k, (left, top, right, bottom) in enumerate(boxes):
        for row in range(STRIPES * ROWS):
            y = int(min(max(top + (row + 0.5) / (STRIPES * ROWS) * (bottom - top), 0), height - 1))
            for column in range(COLUMNS):
                x = int(min(max(left + across[column] * (right - left), 0), width - 1))
                red, green, blue = float(picture[y, x, 0]), float(picture[y, x, 1]), float(picture[y, x, 2])
                brightness = (red + green + blue) / 3
                unit = 2 * CHROMA_REACH * (brightness + DARK)
                a, past_a = between(np.sqrt(brightness / 255) * 1.25 - 0.25, BRIGHTNESS_BINS)
                b, past_b = between(0.5 + (red - green) / unit, CHROMA_BINS)
                c, past_c = between(0.5 + ((red + green) / 2 - blue) / unit, CHROMA_BINS)
                for i in range(2):
                    for j in range(2):
                        share = weights[column] * (past_a if i else 1 - past_a) * (past_b if j else 1 - past_b)
                        counts[k, row // ROWS, a + i, b + j, c] += share * (1 - past_c)
                        counts[k, row // ROWS, a + i, b + j, c + 1] += share * past_c
    return np.sqrt(counts.reshape(len(boxes), SIZE))
