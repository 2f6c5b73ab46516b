"""What a cluster of hypotheses remembers, and the track that it becomes when they are all lost."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.ndimage import gaussian_filter1d

from tubelets.swarm.windows import WHOLE, fractions_of, part


class Observation(NamedTuple):
    """A hypothesis in one frame: its box, the mean of the responses that confirm it, and their best score or 0."""

    frame: float
    hypothesis: float
    x1: float
    y1: float
    x2: float
    y2: float
    seen_x1: float
    seen_y1: float
    seen_x2: float
    seen_y2: float
    support: float


class Cluster:
    """Of its retired hypotheses it keeps the best supported, and one observation for each frame."""

    def __init__(self) -> None:
        self.confirmations = 0
        self._winner: list[Observation] = []
        self._living: dict[float, list[Observation]] = {}
        self._leaders: dict[float, Observation] = {}

    def record(self, observation: Observation) -> None:
        """The last observation recorded for a frame stands for the cluster in it."""
        self._living.setdefault(observation.hypothesis, []).append(observation)
        self._leaders[observation.frame] = observation

    def retire(self, hypothesis: int, confirmations: int) -> None:
        history = self._living.pop(hypothesis, [])
        if confirmations > self.confirmations:
            self.confirmations, self._winner = confirmations, history

    def track(self, settle_frames: float) -> np.ndarray:
        """Rows of frame, corners and support. With `settle_frames` 0 they are the winner's, as in the paper.

        A hypothesis keeps the misplacement of the one response that seeded it. Settling moves its boxes by their mean
        offset from the responses within about `settle_frames`, and takes from the others the frames that it missed.
        """
        by_frame = {observation.frame: observation for observation in self._winner}
        if settle_frames:
            by_frame = self._leaders | {
                frame: own for frame, own in by_frame.items() if own.support or not self._leaders[frame].support
            }
        rows = np.array(sorted(by_frame.values()))
        frames, hypotheses, boxes, seen, support = rows[:, 0], rows[:, 1], rows[:, 2:6], rows[:, 6:10], rows[:, 10]
        if settle_frames:
            weighted = np.column_stack([fractions_of(boxes, seen) - WHOLE, np.ones(len(rows))]) * support[:, None]
            for hypothesis in np.unique(hypotheses):
                own = hypotheses == hypothesis
                local = gaussian_filter1d(weighted[own], settle_frames, axis=0, mode="constant")
                boxes[own] = part(boxes[own], WHOLE + local[:, :4] / (local[:, 4:] + 1e-4))
        return np.column_stack([frames, boxes, support])


def as_table(tracks: list[np.ndarray], prior_frames: int) -> pd.DataFrame:
    """Number the tracks from 1 as they begin. A track scores its mean support, with `prior_frames` more of none."""
    tracks = sorted(tracks, key=lambda rows: rows[0].tolist())
    lengths = [len(rows) for rows in tracks]
    table = pd.DataFrame(np.vstack([np.empty((0, 6)), *tracks]), columns=["frame", "x1", "y1", "x2", "y2", "support"])
    table = table.astype({"frame": int}).assign(
        score=np.repeat([rows[:, -1].sum() / (len(rows) + prior_frames) for rows in tracks], lengths),
        track_id=np.repeat(np.arange(1, len(tracks) + 1), lengths),
        filled=table["support"] == 0,
    )
    return table.sort_values(["frame", "track_id"], ignore_index=True)
