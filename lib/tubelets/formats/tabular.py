"""CSV with a header row, as programs and spreadsheets save it."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pandas as pd
import pyarrow as pa

from tubelets.alignment import SHAPES
from tubelets.errors import InputError
from tubelets.formats import columns, facts, values
from tubelets.formats.delimited import (
    NAME_THE_FIELDS,
    Line,
    first_lines,
    first_numbers,
    read_cells,
    read_headerless,
    write_cells,
)
from tubelets.formats.reading import Hints
from tubelets.formats.standard import standardise
from tubelets.formats.writing import as_json, is_nested

NESTED = {*SHAPES, "segmentation", "mask"}  # columns whose cells are read back from JSON
# Text that a spreadsheet would run as a formula, or that reading would trim, is written behind an apostrophe.
_UNSAFE = re.compile(rf"'*(?!{values.NUMBER}\Z)[-=+@\s].*|.*\s", re.DOTALL)
_NUMBERS = {*facts.NUMBERS, "detector_score", "link_score"}


def find_header(path: Path, given: Mapping[str, str]) -> Line | None:
    """The line that names most of our columns, if one names three; or else one with a name for each field."""
    best, most = None, 2
    for line in first_lines(path):
        if best and line.number > best.number and most >= 5:
            break
        names = _names(line)
        if (known := sum(name in names for name in columns.recognised(names, given).values())) > most:
            best, most = line, known
    if best is None and (row := first_numbers(path)):
        for line in first_lines(path):
            names = [name for name in _names(line) if name and not re.fullmatch(values.NUMBER, name)]
            if line.number < row.number and line.delimiter == row.delimiter and len(row.cells) - len(names) in (0, 1):
                best = line
    return best


def _names(line: Line) -> list[str]:
    return [_restored(cell.removeprefix("#") if place == 0 else cell) or "" for place, cell in enumerate(line.cells)]


def _protected(text: str) -> str:
    return f"'{text}" if _UNSAFE.fullmatch(text) else text


def _restored(cell: str) -> str | None:
    if cell.startswith("'") and _UNSAFE.fullmatch(cell[1:]):
        return cell[1:]
    # With a space after each delimiter, the parser does not see quotes as such.
    return (cell.strip()[1:-1] if re.fullmatch(r'\s+"[^"]*"\s*', cell) else cell.strip()) or None


def read(path: Path, hints: Hints) -> pd.DataFrame:
    given, line = columns.parsed(hints.columns), None
    if isinstance(given, list):
        header = [name or f"column_{place}" for place, name in enumerate(given, 1)]
        given = {role: name for name in reversed(header) if (role := columns.role(name))}
    elif line := find_header(path, given):
        header = _names(line)
    elif first_numbers(path):
        raise InputError(f"{path}: its rows have no header: {NAME_THE_FIELDS}")
    else:
        first = max(
            islice(first_lines(path), 3), key=lambda line: len(line.cells) * (line.delimiter != " "), default=None
        )
        line = first or Line(1, ",", [])
        header = _names(line)
    if twice := [name for name in header if name and header.count(name) > 1]:
        raise InputError(f"{path}: {f'row {line.number}: ' if line else ''}column '{twice[0]}' appears twice")
    found = columns.recognised(header, given)
    columns.require(found, header, path, score=False)  # before reading what may be no table at all
    ours = {name: role for role, name in found.items()}
    numeric = [name for name in header if columns.is_numeric(ours.get(name, "")) or name in _NUMBERS]
    if line:
        rows = read_cells(path, header, line.delimiter, line.number, numeric)
    else:
        rows = read_headerless(path, header, len(header), [name for name in header if name not in numeric])
    if len(rows) and header[-1] and rows[header[-1]].dtype.kind == "O":
        _refuse_cut_end(rows[header[-1]], ours.get(header[-1]) == "label", path)
    for name in rows.columns.difference(numeric):
        if ours.get(name, name) not in ("label", "detector_label", "video", "image"):
            rows[name] = values.inferred(rows[name], decimal_comma=line is not None and line.delimiter == ";")
        if rows[name].dtype.kind == "O":
            rows[name] = values.map_text(rows[name], _restored)
        if name in NESTED and rows[name].dtype.kind == "O":
            with suppress(ValueError, RecursionError):  # other text stays text
                rows[name] = rows[name].astype(object).map(json.loads, na_action="ignore")
    label = next((name for name in ours if ours[name] == "label"), None)
    if label and values.matches(values.as_text(rows[label].drop_duplicates()), r"\d+\.0+").all():
        rows[label] = values.map_text(rows[label], lambda number: number.split(".")[0])  # class ids from a float array
    return standardise(rows, path, hints, given)


def _refuse_cut_end(last_column: pd.Series, is_label: bool, path: Path) -> None:
    """A file that ends inside its last cell still has all its fields, so the parser lets it pass."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 1000, 0))
        tail = file.read()
    last = last_column.iloc[-1]
    if "\n" in last and b'"' not in tail.rstrip()[-1:]:
        values.refuse([True], last_column.iloc[-1:], path, "begins with a quote that is never closed")
    if is_label and last and not last.isdecimal() and not tail.endswith((b"\n", b"\r")):
        earlier = set(last_column.iloc[:-1].unique())
        cut = last not in earlier and any(label.startswith(last) for label in earlier)
        values.refuse(
            [cut], last_column.iloc[-1:], path, "looks cut off; if it is whole, end the file with a line break"
        )


def write(table: pd.DataFrame, path: Path) -> None:
    write_pieces([table], path)


def write_pieces(pieces: Iterable[pd.DataFrame], path: Path, labels: Iterable[str] = ()) -> None:
    delimiter = "\t" if path.suffix.lower() == ".tsv" else ","
    with path.open("wb") as file:
        for table in pieces:
            if not file.tell():
                header, known = io.StringIO(), facts.to_store(table)
                names = (_protected(str(name)) for name in [*table, *known])
                csv.writer(header, delimiter=delimiter, lineterminator="\n").writerow(names)
                file.write(header.getvalue().encode())
            cells = [_cells(column) for _, column in table.items()]
            texts = [column.dictionary for column in cells if isinstance(column, pa.DictionaryArray)]
            texts.append(pa.array([str(known.get("video_embedder"))]))
            quoted = any(values.matches(text, '(?s).*[,\t"\r\n].*').any() for text in texts)
            cells += [facts.as_cells(value, table) for value in known.values()]
            write_cells(file, cells, delimiter, quoted=quoted)


def _cells(column: pd.Series) -> pa.Array:
    if column.dtype.kind in "iufb":
        return pa.array(column)
    column = as_json(column) if is_nested(column) else column
    codes, distinct = pd.factorize(column.astype("string"))
    texts = pa.array(list(map(_protected, distinct)), pa.large_string())
    return pa.DictionaryArray.from_arrays(pa.array(codes, mask=codes < 0), texts)
