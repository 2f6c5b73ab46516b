"""Detect in many videos."""

import threading
import uuid
from collections.abc import Callable
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from tubelets.batch.fingerprint import fingerprint
from tubelets.batch.job import Job
from tubelets.batch.sources import Paths, as_one_table, find_sources
from tubelets.files import IMAGE_SUFFIXES, natural_order
from tubelets.vision.video import open_video

SIGN_DETECTOR = "warning-signs"
LIBRARIES = ("av", "pillow", "torch", "torchvision", "transformers")
# A network watches its own layers while it runs, so a worker's threads must take turns with it.
_turn = threading.Lock()


def detect_many(
    paths: Paths,
    detector: str | None = None,
    *,
    input_size: int | None = 480,
    every: int = 1,
    scheduler: str | None = None,
    resume: str | Path | None = None,
) -> pd.DataFrame:
    """One table, with a `video` column, of the detections in videos, image folders, or folders of either.

    Args:
        paths: One path or several.
        detector: A transformers or torchvision detector's name, or "warning-signs". By default, DETR.
        input_size: The shorter side that the detector sees, in pixels.
        every: N, to run it on each Nth frame only.
        scheduler: The address of a dask scheduler.
        resume: A folder that keeps each finished video, as in `refine_many`. Failures are as there, too.
    """
    job = Job(scheduler, Path(resume) if resume else None)
    table = detect_sources(job, find_sources(paths, boxes=False), detector, input_size, every)
    job.raise_failures(table)
    return table


def detect_sources(
    job: Job, sources: dict[Any, Path], detector: str | None, input_size: int | None, every: int
) -> pd.DataFrame:
    if None in sources and not job.scheduler:
        open_video(sources[None])  # fails sooner than torch loads
        if detector == SIGN_DETECTOR:
            from tubelets.swarm import detect_signs

            return detect_signs(sources[None], every=every)
        from tubelets.vision.detection import detect

        return detect(sources[None], detector, input_size=input_size, every=every)
    if detector and Path(detector).is_dir():
        detector = str(Path(detector).absolute())
    plan = partial(_plan, detector, input_size, every, uuid.uuid4())
    # Without a scheduler the videos take turns, since the detector spreads each frame over the cores.
    tables = job.map(plan, {name: path.absolute() for name, path in sources.items()}, threads=1)
    _loaded.cache_clear()
    for table in tables.values():
        table.attrs |= {name: tuple(value) for name, value in table.attrs.items() if name == "image_size"}
    return as_one_table(job, sources, tables)


def _plan(
    detector: str | None, input_size: int | None, every: int, run: uuid.UUID, path: Path
) -> tuple[Any, Callable[[], pd.DataFrame]]:
    open_video(path)
    files = natural_order(f for f in path.iterdir() if f.suffix.lower() in IMAGE_SUFFIXES) if path.is_dir() else [path]
    with _turn:
        detect, model = _loaded(detector, input_size, run)

    def make() -> pd.DataFrame:
        with _turn:
            return detect(path, every=every)

    return (files, model, input_size, every), make


@lru_cache(1)
def _loaded(name: str | None, input_size: int | None, run: uuid.UUID) -> tuple[Callable[..., pd.DataFrame], str]:
    """The detector and its fingerprint. It loads once a `run`, as its files may change while a worker lives."""
    import torch

    from tubelets.vision import detection, networks

    name = name or detection.DEFAULT_DETECTOR
    versions = [version(library) for library in LIBRARIES]
    if name == SIGN_DETECTOR:
        import cv2

        from tubelets.swarm import detect_signs

        return detect_signs, fingerprint((name, versions, cv2.__version__))
    network = networks.load_network(name, input_size)
    weights = [tensor.cpu().reshape(-1).view(torch.uint8).numpy() for tensor in network.model.state_dict().values()]
    described = repr(vars(network)), repr(getattr(network.model, "config", None))
    detect = partial(detection.detect, detector=network, embedder=detection.find_embedder(True, name) or False)
    return detect, fingerprint((name, versions, described, weights))
