"""A tracker fed with `supervision.Detections`, which gives back all that came with each."""

import math
from bisect import bisect_right
from collections import deque
from copy import copy
from typing import Any, NamedTuple

import numpy as np

from tubelets.errors import InputError
from tubelets.formats import masks, shapes
from tubelets.kernels import compiled
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.live.tracker import Tracker
from tubelets.table import MAX_BOXES_PER_FRAME, MAX_COORDINATE, NO_OBJECT, Size

UNSTATED_SCORE = 0.9  # of a box that comes with none: sure, on any detector's scale
POINTS = {"xyxyxyxy": True, "keypoints_xy": False}  # the entries of `data` in pixels, and whether each is rigid


class _Given(NamedTuple):
    first_row: int
    detections: Any
    box: np.ndarray
    score: np.ndarray
    label: np.ndarray


class DetectionsFeed:
    """Each call is a step, and gives the result of the call `lag` before it."""

    def __init__(self, tracker: Tracker, lag: int, rate: float, image_size: Size) -> None:
        self._tracker, self._lag, self._rate, self._image_size = tracker, lag, rate, image_size
        self._given: deque[_Given] = deque()  # up to the tracker's step
        self._labels: dict[tuple[Any, Any], int] = {}  # by class id and name
        self._watcher: Any = None
        self._origin: float | None = None  # the timestamp of time 0
        self._released = -1
        _all_within(np.zeros(0), 0.0, 1.0)  # compiles it

    def update(self, detections: Any, picture: np.ndarray | None, timestamp: float | None) -> Any:
        tracker, (box, score) = self._tracker, _checked(detections)
        time, origin = self._time(timestamp)
        seen = () if picture is None else self._look(picture, box, score)
        label, self._origin = self._label(detections), origin
        self._given.append(_Given(tracker.rows, detections, box, score, label))
        tracker.add(time, box, score, label, *seen)
        if tracker.step < self._lag:
            return self._result(_Given(0, detections[:0], box[:0], score[:0], label[:0]), Tubelets.end_to_end([]))
        return self._release()

    def close(self) -> list[Any]:
        return [self._release() for _ in range(self._tracker.step - self._released)]

    def _time(self, timestamp: float | None) -> tuple[float, float | None]:
        """The frame's time on the stream's own clock, and that clock's origin."""
        last = self._tracker.time
        following = max(last + 1 / self._rate, 0.0)
        if timestamp is None:
            return following, self._origin
        if not isinstance(timestamp, int | float | np.number) or not math.isfinite(timestamp):
            raise InputError(f"timestamp must be a number of seconds, not {timestamp!r}")
        if self._origin is None:
            return following, float(timestamp) - following
        time = float(timestamp) - self._origin
        if time > last + 1e-6:
            return time, self._origin
        # A camera's clock may be coarse, or be set back. The frame came all the same, and the clock goes on from it.
        return following, float(timestamp) - following

    def _look(self, picture: np.ndarray, box: np.ndarray, score: np.ndarray) -> tuple:
        if (
            not isinstance(picture, np.ndarray)
            or picture.dtype != np.uint8
            or picture.shape[2:] != (3,)
            or not picture.size
        ):
            raise InputError("frame must be the picture, as an array (height, width, 3) of uint8")
        if self._watcher is None:
            from tubelets.streaming.pictures import Watcher  # only pictures need OpenCV

            self._watcher = Watcher(self._image_size)
        return self._watcher.look(self._tracker.step + 1, picture, box, score)

    def _label(self, detections: Any) -> np.ndarray:
        known, nothing = self._labels, [None] * len(detections.xyxy)
        ids, names = detections.class_id, detections.data.get("class_name")
        ids, names = (nothing if one is None else np.asarray(one).tolist() for one in (ids, names))
        return np.array([known.setdefault(kind, len(known)) for kind in zip(ids, names, strict=True)], np.int64)

    def _release(self) -> Any:
        tracker, given = self._tracker, self._given
        self._released += 1
        result = self._result(given[self._released - tracker.step - 1], tracker.release(self._released))
        while len(given) > tracker.step + 1 - tracker.first_needed:
            given.popleft()
        return result

    def _result(self, own: _Given, rows: Tubelets) -> Any:
        """The frame's detections in their own order, and then the guesses for objects."""
        found, count = own.detections, len(own.box)
        if self._lag:
            rows = _in_given_order(rows, own)
        data = {name: entry.copy() for name, entry in found.data.items()}
        fields: dict[str, Any] = {"xyxy": rows.box.astype(np.result_type(found.xyxy, np.float32))}
        fields["tracker_id"] = rows.track
        fields |= {"class_id": None if found.class_id is None else found.class_id.copy(), "mask": found.mask}
        if found.confidence is not None:
            fields["confidence"] = rows.score.astype(np.result_type(found.confidence, np.float32))
        if len(rows) > count:
            self._add_guesses(rows, count, fields, data)
        if len(rows) > count or rows.label.tolist() != own.label.tolist():
            ids, names = zip(*map(list(self._labels).__getitem__, rows.label.tolist()), strict=True)
            fields["class_id"] = None if None in ids else np.array(ids, _dtype_of(found.class_id, ids))
            if None not in names:
                data["class_name"] = np.array(names)
        result = copy(found)  # supervision's constructor would check every field again, for a fifth of the time
        vars(result).update(fields, data=data | {"filled": rows.filled}, metadata=dict(found.metadata))
        return result

    def _add_guesses(self, rows: Tubelets, count: int, fields: dict[str, Any], data: dict[str, Any]) -> None:
        """A guess has what came with its object's last detection, with any mask and points moved onto its box."""
        lent = []
        for row, box in zip(rows.row[count:].tolist(), rows.box[count:], strict=True):
            given = self._given[bisect_right(self._given, row, key=lambda one: one.first_row) - 1]
            lent.append((given.detections, row - given.first_row, given.box[row - given.first_row], box))
        if not count:  # an empty frame often lacks the fields that the others have
            first = lent[0][0]
            data.clear()
            data |= {name: entry[:0] for name, entry in first.data.items()}
            fields["mask"] = None if first.mask is None else first.mask[:0]
            fields["confidence"] = None if first.confidence is None else rows.score.astype(np.float32)
        for name, entry in data.items():
            cells = [_cell(name, *one) for one in lent]
            if isinstance(entry, list):
                entry.extend(cells)
            elif all(np.shape(cell) == entry.shape[1:] and cell is not None for cell in cells):
                data[name] = np.concatenate([entry, cells])
            else:
                data[name] = shapes.cells([*entry, *cells])
        if (mask := fields["mask"]) is not None:
            moved = np.array([_mask(mask.shape[1:], *one) for one in lent])
            if isinstance(mask, np.ndarray):
                fields["mask"] = np.concatenate([mask, moved])
            else:  # a CompactMask
                fields["mask"] = mask.merge([mask, mask.from_dense(moved, rows.box[count:], mask.shape[1:])])


def _checked(detections: Any) -> tuple[np.ndarray, np.ndarray]:
    if not hasattr(detections, "xyxy") or not hasattr(detections, "tracker_id"):
        raise InputError(
            f"update takes supervision.Detections, not {type(detections).__name__}; push takes a DataFrame"
        )
    box, score = np.array(detections.xyxy, np.float64, order="C"), detections.confidence
    score = np.full(len(box), UNSTATED_SCORE) if score is None else np.array(score, np.float64)
    if len(box) > MAX_BOXES_PER_FRAME:
        raise InputError(f"the frame has {len(box):,} boxes; the limit is {MAX_BOXES_PER_FRAME:,}")
    if not _all_within(box.ravel(), -MAX_COORDINATE, MAX_COORDINATE):
        raise InputError(f"xyxy must hold finite numbers, up to {MAX_COORDINATE:,.0f}")
    if not _all_within(score, 0.0, 1.0):
        raise InputError("confidence must lie in 0-1; divide percentages by 100, and pass logits through a sigmoid")
    return box, score


@compiled
def _all_within(values: np.ndarray, low: float, high: float) -> bool:
    return bool(((values >= low) & (values <= high)).all())


def _in_given_order(rows: Tubelets, own: _Given) -> Tubelets:
    """A row for each given box, unchanged if it has no area, and then the filled rows of objects."""
    count = len(own.box)
    rows = rows.take(~rows.filled | (rows.track != NO_OBJECT))
    place = np.arange(count)
    whole = Tubelets(np.full(count, NO_OBJECT), place, place, own.box, own.score, own.label, place < 0)
    place = place.copy()
    place[rows.row[~rows.filled] - own.first_row] = count + np.flatnonzero(~rows.filled)
    return Tubelets.end_to_end([whole, rows]).take(np.r_[place, count + np.flatnonzero(rows.filled)])


def _dtype_of(array: np.ndarray | None, values: tuple) -> np.dtype:
    return array.dtype if array is not None and len(array) else np.asarray(values).dtype


def _cell(name: str, lender: Any, row: int, old: np.ndarray, new: np.ndarray) -> Any:
    if name not in lender.data:
        return None
    cell = lender.data[name][row]
    if name not in POINTS:
        return cell
    scale, shift = _onto(old, new, POINTS[name])
    return (cell * scale + shift).astype(np.result_type(np.asarray(cell), np.float32))


def _onto(old: np.ndarray, new: np.ndarray, rigid: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """The scale and shift that take one box onto another. A `rigid` shape is not stretched."""
    scale = (new[2:] - new[:2]) / (old[2:] - old[:2])
    scale = np.full(2, np.sqrt(scale.prod())) if rigid else scale
    return scale, (new[:2] + new[2:] - (old[:2] + old[2:]) * scale) / 2


def _mask(shape: tuple[int, int], lender: Any, row: int, old: np.ndarray, new: np.ndarray) -> np.ndarray:
    if lender.mask is None or lender.mask.shape[1:] != shape:
        return np.zeros(shape, bool)
    return masks.decoded(masks.moved(masks.encoded(lender.mask[row]), *_onto(old, new)))
