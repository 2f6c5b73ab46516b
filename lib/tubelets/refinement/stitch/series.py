"""Filters along tracks and over the scene. Their weights fade exponentially, so each costs the same at any width."""

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled

SCENE_SECONDS = 5.0


@compiled
def faded_mean(
    starts: np.ndarray, step: np.ndarray, values: np.ndarray, weight: np.ndarray, memory: float
) -> np.ndarray:
    """The weighted mean of `values` (n, k) around each row, within each run of `starts`. `memory` is in steps."""
    width = values.shape[1]
    result, totals = np.empty_like(values), np.empty(len(values), np.float32)
    sums, per_step = np.empty(width, np.float32), np.float32(np.exp(-1 / memory))

    def fade(i: int, j: int) -> np.float32:
        return per_step if step[j] - step[i] == 1 else np.float32(np.exp((step[i] - step[j]) / memory))

    for k in range(len(starts) - 1):
        first, last = starts[k], starts[k + 1] - 1
        sums[:], total = 0, np.float32(0)
        for i in range(first, last + 1):
            keep = fade(i - 1, i) if i > first else np.float32(0)
            # The tiny terms keep faded sums out of the slow subnormal range.
            total = totals[i] = keep * total + weight[i] + np.float32(1e-12)
            for c in range(width):
                sums[c] = result[i, c] = keep * sums[c] + weight[i] * values[i, c] + np.float32(1e-20)
        sums[:], total = 0, np.float32(0)
        for i in range(last, first - 1, -1):
            keep, share = fade(i - 1, i) if i > first else np.float32(0), np.float32(1) / (totals[i] + total)
            for c in range(width):
                result[i, c] = (result[i, c] + sums[c]) * share
                sums[c] = keep * (sums[c] + weight[i] * values[i, c]) + np.float32(1e-20)
            total = keep * (total + weight[i]) + np.float32(1e-12)
    return result


@compiled
def frame_sums(frame: np.ndarray, frames: int, values: np.ndarray, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weighted sums of `values` in each frame, and the sums of the weights."""
    sums, totals = np.zeros((frames, values.shape[1]), np.float32), np.zeros(frames, np.float32)
    for i in range(len(values)):
        totals[frame[i]] += weight[i]
        for c in range(values.shape[1]):
            sums[frame[i], c] += weight[i] * values[i, c]
    return sums, totals


def scene_by_frame(
    steps: np.ndarray, frame: np.ndarray, values: np.ndarray, weight: np.ndarray, rate: float
) -> np.ndarray:
    """For each of `steps`, the mean of `values` over all the boxes of the seconds around it. Row i is in `frame[i]`."""
    sums, totals = frame_sums(frame, len(steps), values, weight)
    means = sums / np.maximum(totals, np.float32(1e-12))[:, None]
    return faded_mean(np.array([0, len(steps)]), steps, means, totals, max(SCENE_SECONDS * rate, 30.0))


def scene_mean(step: np.ndarray, values: np.ndarray, weight: np.ndarray, rate: float) -> np.ndarray:
    """The same for each row, where rows are in order of time."""
    starts = run_starts(step)
    frame = np.arange(len(starts) - 1).repeat(np.diff(starts))
    return scene_by_frame(step[starts[:-1]], frame, values, weight, rate)[frame]


@compiled
def line_fits(
    starts: np.ndarray, box: np.ndarray, weight: np.ndarray, memories: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Fit a line through each edge around each box of gapless tracks, once for each memory.

    Returns how far each fit lies from the edge, as (n, memories × 4), and the slopes (n, 4) of the second fit.
    """
    offsets, slopes = np.empty((len(box), len(memories) * 4), np.float32), np.empty((len(box), 4), np.float32)
    longest = np.diff(starts).max() if len(box) else 0
    # Sums of the weights, and of the edges, times 1, time and time squared. Time counts from the box in hand.
    past, time, value = np.empty((longest, 11)), np.empty(3), np.empty((2, 4))

    def advance(i: int, keep: float, direction: float) -> None:
        time[0] += weight[i]
        time[2] = keep * (time[2] + 2 * direction * time[1] + time[0])
        time[1], time[0] = keep * (time[1] + direction * time[0]), keep * time[0]
        for edge in range(4):
            value[0, edge] += weight[i] * box[i, edge]
            value[1, edge], value[0, edge] = keep * (value[1, edge] + direction * value[0, edge]), keep * value[0, edge]

    for k in range(len(starts) - 1):
        first, last = starts[k], starts[k + 1] - 1
        for m in range(len(memories)):
            keep = np.exp(-1 / memories[m])
            time[:], value[:] = 0.0, 0.0
            for i in range(first, last + 1):
                for c in range(3):
                    past[i - first, c] = time[c]
                for edge in range(4):
                    past[i - first, 3 + edge], past[i - first, 7 + edge] = value[0, edge], value[1, edge]
                advance(i, keep, -1.0)
            time[:], value[:] = 0.0, 0.0
            for i in range(last, first - 1, -1):
                at = i - first
                others, moment = past[at, 0] + time[0], past[at, 1] + time[1]
                total = others + weight[i]
                per_variance, per_total = 1 / (total * (past[at, 2] + time[2]) - moment**2 + 1e-9), 1 / total
                for edge in range(4):
                    level = past[at, 3 + edge] + value[0, edge] - others * box[i, edge]
                    trend = past[at, 7 + edge] + value[1, edge] - moment * box[i, edge]
                    slope = (total * trend - moment * level) * per_variance
                    offsets[i, 4 * m + edge] = (level - slope * moment) * per_total
                    if m == 1:
                        slopes[i, edge] = slope
                advance(i, keep, 1.0)
    return offsets, slopes
