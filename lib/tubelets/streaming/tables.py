"""A tracker fed with a table for each frame, which gives the same columns as `refine`."""

from collections import deque
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.live.linking import MEMORY_SECONDS
from tubelets.refinement.live.tracker import RATE_STEPS, Tracker
from tubelets.refinement.results import Results
from tubelets.refinement.tables import timestamps
from tubelets.table import (
    CORNERS,
    MAX_BOXES_PER_FRAME,
    NO_OBJECT,
    check,
    class_columns,
    drop_empty_boxes,
    embedding_columns,
    with_best_class,
)

_NO_ROWS = replace(Tubelets.end_to_end([]), link_score=np.zeros(0))


class TableFeed:
    """Frames go by their numbers, and come back once one `lag` times `frame_step` later has been pushed."""

    def __init__(self, tracker: Tracker, lag: int, fps: float, frame_step: int) -> None:
        self._tracker, self._lag, self._fps, self._frame_step = tracker, lag, fps, frame_step
        self._window = self._nothing = check(pd.DataFrame(columns=["frame", *CORNERS, "score", "label"]))
        self._forgotten = 0  # the rows before the window
        self._window_label = np.zeros(0, np.int64)
        self._steps: deque[tuple[int, int]] = deque()  # the number and first row of each, up to the tracker's step
        self._gaps: deque[int] = deque(maxlen=RATE_STEPS)
        self._labels: dict[str, int] = {}
        self._described_by: set[str] | None = None
        self._last: int | None = None
        self._origin: float | None = None  # the `time` of the tracker's time 0
        self._released, self._past = -1, _NO_ROWS  # the objects' detections that were released, while in the window

    def push(self, boxes: pd.DataFrame | None, frame: int | None) -> pd.DataFrame:
        boxes, frame = self._checked(boxes, frame)
        best, looks = with_best_class(boxes), embedding_columns(boxes)
        label = np.array([self._labels.setdefault(name, len(self._labels)) for name in best["label"]], np.int64)
        box, score = (np.array(best[names], np.float64, order="C") for names in (CORNERS, "score"))
        parts = [self._add(empty, None, box[:0], score[:0], label[:0], None) for empty in self._skipped(frame)]
        if len(boxes):
            self._window = pd.concat([self._window, boxes], ignore_index=True) if len(self._window) else boxes
            self._described_by, self._window_label = _described_by(boxes), np.r_[self._window_label, label]
        stamps = timestamps(boxes) if "time" in boxes and boxes["time"].dtype.kind in "iuf" else None
        vectors = boxes[looks].to_numpy(np.float32) if looks and len(boxes) else None
        parts.append(self._add(frame, None if stamps is None else float(np.nanmax(stamps)), box, score, label, vectors))
        return self._table(parts)

    def close(self) -> pd.DataFrame:
        return self._table([self._release(np.inf)])

    def _checked(self, boxes: pd.DataFrame | None, frame: int | None) -> tuple[pd.DataFrame, int]:
        if boxes is not None and not isinstance(boxes, pd.DataFrame):
            raise InputError(f"push takes a pandas DataFrame or None, not {type(boxes).__name__}")
        boxes = self._nothing if boxes is None or len(boxes) == 0 else boxes
        if frame is None and "frame" in boxes and len(boxes):
            if boxes["frame"].nunique() != 1:
                raise InputError("push takes the boxes of one frame at a time")
            frame = boxes["frame"].iloc[0]
        if frame is None:
            frame = 0 if self._last is None else self._last + self._frame_step
        boxes, frame = drop_empty_boxes(check(boxes.assign(frame=frame), f"frame {frame}")), int(frame)
        if self._last is not None and (frame <= self._last or (frame - self._last) % self._frame_step):
            raise InputError(
                f"frame {frame} cannot follow frame {self._last}: numbers must rise by multiples of {self._frame_step}"
            )
        if len(boxes) and self._described_by not in (None, _described_by(boxes)):
            raise InputError(f"frame {frame} has other score or embedding columns than the frames before it")
        if len(boxes) > MAX_BOXES_PER_FRAME:
            raise InputError(f"frame {frame} has {len(boxes):,} boxes; the limit is {MAX_BOXES_PER_FRAME:,}")
        return boxes, frame

    def _skipped(self, frame: int) -> range:
        """The frames since the last that had no boxes. If frames are skipped as a rule, the detector never saw them."""
        if self._last is None:
            return range(0)
        self._gaps.append(frame - self._last)
        if sorted(self._gaps)[(len(self._gaps) - 1) // 2] > self._frame_step:
            return range(0)
        end = min(frame, self._last + round(MEMORY_SECONDS * self._fps))  # by then every track has ended
        return range(self._last + self._frame_step, end, self._frame_step)

    def _add(self, frame: int, stamp: float | None, *arrays: Any) -> Tubelets:
        tracker = self._tracker
        time = 0.0 if self._last is None else tracker.time + (frame - self._last) / self._fps
        if stamp is not None:
            if self._origin is not None and stamp - self._origin > tracker.time + 1e-6:
                time = stamp - self._origin
            self._origin = stamp - time
        self._last = frame
        self._steps.append((frame, tracker.rows))
        tracker.add(time, *arrays)
        return self._release(frame - self._lag * self._frame_step)

    def _release(self, frame: float) -> Tubelets:
        """The rows up to that frame, with frame numbers as steps."""
        first, before = self._tracker.step + 1 - len(self._steps), self._released
        while self._released < self._tracker.step and self._steps[self._released + 1 - first][0] <= frame:
            self._released += 1
        if self._released == before:
            return _NO_ROWS
        rows = self._tracker.release(self._released)
        return replace(rows, step=np.array([number for number, _ in self._steps])[rows.step - first])

    def _table(self, parts: list[Tubelets]) -> pd.DataFrame:
        rows = Tubelets.end_to_end([part for part in parts if len(part)] or [_NO_ROWS])
        rows = rows.take(np.lexsort((rows.track, rows.track == NO_OBJECT, rows.step)))
        # A filled row takes the attributes that its object's latest detections agree on.
        past = self._past.take(np.isin(self._past.track, rows.track[rows.filled]))
        shown = Tubelets.end_to_end([past, rows])
        present = np.union1d(self._window_label, shown.label)  # only these classes' `class_id`s are known
        results = Results(self._window, pd.Index(list(self._labels), dtype=str)[present])
        shown = replace(shown, row=shown.row - self._forgotten, label=present.searchsorted(shown.label))
        table = results.table(shown)[len(past) :].reset_index(drop=True)

        while len(self._steps) > self._tracker.step + 1 - self._tracker.first_needed:
            self._steps.popleft()
        old = self._steps[0][1] if self._steps else self._forgotten
        kept, self._forgotten = slice(old - self._forgotten, None), old
        self._window, self._window_label = self._window[kept], self._window_label[kept]
        past = Tubelets.end_to_end([self._past, rows])
        self._past = past.take((past.row >= old) & ~past.filled & (past.track != NO_OBJECT))
        return table


def _described_by(table: pd.DataFrame) -> set[str]:
    return {*class_columns(table), *embedding_columns(table)}
