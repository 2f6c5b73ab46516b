"""Staged detections for the tests of methods and metrics."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tubelets.table import CORNERS
from tubelets_study.datasets.faults import add_faults
from tubelets_study.datasets.staged_tracks import IMAGE_SIZE, stage_tracks

ROOT = Path(__file__).parents[1]
VIDEO = {"fps": 30, "image_size": IMAGE_SIZE}


def outside(path: str) -> Path:
    """Data that the repository does not carry."""
    if not (ROOT / path).exists():
        pytest.skip(f"needs {path}, which holds third-party data")
    return ROOT / path


def boxes(*rows) -> pd.DataFrame:
    """Rows of `frame, x1, y1, x2, y2, score`, and perhaps a label."""
    return pd.DataFrame([[*row, "car"][:7] for row in rows], columns=["frame", *CORNERS, "score", "label"])


def labels(*rows) -> pd.DataFrame:
    """Rows of `frame, x1, y1, x2, y2, track_id`, and perhaps a label and `ignore`."""
    whole = [[*row, *["car", False][len(row) - 6 :]] for row in rows]
    return pd.DataFrame(whole, columns=["frame", *CORNERS, "track_id", "label", "ignore"])


def scene(seed: int, frames: int = 60) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Faulty detections of at least three objects, and their truth."""
    random = np.random.default_rng([99, seed])
    while True:
        truth = stage_tracks(random, frames, 30)
        found = add_faults(truth, random, 30, IMAGE_SIZE)
        if truth["track_id"].nunique() >= 3 and len(found) >= 2 * frames:
            return found, truth


def tracks_of(table: pd.DataFrame, column: str = "name") -> set[frozenset]:
    """Which values of `column` share a track, however the tracks are numbered."""
    return {frozenset(rows.dropna()) for _, rows in table.groupby("track_id")[column]}
