"""A small trained network as plain arrays, and its file."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from tubelets.errors import InputError
from tubelets.models import check_header, header

KIND = "the swarm"


@dataclass(frozen=True)
class Network:
    """Linear layers (weights, bias) with ReLU between them; one layer is a linear model. `notes` is saved as JSON."""

    layers: list[tuple[np.ndarray, np.ndarray]]
    notes: dict[str, Any] = field(default_factory=dict)

    def __call__(self, features: np.ndarray) -> np.ndarray:
        for weights, bias in self.layers[:-1]:
            features = np.maximum(features @ weights + bias, 0)
        weights, bias = self.layers[-1]
        return (features @ weights + bias).astype(float)

    def shifted(self, amount: float) -> "Network":
        """The same network with `amount` added to its output, which moves a classifier's threshold."""
        weights, bias = self.layers[-1]
        return Network([*self.layers[:-1], (weights, bias + amount)], self.notes)

    def save(self, path: Path) -> None:
        arrays = {
            f"{name}{index}": np.ascontiguousarray(array, np.float32)
            for index, layer in enumerate(self.layers)
            for name, array in zip(("weights", "bias"), layer, strict=True)
        }
        # One entry, because safetensors writes several in any order.
        save_file(arrays, path, {"tubelets": json.dumps(header(KIND) | {"notes": self.notes})})

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with safe_open(path, "numpy") as file:
                stored = json.loads((file.metadata() or {})["tubelets"])
                check_header(stored, KIND, path)
                indices = range(len(file.keys()) // 2)
                layers = [(file.get_tensor(f"weights{index}"), file.get_tensor(f"bias{index}")) for index in indices]
                return cls(layers, stored["notes"])
        except (SafetensorError, KeyError):
            raise InputError(f"{path}: not a network that tubelets saved") from None
