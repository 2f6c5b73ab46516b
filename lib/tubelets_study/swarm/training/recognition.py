"""Fit the classifier of kinds to staged stills."""

from typing import Any

import numpy as np

from tubelets.swarm.network import Network
from tubelets.swarm.recognition import describe_symbols
from tubelets.swarm.windows import jitter
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import stage_still
from tubelets_study.swarm.training.networks import fit_network


def fit_recogniser(material: Material, settings: dict[str, Any], shift: float, stretch: float) -> Network:
    """Train on true boxes that are moved by up to `shift` of their sides, and scaled by up to `stretch`."""
    rng = np.random.default_rng(settings["seed"])
    features, kinds = [], []
    for _ in range(settings["stills"]):
        still = stage_still(material, rng, mirror=False)
        features.append(describe_symbols(still.image, jitter(still.boxes.repeat(3, axis=0), shift, stretch, rng)))
        kinds.append(np.repeat(still.kinds, 3))
    return fit_network(np.concatenate(features), np.concatenate(kinds), settings)
