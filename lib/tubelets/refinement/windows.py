"""The window loop: one set of tracks from a method's results on overlapping windows of a video."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tubelets.boxes import run_starts
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.methods import Method
from tubelets.refinement.paths import fill_skipped as fill_along_paths
from tubelets.refinement.results import in_table_order
from tubelets.refinement.steps import in_frames
from tubelets.refinement.tables import Video
from tubelets.table import MAX_FRAME, NO_OBJECT

OVERLAP_SECONDS = 15.0
OVERLAP_STEPS = 30  # more, so that a slow rate leaves some too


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
        tracked = tubelets.track != NO_OBJECT
        track_ids = np.full(tubelets.track.max(initial=-1) + 2, NO_OBJECT)  # the last is for rows of no object

        # A track claims the id of its latest finished detection; failing that, of its first one to come.
        claims = np.flatnonzero(tracked & ~tubelets.filled & (ids[tubelets.row] >= 0))
        age = start - tubelets.step[claims]
        claims = claims[np.lexsort((np.abs(age), age <= 0))]
        for keys in (tubelets.track, ids[tubelets.row]):
            claims = claims[np.sort(np.unique(keys[claims], return_index=True)[1])]
        track_ids[tubelets.track[claims]] = ids[tubelets.row[claims]]
        new = np.setdiff1d(tubelets.track[due & tracked], tubelets.track[claims])
        track_ids[new] = self._next + np.arange(len(new))
        self._next += len(new)

        coming = ~tubelets.filled & (tubelets.step >= start)
        ids[tubelets.row[coming]] = track_ids[tubelets.track[coming]]
        self._first_serial, self._ids = first_serial, ids
        return replace(tubelets, track=track_ids[tubelets.track]).take(due)


def in_windows(method: Method, fill_skipped: bool, video: Video) -> Iterator[Tubelets]:
    """The video's result part by part, by frame and track. Steps are frame numbers, and rows are those of its clip."""
    windows, identities = _windows(video.clip, method.window_boxes), Identities()
    for low, high, *due in windows:
        clip = replace(video.clip.take(slice(low, high)), row=np.arange(high - low))
        evidence = video.evidence and video.evidence.take(slice(low, high))
        rows = method(clip, evidence.looks.astype(np.float32) if evidence else None)
        if evidence and fill_skipped:
            rows = fill_along_paths(in_frames(rows, video.timeline, False), evidence)
        else:
            rows = in_frames(rows, video.timeline, fill_skipped)
        rows = in_table_order(rows)
        if len(windows) > 1:
            start, stop = video.timeline.frame(np.array(due))
            # Paths may lead past the first and the last detection.
            start, stop = (
                (start if due[0] > video.clip.step[0] else -MAX_FRAME),
                (stop if due[1] <= video.clip.step[-1] else MAX_FRAME + 1),
            )
            rows = identities.finish(rows, low, high - low, start, stop)
            rows = replace(rows, row=low + rows.row).take(np.lexsort((rows.track, rows.track == NO_OBJECT, rows.step)))
        yield rows


def _windows(clip: Clip, boxes: int | None) -> list[tuple[int, int, int, int]]:
    """For each window of about so many `boxes`: its rows `low:high`, and the steps `start:stop` that it finishes."""
    step = clip.step
    if boxes is None or len(clip) <= 1.5 * boxes:
        return [(0, len(clip), step[0], step[-1] + 1)]
    overlap = round(OVERLAP_SECONDS * clip.steps_per_second) + OVERLAP_STEPS
    cuts = step[::boxes]
    cuts = np.r_[cuts[run_starts((cuts - cuts[0]) // (2 * overlap))[:-1]], step[-1] + 1]
    lows, highs = np.searchsorted(step, [cuts[:-1] - overlap, cuts[1:] + overlap]).tolist()
    return list(zip(lows, highs, cuts[:-1], cuts[1:], strict=True))
