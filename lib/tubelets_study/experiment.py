"""Run the study's methods on its sets, each video with the models of its own fold."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import pandas as pd

from tubelets.batch.spread import spread
from tubelets.refinement import refine
from tubelets.table import embedding_columns
from tubelets_study.datasets.benchmark import Benchmark, stack
from tubelets_study.project import Study
from tubelets_study.results import RAW, Results

BLIND = {"seq-nms", "seq-bbox-matching"}  # the methods that never read embeddings


class Experiment(Results):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.scheduler = study.settings("scheduler")

    def model(self, method: str, name: str) -> Path | None:
        """A method's trained model, such as `fold-0`, which saw no video of that fold."""
        files = {"repp": ("train_linker", f"{name}.json"), "stitch": ("train_stitch", f"{name}.safetensors")}
        return self.study.folder(files[method][0]) / files[method][1] if method in files else None

    def run(self, method: str, benchmark: Benchmark, variant: str = "", **overrides: Any) -> pd.DataFrame:
        """The method's output, with its settings from params.yaml, then the set's own, and then `overrides`.

        `variant` ends the name of each fold's model.
        The folds run in parallel, and `attrs["seconds"]` is their processor time together.
        """
        if method == RAW:
            return benchmark.detections
        settings = self.methods.get(method, {}) | benchmark.settings.get(method, {}) | overrides
        if method in BLIND or settings.get("appearance") is False:
            found = benchmark.detections  # hundreds of columns that would only be copied
            benchmark = replace(benchmark, detections=found.drop(columns=embedding_columns(found)))
        jobs = {}
        for fold in sorted(benchmark.videos["fold"].unique()):
            model = self.model(method, f"fold-{fold}{variant}")
            jobs[fold] = benchmark.in_folds([fold]), ({"model": model} if model else {}) | settings
        tables, seconds = zip(*spread(partial(_run, method), jobs, self.scheduler).values(), strict=True)
        result = pd.concat(tables).sort_values("video", kind="stable", ignore_index=True)
        result.attrs = {"seconds": sum(seconds)}
        return result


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
