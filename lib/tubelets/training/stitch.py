"""Train `stitch`'s networks in the order that they run, each on what the earlier ones really produce."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch import EXTEND_SECONDS, clip_like_the_detector, correction, rescoring
from tubelets.refinement.stitch.joining import PAIR_FEATURES, Proposal, judge, link, with_rivals
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.pairs import RIVAL_FEATURES
from tubelets.refinement.stitch.tracks import build_tracks
from tubelets.training.examples import Example
from tubelets.training.networks import fit_network, new_network
from tubelets.training.ranking import Judged, fit_context

VOTING_BOXES = 5  # at an end of a tracklet, for its true identity


@dataclass(frozen=True)
class Lesson:
    example: Example
    share: float  # of the training
    detector: str | None = None  # lessons with the same name have scores that can be compared


@dataclass(frozen=True)
class Schedule:
    rows: int  # drawn for each network
    steps: int
    batch_size: int = 512
    learning_rate: float = 0.005
    weight_decay: float = 0.02


def train_stitch(
    lessons: Sequence[Lesson], schedule: Schedule, seed: int, start: StitchModel | None = None
) -> StitchModel:
    """Train from nothing, or adapt the model `start`."""
    random = np.random.default_rng(seed)
    fit = partial(fit_network, random=random, **{k: v for k, v in vars(schedule).items() if k != "rows"})
    total = sum(lesson.share for lesson in lessons)

    def draw(count: int, share: float, rows: float = schedule.rows) -> np.ndarray:
        """A lesson's quota of its `count` rows. None is repeated more than a few times."""
        return random.integers(max(count, 1), size=min(random.poisson(rows * share / total), 3 * count))

    def learn_joins(model: StitchModel, decide: Callable[[Proposal], np.ndarray] | None) -> StitchModel:
        seen = [(_watch_joins(lesson.example, decide, random), lesson.share) for lesson in lessons]
        parts = [[(proposal.features, answer) for proposal, answer in rounds] for rounds, _ in seen]
        features, answers = _gather(map(_known, parts), (share for _, share in seen), draw)
        pair = fit(model.pair, features, [answers], _yes_or_no_loss)
        parts = []
        for rounds, _ in seen:
            second_looks = [with_rivals(proposal, pair(proposal.features)[:, 0]) for proposal, _ in rounds]
            parts.append([(rows, answer[kept]) for (kept, rows), (_, answer) in zip(second_looks, rounds, strict=True)])
        features, answers = _gather(map(_known, parts), (share for _, share in seen), draw)
        return replace(model, pair=pair, rival=fit(model.rival, features, [answers], _yes_or_no_loss))

    # With no model yet, the labels make the first joins.
    model = start or learn_joins(_untrained(random), None)
    model = learn_joins(model, partial(judge, model))

    all_tracks = [build_tracks(link(lesson.example.clip, partial(judge, model)), EXTEND_SECONDS) for lesson in lessons]
    edges = []
    for lesson, tracks in zip(lessons, all_tracks, strict=True):
        example, share = lesson.example, lesson.share
        boxes = tracks.boxes
        shown = example.match(boxes.step, boxes.box, np.where(boxes.filled, 0, boxes.score))
        rows = np.flatnonzero(shown >= 0)
        rows = rows[~example.labels.ignore[shown[rows]]]
        rows = rows[draw(len(rows), share, schedule.rows / 2)]
        features, offsets = correction.describe_edges(tracks, correction.measure_motion(tracks), rows)
        true = example.labels.box[shown[rows]]
        side = np.tile(np.maximum(true[:, 2:] - true[:, :2], 1), 2).reshape(-1, 1)
        wanted = ((true - boxes.box[rows]) * [-1, -1, 1, 1]).reshape(-1, 1)
        edges.append((features, (offsets / side).clip(-2, 2).astype(np.float32), (wanted / side)[:, 0]))
    features, *targets = map(np.concatenate, zip(*edges, strict=True))
    model = replace(model, edge=fit(model.edge, features, targets, _edge_loss))

    scored: dict[object, list[tuple[np.ndarray, ...]]] = {}
    for k, (lesson, tracks) in enumerate(zip(lessons, all_tracks, strict=True)):
        example, share = lesson.example, lesson.share
        motion, order, boxes = correction.measure_motion(tracks), tracks.by_frame, tracks.boxes
        box = correction.correct(tracks, motion, model.edge)
        features, strength = rescoring.describe_boxes(tracks, motion, box)
        box, inside = clip_like_the_detector(box, example.clip)
        hits, counted = example.verdicts(boxes.step[order], box[order], boxes.label[order], strength[order])
        rows = np.flatnonzero(counted & inside[order])
        rows = rows[draw(len(rows), share)]
        at = order[rows]
        base = rescoring.base_ranking(tracks)
        scored.setdefault(lesson.detector or k, []).append((features[at], tracks.trust[at], base[at], hits[rows]))
    import pickle

    pickle.dump((model, scored), open(f"/tmp/scored-{len(lessons)}.pkl", "wb"))
    return _learn_scores(model, scored, fit, random)


def _learn_scores(model, scored, fit, random):
    detectors = [Judged(*map(np.concatenate, zip(*parts, strict=True))) for parts in scored.values()]
    context = fit_context(detectors, random, model.context)
    boxes = Judged.together(detectors)
    ranking = rescoring.rank(boxes.base, boxes.trust, boxes.features, context)
    # A few dozen real videos are soon learnt by heart, so this network trains briefly and under strong decay.
    gently = {"steps": max(fit.keywords["steps"] // 3, 1), "weight_decay": 0.5}
    presence = fit(model.presence, boxes.features, [boxes.hits[:, 0], ranking, boxes.trust], _presence_loss, **gently)
    return replace(model, context=context, presence=presence)


def _untrained(random: np.random.Generator) -> StitchModel:
    return StitchModel(
        new_network([PAIR_FEATURES, 48, 24, 1], random),
        new_network([PAIR_FEATURES + RIVAL_FEATURES, 48, 24, 1], random),
        new_network([correction.EDGE_FEATURES, 48, 32, correction.OFFSETS], random),
        new_network([rescoring.SCORE_FEATURES, 1], random),
        new_network([rescoring.SCORE_FEATURES, 32, 16, 1], random),
    )


def _watch_joins(
    example: Example, decide: Callable[[Proposal], np.ndarray] | None, random: np.random.Generator
) -> list[tuple[Proposal, np.ndarray]]:
    """Link the example, and return each round's proposal with its right answers."""
    rounds = []

    def record(proposal: Proposal) -> np.ndarray:
        answer = _right_joins(proposal, example.identity)
        rounds.append((replace(proposal, order=proposal.order[:0]), answer))
        return decide(proposal) if decide else (answer == 1) * (random.random(len(answer)) < 0.7) * 1.0

    link(example.clip, record)
    return rounds


def _right_joins(proposal: Proposal, identity: np.ndarray) -> np.ndarray:
    """1 for the nearest pair in time of one object, 0 for the others, and NaN where neither end is a labelled object."""
    starts = proposal.starts
    count = np.minimum(np.diff(starts), VOTING_BOXES)
    tail, head = (
        _commonest(identity[proposal.order[ranges(first, count)]], count) for first in (starts[1:] - count, starts[:-1])
    )
    tail, head = tail[proposal.earlier], head[proposal.later]
    same = (tail == head) & (tail >= 0)
    right = same.copy()
    for end in (proposal.earlier, proposal.later):
        nearest = np.full(len(starts), np.inf)
        np.minimum.at(nearest, end[same], proposal.gap[same])
        right &= proposal.gap == nearest[end]
    return np.where((tail < 0) & (head < 0), np.nan, right)


def _commonest(identity: np.ndarray, count: np.ndarray) -> np.ndarray:
    """The commonest identity in each run of `count`, or -1 where it has none."""
    table = np.full((len(count), VOTING_BOXES), -1)
    table[np.arange(VOTING_BOXES) < count[:, None]] = identity
    votes = (table[:, :, None] == table[:, None, :]).sum(axis=2) * (table >= 0)
    return table[np.arange(len(table)), votes.argmax(axis=1)]


def _known(rounds: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    features, answers = map(np.concatenate, zip(*rounds, strict=True))
    return features[~np.isnan(answers)], answers[~np.isnan(answers)]


def _gather(
    parts: Iterable[tuple[np.ndarray, np.ndarray]], shares: Iterable[float], draw: Callable[[int, float], np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    drawn = []
    for (features, answers), share in zip(parts, shares, strict=True):
        rows = draw(len(answers), share)
        drawn.append((features[rows], answers[rows]))
    features, answers = map(np.concatenate, zip(*drawn, strict=True))
    return features, answers


def _yes_or_no_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs[:, 0], answers, reduction="none")


def _edge_loss(weights: Tensor, offsets: Tensor, wanted: Tensor) -> Tensor:
    """IoU falls about linearly with an edge's error in box sizes, until the box is lost anyway."""
    error = (((weights * offsets).sum(1) - wanted).square() + 0.004**2).sqrt()
    return (error / 0.15).log1p() * 10 + 1e-4 * weights.square().sum(1)


def _presence_loss(outputs: Tensor, hit: Tensor, ranking: Tensor, trust: Tensor) -> Tensor:
    logit = outputs[:, 0] + rescoring.RANKING_SHARE * ranking
    return trust * binary_cross_entropy_with_logits(logit, hit, reduction="none")
