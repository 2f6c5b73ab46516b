"""What a caller can tell a reader, and the last steps that all readers share."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.files import ending_number
from tubelets.formats import facts, values
from tubelets.table import CORNERS, ImageSize, check, class_columns, embedding_columns

FIRST_COLUMNS = ["video", "frame", *CORNERS, "score", "label", "track_id"]
_NAMELESS = {"", "frame", "frames", "im", "image", "images", "img", "img1"}

Columns = str | Mapping[str, str] | Sequence[str]


def _sigmoid(logits: pd.Series) -> pd.Series:
    from scipy.special import expit  # slow to import, and seldom needed

    return expit(logits)


SCORE_SCALES = {"percent": lambda scores: scores / 100, "logit": _sigmoid}


@dataclass(frozen=True)
class Hints:
    """`truth` is None where the file decides whether it holds labels or detections. `read` describes the rest."""

    truth: bool | None = None
    image_size: ImageSize | None = None
    scores: str | None = None
    index: Path | None = None
    columns: Columns | None = None
    fps: float | None = None


def finish(rows: pd.DataFrame, path: Path, hints: Hints) -> pd.DataFrame:
    """Turn a reader's rows, whose index says where in the file each one stood, into a checked table."""
    if hints.scores is not None and hints.scores not in SCORE_SCALES:
        raise InputError(f"unknown score scale {hints.scores!r}: choose from {', '.join(SCORE_SCALES)}")
    scores = class_columns(rows) or (["score"] if "score" in rows else [])
    rows = values.with_numbers(rows, ["frame", *CORNERS, *scores, *embedding_columns(rows)], path)
    if hints.scores:
        rows = rows.assign(**{name: SCORE_SCALES[hints.scores](rows[name]) for name in scores})
    rows = rows.assign(**{name: values.flags(rows[name], path) for name in ("filled", "ignore") if name in rows})
    if "track_id" in rows and rows["track_id"].dtype.kind == "f":
        rows["track_id"] = values.whole_numbers(rows["track_id"], path)
    if "video" in rows:
        rows["video"] = values.map_text(rows["video"].astype("string"), str)
    if hints.truth and scores:
        rows = rows.drop(columns=["score"], errors="ignore")
    if hints.truth is False and not scores and path.suffix.lower() in (".json", ".txt", ".xml"):
        raise InputError(f"{path}: its boxes have no score, so they are labels and not detections")
    try:
        table = check(rows, str(path), scored=hints.truth is False or bool(scores and not hints.truth))
    except InputError as error:
        advice = "--scores percent or --scores logit converts them"
        raise InputError(re.sub(r"divide percentages by 100.*", advice, str(error))) from None
    if "label" in table:
        table["label"] = table["label"].astype(str)
    table = alignment.in_pixels(facts.lifted(table), hints.image_size)
    if hints.image_size is not None:
        table.attrs.setdefault("image_size", hints.image_size)
    first = [name for name in FIRST_COLUMNS if name in table]
    table = table[[*first, *(name for name in table.columns if name not in first)]].reset_index(drop=True)
    if table.shape[1] > 50:
        return table.copy()  # joins up the columns of class vectors and embeddings
    for name, column in table.items():
        if isinstance(column.dtype, np.dtype) and not np.asarray(column.array).flags.writeable:  # Arrow's own memory
            table[name] = column.copy()
    return table


def with_corners(rows: pd.DataFrame, *, centred: bool = False) -> pd.DataFrame:
    """Turn `x1, y1, width, height` into corners. With `centred`, x1 and y1 come in as the centre."""
    for start, end, side in (("x1", "x2", "width"), ("y1", "y2", "height")):
        low = rows[start] - rows[side] / 2 if centred else rows[start]
        # Rounding undoes the error of the sum, so that a box is the same whichever way its file spells it.
        rows = rows.assign(**{start: low.round(10), end: (low + rows[side]).round(10)})
    return rows.drop(columns=["width", "height"])


def frames_in_names(names: pd.Series) -> pd.DataFrame:
    """The `video` and `frame` that image names spell: `clip_12.jpg` and `clip/000012.jpg` are frame 12 of `clip`.

    `frame` is NaN for a name that ends in no number. `video` is left out where the names give none.
    """
    codes, distinct = pd.factorize(names.astype(str), use_na_sentinel=False)
    videos, frames = [], []
    for name in distinct:
        # Roboflow appends `_jpg.rf.<hash>` to a name.
        stem = re.sub(r"(_[a-z]+\.rf\.\w+)?\.[A-Za-z]\w*$", "", str(name).replace("\\", "/"))
        start = stem.rstrip("0123456789")
        frames.append(ending_number(stem))
        videos.append(re.sub(r"(/img1)?[-_/ .]?$", "", start))
    found = pd.DataFrame({"video": videos, "frame": frames}).take(codes).set_axis(names.index)
    return found.drop(columns="video") if len(set(videos)) <= 1 and set(videos) <= _NAMELESS else found


def class_names(numbers: pd.Series, names: dict[int, str], path: Path) -> pd.Series:
    """The label of each class number: its name, or the number itself if there are no names."""
    numbers = values.whole_numbers(numbers, path)
    if names:
        values.refuse(~numbers.isin(list(names)), numbers, path, "is not among the class names")
    return values.map_text(numbers, lambda number: names.get(number, str(number)))


def lines_as_names(path: Path, first: int) -> dict[int, str]:
    """A file with a class name on each line."""
    return dict(enumerate(path.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n"), first))
