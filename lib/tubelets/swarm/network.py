"""The swarm's networks, and their files."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from tubelets.models import network
from tubelets.models.arrays import open_arrays, save_arrays

KIND = "the swarm"


@dataclass(frozen=True)
class Network(network.Network):
    """One layer is a linear model. `notes` is saved as JSON."""

    notes: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, layers: list[tuple[np.ndarray, np.ndarray]], notes: dict[str, Any] | None = None) -> "Network":
        """From each layer's weights and bias."""
        return cls(tuple(np.vstack(layer).astype(np.float32) for layer in layers), notes or {})

    def __call__(self, features: np.ndarray) -> np.ndarray:
        return super().__call__(features).astype(float)

    def save(self, path: Path) -> None:
        arrays = {f"weights{k}": layer[:-1] for k, layer in enumerate(self.layers)}
        arrays |= {f"bias{k}": layer[-1] for k, layer in enumerate(self.layers)}
        save_arrays(path, KIND, arrays, notes=self.notes)

    @classmethod
    def load(cls, path: Path) -> "Network":
        with open_arrays(path, KIND) as (arrays, about):
            layers = [(arrays[f"weights{k}"], arrays[f"bias{k}"]) for k in range(len(arrays) // 2)]
            return cls.of(layers, about["notes"])
