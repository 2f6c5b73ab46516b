"""How the camera moved between two pictures."""

from collections.abc import Iterator

import cv2
import numpy as np

from tubelets.vision.flow import View, covered, displacements

CORNERS, CORNER_QUALITY = 100, 0.01
CORNER_SPACING = 16  # so that a caption or a logo, which stays put and is all corners, cannot outvote the scene
TOLERANCE = 1.0  # in pixels of the half-size copy
LEAST_AGREEING, LEAST_SHARE = 8, 0.2


def camera_motion(before: View, after: View, objects: np.ndarray) -> np.ndarray:
    """The shift, turn and zoom (2, 3) that take the background of `before` to `after`, in the pictures' pixels.

    The background is what lies outside `objects` (n, 4), which are boxes in `before`. NaN if it cannot be told.
    """
    unknown = np.full((2, 3), np.nan)
    if before.size != after.size:
        return unknown
    background = ~covered(before, before.half, objects)
    corners = cv2.goodFeaturesToTrack(
        before.half, CORNERS, CORNER_QUALITY, CORNER_SPACING, mask=background.view(np.uint8)
    )
    if corners is None:
        return unknown
    points, scale = corners[:, 0] + 0.5, before.scale(before.half)
    needed = max(LEAST_AGREEING, LEAST_SHARE * len(points))
    for guess in _guesses(before, after):
        moved, found = displacements(before.half, after.half, points, guess)
        if found.sum() >= needed:
            start, end = points[found] / scale, (points + moved)[found] / scale
            motion, agreeing = cv2.estimateAffinePartial2D(
                start, end, ransacReprojThreshold=TOLERANCE / scale[0], maxIters=200
            )
            if motion is not None and agreeing.sum() >= needed:
                return motion
    return unknown


def _guesses(before: View, after: View) -> Iterator[np.ndarray]:
    """No motion; and failing that the shift of a jolt or a whip pan, which is beyond the reach of Lucas-Kanade."""
    yield np.zeros(2)
    window = np.outer(*map(np.hanning, before.half.shape)).astype(np.float32)
    yield np.array(
        cv2.phaseCorrelate(*((view.half - np.float32(view.half.mean())) * window for view in (before, after)))[0]
    )
