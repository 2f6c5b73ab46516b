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
from tubelets.refinement.stitch.tracklets import SPARSE_RATE, camera_path, crowding, sure_links

# The longest gap in seconds (but at least so many steps), and the probability that a join needs.
ROUNDS = ((0.0, 1, 0.85), (0.2, 2, 0.75), (0.7, 2, 0.6), (1.5, 3, 0.45), (3.0, 3, 0.35))
ACROSS_LABELS = 0.6
PAIR_FEATURES = GEOMETRY_FEATURES + 6
HOPELESS = -4.0  # a first logit below which a pair is not weighed against its rivals
LOOK_BOXES = 8  # embeddings averaged at an end


@dataclass(frozen=True)
class Proposal:
    """One round's candidate joins. Tracklet k is the boxes `order[starts[k]:starts[k + 1]]`."""

    order: np.ndarray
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
    """Link a clip in canonical order. `decide` gives each proposed join its probability."""
    frames, rate = run_starts(clip.step), clip.steps_per_second
    crowded = crowding(frames, clip.box, np.ascontiguousarray(clip.score))
    linked = Linked(clip, crowded, sure_links(clip), np.ones(len(clip)))
    camera = np.zeros((len(clip), 2))
    across_labels = ACROSS_LABELS if rate >= SPARSE_RATE else np.inf
    for number, (seconds, steps, needed) in enumerate(ROUNDS if longest_gap else ()):
        if use_camera and number < 2:
            camera = camera_path(frames, clip.step, clip.box, linked.successor)
        proposal = _propose(linked, camera, max(round(min(seconds, longest_gap) * rate), steps))
        probability = decide(proposal)
        # A wrong join across labels costs two tracks their class, so it needs more than a guess.
        likely = np.flatnonzero((probability >= needed) & (proposal.same_label | (probability >= across_labels)))
        chosen = likely[match(proposal.earlier[likely], proposal.later[likely], probability[likely])]
        tails = proposal.order[proposal.starts[proposal.earlier[chosen] + 1] - 1]
        linked.successor[tails] = proposal.order[proposal.starts[proposal.later[chosen]]]
        linked.certainty[tails] = probability[chosen]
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


def _propose(linked: Linked, camera: np.ndarray, reach: int) -> Proposal:
    clip = linked.clip
    order, track = chains(linked.successor, True)
    starts = run_starts(track)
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
    if clip.embeddings.shape[1]:
        context[:, 3:] = _compare_looks(clip, order, starts, earlier, later)
    gap = heads[later, STEP] - tails[earlier, STEP]
    return Proposal(order, starts, earlier, later, gap, label[earlier] == label[later], features)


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
