"""A result's objects: one row for each, and a choice among them."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from tubelets.boxes import run_starts
from tubelets.errors import InputError
from tubelets.table import CORNERS, NO_OBJECT, FrameRate, check, fact, of_video, with_best_class


def objects(refined: pd.DataFrame, fps: FrameRate | None = None) -> pd.DataFrame:
    """One row for each object of a result, in order of video and `track_id`.

    Args:
        refined: A result of `refine`, or any table with a `track_id`.
        fps: Frame numbers per second, if the table has neither a `time` column nor a rate in its `attrs`.
            Without any of these, the times are empty.

    Returns:
        `track_id`; `label`, the class that it has for longest; `first_frame` and `last_frame`; `first_time`,
        `last_time` and `duration`, in seconds; `boxes_seen`, by the detector; `score`, the mean of its boxes'; and
        `path_length`, in pixels, of its box's centre.

    Example:
        >>> car = pd.DataFrame({"frame": [0, 1, 2], "x1": [0, 3, 6], "y1": [0, 4, 8], "score": 0.75, "label": "car"})
        >>> car = car.assign(x2=car["x1"] + 10, y2=car["y1"] + 10, track_id=1, filled=[False, True, False])
        >>> objects(car, fps=10)[["track_id", "label", "duration", "boxes_seen", "score", "path_length"]]
           track_id label  duration  boxes_seen  score  path_length
        0         1   car       0.2           2   0.75         10.0
    """
    table = with_best_class(check(refined, scored=False))
    if "track_id" not in table:
        raise InputError("the table has no column 'track_id': refine it first")
    keys = _keys(table)
    rows = table.filter([*keys, "frame", *CORNERS, "score", "label", "filled"]).assign(time=_seconds(table, fps))
    rows = rows[_of_objects(table)].assign(score=lambda rows: rows.get("score", np.nan))
    # The papers' methods give a box a row for each class. Its best one stands for it.
    rows = rows.sort_values([*keys, "frame", "score"]).drop_duplicates([*keys, "frame"], keep="last")
    centre = (rows[["x1", "y1"]].to_numpy(float) + rows[["x2", "y2"]].to_numpy(float)) / 2
    moved = np.hypot(*np.diff(centre, axis=0, prepend=centre[:1]).T)
    moved[run_starts(rows.groupby(keys).ngroup().to_numpy().copy())[:-1]] = 0
    tracks = rows.assign(moved=moved, seen=~rows["filled"] if "filled" in rows else True).groupby(keys)
    listed = tracks.agg(
        first_frame=("frame", "min"),
        last_frame=("frame", "max"),
        first_time=("time", "min"),
        last_time=("time", "max"),
        boxes_seen=("seen", "sum"),
        score=("score", "mean"),
        path_length=("moved", "sum"),
    )
    labels = rows.groupby([*keys, "label"]).size().sort_values(ascending=False, kind="stable").reset_index("label")
    listed.insert(0, "label", labels["label"][~labels.index.duplicated()])
    listed.insert(listed.columns.get_loc("boxes_seen"), "duration", listed["last_time"] - listed["first_time"])
    listed.attrs = {}
    return listed.reset_index()


def select(
    table: pd.DataFrame,
    *,
    labels: Collection[str] = (),
    min_score: float | None = None,
    min_duration: float | None = None,
    fps: FrameRate | None = None,
) -> pd.DataFrame:
    """The part of a table that a user asks for. Objects keep their ids.

    Args:
        table: A result, or raw detections.
        labels: Leave out the rows of other classes, in any letter case.
        min_score: Leave out the objects whose mean score is lower, and other rows whose own is.
        min_duration: A track that lasts fewer seconds is no object: its detections get -1, and its filled boxes go.
        fps: As in `objects`.
    """
    if not labels and min_score is None and not min_duration:
        return table
    if min_duration and "track_id" not in table:
        raise InputError("a least duration needs tracks: refine the boxes first")
    table = with_best_class(table).reset_index(drop=True)
    kept, score = np.ones(len(table), bool), table.get("score", pd.Series(1.0, table.index))
    if "track_id" in table and (min_score is not None or min_duration):
        listed = table[_keys(table)].merge(objects(table, fps), how="left")
        tracked = listed["boxes_seen"].notna()
        if min_duration:
            if listed["duration"][tracked].isna().any():
                raise InputError("a least duration needs the frame rate: give it with --fps")
            brief = listed["duration"] < min_duration - 1e-9
            table = table.assign(track_id=table["track_id"].mask(brief, NO_OBJECT))
            kept &= ~(brief & table.get("filled", False)).to_numpy()
        score = listed["score"].fillna(score)
    if min_score is not None:
        kept &= (score >= min_score).to_numpy()
    return (_of_classes(table[kept], labels) if labels else table[kept]).reset_index(drop=True)


def renumbered(refined: pd.DataFrame) -> pd.DataFrame:
    """With objects from 1 in the order of their first rows."""
    ids = refined["track_id"].to_numpy().copy()
    ids[ids != NO_OBJECT] = pd.factorize(ids[ids != NO_OBJECT])[0] + 1
    return refined.assign(track_id=ids)


def _of_classes(table: pd.DataFrame, labels: Collection[str]) -> pd.DataFrame:
    def is_chosen(column: str) -> pd.Series:
        return table[column].astype(str).str.casefold().isin([label.casefold() for label in labels])

    chosen = is_chosen("label")
    if not {"detector_label", "detector_score"} <= set(table.columns):
        return table[chosen]
    # A face that refining renamed stays, as no object, or blurring from this table would let it show.
    renamed = is_chosen("detector_label") & ~chosen
    doubted = table.assign(
        label=table["label"].mask(renamed, table["detector_label"]),
        score=table["score"].mask(renamed, table["detector_score"] * (1 - table["score"])),
        track_id=table["track_id"].mask(renamed, NO_OBJECT),
    )
    return doubted[chosen | renamed]


def _keys(table: pd.DataFrame) -> list[str]:
    return ["video", "track_id"] if "video" in table else ["track_id"]


def _of_objects(table: pd.DataFrame) -> np.ndarray:
    return (table["track_id"].notna() & (table["track_id"] != NO_OBJECT)).to_numpy(bool)


def _seconds(table: pd.DataFrame, fps: FrameRate | None) -> np.ndarray:
    """Each row's `time`, or else its seconds since the video's first frame."""
    if "time" in table and table["time"].dtype.kind in "iuf":
        return table["time"].to_numpy(float, na_value=np.nan)
    codes, videos = pd.factorize(table["video"]) if "video" in table else (np.zeros(len(table), int), [None])
    rates = np.array([of_video(fps, video) or fact(table, "fps", video) or np.nan for video in videos], float)
    firsts = np.array([fact(table, "first_frame", video) or 0 for video in videos], np.int64)
    return (table["frame"].to_numpy() - firsts[codes]) / rates[codes]
