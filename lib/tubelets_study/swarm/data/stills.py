"""Staged still images: crops pasted into scenes, under another light and another camera."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from tubelets.swarm.patches import cut
from tubelets.swarm.windows import around, centres, fractions_of, part, sides
from tubelets_study.swarm.data.crops import Crop
from tubelets_study.swarm.data.material import Material

CELL = 96  # pixels of a still for each pasted object
FINE = 3  # samples across a pixel of an outline


@dataclass(frozen=True)
class Still:
    """An RGB image, with the true boxes and kinds of the objects in it."""

    image: np.ndarray
    boxes: np.ndarray
    kinds: list[str]


def log_uniform(low: float, high: float, rng: np.random.Generator) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def jitter(windows: np.ndarray, shift: float, stretch: float, rng: np.random.Generator) -> np.ndarray:
    """Move each window by up to `shift` of its sides, and scale each side by up to `stretch`."""
    size = sides(windows)
    moved = centres(windows) + size * rng.uniform(-shift, shift, size.shape)
    return around(moved, size * np.exp(rng.uniform(-stretch, stretch, size.shape)))


def cut_out(crop: Crop, outline: np.ndarray, rng: np.random.Generator) -> Crop:
    """The crop with an alpha channel that covers `outline`, a little misplaced so as not to give the true box away.

    It is tight: a rim of the old background would look like a larger sign, and the aligner would learn to expect one.
    """
    # Labelled boxes are a little looser than their signs.
    box = jitter(part(crop.box, (0.012, 0.012, 0.988, 0.988)), 0.015, 0.02, rng)
    height, width = crop.pixels.shape[:2]
    alpha = np.zeros((FINE * height, FINE * width), np.uint8)
    cv2.fillPoly(alpha, [np.rint(FINE * (box[:2] + sides(box) * outline) - 0.5).astype(np.int32)], 255)
    alpha = cv2.resize(alpha, (width, height), interpolation=cv2.INTER_AREA)
    alpha[[0, -1]] = alpha[:, [0, -1]] = 0
    return replace(crop, pixels=np.dstack([crop.pixels, alpha]))


def paste(canvas: np.ndarray, crop: Crop, boxes: np.ndarray, degrees: float = 0) -> None:
    """Draw an RGBA crop with its box at `boxes` (n, 4): the mean over several is motion blur."""
    reach = part(boxes, (-0.3, -0.3, 1.3, 1.3))
    limit = canvas.shape[1::-1]
    (x1, y1), (x2, y2) = np.clip([reach[:, :2].min(0), reach[:, 2:].max(0)], 0, limit).astype(int).tolist()
    if x2 <= x1 or y2 <= y1:
        return
    sources = part(crop.box, fractions_of(boxes, np.array([x1, y1, x2, y2])))
    layers = np.array([cut(crop.pixels, source, (x2 - x1, y2 - y1), degrees) for source in sources], np.float32)
    alpha = layers[..., 3:] / 255
    region = canvas[y1:y2, x1:x2]
    region[:] = np.rint(region * (1 - alpha.mean(0)) + (layers[..., :3] * alpha).mean(0))


def relight(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Another exposure, tone curve, white balance and saturation."""
    levels = np.linspace(0, 1, 256)[:, None] ** log_uniform(0.6, 1.3, rng)
    gains = log_uniform(0.7, 1.5, rng) * rng.uniform(0.9, 1.1, 3)
    lit = cv2.LUT(image, np.clip(255 * levels * gains, 0, 255).astype(np.uint8)[:, None])
    saturation = rng.uniform(0.3, 1.5)
    return cv2.transform(lit, saturation * np.eye(3) + (1 - saturation) / 3)


def photograph(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Another camera's blur and compression."""
    blurred = cv2.GaussianBlur(image, (0, 0), log_uniform(0.2, 0.9, rng))
    _, encoded = cv2.imencode(".jpg", blurred, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 98))])
    return cv2.imdecode(encoded, cv2.IMREAD_COLOR)


def stage_background(material: Material, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    """A random view of a scene: mirrored, turned, stretched and relit, so that a few scenes give many negatives."""
    scene = material.scenes[rng.integers(len(material.scenes))]
    extent = np.array(scene.shape[1::-1])
    seen = np.minimum(np.array(size) * log_uniform(0.6, 2, rng) * rng.uniform(0.8, 1.2, 2), extent)
    # Not upside down, which would make a give-way sign a warning sign.
    view = cut(scene, around(rng.uniform(seen / 2, extent - seen / 2), seen), size, rng.triangular(-30, 0, 30))
    return relight(cv2.flip(view, 1) if rng.random() < 0.5 else view, rng)


def stage_still(
    material: Material,
    rng: np.random.Generator,
    *,
    size: tuple[int, int] = (7 * CELL, 4 * CELL),
    count: int = 28,
    mirror: bool = True,
) -> Still:
    """A background with `count` objects on a grid, 18 to 64 pixels across. Mirroring changes some kinds."""
    image = stage_background(material, size, rng)
    columns = size[0] // CELL
    boxes, kinds = [], []
    for cell in rng.permutation(columns * (size[1] // CELL))[:count]:
        crop = material.crops[rng.integers(len(material.crops))]
        crop = replace(crop, pixels=relight(crop.pixels, rng))
        if mirror and rng.random() < 0.5:
            flipped = crop.box[[2, 1, 0, 3]] * [-1, 1, -1, 1] + np.array([1, 0, 1, 0]) * crop.pixels.shape[1]
            crop = replace(crop, pixels=cv2.flip(crop.pixels, 1), box=flipped)
        if rng.random() < 0.5:
            crop = cut_out(crop, material.outline, rng)
        else:  # in the surroundings that it was photographed in, their edge repeated outwards
            crop = replace(crop, pixels=cv2.cvtColor(crop.pixels, cv2.COLOR_RGB2RGBA))
        natural = sides(crop.box)
        longest = log_uniform(18, np.clip(1.3 * natural.max(), 20, 64), rng)
        corner = CELL * np.array([cell % columns, cell // columns])
        centre = centres(np.r_[corner, corner + CELL]) + rng.uniform(-5, 5, 2)
        box = around(centre, natural / natural.max() * longest * rng.uniform(0.94, 1.06, 2))
        paste(image, crop, box[None], rng.triangular(-5, 0, 5))
        boxes.append(box)
        kinds.append(crop.kind)
    return Still(photograph(image, rng), np.array(boxes).reshape(-1, 4), kinds)
