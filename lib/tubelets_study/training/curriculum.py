"""What `stitch` learns from: real detections at several frame rates, and staged detectors on real and staged tracks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tubelets.fitting.examples import Example, Variation, labelled_clips
from tubelets.fitting.stitch import Lesson
from tubelets_study.datasets.benchmark import Benchmark
from tubelets_study.datasets.faults import add_faults
from tubelets_study.datasets.staged_tracks import IMAGE_SIZE, stage_tracks

# Each real video is seen at these strides, with these shares of its weight. Only the first is left undistorted.
STRIDES = (1, 3.0), (1, 2.0), (2, 1.0), (3, 1.0), (5, 0.5), (10, 0.5), (10, 0.3), (30, 0.3), (30, 0.2)
STAGED_RATES = 1, 2, 5, 10, 10, 15, 20, 24, 30, 30, 30, 60
CLIP_SECONDS = 10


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
        tracks = stage_tracks(random, int(np.clip(random.uniform(1, CLIP_SECONDS) * fps, 12, 300)), fps)
        for example in _faulted(tracks, float(fps), IMAGE_SIZE, random):
            yield Entry(example, len(example.labels.step) ** 0.5, "staged tracks")


def _faulted(tracks: pd.DataFrame, fps: float, size: tuple[int, int], random: np.random.Generator) -> list[Example]:
    tracks = tracks[(tracks["x2"] > tracks["x1"]) & (tracks["y2"] > tracks["y1"])].assign(ignore=False)
    if len(tracks) < 5:
        return []
    found = add_faults(tracks, random, fps, size, embeddings=random.random() < 0.25)
    return [example for _, example in labelled_clips(found, tracks, fps, size, complete=True)]


def lessons(entries: Iterable[Entry], shares: dict[str, float]) -> list[Lesson]:
    """Weigh each group by its share in `shares`, or else by 1."""
    entries = list(entries)
    totals: dict[str, float] = {}
    for entry in entries:
        totals[entry.group] = totals.get(entry.group, 0) + entry.weight
    return [
        Lesson(entry.example, shares.get(entry.group, 1) * entry.weight / totals[entry.group], entry.detector)
        for entry in entries
    ]
