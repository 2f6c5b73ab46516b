"""Refine many videos."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
import pandas as pd
import scipy
from threadpoolctl import threadpool_limits

from tubelets import formats
from tubelets.batch.job import Job
from tubelets.batch.sources import Paths, are_videos, as_one_table, find_sources
from tubelets.batch.spread import spread
from tubelets.errors import InputError
from tubelets.refinement import DEFAULT_METHOD, configured, refine_with
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.linker import find_linker
from tubelets.refinement.stitch.model import find_model
from tubelets.table import CORNERS, class_columns, drop_empty_boxes, embedding_columns

MODEL_FINDERS: dict[str, Callable[[Any], Any]] = {"stitch": find_model, "repp": find_linker}
# In smaller videos most time goes to Python, where threads only wait for each other.
BOXES_WORTH_A_THREAD = 2_000


def refine_many(
    videos: pd.DataFrame | Paths,
    method: str | None = None,
    *,
    scheduler: str | None = None,
    resume: str | Path | None = None,
    **options: Any,
) -> pd.DataFrame:
    """What `refine` gives with the same `options`, with the videos spread over all cores or a cluster.

    Args:
        videos: A table with a `video` column, or files of boxes, or folders of them.
        scheduler: The address of a dask scheduler.
        resume: A folder that keeps each finished video. A later call reuses those whose boxes, settings, model
            and code are the same.

    If videos fail, the others still finish, and `VideosFailed` is raised with their table as its `result`.
    """
    job = Job(scheduler, Path(resume) if resume else None)
    if not isinstance(videos, pd.DataFrame):
        sources = find_sources(videos, boxes=True)
        if are_videos(sources):
            raise InputError("refine_many takes boxes: pass videos through detect_many first")
        videos = read_sources(job, sources, image_size=options.get("image_size"))
    refined = refine_table(job, videos, method, **options)
    job.raise_failures(refined)
    return refined


def read_sources(job: Job, sources: dict[Any, Path], **hints: Any) -> pd.DataFrame:
    if None in sources:
        return formats.read_detections(sources[None], **hints)
    tables = spread(
        lambda path: drop_empty_boxes(formats.read_detections(path, **hints)), sources, failures=job.failures
    )
    # One table cannot hold class vectors or embeddings for only some of its rows.
    kinds = {name: frozenset(class_columns(t) + embedding_columns(t)) for name, t in tables.items() if len(t)}
    usual = max(dict.fromkeys(kinds.values()), key=list(kinds.values()).count, default=None)
    for name in (name for name, kind in kinds.items() if kind != usual):
        del tables[name]
        job.failures[name] = InputError(f"{sources[name]}: its score or embedding columns differ from the others'")
    return as_one_table(job, sources, tables)


def refine_table(
    job: Job,
    table: pd.DataFrame,
    method: str | None = None,
    *,
    model: Any = None,
    fps: Any = None,
    image_size: Any = None,
    frame_step: int | None = None,
    fill_skipped: bool = False,
    **settings: Any,
) -> pd.DataFrame:
    method = method or DEFAULT_METHOD
    run = configured(method, settings if model is None else settings | {"model": model})
    if model is not None:  # loaded here, so that workers need not see its file and its content names the results
        settings["model"] = MODEL_FINDERS[method](model)

    def run_all(clips: dict[Any, Clip]) -> dict[Any, Tubelets]:
        if len(clips) <= 1 and not job.scheduler:
            return {name: run(clip) for name, clip in clips.items()}
        # Rows count from 0 in each, so that a result does not depend on the videos before it.
        alone = {name: replace(clip, row=np.arange(len(clip))) for name, clip in clips.items()}
        threads = None if len(table) >= BOXES_WORTH_A_THREAD * len(clips) else 1
        with threadpool_limits(1, "blas"):  # its threads would compete with ours
            results = job.map(partial(_plan, method, settings), alone, threads)
        return {name: _as_tubelets(results.pop(name), clips[name]) for name in list(results)}

    failures = job.failures if "video" in table else None
    refined = refine_with(run_all, table, fps, image_size, frame_step, fill_skipped, failures)
    if refined.empty:
        job.raise_failures()
    return refined


def _plan(method: str, settings: dict[str, Any], clip: Clip) -> tuple[Any, Callable[[], pd.DataFrame]]:
    def make() -> pd.DataFrame:
        columns = dict(vars(configured(method, settings)(clip)))
        corners = dict(zip(CORNERS, columns.pop("box").T, strict=True))
        return pd.DataFrame(columns | corners, copy=False)

    return (method, settings, clip, [library.__version__ for library in (numba, np, scipy)]), make


def _as_tubelets(result: pd.DataFrame, clip: Clip) -> Tubelets:
    columns = {name: result[name].to_numpy(copy=True) for name in result.columns.drop(CORNERS)}
    box = np.column_stack([result[name] for name in CORNERS])
    return Tubelets(**columns | {"row": clip.row[columns["row"]], "box": box})
