"""Judge candidate joins: each pair alone, and then beside the pairs that want the same ends."""

from dataclasses import dataclass

import numpy as np

from tubelets.kernels import compiled
from tubelets.models.network import Network
from tubelets.refinement.stitch.constants import CLEAR_CONTRAST, HOPELESS, UNLIKE_LOOKS
from tubelets.refinement.stitch.features import Features, sigmoid
from tubelets.refinement.stitch.pairs import LOOK_SCALE, PAIR_FEATURES

PASSES = 4  # of messages between rival pairs
_GAP, _LOOK, _NEAREST_LOOK, _CONTRAST, _OTHER_LABEL = (
    list(PAIR_FEATURES).index(name) for name in ("gap", "whole_look", "nearest_look", "look_contrast", "other_label")
)

# At one end of a pair. Odds are the first network's, and pressure is the odds that the end goes elsewhere.
RIVAL = Features(
    rivals={
        "pressure": 0.1, "great_pressure": 10, "best_odds": 0.1, "great_best_odds": 10, "earlier_odds": 0.1,
        "best_gap": 1, "best_look": 1,
    }
)  # fmt: skip
RIVAL_FEATURES = PAIR_FEATURES | {"first_logit": "rivals"} | RIVAL.named("tail_{}", "head_{}")


@dataclass(frozen=True)
class Proposal:
    """Candidate joins of tail `earlier[k]` to head `later[k]`, with a row of `PAIR_FEATURES` for each."""

    earlier: np.ndarray
    later: np.ndarray
    features: np.ndarray

    @property
    def looks_known(self) -> np.ndarray:
        return self.features[:, _CONTRAST] > 0

    @property
    def plainly_unlike(self) -> np.ndarray:
        """Training meets few looks that tell objects apart so well, and leaves the networks unheeding."""
        contrast, distance = (np.expm1(self.features[:, column]) for column in (_CONTRAST, _NEAREST_LOOK))
        return (contrast >= CLEAR_CONTRAST) & (LOOK_SCALE * distance >= UNLIKE_LOOKS)

    @property
    def across_classes(self) -> np.ndarray:
        return self.features[:, _OTHER_LABEL] > 0


def judge(pair: Network, rival: Network, proposal: Proposal) -> tuple[np.ndarray, np.ndarray]:
    """The probabilities that the head is the next of the tail's object, and that it is that object at all."""
    logit = pair(proposal.features)[:, 0]
    if proposal.looks_known.any():
        logit[proposal.plainly_unlike] = HOPELESS
    hopeful, features = with_rivals(proposal, logit)
    probability = np.zeros((2, len(proposal.earlier)))
    probability[:, hopeful] = sigmoid(rival(features).clip(max=12)).T
    return probability[0], probability.max(axis=0)


def with_rivals(proposal: Proposal, logit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pairs worth a second look, and their `RIVAL_FEATURES`."""
    hopeful = np.flatnonzero(logit > HOPELESS)
    features, logit = proposal.features.take(hopeful, axis=0), logit[hopeful].clip(max=8)
    ends, rivals = np.array([proposal.earlier[hopeful], proposal.later[hopeful]]), RIVAL.blank(len(hopeful), 2)
    gap, look = (features[:, column].copy() for column in (_GAP, _LOOK))
    weigh_rivals(ends, ends.max(initial=0) + 1, np.exp(logit), gap, look, rivals)
    return hopeful, np.hstack([features, logit[:, None] / 3, RIVAL.inputs(rivals)])


@compiled
def weigh_rivals(
    ends: np.ndarray, size: int, odds: np.ndarray, gap: np.ndarray, look: np.ndarray, rivals: np.ndarray
) -> None:
    """Belief propagation for a matching (Williams and Lau, 2014): a rival matched better is no threat."""
    pressure, total = np.zeros((2, len(odds))), np.empty(size)
    for turn in range(2 * PASSES):
        side = turn % 2
        total.fill(0.0)
        for k in range(len(odds)):
            total[ends[side, k]] += odds[k] / (1 + pressure[1 - side, k])
        for k in range(len(odds)):
            pressure[side, k] = max(total[ends[side, k]] - odds[k] / (1 + pressure[1 - side, k]), 0.0)
    latest, previous = np.empty(size, np.int64), np.empty(len(odds), np.int64)
    for side in range(2):
        # Each end's pairs, as a linked list.
        latest.fill(-1)
        for k in range(len(odds)):
            previous[k], latest[ends[side, k]] = latest[ends[side, k]], k
        for k in range(len(odds)):
            rival, other = rivals[k, side], latest[ends[side, k]]
            rival.pressure = rival.great_pressure = pressure[side, k]
            while other >= 0:
                if other != k and odds[other] > rival.best_odds:
                    rival.best_odds = rival.great_best_odds = odds[other]
                    rival.best_gap, rival.best_look = gap[other], look[other]
                if gap[other] < gap[k]:
                    rival.earlier_odds += odds[other]
                other = previous[other]
