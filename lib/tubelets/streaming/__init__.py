"""The default method on a live video, a frame at a time."""

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.refinement.live.tracker import Tracker, compile_ahead
from tubelets.refinement.methods import DEFAULT_METHOD, Model, Setting, configured
from tubelets.refinement.tables import valid_fps, valid_size
from tubelets.streaming.detections import DetectionsFeed
from tubelets.streaming.tables import TableFeed
from tubelets.table import Size
from tubelets.vision import appearance

if TYPE_CHECKING:
    from supervision import Detections

PUSH_DELAY, LONGEST_DELAY = 1.0, 3600  # seconds


class Stream:
    """Tracks and refines one video as it happens. Give it each frame with `update`, or else with `push`.

    Args:
        fps: Frames per second.
        image_size: (width, height).
        delay: Seconds that a frame is held back, so that gaps can be filled and boxes steadied. By default `update`
            has none, and `push` has one second.
        frame_step: N, if only each Nth frame is given.
        model: A model file or name.
        **settings: Those of the default method.
    """

    _used: DetectionsFeed | TableFeed | None

    def __init__(
        self,
        fps: float,
        image_size: Size,
        delay: float | None = None,
        *,
        frame_step: int = 1,
        model: Model | None = None,
        **settings: Setting,
    ) -> None:
        if delay is not None and not (isinstance(delay, int | float | np.number) and 0 <= delay <= LONGEST_DELAY):
            raise InputError(f"delay must be a number of seconds from 0 to {LONGEST_DELAY}, not {delay!r}")
        if not isinstance(frame_step, int | np.integer) or frame_step < 1:
            raise InputError(f"frame_step must be a whole number of 1 or more, not {frame_step!r}")
        self._fps, self._image_size, self._frame_step = valid_fps(fps), valid_size(image_size), int(frame_step)
        self._settings = configured(DEFAULT_METHOD, model, settings).settings
        self._delays = (0.0, PUSH_DELAY) if delay is None else (delay, delay)
        for seconds in self._delays:
            compile_ahead(self._lag(seconds) > 0)
        appearance.describe(np.zeros((1, 1, 3), np.uint8), np.zeros((0, 4)))
        self.reset()

    def update(
        self, detections: "Detections", frame: np.ndarray | None = None, timestamp: float | None = None
    ) -> "Detections":
        """Take the next frame's detections, and return them with a `tracker_id` each: -1 for a box of no object.

        After them come guesses for objects that the detector missed, marked in `data["filled"]`. With a delay, the
        result is that of the frame given so long ago, and is empty at first.

        Args:
            detections: Of one frame.
            frame: Its picture, (height, width, 3) of uint8. It shows cuts, the camera's motion and objects' looks.
            timestamp: Its time in seconds, if frames come unevenly.
        """
        self._admit(self._detections)
        result = self._detections.update(detections, frame, timestamp)
        self._used = self._detections
        return result

    def push(self, boxes: pd.DataFrame | None, frame: int | None = None) -> pd.DataFrame:
        """Add one frame's detections (None if it has none), and return the rows of frames now `delay` old.

        Its number is `frame`, else the table's `frame` column, else the one after the last. Numbers must rise.
        """
        self._admit(self._tables)
        result = self._tables.push(boxes, frame)
        self._used = self._tables
        return result

    def close(self) -> Any:
        """Return what is still held back: a table after `push`, and a list with each frame's result after `update`."""
        self._closed = True
        return (self._used or self._tables).close()

    def reset(self) -> None:
        """Begin another video. Ids count from 1 again, and frames still held back are dropped."""
        rate, (live, late) = self._fps / self._frame_step, map(self._lag, self._delays)
        trackers = (Tracker(rate, self._image_size, lag, **self._settings) for lag in (live, late))
        self._detections = DetectionsFeed(next(trackers), live, rate, self._image_size)
        self._tables = TableFeed(next(trackers), late, self._fps, self._frame_step)
        self._used = None
        self._closed = False

    def _lag(self, seconds: float) -> int:
        return int(seconds * self._fps / self._frame_step + 1e-9)

    def _admit(self, feed: object) -> None:
        if self._closed:
            raise InputError("the stream is closed")
        if self._used not in (None, feed):
            raise InputError("a stream takes its frames through update or through push, not both")
