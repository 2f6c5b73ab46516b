"""Train `stitch`'s networks in the order that they run, each on what the earlier ones really produce."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from tubelets.fitting.examples import Example
from tubelets.fitting.networks import Loss, fit_network, new_network
from tubelets.fitting.ranking import Judged, fit_context
from tubelets.models.network import Network
from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch import EXTEND_SECONDS, clip_like_the_detector, correction, rescoring
from tubelets.refinement.stitch.joining import PAIR_FEATURES, Proposal, judge, link, with_rivals
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.pairs import RIVAL_FEATURES
from tubelets.refinement.stitch.tracks import Tracks, build_tracks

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
    trainer = _Trainer(lessons, schedule, np.random.default_rng(seed))
    # With no model yet, the labels make the first joins.
    model = start or trainer.learn_joins(_untrained(trainer.random), None)
    model = trainer.learn_joins(model, partial(judge, model))
    tracks = [build_tracks(link(lesson.example.clip, partial(judge, model)), EXTEND_SECONDS) for lesson in lessons]
    return trainer.learn_scores(trainer.learn_edges(model, tracks), tracks)


@dataclass(frozen=True)
class _Trainer:
    lessons: Sequence[Lesson]
    schedule: Schedule
    random: np.random.Generator

    @cached_property
    def total_share(self) -> float:
        return sum(lesson.share for lesson in self.lessons)

    def draw(self, rows: np.ndarray, share: float) -> np.ndarray:
        """A lesson's quota of its rows. None is repeated more than a few times."""
        quota = self.random.poisson(self.schedule.rows * share / self.total_share)
        return self.random.choice(rows, min(quota, 3 * len(rows)))

    def fit(self, start: Network, parts: Sequence[tuple[np.ndarray, ...]], loss: Loss, **changes: Any) -> Network:
        """Each part is some features, and then the targets that `loss` takes."""
        features, *targets = map(np.concatenate, zip(*parts, strict=True))
        settings = {name: value for name, value in vars(self.schedule).items() if name != "rows"} | changes
        return fit_network(start, features, targets, loss, self.random, **settings)

    def learn_joins(self, model: StitchModel, decide: Callable[[Proposal], np.ndarray] | None) -> StitchModel:
        watched = [_watch_joins(lesson.example, decide, self.random) for lesson in self.lessons]

        def drawn(
            describe: Callable[[Proposal], tuple[np.ndarray | slice, np.ndarray]],
        ) -> list[tuple[np.ndarray, ...]]:
            parts: list[tuple[np.ndarray, ...]] = []
            for lesson, rounds in zip(self.lessons, watched, strict=True):
                described = [(describe(proposal), answers) for proposal, answers in rounds]
                features = np.concatenate([rows for (_, rows), _ in described])
                answers = np.concatenate([answers[kept] for (kept, _), answers in described])
                rows = self.draw(np.flatnonzero(~np.isnan(answers)), lesson.share)
                parts.append((features[rows], answers[rows]))
            return parts

        pair = self.fit(model.pair, drawn(lambda proposal: (slice(None), proposal.features)), _yes_or_no_loss)
        second_looks = drawn(lambda proposal: with_rivals(proposal, pair(proposal.features)[:, 0]))
        return replace(model, pair=pair, rival=self.fit(model.rival, second_looks, _yes_or_no_loss))

    def learn_edges(self, model: StitchModel, all_tracks: list[Tracks]) -> StitchModel:
        parts = []
        for lesson, tracks in zip(self.lessons, all_tracks, strict=True):
            boxes, labels = tracks.boxes, lesson.example.labels
            shown = lesson.example.match(boxes.step, boxes.box, np.where(boxes.filled, 0, boxes.score))
            rows = np.flatnonzero(shown >= 0)
            rows = self.draw(rows[~labels.ignore[shown[rows]]], lesson.share / 2)
            features, offsets = correction.describe_edges(tracks, correction.measure_motion(tracks), rows)
            true = labels.box[shown[rows]]
            side = np.tile(np.maximum(true[:, 2:] - true[:, :2], 1), 2).reshape(-1, 1)
            wanted = ((true - boxes.box[rows]) * [-1, -1, 1, 1]).reshape(-1, 1)
            parts.append((features, (offsets / side).clip(-2, 2).astype(np.float32), (wanted / side)[:, 0]))
        return replace(model, edge=self.fit(model.edge, parts, _edge_loss))

    def learn_scores(self, model: StitchModel, all_tracks: list[Tracks]) -> StitchModel:
        by_detector: dict[object, list[Judged]] = {}
        for k, (lesson, tracks) in enumerate(zip(self.lessons, all_tracks, strict=True)):
            motion, order, boxes = correction.measure_motion(tracks), tracks.by_frame, tracks.boxes
            box = correction.correct(tracks, motion, model.edge)
            features, strength = rescoring.describe_boxes(tracks, motion, box)
            box, inside = clip_like_the_detector(box, tracks.clip)
            hits, counted = lesson.example.verdicts(boxes.step[order], box[order], boxes.label[order], strength[order])
            rows = self.draw(np.flatnonzero(counted & inside[order]), lesson.share)
            at = order[rows]
            judged = Judged(features[at], tracks.trust[at], rescoring.base_ranking(tracks)[at], hits[rows])
            by_detector.setdefault(lesson.detector or k, []).append(judged)
        detectors = [Judged.together(parts) for parts in by_detector.values()]
        context, every = fit_context(detectors, self.random, model.context), Judged.together(detectors)
        ranking = rescoring.rank(every.base, every.trust, every.features, context)
        # Unseen videos are harder than these, so a box is wanted a little more exact than IoU 0.5.
        parts = [(every.features, every.hits[:, :3].mean(axis=1), ranking, every.trust)]
        # A few dozen real videos are soon learnt by heart, so this network trains briefly and under strong decay.
        gently = {"steps": self.schedule.steps // 3 + 1, "weight_decay": 25 * self.schedule.weight_decay}
        return replace(model, context=context, presence=self.fit(model.presence, parts, _presence_loss, **gently))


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
        rounds.append((replace(proposal, rows=proposal.rows[:0]), answer))
        if decide:
            return decide(proposal)
        # Of a tail's right answers, the likelier candidate is listed first, and wins.
        return (answer == 1) * (random.random(len(answer)) < 0.7) * np.linspace(1, 0.99, len(answer))

    link(example.clip, record)
    return rounds


def _right_joins(proposal: Proposal, identity: np.ndarray) -> np.ndarray:
    """1 for one object's nearest pair in time, 0 for other pairs, and NaN where neither end is a labelled object."""
    starts = proposal.starts
    count = np.minimum(np.diff(starts), VOTING_BOXES)
    tail, head = (
        _commonest(identity[proposal.rows[ranges(first, count)]], count) for first in (starts[1:] - count, starts[:-1])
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


def _yes_or_no_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs[:, 0], answers, reduction="none")


def _edge_loss(weights: Tensor, offsets: Tensor, wanted: Tensor) -> Tensor:
    """IoU falls about linearly with an edge's error in box sizes, until the box is lost anyway."""
    error = (((weights * offsets).sum(1) - wanted).square() + 0.004**2).sqrt()
    return (error / 0.15).log1p() * 10 + 1e-4 * weights.square().sum(1)


def _presence_loss(outputs: Tensor, hit: Tensor, ranking: Tensor, trust: Tensor) -> Tensor:
    logit = outputs[:, 0] + rescoring.RANKING_SHARE * ranking
    return trust * binary_cross_entropy_with_logits(logit, hit, reduction="none")
