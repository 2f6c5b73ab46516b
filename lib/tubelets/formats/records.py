"""JSON and JSON Lines as a table: a record for each box, in a list or nested by frame, track or video."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from tubelets.errors import InputError
from tubelets.files import VIDEO_SUFFIXES
from tubelets.formats import columns
from tubelets.formats.reading import Hints
from tubelets.formats.standard import standardise
from tubelets.table import CORNERS

# Around a list of boxes, these keys describe the video or the frame, and not the boxes.
_OUTER = {"fps": "video_fps", "width": "video_width", "height": "video_height"}
_OUTER |= {name: f"outer_{name}" for name in ("id", "name", "type")}
_NUMBERED = re.compile(r".*\d(\.(?i:jpe?g|png|bmp))?")

Record = dict[str, Any]


def read(path: Path, hints: Hints) -> pd.DataFrame:
    said = columns.parsed(hints.columns)
    given = said if isinstance(said, dict) else {}

    @cache
    def is_box(keys: tuple[str, ...]) -> bool:
        found = columns.recognised(keys, given)
        whole = columns.has_box({ours: name for ours, name in found.items() if name in keys})
        return whole or bool({"box", "bbox"} & {*keys})

    try:
        records = list(_boxes(_documents(path), {}, is_box))
    except RecursionError:
        raise InputError(f"{path}: the JSON is nested too deeply") from None
    if not records:
        return pd.DataFrame({name: [] for name in ["frame", *CORNERS, "score", "label"]})
    rows = pd.DataFrame(records, pd.RangeIndex(1, len(records) + 1))
    for name in rows.columns[rows.dtypes.map(lambda kind: kind.kind == "O").to_numpy(bool)]:
        rows[name] = rows[name].mask(rows[name].isin([""])).infer_objects()  # how supervision writes no tracker id
    found = columns.recognised(list(rows.columns), given)
    rows = _one_box_a_row(rows, found.get("score"))
    for ours in found.keys() & {"label", "video", "track_id", "image", "filled", "ignore"}:
        if found[ours] in rows and rows[found[ours]].dtype == object:
            rows[found[ours]] = rows[found[ours]].map(str, na_action="ignore")
    return standardise(_with_keys_named(rows, found, given, path), path, hints)


def _one_box_a_row(rows: pd.DataFrame, score: str | None) -> pd.DataFrame:
    """A frame's record may hold a list of boxes, a list of scores and so on, as torchvision gives them."""
    if score not in rows or rows[score].dtype != object or set(map(type, rows[score])) != {list}:
        return rows
    lists = [name for name in rows if set(map(type, rows[name])) == {list}]
    counts = rows[score].map(len)
    return rows[counts > 0].explode([name for name in lists if rows[name].map(len).equals(counts)]).infer_objects()


def _documents(path: Path) -> Any:
    text = path.read_text(encoding="utf-8-sig")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise InputError(f"{path}: row {error.lineno}: the JSON is damaged or cut off: {error.msg}") from None
    lines: list[Any] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            lines += [json.loads(line)] if line.strip() else []
        except json.JSONDecodeError as error:
            raise InputError(f"{path}: row {number}: the JSON is damaged or cut off: {error.msg}") from None
    return lines


def _boxes(node: Any, outer: Record, is_box: Callable[[tuple[str, ...]], bool]) -> Iterator[Record]:
    """Each box's record, with the values around it. The key or place under which a list stood becomes `key`."""
    if isinstance(node, list):
        for place, item in enumerate(node):
            yield from _boxes(item, _keyed(outer, str(place)) if isinstance(item, list) else outer, is_box)
    elif isinstance(node, dict):
        own = _flat(node)
        if is_box(tuple(own)) and not _is_keyed(node):
            yield outer | own
            return
        inner = {key: value for key, value in node.items() if _holds_records(value) or _is_keyed(node)}
        rest = _flat({key: value for key, value in node.items() if key not in inner})
        if not inner:
            yield from [outer | rest] if rest else []
            return
        outer = outer | {_OUTER.get(key, key): value for key, value in rest.items() if not isinstance(value, list)}
        several = _is_keyed(node) or len(inner) > 1
        found = [box for key in inner for box in _boxes(inner[key], _keyed(outer, key) if several else outer, is_box)]
        # Beside the boxes there may be other lists, such as one of the classes.
        yield from [box for box in found if is_box(tuple(box))] or found


def _keyed(outer: Record, key: str) -> Record:
    return outer | {
        next(name for name in ("key", "key_2", "key_3", "key_4") if name not in outer or name == "key_4"): key
    }


def _is_keyed(node: Any) -> bool:
    """Whether it is a dict by frame number, image name or id."""
    return (
        isinstance(node, dict)
        and bool(node)
        and all(isinstance(value, list | dict) and _NUMBERED.fullmatch(key) for key, value in node.items())
    )


def _holds_records(value: Any) -> bool:
    if isinstance(value, dict):
        return _is_keyed(value) or any(item and _holds_records(item) for item in value.values())
    return isinstance(value, list) and (not value or isinstance(value[0], dict) or _holds_records(value[0]))


def _flat(record: Record, prefix: str = "") -> Record:
    """`{"box": {"x1": 3}}` as `{"box.x1": 3}`."""
    flat = {}
    for key, value in record.items():
        if type(value) is dict:
            flat.update(_flat(value, f"{prefix}{key}."))
        else:
            flat[prefix + key] = value
    return flat


def _with_keys_named(rows: pd.DataFrame, found: dict[str, str], given: dict[str, str], path: Path) -> pd.DataFrame:
    """One level of keys is the frames, if nothing else gives them. The user must say what any others are."""
    keys = [name for name in ("key", "key_2", "key_3", "key_4") if name in rows and name not in given.values()]
    keys = [name for name in keys if rows[name].nunique() > 1 or _NUMBERED.fullmatch(str(rows[name].iloc[0]))]
    keys = [name for name in keys if Path(str(rows[name].iloc[0])).suffix.lower() not in VIDEO_SUFFIXES]
    if len(keys) == 1 and "frame" not in found and "image" not in found and not given.keys() & {"time", "milliseconds"}:
        numbered = rows[keys[0]].astype(str).str.isdecimal().all()
        if numbered or rows[keys[0]].astype(str).str.fullmatch(_NUMBERED).all() and "time" not in found:
            return rows.rename(columns={keys[0]: "frame" if numbered else "image"})
    for name in keys if "video" not in given else []:
        repeats = (rows[name].astype(str) == rows[found[ours]].astype(str) for ours in found if found[ours] in rows)
        if rows[name].nunique() > 1 and not any(same.all() for same in repeats):
            advice = f"say what with --columns frame={name}, track_id={name}, label={name} or video={name}"
            cause = f"the boxes are grouped under keys such as {str(rows[name].iloc[0])[:40]!r}"
            raise columns.refusal(path, list(rows.columns), cause, f"{advice}; if they are of one video, video=")
    return rows
