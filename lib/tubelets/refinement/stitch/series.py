"""Filters along tracks and over the scene. Their weights fade exponentially, so each costs the same at any width.

Series are rows: an array of values is (series, boxes).
"""

import numpy as np

from tubelets.kernels import compiled
from tubelets.refinement.stitch.constants import SCENE_SECONDS


def faded_mean(
    starts: np.ndarray, time: np.ndarray, values: np.ndarray, weight: np.ndarray, memory: float
) -> np.ndarray:
    """The weighted mean of `values` around each box, within each run of `starts`. `memory` is in units of `time`."""
    keep = np.exp(-np.abs(np.diff(time, prepend=time[:1], append=time[-1:]) / memory).astype(np.float32))
    keep[starts] = 0
    # The tiny terms keep faded sums out of the slow subnormal range.
    terms = np.empty((len(values) + 1, len(time)), np.float32)
    terms[-1] = weight + 1e-12
    np.multiply(values, terms[-1], out=terms[:-1])
    terms += np.float32(1e-20)
    sums = np.empty_like(terms)
    _faded_sums(terms, keep, sums)
    return sums[:-1] / sums[-1]


@compiled
def _faded_sums(terms: np.ndarray, keep: np.ndarray, sums: np.ndarray) -> None:
    """`keep[i]` is the share that passes between boxes i - 1 and i."""
    size = terms.shape[1]
    for series in range(len(terms)):
        past = future = np.float32(0)
        for i in range(size):
            past = sums[series, i] = keep[i] * past + terms[series, i]
        for i in range(size - 1, -1, -1):
            sums[series, i] += future
            future = keep[i] * (future + terms[series, i])


def scene_mean(time: np.ndarray, values: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean of `values` over the seconds around each moment, and each box's moment."""
    moment = ((time - time.min()) * (4 / SCENE_SECONDS)).astype(np.int64)
    moments = np.arange(moment.max() + 1) if moment.max() <= len(time) else np.unique(moment)
    moment = moment if len(moments) > moment.max() else np.searchsorted(moments, moment)
    totals = np.bincount(moment, weight)
    means = np.array([np.bincount(moment, weight * series) for series in values]) / (totals + 1e-12)
    return faded_mean(np.array([0, len(moments)]), moments, means, totals, 4.0), moment


def line_fits(
    starts: np.ndarray, time: np.ndarray, box: np.ndarray, weight: np.ndarray, memory: float
) -> tuple[np.ndarray, np.ndarray]:
    """Fit a line through each edge around each box of each track: how far it lies from the edge, and its slope."""
    elapsed = np.abs(np.diff(time, prepend=time[:1], append=time[-1:]))
    keep = np.exp(-elapsed / memory)
    keep[starts] = 0
    offsets, slopes = np.empty((2, 4, len(box)), np.float32)
    _line_fits(elapsed, keep, box, weight, np.empty((len(box), 11)), offsets, slopes)
    return offsets, slopes


@compiled
def _line_fits(
    elapsed: np.ndarray,
    keep: np.ndarray,
    box: np.ndarray,
    weight: np.ndarray,
    past: np.ndarray,
    offsets: np.ndarray,
    slopes: np.ndarray,
) -> None:
    # Sums of the weights times 1, time and time squared, and of the edges times 1 and time, from the box in hand.
    levels, trends = np.zeros(4), np.zeros(4)
    for backwards in range(2):
        total = moment = square = 0.0
        for turn in range(len(box)):
            i = len(box) - 1 - turn if backwards else turn
            if backwards:
                others, lag = past[i, 0] + total, past[i, 1] + moment
                whole = others + weight[i]
                per_variance, per_whole = 1 / (whole * (past[i, 2] + square) - lag * lag + 1e-9), 1 / whole
                for edge in range(4):
                    level = past[i, 3 + edge] + levels[edge] - others * box[i, edge]
                    trend = past[i, 7 + edge] + trends[edge] - lag * box[i, edge]
                    slope = (whole * trend - lag * level) * per_variance
                    offsets[edge, i], slopes[edge, i] = (level - slope * lag) * per_whole, slope
            else:
                past[i, 0], past[i, 1], past[i, 2] = total, moment, square
                for edge in range(4):
                    past[i, 3 + edge], past[i, 7 + edge] = levels[edge], trends[edge]
            kept, shift = (keep[i], elapsed[i]) if backwards else (keep[i + 1], -elapsed[i + 1])
            total += weight[i]
            square = kept * (square + shift * (2 * moment + shift * total))
            moment, total = kept * (moment + shift * total), kept * total
            for edge in range(4):
                level = levels[edge] + weight[i] * box[i, edge]
                trends[edge], levels[edge] = kept * (trends[edge] + shift * level), kept * level
