"""Columns of cells as numbers, flags and text. A column's index says where in the file each cell stood."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tubelets.errors import InputError

NUMBER = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"
FEW = 2000
_FLAGS = dict.fromkeys(["true", "yes", "y", "t", "1", "1.0", "1,0"], True) | dict.fromkeys(
    ["false", "no", "n", "f", "0", "0.0", "0,0", ""], False
)


def refuse(bad: Any, column: pd.Series, path: Path, problem: str) -> None:
    """Raise an InputError for the first cell that is `bad`, if any is."""
    if (bad := np.asarray(bad, bool)).any():
        row = int(bad.argmax())
        value = column.iloc[row]
        missing = pd.api.types.is_scalar(value) and (pd.isna(value) or value == "")
        shown = "an empty or NaN value" if missing else repr(str(value)[:40].removesuffix(".0"))
        raise InputError(f"{path}: row {column.index[row]}, column '{column.name}': {shown} {problem}")


def map_text(column: pd.Series, change: Callable[[Any], str | None]) -> pd.Series:
    """Call `change` once for each distinct value. Missing values stay missing."""
    codes, distinct = pd.factorize(column)
    changed = pa.array([change(value) for value in distinct], pa.large_string())
    return changed.take(pa.array(codes, mask=codes < 0)).to_pandas().set_axis(column.index).rename(column.name)


def as_text(column: pd.Series) -> pa.Array:
    text = column if isinstance(column.dtype, pd.StringDtype) else column.astype("string")
    return pc.utf8_trim_whitespace(pa.array(text, pa.large_string()))


def matches(text: pa.Array, pattern: str) -> np.ndarray:
    return np.asarray(pc.match_substring_regex(text, f"^(?:{pattern})$").fill_null(False))


def with_numbers(rows: pd.DataFrame, names: Iterable[str], path: Path) -> pd.DataFrame:
    """Make finite floats of those of the columns `names` that are there. Decimal commas and `95%` are understood."""
    names = [name for name in names if name in rows and not (name == "frame" and rows[name].dtype == np.int64)]
    texts = {name: as_text(rows[name]) for name in names if rows[name].dtype.kind not in "iuf"}
    numbers = {name: rows[name].to_numpy(np.float64, na_value=np.nan) for name in names if name not in texts}
    with suppress(pa.ArrowInvalid):  # plain numbers need no closer look
        numbers |= {name: text.cast(pa.float64()).to_numpy(zero_copy_only=False) for name, text in texts.items()}
        texts = {}
    texts = _ungrouped(texts)
    if _has_decimal_commas(rows, texts, path):
        texts = {name: pc.replace_substring(text, ",", ".") for name, text in texts.items()}
    for name, text in texts.items():
        text = pc.replace_substring(text, "\N{MINUS SIGN}", "-")
        percent = matches(text, rf"{NUMBER}[\s\pZ]?%") & name.startswith("score")
        bare = pc.if_else(percent | matches(text, NUMBER), pc.utf8_rtrim(text, "% \xa0\u202f"), None)
        numbers[name] = bare.cast(pa.float64()).to_numpy(zero_copy_only=False) / np.where(percent, 100, 1)
    for name in names:
        refuse(~np.isfinite(numbers[name]), rows[name], path, "is not a finite number")
    return rows.assign(**{name: numbers[name] for name in names if rows[name].dtype != np.float64})


def _ungrouped(texts: dict[str, pa.Array]) -> dict[str, pa.Array]:
    """Without the thousands separators that cannot be decimal marks: spaces, or the first mark of `1.020,5`."""
    for separator, mark in ((r"[\pZ']", None), (",", r"\."), (r"\.", ",")):
        grouped = rf"-?[1-9]\d{{0,2}}({separator}\d{{3}})+"
        if mark is None or any(matches(text, rf"{grouped}{mark}\d+").any() for text in texts.values()):
            whole = rf"{grouped}({mark or '[.,]'}\d+)?"
            texts = {
                name: pc.if_else(matches(text, whole), pc.replace_substring_regex(text, separator, ""), text)
                for name, text in texts.items()
            }
    return texts


def _has_decimal_commas(rows: pd.DataFrame, texts: dict[str, pa.Array], path: Path) -> bool:
    """One mark must serve the whole file, and some cell must show that it does not group thousands."""
    commas = {name: matches(text, r"[-+]?\d*,\d+([eE][-+]?\d+)?[\s\pZ]?%?") for name, text in texts.items()}
    commas = {name: found for name, found in commas.items() if found.any()}
    if not commas:
        return False
    certain = any((found & ~matches(texts[name], r"-?[1-9]\d{0,2},\d{3}")).any() for name, found in commas.items())
    if not certain:
        name, found = next(iter(commas.items()))
        refuse(found, rows[name], path, "could hold a decimal comma or a thousands separator: save it without either")
    for name, text in texts.items():
        problem = "has a point, but other numbers have a decimal comma: save them alike, without thousands separators"
        refuse(matches(text, r".*\d\.\d.*"), rows[name], path, problem)
    return True


def whole_numbers(column: pd.Series, path: Path) -> pd.Series:
    """Floats as integers, nullable ones if some are missing."""
    refuse(column.notna() & ((column % 1 != 0) | (column.abs() > 2**53)), column, path, "is not a whole number")
    return column.astype("Int64" if column.hasnans else "int64")


def flags(column: pd.Series, path: Path) -> pd.Series:
    if column.dtype == bool:
        return column
    words = map_text(column.astype("string"), lambda value: value.strip().casefold()).fillna("")
    refuse(~words.isin(list(_FLAGS)), column, path, "is neither true nor false")
    return words.isin([word for word, value in _FLAGS.items() if value])


def inferred(column: pd.Series, *, decimal_comma: bool = False) -> pd.Series:
    """A column that no format describes: numbers or flags if nothing is lost by that (`007` is text), else text."""
    if len(column) > FEW and column.iloc[:FEW].nunique() < FEW // 2:  # ids and flags repeat, so judge each value once
        codes, distinct = pd.factorize(column, use_na_sentinel=False)
        if len(distinct) < len(column) // 2:
            judged = inferred(pd.Series(distinct, name=column.name), decimal_comma=decimal_comma)
            return pd.Series(judged.array.take(codes), column.index, name=column.name, copy=False)
    text = as_text(column)
    empty = np.asarray(pc.equal(text, "").fill_null(True))
    text = pc.if_else(empty, None, pc.replace_substring(text, ",", ".") if decimal_comma else text)
    kinds = {
        r"0|-?[1-9]\d{0,17}|-?[1-8]\d{18}": pa.int64(),
        r"-?(0|[1-9]\d{0,14}|(0|[1-9]\d*)\.\d+)([eE][-+]\d+)?|-?inf": pa.float64(),
        r"(?i:true|false)": pa.bool_(),
    }
    nullable = {pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()} if empty.any() else {}
    for pattern, kind in kinds.items():
        # The first rows rule most kinds out.
        if not empty.all() and all((matches(text[:n], pattern) | empty[:n]).all() for n in (100, len(text))):
            return text.cast(kind).to_pandas(types_mapper=nullable.get).set_axis(column.index).rename(column.name)
    return column.mask(empty)
