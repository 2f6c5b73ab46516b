"""The swarm of hypotheses: Figure 8 of Šegvić, Kalafatić and Kovaček (2012), one frame at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.swarm.clusters import Cluster, Observation, as_table
from tubelets.swarm.tracker import CELLS, follow, integral, read_patch
from tubelets.swarm.windows import WHOLE, Responses, around, centres, distances, fractions_of, part, sides

HYPOTHESIS = np.dtype(
    [
        ("id", int),
        ("cluster", int),
        ("patch", float, CELLS * CELLS),  # the interior as it was first seen
        ("first_width", float),
        ("first_frame", int),
        ("box", float, 4),
        ("motion", float, 4),  # the box expected next, in fractions of this one
        ("lost_for", int),  # frames
        ("unconfirmed_for", int),
        ("confirmations", int),
    ]
)


@dataclass(frozen=True)
class SwarmSettings:
    """The first four are the paper's thresholds on the distance between windows. The defaults suit any object."""

    resume: float = 0.1
    new_track: float = 0.1
    confirm: float = 0.2
    new_group: float = 0.7
    interior: tuple[float, ...] = (0.2, 0.2, 0.8, 0.8)  # the part of a window that is tracked
    maximum_residual: float = 0.25
    maximum_growth: float = 5.0
    lost_seconds: float = 0.3  # how long a lost hypothesis can be resumed
    unconfirmed_seconds: float = 0.5  # how long one lives without a response
    maximum_seconds: float = 10.0  # how long one lives at all, which bounds its history
    minimum_confirmations: int = 5
    maximum_hypotheses: int = 300
    settle_seconds: float = 0.2  # see Cluster.track; 0 gives the paper's output

    def __post_init__(self) -> None:
        left, top, right, bottom = self.interior
        if not (0 <= left < right <= 1 and 0 <= top < bottom <= 1):
            raise InputError(f"interior {self.interior}: give left, top, right and bottom as fractions of the window")


class Swarm:
    """Call `step` with each frame, then `finish`. It holds at most `maximum_hypotheses`, and no past frame."""

    def __init__(self, settings: SwarmSettings, fps: float) -> None:
        self.settings, self.fps = settings, fps
        self.hypotheses = np.zeros(0, HYPOTHESIS)
        self.frame = self.seeded = self.peak = 0
        self._clusters: dict[int, Cluster] = {}
        self._tracks: list[np.ndarray] = []

    def step(self, sums: np.ndarray, windows: np.ndarray, scores: np.ndarray) -> None:
        """Advance by one frame, given its `integral` image and its responses."""
        if len(self.hypotheses):
            self._track(sums, windows)
        if len(windows):
            self._seed(sums, windows[np.argsort(-scores, kind="stable")])
        if len(self.hypotheses):
            self.peak = max(self.peak, len(self.hypotheses))
            self._confirm(windows, scores)
            self._retire(self._expired())
        self.frame += 1

    def finish(self) -> pd.DataFrame:
        """The tracks: `frame`, corners, `score`, `track_id`, `filled`, and `support`, the best response's score."""
        self._retire(np.ones(len(self.hypotheses), bool))
        return as_table(self._tracks, self.settings.minimum_confirmations)

    def _track(self, sums: np.ndarray, windows: np.ndarray) -> None:
        """Track the active hypotheses, and resume lost ones from a response close to where they should be."""
        swarm, settings = self.hypotheses, self.settings
        before = swarm["box"].copy()
        expected = part(before, swarm["motion"])
        distance, nearest = _closest(expected, windows)
        active = swarm["lost_for"] == 0
        # An object first seen at speed outruns the tracker, which then starts from the response that it gave.
        starts = np.stack([expected, before, np.where(distance[:, None] < settings.new_group, nearest, before)], axis=1)
        starts[~active] = nearest[~active, None]
        # What is left of a departing object can still match, at the wrong place.
        interior = part(expected, settings.interior)
        in_frame = (interior[:, :2] >= 0).all(axis=1) & (interior[:, 2:] < sums.shape[::-1]).all(axis=1)
        # An old hypothesis is lost rather than removed, so that the next seed joins its cluster.
        young = self.frame - swarm["first_frame"] < settings.maximum_seconds * self.fps
        tried = np.flatnonzero(young & ((active & in_frame) | (distance < settings.resume)))
        # One memory layout, so that the tracker compiles once.
        starts = np.ascontiguousarray(part(starts[tried], settings.interior))
        interiors, found = follow(sums, swarm["patch"][tried], starts, settings.maximum_residual)
        boxes = part(interiors, fractions_of(np.array(settings.interior), WHOLE))
        found &= np.abs(np.log(sides(boxes)[:, 0] / swarm["first_width"][tried])) <= np.log(settings.maximum_growth)
        swarm["box"], swarm["lost_for"] = expected, swarm["lost_for"] + 1
        swarm["box"][tried[found]], swarm["lost_for"][tried[found]] = boxes[found], 0
        moved = active & (swarm["lost_for"] == 0)
        swarm["motion"][moved] = _next_motion(before[moved], swarm["box"][moved])

    def _seed(self, sums: np.ndarray, windows: np.ndarray) -> None:
        """Start a hypothesis at each response that no active one explains, in the closest one's cluster if near."""
        settings = self.settings
        distance, _ = _closest(windows, self.hypotheses["box"][self.hypotheses["lost_for"] == 0])
        while len(windows := windows[distance > settings.new_track]):
            window, swarm = windows[0], self.hypotheses
            if len(swarm) >= settings.maximum_hypotheses:
                # Ties evict the oldest, so that a full swarm still takes up new objects.
                self._retire(np.arange(len(swarm)) == np.argmin(swarm["confirmations"] - swarm["unconfirmed_for"]))
                swarm = self.hypotheses
            seed = np.zeros(1, HYPOTHESIS)
            seed["id"] = seed["cluster"] = self.seeded
            seed["first_frame"] = self.frame
            seed["patch"] = read_patch(sums, part(window, settings.interior))
            seed["box"], seed["first_width"], seed["motion"] = window, window[2] - window[0], WHOLE
            apart = distances(windows[:1], swarm["box"].copy())[0]
            if len(swarm) and apart.min() <= settings.new_group:
                seed[["cluster", "motion"]] = swarm[["cluster", "motion"]][apart.argmin()]
            self._clusters.setdefault(int(seed["cluster"][0]), Cluster())
            self.hypotheses, self.seeded = np.concatenate([swarm, seed], dtype=HYPOTHESIS), self.seeded + 1
            distance = distances(windows, windows[:1])[:, 0]

    def _confirm(self, windows: np.ndarray, scores: np.ndarray) -> None:
        """Count the responses' support, and record the frame for each active hypothesis."""
        swarm = self.hypotheses
        boxes, active = swarm["box"].copy(), swarm["lost_for"] == 0
        near = (distances(boxes, windows) < self.settings.confirm) & active[:, None]
        confirmed = near.any(axis=1)
        swarm["confirmations"] += confirmed
        swarm["unconfirmed_for"] = np.where(confirmed, 0, swarm["unconfirmed_for"] + 1)
        weights = near * scores
        seen = weights @ windows / np.maximum(weights.sum(axis=1, keepdims=True), 1e-12)
        support = weights.max(axis=1, initial=0)
        rows = np.column_stack([np.full(len(swarm), self.frame), swarm["id"], boxes, seen, support])
        # The best supported of those confirmed goes last, and so stands for its cluster in this frame.
        order = np.flatnonzero(active)[np.lexsort((swarm["confirmations"][active], confirmed[active]))]
        for cluster, row in zip(swarm["cluster"][order].tolist(), rows[order].tolist(), strict=True):
            self._clusters[cluster].record(Observation(*row))

    def _expired(self) -> np.ndarray:
        lost = self.hypotheses["lost_for"] > self.settings.lost_seconds * self.fps
        return lost | (self.hypotheses["unconfirmed_for"] > self.settings.unconfirmed_seconds * self.fps)

    def _retire(self, expired: np.ndarray) -> None:
        """Remove hypotheses. A cluster that has none left is decided."""
        if not expired.any():
            return
        for identity, key, confirmations in self.hypotheses[["id", "cluster", "confirmations"]][expired].tolist():
            self._clusters[key].retire(identity, confirmations)
        self.hypotheses = self.hypotheses[~expired]
        for key in sorted(self._clusters.keys() - set(self.hypotheses["cluster"].tolist())):
            cluster = self._clusters.pop(key)
            if cluster.confirmations >= self.settings.minimum_confirmations:
                self._tracks.append(cluster.track(self.settings.settle_seconds * self.fps))


def run_swarm(frames: Iterable[tuple[np.ndarray, Responses]], settings: SwarmSettings, fps: float) -> pd.DataFrame:
    """The tracks in a stream of RGB frames, each with its responses."""
    swarm = Swarm(settings, fps)
    for image, responses in frames:
        swarm.step(integral(image), *responses)
    return swarm.finish()


def _closest(boxes: np.ndarray, windows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distance from each box to the closest window, and that window; infinite, and the box, where there is none."""
    if not len(windows):
        return np.full(len(boxes), np.inf), boxes
    apart = distances(boxes, windows)
    return apart.min(axis=1), windows[apart.argmin(axis=1)]


def _next_motion(before: np.ndarray, now: np.ndarray) -> np.ndarray:
    """At a steady speed through the world, 1 / size changes steadily, and each step grows with the size."""
    grown = np.clip(sides(now) / sides(before), 0.9, 1.25)
    growth = 1 / (2 - grown)
    step = (centres(now) - centres(before)) * grown * growth
    return fractions_of(now, around(centres(now) + step, sides(now) * growth))
