"""Named features for kernels to write and networks to read."""

from math import prod

import numpy as np

LARGEST = np.float32(100)  # times a feature's scale. The bound keeps the networks tame on unfamiliar video


class Features:
    """A record of sizes that are never negative, in groups. Each has a scale, below which differences hardly matter."""

    def __init__(self, **groups: dict[str, float]) -> None:
        self.groups = {name: group for group, scales in groups.items() for name in scales}
        self.dtype = np.dtype([(name, np.float32) for name in self.groups])
        self._per_scale = 1 / np.array([scale for scales in groups.values() for scale in scales.values()], np.float32)

    def named(self, *patterns: str) -> dict[str, str]:
        """Each feature's group by its name, once for each pattern such as `tail_{}`."""
        return {pattern.format(name): group for pattern in patterns or ["{}"] for name, group in self.groups.items()}

    def blank(self, *shape: int) -> np.ndarray:
        return np.zeros(shape, self.dtype)

    def inputs(self, records: np.ndarray) -> np.ndarray:
        """A row of logarithms for each row of `records`, so that a network can form ratios by subtracting."""
        values = records.reshape(-1).view(np.float32).reshape(-1, len(self._per_scale)) * self._per_scale
        np.minimum(values, LARGEST, out=values)
        values += 1
        return np.log(values, out=values).reshape(len(records), len(self._per_scale) * prod(records.shape[1:]))


def softsign(value: np.ndarray, scale: np.ndarray | float) -> np.ndarray:
    """Into -1…1, reaching a half at `scale`."""
    return value / (np.abs(value) + scale)


def sigmoid(logit: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logit.astype(np.float64).clip(-700, 700)))


def logit(probability: np.ndarray) -> np.ndarray:
    clipped = np.clip(probability, 1e-12, 1 - 1e-12)
    return np.log(clipped / (1 - clipped))
