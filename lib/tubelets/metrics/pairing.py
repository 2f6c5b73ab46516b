"""Detections and truth as arrays over the same images and classes."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.table import CORNERS, class_columns, drop_empty_boxes, vector_classes

REGION = -1  # the class of an ignored region
CLASS_FLOOR = 0.005


@dataclass(frozen=True)
class Side:
    """Boxes in order of image. Those of image k are `starts[k]:starts[k + 1]`."""

    row: np.ndarray  # position in `table`
    table: pd.DataFrame
    image: np.ndarray
    starts: np.ndarray
    video: np.ndarray
    frame: np.ndarray
    box: np.ndarray
    label: np.ndarray

    def column(self, name: str, dtype: type) -> np.ndarray:
        return self.table[name].to_numpy(dtype)[self.row]

    @property
    def track(self) -> np.ndarray:
        """Numbers from 0 that no two videos share. A box with no `track_id`, or a negative one, is its own track."""
        ids = self.table["track_id"]
        codes = pd.factorize(ids.where(ids >= 0) if pd.api.types.is_numeric_dtype(ids) else ids)[0][self.row]
        codes = np.where(codes < 0, codes.max(initial=0) + 1 + np.arange(len(codes)), codes)
        return pd.factorize(codes * (self.video.max(initial=0) + 1) + self.video)[0]


@dataclass(frozen=True)
class Pairing:
    """`classes` are those with a true box that counts; the detections' other labels are numbered after them."""

    found: Side
    score: np.ndarray
    true: Side
    ignore: np.ndarray
    videos: pd.Index
    classes: list[str]

    def by_score(self, ties_by_image: bool = False) -> np.ndarray:
        """The detections by falling score. Ties keep the order of the table's rows, or that of the images."""
        order = np.arange(len(self.score))
        if not ties_by_image:
            order[self.found.row] = order.copy()
        return order[np.argsort(-self.score[order], kind="stable")]


def one_row_per_class(table: pd.DataFrame) -> pd.DataFrame:
    """Class vectors as a row for each class that reaches the floor, which is how detectors are usually scored."""
    columns = class_columns(table)
    if not columns:
        return table
    vectors = table[columns].to_numpy()
    rows, classes = np.nonzero(vectors >= CLASS_FLOOR)
    names = vector_classes(columns)
    kept = table.filter(["video", "frame", *CORNERS, "track_id"])
    return kept.take(rows).assign(score=vectors[rows, classes], label=names[classes])


def pair(table: pd.DataFrame, truth: pd.DataFrame, videos: pd.Index | None = None) -> Pairing:
    """Line up two checked tables. Labels match whatever their letter case. `videos` fixes the videos' numbering."""
    table = one_row_per_class(drop_empty_boxes(table))
    if "video" not in table and "image_id" in truth:
        truth = truth.drop(columns="video").assign(frame=truth["image_id"], track_id=_across_videos(truth))
    (found_video, true_video), videos = _number_videos(table, truth, videos)
    frames = np.r_[table["frame"].to_numpy(), truth["frame"].to_numpy()].astype(np.int64)
    low, high = (frames.min(), frames.max()) if len(frames) else (0, 0)
    image, images = pd.factorize(np.r_[found_video, true_video] * (high - low + 1) + frames - low, sort=True)

    ignore = ignore_flags(truth)
    (found_codes, found_names), (true_codes, true_names) = (pd.factorize(side["label"]) for side in (table, truth))
    found_keys, true_keys = ([name.strip().casefold() for name in names] for names in (found_names, true_names))
    classes = sorted({true_keys[code] for code in np.unique(true_codes[~ignore])})
    if "" in classes:
        raise InputError("a true box has no label: give it one, or set `ignore` to make it a region")
    others = sorted({*found_keys, *true_keys} - {*classes, ""})
    number = {name: k for k, name in enumerate(classes + others)}

    def side(source: pd.DataFrame, image: np.ndarray, video: np.ndarray, label: np.ndarray) -> Side:
        row = np.argsort(image, kind="stable")
        starts = np.r_[0, np.bincount(image, minlength=len(images)).cumsum()]
        box = np.column_stack([source[name].to_numpy(np.float64)[row] for name in CORNERS])
        return Side(row, source, image[row], starts, video[row], source["frame"].to_numpy()[row], box, label[row])

    found_label = np.array([number.get(key, len(number)) for key in found_keys], int)[found_codes]
    true_label = np.array([number.get(key, REGION) for key in true_keys], int)[true_codes]
    found = side(table, image[: len(table)], found_video, found_label)
    true = side(truth, image[len(table) :], true_video, true_label)
    return Pairing(found, found.column("score", np.float64), true, ignore[true.row], videos, classes)


def _across_videos(truth: pd.DataFrame) -> pd.Series:
    return truth.groupby(["video", "track_id"], sort=False).ngroup()


def ignore_flags(truth: pd.DataFrame) -> np.ndarray:
    if "ignore" not in truth:
        return np.zeros(len(truth), bool)
    codes, values = pd.factorize(truth["ignore"])
    words = {"true": True, "1": True, "1.0": True, "yes": True, "false": False, "0": False, "0.0": False, "no": False}
    try:
        return np.array([words[str(value).strip().lower() or "no"] for value in values] + [False])[codes]
    except KeyError as error:
        raise InputError(f"truth: column 'ignore' holds {error}, which is neither true nor false") from None


def _number_videos(
    table: pd.DataFrame, truth: pd.DataFrame, videos: pd.Index | None
) -> tuple[list[np.ndarray], pd.Index]:
    coded = [pd.factorize(side["video"]) if "video" in side else None for side in (table, truth)]
    if coded[0] is None or coded[1] is None:
        if any(side is not None and len(side[1]) > 1 for side in coded):
            lacking, other = ("detections", "truth") if coded[0] is None else ("truth", "detections")
            raise InputError(f"there are several videos in the {other}, but no 'video' column in the {lacking}")
        return [np.zeros(len(table), int), np.zeros(len(truth), int)], pd.Index([""])
    found, true = coded[0][1].astype(str), coded[1][1].astype(str)
    if videos is None and len(found) and len(true) and not found.isin(true).any():
        raise InputError(f"no video of the detections ({found[0]!r}, …) is in the truth ({true[0]!r}, …)")
    videos = found.union(true).sort_values() if videos is None else videos
    return [videos.get_indexer(found)[coded[0][0]], videos.get_indexer(true)[coded[1][0]]], videos
