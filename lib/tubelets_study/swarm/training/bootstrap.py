"""Bootstrap training: the filter learns from the cascade's own responses on staged stills."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from tubelets.swarm.bootstrap import VIEW
from tubelets.swarm.cascade import Cascade
from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import WHOLE, distances, fractions_of, jitter
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import stage_still
from tubelets_study.swarm.training.networks import fit_network, fit_svm

# Distances to the nearest true box. Responses between the last two teach our filter nothing.
WELL_PLACED, ON_OBJECT, OFF_OBJECT = 0.15, 0.35, 0.5


@dataclass(frozen=True)
class Examples:
    """Described responses, with the distance to the nearest true box and each edge's error against it."""

    features: np.ndarray
    distance: np.ndarray
    errors: np.ndarray

    @classmethod
    def join(cls, parts: list["Examples"]) -> "Examples":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))


def _examples(image: np.ndarray, windows: np.ndarray, truth: np.ndarray) -> Examples:
    features = describe(image, windows, VIEW)
    if not len(truth):
        return Examples(features, np.full(len(windows), np.inf), np.zeros_like(windows))
    apart = distances(windows, truth)
    return Examples(features, apart.min(axis=1), fractions_of(windows, truth[apart.argmin(axis=1)]) - WHOLE)


def collect_responses(
    material: Material, cascade: Cascade, loose: Cascade, settings: dict[str, Any], rng: np.random.Generator
) -> Examples:
    """The cascade's responses on stills with objects, and the loose cascade's on stills without."""
    parts, limit = [], settings["responses_per_still"]
    for _ in range(settings["stills_per_scene"] * len(material.scenes)):
        still = stage_still(material, rng)
        windows = rng.permutation(cascade.scan(still.image))
        near = distances(windows, still.boxes).min(axis=1) < OFF_OBJECT
        parts.append(
            _examples(still.image, np.vstack([windows[near][:limit], windows[~near][: limit // 3]]), still.boxes)
        )
    for _ in range(settings["empty_stills_per_scene"] * len(material.scenes)):
        still = stage_still(material, rng, count=0)
        parts.append(_examples(still.image, rng.permutation(loose.scan(still.image))[:limit], still.boxes))
    return Examples.join(parts)


def fit_filter(examples: Examples, settings: dict[str, Any]) -> dict[str, Network]:
    """Our `filter`, which accepts whatever the `aligner` can put right, and that aligner."""
    clear = (examples.distance < ON_OBJECT) | (examples.distance >= OFF_OBJECT)
    features, labels = examples.features[clear], examples.distance[clear] < ON_OBJECT
    near = examples.distance < OFF_OBJECT
    return {
        "filter": fit_network(features, labels, settings | settings["judge"]).shifted(-settings["threshold"]),
        "aligner": fit_network(examples.features[near], examples.errors[near], settings | settings["aligner"]),
    }


def fit_papers_filters(examples: Examples, settings: dict[str, Any]) -> dict[str, Network]:
    """The paper's `plain` network and its `svm`: well-placed windows against false positives on the background."""
    chosen = (examples.distance < WELL_PLACED) | np.isinf(examples.distance)
    features, labels = examples.features[chosen], examples.distance[chosen] < WELL_PLACED
    return {
        "plain": fit_network(features, labels, settings | settings["judge"]),
        "svm": fit_svm(features, labels, settings),
    }


def fit_refiner(material: Material, settings: dict[str, Any], rng: np.random.Generator) -> Network:
    """A second aligner, for the small errors that the first one leaves."""
    own, parts = settings | settings["refiner"], []
    for _ in range(own["stills_per_scene"] * len(material.scenes)):
        still = stage_still(material, rng)
        windows = jitter(still.boxes.repeat(2, axis=0), own["shift"], own["stretch"], rng)
        parts.append(_examples(still.image, windows, still.boxes))
    examples = Examples.join(parts)
    return fit_network(examples.features, examples.errors, own)
