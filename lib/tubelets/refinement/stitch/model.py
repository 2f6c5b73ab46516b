"""The small networks of `stitch`, and their file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tubelets.errors import InputError
from tubelets.models import SHIPPED
from tubelets.models.arrays import open_arrays, save_arrays
from tubelets.models.network import Network
from tubelets.refinement.stitch.stored import networks_in

SHIPPED_MODELS = {"default": "stitch.safetensors", "staged": "stitch-staged.safetensors"}


@dataclass(frozen=True)
class StitchModel:
    pair: Network  # is this head the next of that tail's object?
    rival: Network  # the same, knowing how their rivals fared; and is it that object at all?
    twin: Network  # do two tracks follow one object at once?
    swap: Network  # did two objects trade tracks as they met?
    edge: Network  # how far to move a box's edge towards its neighbours in time
    context: Network  # linear: how far a box's track and neighbours move its logit
    presence: Network  # is an object there at all?
    newest: Network  # the same for a tracklet's latest box, from its tail alone, for live video

    def save(self, path: str | Path) -> None:
        arrays = {f"{name}.{k}": layer for name, net in vars(self).items() for k, layer in enumerate(net.layers)}
        arrays |= {f"{name}.typical": net.typical for name, net in vars(self).items()}
        features = {name: net.inputs for name, net in vars(self).items()}
        save_arrays(path, "stitch", arrays, format_version="2", features=features)

    @staticmethod
    def load(path: Path) -> "StitchModel":
        """Weights are matched to features by name. A feature that the file does not know has no effect."""
        with open_arrays(path, "stitch", versions=("1", "2")) as (arrays, about):
            lacking = vars(_shipped("default")) if about["format_version"] == "1" else {}
            return StitchModel(**lacking | networks_in(arrays, about))


@cache
def _shipped(name: str) -> StitchModel:
    return StitchModel.load(SHIPPED / SHIPPED_MODELS[name])


def find_model(model: StitchModel | str | Path | None) -> StitchModel:
    if isinstance(model, StitchModel):
        return model
    if model is None or (isinstance(model, str) and model in SHIPPED_MODELS):
        return _shipped(model or "default")
    if not isinstance(model, str | Path) or not Path(model).is_file():
        hint = " (it belongs to the method repp)" if model == "published" else ""
        choices = f"{', '.join(SHIPPED_MODELS)} or a file from `fit`"
        raise InputError(f"unknown model {str(model)[:200]!r} for stitch{hint}: give {choices}")
    return StitchModel.load(Path(model))
