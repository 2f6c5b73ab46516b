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
import torch

from tubelets.batch.spread import spread
from tubelets.errors import InputError
from tubelets.table import CLASS_PREFIX, CORNERS, class_columns
from tubelets.vision.detection import as_table, detect, watch
from tubelets.vision.embedder import Embedder, pool
from tubelets.vision.networks import Network, load_network
from tubelets.vision.video import open_video
from tubelets_study.datasets.benchmark import Benchmark, stack
from tubelets_study.project import find_root

# A network watches its own layers while it runs, so a worker's threads must take turns with it.
_turn = threading.Lock()
shared_network = lru_cache(1)(load_network)


def detect_set(
    benchmark: Benchmark, maps: Path, embedder: Path, settings: dict[str, Any], scheduler: str | None
) -> Benchmark:
    """The set with the detector's boxes, and with the truth of only the classes that the detector knows."""
    videos = {}
    for name, path in benchmark.videos["path"].items():
        if not path:
            raise InputError(f"{benchmark.name}: video {name} has neither detections nor frames")
        videos[name] = find_root() / path, maps / benchmark.name / name if benchmark.trains else None
    found = stack(spread(partial(_detect_video, settings, embedder), videos, scheduler, threads=1))
    classes = [name.removeprefix(CLASS_PREFIX).casefold() for name in class_columns(found)]
    known = benchmark.truth["label"].str.casefold().isin(["", *classes])
    return replace(benchmark, detections=found, truth=benchmark.truth[known])


def _detect_video(settings: dict[str, Any], embedder: Path, video: tuple[Path, Path | None]) -> pd.DataFrame:
    """A set that trains nothing may be too large to keep maps for, so it gets its appearance from `embedder`."""
    path, maps = video
    with _turn:
        network = shared_network(settings["detector"], settings["input_size"])
        if maps:
            return _keep_maps(path, network, maps, settings["boxes"])
        stored = Embedder.load(embedder)
        return detect(
            path, network, embedder=stored if stored.detector == settings["detector"] else False, **settings["boxes"]
        )


def _keep_maps(path: Path, network: Network, folder: Path, settings: dict[str, Any]) -> pd.DataFrame:
    folder.mkdir(parents=True, exist_ok=True)
    video, rows, stored = open_video(path), [], None
    for seen in watch(video, network, folder.name, every=1, **settings):
        if seen.feature_map is None:
            raise InputError("this detector has no stride-16 feature map to train the embedder on")
        if stored is None:
            shape = (video.frame_count, *seen.feature_map.shape)
            stored = np.lib.format.open_memmap(folder / "maps.npy", "w+", np.float16, shape)  # type: ignore[arg-type]
            np.save(folder / "to_cells.npy", seen.to_cells.cpu().numpy())
        stored[seen.frame] = seen.feature_map.cpu().numpy()
        rows.append((seen.frame, torch.cat([seen.boxes, seen.class_scores], 1).cpu().numpy()))
    return as_table(rows, network.classes)


def pooled_features(boxes: pd.DataFrame, maps: Path) -> torch.Tensor:
    """RoI-pooled features for rows with `set`, `video`, `frame` and corners, in their order."""
    corners, parts, rows = torch.tensor(boxes[CORNERS].to_numpy(np.float32)), [], []
    for (name, video), own in boxes.reset_index(drop=True).groupby(["set", "video"]):
        folder = maps / str(name) / str(video)
        stored, to_cells = np.load(folder / "maps.npy", mmap_mode="r"), torch.tensor(np.load(folder / "to_cells.npy"))
        for frame, positions in own.groupby("frame").groups.items():
            rows.append(np.array(positions))
            parts.append(pool(torch.tensor(stored[frame]), corners[rows[-1]] * to_cells))
    return torch.cat(parts)[np.concatenate(rows).argsort()]
