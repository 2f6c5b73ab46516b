"""Delimited text: where its rows begin, what separates its cells, and the cells as a table indexed by line."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from tubelets.errors import InputError
from tubelets.formats.values import NUMBER

DELIMITERS = ";\t|, "  # a comma comes late, since it may be a decimal one
MAX_TITLE_LINES = 100
NAME_THE_FIELDS = (
    "add a header row, or name the fields in order, as in --columns frame,track_id,left,top,width,height,score,label "
    "(x1,y1,x2,y2 for corners, and _ for any other field)"
)
MAX_LINE = 2**20
BLOCK = 2**24  # bytes; the columns of smaller blocks share pages of memory, and cannot be freed one by one


@dataclass(frozen=True)
class Line:
    """A line of a file, counted from 1, split one way."""

    number: int
    delimiter: str
    cells: list[str]


def first_lines(path: Path) -> Iterator[Line]:
    """The lines at the top of a file, each split at every delimiter that it holds."""
    with path.open(encoding="utf-8-sig") as file:
        for number, text in enumerate(islice(iter(lambda: file.readline(MAX_LINE), ""), MAX_TITLE_LINES), 1):
            for delimiter in DELIMITERS:
                if delimiter in text:
                    cells = text.split() if delimiter == " " else next(csv.reader([text], delimiter=delimiter))
                    yield Line(number, delimiter, cells)


def first_numbers(path: Path) -> Line | None:
    """The first line that is a row of numbers, with at most one word among them."""
    for line in first_lines(path):
        cells = [cell.strip() for cell in line.cells]
        numeric = [bool(re.fullmatch(NUMBER, cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if sum(numeric) >= 4 and sum(numeric) >= len(cells) - 2:
            return Line(line.number, line.delimiter, cells)
    return None


def read_headerless(path: Path, names: Sequence[str], fewest: int, text: Collection[str] = ()) -> pd.DataFrame:
    """Read a file whose rows all hold the first `fewest` or more of the fields `names`. It may be empty."""
    line = first_numbers(path)
    if line is None:
        if path.read_text(encoding="utf-8-sig").strip():
            raise InputError(f"{path}: no row of numbers in the first {MAX_TITLE_LINES} lines")
        return pd.DataFrame({name: pd.Series(dtype=str if name in text else float) for name in names})
    if not fewest <= len(line.cells) <= len(names):
        raise InputError(f"{path}: row {line.number} has {len(line.cells)} fields, not {fewest} to {len(names)}")
    above = [seen for seen in first_lines(path) if seen.delimiter == line.delimiter and seen.number <= line.number]
    # A title is skipped, but not a line that begins as the rows do.
    if broken := [seen.number for seen in above[:-1] if seen.cells and seen.cells[0].strip().isdecimal()]:
        raise InputError(f"{path}: row {broken[0]} is not a row of {len(line.cells)} fields, as later ones are")
    names = [*names[: len(line.cells)], *[""] * (len(above[-1].cells) - len(line.cells))]
    return read_cells(path, names, line.delimiter, line.number - 1, [name for name in names if name not in text])


def read_cells(path: Path, names: Sequence[str], delimiter: str, skip: int, numeric: Collection[str]) -> pd.DataFrame:
    """The rows after the first `skip` lines, without blank ones, and without empty columns whose name is "".

    The columns `numeric` come as floats if all of them are plain numbers. Otherwise all columns come as text.
    """
    unnamed = {f"column_{place}" for place, name in enumerate(names, 1) if not name}
    names = [name or f"column_{place}" for place, name in enumerate(names, 1)]
    try:
        cells = _parse(path, names, delimiter, skip, set(numeric))
    except pa.ArrowInvalid:
        try:
            cells = _parse(path, names, delimiter, skip, set())
        except pa.ArrowInvalid as error:
            path.read_text(encoding="utf-8")  # if the encoding is the cause, this names it
            raise InputError(f"{path}: cannot be read as rows: {str(error).splitlines()[0][:100]}") from None
    blank = np.ones(len(cells), bool)
    for name in names:
        if blank.any():
            blank &= _is_blank(cells[name])
    cells = cells.drop(columns=[name for name in unnamed if _is_blank(cells[name]).all()])
    return cells[~blank] if blank.any() else cells


def _is_blank(column: pd.Series) -> np.ndarray:
    return (column.isna() if column.dtype.kind == "f" else column.str.strip() == "").to_numpy(bool)


def _parse(path: Path, names: list[str], delimiter: str, skip: int, numeric: set[str]) -> pd.DataFrame:
    skipped: list[int] = []
    ragged: list[pyarrow.csv.InvalidRow] = []

    def on_ragged(row: pyarrow.csv.InvalidRow) -> str:
        if row.text.strip(f"{delimiter} \t\x1a") and not row.text.startswith("#"):
            ragged.append(row)
            return "error"
        skipped.append(row.number)
        return "skip"

    # The added line end closes a last row that has none, so that a file of just a header is valid.
    small = delimiter == " " or path.stat().st_size < MAX_LINE
    source = pa.BufferReader(_single_spaced(path.read_bytes(), delimiter) + b"\n") if small else pa.OSFile(str(path))
    with source:
        try:
            table = pyarrow.csv.read_csv(
                source,
                pyarrow.csv.ReadOptions(use_threads=False, block_size=BLOCK, skip_rows=skip, column_names=names),
                pyarrow.csv.ParseOptions(
                    delimiter=delimiter,
                    newlines_in_values=True,
                    ignore_empty_lines=False,
                    invalid_row_handler=on_ragged,
                ),
                pyarrow.csv.ConvertOptions(
                    column_types={name: pa.float64() if name in numeric else pa.large_string() for name in names},
                    null_values=[""],
                ),
            )
        except pa.ArrowInvalid:
            if not ragged:
                raise
            row = ragged[0]
            cause = "is it cut off?" if row.actual_columns < len(names) else f"does a value hold a {delimiter!r}?"
            counts = f"{row.actual_columns} fields, not {len(names)}"
            raise InputError(f"{path}: row {row.number} has {counts}: {cause}") from None
    columns = {}
    for name in names:  # one at a time, so that a long file is never in memory twice
        columns[name], table = table[name].to_pandas(), table.drop_columns(name)
        pa.default_memory_pool().release_unused()
    cells = pd.DataFrame(columns, copy=False)
    lines = pd.RangeIndex(skip + 1, skip + 1 + len(cells) + len(skipped))
    return cells.set_axis(lines.drop(skipped) if skipped else lines)


def _single_spaced(data: bytes, delimiter: str) -> bytes:
    if delimiter != " ":
        return data
    if any(loose in data for loose in (b"  ", b" \n", b"\n ", b" \r", b"\t")) or data != data.strip(b" "):
        return b"\n".join(b" ".join(line.split()) for line in data.splitlines())
    return data


def write_cells(file: BinaryIO, columns: Sequence[pa.Array], delimiter: str, *, quoted: bool = False) -> None:
    """Write rows with no header. Numbers get the fewest digits that read back exactly."""
    options = pyarrow.csv.WriteOptions(
        include_header=False, delimiter=delimiter, quoting_style="needed" if quoted else "none"
    )
    pyarrow.csv.write_csv(pa.table(list(columns), [str(place) for place in range(len(columns))]), file, options)


def write_rows(file: BinaryIO, fields: pd.DataFrame, delimiter: str) -> None:
    write_cells(file, [pa.array(column) for _, column in fields.items()], delimiter)
