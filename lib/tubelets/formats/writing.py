"""What the writers share."""

import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tubelets.alignment import with_facts
from tubelets.table import CORNERS

OWN_COLUMNS = {"video", "frame", *CORNERS, "score", "label"}
ROWS_AT_ONCE = 50_000  # bounds the text that is held in memory


def sides(table: pd.DataFrame) -> pd.DataFrame:
    """`x1, y1, width, height`, rounded so that 0.3 - 0.1 is written as 0.2."""
    x1, y1, x2, y2 = (table[name].astype(np.float64) for name in CORNERS)
    return pd.DataFrame({"x1": x1, "y1": y1, "width": x2 - x1, "height": y2 - y1}).round(10)


def class_numbers(
    labels: pd.Series, first: int, known: dict[int, str] | None = None
) -> tuple[np.ndarray, dict[int, str]]:
    """Each label's number, and the name of each number.

    The `known` classes keep their numbers, and so do labels that all are numbers. Others follow in order of name.
    """
    codes, distinct = pd.factorize(labels, sort=True)
    names = dict(known or {})
    if not names and all(_is_class_number(label) for label in distinct):
        names = dict(sorted((int(label), label) for label in distinct))
    numbers = {name: number for number, name in names.items()}
    new = [label for label in distinct if label not in numbers]
    names |= dict(enumerate(new, max(names, default=first - 1) + 1))
    numbers = {name: number for number, name in names.items()}
    return np.array([numbers[label] for label in distinct], np.int64)[codes], names


def with_class_ids(table: pd.DataFrame) -> pd.DataFrame:
    """With the user's own `class_id` of each label as `attrs["classes"]`, if no two labels share one."""
    if "class_id" not in table or table["class_id"].dtype.kind not in "iuf" or table.attrs.get("classes"):
        return table
    commonest = table.value_counts(["label", "class_id"]).reset_index().drop_duplicates("label")
    ids = commonest["class_id"]
    if ids.duplicated().any() or ((ids < 0) | (ids % 1 != 0)).any():
        return table
    return with_facts(table, classes=sorted([int(n), label] for n, label in zip(ids, commonest["label"], strict=True)))


def _is_class_number(label: str) -> bool:
    return label.isascii() and label.isdecimal() and len(label) < 6 and str(int(label)) == label


def plain(facts: Any) -> Any:
    """With only the types that JSON and YAML know."""
    return json.loads(json.dumps(facts, default=_as_plain))


def _as_plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else str(value)


def is_nested(column: pd.Series) -> bool:
    """Whether any cell is a list, a dict or an array."""
    return column.dtype == object and bool({list, tuple, dict, np.ndarray} & set(map(type, column)))


def as_json(column: pd.Series) -> pd.Series:
    return column.map(partial(json.dumps, default=_as_plain), na_action="ignore").astype(str)


def file_stem(video: object) -> str:
    """A video's name as a file's. It can neither leave the folder nor hide in it; `unquote` gives the name back."""
    return re.sub(r'^\.|[\x00-\x1f%/\\:*?"<>|]', lambda found: f"%{ord(found[0]):02X}", str(video))


def joined(parts: Sequence[Any], separator: str = "", where: pd.Series | None = None) -> pa.Array:
    """Row by row, join columns and constant strings. Missing values are left out, as are rows not `where`."""
    texts = [
        pa.scalar(p, pa.large_string())
        if isinstance(p, str)
        else (p if isinstance(p, pa.Array | pa.ChunkedArray) else pa.array(p)).cast(pa.large_string())
        for p in parts
    ]
    text = pc.binary_join_element_wise(*texts, pa.scalar(separator, pa.large_string()), null_handling="skip")
    return text if where is None else pc.if_else(where.to_numpy(), text, None)
