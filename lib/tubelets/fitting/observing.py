"""Run a model on labelled clips, and keep what each of its networks was shown, with the right answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tubelets.fitting.answers import Joins, WatchedLinker
from tubelets.fitting.examples import Example
from tubelets.fitting.ranking import Judged
from tubelets.refinement.stitch import clip_like_the_detector, correction, rescoring
from tubelets.refinement.stitch.camera import split_into_shots
from tubelets.refinement.stitch.constants import EXTEND_SECONDS
from tubelets.refinement.stitch.ends import TRAITS, describe_ends
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.tracklets import Tracklets
from tubelets.refinement.stitch.tracks import Tracks

Table = tuple[np.ndarray, ...]  # features, and then the targets that a loss takes
ROWS_FOR_A_LIVE_MOMENT = 60


@dataclass(frozen=True)
class Lesson:
    example: Example
    share: float  # of the training
    detector: str | None = None  # lessons with the same name have scores that can be compared
    emphasis: float = 1.0  # times that share, for the joins


@dataclass(frozen=True)
class Observed:
    """The training examples from one shot. All its joins are kept, since they are judged beside their rivals."""

    lesson: int
    detector: object
    join_quota: float
    joins: Joins | None
    twins: Sequence[Table]
    swaps: Sequence[Table]
    edges: Table
    boxes: Judged
    newest: Table


def observe(
    lessons: Sequence[Lesson], model: StitchModel, rows: int, random: np.random.Generator, guided: bool = False
) -> Iterator[Observed]:
    """About `rows` examples in all for each network. With `guided`, the labels make the joins."""
    for number, lesson in enumerate(lessons):
        example = lesson.example
        for shot in split_into_shots(example.clip):
            quota = rows * lesson.share * len(shot.clip) / len(example.clip)
            linker = WatchedLinker(shot, model, example=example, random=random, guided=guided)
            tracks = linker.tracks(EXTEND_SECONDS)
            linker.ask_live(random.poisson(min(quota, len(shot.clip)) / ROWS_FOR_A_LIVE_MOMENT))
            joins, scene = Joins.together(linker.joins) if linker.joins else None, correction.measure_scene(tracks)
            edges = _edges(example, tracks, scene, quota / 2, random)
            boxes = _boxes(example, tracks, correction.correct(tracks, scene, model.edge), quota, random)
            newest = _newest(linker, quota / 4, random)
            detector, join_quota = lesson.detector or number, quota * lesson.emphasis
            yield Observed(number, detector, join_quota, joins, linker.twins, linker.swaps, edges, boxes, newest)


def _draw(rows: np.ndarray, quota: float, random: np.random.Generator) -> np.ndarray:
    """None is repeated more than a few times."""
    return random.choice(rows, min(random.poisson(quota), 3 * len(rows)))


def _edges(
    example: Example, tracks: Tracks, scene: correction.Scene, quota: float, random: np.random.Generator
) -> Table:
    rows, labels = tracks.rows, example.labels
    box = tracks.in_image(rows.box)
    shown = example.match(rows.step, box, np.where(rows.filled, 0, rows.score))
    at = np.flatnonzero(shown >= 0)
    at = _draw(at[~labels.ignore[shown[at]]], quota, random)
    features, offsets = (one.reshape(len(one), 4 * len(at)).T for one in correction.describe_edges(tracks, scene, at))
    true = labels.box[shown[at]]
    side = np.tile(np.maximum(true[:, 2:] - true[:, :2], 1), 2).T.ravel()
    wanted = (correction.OUTWARDS * (true - box[at]).T).ravel()
    return features, (offsets / side[:, None]).clip(-2, 2).astype(np.float32), wanted / side


def _boxes(
    example: Example, tracks: Tracks, corrected: np.ndarray, quota: float, random: np.random.Generator
) -> Judged:
    box, order = tracks.in_image(corrected), np.argsort(tracks.rows.step, kind="stable")
    features, strength = rescoring.describe_boxes(tracks, box)
    box, inside = clip_like_the_detector(box, tracks.shot.clip)
    hits, counted = example.verdicts(tracks.rows.step[order], box[order], tracks.label[order], strength[order])
    drawn = _draw(np.flatnonzero(counted & inside[order]), quota, random)
    at = order[drawn]
    return Judged(features[:, at].T, np.full(len(at), tracks.trust), rescoring.base_ranking(tracks)[at], hits[drawn])


def _newest(linker: WatchedLinker, quota: float, random: np.random.Generator) -> Table:
    """Detections as the latest of their tracks."""
    shot, clip, tracks = linker.shot, linker.shot.clip, Tracklets.of(linker.successor)
    hits, counted = linker.example.verdicts(clip.step, clip.box, clip.label, clip.score)
    rows = _draw(np.flatnonzero(counted), quota, random)
    place = np.argsort(tracks.order)[rows]
    so_far = Tracklets(tracks.order, tracks.firsts.repeat(tracks.lengths)[place], place + 1)
    tails = describe_ends(shot.detections, so_far, 1, shot.detections["time"][0], shot.rate, clip.image_size)
    return TRAITS.inputs(tails.traits), hits[rows, 0]
