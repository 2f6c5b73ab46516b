"""The bootstrap filter: a network on HOG that classifies each raw response, and two that align those it accepts."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import WHOLE, part

VIEW = (-0.15, -0.15, 1.15, 1.15)  # the window and a margin, where a misplaced sign's edges are
LONGEST_MOVE = 0.4  # of a side; under a half, so that no box turns inside out


@dataclass(frozen=True)
class BootstrapFilter:
    """`classifier` gives log-odds, accepted above 0. The others give the error of each edge."""

    classifier: Network
    aligner: Network
    refiner: Network

    def __call__(self, image: np.ndarray, windows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The accepted windows of an RGB image, aligned, and their scores."""
        features = describe(image, windows, VIEW)
        accepted, scores = accept(self.classifier, features)
        return self.align(windows[accepted], features[accepted]), scores

    def align(self, windows: np.ndarray, features: np.ndarray) -> np.ndarray:
        """Move each described window onto its object."""
        return _moved(windows, self.aligner(features))

    def refine(self, image: np.ndarray, windows: np.ndarray) -> np.ndarray:
        """Look at aligned windows again. Those on one object then nearly coincide, which steadies the swarm."""
        return _moved(windows, self.refiner(describe(image, windows, VIEW)))

    @classmethod
    def load(cls, folder: Path) -> "BootstrapFilter":
        return cls(*(Network.load(folder / f"{name}.safetensors") for name in ("filter", "aligner", "refiner")))


def accept(classifier: Network, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which described windows pass, and the scores of those."""
    log_odds = classifier(features)[:, 0]
    return log_odds > 0, expit(log_odds[log_odds > 0])


def _moved(windows: np.ndarray, errors: np.ndarray) -> np.ndarray:
    return part(windows, WHOLE + np.clip(errors, -LONGEST_MOVE, LONGEST_MOVE))
