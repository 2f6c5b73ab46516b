"""REPP's appearance model: RoI pooling from the detector's own map, one linear layer, and L2 normalisation."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from tubelets.models.arrays import open_arrays, save_arrays

POOLED_SIDE = 5


def pool(feature_map: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """Fast R-CNN's max pooling of one (rows, columns, channels) map in boxes of its cells: (boxes, channels × 25)."""
    feature_map = np.ascontiguousarray(feature_map, np.float32)
    rows, columns, channels = feature_map.shape
    first, last = np.split(np.trunc(cells + np.copysign(0.5, cells)).astype(int), 2, axis=1)
    bins = np.maximum(last - first + 1, 1).astype(np.float32) / np.float32(POOLED_SIDE)
    edges = bins[..., None] * np.arange(POOLED_SIDE + 1, dtype=np.float32)
    spans = np.stack([np.floor(edges[..., :-1]), np.ceil(edges[..., 1:])], -1).astype(int) + first[..., None, None]
    pooled = np.zeros((len(cells), POOLED_SIDE, POOLED_SIDE, channels), np.float32)
    for box, (across, down) in zip(pooled, spans.clip(0, [[[columns]], [[rows]]]).tolist(), strict=True):
        left, right = across[0][0], across[-1][1]
        strips = np.zeros((POOLED_SIDE, right - left, channels), np.float32)
        for k, (start, stop) in enumerate(down):
            if stop > start:
                feature_map[start:stop, left:right].max(0, out=strips[k])
        for k, (start, stop) in enumerate(across):
            if stop > start:
                strips[:, start - left : stop - left].max(1, out=box[:, k])
    return pooled.transpose(0, 3, 1, 2).reshape(len(cells), channels * POOLED_SIDE**2)


@dataclass(frozen=True, eq=False)
class Embedder:
    """It reads the maps of the `detector` that it was trained on, and no other."""

    weight: np.ndarray  # (size, inputs)
    bias: np.ndarray
    detector: str

    def __call__(self, pooled: ArrayLike) -> np.ndarray:
        vectors = np.asarray(pooled) @ self.weight.T + self.bias
        return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)

    def save(self, path: Path) -> None:
        halves = {"layer.weight": self.weight.astype(np.float16), "layer.bias": self.bias.astype(np.float16)}
        save_arrays(path, "embedder", halves, detector=self.detector)

    @staticmethod
    def load(path: Path) -> "Embedder":
        with open_arrays(path, "embedder") as (arrays, about):
            weight, bias = (arrays[name].astype(np.float32) for name in ("layer.weight", "layer.bias"))
            return Embedder(weight, bias, about["detector"])
