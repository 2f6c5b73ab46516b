"""Steps that the methods share: pairing by overlap, rescoring, filling and smoothing."""

from dataclasses import replace

import numpy as np

from tubelets.boxes import iou, run_starts
from tubelets.kernels import compiled, inlined, summing
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import Pairs
from tubelets.refinement.timeline import Timeline

LONG_RUN = 300


@compiled
def sort_runs(starts: np.ndarray, order: np.ndarray, box: np.ndarray) -> np.ndarray:
    """Sort each run of `order` by its boxes' left edges, in place.

    A long run is first dealt into as many columns as it has boxes, which leaves a shell sort little to do.
    """
    longest = np.diff(starts).max() if len(starts) > 1 else 0
    lefts, rows, ends = np.empty(longest), np.empty(longest, np.int64), np.empty(longest + 1, np.int64)
    for k in range(len(starts) - 1):
        first, count = starts[k], starts[k + 1] - starts[k]
        if count >= LONG_RUN:
            low, high = np.inf, -np.inf
            for a in range(count):
                rows[a], lefts[a], ends[a + 1] = order[first + a], box[order[first + a], 0], 0
                low, high = min(low, lefts[a]), max(high, lefts[a])
            per_pixel, ends[0] = count / (high - low + 1), first
            for a in range(count):
                ends[int((lefts[a] - low) * per_pixel) + 1] += 1
            for column in range(count):
                ends[column + 1] += ends[column]
            for a in range(count):
                column = int((lefts[a] - low) * per_pixel)
                order[ends[column]] = rows[a]
                ends[column] += 1
        for gap in (301, 57, 10, 1):
            for slot in range(first + gap, first + count):
                moving = order[slot]
                while slot - gap >= first and box[order[slot - gap], 0] > box[moving, 0]:
                    order[slot] = order[slot - gap]
                    slot -= gap
                order[slot] = moving
    return order


@compiled
def overlapping_pairs(step: np.ndarray, box: np.ndarray, apart: int, minimum_iou: float) -> Pairs:
    """The pairs of boxes `apart` steps apart (0 or 1) that overlap by `minimum_iou` or more, with their IoU.

    Each frame is swept from left to right, so a crowd costs little more for each box.
    """
    starts = run_starts(step)
    order = sort_runs(starts, np.arange(len(box)), box)
    swept = np.empty_like(box)
    for place in range(len(box)):
        for edge in range(4):
            swept[place, edge] = box[order[place], edge]
    earlier, later, overlaps = np.empty(len(box), np.int64), np.empty(len(box), np.int64), np.empty(len(box))
    count = k = i = 0
    # The arrays grow out here: replacing them inside the loops would slow every pass.
    while True:
        count, k, i = _sweep(starts, step, swept, apart, minimum_iou, earlier, later, overlaps, count, k, i)
        if k >= len(starts) - 1 - apart:
            return order[earlier[:count]], order[later[:count]], overlaps[:count]
        earlier, later = np.concatenate((earlier, earlier)), np.concatenate((later, later))
        overlaps = np.concatenate((overlaps, overlaps))


@compiled
def _sweep(
    starts: np.ndarray,
    step: np.ndarray,
    box: np.ndarray,
    apart: int,
    minimum_iou: float,
    earlier: np.ndarray,
    later: np.ndarray,
    overlaps: np.ndarray,
    count: int,
    first_frame: int,
    first_box: int,
) -> tuple[int, int, int]:
    """Add pairs until the arrays are full. Returns their number, and the frame and box to go on from."""
    for k in range(first_frame, len(starts) - 1 - apart):
        low, stop = starts[k + apart], starts[k + apart + 1]
        if step[low] - step[starts[k]] != apart:
            continue
        for i in range(max(starts[k], first_box), starts[k + 1]):
            if count + stop - low > len(earlier):
                return count, k, i
            # To overlap that much, a box must reach this far into box i, and begin no later than this.
            inset = 0.999 * minimum_iou * (box[i, 2] - box[i, 0])
            left, top, right, bottom = box[i, 0] + inset, box[i, 1], box[i, 2] - inset, box[i, 3]
            while low < stop and box[low, 2] <= box[i, 0]:
                low += 1
            near = count
            for j in range(np.uint64(low), np.uint64(stop)):
                if box[j, 0] >= right:
                    break
                later[near] = j
                near += (box[j, 2] > left) & (box[j, 1] < bottom) & (box[j, 3] > top)
            for slot in range(count, near):
                earlier[count], later[count], overlaps[count] = i, later[slot], iou(box, i, box, later[slot])
                count += overlaps[count] >= minimum_iou
    return count, len(starts), 0


@inlined
def class_product(first_class: np.ndarray, class_scores: np.ndarray, i: int, j: int) -> float:
    """The dot product of two class vectors."""
    product = 0.0
    for k in range(class_scores.shape[1]):
        product += class_scores[i, k] * class_scores[j, k]
    return product * (first_class[i] == first_class[j])


@summing
def embedding_distance(embeddings: np.ndarray, i: int, j: int) -> float:
    squared = 0.0
    for k in range(embeddings.shape[1]):
        squared += (embeddings[i, k] - embeddings[j, k]) ** 2
    return np.sqrt(squared)


@compiled
def mean_class_scores(
    first_class: np.ndarray, class_scores: np.ndarray, order: np.ndarray, starts: np.ndarray, class_count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each track's mean class vector, as `track, class, score` for the classes that it has, in that order."""
    room = min(len(order) * class_scores.shape[1], (len(starts) - 1) * class_count)
    tracks, classes, means = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room)
    total = np.full(class_count, -1.0)
    count = 0
    for track in range(len(starts) - 1):
        low, high = class_count, 0
        for box in order[starts[track] : starts[track + 1]]:
            low, high = min(low, first_class[box]), max(high, first_class[box] + class_scores.shape[1])
            for k in range(class_scores.shape[1]):
                label = first_class[box] + k
                total[label] = max(total[label], 0.0) + class_scores[box, k]
        for label in range(low, high):
            if total[label] >= 0:
                tracks[count], classes[count] = track, label
                means[count] = total[label] / (starts[track + 1] - starts[track])
                total[label] = -1.0
                count += 1
    return tracks[:count], classes[:count], means[:count]


def rescore_by_mean(tubelets: Tubelets, clip: Clip, order: np.ndarray, track: np.ndarray, floor: float) -> Tubelets:
    """Give each box its track's mean class vector, as one row for each class that reaches `floor`.

    The mean is over the detections `order` of `clip`, which lie in `track`; `tubelets` may hold filled boxes too.
    """
    owner, label, mean = mean_class_scores(
        clip.first_class, clip.class_scores, order, run_starts(track), clip.class_count
    )
    kept = mean >= floor
    owner, label, mean = owner[kept], label[kept], mean[kept]
    starts = run_starts(tubelets.track)
    lengths = np.diff(starts)[owner]
    if not np.array_equal(owner, np.arange(len(starts) - 1)):
        tubelets = tubelets.take(ranges(starts[owner], lengths))
    return replace(tubelets, score=mean.repeat(lengths), label=label.repeat(lengths))


def ranges(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The integers `start, start + 1, …` of each range, end to end."""
    return np.arange(lengths.sum()) + (starts - np.cumsum(lengths) + lengths).repeat(lengths)


def fill_gaps(tubelets: Tubelets, longest: float | np.ndarray = np.inf) -> Tubelets:
    """Interpolate boxes and scores linearly between boxes of one track that lie up to `longest` apart."""
    span = np.ones(len(tubelets), np.int64)
    gap = np.diff(tubelets.step)
    inside = (np.diff(tubelets.track) == 0) & (tubelets.track[1:] >= 0) & (gap > 1) & (gap <= longest)
    if not inside.any():
        return tubelets
    span[:-1][inside] = gap[inside]
    before = np.arange(len(span)).repeat(span)
    offset = ranges(np.zeros_like(span), span)
    result = tubelets.take(before)
    new = np.flatnonzero(offset)
    before, share = before[new], offset[new] / span[before[new]]
    result.box[new] += share[:, None] * (tubelets.box[before + 1] - tubelets.box[before])
    result.score[new] += share * (tubelets.score[before + 1] - tubelets.score[before])
    result.step[new] += offset[new]
    result.filled[new] = True
    if result.link_score is not None:
        result.link_score[new] = np.nan
    return result


def in_frames(tubelets: Tubelets, timeline: Timeline, fill_skipped: bool) -> Tubelets:
    """With frame numbers as steps. Only with `fill_skipped` is there a box in a frame that the detector never saw."""
    framed = replace(tubelets, step=timeline.frame(tubelets.step))
    if fill_skipped:
        return fill_gaps(framed, np.where(np.diff(tubelets.step) == 1, np.inf, 0))
    return framed if timeline.certain.all() else framed.take(timeline.seen(tubelets.step))


def smooth(tubelets: Tubelets, sigma: float) -> Tubelets:
    """Convolve each coordinate with a Gaussian of `sigma` steps. A track is reflected at its ends."""
    if sigma <= 0:
        return tubelets
    # Taps past six sigmas weigh less than rounding error.
    reach = int(min(6 * sigma + 1, len(tubelets)))
    taps = np.exp(-0.5 * (np.arange(reach + 1) / sigma) ** 2)
    return replace(tubelets, box=_convolve(tubelets.box, run_starts(tubelets.track), taps))


@compiled
def _convolve(box: np.ndarray, starts: np.ndarray, taps: np.ndarray) -> np.ndarray:
    result = np.empty_like(box)
    for track in range(len(starts) - 1):
        first, last = starts[track], starts[track + 1] - 1
        reach = min(len(taps) - 1, last - first)
        total = 2 * taps[: reach + 1].sum() - taps[0]
        for i in range(first, last + 1):
            x1, y1, x2, y2 = box[i, 0], box[i, 1], box[i, 2], box[i, 3]
            dx1 = dy1 = dx2 = dy2 = 0.0
            for k in range(1, reach + 1):
                # Unsigned, so that no code is compiled for negative indices.
                a = np.uint64(i - k if i - k >= first else 2 * first - 1 - i + k)
                b = np.uint64(i + k if i + k <= last else 2 * last + 1 - i - k)
                dx1 += taps[k] * (box[a, 0] + box[b, 0] - 2 * x1)
                dy1 += taps[k] * (box[a, 1] + box[b, 1] - 2 * y1)
                dx2 += taps[k] * (box[a, 2] + box[b, 2] - 2 * x2)
                dy2 += taps[k] * (box[a, 3] + box[b, 3] - 2 * y2)
            result[i, 0], result[i, 1] = x1 + dx1 / total, y1 + dy1 / total
            result[i, 2], result[i, 3] = x2 + dx2 / total, y2 + dy2 / total
    return result
