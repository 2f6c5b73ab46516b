"""KITTI tracking labels."""

from pathlib import Path

import pandas as pd

from tubelets.formats.cells import read_headerless, with_numbers
from tubelets.table import CORNERS, check

FIELDS = ["frame", "track_id", "label", "truncated", "occluded", "alpha", *CORNERS, *"hwlxyzr", "score"]
NEIGHBOURS = {"van": "car", "person": "pedestrian", "person_sitting": "pedestrian", "dontcare": ""}


def read_truth(path: str | Path) -> pd.DataFrame:
    cells = read_headerless(Path(path), FIELDS, " ")
    rows = with_numbers(cells, ["frame", "track_id", "truncated", "occluded", *CORNERS])
    kinds = rows["label"].str.lower()
    ignore = (rows["truncated"] > 0) | (rows["occluded"] > 2) | kinds.isin(NEIGHBOURS)
    rows = rows.assign(label=kinds.replace(NEIGHBOURS), ignore=ignore).astype({"track_id": "int64"})
    rows = rows[["frame", *CORNERS, "label", "track_id", "ignore"]]
    return check(rows, str(path), scored=False).reset_index(drop=True)
