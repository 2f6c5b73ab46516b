"""The small networks of `stitch`, and their file."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from tubelets.boxes import compiled, inlined
from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.models import SHIPPED, check_header, header

DEPTHS = {"pair": 3, "rival": 3, "edge": 3, "context": 1, "presence": 3}
BATCH = 1024  # rows whose activations fit in the processor's cache


@inlined
def squash(value: float, scale: float) -> float:
    """Into -1…1, reaching a half at `scale`. Bounded features keep the networks tame on unfamiliar video."""
    return value / (abs(value) + scale)


@compiled
def _activate(values: np.ndarray, bias: np.ndarray) -> None:
    for i in range(len(values)):
        for k in range(len(bias)):
            values[i, k] = max(values[i, k] + bias[k], np.float32(0))


@dataclass(frozen=True)
class Network:
    """A multilayer perceptron. Each layer is an (inputs + 1, outputs) array whose last row is the bias."""

    layers: tuple[np.ndarray, ...]

    def __call__(self, features: np.ndarray) -> np.ndarray:
        *hidden, last = self.layers
        result = np.empty((len(features), last.shape[1]), np.float32)
        for start in range(0, len(features), BATCH):
            values = features[start : start + BATCH]
            for layer in hidden:
                values = values @ layer[:-1]
                _activate(values, layer[-1])
            np.matmul(values, last[:-1], out=result[start : start + BATCH])
        result += last[-1]
        return result


@dataclass(frozen=True)
class StitchModel:
    pair: Network  # are two tracklets one object?
    rival: Network  # the same, knowing how their rivals fared
    edge: Network  # how far to move a box's edge towards its neighbours in time
    context: Network  # linear: how far a box's track and neighbours move its logit
    presence: Network  # is an object there at all?

    def save(self, path: str | Path) -> None:
        arrays = {f"{name}.{k}": layer for name, net in vars(self).items() for k, layer in enumerate(net.layers)}
        with atomic(Path(path)) as draft:
            draft.write_bytes(save(arrays, {"header": json.dumps(header("stitch"))}))

    @staticmethod
    def load(path: Path) -> "StitchModel":
        try:
            with safe_open(path, "np") as stored:
                check_header(json.loads(stored.metadata()["header"]), "stitch", path)
                networks = (
                    Network(tuple(stored.get_tensor(f"{field.name}.{k}") for k in range(DEPTHS[field.name])))
                    for field in fields(StitchModel)
                )
                return StitchModel(*networks)
        except (SafetensorError, KeyError, TypeError) as error:
            raise InputError(f"{path}: not a model for stitch") from error


@cache
def _shipped() -> StitchModel:
    return StitchModel.load(SHIPPED / "stitch.safetensors")


def find_model(model: StitchModel | str | Path | None) -> StitchModel:
    if isinstance(model, StitchModel):
        return model
    if model is None or model == "default":
        return _shipped()
    if not isinstance(model, str | Path) or not Path(model).is_file():
        hint = " (it belongs to the method repp)" if model == "published" else ""
        raise InputError(f"unknown model {str(model)[:200]!r} for stitch{hint}: give default or a file from `fit`")
    return StitchModel.load(Path(model))
