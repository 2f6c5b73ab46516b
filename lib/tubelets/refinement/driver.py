"""The one way from a table to its refined table: split into videos, run each in windows, and number the tracks."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol

import numpy as np
import pandas as pd

from tubelets.boxes import CONFIDENT
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.methods import Method
from tubelets.refinement.tables import Video, as_table, split
from tubelets.refinement.windows import in_windows
from tubelets.table import FrameRate, ImageSize, check, drop_empty_boxes

PIECE = 200_000  # rows of a result that are written at once

Run = partial[Iterator[Tubelets]]  # from a video to the parts of its result


class Runner(Protocol):
    """Runs the videos elsewhere. It leaves out those that fail, and collects their errors."""

    failures: dict[Hashable, Exception]

    def run_all(self, run: Run, videos: dict[Hashable, Video]) -> dict[Hashable, Iterable[Tubelets]]: ...


class Refinement:
    """A table's result, to be taken once: `whole`, or in `pieces` so that it need never be whole in memory."""

    def __init__(
        self,
        table: pd.DataFrame,
        method: Method,
        *,
        fps: FrameRate | None = None,
        image_size: ImageSize | None = None,
        frame_step: int | None = None,
        fill_skipped: bool = False,
        runner: Runner | None = None,
    ) -> None:
        self._table = drop_empty_boxes(check(table))
        failures = runner.failures if runner and "video" in table else None
        videos, self.classes = split(self._table, fps, image_size, frame_step, failures)
        self._videos = {video.name: video for video in videos}
        run = partial(in_windows, method, fill_skipped)
        self._results = runner.run_all(run, self._videos) if runner else {video.name: run(video) for video in videos}
        self._attrs = result_attrs(table, fps, image_size)
        self.summary = Counter(tracks=0, filled=0, relabelled=0, demoted=0, dropped=len(table) - len(self._table))
        self.size = 0

    def whole(self) -> pd.DataFrame:
        refined = self._as_table(list(self._parts()), self._table)
        refined.attrs["summary"] = dict(self.summary)
        return refined

    def pieces(self, rows: int = PIECE) -> Iterator[pd.DataFrame]:
        """Tables of at least so many `rows`, but for the last. All have the same columns and types."""
        if len(self._table) <= rows:
            yield self.whole()
            return
        # A piece with no filled box must leave room for the empty cells of those that have some.
        counted = [name for name, kind in self._table.dtypes.items() if kind.kind in "iub"]
        table = self._table.assign(
            **{name: self._table[name].convert_dtypes() for name in counted if name not in ("frame", "filled")}
        )
        held: list[Tubelets] = []
        for part in self._parts():
            if sum(map(len, held)) >= rows:
                yield self._as_table(held, table)
                held = []
            held.append(part)
        yield self._as_table(held, table)

    def _as_table(self, parts: list[Tubelets], table: pd.DataFrame) -> pd.DataFrame:
        refined = as_table(table, Tubelets.end_to_end(parts), self.classes)
        refined.attrs = dict(self._attrs)
        return refined

    def _parts(self) -> Iterator[Tubelets]:
        """Tracks count from 1 across the videos, and rows are those of the table."""
        for name in list(self._results):
            clip, first = self._videos[name].clip, self.summary["tracks"] + 1
            changes = Changes(clip)
            for part in self._results.pop(name):
                changes.add(part)
                self.size += len(part)
                self.summary["tracks"] = max(self.summary["tracks"], first + int(part.track.max(initial=-1)))
                yield replace(part, track=part.track + first, row=clip.row[part.row])
            self.summary.update(changes.counts())


def result_attrs(table: pd.DataFrame, fps: FrameRate | None, image_size: ImageSize | None) -> dict[Hashable, object]:
    given = {name: value for name, value in [("fps", fps), ("image_size", image_size)] if value is not None}
    return {name: value for name, value in table.attrs.items() if name != "summary"} | given


class Changes:
    """Counts what a result changed in a clip.

    A box is relabelled if its best class changed, and demoted if it was confident and now is not, or is gone.
    """

    def __init__(self, clip: Clip) -> None:
        self._label, self._confident = clip.label, clip.score >= CONFIDENT
        self._best_score, self._filled, self._relabelled = np.full(len(clip), -1.0), 0, 0

    def add(self, part: Tubelets) -> None:
        seen_score = np.where(part.filled, -1.0, part.score)
        np.maximum.at(self._best_score, part.row, seen_score)
        other = np.flatnonzero((part.label != self._label[part.row]) & ~part.filled)
        self._relabelled += len(np.unique(part.row[other[seen_score[other] == self._best_score[part.row[other]]]]))
        self._filled += int(part.filled.sum())

    def counts(self) -> dict[str, int]:
        demoted = int((self._confident & (self._best_score < CONFIDENT)).sum())
        return {"filled": self._filled, "relabelled": self._relabelled, "demoted": demoted}
