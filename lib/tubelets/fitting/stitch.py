"""Train `stitch`'s networks on what they were shown in a run over labelled clips."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from tubelets.fitting.answers import Joins
from tubelets.fitting.networks import Loss, fit_network, new_network
from tubelets.fitting.observing import Lesson, Observed, Table, observe
from tubelets.fitting.ranking import Judged, fit_context
from tubelets.models.network import Network
from tubelets.refinement.stitch import constants, correction, rescoring
from tubelets.refinement.stitch.features import sigmoid
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.rivals import with_rivals
from tubelets.refinement.stitch.stored import FEATURES

WIDTHS = {
    "pair": [48, 24, 1],
    "rival": [64, 32, 2],
    "twin": [24, 12, 1],
    "swap": [16, 8, 1],
    "edge": [32, 16, len(correction.OFFSETS)],
    "context": [1],
    "presence": [32, 16, 1],
    "newest": [16, 8, 1],
}
EASY = 0.1  # how often a pair that the first network gets right is drawn, beside one that it gets wrong


@dataclass(frozen=True)
class Schedule:
    rows: int  # drawn for each network
    steps: int  # for the largest networks; the others take fewer
    joins: float = 1.0  # times as many rows and steps for the joins, which go on gaining when the rest do not
    batch_size: int = 512
    learning_rate: float = 0.005
    weight_decay: float = 0.05


def train_from_nothing(lessons: Sequence[Lesson], schedule: Schedule, random: np.random.Generator) -> StitchModel:
    """A rough model from joins that the labels guide, and then a full one from what that really does."""
    model = StitchModel(**{name: new_network(FEATURES[name], widths, random) for name, widths in WIDTHS.items()})
    rough = replace(schedule, steps=schedule.steps // 4 + 1, joins=1)
    model = train(list(observe(lessons[::3], model, schedule.rows, random, guided=True)), model, rough, random)
    return train(list(observe(lessons, model, schedule.rows, random)), model, schedule, random)


def train(seen: Sequence[Observed], start: StitchModel, schedule: Schedule, random: np.random.Generator) -> StitchModel:
    """Train on from `start`."""
    trainer = _Trainer(seen, schedule, random)
    model = trainer.learn_scores(trainer.learn_joins(start))
    twins = [table for one in seen for table in one.twins]
    return replace(
        model,
        twin=trainer.fit(start.twin, twins, _yes_or_no_loss, 0.15),
        swap=trainer.fit(start.swap, [table for one in seen for table in one.swaps], _yes_or_no_loss, 0.1),
        edge=trainer.fit(
            start.edge, [one.edges for one in seen], _edge_loss, 1, weight_decay=schedule.weight_decay / 3
        ),
        newest=trainer.fit(start.newest, [one.newest for one in seen], _yes_or_no_loss, 0.1),
    )


@dataclass(frozen=True)
class _Trainer:
    seen: Sequence[Observed]
    schedule: Schedule
    random: np.random.Generator

    def fit(self, start: Network, tables: Sequence[Table], loss: Loss, effort: float, **changes: Any) -> Network:
        if not tables:
            return start
        features, *targets = map(np.concatenate, zip(*tables, strict=True))
        settings = {name: getattr(self.schedule, name) for name in ("batch_size", "learning_rate", "weight_decay")}
        settings |= changes
        settings["steps"] = int(effort * self.schedule.steps) + 1
        return fit_network(start, np.ascontiguousarray(features), targets, loss, self.random, **settings)

    def learn_joins(self, model: StitchModel) -> StitchModel:
        def drawn(pair: Network, describe: Callable[[Joins, np.ndarray], tuple[np.ndarray, np.ndarray]]) -> list[Table]:
            """Hard pairs are drawn more often and weigh less, which leaves the probabilities as they are."""
            tables: list[Table] = []
            for one in self.seen:
                if one.joins:
                    logit = pair(one.joins.proposal.features)[:, 0]
                    rows, features = describe(one.joins, logit)
                    answers = one.joins.answers[rows]
                    hardness = EASY + np.sqrt(np.abs(sigmoid(logit[rows]) - answers[:, 0]))
                    chance = np.nan_to_num(one.joins.stake[rows] * hardness)
                    if chance.any():
                        count = min(self.random.poisson(one.join_quota * self.schedule.joins), 2 * len(rows))
                        at = self.random.choice(len(rows), count, p=chance / chance.sum())
                        tables.append((features[at], answers[at], 0.3 / hardness[at]))
            return tables

        first_looks = drawn(model.pair, lambda joins, logit: (np.arange(len(logit)), joins.proposal.features))
        pair = self.fit(model.pair, first_looks, _join_loss, 0.7 * self.schedule.joins)
        del first_looks
        second_looks = drawn(pair, lambda joins, logit: with_rivals(joins.proposal, logit))
        return replace(model, pair=pair, rival=self.fit(model.rival, second_looks, _join_loss, self.schedule.joins))

    def learn_scores(self, model: StitchModel) -> StitchModel:
        by_detector: dict[object, list[Judged]] = {}
        for one in self.seen:
            by_detector.setdefault(one.detector, []).append(one.boxes)
        detectors = [Judged.together(parts) for parts in by_detector.values()]
        # A staged detector's scores say nothing of how exact its boxes are, so real ones teach the ranking.
        named = [boxes for name, boxes in zip(by_detector, detectors, strict=True) if isinstance(name, str)]
        context, every = fit_context(named or detectors, self.random, model.context), Judged.together(detectors)
        ranking = rescoring.rank(every.base, every.trust, every.features.T, context)
        # Unseen videos are harder than these, so a box is wanted a little more exact than IoU 0.5.
        tables = [(every.features, every.hits[:, :3].mean(axis=1), ranking, np.sqrt(every.trust))]
        # A few dozen real videos are soon learnt by heart, so this network trains briefly and under strong decay.
        presence = self.fit(model.presence, tables, _presence_loss, 0.5, weight_decay=6 * self.schedule.weight_decay)
        return replace(model, context=context, presence=presence)


def _yes_or_no_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs[:, 0], answers, reduction="none")


def _join_loss(outputs: Tensor, answers: Tensor, weight: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(outputs, answers[:, : outputs.shape[1]], weight[:, None], reduction="none")


def _edge_loss(weights: Tensor, offsets: Tensor, wanted: Tensor) -> Tensor:
    """IoU falls about linearly with an edge's error in box sizes, until the box is lost anyway."""
    error = (((weights * offsets).sum(1) - wanted).square() + 0.004**2).sqrt()
    return (error / 0.15).log1p() * 10 + 1e-4 * weights.square().sum(1)


def _presence_loss(outputs: Tensor, hit: Tensor, ranking: Tensor, trust: Tensor) -> Tensor:
    logit = outputs[:, 0] + constants.RANKING_SHARE * ranking
    return trust * binary_cross_entropy_with_logits(logit, hit, reduction="none")
