"""Seq-Bbox-Matching: Belhassen et al., "Improving video object detection by Seq-Bbox Matching", 2019."""

import numpy as np

from tubelets.boxes import compiled, paired_iou, run_starts
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import Pairs, as_tubelets, chains, greedy, link_adjacent
from tubelets.refinement.steps import (
    class_product,
    fill_gaps,
    mean_class_scores,
    overlapping_pairs,
    ranges,
    rescore_by_mean,
)


def seq_bbox_matching(clip: Clip, *, kappa: int = 12, floor: float = 0.005) -> Tubelets:
    """Link by IoU times class similarity, join tubelets up to `kappa` steps apart, fill between, and average scores."""
    clip = clip.above(floor)

    def candidates(frames: np.ndarray) -> Pairs:
        return _weigh_by_class(*overlapping_pairs(frames, clip.box, 0.0), clip.first_class, clip.class_scores)

    successor = link_adjacent(clip, candidates)
    if kappa > 1 and len(clip):
        _join(clip, successor, kappa)
    order, track = chains(successor, True)
    tubelets = as_tubelets(clip, order, track)
    tubelets.label[:] = 0  # gaps are filled whatever the ends were called; rescoring names them
    return rescore_by_mean(fill_gaps(tubelets), clip, order, track, floor)


def _join(clip: Clip, successor: np.ndarray, kappa: int) -> None:
    order, track = chains(successor, True)
    starts = run_starts(track)
    heads, tails = order[starts[:-1]], order[starts[1:] - 1]
    # Tracks are numbered in order of their first step.
    low, high = (np.searchsorted(clip.step[heads], clip.step[tails] + reach, "right") for reach in (0, kappa))
    earlier, later = np.arange(len(tails)).repeat(high - low), ranges(low, high - low)
    overlap = paired_iou(clip.box[tails[earlier]], clip.box[heads[later]])
    # Every box of a track has the same first class, or they would not have linked.
    means = mean_class_scores(clip.first_class, clip.class_scores, order, starts, clip.class_count)[2]
    pairs = _weigh_by_class(earlier, later, overlap, clip.first_class[heads], means.reshape(len(heads), -1))
    chosen = greedy(*pairs)
    successor[tails[pairs[0][chosen]]] = heads[pairs[1][chosen]]


@compiled
def _weigh_by_class(
    earlier: np.ndarray, later: np.ndarray, worth: np.ndarray, first_class: np.ndarray, class_scores: np.ndarray
) -> Pairs:
    """Multiply by the class vectors' dot product, in place, and keep the pairs that stay positive."""
    count = 0
    for k in range(len(worth)):
        i, j = earlier[k], later[k]
        earlier[count], later[count], worth[count] = i, j, worth[k] * class_product(first_class, class_scores, i, j)
        count += worth[count] > 0
    return earlier[:count], later[:count], worth[:count]
