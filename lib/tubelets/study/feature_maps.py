"""Detect on a set's videos once, keeping each frame's stride-16 map so that appearance needs no second pass."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch

from tubelets.datasets.benchmark import Benchmark, stack
from tubelets.errors import InputError
from tubelets.study.project import find_root
from tubelets.table import CORNERS
from tubelets.vision.detection import as_table, detect, find_embedder, watch
from tubelets.vision.embedder import pool
from tubelets.vision.networks import Network
from tubelets.vision.video import open_video


def detect_set(benchmark: Benchmark, network: Network, detector: str, maps: Path, **settings: Any) -> Benchmark:
    """The set with the detector's boxes, and with the truth of only the classes that the detector knows.

    A set that trains nothing may be too large to keep maps for, so it gets the shipped embedder's appearance at once.
    """
    tables = {}
    for name, path in benchmark.videos["path"].items():
        if not path:
            raise InputError(f"{benchmark.name}: video {name} has neither detections nor frames")
        if benchmark.trains:
            tables[name] = _keep_maps(find_root() / path, network, maps / benchmark.name / name, settings)
        else:
            embedder = find_embedder(True, detector) or False
            tables[name] = detect(find_root() / path, network, embedder=embedder, **settings)
    known = benchmark.truth["label"].str.casefold().isin(["", *map(str.casefold, network.classes)])
    return replace(benchmark, detections=stack(tables), truth=benchmark.truth[known])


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
    for (name, video, frame), positions in boxes.groupby(["set", "video", "frame"]).indices.items():
        feature_map = torch.tensor(np.load(maps / name / video / "maps.npy", mmap_mode="r")[frame])
        parts.append(
            pool(feature_map, corners[positions] * torch.tensor(np.load(maps / name / video / "to_cells.npy")))
        )
        rows.append(positions)
    return torch.cat(parts)[np.concatenate(rows).argsort()]
