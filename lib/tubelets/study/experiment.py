"""Run the study's methods on its sets, each video with the models of its own fold."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

from tubelets.datasets.benchmark import Benchmark, load_all, stack
from tubelets.refinement import refine
from tubelets.study.project import Study

RAW = "raw"
FILMED, READY_MADE = "filmed sets", "ready-made sets"


def load_sets(study: Study) -> tuple[dict[str, Benchmark], dict[str, Benchmark]]:
    """The sets that our detector ran on, and those that came with detections."""
    return load_all(study.folder("train_embedder") / "sets"), load_all(study.folder("prepare") / "detected")


class Experiment:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.filmed, self.ready_made = load_sets(study)
        self.sets = self.filmed | self.ready_made

    @cached_property
    def methods(self) -> dict[str, dict[str, Any]]:
        return {name: settings or {} for name, settings in self.study.settings("methods").items()}

    @property
    def groups(self) -> dict[str, list[str]]:
        """The sets whose mean is reported. One that nothing is trained on, such as a user's, stands alone."""
        pooled = {FILMED: self.filmed, READY_MADE: self.ready_made}
        groups = {title: [name for name, one in sets.items() if one.trains] for title, sets in pooled.items()}
        return groups | {name: [name] for name, one in self.sets.items() if not one.trains}

    def model(self, method: str, name: str) -> Path | None:
        """A method's trained model, such as `fold-0`, which saw no video of that fold."""
        files = {"repp": ("train_linker", f"{name}.json"), "stitch": ("train_stitch", f"{name}.safetensors")}
        return self.study.folder(files[method][0]) / files[method][1] if method in files else None

    def run(self, method: str, benchmark: Benchmark, **overrides: Any) -> pd.DataFrame:
        """The method's output, with its settings from params.yaml and then `overrides`."""
        if method == RAW:
            return benchmark.detections
        settings = self.methods[method] | overrides
        if "function" in settings:
            function, context = resolve_name(f"tubelets.study.methods.{settings.pop('function')}"), benchmark.context
            return stack(
                {
                    str(video): function(
                        rows.drop(columns="video"), context["fps"][video], context["image_size"][video], **settings
                    )
                    for video, rows in benchmark.detections.groupby("video")
                }
            )
        parts = []
        for fold in sorted(benchmark.videos["fold"].unique()):
            found, own = benchmark.in_folds([fold]).detections, {"model": self.model(method, f"fold-{fold}")}
            parts.append(refine(found, method, **benchmark.context, frame_step=1, **own | settings))
            parts[-1].attrs = {}
        return pd.concat(parts, ignore_index=True)

    def result(self, method: str, name: str) -> pd.DataFrame:
        """What the post-process stage stored."""
        if method == RAW:
            return self.sets[name].detections
        return pd.read_parquet(self.study.folder("postprocess") / "results" / method / f"{name}.parquet")


def sampled(benchmark: Benchmark, milliseconds: float) -> Benchmark:
    """The paper's lower frame rates: the frame nearest to each multiple of the period, and no tracks of one box.

    Those tracks are ignored rather than deleted, so that finding them is no false positive.
    """
    apart = (benchmark.videos["fps"] * milliseconds / 1000).clip(lower=1)

    def thin(rows: pd.DataFrame) -> pd.DataFrame:
        step = rows["video"].map(apart)
        sample = (rows["frame"] / step).round().astype(int)
        return rows.assign(frame=sample)[((sample * step + 0.5) // 1) == rows["frame"]]

    truth = thin(benchmark.truth)
    lone = truth.groupby(["video", "track_id"])["frame"].transform("size") < 2
    frames = ((benchmark.videos["frames"] - 1) // apart).astype(int) + 1
    videos = benchmark.videos.assign(fps=benchmark.videos["fps"] / apart, frames=frames)
    truth = truth.assign(ignore=truth["ignore"] | lone)
    return replace(benchmark, videos=videos, truth=truth, detections=thin(benchmark.detections))
