"""Play a set's detections through the live interface."""

from dataclasses import replace
from typing import Any

import pandas as pd

from tubelets.refinement.live import Stream
from tubelets.refinement.stitch.model import find_model
from tubelets_study.datasets.benchmark import Benchmark, stack
from tubelets_study.experiment import Experiment


def opening(benchmark: Benchmark, frames: int) -> Benchmark:
    """The first frames of each video."""
    truth, found = (rows[rows["frame"] < frames] for rows in (benchmark.truth, benchmark.detections))
    videos = benchmark.videos.assign(frames=benchmark.videos["frames"].clip(upper=frames))
    return replace(benchmark, videos=videos, truth=truth, detections=found)


def run_live(experiment: Experiment, benchmark: Benchmark, delay: float) -> pd.DataFrame:
    results: dict[Any, pd.DataFrame] = {}
    for name, rows in benchmark.detections.groupby("video"):
        video = benchmark.videos.loc[name]
        model = find_model(experiment.model("stitch", f"fold-{video['fold']}"))
        stream = Stream(video["fps"], (video["width"], video["height"]), delay, model=model)
        by_frame = dict(list(rows.drop(columns="video").groupby("frame")))
        finished = [stream.push(by_frame.get(frame), frame) for frame in range(video["frames"])]
        results[name] = pd.concat([*finished, stream.close()])
    return stack(results)
