"""What better localisation buys in recognition."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from tubelets.metrics.localisation import localisation_error
from tubelets.swarm.network import Network
from tubelets.swarm.recognition import kind_evidence, track_kinds
from tubelets.table import CORNERS
from tubelets_study.swarm.data.stills import Still

TRUE_BOXES = "true boxes"
KEYS = ["frame", "object"]


def recognise(
    recognisers: Mapping[str, Network], frames: list[np.ndarray], boxes: pd.DataFrame, truth: pd.DataFrame
) -> pd.DataFrame:
    """For each box and each true box: its `error`, and whether each recogniser is right on it and on its object's vote.

    Both tables have `frame`, `object` and corners; `boxes` has a `source`, and `truth` a `kind`.
    """
    sources = pd.concat([truth[[*KEYS, *CORNERS]].assign(source=TRUE_BOXES), boxes[[*KEYS, *CORNERS, "source"]]])
    rows = sources.merge(truth[[*KEYS, *CORNERS, "kind"]], on=KEYS, suffixes=("", "_true"))
    true_boxes = rows[[f"{name}_true" for name in CORNERS]].to_numpy(float)
    rows["error"] = localisation_error(rows[CORNERS].to_numpy(float), true_boxes)
    rows["track_id"] = rows.groupby(["source", "object"]).ngroup()
    for name, recogniser in recognisers.items():
        evidence = kind_evidence(recogniser, frames, rows)
        rows[name] = evidence.idxmax(axis=1) == rows["kind"]
        rows[f"{name}, by vote"] = track_kinds(evidence, rows) == rows["kind"]
    return rows


def accuracy(rows: pd.DataFrame, keys: list[str], columns: Iterable[str]) -> pd.DataFrame:
    """The mean error and the share right by source, on the true boxes (`keys`) that every source has a box for."""
    shared = rows[rows.groupby(keys)["source"].transform("nunique") == rows["source"].nunique()]
    by_source = shared.groupby("source", sort=False)
    counts = by_source["error"].agg(["size", "mean"]).set_axis(["boxes", "mean error"], axis=1)
    return counts.join(100 * by_source[list(columns)].mean().add_prefix("% right: "))


def scene_truth(scenes: list[Still]) -> pd.DataFrame:
    """The truth of still scenes, as `recognise` takes it."""
    rows = [
        [number, index, *box, kind]
        for number, scene in enumerate(scenes)
        for index, (box, kind) in enumerate(zip(scene.boxes, scene.kinds, strict=True))
    ]
    return pd.DataFrame(rows, columns=[*KEYS, *CORNERS, "kind"])
