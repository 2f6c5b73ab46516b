"""Boxes in their surroundings, cut out so that drawing them needs no scene or video."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from tubelets.swarm.patches import cut
from tubelets.swarm.windows import around, centres, fractions_of, sides

SIDE = 96  # pixels


def close_up(image: np.ndarray, box: np.ndarray, reach: float = 2.0) -> tuple[np.ndarray, np.ndarray]:
    """The square of `reach` times a box's longer side, and the box in fractions of that square."""
    view = around(centres(box), np.full(2, reach * sides(box).max()))
    return cut(image, view, (SIDE, SIDE)), fractions_of(view, box)


def save_close_ups(path: Path, close_ups: Iterable[tuple[np.ndarray, np.ndarray]]) -> None:
    pairs = list(close_ups)
    np.savez(path, pixels=np.array([pixels for pixels, _ in pairs]), boxes=np.array([box for _, box in pairs]))


def preview(close_ups: Iterable[tuple[np.ndarray, np.ndarray]]) -> Image.Image:
    """The close-ups side by side, as a picture that a notebook shows."""
    return Image.fromarray(np.hstack([np.zeros((SIDE, 1, 3), np.uint8), *(pixels for pixels, _ in close_ups)]))
