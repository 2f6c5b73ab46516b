"""One detector's output on some labelled videos, and how the study stores it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.table import CORNERS

IMAGENET_VID = "imagenet-vid"  # the `source` of the sets made of its validation videos, as in the REPP paper


@dataclass(frozen=True)
class Benchmark:
    """Frames count from 0.

    `videos` is indexed by name, with `fps`, `width`, `height`, `frames`, `fold`, and the `path` of any pixels.
    Sets of one `source` share videos, and so folds. In a `partial` set, each video has one object labelled.
    Only sets with `trains` are ever trained on. `settings` holds, by method, what a paper sets otherwise for such data.
    """

    name: str
    source: str
    videos: pd.DataFrame
    truth: pd.DataFrame
    detections: pd.DataFrame = field(default_factory=pd.DataFrame)
    partial: bool = False
    trains: bool = True
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def context(self) -> dict[str, Any]:
        """`fps` and `image_size` by video, as `refine` takes them."""
        sizes = zip(self.videos["width"].tolist(), self.videos["height"].tolist(), strict=True)
        return {"fps": self.videos["fps"].to_dict(), "image_size": dict(zip(self.videos.index, sizes, strict=True))}

    def only(self, videos: Iterable[str]) -> "Benchmark":
        names = list(videos)
        truth, found = (
            rows[rows["video"].isin(names)] if len(rows) else rows for rows in (self.truth, self.detections)
        )
        return replace(self, videos=self.videos[self.videos.index.isin(names)], truth=truth, detections=found)

    def in_folds(self, folds: Iterable[int]) -> "Benchmark":
        return self.only(self.videos.index[self.videos["fold"].isin(list(folds))])

    def every(self, step: int) -> "Benchmark":
        """As if the detector had seen, and the labels covered, only each `step`th frame."""
        truth, found = (rows[rows["frame"] % step == 0] for rows in (self.truth, self.detections))
        truth, found = (rows.assign(frame=rows["frame"] // step) for rows in (truth, found))
        videos = self.videos.assign(fps=self.videos["fps"] / step, frames=-(-self.videos["frames"] // step))
        return replace(self, videos=videos, truth=truth, detections=found)

    def is_scored(self, table: pd.DataFrame) -> np.ndarray:
        """Which rows the labels can judge. In a partial set: those of the object's class that touch its box."""
        if not self.partial:
            return np.ones(len(table), bool)
        keys = ["video", "frame", "label"]
        true = table[keys].merge(self.truth, on=keys, how="left")[CORNERS].to_numpy()
        found = table[CORNERS].to_numpy()
        return (np.minimum(true[:, 2:], found[:, 2:]) > np.maximum(true[:, :2], found[:, :2])).all(axis=1)

    def save(self, parent: Path) -> None:
        folder = parent / self.name
        folder.mkdir(parents=True, exist_ok=True)
        about = {"source": self.source, "partial": self.partial, "trains": self.trains, "settings": self.settings}
        (folder / "about.json").write_text(json.dumps(about), encoding="utf-8")
        self.videos.to_parquet(folder / "videos.parquet")
        self.truth.to_parquet(folder / "truth.parquet", index=False)
        self.detections.to_parquet(folder / "detections.parquet", index=False)

    @staticmethod
    def load(folder: Path) -> "Benchmark":
        videos, truth, found = (
            pd.read_parquet(folder / f"{name}.parquet") for name in ("videos", "truth", "detections")
        )
        about = json.loads((folder / "about.json").read_bytes())
        return Benchmark(folder.name, videos=videos, truth=truth, detections=found, **about)


def keeps_maps(filmed: Benchmark) -> bool:
    """Whether detection stores its feature maps, at nearly 1 MB a frame, for the study's own embedder to read."""
    return filmed.trains or filmed.videos["frames"].sum() <= 5_000


def load_all(*parents: Path) -> dict[str, Benchmark]:
    """The sets saved in these folders, by name."""
    folders = (about.parent for parent in parents for about in sorted(parent.glob("*/about.json")))
    return {folder.name: Benchmark.load(folder) for folder in folders}


def stack(tables: dict[str, pd.DataFrame]) -> pd.DataFrame:
    """One table of several videos' tables."""
    stacked = pd.concat(tables, names=["video", None]).reset_index(level="video").reset_index(drop=True)
    stacked.attrs = {}
    return stacked


def describe_videos(videos: Mapping[str, tuple[float, Sequence[int], int, str]], folds: int) -> pd.DataFrame:
    """The `videos` table from each one's fps, size, length and path.

    Folds are dealt in turn, to the videos with pixels first and longest first, so that each fold gets a like share.
    """
    rows = [(name, float(fps), *size, frames, path) for name, (fps, size, frames, path) in sorted(videos.items())]
    table = pd.DataFrame(rows, columns=["video", "fps", "width", "height", "frames", "path"]).set_index("video")
    turn = np.lexsort((-table["frames"], table["path"] == "")).argsort()
    return table.assign(fold=turn % folds)
