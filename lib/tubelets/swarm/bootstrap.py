"""The bootstrap filter: a network on HOG that judges each raw response, and one that aligns those it accepts."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit

from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import part

VIEW = (-0.15, -0.15, 1.15, 1.15)  # the window and a margin, where a misplaced sign's edges are
WHOLE = np.array([0.0, 0.0, 1.0, 1.0])
LONGEST_MOVE = 0.4  # of a side; under a half, so that no box turns inside out


@dataclass(frozen=True)
class BootstrapFilter:
    """`judge` gives log-odds, accepted above 0. `aligner` gives each edge's error; without it this is the paper's."""

    judge: Network
    aligner: Network | None = None

    def __call__(self, image: np.ndarray, windows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The accepted windows of an RGB image, and their scores."""
        return self.decide(windows, describe(image, windows, VIEW))

    def decide(self, windows: np.ndarray, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The same, for windows that have been described."""
        odds = self.judge(features)[:, 0]
        accepted = odds > 0
        windows = windows[accepted]
        if self.aligner is not None:
            windows = part(windows, WHOLE + np.clip(self.aligner(features[accepted]), -LONGEST_MOVE, LONGEST_MOVE))
        return windows, expit(odds[accepted])

    @classmethod
    def load(cls, folder: Path) -> "BootstrapFilter":
        return cls(Network.load(folder / "filter.safetensors"), Network.load(folder / "aligner.safetensors"))
