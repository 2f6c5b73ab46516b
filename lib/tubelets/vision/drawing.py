"""Boxes, captions and blur on a frame's pixels, in place."""

import colorsys
import zlib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import ceil, floor
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tubelets.table import CORNERS

Colour = tuple[int, int, int]
Box = Mapping[str, Any]  # a row of the table

WHITE: Colour = (255, 255, 255)
BLUR_CELLS = 3  # along a region's shorter side: too few to show a face or a number plate
SMALLEST_CELL = 6  # pixels
CELL_SAMPLES = 23  # along each side of a cell
CAPTION_COVER = 0.15  # the most of another box that a caption may hide
_GOLDEN_RATIO = 0.618033988749895


def _has_track(box: Box) -> bool:
    return box.get("track_id") not in (None, -1)


def colour_of(box: Box) -> Colour:
    """A track's colour in every frame and run, or without a track its label's. Near ids get far hues."""
    key = box["track_id"] if _has_track(box) else box["label"]
    number = key if isinstance(key, int) else zlib.crc32(str(key).encode())
    red, green, blue = colorsys.hsv_to_rgb(number * _GOLDEN_RATIO % 1, 0.65, 1)
    return round(255 * red), round(255 * green), round(255 * blue)


def draw_boxes(pixels: np.ndarray, boxes: Iterable[Box]) -> None:
    """Outline and caption each box. Filled ones, which no detector saw, are dashed.

    A caption that would hide another box or caption shrinks to the track's number, or is left out.
    """
    boxes = [box for box in boxes if _inside(pixels, box) is not None]
    for box in boxes:
        outline(pixels, box, colour_of(box), max(2, len(pixels) // 360), dashed=bool(box.get("filled")))
    # The boxes, and after them the captions placed so far, with the area of each that a caption may hide.
    taken, spare = np.zeros((2 * len(boxes), 4)), np.zeros(2 * len(boxes))
    taken[: len(boxes)] = np.reshape([[box[name] for name in CORNERS] for box in boxes], (-1, 4))
    spare[:] = CAPTION_COVER * (taken[:, 2:] - taken[:, :2]).prod(axis=1)
    for at in np.argsort(-spare[: len(boxes)], kind="stable").tolist():  # the nearest objects first
        box = boxes[at]
        number = [f"#{box['track_id']}"] if _has_track(box) else []
        whole = [*number, box["label"][:40], *([f"{box['score']:.2f}"] if "score" in box else [])]
        for text in (" ".join(whole), *number):
            place = _caption_place(pixels, text, box["x1"], box["y1"])
            hidden = (np.minimum(taken[:, 2:], place[2:]) - np.maximum(taken[:, :2], place[:2])).clip(0).prod(axis=1)
            hidden[at] = 0
            if (hidden <= spare).all():
                caption(pixels, text, box["x1"], box["y1"], colour_of(box))
                taken[len(boxes) + at] = place
                spare -= hidden
                break


def _inside(pixels: np.ndarray, box: Box) -> np.ndarray | None:
    """A view of the part of the box that is in the frame."""
    left, top, right, bottom = (max(round(box[name]), 0) for name in CORNERS)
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
    left, top, right, bottom = _caption_place(pixels, text, x, y)
    pixels[top:bottom, left:right] = _caption_patch(text, colour, _font_size(pixels))[: bottom - top, : right - left]


def _font_size(pixels: np.ndarray) -> int:
    return max(11, len(pixels) // 50)


def _caption_place(pixels: np.ndarray, text: str, x: float, y: float) -> tuple[int, int, int, int]:
    width, height = _caption_size(text, _font_size(pixels))
    width, height = min(width, pixels.shape[1]), min(height, pixels.shape[0])
    top = min(max(round(y) - height, 0), pixels.shape[0] - height)
    left = min(max(round(x), 0), pixels.shape[1] - width)
    return left, top, left + width, top + height


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


@lru_cache(maxsize=8192)
def _caption_size(text: str, size: int) -> tuple[int, int]:
    return int(_font(size).getlength(" ".join(text.split()))) + 5, size + size // 4 + 1


@lru_cache(maxsize=2048)
def _caption_patch(text: str, colour: Colour, size: int) -> np.ndarray:
    patch = Image.new("RGB", _caption_size(text, size), colour)
    ImageDraw.Draw(patch).text((2, 0), " ".join(text.split()), "black", _font(size))
    return np.asarray(patch)


def blur_regions(pixels: np.ndarray, regions: np.ndarray) -> None:
    """Shrink each of the (n, 4) regions to a few cells and grow it again. Unlike a Gaussian blur, that loses detail
    for good."""
    import cv2  # slow to import, and drawing does without it

    for x1, y1, x2, y2 in regions.tolist():
        view = pixels[max(floor(y1), 0) : max(ceil(y2), 0), max(floor(x1), 0) : max(ceil(x2), 0)]
        if view.size:
            height, width = view.shape[:2]
            # By the whole region, or an object at the picture's edge would get finer cells.
            cell = max(min(x2 - x1, y2 - y1) / BLUR_CELLS, SMALLEST_CELL)
            grid = max(round(width / cell), 1), max(round(height / cell), 1)
            # Averaging is slow, and a sample of each cell's pixels gives the same mean.
            sample = cv2.resize(view, (grid[0] * CELL_SAMPLES, grid[1] * CELL_SAMPLES), interpolation=cv2.INTER_LINEAR)
            view[:] = cv2.resize(cv2.resize(sample, grid, interpolation=cv2.INTER_AREA), (width, height))
