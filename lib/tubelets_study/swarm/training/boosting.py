"""One stage of a cascade: Gentle AdaBoost over stumps on Haar features, as OpenCV evaluates them."""

from dataclasses import dataclass

import numpy as np
from numba import njit

BINS = 64
# A feature is a rectangle of weight -1 in (columns, rows) equal parts, and the parts that outweigh it.
SHAPES = [
    ((2, 1), [(1, 0)]),
    ((1, 2), [(0, 1)]),
    ((3, 1), [(1, 0)]),
    ((1, 3), [(0, 1)]),
    ((2, 2), [(0, 0), (1, 1)]),
    ((3, 3), [(1, 1)]),
]

Feature = list[tuple[int, int, int, int, float]]  # rectangles: x, y, width, height, weight


@dataclass(frozen=True)
class Stump:
    """Votes `below` where the feature is under `split`, and `above` elsewhere."""

    feature: Feature
    split: float
    below: float
    above: float


@dataclass(frozen=True)
class Stage:
    """Passes a window whose votes add up to `threshold` or more."""

    stumps: list[Stump]
    threshold: float

    def passes(self, patches: np.ndarray) -> np.ndarray:
        values = feature_values([stump.feature for stump in self.stumps], patches)
        votes = [np.where(row < s.split, s.below, s.above) for s, row in zip(self.stumps, values, strict=True)]
        return np.sum(votes, axis=0) >= self.threshold


def random_features(window: tuple[int, int], count: int, rng: np.random.Generator) -> list[Feature]:
    features = []
    for shape in rng.integers(len(SHAPES), size=count):
        (columns, rows), parts = SHAPES[shape]
        width, height = int(rng.integers(window[0] // columns)) + 1, int(rng.integers(window[1] // rows)) + 1
        x, y = int(rng.integers(window[0] - columns * width + 1)), int(rng.integers(window[1] - rows * height + 1))
        weight = columns * rows / len(parts)
        inner = [(x + column * width, y + row * height, width, height, weight) for column, row in parts]
        features.append([(x, y, columns * width, rows * height, -1.0), *inner])
    return features


def contrast(patches: np.ndarray) -> np.ndarray:
    """The standard deviation by which OpenCV normalises a window. It leaves out the outermost pixels."""
    return patches[:, 1:-1, 1:-1].std(axis=(1, 2), dtype=np.float32)


def feature_values(features: list[Feature], patches: np.ndarray) -> np.ndarray:
    """(features, patches), for grey patches (n, height, width) that are not flat."""
    count, height, width = patches.shape
    masks = np.zeros((len(features), height, width), np.float32)
    for mask, feature in zip(masks, features, strict=True):
        for x, y, across, down, weight in feature:
            mask[y : y + down, x : x + across] += weight
    # Sums of whole numbers are exact in float32, so no BLAS's order of addition changes the cascade.
    sums = masks.reshape(len(features), -1) @ patches.reshape(count, height * width).T.astype(np.float32)
    sums /= contrast(patches) * ((height - 2) * (width - 2))
    return sums


def train_stage(
    positives: np.ndarray,
    negatives: np.ndarray,
    calibration: np.ndarray,
    features: list[Feature],
    *,
    hit_rate: float,
    false_rate: float,
    maximum_stumps: int,
) -> Stage:
    """Add stumps until a threshold that keeps `hit_rate` of `calibration` passes `false_rate` of the negatives."""
    values = feature_values(features, np.concatenate([positives, negatives]))
    low = values.min(axis=1)
    step = np.maximum(values.max(axis=1) - low, 1e-6) / (BINS - 0.001)
    values -= low[:, None]
    values /= step[:, None]
    bins = values.astype(np.uint8)
    labels = np.repeat([1.0, -1.0], [len(positives), len(negatives)])
    weights = np.where(labels > 0, 1 / len(positives), 1 / len(negatives))
    stumps: list[Stump] = []
    scores, calibration_scores = np.zeros(len(labels)), np.zeros(len(calibration))
    while True:
        best, edge, below, above = _best_stump(bins, len(positives), weights / weights.sum())
        stump = Stump(features[best], float(low[best] + edge * step[best]), below, above)
        stumps.append(stump)
        votes = np.where(bins[best] < edge, below, above)
        scores += votes
        weights *= np.exp(-labels * votes)
        calibration_scores += np.where(feature_values([stump.feature], calibration)[0] < stump.split, below, above)
        # Just under the quantile, since many windows tie on it.
        threshold = float(np.quantile(calibration_scores, 1 - hit_rate, method="lower")) - 1e-4
        if np.mean(scores[labels < 0] >= threshold) <= false_rate or len(stumps) == maximum_stumps:
            return Stage(stumps, threshold)


@njit(cache=True)
def _best_stump(bins: np.ndarray, positives: int, weights: np.ndarray) -> tuple[int, int, float, float]:
    """The feature and bin edge with the least weighted squared error, and the mean label on each side."""
    best, best_gain = (0, 1, 0.0, 0.0), -1.0
    total_for, total_against = weights[:positives].sum(), weights[positives:].sum()
    for feature, row in enumerate(bins):
        weight_for, weight_against = np.zeros(BINS), np.zeros(BINS)
        for sample in range(positives):
            weight_for[row[sample]] += weights[sample]
        for sample in range(positives, len(row)):
            weight_against[row[sample]] += weights[sample]
        label_below = weight_below = 0.0
        for edge in range(1, BINS):
            label_below += weight_for[edge - 1] - weight_against[edge - 1]
            weight_below += weight_for[edge - 1] + weight_against[edge - 1]
            label_above = total_for - total_against - label_below
            below = label_below / (weight_below + 1e-9)
            above = label_above / (total_for + total_against - weight_below + 1e-9)
            gain = below * label_below + above * label_above
            if gain > best_gain:
                best, best_gain = (feature, edge, below, above), gain
    return best
