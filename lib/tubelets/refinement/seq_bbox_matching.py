"""Seq-Bbox-Matching: Belhassen et al., "Improving video object detection by Seq-Bbox Matching", 2019."""

import numpy as np

from tubelets.boxes import intersection, iou, run_starts
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import Pairs, as_tubelets, chains, greedy, link_adjacent
from tubelets.refinement.steps import (
    class_product,
    fill_gaps,
    mean_class_scores,
    overlapping_pairs,
    rescore_by_mean,
)


def seq_bbox_matching(clip: Clip, *, kappa: int = 12, floor: float = 0.005) -> Tubelets:
    """Link by IoU times class similarity, join tubelets up to `kappa` steps apart, fill between, and average scores."""
    clip = clip.above(floor)

    def candidates(frames: np.ndarray) -> Pairs:
        rows = slice(frames[0, 0], frames[-1, 2])
        earlier, later, overlap = overlapping_pairs(clip.step[rows], clip.box[rows], 1, 0.0)
        return _weigh_by_class(earlier + rows.start, later + rows.start, overlap, clip.first_class, clip.class_scores)

    successor = link_adjacent(clip, candidates)
    if kappa > 1 and len(clip):
        _join(clip, successor, int(kappa))
    order, track = chains(successor, True)
    tubelets = as_tubelets(clip, order, track)
    tubelets.label[:] = 0  # gaps are filled whatever the ends were called; rescoring names them
    return rescore_by_mean(fill_gaps(tubelets), clip, order, track, floor)


def _join(clip: Clip, successor: np.ndarray, kappa: int) -> None:
    order, track = chains(successor, True)
    starts = run_starts(track)
    heads, tails = order[starts[:-1]], order[starts[1:] - 1]
    earlier, later, overlap = _within_reach(clip.step[tails], clip.box[tails], clip.step[heads], clip.box[heads], kappa)
    # Every box of a track has the same first class, or they would not have linked.
    means = mean_class_scores(clip.first_class, clip.class_scores, order, starts, clip.class_count)[2]
    pairs = _weigh_by_class(earlier, later, overlap, clip.first_class[heads], means.reshape(len(heads), -1))
    chosen = greedy(*pairs)
    successor[tails[pairs[0][chosen]]] = heads[pairs[1][chosen]]


@compiled
def _within_reach(ends: np.ndarray, tails: np.ndarray, begins: np.ndarray, heads: np.ndarray, kappa: int) -> Pairs:
    """The tails and heads that overlap up to `kappa` steps apart, and their IoU. Heads are in order of time."""
    pairs = [
        (a, b)
        for a in range(len(ends))
        for b in range(np.searchsorted(begins, ends[a] + 1), np.searchsorted(begins, ends[a] + kappa + 1))
        if intersection(tails, a, heads, b) > 0
    ]
    earlier, later = np.array([a for a, _ in pairs]), np.array([b for _, b in pairs])
    return earlier, later, np.array([iou(tails, a, heads, b) for a, b in pairs])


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
