"""Staged drives: a camera moves into a still scene while a pasted sign nears, grows, blurs and leaves the frame."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import cv2
import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter1d

from tubelets.swarm.patches import cut
from tubelets.swarm.windows import around, sides
from tubelets_study.swarm.data.crops import Crop
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import cut_out, log_uniform, paste

FPS = 30.0
EXPOSURE_SAMPLES = np.linspace(-0.5, 0.5, 5)


@dataclass(frozen=True)
class Clip:
    """A video and its true boxes. Each call of `frames()` streams the same RGB frames, numbered from 0."""

    name: str
    size: tuple[int, int]
    fps: float
    truth: pd.DataFrame
    frames: Callable[[], Iterator[np.ndarray]]


def clearest_crops(crops: list[Crop]) -> list[Crop]:
    """The largest picture of each object, of those that the camera's border has not cut to another shape."""
    table = pd.DataFrame([sides(crop.box) for crop in crops], columns=["width", "height"])
    table = table.assign(identity=[crop.identity for crop in crops], shape=table["height"] / table["width"])
    usual = table.groupby("identity")["shape"].transform("quantile", 0.5, interpolation="lower")
    whole = table[np.abs(table["shape"] / usual - 1) < 0.08]
    return [crops[row] for row in whole.groupby("identity")["width"].idxmax()]


def stage_drives(material: Material, count: int, settings: dict[str, Any], seed: int) -> list[Clip]:
    """Drives that go through the scenes and the physical signs in turn. Each passes one sign."""
    signs = clearest_crops(material.crops)
    order = np.random.default_rng(seed).permutation(len(signs))
    return [
        _stage_drive(
            f"drive-{number}",
            material.scenes[number % len(material.scenes)],
            signs[order[number % len(signs)]],
            material.outline,
            settings,
            np.random.default_rng([seed, number]),
        )
        for number in range(count)
    ]


def _stage_drive(
    name: str, scene: np.ndarray, sign: Crop, outline: np.ndarray, settings: dict[str, Any], rng: np.random.Generator
) -> Clip:
    length, size = settings["frames"], np.array(settings["frame_size"])
    time = np.arange(length)
    # The point that the car heads for shakes, and drifts as the road bends.
    shake = gaussian_filter1d(rng.normal(0, rng.uniform(1, 5), (length, 2)), 2, axis=0)
    drift = np.outer(time / length - 0.5, rng.normal(0, [0.06, 0.015])) * size
    heading = size * rng.uniform([0.42, 0.45], [0.58, 0.7]) + shake + drift

    extent = np.array(scene.shape[1::-1])
    zoom = (size / extent).max() * rng.uniform(1.15, 1.5) / (1 - rng.uniform(0.2, 0.6) * time / length)[:, None]
    corner = extent * rng.uniform([0.45, 0.5], [0.55, 0.62]) - heading / zoom
    views = np.hstack([corner, corner + size / zoom])

    # The sign stands a few of its own widths from the camera's path, and its distance falls steadily.
    offset = np.array([rng.uniform(2.5, 5) * rng.choice([1, -1], p=[0.75, 0.25]), -rng.uniform(0.2, 1.8)])
    first, last = rng.uniform(13, 18), size[0] / 2 / abs(offset[0])
    nearness = 1 / first + (1 / last - 1 / first) * time / (length * rng.uniform(0.5, 0.9))
    width = 1 / np.maximum(nearness, 0.25 / last)[:, None]
    boxes = around(heading + offset * width, width * sides(sign.box) / sides(sign.box)[0])
    visible = (boxes[:, 2:] > 0).all(axis=1) & (boxes[:, :2] < size).all(axis=1)

    truth = pd.DataFrame(boxes, columns=["x1", "y1", "x2", "y2"]).assign(frame=time, track_id=1, kind=sign.kind)
    camera = _Camera(rng.uniform(0.05, 0.6), log_uniform(0.3, 0.9, rng), rng.uniform(1, 5), int(rng.integers(2**31)))
    scene = scene[:, ::-1] if rng.random() < 0.5 else scene
    frames = partial(_render, scene, views, cut_out(sign, outline, rng), boxes, (size[0], size[1]), camera)
    return Clip(name, (int(size[0]), int(size[1])), FPS, truth[visible].reset_index(drop=True), frames)


@dataclass(frozen=True)
class _Camera:
    exposure: float  # share of a frame's time
    blur: float  # pixels
    noise: float  # grey levels
    seed: int


def _render(
    scene: np.ndarray, views: np.ndarray, sign: Crop, boxes: np.ndarray, size: tuple[int, int], camera: _Camera
) -> Iterator[np.ndarray]:
    rng = np.random.default_rng(camera.seed)
    scene = np.ascontiguousarray(scene)
    # Each frame takes a random part of one field of noise, since drawing a new one costs more than all the rest.
    noise = np.rint(camera.noise * rng.standard_normal((size[1] + 64, size[0] + 64, 3), np.float32)).astype(np.int16)
    for view, box, velocity in zip(views, boxes, np.gradient(boxes, axis=0), strict=True):
        image = cut(scene, view, size)
        paste(image, sign, box + np.outer(EXPOSURE_SAMPLES * camera.exposure, velocity))
        x, y = rng.integers(64, size=2)
        grain = noise[y : y + size[1], x : x + size[0]]
        yield cv2.add(cv2.GaussianBlur(image, (5, 5), camera.blur), grain, dtype=cv2.CV_8U)
