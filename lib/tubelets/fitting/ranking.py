"""Fit how far context moves a box's logit.

AP depends on the order of one detector's boxes, so the fit is to pairs of them. The model is linear and starts from
the detector's own logit: richer ones fitted the training detectors better and new ones worse.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from tubelets.models.network import Network

LOOSE_HIT = 3.0  # how many of the ten IoU thresholds a hit at the loosest one counts for, on top of its own
TOP_HEAVY = 0.1  # a pair weighs 1 / (this + the share of boxes that outrank its better one), as mistakes weigh in AP
PENALTY = 1e-4
TYPICAL_LIFT = 3.0  # pairs leave the bias free, so it is set to give the median hit this much


@dataclass(frozen=True)
class Judged:
    """Some boxes of one detector. `base` is their ranking before context."""

    features: np.ndarray
    trust: np.ndarray
    base: np.ndarray
    hits: np.ndarray  # (n, thresholds)

    @staticmethod
    def together(parts: list["Judged"]) -> "Judged":
        return Judged(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def fit_context(detectors: list[Judged], random: np.random.Generator, start: Network) -> Network:
    """Logistic regression on differences, with the detector's logits as a fixed offset and `start` as the prior."""
    pairs = []
    for boxes in detectors:
        worth = boxes.hits.sum(axis=1) + LOOSE_HIT * boxes.hits[:, 0]
        rows = np.flatnonzero(boxes.trust > 0.9)
        first, second = np.tile(rows, 2), np.r_[random.permutation(rows), random.permutation(rows)]
        better, worse = first[worth[first] > worth[second]], second[worth[first] > worth[second]]
        outranked = 1 - boxes.base.argsort(kind="stable").argsort() / max(len(worth), 1)
        weight = (worth[better] - worth[worse]) / (TOP_HEAVY + outranked[better])
        pairs.append((boxes.features[better] - boxes.features[worse], boxes.base[better] - boxes.base[worse], weight))
    differences, head_start, weight = map(np.concatenate, zip(*pairs, strict=True))
    if len(weight) == 0:
        return start
    differences, weight = differences.astype(float), weight / weight.sum()
    prior = start.layers[0][:-1, 0].astype(float)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        lead, moved = head_start + differences @ weights, weights - prior
        value = weight @ np.logaddexp(0, -lead) + PENALTY * moved @ moved
        return value, 2 * PENALTY * moved - (weight * expit(-lead)) @ differences

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    hits = np.concatenate([boxes.features[boxes.hits[:, 0] & (boxes.trust > 0.9)] for boxes in detectors])
    layer = np.r_[weights, TYPICAL_LIFT - np.median(hits @ weights)].astype(np.float32)[:, None]
    return Network((layer,), inputs=start.inputs, typical=hits.mean(axis=0))
