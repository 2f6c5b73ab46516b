"""Where one shot ends and another begins."""

import cv2
import numpy as np

from tubelets.vision.flow import View, aligned

DETAIL = 4.0  # grey levels. Stronger edges count no more, or a caption would make two shots alike.
AROUND = (7, 7)  # the pixels from whose mean a detail stands out
BLACK = 24  # grey levels. The edges of a letterbox are no part of the scene.
PLAIN = 0.12  # the detail of a picture so plain that its colour counts for as much
OTHER_COLOUR = 40.0  # levels of the channel that changed most
BREAK = 0.65  # the change at which two pictures have next to nothing in common
SUDDEN = 0.25  # by which a cut's change exceeds its neighbours'. Fast motion and flashes change several pictures.
WHIP_PAN = 0.03  # of the longer side in a frame. Amid such a pan, one picture may be too blurred or far to match.


def change(before: View, after: View, motion: np.ndarray) -> float:
    """From 0 for one picture twice to about 1 for unrelated ones, given the camera's `motion` (2, 3) between them.

    It compares fine detail, which a change of light leaves alone, and colour only where there is little detail.
    """
    if before.size != after.size:
        return 1.0
    old, new = _detail(before), _detail(after)
    unlike = min(cv2.norm(image, new, cv2.NORM_L2SQR) for image in (old, aligned(before, old, motion)))
    detail = cv2.norm(old, cv2.NORM_L2SQR) + cv2.norm(new, cv2.NORM_L2SQR)
    recoloured = np.median(cv2.absdiff(before.thumbnail[::8, ::8], after.thumbnail[::8, ::8]).max(axis=2))
    plain = PLAIN * new.size
    return float((unlike + plain * min(recoloured / OTHER_COLOUR, 1)) / (detail + plain))


def _detail(view: View) -> np.ndarray:
    grey = cv2.pyrDown(cv2.cvtColor(view.thumbnail, cv2.COLOR_RGB2GRAY).astype(np.float32))
    bars = np.logical_or.outer(grey.max(axis=1) < BLACK, grey.max(axis=0) < BLACK)
    near_bars = cv2.dilate(bars.view(np.uint8), np.ones(AROUND, np.uint8), iterations=2)
    return ((grey - cv2.blur(grey, AROUND)) / DETAIL).clip(-1, 1) * (1 - near_bars)


def find_cuts(changes: np.ndarray, camera: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The pictures that begin a new shot, from each one's `change` and camera motion (n, 2, 3) since the one before."""
    around = np.pad(changes, 1)
    sudden = (changes >= BREAK) & (changes - np.maximum(around[:-2], around[2:]) >= SUDDEN)
    middle = np.array(size) / 2
    pan = np.pad((camera @ [*middle, 1] - middle) / max(size), ((1, 1), (0, 0)))
    pan_goes_on = (pan[:-2] * pan[2:]).sum(axis=1) >= WHIP_PAN**2
    return np.flatnonzero(sudden & ~pan_goes_on)
