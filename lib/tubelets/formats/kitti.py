"""KITTI tracking text: `frame id type truncated occluded alpha x1 y1 x2 y2`, seven 3D fields, and a result's score."""

import re
from pathlib import Path
from urllib.parse import quote, unquote

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import values
from tubelets.formats.delimited import read_headerless, write_rows
from tubelets.formats.reading import Hints, finish
from tubelets.table import CORNERS

# The fields that we only carry, and the values that stand for "unknown".
UNKNOWN = {"truncated": -1, "occluded": -1, "alpha": -10, "height_3d": -1, "width_3d": -1, "length_3d": -1}
UNKNOWN |= {"x_3d": -1000, "y_3d": -1000, "z_3d": -1000, "rotation_y": -10}
FIELDS = ["frame", "track_id", "label", *list(UNKNOWN)[:3], *CORNERS, *list(UNKNOWN)[3:], "score"]
HOLDS = {"track_id", "ignore", "kitti_type", *UNKNOWN}
REGION = "DontCare"
LOOK_ALIKES = {"van": "car", "person": "pedestrian", "person_sitting": "pedestrian"}


def read_truth(path: str | Path) -> pd.DataFrame:
    path, hints = Path(path), Hints(truth=True)
    return finish(read(path, hints), path, hints).reindex(columns=["frame", *CORNERS, "label", "track_id", "ignore"])


def read(path: Path, hints: Hints) -> pd.DataFrame:
    rows = read_headerless(path, FIELDS, fewest=17, text=["label"])
    rows = values.with_numbers(rows, [name for name in FIELDS if name != "label"], path)
    rows["label"] = values.map_text(rows["label"], lambda kind: unquote(kind.strip()) or None)
    if hints.truth or "score" not in rows:
        rows = _with_benchmark_rules(rows)
    unknown = UNKNOWN | ({"track_id": -1} if "score" in rows else {})
    return rows.drop(columns=[name for name, value in unknown.items() if (rows[name] == value).all()])


def _with_benchmark_rules(rows: pd.DataFrame) -> pd.DataFrame:
    kinds = values.map_text(rows["label"], str.lower)
    region = kinds == REGION.lower()
    # The benchmark grades every object's occlusion. Other people's `van` and `person` are classes like any other.
    official = rows["occluded"] >= 0
    ignore = region | (rows["truncated"] > 0) | (rows["occluded"] > 2) | (official & kinds.isin(list(LOOK_ALIKES)))
    label = rows["label"].mask(official, values.map_text(kinds, lambda kind: LOOK_ALIKES.get(kind, kind)))
    original = {"kitti_type": rows["label"]} if official.any() else {}
    return rows.assign(label=label.mask(region, ""), ignore=ignore, **original)


def write(table: pd.DataFrame, path: Path) -> None:
    defaults = UNKNOWN | {"track_id": -1}
    fields = table.reindex(columns=FIELDS if "score" in table else FIELDS[:-1]).fillna(defaults)
    if any(column.dtype.kind not in "iufb" for name, column in fields.items() if name != "label"):
        raise InputError(f"KITTI holds only numbers in {', '.join(defaults)}")
    kinds = table.get("kitti_type", table["label"]).fillna(table["label"])
    # Fields are split at spaces, so `traffic light` is written `traffic%20light`.
    fields["label"] = values.map_text(kinds, lambda kind: re.sub(r'[\s%",;|]', _escaped, kind) or REGION)
    if "ignore" in table and "kitti_type" not in table:
        fields["truncated"] = fields["truncated"].mask(table["ignore"] & (table["label"] != ""), 1)
    with path.open("wb") as file:
        write_rows(file, fields.astype({name: float for name in UNKNOWN if fields[name].dtype.kind == "b"}), " ")


def _escaped(character: re.Match[str]) -> str:
    return quote(character[0])
