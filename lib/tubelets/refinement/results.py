"""From a method's tubelets to the result's table, which gives back all that came in with each detection."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from tubelets.boxes import counting_sort, run_starts
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.steps import ranges
from tubelets.table import CORNERS, NO_OBJECT, class_columns, embedding_columns, with_best_class


def in_table_order(tubelets: Tubelets) -> Tubelets:
    """By frame, with objects first. They count from 0, by first frame and then position."""
    tracked, loose = np.flatnonzero(tubelets.track != NO_OBJECT), np.flatnonzero(tubelets.track == NO_OBJECT)
    heads = run_starts(tubelets.track[tracked])
    first = tracked[heads[:-1]]
    rank = np.lexsort((tubelets.label[first], *tubelets.box.take(first, axis=0).T[::-1], tubelets.step[first]))
    lengths = np.diff(heads)[rank]
    by_track = np.r_[tracked[ranges(heads[rank], lengths)], loose]
    track = np.r_[np.arange(len(rank)), NO_OBJECT].repeat(np.r_[lengths, len(loose)])
    by_frame = _stable_order(tubelets.step[by_track])
    return replace(tubelets.take(by_track[by_frame]), track=track[by_frame])


def _stable_order(frame: np.ndarray) -> np.ndarray:
    if len(frame) and (span := int(np.ptp(frame)) + 1) <= 4 * len(frame):
        return counting_sort(frame - frame.min(), span)[0]
    return np.argsort(frame, kind="stable")  # frames far apart would need a count for each one between


class Results:
    """Makes tables of the result of a checked `table`. With `in_pieces`, all of them have the same types."""

    def __init__(
        self, table: pd.DataFrame, classes: pd.Index, *, keep_embeddings: bool = False, in_pieces: bool = False
    ) -> None:
        self._table, self._classes, self._in_pieces = table, classes, in_pieces
        said = with_best_class(table[class_columns(table) or ["score", "label"]])
        self._said = {"detector_label": said["label"].astype(str), "detector_score": said["score"]}
        self._embeddings = embedding_columns(table)
        used = {"video", "frame", *CORNERS, "score", "label", "filled", "link_score", *class_columns(table)}
        used |= set() if keep_embeddings else set(self._embeddings)
        self._carried = [name for name in table.columns if name not in used]
        self._class_ids = _class_ids(said["label"], table.get("class_id"), classes)

    def table(self, rows: Tubelets) -> pd.DataFrame:
        """`rows` has frame numbers as steps, and positions in the input table as rows."""
        table = self._table
        columns: dict[Hashable, Any] = {"video": table["video"].array.take(rows.row)} if "video" in table else {}
        columns |= {"frame": rows.step, **dict(zip(CORNERS, rows.box.T, strict=True)), "score": rows.score}
        columns |= {"label": self._classes.array.take(rows.label), "track_id": rows.track, "filled": rows.filled}
        if "filled" in table and table["filled"].dtype == bool:
            columns["filled"] = rows.filled | table["filled"].to_numpy()[rows.row]
        source = np.where(rows.filled, -1, rows.row)
        for name, said in self._said.items():  # a result that is refined again still tells of its detector
            columns[name] = table.get(name, said).array.take(source, allow_fill=True)
        if rows.link_score is not None:
            columns["link_score"] = rows.link_score.astype(np.float64).round(3)
        per_box = {*self._embeddings, "time"}
        for name in (name for name in self._carried if name not in self._said):
            values = table[name]
            if (
                (self._in_pieces or rows.filled.any())
                and isinstance(values.dtype, np.dtype)
                and values.dtype.kind in "iub"
            ):
                values = values.convert_dtypes()  # floats would round large ids
            taken = source if name in per_box else np.where(_is_constant(values, rows), rows.row, source)
            columns[_renamed(name, table)] = values.array.take(taken, allow_fill=True)
        if self._class_ids is not None:
            columns["class_id"] = self._class_ids.take(rows.label)
        result = pd.DataFrame(columns, copy=False)
        return result.copy() if len(columns) > 100 else result  # joins up the columns of embeddings, or pandas warns


def _renamed(name: Hashable, table: pd.DataFrame) -> Hashable:
    """The input's `track_id` becomes `input_track_id`, and one of that name makes way in its turn."""
    earlier = "track_id"
    while earlier in table and earlier != name:
        earlier = f"input_{earlier}"
    return f"input_{name}" if earlier == name else name


def _is_constant(values: pd.Series, rows: Tubelets) -> np.ndarray:
    """For each row, whether it is of an object whose detections, two or more, all have the same value."""
    seen = np.flatnonzero(~rows.filled & (rows.track != NO_OBJECT))
    if not rows.filled.any() or not len(seen):
        return np.zeros(len(rows), bool)
    try:
        codes = pd.factorize(values.array.take(rows.row[seen]), use_na_sentinel=False)[0]
    except (TypeError, NotImplementedError):  # masks and keypoints, which belong to one box
        return np.zeros(len(rows), bool)
    track = rows.track[seen] - (first := rows.track[seen].min())
    some = np.zeros(track.max() + 1, np.int64)
    some[track] = codes
    constant = (np.bincount(track) > 1) & (np.bincount(track, codes != some[track]) == 0)
    return np.isin(rows.track, first + np.flatnonzero(constant))


def _class_ids(labels: pd.Series, ids: pd.Series | None, classes: pd.Index) -> np.ndarray | None:
    """The user's own number for each class, if each has one, so that it changes with a corrected label."""
    if ids is None or ids.dtype.kind not in "iu" or ids.isna().any():
        return None
    pairs = pd.DataFrame({"label": labels, "id": ids}).drop_duplicates().set_index("label")["id"]
    return pairs[classes].to_numpy(np.int64) if pairs.index.is_unique and len(pairs) == len(classes) else None
