"""Detect on a set's videos once, keeping each frame's stride-16 map so that appearance needs no second pass.

This is no part of a notebook because a cluster's workers import it.
"""

import threading
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.batch.spread import spread
from tubelets.errors import InputError
from tubelets.table import CLASS_PREFIX, CORNERS, class_columns
from tubelets.vision.detection import detect_in, stacked
from tubelets.vision.detectors import NetworkDetector, load_detector
from tubelets.vision.embedder import Embedder, pool
from tubelets.vision.sightings import Network
from tubelets.vision.video import Video, open_video
from tubelets_study.datasets.benchmark import Benchmark, keeps_maps, stack
from tubelets_study.project import find_root

# A network watches its own layers while it runs, so a worker's threads must take turns with it.
_turn = threading.Lock()


def detect_set(
    benchmark: Benchmark, maps: Path, embedder: Path, settings: dict[str, Any], scheduler: str | None
) -> Benchmark:
    """The set with the detector's boxes, and with the truth of only the classes that the detector knows."""
    videos = {}
    for name, path in benchmark.videos["path"].items():
        if not path:
            raise InputError(f"{benchmark.name}: video {name} has neither detections nor frames")
        videos[name] = find_root() / path, maps / benchmark.name / name if keeps_maps(benchmark) else None
    found = stack(spread(partial(_detect_video, settings, embedder), videos, scheduler, threads=1))
    classes = [name.removeprefix(CLASS_PREFIX).casefold() for name in class_columns(found)]
    known = benchmark.truth["label"].str.casefold().isin(["", *classes])
    return replace(benchmark, detections=found, truth=benchmark.truth[known])


@lru_cache(1)
def shared_network(name: str, input_size: int | None, exact: bool) -> Network:
    detector = load_detector(name, input_size=input_size, exact=exact, embedder=False)
    if not isinstance(detector, NetworkDetector):
        raise InputError(f"{name} gives one class for each box, but the study needs class vectors and feature maps")
    return detector.network


def _detect_video(settings: dict[str, Any], embedder: Path, video: tuple[Path, Path | None]) -> pd.DataFrame:
    """A video with no folder for its maps gets its appearance from `embedder`."""
    path, maps = video
    boxes = settings["boxes"]["floor"], settings["boxes"]["nms_iou"], False  # the paper drops overlapped boxes
    with _turn:
        network = shared_network(settings["detector"], settings["input_size"], settings["exact"])
        if maps:
            return _keep_maps(open_video(path), NetworkDetector(network, None, *boxes), maps)
        stored = Embedder.load(embedder)
        fits = stored.detector == settings["detector"]
        return detect_in(open_video(path), NetworkDetector(network, stored if fits else None, *boxes))


def _keep_maps(video: Video, detector: NetworkDetector, folder: Path) -> pd.DataFrame:
    folder.mkdir(parents=True, exist_ok=True)
    tables, stored = [], None
    for frame, seen in enumerate(detector.sightings(video.frames())):
        if seen.feature_map is None:
            raise InputError("this detector has no stride-16 feature map to train the embedder on")
        if stored is None:
            shape = (video.frame_count, *seen.feature_map.shape)
            stored = np.lib.format.open_memmap(folder / "maps.npy", "w+", np.float16, shape)  # type: ignore[arg-type]
            np.save(folder / "to_cells.npy", seen.to_cells)
        stored[frame] = seen.feature_map
        tables.append(detector.rows(seen))
    return stacked(tables)


def pooled_features(boxes: pd.DataFrame, maps: Path) -> np.ndarray:
    """RoI-pooled features for rows with `set`, `video`, `frame` and corners, in their order."""
    corners, parts, rows = boxes[CORNERS].to_numpy(np.float32), [], []
    for (name, video), own in boxes.reset_index(drop=True).groupby(["set", "video"]):
        folder = maps / str(name) / str(video)
        stored, to_cells = np.load(folder / "maps.npy", mmap_mode="r"), np.load(folder / "to_cells.npy")
        for frame, positions in own.groupby("frame").groups.items():
            rows.append(np.array(positions))
            parts.append(pool(stored[frame], corners[rows[-1]] * to_cells))
    return np.concatenate(parts)[np.concatenate(rows).argsort()]
