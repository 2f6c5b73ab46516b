"""The links that need no judgement, and the camera motion that links reveal."""

from dataclasses import replace

import numpy as np

from tubelets.boxes import iou, run_starts
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip
from tubelets.refinement.steps import sort_runs

SURE_IOU, SURE_IOU_SPARSE = 0.55, 0.8
SPARSE_RATE = 4.0  # steps a second, below which another object has time to take one's place
MARGIN = 0.3
ADOPT_IOU = 0.45
OTHER_LABEL_DISCOUNT = 0.6


def in_canonical_order(clip: Clip) -> tuple[Clip, np.ndarray]:
    """Each frame's boxes from left to right, so that the order of rows cannot matter; and where each came from.

    The new clip's `row` is the position in it.
    """
    order = _left_to_right(run_starts(clip.step), clip.box, np.ascontiguousarray(clip.score), clip.label)
    return replace(clip.take(order), row=np.arange(len(clip))), clip.row[order]


@compiled
def _left_to_right(starts: np.ndarray, box: np.ndarray, score: np.ndarray, label: np.ndarray) -> np.ndarray:
    def key(i: int) -> tuple[float, float, float, float, float, int]:
        return box[i, 0], box[i, 1], box[i, 2], box[i, 3], score[i], label[i]

    order = sort_runs(starts, np.arange(len(box)), box)
    for k in range(len(starts) - 1):
        for slot in range(starts[k] + 1, starts[k + 1]):
            while slot > starts[k] and key(order[slot]) < key(order[slot - 1]):
                order[slot], order[slot - 1] = order[slot - 1], order[slot]
                slot -= 1
    return order


def sure_links(clip: Clip) -> np.ndarray:
    """Link a box to the one where its velocity takes it, if no rival for either comes close."""
    needed = SURE_IOU if clip.steps_per_second >= SPARSE_RATE else SURE_IOU_SPARSE
    return _sure_links(run_starts(clip.step), clip.step, clip.box, np.ascontiguousarray(clip.score), clip.label, needed)


@compiled
def _sure_links(
    starts: np.ndarray, step: np.ndarray, box: np.ndarray, score: np.ndarray, label: np.ndarray, needed: float
) -> np.ndarray:
    size = len(box)
    successor, favourite = np.full(size, -1), np.full(size, -1)
    expected, age, near = box.copy(), np.zeros(size), np.empty(size + 1, np.int64)
    # The best and second-best overlaps that each box has forwards and backwards.
    forward, backward = np.zeros((size, 2)), np.zeros((size, 2))
    for k in range(len(starts) - 2):
        first, middle, last = starts[k], starts[k + 1], starts[k + 2]
        if step[middle] - step[first] != 1:
            continue
        widest = 0.0
        for j in range(middle, last):
            widest = max(widest, box[j, 2] - box[j, 0])
        low = middle
        for i in range(first, middle):
            while low > middle and box[low - 1, 0] > expected[i, 0] - widest:
                low -= 1
            while low < last and box[low, 0] <= expected[i, 0] - widest:
                low += 1
            found = np.uint64(0)
            for other in range(np.uint64(low), np.uint64(last)):
                if box[other, 0] >= expected[i, 2]:
                    break
                near[found] = other
                found += np.uint64((box[other, 1] < expected[i, 3]) & (box[other, 3] > expected[i, 1]))
            for place in range(found):
                j = near[place]
                overlap = iou(expected, i, box, j) * (1.0 if label[i] == label[j] else OTHER_LABEL_DISCOUNT)
                if overlap > forward[i, 0]:
                    favourite[i] = j
                forward[i, 1] = max(forward[i, 1], min(forward[i, 0], overlap))
                backward[j, 1] = max(backward[j, 1], min(backward[j, 0], overlap))
                forward[i, 0], backward[j, 0] = max(forward[i, 0], overlap), max(backward[j, 0], overlap)
        for i in range(first, middle):
            j, overlap = favourite[i], forward[i, 0]
            if overlap < needed or label[i] != label[j] or overlap < backward[j, 0]:
                continue
            if overlap - max(forward[i, 1], backward[j, 1]) >= MARGIN and abs(score[i] - score[j]) < 0.5:
                successor[i], age[j] = j, age[i] + 1
                trust = max(1 / (age[j] + 0.5), 0.4)
                for axis in range(2):
                    moved = (box[j, axis] + box[j, axis + 2] - box[i, axis] - box[i, axis + 2]) / 2
                    velocity = trust * moved + (1 - trust) * (expected[i, axis] - box[i, axis])
                    expected[j, axis] += velocity
                    expected[j, axis + 2] += velocity
    return successor


@compiled
def adopt(
    starts: np.ndarray,
    step: np.ndarray,
    box: np.ndarray,
    score: np.ndarray,
    label: np.ndarray,
    successor: np.ndarray,
    certainty: np.ndarray,
    free: np.ndarray,
) -> None:
    """Thread `free` boxes into the links that skip their frame, where they lie on the way. Works in place."""
    open_links, count = np.empty(len(box), np.int64), 0
    expected, wanted = np.empty((1, 4)), np.empty(len(box), np.int64)
    claimant, claim = np.full(len(box), -1), np.zeros(len(box))
    for k in range(len(starts) - 1):
        first, stop, still_open = starts[k], starts[k + 1], 0
        for slot in range(count):
            i = open_links[slot]
            j, best, best_worth = successor[i], -1, 0.0
            if j < stop:
                continue
            share = (step[first] - step[i]) / (step[j] - step[i])
            for edge in range(4):
                expected[0, edge] = box[i, edge] + share * (box[j, edge] - box[i, edge])
            for other in range(first, stop):
                if box[other, 0] >= expected[0, 2]:
                    break
                if free[other] and box[other, 2] > expected[0, 0]:
                    overlap = iou(expected, 0, box, other)
                    needed = ADOPT_IOU if label[other] == label[i] or label[other] == label[j] else SURE_IOU_SPARSE
                    if overlap >= needed and overlap + 0.3 * score[other] > best_worth:
                        best, best_worth = other, overlap + 0.3 * score[other]
            if best >= 0 and best_worth > claim[best]:
                claimant[best], claim[best] = i, best_worth
            open_links[still_open], wanted[still_open] = i, best
            still_open += 1
        for slot in range(still_open):
            i, other = open_links[slot], wanted[slot]
            if other >= 0 and claimant[other] == i:
                successor[other], successor[i] = successor[i], other
                certainty[other], free[other], open_links[slot] = certainty[i], False, other
        count = still_open
        for i in range(first, stop):
            if claimant[i] < 0 and successor[i] >= 0 and step[successor[i]] - step[i] > 1:
                open_links[count] = i
                count += 1


@compiled
def camera_path(starts: np.ndarray, step: np.ndarray, box: np.ndarray, successor: np.ndarray) -> np.ndarray:
    """For each box, how far the picture has shifted since the start: the sum of each frame's typical move."""
    path, moves = np.zeros((len(box), 2)), np.empty(len(box))
    for axis in range(2):
        shift = 0.0
        for k in range(len(starts) - 1):
            count, total = 0, 0.0
            for i in range(starts[k], starts[k + 1]):
                path[i, axis], j = shift, successor[i]
                if j >= 0 and step[j] - step[i] == 1:
                    moves[count] = (box[j, axis] + box[j, axis + 2] - box[i, axis] - box[i, axis + 2]) / 2
                    total += moves[count]
                    count += 1
            if count >= 3:
                # One step of a robust mean: the boxes that move unlike the rest count less.
                mean, weighted, weights = total / count, 0.0, 0.0
                for move in moves[:count]:
                    weight = 1 / (1 + abs(move - mean))
                    weighted, weights = weighted + weight * move, weights + weight
                shift += weighted / weights
    return path


@compiled
def crowding(starts: np.ndarray, box: np.ndarray, score: np.ndarray) -> np.ndarray:
    """Each box's greatest IoU with another of its frame, times that one's score. Boxes run from left to right."""
    result = np.zeros(len(box))
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            for j in range(i + 1, starts[k + 1]):
                if box[j, 0] >= box[i, 2]:
                    break
                overlap = iou(box, i, box, j)
                result[i], result[j] = max(result[i], overlap * score[j]), max(result[j], overlap * score[i])
    return result
