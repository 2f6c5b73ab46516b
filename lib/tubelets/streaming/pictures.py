"""What each picture of a live video says: how its boxes look, how the camera moved, and whether a new shot began."""

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.table import Size
from tubelets.vision import appearance
from tubelets.vision.camera import camera_motion
from tubelets.vision.cuts import change, find_cuts
from tubelets.vision.flow import View


class Watcher:
    """The boxes are in an image of `image_size`, of which the pictures may be larger or smaller copies."""

    def __init__(self, image_size: Size) -> None:
        self._image_size, self._step = image_size, -2
        self._view: View | None = None
        self._objects, self._change, self._motion = np.zeros((0, 4)), 0.0, np.full((2, 3), np.nan)

    def look(
        self, step: int, picture: np.ndarray, box: np.ndarray, score: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray | None, bool]:
        """The `looks`, `camera_move` and `cut` of a frame. The last two need the picture of the step before."""
        view = View.of(np.ascontiguousarray(picture))
        scale = np.divide(view.size, self._image_size)
        box, move, cut, changed, motion = box * np.tile(scale, 2), None, False, 0.0, np.full((2, 3), np.nan)
        if self._view and step == self._step + 1:
            motion = camera_motion(self._view, view, self._objects)
            changed = change(self._view, view, motion)
            cut = 1 in find_cuts(np.array([self._change, changed]), np.array([self._motion, motion]), view.size)
            if not cut and not np.isnan(motion).any():
                centre = box.reshape(-1, 2).mean(axis=0) if len(box) else np.divide(view.size, 2)
                move = (motion @ [*centre, 1] - centre) / scale
        self._step, self._view, self._change, self._motion = step, view, changed, motion
        self._objects = box[score >= CONFIDENT]
        return appearance.describe(picture, box), move, cut
