"""Average precision from the verdict on each detection, and its spread over resampled videos."""

from dataclasses import dataclass

import numpy as np

from tubelets.kernels import compiled
from tubelets.metrics.pairing import Pairing

_RECALL_POINTS = np.linspace(0, 1, 101)
_RANK_BINS = 500


@dataclass(frozen=True)
class Verdicts:
    """One class's detections by falling score, judged in several ways: at ten overlaps, or in four motion ranges."""

    hit: np.ndarray  # (ways, n) true or false
    miss: np.ndarray  # (ways, n) how much it counts as a false positive
    video: np.ndarray  # (n,)
    positives: np.ndarray  # (ways, videos) true boxes that count

    def curve(self, way: int = 0) -> tuple[np.ndarray, np.ndarray]:
        """Recall and the precision envelope at each hit."""
        precision = _envelope(self.hit[way], self.miss[way])
        return np.arange(1, len(precision) + 1) / max(self.positives[way].sum(), 1), precision

    def average_precision(self, at_101_points: bool = False) -> np.ndarray:
        """For each way; NaN where no true box counts."""
        result = np.full(len(self.hit), np.nan)
        for way, positives in enumerate(self.positives.sum(axis=1)):
            recall, precision = self.curve(way)
            if positives and at_101_points:
                result[way] = np.r_[precision, 0][np.searchsorted(recall, _RECALL_POINTS)].mean()
            elif positives:
                result[way] = precision.sum() / positives
        return result

    def resampled(self, weights: np.ndarray) -> np.ndarray:
        """AP with each video counted `weights[draw, video]` times, as (draws, ways).

        Detections of neighbouring rank are pooled in bins, which makes a thousand draws cheap. What that
        costs the videos as they are is added back to every draw.
        """
        weights = np.vstack([np.ones(weights.shape[1]), weights])
        count, videos = len(self.video), weights.shape[1]
        cell = self.video * _RANK_BINS + np.arange(count) * _RANK_BINS // max(count, 1)
        result = np.empty((len(weights), len(self.hit)))
        for way in range(len(self.hit)):
            hits, misses = (
                weights @ np.bincount(cell, kind[way], videos * _RANK_BINS).reshape(videos, -1).cumsum(axis=1)
                for kind in (self.hit, self.miss)
            )
            with np.errstate(invalid="ignore"):
                result[:, way] = _binned_area(hits.astype(float), misses.astype(float)) / (
                    weights @ self.positives[way]
                )
        return result[1:] + self.average_precision() - result[0]


@compiled
def _envelope(hit: np.ndarray, miss: np.ndarray) -> np.ndarray:
    precision = np.empty(len(hit))
    hits, misses = 0, 0.0
    for i in range(len(hit)):
        misses += miss[i]
        if hit[i]:
            precision[hits] = (hits + 1) / (hits + 1 + misses)
            hits += 1
    for i in range(hits - 2, -1, -1):
        precision[i] = max(precision[i], precision[i + 1])
    return precision[:hits]


@compiled
def _binned_area(hits: np.ndarray, misses: np.ndarray) -> np.ndarray:
    area = np.zeros(len(hits))
    for draw in range(len(hits)):
        best = 0.0
        for k in range(hits.shape[1] - 1, -1, -1):
            best = max(best, hits[draw, k] / max(hits[draw, k] + misses[draw, k], 1e-12))
            area[draw] += best * (hits[draw, k] - (hits[draw, k - 1] if k else 0.0))
    return area


def by_class(
    pairing: Pairing, order: np.ndarray, hit: np.ndarray, miss: np.ndarray, counts: np.ndarray
) -> dict[str, Verdicts]:
    """Split verdicts (ways, detections) by class. `counts` (ways, true boxes) marks the true boxes that count."""
    found, true = pairing.found, pairing.true
    order = order[np.argsort(found.label[order].astype(np.min_scalar_type(found.label.max(initial=0))), kind="stable")]
    starts = np.searchsorted(found.label[order], np.arange(len(pairing.classes) + 1))
    shape = len(pairing.classes), len(pairing.videos)
    cell = true.label * shape[1] + true.video
    positives = np.stack([np.bincount(cell[way], minlength=shape[0] * shape[1]).reshape(shape) for way in counts], 1)
    parts = (order[start:stop] for start, stop in zip(starts[:-1], starts[1:], strict=True))
    return {
        name: Verdicts(hit.take(rows, axis=1), miss.take(rows, axis=1), found.video[rows], positives[k])
        for k, (name, rows) in enumerate(zip(pairing.classes, parts, strict=True))
    }


def mean_over_classes(values: list[np.ndarray]) -> np.ndarray:
    """In percent. A class with no true box is left out; with none at all, the mean is NaN."""
    stacked = np.array(values)
    with np.errstate(invalid="ignore"):
        return 100 * np.nansum(stacked, axis=0) / np.isfinite(stacked).sum(axis=0)
