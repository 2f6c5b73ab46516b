"""The one way from a table to its refined table: split into videos, run each in windows, and number the objects."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Protocol

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.evidence import Evidence
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.methods import Method
from tubelets.refinement.results import Results
from tubelets.refinement.summary import Summary, Tally
from tubelets.refinement.tables import Video, split, timestamps
from tubelets.refinement.windows import in_windows
from tubelets.table import CORNERS, NO_OBJECT, FrameRate, ImageSize, check, drop_empty_boxes

PIECE = 100_000  # rows of a result that are written at once
WORKING_SIZE = (1920, 1080)

Run = partial[Iterator[Tubelets]]  # from a video to the parts of its result


class Runner(Protocol):
    """Runs the videos elsewhere. It leaves out those that fail, and collects their errors."""

    failures: dict[Hashable, Exception]

    def run_all(self, run: Run, videos: dict[Hashable, Video]) -> dict[Hashable, Iterable[Tubelets]]: ...


class Refinement:
    """A table's result, to be taken once: `whole`, or in `pieces` so that it need never be whole in memory.

    `evidence` is what each video's pixels say about its boxes that have an area. The rest is as in `refine`.
    """

    def __init__(
        self,
        table: pd.DataFrame,
        method: Method,
        *,
        fps: FrameRate | None = None,
        image_size: ImageSize | None = None,
        frame_step: int | None = None,
        fill_skipped: bool = False,
        keep_embeddings: bool = False,
        evidence: Evidence | Mapping[Hashable, Evidence] | None = None,
        runner: Runner | None = None,
    ) -> None:
        table = alignment.in_pixels(alignment.settled(check(table)), image_size)
        # Methods measure in box sizes, so fractions can be refined at any size, and go back to being fractions.
        self._fractions = table.attrs["image_size"] if alignment.in_fractions(table) else None
        table = alignment.in_pixels(table, WORKING_SIZE)
        self._table, self._keep_embeddings = drop_empty_boxes(table), keep_embeddings
        failures = runner.failures if runner and "video" in table else None
        videos, self.classes = split(self._table, fps, image_size, frame_step, failures, evidence)
        self._table = self._table.drop(columns=["frame", *CORNERS])  # the clips hold them now
        by_name = {video.name: video for video in videos}
        run = partial(in_windows, method.for_embeddings(table.attrs.get("embedder")), fill_skipped)
        self._results = runner.run_all(run, by_name) if runner else {video.name: run(video) for video in videos}
        self._videos = {name: by_name[name] for name in self._results}
        self._attrs, self._dropped = result_attrs(table, fps, image_size), len(table) - len(self._table)
        if not keep_embeddings:
            self._attrs.pop("embedder", None)
        self.size = 0

    @cached_property
    def _tally(self) -> Tally:
        """Made late, once the caller may have let go of the table."""
        return Tally([video.clip for video in self._videos.values()], len(self._table), self.classes)

    @property
    def summary(self) -> Summary:
        """Of the rows taken so far."""
        return self._tally.summary(self._dropped)

    def whole(self) -> pd.DataFrame:
        (refined,) = self.pieces(np.inf)
        return refined

    def pieces(self, rows: float = PIECE) -> Iterator[pd.DataFrame]:
        """Tables of at least so many `rows`, but for the last. A lone one has the `summary` in its `attrs`."""
        in_pieces = len(self._table) > rows
        results = Results(self._table, self.classes, keep_embeddings=self._keep_embeddings, in_pieces=in_pieces)
        held: list[tuple[Video, Tubelets]] = []
        for video, part in self._parts():
            if in_pieces and sum(len(part) for _, part in held) >= rows:
                yield self._as_table(results, held)
                held = []
            held.append((video, part))
        last = self._as_table(results, held)
        last.attrs |= {} if in_pieces else {"summary": self.summary}
        yield last

    def _parts(self) -> Iterator[tuple[Video, Tubelets]]:
        """Objects count from 1 across the videos, and rows are those of the table."""
        objects = 0
        for name in list(self._results):
            video, first = self._videos[name], objects + 1
            for part in self._results.pop(name):
                track = np.where(part.track == NO_OBJECT, NO_OBJECT, part.track + first)
                part = replace(part, track=track, row=video.clip.row[part.row])
                objects, self.size = max(objects, int(track.max(initial=0))), self.size + len(part)
                self._tally.add(part)
                yield video, part

    def _as_table(self, results: Results, held: list[tuple[Video, Tubelets]]) -> pd.DataFrame:
        rows = Tubelets.end_to_end([part for _, part in held])
        refined = results.table(rows)
        if held and (stamps := timestamps(self._table)) is not None and self._table["time"].dtype.kind in "iuf":
            times = np.concatenate([_times(video, part.step, stamps) for video, part in held])
            refined["time"] = np.where(rows.filled, times, stamps[rows.row])
        refined.attrs = dict(self._attrs)
        return refined if self._fractions is None else alignment.resized(refined, self._fractions)


def _times(video: Video, frames: np.ndarray, stamps: np.ndarray) -> np.ndarray:
    """Of any frames, from those of the video's detections."""
    own = stamps[video.clip.row]
    known = np.flatnonzero(np.isfinite(own))
    if not len(known):
        return np.full(len(frames), np.nan)
    start = own[known[0]] - video.timeline.seconds(video.clip.step[known[:1]])
    return (start + np.interp(frames, video.timeline.frames, video.timeline.times)).round(9)


def result_attrs(table: pd.DataFrame, fps: FrameRate | None, image_size: ImageSize | None) -> dict[Hashable, object]:
    given = {name: value for name, value in [("fps", fps), ("image_size", image_size)] if value is not None}
    return {name: value for name, value in table.attrs.items() if name != "summary"} | given
