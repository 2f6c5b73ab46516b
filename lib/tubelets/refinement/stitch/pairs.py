"""Which tracklets might be one object, and the evidence for each such pair."""

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled, inlined
from tubelets.refinement.stitch.ends import (
    BOX,
    BOXES,
    CAMERA,
    GROWTH,
    MEAN_SCORE,
    SIZE,
    SLOW_CENTRE,
    SLOW_VELOCITY,
    STEADY_VELOCITY,
    STEP,
    TRAITS,
    VELOCITY,
    WIDTH,
)
from tubelets.refinement.stitch.model import squash

CANDIDATES, FAINT_CANDIDATES = 5, 2  # for each tail
SEARCHED = 24  # heads in a frame, above which a search is quicker than a scan
_TRAIT_COUNT = WIDTH - TRAITS
GEOMETRY_FEATURES = 31 + 2 * _TRAIT_COUNT
RIVAL_FEATURES = 7


@inlined
def _centre(ends: np.ndarray, k: int, axis: int) -> float:
    return (ends[k, BOX + axis] + ends[k, BOX + axis + 2]) / 2


@inlined
def _side(ends: np.ndarray, k: int, axis: int) -> float:
    return ends[k, BOX + axis + 2] - ends[k, BOX + axis]


@inlined
def _unlike(a: float, b: float) -> float:
    return abs(a - b) / (a + b)


@inlined
def _first_from(values: np.ndarray, first: int, stop: int, least: float) -> int:
    """`np.searchsorted` within `first:stop`, without the cost of a slice or of branches."""
    size = stop - first
    while size > 1:
        first += (size // 2) * (values[np.uint64(first + size // 2 - 1)] < least)
        size -= size // 2
    return first + (size > 0 and values[first] < least)


@compiled
def candidates(
    tails: np.ndarray, heads: np.ndarray, label: np.ndarray, reach: int, rate: float, longer_side: float
) -> tuple[np.ndarray, np.ndarray]:
    """For each tail, the few likeliest heads that begin within `reach` steps. Heads are in canonical order."""
    earlier, later = np.empty(len(tails) * CANDIDATES, np.int64), np.empty(len(tails) * CANDIDATES, np.int64)
    starts, costs = run_starts(heads[:, STEP].astype(np.int64)), np.empty(CANDIDATES)
    begins, left = heads[starts[:-1], STEP], heads[:, BOX].copy()
    across, widest = (left + heads[:, BOX + 2]) / 2, np.zeros(len(begins))
    for frame in range(len(begins)):
        for b in range(starts[frame], starts[frame + 1]):
            widest[frame] = max(widest[frame], _side(heads, b, 0))
    near, count = np.empty(len(heads) + 1, np.uint64), 0
    for a in range(np.uint64(len(tails))):
        # A faint or brief tracklet earns only a short look ahead.
        horizon = min(reach, 2 + rate * (0.15 + 0.25 * tails[a, BOXES]) * (0.1 + tails[a, MEAN_SCORE]))
        side, centre = np.sqrt(_side(tails, a, 0) * _side(tails, a, 1)), _centre(tails, a, 0)
        # With no velocity yet, a small object may be many of its sizes away.
        leap = 0.06 * longer_side * tails[a, MEAN_SCORE] if tails[a, BOXES] < 3 else 0.0
        kept, most = 0, CANDIDATES if tails[a, MEAN_SCORE] * tails[a, BOXES] > 0.5 else FAINT_CANDIDATES
        for frame in range(_first_from(begins, 0, len(begins), tails[a, STEP] + 1), len(begins)):
            gap = begins[frame] - tails[a, STEP]
            waiting = 0.7 * gap / rate
            if gap > horizon or (kept == most and waiting >= costs[most - 1]):
                break
            radius = side * (1.2 + 3 * min(gap / rate, 1.0)) + leap * min(gap, 3)
            sideways, first, stop = radius + gap * abs(tails[a, VELOCITY]), starts[frame], starts[frame + 1]
            if stop - first > SEARCHED:
                first = _first_from(left, first, stop, centre - sideways - widest[frame])
                stop = _first_from(left, first, stop, centre + sideways)
            found = np.uint64(0)
            for other in range(np.uint64(first), np.uint64(stop)):
                near[found] = other
                found += np.uint64(abs(across[other] - centre) <= sideways)
            for place in range(found):
                head, still, forward, backward, unlike = near[place], 0.0, 0.0, 0.0, 0.0
                for axis in range(2):
                    moved = _centre(heads, head, axis) - _centre(tails, a, axis)
                    still += moved**2
                    forward += (moved - gap * tails[a, VELOCITY + axis]) ** 2
                    backward += (moved - gap * heads[head, VELOCITY + axis]) ** 2
                    unlike += _unlike(_side(tails, a, axis), _side(heads, head, axis))
                distance = np.sqrt(min(still, forward, backward))
                cost = waiting + (distance / side + 2 * unlike + 0.5 * (label[a] != label[head]))
                cost += 0.5 * abs(tails[a, MEAN_SCORE] - heads[head, MEAN_SCORE]) + 0.3 / heads[head, BOXES]
                if (distance <= radius) & (unlike <= 0.9) & ((kept < most) | (cost < costs[most - 1])):
                    kept = min(kept + 1, most)
                    slot = kept - 1
                    while slot and costs[slot - 1] > cost:
                        costs[slot], later[count + slot] = costs[slot - 1], later[count + slot - 1]
                        slot -= 1
                    costs[slot], later[count + slot] = cost, head
        earlier[count : count + kept] = a
        count += kept
    return earlier[:count], later[:count]


@compiled
def describe_pairs(
    tails: np.ndarray, heads: np.ndarray, earlier: np.ndarray, later: np.ndarray, rate: float, features: np.ndarray
) -> None:
    """Fill the first `GEOMETRY_FEATURES` columns. Distances are in box sizes."""
    overlap = np.empty((3, 2))
    for k in range(len(earlier)):
        a, b, row = earlier[k], later[k], features[k]
        gap = heads[b, STEP] - tails[a, STEP]
        for axis in range(2):
            first, second = _side(tails, a, axis), _side(heads, b, axis)
            unit, at = (first + second) / 2, 11 * axis
            moved = _centre(heads, b, axis) - _centre(tails, a, axis)
            steady = moved - heads[b, CAMERA + axis] + tails[a, CAMERA + axis]
            slow = heads[b, SLOW_CENTRE + axis] - tails[a, SLOW_CENTRE + axis]
            leaving, arriving = tails[a, VELOCITY + axis], heads[b, VELOCITY + axis]
            slow_leaving, slow_arriving = tails[a, SLOW_VELOCITY + axis], heads[b, SLOW_VELOCITY + axis]
            steady_velocity = (tails[a, STEADY_VELOCITY + axis] + heads[b, STEADY_VELOCITY + axis]) / 2
            errors = (
                moved,
                moved - gap * leaving,
                moved - gap * arriving,
                steady,
                steady - gap * steady_velocity,
                slow - gap * slow_leaving,
                slow - gap * slow_arriving,
                (leaving - arriving) * max(0.2 * rate, 1.0),
                (slow_leaving - slow_arriving) * max(0.5 * rate, 1.0),
            )
            for place in range(9):
                row[at + place] = squash(abs(errors[place]) / unit, 0.3)
            row[at + 9] = squash(_unlike(first, second), 0.08)
            row[at + 10] = squash(_unlike(tails[a, SIZE + axis], heads[b, SIZE + axis]), 0.08)
            for place in range(3):
                overlap[place, axis] = max(min(unit - abs(errors[place]), first, second), 0.0)
        areas = _side(tails, a, 0) * _side(tails, a, 1) + _side(heads, b, 0) * _side(heads, b, 1)
        for place in range(3):
            shared = overlap[place, 0] * overlap[place, 1]
            row[22 + place] = shared / (areas - shared)
        height = (_side(tails, a, 1) + _side(heads, b, 1)) / 2
        grown = (_side(heads, b, 1) - _side(tails, a, 1)) / height - gap * (tails[a, GROWTH] + heads[b, GROWTH]) / 2
        row[25] = squash(abs(heads[b, BOX + 1] - tails[a, BOX + 1]) / height, 0.1)
        row[26] = squash(abs(heads[b, BOX + 3] - tails[a, BOX + 3]) / height, 0.1)
        row[27] = squash(abs(grown), 0.15)
        row[28], row[29], row[30] = squash(gap / rate, 0.5), squash(gap - 1, 2.0), squash(rate, 8.0)
        for trait in range(_TRAIT_COUNT):
            row[31 + trait], row[31 + _TRAIT_COUNT + trait] = tails[a, TRAITS + trait], heads[b, TRAITS + trait]


@compiled
def describe_rivals(earlier: np.ndarray, later: np.ndarray, gap: np.ndarray, logit: np.ndarray) -> np.ndarray:
    """For each pair: its own logit, and at each end the best other pair's logit and gap, and that one's own options."""
    features = np.zeros((len(logit), RIVAL_FEATURES), np.float32)
    best = np.full((2, max(earlier.max(), later.max()) + 1 if len(logit) else 0, 2), -1)
    for k in range(len(logit)):
        for side in range(2):
            top = best[side, later[k] if side else earlier[k]]
            if top[0] < 0 or logit[k] > logit[top[0]]:
                top[0], top[1] = k, top[0]
            elif top[1] < 0 or logit[k] > logit[top[1]]:
                top[1] = k

    def best_other(k: int, side: int) -> int:
        end = later[k] if side else earlier[k]
        return best[side, end, 1 if best[side, end, 0] == k else 0]

    for k in range(len(logit)):
        features[k, 0] = squash(logit[k], 4.0)
        for side in range(2):
            rival, at = best_other(k, side), 1 + 3 * side
            features[k, at], features[k, at + 2] = -1.0, -1.0
            if rival >= 0:
                features[k, at] = squash(logit[rival] - logit[k], 3.0)
                features[k, at + 1] = squash(gap[rival] - gap[k], 2.0)
                # A rival with a better match elsewhere is no threat.
                elsewhere = best_other(rival, 1 - side)
                if elsewhere >= 0:
                    features[k, at + 2] = squash(logit[elsewhere] - logit[rival], 3.0)
    return features
