"""Detections and truth as arrays over the same images and classes."""

import logging
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.table import CORNERS, ONE_CLASS, class_columns, drop_empty_boxes, fact, vector_classes

REGION = -1  # the class of an ignored region
CLASS_FLOOR = 0.005
SAMPLED_FRAMES = 200  # of the truth, on which two ways to line the frames up are compared
FEWEST_BOXES = 10  # that can overrule what the tables say
CLEARLY_CLOSER = 0.01  # in the mean IoU of true boxes with their best detections

log = logging.getLogger("tubelets")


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


def lined_up(table: pd.DataFrame, truth: pd.DataFrame) -> pd.DataFrame:
    """The detections with the truth's frame numbers and image size. A table with no classes takes the truth's one."""
    if table.empty or truth.empty or ("video" not in table and "image_id" in truth):
        return table
    table = alignment.in_pixels_of(table, truth)
    sizes = [side.attrs.get("image_size") for side in (table, truth)]
    if all(size is not None for size in sizes) and sizes[0] != sizes[1]:
        one_video = "video" not in truth or truth["video"].nunique() == 1
        scaled = alignment.resized(table, fact(truth, "image_size") if one_video else truth.attrs["image_size"])
        # A size given to `refine` may have been a rough one.
        table = scaled if _closeness(scaled, truth, 0) >= _closeness(table, truth, 0) else table
    elif alignment.in_fractions(table) != alignment.in_fractions(truth):
        raise InputError("one table holds fractions of the image and the other pixels: give --image-size")
    if "label" in table and table["label"].iloc[0] == ONE_CLASS and (table["label"] == ONE_CLASS).all():
        classes = truth["label"][~ignore_flags(truth)].unique()
        table = table.assign(label=classes[0]) if len(classes) == 1 else table
    length = fact(truth, "frame_count") or int(truth["frame"].max())
    if doubt := alignment.pictures(table).doubt:
        raise InputError(doubt)
    if fact(truth, "numbering") != alignment.KEPT_FRAMES and (
        doubt := alignment.pictures(table, None, frame_count=length).doubt
    ):
        log.warning("%s%s.", doubt[0].upper(), doubt[1:])
    sides = (table, truth)
    by_video = any(isinstance(side.attrs.get("first_frame"), dict) for side in sides)
    shifts: int | dict[Any, int]
    if by_video and all("video" in side and side["video"].nunique() > 1 for side in sides):
        true = {str(video): rows for video, rows in _boxes(truth).groupby("video")}
        shifts = {
            video: _frame_shift(rows, true[str(video)]) if str(video) in true else 0
            for video, rows in _boxes(table).groupby("video")
        }
    else:
        shifts = _frame_shift(table, truth)
    numbering = {name: truth.attrs.get(name) for name in ("first_frame", "presumed_first_frame")}
    return alignment.with_facts(alignment.shifted(table, shifts), **numbering)


def _boxes(table: pd.DataFrame) -> pd.DataFrame:
    return table[["video", "frame", *CORNERS]]


def _frame_shift(table: pd.DataFrame, truth: pd.DataFrame) -> int:
    """What to add to the detections' frames: what the tables say, unless the boxes clearly show otherwise."""
    own, true = (alignment.known_first_frame(side) for side in (table, truth))
    if own is not None and true is not None:
        stated, others = true - own, {0}  # a user may have renumbered a table in memory
    elif table["frame"].min() == truth["frame"].min() and (own is None or true is None) and not (own or true):
        return 0
    else:
        stated = 0
        others = {b - a for a in ([0, 1] if own is None else [own]) for b in ([0, 1] if true is None else [true])}
    if not (others := others - {stated}):
        return stated
    closeness = {shift: _closeness(table, truth, shift) for shift in (stated, *others)}
    best = max(closeness, key=lambda shift: closeness[shift])
    if closeness[best] <= closeness[stated] + CLEARLY_CLOSER or len(truth) < FEWEST_BOXES:
        presumed = alignment.first_frame_of(truth) - alignment.first_frame_of(table)
        spans_agree = table["frame"].max() + presumed == truth["frame"].max()
        if presumed == stated or not spans_agree or closeness.get(presumed, 0) < closeness[stated]:
            return stated
        best = presumed
    log.warning(
        "The detections fit the truth best with %+d added to their frames, and are scored so. "
        "--first-frame and --truth-first-frame say what each counts from.",
        best,
    )
    return best


def _closeness(table: pd.DataFrame, truth: pd.DataFrame, shift: int) -> float:
    """The mean IoU of a sample of true boxes with the detections that cover them best."""
    keys = (
        ["video", "frame"]
        if all("video" in side and side["video"].nunique() > 1 for side in (table, truth))
        else ["frame"]
    )
    images = truth[keys].drop_duplicates()
    true = truth[[*keys, *CORNERS]].merge(images[:: -(-len(images) // SAMPLED_FRAMES)])
    true = true[:: -(-len(true) // (10 * SAMPLED_FRAMES))].reset_index()
    found = table[[*keys, *CORNERS]][(table["frame"] + shift).isin(true["frame"])]
    as_text = dict.fromkeys(keys[:-1], str)
    pairs = true.astype(as_text).merge(found.assign(frame=found["frame"] + shift).astype(as_text), on=keys)
    a, b = (pairs[[f"{name}_{side}" for name in CORNERS]].to_numpy(float) for side in "xy")
    shared = (np.minimum(a[:, 2:], b[:, 2:]) - np.maximum(a[:, :2], b[:, :2])).clip(0).prod(axis=1)
    union = (a[:, 2:] - a[:, :2]).prod(axis=1) + (b[:, 2:] - b[:, :2]).prod(axis=1) - shared
    best = pd.Series(shared / np.maximum(union, 1e-12)).groupby(pairs["index"]).max()
    return float(best.sum() / len(true))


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
