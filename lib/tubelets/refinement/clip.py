"""The arrays that methods take and give. Time counts in steps: one step is one frame that the detector saw."""

from dataclasses import dataclass, field, fields, replace
from typing import Self

import numpy as np

from tubelets.refinement.timeline import Timeline


class Rows:
    def take(self, rows: np.ndarray | slice) -> Self:
        """These rows of every array."""
        arrays = {one.name: getattr(self, one.name) for one in fields(self)}  # type: ignore[arg-type]
        if isinstance(rows, np.ndarray) and rows.dtype == bool:
            rows = np.flatnonzero(rows)
        taken = {
            name: array[rows] if isinstance(rows, slice) else array.take(rows, axis=0)
            for name, array in arrays.items()
            if isinstance(array, np.ndarray)
        }
        return replace(self, **taken)  # type: ignore[type-var]


@dataclass(frozen=True)
class Camera:
    """What the pixels show of the camera, by frame number."""

    cuts: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # the first frame of each new shot
    frames: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # rising
    # For each of `frames`, the affine map that takes a point of the one before it to its place there. NaN if unknown.
    motion: np.ndarray = field(default_factory=lambda: np.zeros((0, 2, 3)))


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
    timeline: Timeline | None = None  # without one, each step is a frame and they are evenly spaced
    camera: Camera = field(default_factory=Camera)
    followed: np.ndarray | None = None  # (n, 4) where the pixels took each box by the next step; NaN if lost

    def __len__(self) -> int:
        return len(self.row)

    @property
    def score(self) -> np.ndarray:
        return self.class_scores[:, 0] if self.class_scores.shape[1] == 1 else self.class_scores.max(axis=1)

    @property
    def label(self) -> np.ndarray:
        return self.first_class if self.class_scores.shape[1] == 1 else self.class_scores.argmax(axis=1)

    def on(self, timeline: Timeline) -> "Clip":
        """This clip, whose steps are frame numbers, in the steps of `timeline`."""
        step = timeline.step(self.step)
        return replace(self, step=step, steps_per_second=timeline.steps_per_second, timeline=timeline)

    def seconds(self, step: np.ndarray) -> np.ndarray:
        return step / self.steps_per_second if self.timeline is None else self.timeline.seconds(step)

    def step_of(self, frame: np.ndarray) -> np.ndarray:
        """The first step at or after each frame."""
        return frame if self.timeline is None else self.timeline.step(frame)

    def above(self, floor: float) -> "Clip":
        """The boxes whose best class reaches `floor`."""
        kept = self.score >= floor
        return self if kept.all() else self.take(kept)


@dataclass(frozen=True)
class Tubelets(Rows):
    """A method's result: boxes in order of track and then of time. Rows of no object may lie anywhere among them."""

    track: np.ndarray  # (n,) from 0, or -1 for a row of no object
    row: np.ndarray  # (n,) position in the input table; for a filled box, that of a detection in its track
    step: np.ndarray  # (n,)
    box: np.ndarray  # (n, 4)
    score: np.ndarray  # (n,)
    label: np.ndarray  # (n,)
    filled: np.ndarray  # (n,)
    # (n,) the probability that a detection belongs with the one before it in its track; NaN in other rows
    link_score: np.ndarray | None = None

    @staticmethod
    def end_to_end(parts: list["Tubelets"]) -> "Tubelets":
        whole = np.zeros(0, np.int64)
        parts = parts or [Tubelets(whole, whole, whole, np.zeros((0, 4)), np.zeros(0), whole, np.zeros(0, bool))]
        if len(parts) == 1:
            return parts[0]
        names = [name for name, array in vars(parts[0]).items() if array is not None]
        return Tubelets(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in names})

    def __len__(self) -> int:
        return len(self.row)
