"""A small trained network as plain arrays, which runs without torch."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

BATCH = 1024  # rows whose activations fit in the processor's cache


@dataclass(frozen=True)
class Network:
    """Linear layers with ReLU between them. Each is an (inputs + 1, outputs) array whose last row is the bias."""

    layers: tuple[np.ndarray, ...]
    inputs: tuple[str, ...] = field(default=(), kw_only=True)  # the name of each feature, where they have names
    typical: np.ndarray = field(
        default_factory=lambda: np.zeros(0, np.float32), kw_only=True
    )  # their means in training

    def __call__(self, features: np.ndarray) -> np.ndarray:
        """(rows, features) to (rows, outputs)."""
        return self.by_column(features.T).T

    def by_column(self, features: np.ndarray) -> np.ndarray:
        """(features, rows) to (outputs, rows)."""
        *hidden, last = self.layers
        result = np.empty((last.shape[1], features.shape[1]), np.result_type(features, last))
        for start in range(0, features.shape[1], BATCH):
            values = features[:, start : start + BATCH]
            for layer in hidden:
                values = layer[:-1].T @ values
                values += layer[-1][:, None]
                np.maximum(values, 0, out=values)
            result[:, start : start + BATCH] = last[:-1].T @ values
        result += last[-1][:, None]
        return result

    def reading(self, names: Collection[str]) -> "Network":
        """The same network for these features. One that it lacks has no effect, and one left out counts as typical."""
        first, place = self.layers[0], {name: k for k, name in enumerate(self.inputs)}
        gone = [k for k, name in enumerate(self.inputs) if name not in names]
        rows = [place.get(name, len(self.inputs)) for name in names]
        weights = np.vstack([first[:-1], np.zeros_like(first[-1])])[rows]
        first = np.vstack([weights, first[-1] + self.typical[gone] @ first[gone]])
        return Network(
            (first, *self.layers[1:]), inputs=tuple(names), typical=np.append(self.typical, np.float32(0))[rows]
        )

    def without(self, names: Collection[str]) -> "Network":
        """The same network, blind to these features."""
        return self.reading([name for name in self.inputs if name not in names]).reading(self.inputs)
