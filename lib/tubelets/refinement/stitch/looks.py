"""Appearance, from embeddings of any origin. Distances are on the video's own scale, so any embedder will do."""

from dataclasses import dataclass

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.kernels import compiled
from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch.constants import LOOK_CHANGE, LOOK_CHANGE_SECONDS, LOOK_DRIFT, LOOK_SECONDS
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.ends import Ends
from tubelets.refinement.stitch.pairs import LOOKS
from tubelets.refinement.stitch.tracklets import Tracklets

SAMPLED_PAIRS = 1000  # that set the scale
FEWEST_PAIRS = 5
WHOLE = 12  # times as many boxes as at an end
LOOKALIKES = 3  # proposed for each tail, wherever and whenever they are
MOST_SEARCHED = 2000  # tracklets compared all against all, the longest first


@dataclass(frozen=True)
class Looks:
    vectors: np.ndarray  # of unit length, one for each detection
    weight: np.ndarray  # low where a box is faint or partly shows another object
    within: float  # the usual distance between two boxes of one object
    between: float  # and between two boxes of one frame
    near: int  # boxes averaged at an end

    @staticmethod
    def of(shot: Shot, tracklets: Tracklets) -> "Looks | None":
        """None without embeddings, or without the neighbours that give them a scale."""
        if shot.clip.embeddings.shape[1] == 0:
            return None
        detections, vectors = shot.detections, unit(shot.clip.embeddings)
        near, known = max(round(LOOK_SECONDS * shot.rate), 2), np.asarray(vectors.any(axis=1))
        strong = np.flatnonzero(known & (detections["score"] >= CONFIDENT))
        beside = np.flatnonzero(np.diff(detections["step"][strong]) == 0)
        places = ranges(tracklets.firsts, tracklets.lengths - 1)
        later = np.minimum(places + near, (tracklets.stops - 1).repeat(tracklets.lengths - 1))
        same = np.array([tracklets.order[places], tracklets.order[later]])
        scales = []
        for pairs in (same[:, known[same].all(axis=0)], np.array([strong[beside], strong[beside + 1]])):
            if pairs.shape[1] < FEWEST_PAIRS:
                return None
            first, second = pairs[:, :: pairs.shape[1] // SAMPLED_PAIRS + 1]
            scales.append(float(_distance(vectors[first], vectors[second]).mean()) + 1e-6)
        return Looks(vectors, look_weight(detections) * known, scales[0], scales[1], near)

    def at_ends(self, tracklets: Tracklets, direction: int) -> np.ndarray:
        """For each tracklet, the mean look near its tail (`direction` 1) or head (-1), and that of far more of it."""
        sums = np.zeros((2, len(tracklets.firsts), self.vectors.shape[1]), np.float32)
        sum_looks(self.vectors, self.weight, *tracklets, direction, self.near, sums)
        return unit(sums)

    def compare(self, tails: np.ndarray, heads: np.ndarray, earlier: np.ndarray, later: np.ndarray) -> np.ndarray:
        """A record of `LOOKS` for each pair, from what `at_ends` gave."""
        products = np.einsum("ikd,jkd->ijk", tails[:, earlier], heads[:, later])
        distance, records = np.sqrt(np.maximum(2 - 2 * products, 0)) / self.between, LOOKS.blank(len(earlier))
        records["look_contrast"] = min(self.between / self.within, 8.0)
        records["near_look"], records["whole_look"] = distance[0, 0], distance[1, 1]
        records["nearest_look"] = distance.min(axis=(0, 1))
        records["tail_look_drift"] = _distance(*tails)[earlier] / self.between
        records["head_look_drift"] = _distance(*heads)[later] / self.between
        records[~(tails[0].any(axis=1)[earlier] & heads[0].any(axis=1)[later])] = 0
        return records

    def lookalikes(
        self, tails: Ends, heads: Ends, tail_looks: np.ndarray, head_looks: np.ndarray, longest_gap: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """For each tail, the few later heads of its class that look most like it."""
        a, b = _lasting(tails), _lasting(heads)
        gap = heads.state["time"][b] - tails.state["time"][a, None]
        allowed = (gap > 0) & (gap <= longest_gap) & (tails.state["label"][a, None] == heads.state["label"][b])
        likeness = np.where(allowed, tail_looks[1, a] @ head_looks[1, b].T, -1)
        later = np.argsort(-likeness, axis=1, kind="stable")[:, :LOOKALIKES]
        earlier, place = np.nonzero(np.take_along_axis(likeness, later, 1) > max(1 - self.between**2 / 2, -1))
        return a[earlier], b[later[earlier, place]]

    def changes(self, tracklets: Tracklets, rate: float) -> tuple[np.ndarray, np.ndarray]:
        """The detections after which a tracklet's look changes for good, and whether one object might change so."""
        width, found, sizes = max(round(LOOK_CHANGE_SECONDS * rate), 4), [], []
        long = tracklets.only(tracklets.lengths >= width)
        for first, stop in zip(long.firsts, long.stops, strict=True):
            rows = long.order[first:stop]
            sums = np.cumsum(self.vectors[rows] * self.weight[rows, None], axis=0)
            sums, at = np.vstack([np.zeros_like(sums[:1]), sums]), np.arange(width // 2, len(rows) - width // 2 + 1)
            before, after = sums[at] - sums[(at - width).clip(0)], sums[(at + width).clip(max=len(rows))] - sums[at]
            change = _distance(unit(before), unit(after))
            while change.max() > max(LOOK_CHANGE * self.between, self.within):
                peak = int(change.argmax())
                found.append(rows[at[peak] - 1])
                sizes.append(change[peak])
                change[max(peak - width, 0) : peak + width] = 0
        return np.array(found, np.int64), np.array(sizes) < LOOK_DRIFT * self.within


def _lasting(ends: Ends) -> np.ndarray:
    """The tracklets whose look is known well enough to search for."""
    duration = ends.traits["duration"]
    longest = np.argsort(-duration, kind="stable")[:MOST_SEARCHED]
    return longest[duration[longest] >= LOOK_SECONDS]


def look_weight(detections: np.ndarray) -> np.ndarray:
    return (detections["score"] * (1.05 - np.maximum(detections["crowding"], detections["hidden"])) ** 2).astype("f4")


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.sqrt(np.einsum("...i,...i", vectors, vectors)), 1e-12)[..., None]


def _distance(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.linalg.norm(first - second, axis=-1)


@compiled
def sum_looks(
    vectors: np.ndarray,
    weight: np.ndarray,
    order: np.ndarray,
    firsts: np.ndarray,
    stops: np.ndarray,
    direction: int,
    near: int,
    sums: np.ndarray,
) -> None:
    for k in range(len(firsts)):
        for read in range(min(stops[k] - firsts[k], WHOLE * near)):
            i = order[stops[k] - 1 - read if direction > 0 else firsts[k] + read]
            for span in range(int(read >= near), 2):
                for c in range(vectors.shape[1]):
                    sums[span, k, c] += weight[i] * vectors[i, c]
