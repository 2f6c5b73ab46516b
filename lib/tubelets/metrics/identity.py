"""HOTA and IDF1, from TrackEval. Needs the `tracking` extra."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment
from trackeval.metrics import HOTA, Identity

from tubelets.boxes import CONFIDENT, inside, iou_matrix, run_starts
from tubelets.metrics.pairing import REGION, Pairing
from tubelets.metrics.precision import mean_over_classes


@dataclass(frozen=True)
class IdentityCounts:
    """TrackEval's results for each class and video, which add up over videos. HOTA's have one for each overlap."""

    association: np.ndarray  # (classes, videos, overlaps) AssA × true positives
    boxes: np.ndarray  # (classes, videos, overlaps) true positives + false negatives + false positives
    identified: np.ndarray  # (classes, videos) IDTP
    detections: np.ndarray  # (classes, videos) the mean of the numbers of true and found boxes

    def scores(self, weights: np.ndarray | None = None) -> dict[str, np.ndarray]:
        """In percent, averaged over classes, with each video counted `weights[..., video]` times."""
        weights = np.ones(self.boxes.shape[1]) if weights is None else weights
        with np.errstate(invalid="ignore"):
            hota = np.sqrt((weights @ self.association) / (weights @ self.boxes)).mean(axis=-1)
            idf1 = (self.identified @ weights.T) / (self.detections @ weights.T)
        return {"hota": mean_over_classes(list(hota)), "idf1": mean_over_classes(list(idf1))}


def count_identities(pairing: Pairing, minimum_score: float = CONFIDENT) -> IdentityCounts:
    hota, identity = HOTA(), Identity({"PRINT_CONFIG": False})
    shape = len(pairing.classes), len(pairing.videos)
    overlaps = len(hota.array_labels)
    counts = IdentityCounts(np.zeros((*shape, overlaps)), np.zeros((*shape, overlaps)), *np.zeros((2, *shape)))
    for cell, sequence in _sequences(pairing, minimum_score):
        result = hota.eval_sequence(sequence)
        counts.association[cell] = result["AssA"] * result["HOTA_TP"]
        counts.boxes[cell] = result["HOTA_TP"] + result["HOTA_FN"] + result["HOTA_FP"]
        counts.identified[cell] = identity.eval_sequence(sequence)["IDTP"]
        counts.detections[cell] = (sequence["num_gt_dets"] + sequence["num_tracker_dets"]) / 2
    return counts


def _sequences(pairing: Pairing, minimum_score: float) -> Iterator[tuple[tuple[int, int], dict[str, Any]]]:
    """TrackEval's input for each class and video."""
    found, true = pairing.found, pairing.true
    found_track, true_track = found.track, true.track
    video_of = np.zeros(len(true.starts) - 1, int)
    video_of[found.image], video_of[true.image] = found.video, true.video
    for label in range(len(pairing.classes)):
        ours = np.flatnonzero((found.label == label) & (pairing.score >= minimum_score))
        theirs = np.flatnonzero((true.label == label) | (true.label == REGION))
        images = np.union1d(found.image[ours], true.image[true.label == label])
        groups = [
            [rows[start:stop] for start, stop in np.searchsorted(side.image[rows], images[:, None] + [0, 1])]
            for side, rows in ((found, ours), (true, theirs))
        ]
        frames = [_without_ignored(pairing, *rows) for rows in zip(*groups, strict=True)]
        starts = run_starts(video_of[images])
        for start, stop in zip(starts[:-1], starts[1:], strict=True):
            found_rows, true_rows, similarity = zip(*frames[start:stop], strict=True)
            sequence = {"similarity_scores": similarity, "num_timesteps": stop - start}
            for name, tracks, rows in (("tracker", found_track, found_rows), ("gt", true_track, true_rows)):
                names, ids = np.unique(tracks[np.concatenate(rows)], return_inverse=True)
                sequence[f"{name}_ids"] = np.split(ids, np.cumsum([len(part) for part in rows])[:-1])
                sequence |= {f"num_{name}_ids": len(names), f"num_{name}_dets": len(ids)}
            yield (label, video_of[images[start]]), sequence


def _without_ignored(pairing: Pairing, found: np.ndarray, true: np.ndarray) -> tuple[np.ndarray, ...]:
    """One frame less the detections that match an ignored object, or match nothing and lie in an ignored region."""
    found_box, true_box = pairing.found.box, pairing.true.box
    is_region = pairing.true.label[true] == REGION
    regions, true = true[is_region], true[~is_region]
    similarity, ignored = iou_matrix(true_box[true], found_box[found]), pairing.ignore[true]
    kept = np.ones(len(found), bool)
    if len(regions) or ignored.any():
        rows, columns = linear_sum_assignment(np.where(similarity >= 0.5, similarity, 0), maximize=True)
        matched = similarity[rows, columns] >= 0.5
        kept[:] = [all(inside(found_box, i, true_box, j) <= 0.5 for j in regions) for i in found]
        kept[columns[matched]] = ~ignored[rows[matched]]
    return found[kept], true[~ignored], similarity[~ignored][:, kept]
