"""Fit the context classifier to tracks on staged drives."""

from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.swarm.context import FEATURES, track_features
from tubelets.swarm.network import Network
from tubelets.swarm.windows import distances
from tubelets.table import CORNERS
from tubelets_study.swarm.data.drives import Clip
from tubelets_study.swarm.training.networks import fit_network


def context_examples(tracks: pd.DataFrame, clip: Clip) -> pd.DataFrame:
    """Each matched track's features, and `sign`. A false track on part of the sign moves as one, and is left out."""
    pairs = tracks.merge(clip.truth, on="frame", suffixes=("", "_true"))
    boxes, true_boxes = pairs[CORNERS].to_numpy(), pairs[[f"{name}_true" for name in CORNERS]].to_numpy()
    touching = set(pairs["track_id"][np.diagonal(distances(boxes, true_boxes)) < 1])
    examples = track_features(tracks, clip.size).assign(sign=tracks.groupby("track_id")["object"].count() > 0)
    return examples[examples["sign"] | ~examples.index.isin(touching)]


def fit_context(examples: pd.DataFrame, settings: dict[str, Any]) -> Network:
    """Log-odds that are positive for `recall` of the signs' tracks."""
    features, signs = examples[FEATURES].to_numpy(), examples["sign"].to_numpy(bool)
    if signs.all() or not signs.any():
        raise InputError("the context classifier needs both true and false tracks: stage more training drives")
    network = fit_network(features, signs, settings)
    return network.shifted(-float(np.quantile(network(features[signs]), 1 - settings["recall"])))
