"""Labelled clips for training `stitch`, and the variations that keep it from learning one detector or frame rate."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from tubelets.boxes import iou
from tubelets.kernels import compiled
from tubelets.metrics.overlaps import match_boxes
from tubelets.metrics.pairing import REGION, ignore_flags
from tubelets.refinement.clip import Clip, Rows
from tubelets.refinement.matching import Pairs, greedy
from tubelets.refinement.stitch.detections import in_canonical_order
from tubelets.refinement.tables import split
from tubelets.refinement.timeline import Timeline
from tubelets.table import CORNERS, FrameRate, ImageSize

SAME_OBJECT_IOU = 0.35
SCORE_PRIORITY = 1.0  # of two boxes on one object, the stronger is the object, unless it fits far worse


@dataclass(frozen=True)
class Labels(Rows):
    """True boxes in order of time, with the classes numbered as in their clip."""

    step: np.ndarray
    box: np.ndarray
    label: np.ndarray
    track: np.ndarray
    ignore: np.ndarray


@dataclass(frozen=True)
class Example:
    """A clip in canonical order with its labels. `judged` marks the classes that the labels cover."""

    clip: Clip
    labels: Labels
    judged: np.ndarray
    partial: bool = False  # other objects of those classes go unlabelled

    @cached_property
    def identity(self) -> np.ndarray:
        """Each detection's true track, or -1."""
        shown = self.match(self.clip.step, self.clip.box, self.clip.score)
        return np.where(shown >= 0, np.r_[self.labels.track, -1][shown], -1)

    @cached_property
    def nearest(self) -> np.ndarray:
        """The same, but a second box on an object has that object's track too."""
        found, true, overlap = self.near(self.clip.step, self.clip.box, SAME_OBJECT_IOU)
        nearest, order = np.full(len(self.clip), -1), np.argsort(overlap, kind="stable")
        nearest[found[order]] = self.labels.track[true[order]]
        return np.where(self.identity >= 0, self.identity, nearest)

    def near(self, step: np.ndarray, box: np.ndarray, minimum_iou: float) -> Pairs:
        """Each box and true box of one step that overlap so much, and their IoU."""
        low, high = np.searchsorted(self.labels.step, step), np.searchsorted(self.labels.step, step, "right")
        return _near(low, high, box, self.labels.box, self.labels.label, minimum_iou)

    def match(self, step: np.ndarray, box: np.ndarray, score: np.ndarray) -> np.ndarray:
        """The true box that each box shows, one to one and whatever its class, or -1."""
        found, true, overlap = self.near(step, box, SAME_OBJECT_IOU)
        chosen = greedy(found, true, overlap + SCORE_PRIORITY * score[found])
        shown = np.full(len(step), -1)
        shown[found[chosen]] = true[chosen]
        return shown

    def verdicts(
        self, step: np.ndarray, box: np.ndarray, label: np.ndarray, score: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """For boxes in order of time: whether each hits at each IoU threshold, and whether the labels can judge it."""
        labels, steps = self.labels, np.union1d(step, self.labels.step)
        found_starts, true_starts = (np.r_[np.searchsorted(side, steps), len(side)] for side in (step, labels.step))
        taken, miss = match_boxes(
            found_starts, box, score.astype(float), true_starts, labels.box, labels.ignore, label, labels.label, False
        )
        counted = ((taken[0] >= 0) | miss[0]) & self.judged[label]
        if self.partial:
            counted &= np.isin(np.arange(len(box)), self.near(step, box, 1e-9)[0])
        return taken.T >= 0, counted

    def varied(self, variation: "Variation") -> "Example | None":
        stride, clip, labels = variation.stride, self.clip, self.labels
        old = np.union1d(clip.step, labels.step)
        if variation.uneven:
            old = old[np.random.default_rng(variation.offset).random(len(old)) < 1 / stride]
        else:
            old = old[old % stride == variation.offset]
        clip = clip.take(np.isin(clip.step, old) & (clip.score >= variation.floor))
        labels = labels.take(np.isin(labels.step, old))
        if len(clip) == 0 or len(old) < 2:
            return None
        way = -1 if variation.backwards else 1
        new, times = way * (np.arange(len(old)) if variation.uneven else old // stride), way * clip.seconds(old)
        new, times = new - new.min(), (times - times.min()) / variation.pace
        clip = replace(clip, step=new[np.searchsorted(old, clip.step)])
        labels = replace(labels, step=new[np.searchsorted(old, labels.step)])
        labels = labels.take(np.argsort(labels.step, kind="stable"))
        rate = clip.steps_per_second * variation.pace / stride
        timeline = Timeline(new[::way], new[::way], times[::way], np.ones(len(new), bool), rate)
        score = np.maximum(clip.score, 1e-9)
        bent = expit(logit(score) * variation.sharpness + variation.shift)
        clip = replace(
            clip,
            class_scores=clip.class_scores * (bent / score)[:, None],
            embeddings=clip.embeddings if variation.appearance else clip.embeddings[:, :0],
            steps_per_second=rate,
            timeline=timeline,
        )
        return replace(self, clip=in_canonical_order(clip)[0], labels=labels)


@dataclass(frozen=True)
class Variation:
    """Another way that the same videos could have been filmed and detected. The defaults change nothing."""

    stride: int = 1
    offset: int = 0
    backwards: bool = False
    pace: float = 1.0
    floor: float = 0.0
    sharpness: float = 1.0
    shift: float = 0.0
    appearance: bool = True
    uneven: bool = False  # one frame in `stride` by chance, with `offset` as the seed

    @staticmethod
    def draw(random: np.random.Generator, stride: int) -> "Variation":
        return Variation(
            stride,
            offset=int(random.integers(stride)),
            backwards=random.random() < 0.5,
            pace=float(np.exp(random.normal(0, 0.2))),
            floor=random.uniform(0.1, 0.5) * (random.random() < 0.3),
            sharpness=float(np.exp(random.normal(0, 0.2))),
            shift=random.normal(0, 0.3),
            appearance=random.random() < 0.6,
            uneven=stride > 1 and random.random() < 0.15,
        )


@compiled
def _near(
    low: np.ndarray, high: np.ndarray, box: np.ndarray, true_box: np.ndarray, true_label: np.ndarray, minimum: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    found, true, overlap = [], [], []
    for i in range(len(box)):
        for j in range(low[i], high[i]):
            if true_label[j] != REGION and iou(box, i, true_box, j) >= minimum:
                found.append(i)
                true.append(j)
                overlap.append(iou(box, i, true_box, j))
    return np.array(found), np.array(true), np.array(overlap)


def labelled_clips(
    table: pd.DataFrame,
    truth: pd.DataFrame,
    fps: FrameRate | None,
    image_size: ImageSize | None,
    *,
    partial: bool = False,
    complete: bool = False,
    frame_step: int | None = None,
) -> Iterator[tuple[object, Example]]:
    """Each video's name and example. With `complete` labels, a class that has no true box is simply wrong."""
    videos, classes = split(table, fps, image_size, frame_step)
    number = {name.casefold(): k for k, name in enumerate(classes)} | {"": REGION}
    codes, names = pd.factorize(truth["label"])
    label = np.array([number.get(name.casefold(), len(classes)) for name in names], int)[codes]
    labels = Labels(
        truth["frame"].to_numpy(np.int64),
        np.array(truth[CORNERS], float, order="C"),
        label,
        pd.factorize(truth["track_id"])[0],
        ignore_flags(truth),
    )
    by_video = truth.groupby(truth["video"].astype(str)).indices if "video" in truth and "video" in table else None
    for video in videos:
        own = labels if by_video is None else labels.take(by_video.get(str(video.name), np.zeros(0, int)))
        timeline = video.timeline
        step = timeline.step(own.step)
        own = replace(own, step=step).take((step >= 0) & (timeline.frame(step) == own.step) & timeline.seen(step))
        own = own.take(np.argsort(own.step, kind="stable"))
        if len(own.step):
            judged = complete | np.isin(np.arange(len(classes)), (own if partial else labels).label)
            yield video.name, Example(in_canonical_order(video.clip)[0], own, judged, partial)
