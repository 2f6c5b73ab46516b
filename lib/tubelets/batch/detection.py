"""Detect in many videos."""

import io
import threading
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets import evidence as pixels
from tubelets.batch.fingerprint import fingerprint
from tubelets.batch.job import Job
from tubelets.batch.sources import Paths, as_one_table, find_sources
from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.vision import detection, detectors
from tubelets.vision.detectors import Choice, Detector
from tubelets.vision.video import ImageFolder, open_video

SIGN_DETECTOR = "warning-signs"
LIBRARIES = ("av", "pillow", "onnxruntime", "opencv-python-headless", "torch", "torchvision", "transformers")
PACKED = "packed evidence"
# A network watches its own layers while it runs, so a worker's threads must take turns with it.
_turn = threading.Lock()
_loaded: dict[uuid.UUID, "_Loaded"] = {}  # for one run, as a detector's files may change while a worker lives


@dataclass(frozen=True)
class Request:
    """What to run on each video. The fields are as in `detect_many`."""

    detector: Choice = None
    input_size: int | None = None
    every: int | str = 1
    exact: bool = False
    run: uuid.UUID = field(default_factory=uuid.uuid4)

    def __post_init__(self) -> None:
        object.__setattr__(self, "every", detection.checked_every(self.every))
        if self.detector == SIGN_DETECTOR and self.every == "auto":
            raise InputError(f"{SIGN_DETECTOR} cannot choose its frames: give a number, or use `tubelets swarm`")


def detect_many(
    paths: Paths,
    detector: Choice = None,
    *,
    input_size: int | None = None,
    every: int | str = 1,
    exact: bool = False,
    scheduler: str | None = None,
    resume: str | Path | None = None,
) -> pd.DataFrame:
    """One table, with a `video` column, of the detections in videos, image folders, or folders of either.

    Args:
        paths: One path or several.
        detector: A transformers or torchvision detector's name, an ONNX file, a function of a picture,
            "module:function" or "warning-signs". By default, DETR.
        input_size: The shorter side that the detector sees, in pixels. By default its own, and 480 for DETR.
        every: N, to run it on each Nth frame only, or "auto", to choose the frames by what happens in them.
        exact: Run DETR in floating point on a processor too.
        scheduler: The address of a dask scheduler.
        resume: A folder that keeps each finished video, as in `refine_many`. Failures are as there, too.
    """
    job = Job(scheduler, Path(resume) if resume else None)
    table = detect_sources(job, find_sources(paths, boxes=False), Request(detector, input_size, every, exact))
    job.raise_failures(table)
    return table


def detect_sources(job: Job, sources: dict[Any, Path], request: Request) -> pd.DataFrame:
    return _run(job, sources, request, observes=False)[0]


def observe_sources(job: Job, sources: dict[Any, Path], request: Request) -> tuple[pd.DataFrame, dict[Any, Evidence]]:
    """The detections, and the evidence of each video that has any, by its name in `sources`."""
    return _run(job, sources, request, observes=True)


def _run(
    job: Job, sources: dict[Any, Path], request: Request, observes: bool
) -> tuple[pd.DataFrame, dict[Any, Evidence]]:
    if None in sources and not job.scheduler:
        open_video(sources[None])  # fails sooner than a detector loads
        table, seen = _Loaded(request).detect(sources[None], observes)
        return table, {None: seen} if seen and len(table) else {}
    request = replace(request, detector=_for_workers(request.detector))
    try:
        if not job.scheduler:
            _load(request)  # a detector that cannot load is one error, and not one for each video
        # Without a scheduler the videos take turns, since the detector spreads each frame over the cores.
        paths = {name: path.absolute() for name, path in sources.items()}
        tables = job.map(partial(_plan, request, observes), paths, threads=1)
    finally:
        _loaded.clear()
    for table in tables.values():
        table.attrs |= {name: tuple(value) for name, value in table.attrs.items() if name == "image_size"}
    evidence = {name: _unpacked(table.pop(PACKED)) for name, table in tables.items() if PACKED in table}
    return as_one_table(job, sources, tables), evidence


def _for_workers(detector: Choice) -> Choice:
    """With any file's path spelled out, since a worker has another working folder."""
    if not isinstance(detector, str | Path):
        return detector
    if not detectors.is_function(str(detector)):
        return str(Path(detector).absolute() if Path(detector).exists() else detector)
    module, _, function = str(detector).rpartition(":")
    file = Path(module if module.endswith(".py") else f"{module}.py")
    return f"{file.absolute()}:{function}" if file.is_file() else detector


class _Loaded:
    def __init__(self, request: Request) -> None:
        self._every, self._detector = request.every, None
        if request.detector != SIGN_DETECTOR:
            self._detector = detectors.load_detector(
                request.detector, input_size=request.input_size, exact=request.exact
            )

    @cached_property
    def fingerprint(self) -> str:
        versions = [[found.version for found in distributions(name=library)] for library in LIBRARIES]
        return fingerprint((self._detector.identity() if self._detector else SIGN_DETECTOR, versions, self._every))

    def detect(self, path: Path, observes: bool) -> tuple[pd.DataFrame, Evidence | None]:
        if not isinstance(self._detector, Detector):
            from tubelets.swarm import detect_signs

            return detect_signs(path, every=int(self._every)), None
        if observes:
            return detection.detect_and_observe(open_video(path), self._detector, self._every)
        return detection.detect_in(open_video(path), self._detector, self._every), None


def _load(request: Request) -> _Loaded:
    with _turn:
        if request.run not in _loaded:
            _loaded.clear()
            _loaded[request.run] = _Loaded(request)
        return _loaded[request.run]


def _plan(request: Request, observes: bool, path: Path) -> tuple[Any, Callable[[], pd.DataFrame]]:
    video, loaded = open_video(path), _load(request)

    def make() -> pd.DataFrame:
        with _turn:
            table, evidence = loaded.detect(path, observes)
        return table.assign(**{PACKED: _packed(evidence, len(table))}) if evidence and len(table) else table

    with _turn:
        return (
            video.images if isinstance(video, ImageFolder) else [path],
            path.name,
            loaded.fingerprint,
            observes,
        ), make


def _packed(evidence: Evidence, rows: int) -> list[bytes]:
    """A job carries and keeps tables, so the evidence travels in a column: its arrays' bytes, dealt out to the rows."""
    arrays: dict[str, Any] = {}
    for name, value in vars(evidence).items():
        parts = vars(value) if isinstance(value, pixels.Paths) else {"": value}
        arrays |= {f"{name}:{part}": array for part, array in parts.items()}
    np.savez(stored := io.BytesIO(), **arrays)
    whole = stored.getvalue()
    share = -(-len(whole) // rows)
    return [whole[row * share : (row + 1) * share] for row in range(rows)]


def _unpacked(column: pd.Series) -> Evidence:
    with np.load(io.BytesIO(b"".join(column))) as arrays:
        values: dict[str, Any] = {
            one.name: pixels.Paths(*(arrays[f"{one.name}:{part.name}"] for part in fields(pixels.Paths)))
            if one.type is pixels.Paths
            else arrays[f"{one.name}:"]
            for one in fields(Evidence)
        }
    values |= {"first_frame": int(values["first_frame"]), "image_size": tuple(values["image_size"].tolist())}
    return Evidence(**values)
