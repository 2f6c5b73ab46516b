"""What is known of each video, as constant columns: a CSV has no other place that survives copying and filtering."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tubelets.alignment import in_pixels, with_facts
from tubelets.table import embedding_columns

NUMBERS = ["video_first_frame", "video_fps", "video_width", "video_height", "video_frame_count"]
COLUMNS = [*NUMBERS, "video_numbering", "video_embedder"]


def to_store(table: pd.DataFrame) -> dict[str, Any]:
    """Each column's value, or its values by video."""
    known = dict(table.attrs)
    presumed = known.get("presumed_first_frame")
    if isinstance(presumed, Mapping):
        known["first_frame"] = presumed | known.get("first_frame", {})
    elif presumed and table["frame"].min() != presumed:  # the rows no longer show it
        known.setdefault("first_frame", presumed)
    if (size := known.get("image_size")) is not None:
        for at, side in enumerate(("width", "height")):
            known[side] = {video: size[video][at] for video in size} if isinstance(size, Mapping) else size[at]
    if not embedding_columns(table):
        known.pop("embedder", None)
    found = {name: known.get(name.removeprefix("video_")) for name in COLUMNS if name not in table}
    return {
        name: value
        for name, value in found.items()
        if value is not None and (not isinstance(value, Mapping) or (value and "video" in table))
    }


def as_cells(value: Any, table: pd.DataFrame) -> pa.Array:
    """As text, which is quicker to write than the same number again and again."""

    def text(one: Any) -> str | None:
        return None if one is None else str(one).removesuffix(".0")

    if not isinstance(value, Mapping):
        return pa.repeat(pa.scalar(text(value), pa.large_string()), len(table))
    codes, videos = pd.factorize(table["video"])
    return pa.array([text(value.get(video)) for video in videos], pa.large_string()).take(codes)


def lifted(rows: pd.DataFrame) -> pd.DataFrame:
    """With those columns as `attrs`. One that varies within a video is some other column, and stays."""
    found = {name: value for name in COLUMNS if name in rows and (value := _by_video(rows, name)) is not None}
    if not found:
        return rows
    facts = {name.removeprefix("video_"): value for name, value in found.items()}
    sides = facts.pop("width", {}), facts.pop("height", {})
    videos = {*sides[0], *sides[1]} - {None} or {None}
    sizes = {video: tuple(side.get(video, side.get(None)) for side in sides) for video in videos}
    facts["image_size"] = {video: size for video, size in sizes.items() if all(size)}
    known = {name: value.get(None, value) for name, value in facts.items() if value}
    rows = in_pixels(rows.drop(columns=list(found)), known.get("image_size"))
    return with_facts(rows, **{name: value for name, value in known.items() if name not in rows.attrs})


def _by_video(rows: pd.DataFrame, name: str) -> dict[Any, Any] | None:
    """The column's value for each video that has one, or for the key None if all share it."""
    column = rows[name]
    if len(column) and column.dtype != object and (column == column.iloc[0]).fillna(False).all():
        found = {None: column.iloc[0]}
    else:
        videos = rows["video"] if "video" in rows else np.zeros(len(rows))
        pairs = pd.DataFrame({"video": videos, "value": column}).dropna().astype({"value": str}).drop_duplicates()
        if pairs["video"].duplicated().any():
            return None
        found = {video if "video" in rows else None: value for video, value in pairs.to_numpy()}
    if name not in NUMBERS:
        return {video: str(value) for video, value in found.items()}
    numbers = pd.to_numeric(pd.Series(list(found.values()), dtype=object), errors="coerce").to_numpy(float)
    if not (np.abs(numbers) < 2**40).all() or (name != "video_first_frame" and (numbers <= 0).any()):
        return None
    plain = (int(x) if x % 1 == 0 and name != "video_fps" else x for x in numbers.tolist())
    return dict(zip(found, plain, strict=True))
