"""Run the study's methods on its sets, each video with the models of its own fold."""

import time
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

from tubelets.batch.spread import spread
from tubelets.refinement import refine
from tubelets_study.datasets.benchmark import Benchmark, load_all, stack
from tubelets_study.project import Study

RAW = "raw"
FILMED, READY_MADE = "filmed sets", "ready-made sets"


def load_sets(study: Study) -> tuple[dict[str, Benchmark], dict[str, Benchmark]]:
    """The sets that our detector ran on, and those that came with detections."""
    return load_all(study.folder("train_embedder") / "sets"), load_all(study.folder("prepare") / "detected")


class Experiment:
    def __init__(self, study: Study) -> None:
        self.study, self.scheduler = study, study.settings("scheduler")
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
        """The method's output, with its settings from params.yaml and then `overrides`.

        The folds run in parallel, and `attrs["seconds"]` is their processor time together.
        """
        if method == RAW:
            return benchmark.detections
        jobs = {}
        for fold in sorted(benchmark.videos["fold"].unique()):
            model = self.model(method, f"fold-{fold}")
            jobs[fold] = (
                benchmark.in_folds([fold]),
                ({"model": model} if model else {}) | self.methods[method] | overrides,
            )
        tables, seconds = zip(*spread(partial(_run, method), jobs, self.scheduler).values(), strict=True)
        result = pd.concat(tables).sort_values("video", kind="stable", ignore_index=True)
        result.attrs = {"seconds": sum(seconds)}
        return result

    def result(self, method: str, name: str) -> pd.DataFrame:
        """What the post-process stage stored."""
        if method == RAW:
            return self.sets[name].detections
        return pd.read_parquet(self.study.folder("postprocess") / "results" / method / f"{name}.parquet")


def _run(method: str, job: tuple[Benchmark, dict[str, Any]]) -> tuple[pd.DataFrame, float]:
    benchmark, settings, context = job[0], dict(job[1]), job[0].context
    function = resolve_name(f"tubelets_study.methods.{settings.pop('function')}") if "function" in settings else None
    started = time.thread_time()
    if function and len(benchmark.detections):
        tables = {}
        for video, rows in benchmark.detections.groupby("video"):
            fps, size = context["fps"][video], context["image_size"][video]
            tables[video] = function(rows.drop(columns="video"), fps, size, **settings)
        table = stack(tables)
    else:
        table = (
            benchmark.detections
            if function
            else refine(benchmark.detections, method, **context, frame_step=1, **settings)
        )
    table.attrs = {}
    return table, time.thread_time() - started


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
