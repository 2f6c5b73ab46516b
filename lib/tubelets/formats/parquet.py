"""Parquet, the one format that keeps every column, every type and the table's `attrs`."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from tubelets.errors import InputError
from tubelets.formats.columns import standardise
from tubelets.formats.reading import Hints
from tubelets.formats.writing import plain

ATTRS = b"PANDAS_ATTRS"  # where pandas keeps them too


def read(path: Path, hints: Hints) -> pd.DataFrame:
    try:
        with pyarrow.parquet.ParquetFile(path, pre_buffer=False) as file:  # which would hold the file twice
            table = file.read()
        attrs = dict(json.loads((table.schema.metadata or {}).get(ATTRS, "{}")))
        rows = table.to_pandas(split_blocks=True, self_destruct=True).rename(columns=str)
    except (pa.ArrowException, OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not a Parquet file, or a cut-off one: {str(error).splitlines()[0]}") from None
    if rows.columns.has_duplicates:
        raise InputError(f"{path}: column '{rows.columns[rows.columns.duplicated()][0]}' appears twice")
    rows = rows.reset_index([name for name in rows.index.names if name and name not in rows])
    if size := attrs.get("image_size"):  # JSON has no tuples
        attrs["image_size"] = {video: tuple(size[video]) for video in size} if isinstance(size, dict) else tuple(size)
    rows.attrs = attrs
    return standardise(rows.set_axis(pd.RangeIndex(1, len(rows) + 1)), path, hints)


def write(table: pd.DataFrame, path: Path) -> None:
    write_pieces([table], path)


def write_pieces(pieces: Iterable[pd.DataFrame], path: Path, labels: Iterable[str] = ()) -> None:
    with ExitStack() as opened:
        file = None
        for columns in map(_as_arrow, pieces):
            # Measurements seldom repeat, so a dictionary for them only costs time.
            repetitive = [field.name for field in columns.schema if not pa.types.is_floating(field.type)]
            file = file or opened.enter_context(
                pyarrow.parquet.ParquetWriter(path, columns.schema, use_dictionary=repetitive)
            )
            file.write_table(columns.cast(file.schema))


def _as_arrow(table: pd.DataFrame) -> pa.Table:
    attrs = json.dumps(plain(table.attrs))
    bare = table.rename(columns=str)
    bare.attrs = {}
    try:
        columns = pa.Table.from_pandas(bare, preserve_index=False)
    except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
        raise InputError(f"Parquet cannot hold a column of mixed types: {error.args[-1]}") from None
    return columns.replace_schema_metadata(columns.schema.metadata | {ATTRS: attrs})
