"""The default method on a live video: push each frame's boxes, and get finished frames back."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.methods import DEFAULT_METHOD, Model, Setting, configured
from tubelets.refinement.results import Results
from tubelets.refinement.tables import split, valid_fps, valid_size
from tubelets.refinement.windows import Identities
from tubelets.table import CORNERS, Size, check, class_columns, drop_empty_boxes, embedding_columns

HISTORY_SECONDS = 4.0  # the longest gap that is joined, and enough before it for a velocity
RUNS_PER_DELAY = 4


class Stream:
    """Refines one video as it happens, with the same steps as `refine`, on a window of the last few seconds.

    Args:
        fps: Frame numbers per second.
        image_size: (width, height).
        delay: Seconds that a frame is held back. More delay lets more gaps be filled and boxes be steadier.
        frame_step: N, if only each Nth frame is pushed.
        model: A model file or name.
        **settings: Those of the default method.
    """

    def __init__(
        self,
        fps: float,
        image_size: Size,
        delay: float = 1.0,
        *,
        frame_step: int = 1,
        model: Model | None = None,
        **settings: Setting,
    ) -> None:
        if not 0 <= delay <= 3600 or frame_step < 1:
            raise InputError(
                f"delay must lie in 0-3600 seconds and frame_step be 1 or more, not {delay} and {frame_step}"
            )
        self._fps, self._image_size, self._frame_step = valid_fps(fps), valid_size(image_size), frame_step
        self._method = configured(DEFAULT_METHOD, model, settings)
        rate = self._fps / frame_step
        self._delay, self._history = int(delay * rate + 1e-9), max(round(HISTORY_SECONDS * rate), 8)
        self._identities = Identities()
        nothing = pd.DataFrame(columns=["frame", *CORNERS, "score", "label"])
        self._window = self._nothing = check(nothing)
        self._ready = Results(self._window, pd.Index([], dtype=str)).table(Tubelets.end_to_end([]))
        self._origin: int | None = None
        self._step, self._finished, self._forgotten, self._closed = -1, 0, 0, False

    def push(self, boxes: pd.DataFrame | None, frame: int | None = None) -> pd.DataFrame:
        """Add one frame's detections (None if it has none), and return the rows of frames now `delay` old.

        Its number is `frame`, else the table's `frame` column, else the one after the last. Numbers must rise.
        """
        if self._closed:
            raise InputError("the stream is closed")
        if boxes is not None and not isinstance(boxes, pd.DataFrame):
            raise InputError(f"push takes a pandas DataFrame or None, not {type(boxes).__name__}")
        boxes = self._nothing if boxes is None or len(boxes) == 0 else boxes
        if frame is None and "frame" in boxes and len(boxes):
            if boxes["frame"].nunique() != 1:
                raise InputError("push takes the boxes of one frame at a time")
            frame = boxes["frame"].iloc[0]
        if frame is None:
            frame = (self._origin or 0) + (self._step + 1) * self._frame_step
        boxes = drop_empty_boxes(check(boxes.assign(frame=frame), f"frame {frame}"))
        origin = int(frame) if self._origin is None else self._origin
        step, off_grid = divmod(int(frame) - origin, self._frame_step)
        if step <= self._step or off_grid:
            last = origin + self._step * self._frame_step
            raise InputError(
                f"frame {frame} cannot follow frame {last}: numbers must rise by multiples of {self._frame_step}"
            )
        if len(boxes) and len(self._window) and _described_by(boxes) != _described_by(self._window):
            raise InputError(f"frame {frame} has other score or embedding columns than the frames before it")
        split(boxes, self._fps, self._image_size, 1)  # refuses a frame past the limit before it enters the window

        self._origin, self._step = origin, step
        if len(boxes):
            self._window = pd.concat([self._window, boxes], ignore_index=True) if len(self._window) else boxes
        due = step - self._delay + 1
        if due > self._finished:
            # Finishing a few frames early spares most runs, and costs those frames a little of their foresight.
            self._finish(due + self._delay // RUNS_PER_DELAY)
        ready = int(self._ready["frame"].searchsorted(origin + due * self._frame_step))
        finished, self._ready = self._ready[:ready], self._ready[ready:]
        return finished.reset_index(drop=True)

    def close(self) -> pd.DataFrame:
        """Return all the rows still held back."""
        self._finish(self._step + 1)
        finished, self._ready, self._closed = self._ready, self._ready[:0], True
        return finished.reset_index(drop=True)

    def _finish(self, stop: int) -> None:
        start, self._finished = self._finished, stop
        if len(self._window) == 0 or self._origin is None:
            return
        window = self._window.drop(columns="video", errors="ignore")
        (video,), classes = split(window, self._fps, self._image_size, self._frame_step)
        offset = (int(video.timeline.frames[0]) - self._origin) // self._frame_step
        tubelets = self._method(replace(video.clip, last_step=self._step - offset))
        tubelets = replace(tubelets, step=tubelets.step + offset)
        rows = self._identities.finish(tubelets, self._forgotten, len(video.clip), start, stop)
        rows = replace(rows, step=self._origin + rows.step * self._frame_step, track=rows.track + (rows.track >= 0))
        table = Results(self._window, classes).table(rows.take(np.lexsort((rows.track, rows.step))))
        self._ready = pd.concat([self._ready, table]) if len(self._ready) else table
        old = int(np.searchsorted(video.clip.step, stop - self._history - offset))
        self._window, self._forgotten = self._window[old:], self._forgotten + old


def _described_by(table: pd.DataFrame) -> set[str]:
    return {*class_columns(table), *embedding_columns(table)}
