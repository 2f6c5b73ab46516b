"""Delimited text as a table of cells whose index holds line numbers, and cells as numbers."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from tubelets.errors import InputError


def read_cells(path: Path, names: Sequence[str], delimiter: str, skip: int = 0) -> pd.DataFrame:
    data = path.read_text(encoding="utf-8-sig").encode()
    if not data.strip():
        return pd.DataFrame({name: pd.Series(dtype="string") for name in names})
    try:
        cells = pyarrow.csv.read_csv(
            pa.py_buffer(data),
            pyarrow.csv.ReadOptions(column_names=names, skip_rows=skip, use_threads=False),
            pyarrow.csv.ParseOptions(delimiter=delimiter, newlines_in_values=True),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        ).to_pandas()
    except pa.ArrowInvalid as error:
        raise InputError(f"{path}: {error}") from None
    cells.index += skip + 1
    return cells


def read_headerless(path: Path, names: Sequence[str], delimiter: str) -> pd.DataFrame:
    with path.open(encoding="utf-8-sig") as file:
        width = len(file.readline().split(delimiter))
    return read_cells(path, names[:width] if width > 1 else names, delimiter)


def with_numbers(cells: pd.DataFrame, names: Iterable[str]) -> pd.DataFrame:
    return cells.assign(
        **{name: pa.array(cells[name]).cast(pa.float64()).to_numpy().astype(np.float64) for name in names}
    )
