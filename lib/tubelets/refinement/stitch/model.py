"""The small networks of `stitch`, and their file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tubelets.errors import InputError
from tubelets.kernels import inlined
from tubelets.models import SHIPPED
from tubelets.models.arrays import open_arrays, save_arrays
from tubelets.models.network import Network

DEPTHS = {"pair": 3, "rival": 3, "edge": 3, "context": 1, "presence": 3}


@inlined
def squash(value: float, scale: float) -> float:
    """Into -1…1, reaching a half at `scale`. Bounded features keep the networks tame on unfamiliar video."""
    return value / (abs(value) + scale)


@dataclass(frozen=True)
class StitchModel:
    pair: Network  # are two tracklets one object?
    rival: Network  # the same, knowing how their rivals fared
    edge: Network  # how far to move a box's edge towards its neighbours in time
    context: Network  # linear: how far a box's track and neighbours move its logit
    presence: Network  # is an object there at all?

    def save(self, path: str | Path) -> None:
        arrays = {f"{name}.{k}": layer for name, net in vars(self).items() for k, layer in enumerate(net.layers)}
        save_arrays(path, "stitch", arrays)

    @staticmethod
    def load(path: Path) -> "StitchModel":
        with open_arrays(path, "stitch") as (arrays, _):
            layers = {name: tuple(arrays[f"{name}.{k}"] for k in range(depth)) for name, depth in DEPTHS.items()}
        return StitchModel(**{name: Network(own) for name, own in layers.items()})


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
