"""Staged films whose boxes and camera are known exactly."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pandas as pd

from tubelets.table import CORNERS

SIZE = (480, 270)


@cache
def texture(seed, grain=6, tint=(1, 1, 1)):
    """Blotches of several sizes, large enough to pan across."""
    random = np.random.default_rng(seed)
    layers = [cv2.resize(random.random((900 // k, 1200 // k)), (1200, 900)) for k in (grain, 4 * grain)]
    return (sum(layers)[..., None] * 127 * np.array(tint)).astype(np.uint8)


def picture(boxes=(), pan=(0, 0), scene=0):
    """A background moved by `pan`, with a red object in the first box and blue ones in the others."""
    image = cv2.warpAffine(texture(scene), np.array([[1.0, 0, pan[0] - 300], [0, 1, pan[1] - 300]]), SIZE)
    for k, (left, top, right, bottom) in enumerate(boxes):
        sprite = texture(100 + k, 8, (0.3, 0.5, 1) if k else (1, 0.4, 0.3))[:60, :60]
        across, down = (right - left) / 60, (bottom - top) / 60
        place = np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])
        cv2.warpAffine(sprite, place, SIZE, image, borderMode=cv2.BORDER_TRANSPARENT)
    return image


def square(x, y, side=50):
    return [x - side / 2, y - side / 2, x + side / 2, y + side / 2]


@dataclass
class Film:
    """Stands in for a `Video`, and for a faultless detector. Each function takes a frame's number."""

    frame_count: int
    boxes: object = lambda frame: []
    pan: object = lambda frame: (0, 0)
    scene: object = lambda frame: 0
    fps, size, path, pixel_aspect = 30.0, SIZE, Path("film"), 1

    def frames(self):
        return (picture(self.boxes(k), self.pan(k), self.scene(k)) for k in range(self.frame_count))

    def detect(self, frame, pixels=None):
        return pd.DataFrame(np.reshape(self.boxes(frame), (-1, 4)), columns=CORNERS).assign(score=0.95, label="car")

    def table(self, every=1):
        frames = range(0, self.frame_count, every)
        return pd.concat([self.detect(frame).assign(frame=frame) for frame in frames], ignore_index=True)
