"""Join tracklets in rounds of growing gaps. Each round sees the longer tracklets that the last one made."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tubelets.boxes import run_starts
from tubelets.refinement.clip import Clip
from tubelets.refinement.matching import Matcher, chains, greedy
from tubelets.refinement.steps import mean_class_scores, ranges
from tubelets.refinement.stitch.ends import BOXES, MEAN_SCORE, STEP, UNREST, describe_ends
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.pairs import GEOMETRY_FEATURES, candidates, describe_pairs, describe_rivals
from tubelets.refinement.stitch.series import scene_mean
from tubelets.refinement.stitch.tracklets import SPARSE_RATE, adopt, camera_path, crowding, sure_links

# For each round: the longest gap in seconds (but at least so many steps), and the probability that a join needs.
STRONG_ROUNDS = ((0.0, 1, 0.85), (0.2, 2, 0.75), (0.7, 2, 0.6), (1.5, 3, 0.45), (3.0, 3, 0.3))
WEAK_ROUNDS = ((0.0, 1, 0.6), (0.7, 2, 0.5))
STRONG_SCORE, STRONG_SHARE = 0.6, 0.7  # a strong box reaches that score, or that share of the scene's best
ACROSS_LABELS = 0.6
PAIR_FEATURES = GEOMETRY_FEATURES + 7
HOPELESS = -4.0  # a first logit below which a pair is not weighed against its rivals
LOOK_BOXES = 8  # embeddings averaged at an end


@dataclass(frozen=True)
class Proposal:
    """One round's candidate joins. Tracklet k is the boxes whose `row` is `rows[starts[k]:starts[k + 1]]`."""

    rows: np.ndarray
    starts: np.ndarray
    earlier: np.ndarray
    later: np.ndarray
    gap: np.ndarray
    same_label: np.ndarray
    features: np.ndarray


def with_rivals(proposal: Proposal, logit: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pairs worth a second look, and their features beside their rivals'."""
    hopeful = np.flatnonzero(logit > HOPELESS)
    rivals = describe_rivals(proposal.earlier[hopeful], proposal.later[hopeful], proposal.gap[hopeful], logit[hopeful])
    return hopeful, np.concatenate([proposal.features.take(hopeful, axis=0), rivals], axis=1)


def judge(model: StitchModel, proposal: Proposal) -> np.ndarray:
    """The probability that each pair is one object with nothing of it in between."""
    hopeful, features = with_rivals(proposal, model.pair(proposal.features)[:, 0])
    probability = np.zeros(len(proposal.gap))
    probability[hopeful] = 0.5 + 0.5 * np.tanh(model.rival(features)[:, 0] / 2)
    return probability


@dataclass(frozen=True)
class Linked:
    """A clip's links, and for each box the probability of the link that leaves it."""

    clip: Clip
    crowded: np.ndarray
    successor: np.ndarray
    certainty: np.ndarray

    def ends(self, order: np.ndarray, starts: np.ndarray, camera: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each tracklet's tail and head."""
        clip = self.clip
        about = clip.step, clip.box, np.ascontiguousarray(clip.score), self.crowded, camera
        tails, heads = (
            describe_ends(order, starts, way, *about, clip.steps_per_second, clip.image_size) for way in (1, -1)
        )
        return tails, heads


def link(
    clip: Clip,
    decide: Callable[[Proposal], np.ndarray],
    longest_gap: float = np.inf,
    use_camera: bool = True,
    match: Matcher = greedy,
) -> Linked:
    """Link a clip in canonical order. `decide` gives each proposed join its probability.

    The strong boxes go first, alone: weak ones are often second boxes on an object, and lead tracks astray.
    The weak ones then fall into the gaps, extend the ends, or form tracks of their own.
    """
    score, rate = np.ascontiguousarray(clip.score), clip.steps_per_second
    across_labels = ACROSS_LABELS if rate >= SPARSE_RATE else np.inf

    def join(linked: Linked, rounds: tuple[tuple[float, int, float], ...]) -> None:
        part, camera = linked.clip, np.zeros((len(linked.clip), 2))
        for seconds, steps, needed in rounds if longest_gap else ():
            if use_camera and steps < 3:
                camera = camera_path(run_starts(part.step), part.step, part.box, linked.successor)
            order, track = chains(linked.successor, True)
            reach = max(round(min(seconds, longest_gap) * rate), steps)
            proposal = _propose(linked, order, run_starts(track), camera, reach, rounds is WEAK_ROUNDS)
            probability = decide(proposal)
            # A wrong join across labels costs a track its class, so it needs more than a guess.
            likely = np.flatnonzero((probability >= needed) & (proposal.same_label | (probability >= across_labels)))
            chosen = likely[match(proposal.earlier[likely], proposal.later[likely], probability[likely])]
            tails = order[proposal.starts[proposal.earlier[chosen] + 1] - 1]
            linked.successor[tails] = order[proposal.starts[proposal.later[chosen]]]
            linked.certainty[tails] = probability[chosen]

    single = score.astype(np.float32)
    best = scene_mean(clip.step, single[:, None], single**6, rate)[:, 0]
    strong = clip.take(score >= np.minimum(STRONG_SCORE, STRONG_SHARE * best))
    frames = run_starts(clip.step)
    crowded = crowding(frames, clip.box, score)
    first = Linked(strong, crowded[strong.row], sure_links(strong), np.ones(len(strong)))
    join(first, STRONG_ROUNDS)

    linked = Linked(clip, crowded, np.full(len(clip), -1), np.ones(len(clip)))
    linked.successor[strong.row] = np.r_[strong.row, -1][first.successor]
    linked.certainty[strong.row] = first.certainty
    # A strong box that linked to nothing is free too: a join may have passed right over it.
    free = linked.successor < 0
    free[linked.successor[~free]] = False
    adopt(frames, clip.step, clip.box, score, clip.label, linked.successor, linked.certainty, free)
    if free.any():
        weak = clip.take(free)
        linked.successor[weak.row] = np.r_[weak.row, -1][sure_links(weak)]
        join(linked, WEAK_ROUNDS)
    return linked


def vote(clip: Clip, order: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each track's best class by mean score, and that class's share of the track's scores."""
    track, label, mean = mean_class_scores(clip.first_class, clip.class_scores, order, starts, clip.class_count)
    if len(track) == len(starts) - 1:
        return label, np.ones(len(label))
    first = run_starts(track)[:-1]
    best = np.flatnonzero(mean == np.maximum.reduceat(mean, first)[track])
    best = best[run_starts(track[best])[:-1]]
    return label[best], mean[best] / np.maximum(np.add.reduceat(mean, first), 1e-9)


def _propose(
    linked: Linked, order: np.ndarray, starts: np.ndarray, camera: np.ndarray, reach: int, with_weak: bool
) -> Proposal:
    clip = linked.clip
    tails, heads = linked.ends(order, starts, camera)
    label, _ = vote(clip, order, starts)
    earlier, later = candidates(tails, heads, label, reach, clip.steps_per_second, max(clip.image_size))
    features = np.zeros((len(earlier), PAIR_FEATURES), np.float32)
    describe_pairs(tails, heads, earlier, later, clip.steps_per_second, features)
    context = features[:, GEOMETRY_FEATURES:]
    # How restless objects are hereabouts, and how sure the detector is of them, from the tracklets long enough to tell.
    typical = heads[:, [UNREST, MEAN_SCORE]].astype(np.float32, order="C")
    weight = (np.minimum(heads[:, BOXES], clip.steps_per_second + 3) - 0.99).astype(np.float32)
    context[:, :2] = scene_mean(heads[:, STEP].astype(np.int64), typical, weight, clip.steps_per_second)[later]
    if clip.class_scores.shape[1] == 1:
        context[:, 2] = label[earlier] == label[later]
    else:
        vectors = _unit(np.add.reduceat(clip.class_scores[order], starts[:-1]))
        context[:, 2] = np.einsum("ij,ij->i", vectors[earlier], vectors[later])
    context[:, 3] = with_weak
    if clip.embeddings.shape[1]:
        context[:, 4:] = _compare_looks(clip, order, starts, earlier, later)
    gap = heads[later, STEP] - tails[earlier, STEP]
    return Proposal(clip.row[order], starts, earlier, later, gap, label[earlier] == label[later], features)


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


def _compare_looks(
    clip: Clip, order: np.ndarray, starts: np.ndarray, earlier: np.ndarray, later: np.ndarray
) -> np.ndarray:
    """Embedding distance on this video's own scale, from 0 (as within tracklets) to 1 (as between neighbours).

    That makes any embedder usable, and shows a useless one for what it is.
    """
    lengths = np.diff(starts)
    count = np.minimum(lengths, LOOK_BOXES)
    tails, heads = (
        _unit(np.add.reduceat(clip.embeddings[order[ranges(first, count)]], np.cumsum(count) - count))
        for first in (starts[1:] - count, starts[:-1])
    )
    lag = np.minimum(lengths - 1, LOOK_BOXES // 2)
    same = order[starts[:-1]][lag > 0], order[starts[:-1] + lag][lag > 0]
    neighbour = np.flatnonzero(np.diff(clip.step) == 0)
    neighbour = neighbour[:: len(neighbour) // 1000 + 1]
    if len(neighbour) < 5 or len(same[0]) < 2:
        return np.zeros(3)
    within, between = (
        np.linalg.norm(_unit(clip.embeddings[first]) - _unit(clip.embeddings[second]), axis=1).mean() + 1e-6
        for first, second in (same, (neighbour, neighbour + 1))
    )
    distance = np.linalg.norm(tails[earlier] - heads[later], axis=1)
    power = max(1 - within / between, 0.0)
    relative = ((distance - within) / max(between - within, 0.05 * between)).clip(-1.5, 2)
    return np.column_stack([np.full(len(distance), power), power * relative, (distance / between).clip(0, 2) - 0.5])
