"""The methods by name, and their settings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.refinement import repp, seq_bbox_matching, seq_nms, stitch
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.linker import PUBLISHED, Linker, find_linker
from tubelets.refinement.stitch.model import StitchModel, find_model

Model = str | Path | StitchModel | Linker
Setting = bool | int | float | str | None

METHODS: dict[str, Callable[..., Tubelets]] = {
    "stitch": stitch.stitch,
    "repp": repp.repp,
    "seq-nms": seq_nms.seq_nms,
    "seq-bbox-matching": seq_bbox_matching.seq_bbox_matching,
}
DEFAULT_METHOD = "stitch"
WINDOW_BOXES = 120_000
OUR_EMBEDDER = "tubelets:"  # how `attrs["embedder"]` begins for the embeddings of `detect`
_MODEL_FINDERS: dict[str, Callable[..., Model]] = {"stitch": find_model, "repp": find_linker}


@dataclass(frozen=True)
class Method:
    """A method with its settings checked and its model loaded, so that it can be sent to a worker."""

    name: str
    settings: dict[str, Setting | Model]
    window_boxes: int | None  # None for a method that needs the whole video

    def __call__(self, clip: Clip, looks: np.ndarray | None = None) -> Tubelets:
        """`looks`, from the pixels, take the place of the embeddings for the default method."""
        if looks is not None and self.name == DEFAULT_METHOD:
            clip = replace(clip, embeddings=looks)
        return METHODS[self.name](clip, **self.settings)

    def for_embeddings(self, origin: object) -> "Method":
        """A linker that was fitted to our embedder's distances would misjudge any other's, and link nothing."""
        if self.name != "repp" or str(origin).startswith(OUR_EMBEDDER):
            return self
        fitted_to_ours = _MODEL_FINDERS[self.name](self.settings.get("model")) != PUBLISHED
        return replace(self, settings=self.settings | {"appearance": False}) if fitted_to_ours else self


def configured(name: str | None, model: Model | None, settings: Mapping[str, Setting]) -> Method:
    name = name or DEFAULT_METHOD
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}: choose from {', '.join(METHODS)}")
    windowed = {"window_boxes": WINDOW_BOXES} if name == DEFAULT_METHOD else {}
    defaults = (METHODS[name].__kwdefaults__ or {}) | windowed
    chosen: dict[str, Setting | Model] = {**settings} if model is None else {**settings, "model": model}
    for setting, value in chosen.items():
        if setting not in defaults:
            raise InputError(f"{name} has no setting {setting!r}: it takes {', '.join(defaults)}")
        if isinstance(defaults[setting], bool) and not isinstance(value, bool | np.bool_):
            raise InputError(f"{setting} must be true or false, not {value!r}")
        if type(defaults[setting]) in (int, float) and not (isinstance(value, int | float | np.number) and value >= 0):
            raise InputError(f"{setting} must be a number of 0 or more, not {value!r}")
    if model is not None:
        chosen["model"] = _MODEL_FINDERS[name](model)
    window_boxes = chosen.pop("window_boxes", windowed.get("window_boxes"))
    return Method(
        name, chosen, max(int(window_boxes), 1) if isinstance(window_boxes, int | float | np.number) else None
    )
