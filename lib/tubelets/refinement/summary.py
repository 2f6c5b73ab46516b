"""Counts of what a result holds, and of what it changed."""

from collections import Counter
from typing import TypedDict

import numpy as np
import pandas as pd

from tubelets.boxes import CONFIDENT
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.table import NO_OBJECT


class Summary(TypedDict):
    tracks: int  # objects, of all classes
    objects: dict[str, int]  # by the class that each has for longest, the commonest first
    filled: int  # boxes of objects
    relabelled: int  # detections whose best class changed
    demoted: int  # detections that were confident and now are not, or are gone
    dropped: int  # boxes with no area


class Tally:
    """Adds up a result part by part. Rows are positions in a table of `size` rows, of which `clips` are parts."""

    def __init__(self, clips: list[Clip], size: int, classes: pd.Index) -> None:
        self._classes = classes
        self._label, self._confident = np.zeros(size, np.int32), np.zeros(size, bool)
        for clip in clips:
            self._label[clip.row], self._confident[clip.row] = clip.label, clip.score >= CONFIDENT
        self._best_score = np.full(size, -1, np.float32)
        self._weights: list[pd.Series] = []
        self._filled = self._relabelled = 0

    def add(self, part: Tubelets) -> None:
        seen_score = np.where(part.filled, -1, part.score).astype(np.float32)
        np.maximum.at(self._best_score, part.row, seen_score)
        is_best = seen_score == self._best_score[part.row]
        self._relabelled += len(np.unique(part.row[is_best & ~part.filled & (part.label != self._label[part.row])]))
        tracked = part.track != NO_OBJECT
        self._filled += int((part.filled & tracked).sum())
        counted = tracked & (is_best | part.filled)
        self._weights.append(pd.Series(part.track[counted] * len(self._classes) + part.label[counted]).value_counts())

    def summary(self, dropped: int) -> Summary:
        weights = pd.concat([pd.Series([], dtype=int), *self._weights]).groupby(level=0).sum()
        track, label = np.divmod(
            weights.sort_values(ascending=False, kind="stable").index.to_numpy(int), max(len(self._classes), 1)
        )
        labels = self._classes[label[np.unique(track, return_index=True)[1]]]
        return Summary(
            tracks=len(labels),
            objects=by_class(labels),
            filled=self._filled,
            relabelled=self._relabelled,
            demoted=int((self._confident & (self._best_score < CONFIDENT)).sum()),
            dropped=dropped,
        )


def by_class(labels: pd.Index | pd.Series) -> dict[str, int]:
    return dict(Counter(sorted(labels)).most_common())
