"""The arrays that methods take and give. Time counts in steps: one step is one frame that the detector saw."""

from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np


class Rows:
    def take(self, rows: np.ndarray | slice) -> Self:
        """These rows of every array."""
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = np.flatnonzero(rows)
        taken = {
            name: array[rows] if isinstance(rows, slice) else array.take(rows, axis=0)
            for name, array in arrays.items()
            if isinstance(array, np.ndarray)
        }
        return replace(self, **taken)  # type: ignore[type-var]


@dataclass(frozen=True)
class Clip(Rows):
    """One video's detections, in order of time.

    Column k of `class_scores` belongs to class `first_class + k`. That is one column for boxes with a label and a
    score, and a column per class for boxes with a class vector, so one code path serves both.
    """

    row: np.ndarray  # (n,) position in the input table
    step: np.ndarray  # (n,)
    box: np.ndarray  # (n, 4)
    first_class: np.ndarray  # (n,)
    class_scores: np.ndarray  # (n, 1) or (n, classes)
    embeddings: np.ndarray  # (n, d), where d may be 0
    class_count: int
    steps_per_second: float
    image_size: tuple[float, float]
    last_step: int = 0  # that the detector saw, if later than the last box

    def __len__(self) -> int:
        return len(self.row)

    @property
    def score(self) -> np.ndarray:
        return self.class_scores[:, 0] if self.class_scores.shape[1] == 1 else self.class_scores.max(axis=1)

    @property
    def label(self) -> np.ndarray:
        return self.first_class if self.class_scores.shape[1] == 1 else self.class_scores.argmax(axis=1)

    def above(self, floor: float) -> "Clip":
        """The boxes whose best class reaches `floor`."""
        kept = self.score >= floor
        return self if kept.all() else self.take(kept)


@dataclass(frozen=True)
class Tubelets(Rows):
    """A method's result: boxes in order of track and then of time."""

    track: np.ndarray  # (n,) from 0
    row: np.ndarray  # (n,) position in the input table; for a filled box, that of a detection in its track
    step: np.ndarray  # (n,)
    box: np.ndarray  # (n, 4)
    score: np.ndarray  # (n,)
    label: np.ndarray  # (n,)
    filled: np.ndarray  # (n,)

    @staticmethod
    def end_to_end(parts: list["Tubelets"]) -> "Tubelets":
        whole = np.zeros(0, np.int64)
        parts = parts or [Tubelets(whole, whole, whole, np.zeros((0, 4)), np.zeros(0), whole, np.zeros(0, bool))]
        if len(parts) == 1:
            return parts[0]
        return Tubelets(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Tubelets)))

    def __len__(self) -> int:
        return len(self.row)
