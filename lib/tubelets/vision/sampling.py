"""Which frames the detector should see."""

import cv2
import numpy as np

from tubelets.vision.cuts import BREAK
from tubelets.vision.flow import View, aligned, covered

LONGEST_GAP, CURIOUS_GAP = 0.5, 0.1  # seconds between two detected frames: at most, and after something new moves
FEWEST_FRAMES, FIRST_FRAMES, MOST_FRAMES = 2, 3, 60  # in a gap
# The mismatch, or 1 - IoU of followed and detected boxes, that is borne at a gap of one frame. At a gap of n it is this
# over the root of n, since a long gap saves little more by growing.
MISMATCH = 0.33
STEERING = 0.5  # the share of the way, in ratio, that the gap goes to what the last mismatch calls for
MOST_GROWTH = 2.0  # of the gap that one lucky landing may call for
MOVED = 24  # levels by which a pixel of the thumbnail must change
CELL = 8  # pixels of the thumbnail
SETTLING_SECONDS = 2.0  # for which motion that the detector has looked at is not new
LONG_RUN = 120  # seconds
USUAL_GAP, FOLLOWING_SECONDS = 0.12, 0.008  # what auto comes to on the study's videos, and its own time for a frame


class Sampler:
    """Asks for a frame when a gap is over, the scene changes, or something moves where no box is.

    The gap grows while followed boxes land on the detected ones, and shrinks when they do not.
    """

    def __init__(self, fps: float) -> None:
        self._fps = fps
        self._longest = min(max(LONGEST_GAP * fps, 2 * FEWEST_FRAMES), MOST_FRAMES)
        self._gap = float(FIRST_FRAMES)
        self._waited = 0
        self._stirred = self._excused = np.zeros((0, 0))

    def wants(self, before: View, after: View, motion: np.ndarray, change: float, boxes: np.ndarray) -> bool:
        """Whether to detect in `after`, given what `camera_motion` and `change` say, and the followed `boxes`."""
        self._waited += 1
        if change >= BREAK:
            self._stirred = self._excused = np.zeros((0, 0))
            return True
        moving = _moving_cells(before, after, motion, boxes)
        if self._excused.shape != moving.shape:
            self._stirred, self._excused = np.zeros((2, *moving.shape))
        self._excused -= 1 / self._fps
        self._excused[moving & (self._excused > 0)] = SETTLING_SECONDS
        self._stirred = np.maximum(self._stirred, moving)
        novel = (self._stirred > 0) & (self._excused <= 0)
        curious = novel.any() and self._waited >= max(round(CURIOUS_GAP * self._fps), FEWEST_FRAMES)
        return bool(curious or self._waited >= round(self._gap))

    def learn(self, mismatch: float) -> None:
        """The detector has seen the frame, and its boxes are this far from the followed ones."""
        # Leaves, water and parallax go on moving. Once looked at, they ask for no more frames.
        if self._stirred.size:
            self._excused[cv2.dilate(self._stirred, np.ones((5, 5))) > 0] = SETTLING_SECONDS
            self._stirred[:] = 0
        fitting = MISMATCH * np.sqrt(self._waited) / max(mismatch, MISMATCH / MOST_FRAMES)
        self._gap *= min(fitting / self._gap, MOST_GROWTH) ** STEERING
        self._gap = min(max(self._gap, FEWEST_FRAMES), self._longest)
        self._waited = 0


def _moving_cells(before: View, after: View, motion: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """Where a patch changes that neither the camera nor a box accounts for."""
    changed = cv2.absdiff(aligned(before, before.thumbnail, motion), after.thumbnail)
    changed = cv2.cvtColor(changed, cv2.COLOR_RGB2GRAY) >= MOVED
    margin = 0.25 * (boxes[:, 2:] - boxes[:, :2])
    changed &= ~covered(after, after.thumbnail, boxes + np.hstack([-margin, margin]))
    # An edge that is a little out of line leaves only a thin trace.
    patches = cv2.erode(changed.view(np.uint8), np.ones((2, 2), np.uint8))
    return cv2.dilate(patches, np.ones((CELL, CELL), np.uint8), anchor=(0, 0))[::CELL, ::CELL] > 0


def saving(frames_left: int, seconds_per_frame: float, fps: float | None) -> str | None:
    """What `--every auto` would save, if detecting in the frames that are left will take long."""
    whole = frames_left * seconds_per_frame
    sampled = whole / max(USUAL_GAP * (fps or 30), FEWEST_FRAMES) + frames_left * FOLLOWING_SECONDS
    if whole < LONG_RUN or sampled > whole / 1.5:
        return None
    return (
        f"Detecting in every frame will take about {_duration(whole)}. `refine --every auto` would take about "
        f"{_duration(sampled)}, but may miss an object that shows for less than {LONGEST_GAP:g} s."
    )


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"
