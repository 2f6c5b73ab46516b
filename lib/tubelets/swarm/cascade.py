"""Any cascade in OpenCV's format, run by OpenCV's scanner without grouping."""

from pathlib import Path

import cv2
import numpy as np

from tubelets.errors import InputError
from tubelets.swarm.windows import from_rectangles

SCALE_STEP = 1.1
LIFT_NODE = "shadowLift"


def lifted_grey(image: np.ndarray, lift: float) -> np.ndarray:
    """An RGB image in grey, through the curve log(1 + lift × grey); a lift of 0 is plain grey.

    OpenCV skips any window whose grey levels deviate by 10 or less, as those of a sign in shade do.
    """
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    if not lift:
        return grey
    return cv2.LUT(grey, np.rint(255 * np.log1p(np.linspace(0, lift, 256)) / np.log1p(lift)).astype(np.uint8))


class Cascade:
    """A cascade file. Ours carry their shadow lift in a node that OpenCV ignores; others see plain grey."""

    def __init__(self, path: str | Path) -> None:
        if not Path(path).is_file():
            raise InputError(f"{path}: no such cascade file")
        try:
            self.classifier = cv2.CascadeClassifier(str(path))
            storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_READ)
        except (cv2.error, SystemError):
            raise InputError(f"{path}: not a cascade in OpenCV's XML format") from None
        if self.classifier.empty():
            raise InputError(f"{path}: not a cascade in OpenCV's XML format")
        self.lift: float = storage.getNode(LIFT_NODE).real()
        self.window: tuple[int, int] = self.classifier.getOriginalWindowSize()

    def scan(self, image: np.ndarray) -> np.ndarray:
        """Every window of an RGB image that passes all stages: (n, 4) corners."""
        grey = lifted_grey(image, self.lift)
        windows = from_rectangles(self.classifier.detectMultiScale(grey, SCALE_STEP, minNeighbors=0))
        # OpenCV's threads report in any order.
        return windows[np.lexsort(windows.T)]
