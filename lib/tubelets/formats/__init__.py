"""Files to tables and back."""

from pathlib import Path

import pandas as pd

from tubelets.files import atomic
from tubelets.formats import kitti, mot, vid
from tubelets.table import check

__all__ = ["kitti", "mot", "read", "read_truth", "vid", "write"]


def _load(path: Path) -> pd.DataFrame:
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    table = pd.read_csv(path, dtype={"video": str, "label": str}, float_precision="round_trip")
    return table.set_axis(table.index + 2)


def read(path: str | Path) -> pd.DataFrame:
    return check(_load(Path(path)), str(path)).reset_index(drop=True)


def read_truth(path: str | Path) -> pd.DataFrame:
    return check(_load(Path(path)), str(path), scored=False).reset_index(drop=True)


def write(table: pd.DataFrame, path: str | Path) -> None:
    with atomic(Path(path)) as draft:
        if draft.suffix == ".parquet":
            table.to_parquet(draft, index=False)
        else:
            table.to_csv(draft, index=False)
