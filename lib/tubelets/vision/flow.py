"""Small grey copies of pictures, and how points move from one to the next."""

from dataclasses import dataclass

import cv2
import numpy as np

FOLLOWING_SIDE = 640  # the longer side at which boxes are followed
THUMBNAIL_SIDE = 160
LUCAS_KANADE = {
    "winSize": (8, 8),  # one row fills a vector register, which makes it twice as fast as 11
    "maxLevel": 3,  # with that window, it reaches about 30 pixels from its guess
    "criteria": (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03),
    "flags": cv2.OPTFLOW_USE_INITIAL_FLOW,
}


@dataclass(frozen=True)
class View:
    """A picture made small, so that what is done with it costs the same at any size."""

    size: tuple[int, int]  # the picture's own (width, height)
    grey: np.ndarray
    half: np.ndarray  # `grey` at half its size
    thumbnail: np.ndarray  # in colour

    @staticmethod
    def of(picture: np.ndarray) -> "View":
        """From an RGB picture (height, width, 3) of uint8."""
        small = _shrunk(picture, FOLLOWING_SIDE)
        grey, halved = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), _shrunk(small, FOLLOWING_SIDE // 2)
        size = picture.shape[1], picture.shape[0]
        return View(size, grey, cv2.cvtColor(halved, cv2.COLOR_RGB2GRAY), _shrunk(halved, THUMBNAIL_SIDE))

    def scale(self, copy: np.ndarray) -> np.ndarray:
        """The pixels of one of the copies for each of the picture's, across and down."""
        return np.array([copy.shape[1] / self.size[0], copy.shape[0] / self.size[1]])


def _shrunk(picture: np.ndarray, longer_side: int) -> np.ndarray:
    """By halves, since that averages the pixels many times as fast as one `INTER_AREA` step of an odd ratio."""
    while (side := max(picture.shape[:2])) > longer_side:
        share = max(longer_side / side, 0.5)
        picture = cv2.resize(picture, [max(round(length * share), 1) for length in picture.shape[1::-1]])
    return picture


def displacements(
    before: np.ndarray, after: np.ndarray, points: np.ndarray, guess: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """How far each of `points` (n, 2) moved between two grey pictures, and whether there was texture to tell by.

    The search begins at a displacement of `guess`, one for all or one for each.
    """
    start = (points - 0.5).astype(np.float32)  # OpenCV counts from the middle of the first pixel
    end, found, _ = cv2.calcOpticalFlowPyrLK(before, after, start, (start + guess).astype(np.float32), **LUCAS_KANADE)
    found = found[:, 0] > 0
    return np.where(found[:, None], end - start, 0).astype(np.float64), found


def covered(view: View, copy: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Which pixels of one of the view's copies lie in any of the picture's `boxes`."""
    mask = np.zeros(copy.shape[:2], bool)
    for left, top, right, bottom in (boxes * np.tile(view.scale(copy), 2) + [0, 0, 1, 1]).clip(0).astype(int).tolist():
        mask[top:bottom, left:right] = True
    return mask


def aligned(before: View, image: np.ndarray, motion: np.ndarray) -> np.ndarray:
    """An `image` made from a view, moved as the camera's `motion` (2, 3) moves the picture, if that is known."""
    if np.isnan(motion).any():
        return image
    scaled = np.column_stack([motion[:, :2], motion[:, 2] * before.scale(image)])
    return cv2.warpAffine(image, scaled, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
