"""The trained parts for one family of objects, and the folder that holds them."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.models import SHIPPED, check_header
from tubelets.swarm.bootstrap import BootstrapFilter
from tubelets.swarm.cascade import Cascade
from tubelets.swarm.hypotheses import SwarmSettings
from tubelets.swarm.network import KIND, Network
from tubelets.swarm.windows import Responses, distances

WARNING_SIGNS = "warning-signs"
NEAR = 0.3  # the distance within which responses are neighbours
HALF_SCORE_NEIGHBOURS = 3  # so many score 0.5, as OpenCV's default grouping drops so few


@dataclass(frozen=True)
class Models:
    """A cascade alone is enough. `label` names what it finds."""

    cascade: Cascade
    label: str = "object"
    settings: SwarmSettings = SwarmSettings()
    bootstrap: BootstrapFilter | None = None
    context: Network | None = None
    recogniser: Network | None = None

    def respond(self, image: np.ndarray, *, refined: bool = False) -> Responses:
        """The ungrouped responses in an RGB image. Without a filter, one scores by how many are near it."""
        windows = self.cascade.scan(image)
        if self.bootstrap is None:
            near = (distances(windows, windows) < NEAR).sum(axis=1)
            return windows, near / (near + HALF_SCORE_NEIGHBOURS)
        windows, scores = self.bootstrap(image, windows)
        return self.bootstrap.refine(image, windows) if refined else windows, scores


def load_models(models: str | Path | None = None, cascade: str | Path | None = None) -> Models:
    """The shipped warning-sign models, or a folder like theirs. `cascade` replaces their cascade, or runs alone."""
    if cascade is not None and models is None:
        return Models(Cascade(cascade))
    folder = SHIPPED / WARNING_SIGNS if models in (None, WARNING_SIGNS) else Path(models)
    path = folder / "swarm.json"
    if not path.is_file():
        raise InputError(f"{folder}: neither '{WARNING_SIGNS}' nor a folder of models with a swarm.json")
    try:
        stored = json.loads(path.read_bytes())
        check_header(stored, KIND, path)
        label, settings = stored["label"], SwarmSettings(**stored["settings"])
    except (json.JSONDecodeError, AttributeError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not the swarm's settings ({error})") from None
    context, recogniser = (Network.load(folder / f"{name}.safetensors") for name in ("context", "kinds"))
    scanner = Cascade(cascade or folder / "cascade.xml")
    return Models(scanner, label, settings, BootstrapFilter.load(folder), context, recogniser)
