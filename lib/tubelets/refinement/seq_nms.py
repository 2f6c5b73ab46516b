"""Seq-NMS: Han et al., "Seq-NMS for video object detection", 2016."""

import heapq
from dataclasses import replace
from typing import Any

import numpy as np

from tubelets.boxes import counting_sort
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import as_tubelets, chains
from tubelets.refinement.steps import overlapping_pairs, rescore_by_mean


def seq_nms(
    clip: Clip, *, link_iou: float = 0.5, suppress_iou: float = 0.3, minimum_sum: float = 0.01, floor: float = 0.005
) -> Tubelets:
    """Per class, take the path with the highest sum of scores, average it, suppress its neighbours, and repeat.

    Boxes that are left when no path reaches `minimum_sum` stay as they are.
    """
    box, column = np.nonzero(clip.class_scores >= floor)
    label = clip.first_class[box] + column
    by_class = np.argsort(label, kind="stable")
    box, column, label = box[by_class], column[by_class], label[by_class]
    single = replace(clip, class_scores=clip.class_scores[:, :1], embeddings=clip.embeddings[:, :0]).take(box)
    single = replace(single, first_class=label, class_scores=clip.class_scores[box, column][:, None])
    # Laying the classes end to end in time keeps them apart in one pass.
    time = single.step + label * (clip.step.max(initial=0) + 2)
    links, neighbours = (
        overlapping_pairs(time, single.box, apart, float(least))[:2]
        for apart, least in ((1, link_iou), (0, suppress_iou))
    )
    successor, suppressed = _take_paths(np.ascontiguousarray(single.score), links, neighbours, float(minimum_sum))
    order, track = chains(successor, True)
    order, track = order[~suppressed[order]], track[~suppressed[order]]
    track = np.cumsum(np.diff(track, prepend=track[:1]) > 0)
    return rescore_by_mean(as_tubelets(single, order, track), single, order, track, 0.0)


@compiled
def _edge_lists(source: np.ndarray, target: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """The targets of box i are `targets[starts[i]:starts[i + 1]]`."""
    order, starts = counting_sort(source, size)
    return starts.astype(np.uint32), target[order].astype(np.uint32)


@compiled
def _take_paths(
    score: np.ndarray, links: tuple[np.ndarray, ...], neighbours: tuple[np.ndarray, ...], minimum_sum: float
) -> tuple[np.ndarray, np.ndarray]:
    """Links along each path taken, and the boxes suppressed. After each path, only the sums it fed are redone."""
    size = len(score)
    out_starts, outgoing = _edge_lists(links[0], links[1], size)
    in_starts, incoming = _edge_lists(links[1], links[0], size)
    near_starts, near = _edge_lists(neighbours[0], neighbours[1], size)
    total, previous = np.zeros(size), np.full(size, -1, np.int32)
    alive, suppressed = np.ones(size, np.bool_), np.zeros(size, np.bool_)
    successor = np.full(size, -1)
    ways_on = out_starts[1 : size + 1] - out_starts[:size]

    def update(j: int) -> None:
        best, previous[j] = 0.0, -1
        for edge in range(in_starts[j], in_starts[j + 1]):
            i = incoming[edge]
            if alive[i] and total[i] > best:
                best, previous[j] = total[i], i
        total[j] = best + score[j]

    # A best path ends where it cannot go on. Sums only fall, so an entry of `ends` is at worst too hopeful.
    ends: list[tuple[float, Any]] = [(0.0, 0) for _ in range(0)]
    for j in range(size):
        update(j)
        if ways_on[j] == 0:
            heapq.heappush(ends, (-total[j], j))
    stale: list[Any] = [0 for _ in range(0)]
    removed = np.empty(size, np.int64)
    while ends and -ends[0][0] >= minimum_sum:
        hoped, member = heapq.heappop(ends)
        if not alive[member]:
            continue
        if total[member] < -hoped:
            heapq.heappush(ends, (-total[member], member))
            continue
        count = 0
        while member >= 0:
            alive[member], removed[count] = False, member
            count += 1
            for j in near[near_starts[member] : near_starts[member + 1]]:
                if alive[j]:
                    alive[j], suppressed[j], removed[count] = False, True, j
                    count += 1
            if previous[member] >= 0:
                successor[previous[member]] = member
            member = previous[member]
        for j in removed[:count]:
            for i in incoming[in_starts[j] : in_starts[j + 1]]:
                ways_on[i] -= 1
                if alive[i] and ways_on[i] == 0:
                    heapq.heappush(ends, (-total[i], np.int64(i)))
            for following in outgoing[out_starts[j] : out_starts[j + 1]]:
                if alive[following] and previous[following] == j:
                    heapq.heappush(stale, np.int64(following))
        while stale:
            j = heapq.heappop(stale)
            update(j)
            for following in outgoing[out_starts[j] : out_starts[j + 1]]:
                if alive[following] and previous[following] == j:
                    heapq.heappush(stale, np.int64(following))
    return successor, suppressed
