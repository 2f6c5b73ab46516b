"""Triplets of true boxes: an anchor, the same object nearby in time, and another object."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets_study.datasets.benchmark import Benchmark


def labelled_boxes(benchmarks: Iterable[Benchmark]) -> pd.DataFrame:
    """The true boxes that count, by video, track and frame, with their `set`, `fold` and image's `longer_side`."""
    parts = []
    for benchmark in benchmarks:
        truth, videos = benchmark.truth[~benchmark.truth["ignore"]], benchmark.videos
        about = videos[["fold"]].assign(longer_side=videos[["width", "height"]].max(axis=1), set=benchmark.name)
        parts.append(truth.join(about, on="video"))
    return pd.concat(parts).sort_values(["set", "video", "track_id", "frame"], ignore_index=True)


def draw_triplets(
    boxes: pd.DataFrame, count: int, random: np.random.Generator, window: int = 25, nearby: float = 0.9
) -> np.ndarray:
    """Index labels (count, 3) of anchors, positives and negatives among some videos of `labelled_boxes`.

    Tracks are drawn uniformly. The positive lies within `window` frames. The negative comes from the anchor's frame
    with probability `nearby` where there is one, else from its video with that probability, else from anywhere.
    """
    video = boxes.groupby(["set", "video"], sort=False).ngroup().to_numpy()
    track = boxes.groupby(["set", "video", "track_id"], sort=False).ngroup().to_numpy()
    frame = boxes["frame"].to_numpy()
    span = frame.max(initial=0) + window + 1

    def around(keys: np.ndarray, wanted: np.ndarray, reach: int = 0) -> tuple[np.ndarray, np.ndarray]:
        return np.searchsorted(keys, wanted - reach), np.searchsorted(keys, wanted + reach, "right")

    def outside(whole: tuple[np.ndarray, np.ndarray], part: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
        """A random position in `whole` but not in `part`, or -1 where there is none."""
        room = (whole[1] - whole[0]) - (part[1] - part[0])
        position = whole[0] + random.integers(np.maximum(room, 1))
        return np.where(room > 0, position + (position >= part[0]) * (part[1] - part[0]), -1)

    low, high = around(track * span + frame, track * span + frame, window)
    usable = np.flatnonzero(high - low > 1)
    if len(usable) == 0 or track.max() == 0:
        raise InputError("triplets need at least two tracks, one of them with two boxes close in time")
    first, last = around(track[usable], random.choice(np.unique(track[usable]), count))
    anchor = usable[random.integers(first, last)]
    positive = outside((low[anchor], high[anchor]), (anchor, anchor + 1))

    own_track, image = around(track, track[anchor]), video * span + frame
    by_image = np.argsort(image, kind="stable")
    place = by_image.argsort()[anchor]
    in_frame = outside(around(image[by_image], image[anchor]), (place, place + 1))
    in_video = outside(around(video, video[anchor]), own_track)
    negative = outside((np.zeros(count, int), np.full(count, len(boxes))), own_track)
    negative = np.where((in_video >= 0) & (random.random(count) < nearby), in_video, negative)
    negative = np.where((in_frame >= 0) & (random.random(count) < nearby), by_image[in_frame], negative)
    return boxes.index.to_numpy()[np.c_[anchor, positive, negative]]


def describe_triplets(boxes: pd.DataFrame, triplets: np.ndarray) -> dict[str, float]:
    video, frame = (boxes["set"] + "/" + boxes["video"]).factorize()[0][triplets], boxes["frame"].to_numpy()[triplets]
    same_video = video[:, 0] == video[:, 2]
    same_frame = same_video & (frame[:, 0] == frame[:, 2])
    return {
        "triplets": len(triplets),
        "videos": len(np.unique(video)),
        "negative in frame (%)": 100 * same_frame.mean(),
        "in video (%)": 100 * (same_video & ~same_frame).mean(),
        "elsewhere (%)": 100 * (~same_video).mean(),
    }
