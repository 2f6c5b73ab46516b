"""The features that each network reads, and how a stored network is matched to them."""

from typing import Any

import numpy as np

from tubelets.models.network import Network
from tubelets.refinement.stitch.correction import EDGE_FEATURES
from tubelets.refinement.stitch.ends import TRAITS
from tubelets.refinement.stitch.pairs import PAIR_FEATURES
from tubelets.refinement.stitch.rescoring import BOX_FEATURES
from tubelets.refinement.stitch.rivals import RIVAL_FEATURES
from tubelets.refinement.stitch.swaps import SWAP_FEATURES
from tubelets.refinement.stitch.twins import TWIN

# For each network, the group of each of its features, in the order that it reads them.
FEATURES = {
    "pair": PAIR_FEATURES,
    "rival": RIVAL_FEATURES,
    "twin": TWIN.named(),
    "swap": SWAP_FEATURES,
    "edge": EDGE_FEATURES,
    "context": BOX_FEATURES,
    "presence": BOX_FEATURES,
    "newest": TRAITS.named(),
}

# Format 1 stored no names. These are its features in order, where a number is the usual value of one that is gone.
_FORMAT_1_BOX = (
    "duplicate inside_stronger around_stronger weaker detected other_class hidden score odds seen extended "
    "unseen_steps unseen_seconds gap near_seen near_score near_odds far_seen far_score far_odds link near_link best "
    "mean detections duration from_end agrees label_share moved speed travel residual_0 residual_2 residual_3 0.4 "
    "border 0.7 0.5 0.0 rate adjacent"
)
_FORMAT_1 = {"context": _FORMAT_1_BOX.split(), "presence": _FORMAT_1_BOX.split()}


def networks_in(arrays: dict[str, np.ndarray], about: dict[str, Any]) -> dict[str, Network]:
    """The networks of a file. Of format 1, only those that give scores still fit."""
    old = about["format_version"] == "1"
    networks = {}
    for name, inputs in (_FORMAT_1 if old else about["features"]).items():
        layers = tuple(arrays[key] for key in sorted(arrays) if key[:-1] == f"{name}.")
        if old:
            typical = np.array([0 if one in FEATURES[name] else float(one) for one in inputs], np.float32)
        else:
            typical = arrays[f"{name}.typical"]
        if len(layers[0]) != len(inputs) + 1:
            raise ValueError(f"{name} has {len(inputs)} features, and weights for {len(layers[0]) - 1}")
        networks[name] = Network(layers, inputs=tuple(inputs), typical=typical).reading(FEATURES[name])
    return networks
