"""A small trained network as plain arrays, which runs without torch."""

from dataclasses import dataclass

import numpy as np

from tubelets.kernels import compiled

BATCH = 1024  # rows whose activations fit in the processor's cache


@compiled
def _activate(values: np.ndarray, bias: np.ndarray) -> None:
    for i in range(len(values)):
        for k in range(len(bias)):
            values[i, k] = max(values[i, k] + bias[k], np.float32(0))


@dataclass(frozen=True)
class Network:
    """Linear layers with ReLU between them. Each is an (inputs + 1, outputs) array whose last row is the bias."""

    layers: tuple[np.ndarray, ...]

    def __call__(self, features: np.ndarray) -> np.ndarray:
        *hidden, last = self.layers
        result = np.empty((len(features), last.shape[1]), np.result_type(features, last))
        for start in range(0, len(features), BATCH):
            values = features[start : start + BATCH]
            for layer in hidden:
                values = values @ layer[:-1]
                _activate(values, layer[-1])
            np.matmul(values, last[:-1], out=result[start : start + BATCH])
        result += last[-1]
        return result
