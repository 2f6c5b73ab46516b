"""Bootstrap training: the filter learns from the cascade's own responses on staged stills."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from tubelets.swarm.bootstrap import VIEW, WHOLE
from tubelets.swarm.cascade import Cascade
from tubelets.swarm.data.material import Material
from tubelets.swarm.data.stills import stage_still
from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.training.networks import fit_network, fit_svm
from tubelets.swarm.windows import distances, fractions_of

ON_OBJECT, OFF_OBJECT = 0.35, 0.5  # distances to the nearest true box; responses in between teach the judge nothing


@dataclass(frozen=True)
class Examples:
    """Described responses, with the distance to the nearest true box and each edge's error against it."""

    features: np.ndarray
    distance: np.ndarray
    errors: np.ndarray


def collect_examples(
    material: Material, cascade: Cascade, loose: Cascade, settings: dict[str, Any], rng: np.random.Generator
) -> Examples:
    """The cascade's responses on stills with objects, and the loose cascade's on stills without."""
    features, distance, errors = [], [], []
    limit = settings["responses_per_still"]
    for _ in range(settings["stills"]):
        still = stage_still(material, rng)
        windows = rng.permutation(cascade.scan(still.image))
        apart = distances(windows, still.boxes)
        nearest = apart.min(axis=1)
        chosen = np.r_[np.flatnonzero(nearest < OFF_OBJECT)[:limit], np.flatnonzero(nearest >= OFF_OBJECT)[: limit // 3]]
        features.append(describe(still.image, windows[chosen], VIEW))
        distance.append(nearest[chosen])
        errors.append(fractions_of(windows, still.boxes[apart.argmin(axis=1)])[chosen] - WHOLE)
    for _ in range(settings["empty_stills"]):
        image = stage_still(material, rng, count=0).image
        windows = rng.permutation(loose.scan(image))[:limit]
        features.append(describe(image, windows, VIEW))
        distance.append(np.full(len(windows), np.inf))
        errors.append(np.zeros((len(windows), 4)))
    return Examples(np.concatenate(features), np.concatenate(distance), np.concatenate(errors))


def fit_filter(examples: Examples, settings: dict[str, Any]) -> dict[str, Network]:
    """The `filter` network, the `svm` that could take its place, and the `aligner`."""
    clear = (examples.distance < ON_OBJECT) | (examples.distance >= OFF_OBJECT)
    features, labels = examples.features[clear], examples.distance[clear] < ON_OBJECT
    near = examples.distance < OFF_OBJECT
    return {
        "filter": fit_network(features, labels, settings),
        "svm": fit_svm(features, labels, settings),
        "aligner": fit_network(examples.features[near], examples.errors[near], settings),
    }
