"""One-to-one matching of candidate pairs, and the tracks that the matches form.

Links are one array: `successor[i]` is the box that follows box i, or -1.
"""

from collections.abc import Callable

import numpy as np

from tubelets.boxes import run_starts
from tubelets.errors import InputError
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip, Tubelets

Pairs = tuple[np.ndarray, np.ndarray, np.ndarray]  # earlier, later, worth
Matcher = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


@compiled
def greedy(earlier: np.ndarray, later: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """The pairs chosen by taking the best one that is still free, again and again. Ties go to the lowest boxes.

    Pairs with the same earlier box must be listed together, and `worth` is float64 and not negative. No sort is
    needed: each earlier box asks for its best pair that beats the later box's offer so far, and one that is outbid
    asks again (Manne and Halappanavar's Suitor).
    """
    chosen = np.zeros(len(worth), np.bool_)
    if len(worth) == 0:
        return chosen
    starts, low, high = run_starts(earlier), later[0], later[0]
    for pair in range(len(later)):
        low, high = min(low, later[pair]), max(high, later[pair])
    # As integers, such numbers keep their order, and the search for the greatest vectorises.
    bid, unlimited = worth.view(np.int64), np.iinfo(np.int64).max
    offer, offered_pair, suitor = np.full((3, high - low + 1), -1)
    for asking in range(len(starts) - 1):
        ceiling = unlimited
        while asking >= 0:
            first, stop, top, best = np.uint64(starts[asking]), np.uint64(starts[asking + 1]), -1, -1
            for pair in range(first, stop):
                in_reach = (bid[pair] >= offer[np.uint64(later[pair] - low)]) & (bid[pair] < ceiling)
                top = max(top, bid[pair] if in_reach else -1)
            if top < 0:
                break
            for pair in range(first, stop):
                if bid[pair] == top and (best < 0 or later[pair] < later[best]):
                    j = later[pair] - low
                    if top > offer[j] or (top == offer[j] and earlier[pair] < earlier[offered_pair[j]]):
                        best = int(np.int64(pair))
            ceiling = top if best < 0 else unlimited
            if best >= 0:
                j = later[best] - low
                offer[j], offered_pair[j] = top, best
                suitor[j], asking = asking, suitor[j]
    for taken in offered_pair:
        if taken >= 0:
            chosen[taken] = True
    return chosen


def hungarian(earlier: np.ndarray, later: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """The pairs of the matching with the greatest total worth."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    if len(worth) == 0:
        return np.zeros(0, bool)
    rows, columns = (np.unique(ends, return_inverse=True)[1] for ends in (earlier, later))
    # Each row gets a column of its own that means "unmatched". Weights are shifted, since a zero means "no edge".
    spare = np.arange(rows.max() + 1)
    weights = np.r_[worth.astype(float) + 1 + 1e-9, np.ones(len(spare))]
    graph = csr_array((weights, (np.r_[rows, spare], np.r_[columns, columns.max() + 1 + spare])))
    return min_weight_full_bipartite_matching(graph, maximize=True)[1][rows] == columns


def matcher(name: str) -> Matcher:
    matchers: dict[str, Matcher] = {"greedy": greedy, "hungarian": hungarian}
    if name not in matchers:
        raise InputError(f"unknown matching {name!r}: choose from {', '.join(matchers)}")
    return matchers[name]


def link_adjacent(clip: Clip, candidates: Callable[[np.ndarray], Pairs], match: Matcher = greedy) -> np.ndarray:
    """Link each frame to the next. `candidates` takes rows of `adjacent_frames` and gives their pairs."""
    successor = np.full(len(clip), -1)
    frames = adjacent_frames(clip.step)
    # Batches bound the memory in crowds, and stay in the processor's cache.
    batch = np.cumsum(pair_counts(frames)) // 100_000
    starts = run_starts(batch)
    for start, stop in zip(starts[:-1], starts[1:], strict=True):
        earlier, later, worth = candidates(frames[start:stop])
        chosen = np.flatnonzero(match(earlier, later, worth))
        successor[earlier[chosen]] = later[chosen]
    return successor


def adjacent_frames(step: np.ndarray) -> np.ndarray:
    """A row `a, b, c` for each two frames one step apart: their boxes are `a:b` and `b:c`."""
    starts = run_starts(step)
    first = np.flatnonzero(np.diff(step[starts[:-1]]) == 1)
    return starts[first[:, None] + np.arange(3)]


@compiled
def pair_counts(frames: np.ndarray) -> np.ndarray:
    counts = np.empty(len(frames), np.int64)
    for k in range(len(frames)):
        counts[k] = (frames[k, 1] - frames[k, 0]) * (frames[k, 2] - frames[k, 1])
    return counts


@compiled
def chains(successor: np.ndarray, keep_lone: bool) -> tuple[np.ndarray, np.ndarray]:
    """The boxes in order of track and time, and each one's track."""
    is_head = np.ones(len(successor), np.bool_)
    for following in successor:
        if following >= 0:
            is_head[following] = False
    order, track = np.empty(len(successor), np.int64), np.empty(len(successor), np.int64)
    count = tracks = 0
    for head in range(len(successor)):
        if is_head[head] and (keep_lone or successor[head] >= 0):
            box = head
            while box >= 0:
                order[count], track[count] = box, tracks
                count += 1
                box = successor[box]
            tracks += 1
    return order[:count], track[:count]


def as_tubelets(clip: Clip, order: np.ndarray, track: np.ndarray) -> Tubelets:
    """The detections, unchanged, as the tracks that `chains` gave."""
    return Tubelets(
        track,
        clip.row[order],
        clip.step[order],
        clip.box.take(order, axis=0),
        clip.score[order],
        clip.label[order],
        np.zeros(len(order), bool),
    )
