"""Which kind of sign a box holds."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from scipy.special import log_softmax

from tubelets.swarm.network import Network
from tubelets.swarm.patches import HOG_LENGTH, describe

VIEW = (0.15, 0.22, 0.85, 1.0)  # where the symbol is


def describe_symbols(image: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """The HOG of brightness alone: the symbols are black on white."""
    return describe(image, boxes, VIEW)[:, :HOG_LENGTH]


def kind_evidence(recogniser: Network, frames: Iterable[np.ndarray], table: pd.DataFrame) -> pd.DataFrame:
    """The log-probability of each kind, for each row of a table whose frames count from 0."""
    kinds = recogniser.notes["classes"]
    boxes, rows_of = table[["x1", "y1", "x2", "y2"]].to_numpy(float), table.groupby("frame").indices
    logits = np.zeros((len(table), len(kinds)))
    for frame, image in zip(range(max(rows_of, default=-1) + 1), frames, strict=False):
        if frame in rows_of:
            outputs = recogniser(describe_symbols(image, boxes[rows_of[frame]]))
            # With two kinds the network has one output: the second kind's log-odds.
            logits[rows_of[frame], -outputs.shape[1] :] = outputs
    return pd.DataFrame(log_softmax(logits, axis=1), table.index, kinds)


def track_kinds(evidence: pd.DataFrame, tracks: pd.DataFrame) -> pd.Series:
    """For each row, the kind that its whole track votes for. Larger boxes show more, and weigh more."""
    votes = np.exp(evidence).mul(tracks["x2"] - tracks["x1"], axis=0)
    return votes.groupby(tracks["track_id"]).transform("sum").idxmax(axis=1).astype(str)
