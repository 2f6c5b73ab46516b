"""The ways to treat a frame's raw responses: unfiltered or with each filter, and grouped or not."""

from pathlib import Path

import numpy as np

from tubelets.swarm.bootstrap import VIEW, BootstrapFilter, accept
from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import Responses, group

RAW, GROUPED = "no filter, no grouping", "no filter, grouping"
FILTERED, FILTERED_GROUPED = "filter, no grouping", "filter, grouping"
SVM, SVM_GROUPED = "SVM, no grouping", "SVM, grouping"
ALIGNED, ALIGNED_GROUPED = "aligning filter, no grouping", "aligning filter, grouping"
REFINED, REFINED_GROUPED = "refined, no grouping", "refined, grouping"
GROUPED_FILTERED = "grouping, then filter"
PAPERS_FOUR = [RAW, GROUPED, FILTERED, FILTERED_GROUPED]


class Configurations:
    """The trained networks in a folder, and the size that a group must exceed. A bare "filter" is the paper's."""

    def __init__(self, folder: Path, neighbours: int) -> None:
        self.ours, self.neighbours = BootstrapFilter.load(folder), neighbours
        self.plain, self.svm = (Network.load(folder / f"{name}.safetensors") for name in ("plain", "svm"))

    def __call__(self, image: np.ndarray, windows: np.ndarray) -> dict[str, Responses]:
        features = describe(image, windows, VIEW)
        accepted, scores = accept(self.ours.judge, features)
        aligned = self.ours.align(windows[accepted], features[accepted])
        ungrouped = {
            (RAW, GROUPED): (windows, np.ones(len(windows))),
            (FILTERED, FILTERED_GROUPED): _passed(self.plain, windows, features),
            (SVM, SVM_GROUPED): _passed(self.svm, windows, features),
            (ALIGNED, ALIGNED_GROUPED): (aligned, scores),
            (REFINED, REFINED_GROUPED): (self.ours.refine(image, aligned), scores),
        }
        responses: dict[str, Responses] = {}
        for (name, grouped_name), found in ungrouped.items():
            means, _ = group(found[0], self.neighbours)
            responses |= {name: found, grouped_name: (means, np.ones(len(means)))}
        means = responses[GROUPED][0]
        return responses | {GROUPED_FILTERED: _passed(self.plain, means, describe(image, means, VIEW))}


def _passed(judge: Network, windows: np.ndarray, features: np.ndarray) -> Responses:
    accepted, scores = accept(judge, features)
    return windows[accepted], scores
