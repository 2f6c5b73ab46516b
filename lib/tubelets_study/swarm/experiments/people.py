"""OpenCV's people detector without its grouping, and what grouping and the swarm each make of its responses."""

from collections.abc import Iterable, Mapping
from typing import Any

import cv2
import numpy as np
import pandas as pd
from scipy.special import expit

from tubelets.swarm.hypotheses import Swarm, SwarmSettings
from tubelets.swarm.tracker import integral
from tubelets.swarm.windows import Responses, distances, from_rectangles, group, part
from tubelets.table import CORNERS

# The detector's 64×128 window has 16 pixels above and below a person, who is about 0.41 times as wide as tall.
PERSON = (0.19, 0.125, 0.81, 0.875)
BORDER = 24


def find_people(image: np.ndarray, threshold: float) -> Responses:
    """The person's box in each window whose SVM margin reaches `threshold`."""
    detector = cv2.HOGDescriptor()
    detector.setSVMDetector(detector.getDefaultPeopleDetector())
    # OpenCV's own padding would clip the windows at the border, and so change their shape.
    padded = cv2.copyMakeBorder(image, BORDER, BORDER, BORDER, BORDER, cv2.BORDER_REPLICATE)
    # On several threads, OpenCV now and then lists the margins in another order than their windows.
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        rectangles, margins = detector.detectMultiScale(padded, threshold, (8, 8), (0, 0), 1.05, groupThreshold=0)
    finally:
        cv2.setNumThreads(threads)
    windows = from_rectangles(rectangles) - BORDER
    order = np.lexsort(windows.T)
    return part(windows[order], PERSON), expit(2 * np.ravel(margins)[order])


def group_people(windows: np.ndarray, scores: np.ndarray, neighbours: int) -> Responses:
    """Each group takes the best score near it, as it does in OpenCV's own detector."""
    means, _ = group(windows, neighbours)
    return means, np.max((distances(means, windows) < 0.5) * scores, axis=1, initial=0)


def follow_people(
    frames: Iterable[np.ndarray], fps: float, swarms: Mapping[str, SwarmSettings], settings: dict[str, Any]
) -> pd.DataFrame:
    """One video's boxes under each `method` (responses, grouping, swarm) and `setting`."""
    running = {name: Swarm(own, fps) for name, own in swarms.items()}
    rows = []
    for frame, image in enumerate(frames):
        responses, sums = find_people(image, settings["threshold"]), integral(image)
        found = {("grouping", f"neighbours {size}"): group_people(*responses, size) for size in settings["neighbours"]}
        for key, boxes in (found | {("responses", ""): responses}).items():
            rows += [[*key, frame, *row] for row in np.column_stack(boxes).tolist()]
        for swarm in running.values():
            swarm.step(sums, *responses)
    tables = [swarm.finish().assign(method="swarm", setting=name) for name, swarm in running.items()]
    return pd.concat([pd.DataFrame(rows, columns=["method", "setting", "frame", *CORNERS, "score"]), *tables])
