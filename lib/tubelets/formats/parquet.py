"""Parquet, the one format that keeps every column, every type and the table's `attrs`."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from tubelets.errors import InputError
from tubelets.formats.reading import Hints
from tubelets.formats.standard import standardise
from tubelets.formats.writing import as_json, is_nested, plain
from tubelets.table import class_columns, embedding_columns

ATTRS = b"PANDAS_ATTRS"  # where pandas keeps them too
AS_JSON = b"tubelets.json_columns"  # those whose cells fit no Parquet type. Files of format 1 lack the key
FORMAT_1_EMBEDDER = "tubelets:facebook/detr-resnet-50"


def read(path: Path, hints: Hints) -> pd.DataFrame:
    try:
        with pyarrow.parquet.ParquetFile(path, pre_buffer=False) as file:  # which would hold the file twice
            table = file.read()
        metadata = table.schema.metadata or {}
        attrs = dict(json.loads(metadata.get(ATTRS, "{}")))
        nested = {field.name: table[field.name].to_pylist() for field in table.schema if _holds_lists(field.type)}
        for name in json.loads(metadata.get(AS_JSON, "[]")):
            nested[name] = [cell and json.loads(cell) for cell in table[name].to_pylist()]
        rows = table.to_pandas(split_blocks=True, self_destruct=True).rename(columns=str)
    except (pa.ArrowException, OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path}: not a Parquet file, or a cut-off one: {str(error).splitlines()[0]}") from None
    if rows.columns.has_duplicates:
        raise InputError(f"{path}: column '{rows.columns[rows.columns.duplicated()][0]}' appears twice")
    rows = rows.reset_index([name for name in rows.index.names if name and name not in rows])
    if size := attrs.get("image_size"):  # JSON has no tuples
        attrs["image_size"] = {video: tuple(size[video]) for video in size} if isinstance(size, dict) else tuple(size)
    rows = rows.assign(**{name: pd.Series(cells, rows.index, object) for name, cells in nested.items()})
    if AS_JSON not in metadata and _is_format_1_detection(rows, attrs):
        attrs["embedder"] = FORMAT_1_EMBEDDER
    rows.attrs = attrs
    return standardise(rows.set_axis(pd.RangeIndex(1, len(rows) + 1)), path, hints)


def _holds_lists(kind: pa.DataType) -> bool:
    """Lists of lists, which pandas would turn into arrays of arrays."""
    return pa.types.is_list(kind) and pa.types.is_nested(kind.value_type)


def _is_format_1_detection(rows: pd.DataFrame, attrs: dict[str, object]) -> bool:
    """Format 1 did not record its embedder. Only `detect` wrote this layout: COCO's class vector, then unit vectors."""
    looks, classes = embedding_columns(rows), class_columns(rows)
    if "embedder" in attrs or "image_size" not in attrs or len(looks) != 256 or "score_hair drier" not in classes:
        return False
    return list(rows.columns[-256:]) == looks and np.allclose(np.square(rows[looks][:100]).sum(axis=1), 1, atol=0.01)


def write(table: pd.DataFrame, path: Path) -> None:
    write_pieces([table], path)


def write_pieces(pieces: Iterable[pd.DataFrame], path: Path, labels: Iterable[str] = ()) -> None:
    with ExitStack() as opened:
        file = None
        as_text: set[str] = set()
        for columns in (_as_arrow(table, as_text) for table in pieces):
            # Measurements seldom repeat, so a dictionary for them only costs time.
            repetitive = [field.name for field in columns.schema if not pa.types.is_floating(field.type)]
            file = file or opened.enter_context(
                pyarrow.parquet.ParquetWriter(path, columns.schema, use_dictionary=repetitive)
            )
            file.write_table(columns.cast(file.schema))


def _as_arrow(table: pd.DataFrame, as_text: set[str]) -> pa.Table:
    """`as_text` gathers the columns that are stored as JSON."""
    attrs = json.dumps(plain(table.attrs))
    bare = table.rename(columns=str)
    bare.attrs = {}
    for name in bare.columns[(bare.dtypes == object).to_numpy()]:  # noqa: E721
        if name in as_text or is_nested(bare[name]):
            cells = bare[name].map(lambda cell: cell.tolist() if isinstance(cell, np.ndarray) else cell)
            if name in as_text or not _fits_arrow(cells):
                as_text.add(name)
            bare[name] = as_json(cells) if name in as_text else cells
    try:
        columns = pa.Table.from_pandas(bare, preserve_index=False)
    except (pa.ArrowInvalid, pa.ArrowTypeError) as error:
        raise InputError(f"Parquet cannot hold a column of mixed types: {error.args[-1]}") from None
    return columns.replace_schema_metadata(
        columns.schema.metadata | {ATTRS: attrs, AS_JSON: json.dumps(sorted(as_text))}
    )


def _fits_arrow(cells: pd.Series) -> bool:
    """Dicts fit only if all have the same keys."""
    try:
        column = pa.array(cells, from_pandas=True)
    except (pa.ArrowInvalid, pa.ArrowTypeError):
        return False
    return "struct" not in str(column.type) or (
        "struct<>" not in str(column.type) and column.drop_null().to_pylist() == plain(cells.dropna().tolist())
    )
