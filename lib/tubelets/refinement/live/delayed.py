"""Frames that were held back: `stitch` fills, corrects and scores them a few at a time, along the links made live."""

from collections import deque
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np

from tubelets.refinement.clip import Tubelets
from tubelets.refinement.live.linking import Frame, LiveLinker
from tubelets.refinement.stitch import finish_shot
from tubelets.refinement.stitch.joining import Linker
from tubelets.refinement.stitch.tracklets import Tracklets
from tubelets.table import NO_OBJECT

LOOKBACK_SECONDS, LOOKBACK_STEPS = 3.5, 6  # of finished frames that the next ones are judged with; the longer counts
EARLY_SHARE = 0.3  # of the held frames that are finished with the one due. It spares most runs, for a little foresight


@dataclass
class _Linked(Linker):
    """A shot whose links are made already, but for the stray boxes that lie in their gaps."""

    def link(self) -> Tracklets:
        self._adopt()
        return Tracklets.of(self.successor)


class Delayed:
    """`settings` are those of `finish_shot`."""

    def __init__(self, linker: LiveLinker, **settings: Any) -> None:
        self._linker, self._settings = linker, settings
        self._frames: deque[tuple[float, int]] = deque()  # the time and the shot of each step from `first_needed`
        self.first_needed = self._unfinished = self._objects = 0
        self._ids: dict[int, int] = {}  # by the name of a track
        self._ready, self._rate = Tubelets.end_to_end([]), 1.0

    def add(self, frame: Frame) -> None:
        self._linker.needed_from, self._rate = self.first_needed, frame.rate
        self._linker.link(frame)
        self._frames.append((frame.time, self._linker.shot_step))

    def release(self, step: int) -> Tubelets:
        """The rows up to `step` that were not released before, by step."""
        newest = self.first_needed + len(self._frames) - 1
        if self._unfinished <= step:
            self._forget(self._unfinished - max(round(LOOKBACK_SECONDS * self._rate), LOOKBACK_STEPS))
            parts, stop = [self._ready], step + 1 + int(EARLY_SHARE * (newest - step))
            while self._unfinished <= step:
                parts.append(self._finish(stop))
            self._ready = Tubelets.end_to_end([part for part in parts if len(part)])
        due = self._ready.step.searchsorted(step, "right")
        released, self._ready = self._ready.take(slice(due)), self._ready.take(slice(due, None))
        return released

    def _forget(self, step: int) -> None:
        while self.first_needed < step:
            self._frames.popleft()
            self.first_needed += 1

    def _finish(self, stop: int) -> Tubelets:
        """The rows of the unfinished steps before `stop`, or before a cut."""
        start, shot_step = self._unfinished, self._frames[self._unfinished - self.first_needed][1]
        first = max(shot_step, self.first_needed)
        times = [time for time, shot in islice(self._frames, first - self.first_needed, None) if shot == shot_step]
        self._unfinished = stop = min(stop, first + len(times))
        shot, successor, links = self._linker.shot(first, np.array(times), self._rate)
        if not len(successor):
            return Tubelets.end_to_end([])
        linked = _Linked(shot, self._linker.model)
        linked.successor[:], linked.certainty[successor >= 0] = successor, links["certainty"][successor[successor >= 0]]
        rows = finish_shot(linked, **self._settings)
        # A track goes by the name on its first detection, as the stray boxes that it took in have their own.
        names, tracked = np.full(rows.track.max(initial=0) + 1, np.iinfo(np.int64).max), rows.track != NO_OBJECT
        np.minimum.at(names, rows.track[tracked], links["track"][rows.row[tracked]])
        rows = rows.take((rows.step >= start) & (rows.step < stop))
        rows = rows.take(np.lexsort((rows.track, rows.track == NO_OBJECT, rows.step)))
        ids = np.full(len(names) + 1, NO_OBJECT)
        for track in dict.fromkeys(rows.track[rows.track != NO_OBJECT].tolist()):
            ids[track] = self._id_of(int(names[track]))
        self._keep_ids(first)
        return replace(rows, track=ids[rows.track], row=links["row"][rows.row])

    def _id_of(self, name: int) -> int:
        if name not in self._ids:
            self._ids[name] = self._objects = self._objects + 1
        return self._ids[name]

    def _keep_ids(self, first_step: int) -> None:
        """Tell the open tracks their ids, and forget the ids of those that cannot come again."""
        linker = self._linker
        tracks, low = linker.tracks[: linker.count], linker.detections["step"][: linker.size].searchsorted(first_step)
        names = tracks["name"].tolist()
        tracks["id"] = [self._ids.get(name, 0) for name in names]
        current = {*names, *np.unique(linker.links["track"][low : linker.size]).tolist()}
        self._ids = {name: number for name, number in self._ids.items() if name in current}
