"""The live method on plain arrays: add each frame's boxes, and release the rows of those that have waited enough."""

from collections import deque
from functools import cache
from typing import Any

import numpy as np

from tubelets.refinement.clip import Tubelets
from tubelets.refinement.live.at_once import AtOnce
from tubelets.refinement.live.delayed import Delayed
from tubelets.refinement.live.linking import Frame, LiveLinker
from tubelets.refinement.matching import matcher
from tubelets.refinement.stitch import on_usual_scale, stitch
from tubelets.refinement.stitch.model import find_model
from tubelets.table import Size

RATE_STEPS = 7  # the latest intervals, whose median gives the rate


class Tracker:
    """`lag` is how many steps a frame will be held, at `rate` steps a second. `settings` are those of `stitch`.

    Steps count the frames from 0, and rows count all their boxes from 0. Objects count from 1.
    """

    def __init__(self, rate: float, image_size: Size, lag: int, **settings: Any) -> None:
        settings = stitch.__kwdefaults__ | settings  # type: ignore[operator]
        model, match = find_model(settings["model"]), matcher(settings["matching"])
        linker = LiveLinker(model, image_size, lag / rate, settings["longest_gap"], match, settings["camera"])
        finishing = {name: settings[name] for name in ("extend", "fill_score", "correct", "rescore", "camera")}
        self._results = Delayed(linker, **finishing) if lag else AtOnce(linker, settings["extend"], settings["rescore"])
        self._min_score, self._appearance = settings["min_score"], settings["appearance"]
        self._rate, self._intervals = rate, deque[float](maxlen=RATE_STEPS)
        self.step, self.time, self.rows = -1, -np.inf, 0  # the latest frame's, and the count of boxes

    @property
    def first_needed(self) -> int:
        """The earliest step whose boxes the rows to come may refer to."""
        return self._results.first_needed

    def add(
        self,
        time: float,
        box: np.ndarray,
        score: np.ndarray,
        label: np.ndarray,
        looks: np.ndarray | None = None,
        camera_move: np.ndarray | None = None,
        cut: bool = False,
    ) -> None:
        """Times must rise. The arrays are contiguous: `box` and `score` of float64, and `label` of small int64."""
        if self.step >= 0:
            self._intervals.append(time - self.time)
            self._rate = 1 / sorted(self._intervals)[(len(self._intervals) - 1) // 2]
        score = score if self._min_score is None else on_usual_scale(score, self._min_score)
        seen = looks if self._appearance else None, camera_move, cut
        self._results.add(
            Frame(self.step + 1, time, round(self._rate, 6) or self._rate, self.rows, box, score, label, *seen)
        )
        self.step, self.time, self.rows = self.step + 1, time, self.rows + len(box)

    def release(self, step: int) -> Tubelets:
        """The rows up to `step` that were not released before. With no lag, call it after each `add`."""
        return self._results.release(step)


@cache
def compile_ahead(delayed: bool) -> None:
    """Run every kernel once, on two objects that go unseen and come back, so that no real frame waits for one."""
    tracker, lag = Tracker(10.0, (200.0, 200.0), 4 * delayed), 4 * delayed
    for step in range(24):
        seen = 2 - (step in (12, 13))
        box = np.array([[50.0, 50, 70, 90], [90, 50, 110, 90]])[:seen] + step
        tracker.add(step / 10, box, np.full(seen, 0.9), np.zeros(seen, np.int64), np.eye(2, dtype=np.float32)[:seen])
        tracker.release(step - lag)
