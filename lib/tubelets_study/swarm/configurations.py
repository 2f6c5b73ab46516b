"""The ways to treat a frame's raw responses: unfiltered or with each filter, and grouped or not."""

from pathlib import Path

import cv2
import numpy as np

from tubelets.swarm.bootstrap import VIEW, BootstrapFilter, accept
from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import Responses, from_rectangles, sides
from tubelets_study.swarm import names


def group(windows: np.ndarray, neighbours: int, tolerance: float = 0.2) -> tuple[np.ndarray, np.ndarray]:
    """OpenCV's `groupRectangles`: the mean and the size of each cluster of more than `neighbours` windows."""
    rectangles = np.rint(np.hstack([windows[:, :2], sides(windows)])).astype(int)
    means, counts = cv2.groupRectangles(rectangles.tolist(), neighbours, tolerance)
    return from_rectangles(means), np.array(counts, dtype=float).reshape(-1)


def passed(classifier: Network, windows: np.ndarray, features: np.ndarray) -> Responses:
    """The described windows that a classifier accepts, and their scores."""
    accepted, scores = accept(classifier, features)
    return windows[accepted], scores


class Configurations:
    """The trained networks in a folder, and the size that a group must exceed."""

    def __init__(self, folder: Path, neighbours: int) -> None:
        self.ours, self.plain = BootstrapFilter.load(folder), Network.load(folder / "plain.safetensors")
        self.neighbours = neighbours

    def __call__(self, image: np.ndarray, windows: np.ndarray) -> dict[str, Responses]:
        features = describe(image, windows, VIEW)
        accepted, scores = accept(self.ours.classifier, features)
        aligned = self.ours.align(windows[accepted], features[accepted])
        ungrouped = {
            (names.RAW, names.GROUPED): (windows, np.ones(len(windows))),
            (names.FILTERED, names.FILTERED_GROUPED): passed(self.plain, windows, features),
            (names.ALIGNED, names.ALIGNED_GROUPED): (aligned, scores),
            (names.REFINED, names.REFINED_GROUPED): (self.ours.refine(image, aligned), scores),
        }
        responses: dict[str, Responses] = {}
        for (name, grouped_name), found in ungrouped.items():
            responses |= {name: found, grouped_name: self.grouped(found[0])}
        return responses

    def grouped(self, windows: np.ndarray) -> Responses:
        means, _ = group(windows, self.neighbours)
        return means, np.ones(len(means))
