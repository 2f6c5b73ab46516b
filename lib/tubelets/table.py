"""The detections table and its checks.

One row per box: `frame`, `x1, y1, x2, y2`, and `score` with `label` or a `score_<class>` column per class.
`attrs["fps"]` and `attrs["image_size"]` (width, height) hold what is known of the video: one value, or a dict by video.
"""

import logging
import re
from collections.abc import Hashable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError

CORNERS = ["x1", "y1", "x2", "y2"]
CLASS_PREFIX = "score_"
NO_OBJECT = -1  # the `track_id` of a row that belongs to none, as in supervision
ONE_CLASS = "object"  # the label of a table that has no classes
RESULT_NOTES = ["detector_label", "detector_score", "link_score"]  # formats with no place for them drop them in silence
MAX_FRAME = 2**40
MAX_COORDINATE = 1e7
MAX_BOXES_PER_FRAME = 5_000

Size = tuple[float, float]  # width, height
# One value for all videos, or one for each by its name.
FrameRate = float | Mapping[Hashable, float]
ImageSize = Size | Mapping[Hashable, Size]

log = logging.getLogger("tubelets")


def class_columns(table: pd.DataFrame) -> list[str]:
    """The `score_<class>` columns. Beside a `score` column they are ordinary extra columns."""
    if "score" in table:
        return []
    return [name for name in table.columns if isinstance(name, str) and name.startswith(CLASS_PREFIX)]


def vector_classes(columns: list[str]) -> np.ndarray:
    """The class that each `score_<class>` column stands for."""
    return np.array([name.removeprefix(CLASS_PREFIX) for name in columns], dtype=object)


def embedding_columns(table: pd.DataFrame) -> list[str]:
    names = [name for name in table.columns if isinstance(name, str) and re.fullmatch(r"embedding_\d+", name)]
    return sorted(names, key=lambda name: int(name.removeprefix("embedding_")))


def of_video(value: Any, video: Any) -> Any:
    """One video's share of a value that is the same for all, or a dict by video. None if the dict lacks it."""
    return value.get(video) if isinstance(value, Mapping) else value


def fact(table: pd.DataFrame, name: str, video: Any = None) -> Any:
    """What `attrs` says of one video's `fps`, `image_size`, `frame_count` or `first_frame`, or None."""
    if video is None and "video" in table and len(table):
        video = table["video"].iloc[0]
    return of_video(table.attrs.get(name), video)


def objects_only(table: pd.DataFrame) -> pd.DataFrame:
    """A result without its rows of `track_id` -1. Raw detections, and labels, stay whole."""
    if "track_id" not in table or table["track_id"].dtype.kind not in "iuf":
        return table
    loose = (table["track_id"] == NO_OBJECT).to_numpy(bool, na_value=False)
    is_labels = "score" not in table and not class_columns(table)
    return table if is_labels or not loose.any() or (loose.all() and "filled" not in table) else table[~loose]


def with_best_class(table: pd.DataFrame) -> pd.DataFrame:
    """The table with `score` and `label` in place of any class vector."""
    columns = class_columns(table)
    if not columns:
        return table
    vectors = table[columns].to_numpy()
    rest = table.drop(columns=columns).copy()  # the copy joins up hundreds of embedding columns, or pandas warns
    return rest.assign(score=vectors.max(axis=1), label=vector_classes(columns)[vectors.argmax(axis=1)])


def check(table: pd.DataFrame, source: str = "table", *, scored: bool = True) -> pd.DataFrame:
    """Return the table with numbers as numbers and labels as text, or raise an InputError.

    Messages name `source`, the row by its index label, and the column. Truth is checked with `scored=False`.
    """
    if not isinstance(table, pd.DataFrame):
        raise InputError(f"{source}: expected a pandas DataFrame, not {type(table).__name__}")
    if table.columns.has_duplicates:
        raise InputError(f"{source}: column '{table.columns[table.columns.duplicated()][0]}' appears twice")
    scores = class_columns(table) or (["score"] if scored or "score" in table else [])
    labels = [] if class_columns(table) else ["label"]
    if labels and "label" not in table:
        table = table.assign(label=ONE_CLASS)
    for name in ["frame", *CORNERS, *scores]:
        if name not in table:
            raise InputError(f"{source}: the header row has no column '{name}'")

    def refuse(bad: np.ndarray, name: str, problem: str) -> None:
        if bad.any():
            row = int(bad.argmax())
            value = table[name].iloc[row]
            shown = "an empty or NaN value" if pd.isna(value) or value == "" else repr(str(value)[:40])
            raise InputError(f"{source}: row {table.index[row]}, column '{name}': {shown} {problem}")

    def numbers(name: str, low: float, high: float, problem: str) -> np.ndarray:
        values = table[name].to_numpy()
        if values.dtype.kind not in "iuf":
            values = converted[name] = pd.to_numeric(table[name], errors="coerce").to_numpy(float, na_value=np.nan)
        if len(values) and not low <= values.min() <= values.max() <= high:
            refuse(~np.isfinite(values), name, "is not a finite number")
            refuse((values < low) | (values > high), name, problem)
        return values

    converted: dict[str, object] = {}
    frames = numbers("frame", -MAX_FRAME, MAX_FRAME, f"is past the limit of {MAX_FRAME:,} frames")
    if frames.dtype != np.int64:
        refuse(frames != np.round(frames), "frame", "is not a whole number")
        converted["frame"] = frames.astype(np.int64)
    for name in [*CORNERS, *embedding_columns(table)]:
        numbers(name, -MAX_COORDINATE, MAX_COORDINATE, f"is past the limit of {MAX_COORDINATE:,.0f}")
    for name in scores:
        numbers(name, 0, 1, "is outside 0-1; divide percentages by 100, and pass logits through a sigmoid")
    if "video" in table:
        refuse(table["video"].isna().to_numpy(), "video", "names no video")
    if labels:
        missing = table["label"].isna().to_numpy()
        if scored:
            refuse(missing, "label", "is not a label")
        if missing.any() or not isinstance(table["label"].dtype, pd.StringDtype):
            converted["label"] = _as_text(table["label"])
    return table.assign(**converted) if converted else table


def _as_text(labels: pd.Series) -> np.ndarray:
    """Class 3 is "3" whether it came as an integer or a float, and a missing label is ""."""
    codes, names = pd.factorize(labels)
    text = [f"{name:.0f}" if isinstance(name, float | np.floating) and name % 1 == 0 else str(name) for name in names]
    return np.array([*text, ""], dtype=object)[codes]


def drop_empty_boxes(table: pd.DataFrame) -> pd.DataFrame:
    """Leave out the boxes that have no area, and log their number."""
    x1, y1, x2, y2 = (table[name].to_numpy() for name in CORNERS)
    has_area = (x2 > x1) & (y2 > y1)
    if has_area.all():
        return table
    dropped = int((~has_area).sum())
    if len(table) >= 10 and ((x2 < x1) | (y2 < y1)).mean() > 0.5:
        raise InputError("most boxes end before they begin: x2 and y2 must be corners, not a width and a height")
    log.warning("Dropped %d %s with no area.", dropped, "box" if dropped == 1 else "boxes")
    return table[has_area]
