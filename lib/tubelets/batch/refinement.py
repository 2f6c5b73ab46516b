"""Refine many videos."""

from collections.abc import Callable, Hashable, Iterable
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
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.driver import Refinement, Run
from tubelets.refinement.methods import Model, Setting, configured
from tubelets.refinement.tables import Video
from tubelets.table import CORNERS, FrameRate, ImageSize, class_columns, drop_empty_boxes, embedding_columns

# In smaller videos most time goes to Python, where threads only wait for each other.
BOXES_WORTH_A_THREAD = 2_000


def refine_many(
    videos: pd.DataFrame | Paths,
    method: str | None = None,
    *,
    model: Model | None = None,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    frame_step: int | None = None,
    fill_skipped: bool = False,
    scheduler: str | None = None,
    resume: str | Path | None = None,
    **settings: Setting,
) -> pd.DataFrame:
    """What `refine` gives with the same arguments, with the videos spread over all cores or a cluster.

    Args:
        videos: A table with a `video` column, or files of boxes, or folders of them.
        scheduler: The address of a dask scheduler.
        resume: A folder that keeps each finished video. A later call reuses those whose boxes, settings, model
            and code are the same.

    If videos fail, the others still finish, and `VideosFailed` is raised with their table as its `result`.

    Example:
        >>> box = {"frame": 0, "x1": 0, "y1": 0, "x2": 9, "y2": 9, "score": 0.9, "label": "car"}
        >>> days = pd.DataFrame([box | {"video": "monday"}, box | {"video": "tuesday"}])
        >>> refine_many(days, "seq-nms", fps=30, image_size=(64, 48))["track_id"].tolist()
        [1, 2]
    """
    job, chosen = Job(scheduler, Path(resume) if resume else None), configured(method, model, settings)
    if not isinstance(videos, pd.DataFrame):
        sources = find_sources(videos, boxes=True)
        if are_videos(sources):
            raise InputError("refine_many takes boxes: pass videos through detect_many first")
        videos = read_sources(job, sources, image_size=image_size)
    refined = Refinement(
        videos,
        chosen,
        fps=fps,
        image_size=image_size,
        frame_step=frame_step,
        fill_skipped=fill_skipped,
        runner=OnJob(job),
    ).whole()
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


class OnJob:
    """Runs a table's videos as a job: on all cores or a cluster, keeping each result and each failure."""

    def __init__(self, job: Job) -> None:
        self._job, self.failures = job, job.failures

    def run_all(self, run: Run, videos: dict[Hashable, Video]) -> dict[Hashable, Iterable[Tubelets]]:
        if len(videos) == 1 and not self._job.scheduler:
            return {name: run(video) for name, video in videos.items()}
        boxes = sum(len(video.clip) for video in videos.values())
        with threadpool_limits(1, "blas"):  # its threads would compete with ours
            results = self._job.map(
                partial(_plan, run), videos, None if boxes >= BOXES_WORTH_A_THREAD * len(videos) else 1
            )
        if not results:
            self._job.raise_failures()
        return {name: [_as_tubelets(results.pop(name))] for name in list(results)}


def _plan(run: Run, video: Video) -> tuple[Any, Callable[[], pd.DataFrame]]:
    def make() -> pd.DataFrame:
        rows = Tubelets.end_to_end(list(run(video)))
        columns = {name: array for name, array in vars(rows).items() if array is not None}
        corners = dict(zip(CORNERS, columns.pop("box").T, strict=True))
        return pd.DataFrame(columns | corners, copy=False)

    # Neither its name nor its place in the table changes a video's result.
    alone = replace(video, name=None, clip=replace(video.clip, row=video.clip.row[:0]))
    return (run.args, alone, [library.__version__ for library in (numba, np, scipy)]), make


def _as_tubelets(result: pd.DataFrame) -> Tubelets:
    columns = {name: result[name].to_numpy() for name in result.columns.drop(CORNERS)}
    return Tubelets(**columns, box=np.column_stack([result[name] for name in CORNERS]))
