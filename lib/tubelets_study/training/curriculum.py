"""What `stitch` learns from: real detections at several frame rates, and staged detectors on real and staged tracks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tubelets.fitting.examples import Example, Labels, Variation, labelled_clips
from tubelets.fitting.observing import Lesson
from tubelets_study.datasets.benchmark import Benchmark
from tubelets_study.datasets.faults import Habits, add_faults
from tubelets_study.datasets.staged_scenes import stage_scene
from tubelets_study.datasets.staged_tracks import IMAGE_SIZE, drift, log_uniform

# Each real video is seen at these strides, with these shares of its weight. Only the first is left undistorted.
STRIDES = (1, 3.0), (1, 2.5), (2, 1.5), (3, 1.0), (5, 0.5), (10, 0.4), (30, 0.15)
STAGED_RATES = 1, 2, 2, 3, 5, 7, 10, 10, 15, 20, 24, 30, 30, 30, 60
CLIP_SECONDS = 10
STAGED = "staged scenes"
LOOK_SIZE = 12
WITH_LOOKS = 0.3  # the share of clips that are given staged embeddings


@dataclass(frozen=True)
class Entry:
    """An example, its weight within its `group`, and the video that it came from, by `source` and `fold`."""

    example: Example
    weight: float
    group: str
    source: str = ""
    fold: int = -1
    detector: str | None = None


def real_entries(benchmark: Benchmark, random: np.random.Generator) -> Iterator[Entry]:
    clips = list(labelled_clips(benchmark.detections, benchmark.truth, **benchmark.context, partial=benchmark.partial))
    for k, (stride, share) in enumerate(STRIDES):
        variation = Variation.draw(random, stride) if k else Variation()
        for video, example in clips:
            if varied := example.varied(variation):
                weight, fold = share * len(example.labels.step) ** 0.7, benchmark.videos.at[video, "fold"]
                varied = perhaps_with_looks(varied, random) if k and not benchmark.partial else varied
                yield Entry(varied, weight, benchmark.name, benchmark.source, fold, f"{benchmark.name} {k}")


def faulted_entries(benchmark: Benchmark, count: int, group: str, random: np.random.Generator) -> Iterator[Entry]:
    """Staged detectors on `count` stretches of the set's true tracks, the busier videos more often."""
    truth = benchmark.truth[benchmark.truth["label"] != ""]
    rows = truth.groupby("video").indices
    names = sorted(rows)
    appeal = np.sqrt([len(rows[name]) for name in names])
    for name in random.choice(names, count, p=appeal / appeal.sum()):
        video, tracks = benchmark.videos.loc[name], truth.take(rows[name])
        stride = max(round(video["fps"] / random.choice(STAGED_RATES)), 1)
        span = int(max(CLIP_SECONDS * video["fps"], 30 * stride))
        frame = tracks["frame"] - tracks["frame"].iloc[random.integers(len(tracks))] + span // 2 // stride * stride
        tracks = tracks.assign(frame=frame // stride)[(frame >= 0) & (frame < span) & (frame % stride == 0)]
        for example in _faulted(tracks, video["fps"] / stride, (video["width"], video["height"]), random):
            yield Entry(example, len(example.labels.step) ** 0.7, group, benchmark.source, video["fold"])


def staged_entries(count: int, random: np.random.Generator) -> Iterator[Entry]:
    for fps in random.choice(STAGED_RATES, count):
        frames = int(np.clip(log_uniform(random, 2, 3 * CLIP_SECONDS) * fps, 14, 220))
        for example in _faulted(stage_scene(random, frames, fps), float(fps), IMAGE_SIZE, random):
            yield Entry(example, len(example.labels.step) ** 0.5, STAGED)


def _faulted(tracks: pd.DataFrame, fps: float, size: tuple[int, int], random: np.random.Generator) -> list[Example]:
    tracks = tracks[(tracks["x2"] > tracks["x1"]) & (tracks["y2"] > tracks["y1"])].assign(ignore=False)
    if len(tracks) < 5:
        return []
    found = add_faults(tracks, random, fps, size, Habits.draw(random))
    clips = labelled_clips(found, tracks, fps, size, complete=True, frame_step=1)
    return [perhaps_with_looks(example, random, returns=True) for _, example in clips]


def perhaps_with_looks(example: Example, random: np.random.Generator, returns: bool = False) -> Example:
    """Staged embeddings, from useless to sure. A box shows its object, those that overlap it, and the ground behind."""
    clip, labels = example.clip, example.labels
    if clip.embeddings.shape[1] or len(labels.step) == 0 or random.random() > WITH_LOOKS:
        return example
    visit = np.unique(labels.track, return_inverse=True)[1]
    track = _with_returns(labels, visit, random) if returns and random.random() < 0.6 else visit
    example = replace(example, labels=(labels := replace(labels, track=track)))
    count, by_track = visit.max() + 1, np.argsort(track, kind="stable")
    # Many objects are dressed alike.
    outfits = random.standard_normal((round(log_uniform(random, 1, 30)), LOOK_SIZE))
    own = outfits[random.integers(len(outfits), size=count)] + random.uniform(0.3, 1) * random.standard_normal(
        (count, LOOK_SIZE)
    )
    looks = own[track] * log_uniform(random, 0.3, 3) + random.uniform(0, 0.4) * random.standard_normal(own.shape)[visit]
    for seconds, amount in ((log_uniform(random, 0.1, 1), 0.3), (log_uniform(random, 2, 15), random.uniform(0.1, 0.7))):
        looks[by_track] += amount * drift(random, looks.shape, seconds * clip.steps_per_second)
    found, true, iou = example.near(clip.step, clip.box, 0.05)
    in_front = labels.box[true, 3] > clip.box[found, 3]
    weight = np.where(
        example.identity[found] == labels.track[true], 1, iou * np.where(in_front, random.uniform(1, 4), 0.4)
    )
    shown = np.array([np.bincount(found, weight * column, len(clip)) for column in looks[true].T]).T
    shown = shown / (np.bincount(found, weight, len(clip))[:, None] + 0.1)
    ground = np.sin(clip.box @ random.normal(0, 4 / max(clip.image_size), (4, LOOK_SIZE))) * random.uniform(0, 0.9)
    vectors = 2 + shown + ground + log_uniform(random, 0.1, 0.5) * random.standard_normal(shown.shape)
    return replace(example, clip=replace(clip, embeddings=vectors.astype(np.float32)))


def _with_returns(labels: Labels, visit: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Each true box's object, where some newcomers are objects that left before. Only looks can tell which."""
    spans = pd.DataFrame({"step": labels.step, "label": labels.label}).groupby(visit)
    first, last, label = (
        spans["step"].min().to_numpy(),
        spans["step"].max().to_numpy(),
        spans["label"].first().to_numpy(),
    )
    identity, away = np.arange(len(first)), np.ones(len(first), bool)
    for newcomer in np.argsort(first, kind="stable"):
        gone = np.flatnonzero(away & (last < first[newcomer] - 5) & (label == label[newcomer]))
        if len(gone) and random.random() < 0.6:
            earlier = random.choice(gone)
            identity[newcomer], away[earlier] = identity[earlier], False
    return identity[visit]


def lessons(entries: Iterable[Entry], shares: dict[str, float], staged_emphasis: float = 1) -> list[Lesson]:
    """Weigh each group by its share in `shares`, or else by 1. The lessons' shares add up to 1."""
    entries = list(entries)
    totals: dict[str, float] = {}
    for entry in entries:
        totals[entry.group] = totals.get(entry.group, 0) + entry.weight
    whole = sum(shares.get(group, 1) for group in totals)
    return [
        Lesson(
            entry.example,
            shares.get(entry.group, 1) / whole * entry.weight / totals[entry.group],
            entry.detector,
            staged_emphasis if entry.group == STAGED else 1,
        )
        for entry in entries
    ]
