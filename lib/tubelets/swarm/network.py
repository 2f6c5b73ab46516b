"""A small trained network as plain arrays, and its file."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from tubelets.errors import InputError

FORMAT = 1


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
        save_file(arrays, path, {"tubelets": json.dumps({"format": FORMAT, **self.notes})})

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with safe_open(path, "numpy") as file:
                notes = json.loads((file.metadata() or {})["tubelets"])
                if notes.pop("format") != FORMAT:
                    raise InputError(f"{path}: written for another version of tubelets; this one reads format {FORMAT}")
                count = len(file.keys()) // 2
                return cls([(file.get_tensor(f"weights{i}"), file.get_tensor(f"bias{i}")) for i in range(count)], notes)
        except (SafetensorError, KeyError):
            raise InputError(f"{path}: not a network that tubelets saved") from None
