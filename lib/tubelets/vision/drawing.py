"""Boxes, captions and blur on a frame's pixels, in place."""

import colorsys
import zlib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tubelets.table import CORNERS

Colour = tuple[int, int, int]
Box = Mapping[str, Any]  # a row of the table

WHITE: Colour = (255, 255, 255)
BLUR_CELLS = 4  # along a box's shorter side: too few to show a face or a number plate
BLUR_MARGIN = 0.1  # of the box's size, since detectors' boxes are tight and shake
_GOLDEN_RATIO = 0.618033988749895


def colour_of(box: Box) -> Colour:
    """A track's colour in every frame and run, or without a track its label's. Near ids get far hues."""
    key = box["label"] if box.get("track_id") is None else box["track_id"]
    number = key if isinstance(key, int) else zlib.crc32(str(key).encode())
    red, green, blue = colorsys.hsv_to_rgb(number * _GOLDEN_RATIO % 1, 0.65, 1)
    return round(255 * red), round(255 * green), round(255 * blue)


def draw_boxes(pixels: np.ndarray, boxes: Iterable[Box]) -> None:
    """Outline and caption each box. Filled ones, which no detector saw, are dashed."""
    boxes = list(boxes)
    for box in boxes:
        outline(pixels, box, colour_of(box), max(2, len(pixels) // 360), dashed=bool(box.get("filled")))
    for box in boxes:
        words = [f"#{box['track_id']}"] if box.get("track_id") is not None else []
        words += [box["label"][:40], *([f"{box['score']:.2f}"] if "score" in box else [])]
        if _inside(pixels, box) is not None:
            caption(pixels, " ".join(words), box["x1"], box["y1"], colour_of(box))


def _inside(pixels: np.ndarray, box: Box, margin: float = 0) -> np.ndarray | None:
    """A view of the part of the box that is in the frame."""
    x1, y1, x2, y2 = (box[name] for name in CORNERS)
    wider, taller = margin * (x2 - x1), margin * (y2 - y1)
    left, top, right, bottom = (max(round(edge), 0) for edge in (x1 - wider, y1 - taller, x2 + wider, y2 + taller))
    view = pixels[top:bottom, left:right]
    return view if view.size else None


def outline(pixels: np.ndarray, box: Box, colour: Colour, thickness: int, *, dashed: bool = False) -> None:
    if (view := _inside(pixels, box)) is None:
        return
    for turned in (view, view.swapaxes(0, 1)):
        along = np.arange(turned.shape[1]) // (3 * thickness) % 2 == 0 if dashed else slice(None)
        turned[:thickness, along] = turned[-thickness:, along] = colour


def caption(pixels: np.ndarray, text: str, x: float, y: float, colour: Colour = WHITE) -> None:
    """Put text above the point (x, y), moved into the frame if need be."""
    patch = _caption_patch(text, colour, max(11, len(pixels) // 50))[: pixels.shape[0], : pixels.shape[1]]
    height, width = patch.shape[:2]
    top = min(max(round(y) - height, 0), pixels.shape[0] - height)
    left = min(max(round(x), 0), pixels.shape[1] - width)
    pixels[top : top + height, left : left + width] = patch


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


@lru_cache(maxsize=2048)
def _caption_patch(text: str, colour: Colour, size: int) -> np.ndarray:
    text = " ".join(text.split())
    patch = Image.new("RGB", (int(_font(size).getlength(text)) + 5, size + size // 4 + 1), colour)
    ImageDraw.Draw(patch).text((2, 0), text, "black", _font(size))
    return np.asarray(patch)


def blur_boxes(pixels: np.ndarray, boxes: Iterable[Box]) -> None:
    """Shrink each box to a few cells and grow it again. Unlike a Gaussian blur, that cannot be undone."""
    for box in boxes:
        if (view := _inside(pixels, box, BLUR_MARGIN)) is not None:
            height, width = view.shape[:2]
            cell = max(min(height, width) / BLUR_CELLS, 4)
            cells = Image.fromarray(view).resize(
                (int(width / cell) or 1, int(height / cell) or 1), Image.Resampling.BOX
            )
            view[:] = cells.resize((width, height), Image.Resampling.BILINEAR)
