"""One set of tracks from a method's results on overlapping windows of a video."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from tubelets.boxes import run_starts
from tubelets.refinement.clip import Clip, Tubelets

WINDOW_BOXES = 200_000
OVERLAP_SECONDS = 15.0


class Identities:
    """Gives each window's tracks the ids that their detections already have. It remembers one window."""

    def __init__(self) -> None:
        self._next = 0
        self._first_serial, self._ids = 0, np.zeros(0, np.int64)

    def finish(self, tubelets: Tubelets, first_serial: int, size: int, start: int, stop: int) -> Tubelets:
        """The rows from step `start` up to `stop`, with lasting ids. Earlier steps were finished before.

        The window holds `size` detections, of which row 0 is the video's `first_serial`th.
        """
        ids, known = np.full(size, -1), self._ids[first_serial - self._first_serial :]
        ids[: len(known)] = known
        due = (tubelets.step >= start) & (tubelets.step < stop)
        track_ids = np.full(tubelets.track.max(initial=-1) + 1, -1)

        # A track claims the id of its latest finished detection; failing that, of its first one to come.
        claims = np.flatnonzero(~tubelets.filled & (ids[tubelets.row] >= 0))
        age = start - tubelets.step[claims]
        claims = claims[np.lexsort((np.abs(age), age <= 0))]
        for keys in (tubelets.track, ids[tubelets.row]):
            claims = claims[np.sort(np.unique(keys[claims], return_index=True)[1])]
        track_ids[tubelets.track[claims]] = ids[tubelets.row[claims]]
        new = np.setdiff1d(tubelets.track[due], tubelets.track[claims])
        track_ids[new] = self._next + np.arange(len(new))
        self._next += len(new)

        coming = ~tubelets.filled & (tubelets.step >= start)
        ids[tubelets.row[coming]] = track_ids[tubelets.track[coming]]
        self._first_serial, self._ids = first_serial, ids
        return replace(tubelets, track=track_ids[tubelets.track]).take(due)


def windows(step: np.ndarray, steps_per_second: float, boxes: int) -> Iterator[tuple[int, int, int, int]]:
    """For each window of about so many `boxes`: its rows `low:high`, and the steps `start:stop` that it finishes."""
    overlap = round(OVERLAP_SECONDS * steps_per_second) + 30
    cuts = step[::boxes]
    cuts = np.r_[cuts[run_starts((cuts - cuts[0]) // (2 * overlap))[:-1]], step[-1] + 1]
    for start, stop in zip(cuts[:-1], cuts[1:], strict=True):
        low, high = np.searchsorted(step, [start - overlap, stop + overlap]).tolist()
        yield low, high, start, stop


def in_windows(method: Callable[[Clip], Tubelets], clip: Clip, boxes: int = WINDOW_BOXES) -> Tubelets:
    """Run on about so many `boxes` at a time, which bounds the method's memory however long the video is."""
    if len(clip) <= 1.5 * boxes:
        return method(clip)
    identities, parts = Identities(), []
    for low, high, start, stop in windows(clip.step, clip.steps_per_second, boxes):
        window = replace(clip.take(slice(low, high)), row=np.arange(high - low))
        part = identities.finish(method(window), low, high - low, start, stop)
        parts.append(replace(part, row=clip.row[low + part.row]))
    whole = Tubelets.end_to_end(parts)
    return whole.take(np.argsort(whole.track, kind="stable"))
