"""Run a detector over a video or an image folder, as a stream."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from torch import Tensor
from torchvision.ops import clip_boxes_to_image, nms
from tqdm.auto import tqdm

from tubelets.console import is_watched
from tubelets.errors import InputError
from tubelets.models import SHIPPED
from tubelets.table import CLASS_PREFIX, CORNERS
from tubelets.vision.embedder import Embedder, pool
from tubelets.vision.networks import Network, load_network
from tubelets.vision.video import Video, open_video

DEFAULT_DETECTOR = "facebook/detr-resnet-50"
MOST_CANDIDATES, MOST_BOXES = 3000, 300  # per frame, before and after suppression


@dataclass(frozen=True)
class Sighting:
    """What the detector saw in one frame."""

    frame: int
    boxes: Tensor
    class_scores: Tensor
    feature_map: Tensor | None
    to_cells: Tensor

    def pooled(self, boxes: Tensor) -> Tensor:
        """Appearance features of any boxes in this frame, from the map that the detector already made."""
        if self.feature_map is None:
            raise InputError("this detector has no stride-16 feature map to take appearance from")
        return pool(self.feature_map, boxes.to(self.to_cells.device) * self.to_cells)


def detect(
    path: str | Path,
    detector: str | Network | None = None,
    *,
    input_size: int | None = 480,
    every: int = 1,
    floor: float = 0.005,
    nms_iou: float = 0.5,
    batch_size: int | None = None,
    embedder: str | Path | Embedder | bool = True,
) -> pd.DataFrame:
    """Detect objects in each `every`th frame. Frames count from 0, and each box keeps its whole class vector.

    `embedder=True` adds appearance from the shipped embedder, where that was trained on this detector.
    """
    if every < 1:
        raise InputError(f"every must be 1 or more, not {every}")
    detector = detector or DEFAULT_DETECTOR
    video = open_video(path)
    network = load_network(detector, input_size) if isinstance(detector, str) else detector
    appearance = find_embedder(embedder, detector)
    if appearance:
        appearance.to(network.device)
    rows = []
    for seen in watch(video, network, Path(path).name, every, floor, nms_iou, batch_size):
        parts = [seen.boxes, seen.class_scores, *([appearance(seen.pooled(seen.boxes))] if appearance else [])]
        rows.append((seen.frame, torch.cat(parts, 1).cpu().numpy()))
    table = as_table(rows, network.classes, appearance.layer.out_features if appearance else 0)
    table.attrs = {"image_size": video.size} | ({"fps": video.fps} if video.fps else {})
    return table


def find_embedder(embedder: str | Path | Embedder | bool, detector: str | Network) -> Embedder | None:
    if isinstance(embedder, bool):
        shipped = Embedder.load(SHIPPED / "embedder.safetensors") if embedder else None
        return shipped if shipped and shipped.detector == detector else None
    found = embedder if isinstance(embedder, Embedder) else Embedder.load(Path(embedder))
    if isinstance(detector, str) and found.detector != detector:
        raise InputError(f"the embedder was trained on the maps of {found.detector}, not of {detector}")
    return found.requires_grad_(False)


def watch(
    video: Video, network: Network, title: str, every: int, floor: float, nms_iou: float, batch_size: int | None
) -> Iterator[Sighting]:
    """Yield each frame's boxes after class-agnostic suppression, with a progress bar on a terminal or in Jupyter."""
    numbered = tqdm(enumerate(video.frames()), title, video.frame_count, False, mininterval=1, disable=not is_watched())
    # On a CPU, large batches only push the feature maps out of the cache.
    batch_size = batch_size or (16 if network.device.type == "cuda" else 2)
    for numbers, frames in _read_ahead(_batches(islice(numbered, 0, None, every), batch_size)):
        found, maps, to_cells = network(frames)
        for k, (boxes, scores) in enumerate(found):
            boxes = clip_boxes_to_image(boxes, frames.shape[1:3])
            best = scores.amax(1) * (boxes[:, 2:] > boxes[:, :2]).all(1)
            best, kept = best.topk(min(MOST_CANDIDATES, len(best)))
            kept = kept[(best >= floor) & (best > 0)]
            kept = kept[nms(boxes[kept], best[: len(kept)], nms_iou)[:MOST_BOXES]]
            yield Sighting(numbers[k], boxes[kept], scores[kept], None if maps is None else maps[k], to_cells)


def _batches(numbered: Iterable[tuple[int, np.ndarray]], size: int) -> Iterator[tuple[list[int], Tensor]]:
    """Runs of up to `size` frames of one shape. The images of a folder may differ in size."""
    for _, run in groupby(numbered, key=lambda item: item[1].shape):
        while batch := list(islice(run, size)):  # noqa: B031
            yield [number for number, _ in batch], torch.from_numpy(np.stack([frame for _, frame in batch]))


def _read_ahead(batches: Iterator[tuple[list[int], Tensor]]) -> Iterator[tuple[list[int], Tensor]]:
    """Decode the next batch while the network works on this one."""
    with ThreadPoolExecutor(1) as decoder:
        coming = decoder.submit(next, batches, None)
        while batch := coming.result():
            coming = decoder.submit(next, batches, None)
            yield batch


def as_table(rows: list[tuple[int, np.ndarray]], classes: list[str], embedding_size: int = 0) -> pd.DataFrame:
    """The table of each frame's (boxes, corners + classes + embedding) array."""
    columns = [*CORNERS, *(CLASS_PREFIX + name for name in classes), *(f"embedding_{k}" for k in range(embedding_size))]
    values = np.concatenate([np.zeros((0, len(columns)), np.float32), *(array for _, array in rows)])
    table = pd.DataFrame(values, columns=columns, copy=False)
    table.insert(0, "frame", np.repeat([frame for frame, _ in rows], [len(array) for _, array in rows]).astype(int))
    return table
