"""Two tracks that follow one object at the same time: a second box of another shape or class, or a late handover."""

from dataclasses import dataclass

import numpy as np

from tubelets.boxes import run_starts
from tubelets.refinement.stitch.constants import (
    SHAPES_IOU,
    SHAPES_STEPS,
    SHARED_EDGE,
    TWIN_IOU_OTHER_LABEL,
    TWIN_LOYALTY,
)
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.encounters import Encounters
from tubelets.refinement.stitch.features import Features
from tubelets.refinement.stitch.tracklets import Tracklets

# Means are over the steps at which the two overlap. The minor track has the lesser sum of scores.
TWIN = Features(
    twin_overlap={
        "iou": 1, "iou_lack": 0.1, "iou_spread": 0.05, "minor_outside": 0.05, "major_outside": 0.05,
        "closest_edge": 0.02, "second_edge": 0.02, "third_edge": 0.02, "furthest_edge": 0.02,
    },
    twin_time={
        "steps": 2, "seconds": 0.2, "apart": 0.2, "minor_before_or_after": 0.2, "minor_alone": 0.2,
        "major_alone": 0.2, "rate": 5,
    },
    twin_detections={
        "both_seen": 0.3, "minor_seen": 0.5, "major_seen": 0.5, "minor_score": 1, "major_score": 1,
        "minor_mean_score": 1, "other_label": 1, "company": 1,
    },
)  # fmt: skip


@dataclass(frozen=True)
class Twins:
    """Pairs of tracklets. For each step at which a pair overlaps: the pair, and each side's nearest detection."""

    minor: np.ndarray
    major: np.ndarray
    features: np.ndarray
    one_shape: np.ndarray  # whether the two boxes keep three edges in common, as no two objects do for long
    pair: np.ndarray
    minor_rows: np.ndarray
    major_rows: np.ndarray


def find_twins(found: Encounters) -> Twins:
    shot, rows, tracklets, strength, detections = (
        found.shot,
        found.rows,
        found.tracklets,
        found.strength,
        found.shot.detections,
    )
    begin, end = detections["step"][tracklets.heads], detections["step"][tracklets.tails] + 1
    firsts = np.flatnonzero(found.new_pair)
    minor, major, steps = (
        rows.track[found.minor[firsts]],
        rows.track[found.major[firsts]],
        np.diff(firsts, append=len(found.iou)),
    )
    common = np.minimum(end[minor], end[major]) - np.maximum(begin[minor], begin[major])
    # Two that spend most of their common time apart are two objects.
    together = steps >= common / 2
    a, b, iou = (one[together.repeat(steps)] for one in (found.minor, found.major, found.iou))
    minor, major, steps, common = minor[together], major[together], steps[together], common[together]
    pair = np.arange(len(steps)).repeat(steps)

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(pair, values, len(steps)) / steps

    seen, score, boxes = ~rows.filled, detections["score"], (rows.box.take(a, axis=0), rows.box.take(b, axis=0))
    areas = [(box[:, 2] - box[:, 0]) * (box[:, 3] - box[:, 1]) for box in boxes]
    shared, size = iou / (1 + iou) * sum(areas), np.tile(boxes[1][:, 2:] - boxes[1][:, :2], 2)
    edges = np.sort([mean(edge) for edge in (np.abs(boxes[0] - boxes[1]) / size).T], axis=0)
    first, second = rows.source[a], rows.source[b]
    twin = TWIN.blank(len(steps))
    twin["iou"] = mean(iou)
    twin["iou_lack"], twin["iou_spread"] = (1 - twin["iou"]).clip(0), mean(np.abs(iou - twin["iou"][pair]))
    twin["minor_outside"], twin["major_outside"] = (mean(1 - shared / area).clip(0) for area in areas)
    twin["closest_edge"], twin["second_edge"], twin["third_edge"], twin["furthest_edge"] = edges
    twin["steps"], twin["seconds"], twin["apart"], twin["rate"] = (
        steps,
        steps / shot.rate,
        1 - steps / common,
        shot.rate,
    )
    twin["minor_alone"], twin["major_alone"] = (((end - begin)[side] - common) / shot.rate for side in (minor, major))
    twin["minor_before_or_after"] = np.minimum(begin[major] - begin[minor], end[minor] - end[major]).clip(0) / shot.rate
    twin["both_seen"], twin["minor_seen"], twin["major_seen"] = mean(seen[a] & seen[b]), mean(seen[a]), mean(seen[b])
    twin["minor_score"], twin["major_score"] = mean(score[first]), mean(score[second])
    twin["minor_mean_score"] = (strength / tracklets.lengths)[minor]
    twin["other_label"] = mean(detections["label"][first] != detections["label"][second])
    twin["company"] = mean(detections["company"][second])
    # Boxes of two classes and two shapes that are seen at once are one thing inside another.
    kept = (twin["other_label"] < 0.5) | (twin["iou"] >= TWIN_IOU_OTHER_LABEL) | (twin["both_seen"] == 0)
    one_shape = (
        (twin["third_edge"] < SHARED_EDGE)
        & (twin["iou"] >= SHAPES_IOU)
        & (steps >= SHAPES_STEPS)
        & (twin["other_label"] < 0.5)
    )
    moments, number = kept[pair], np.cumsum(kept) - 1
    return Twins(
        minor[kept],
        major[kept],
        TWIN.inputs(twin[kept]),
        one_shape[kept],
        number[pair[moments]],
        first[moments],
        second[moments],
    )


def merge(
    shot: Shot, tracklets: Tracklets, minor: np.ndarray, major: np.ndarray, probability: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Merge each minor tracklet into its likeliest major one, keeping one detection for each step.

    Returns the detections kept, in order of track and time; each one's track; and the detections left over.
    """
    root, likeliest = np.arange(len(tracklets.firsts)), np.argsort(probability, kind="stable")
    root[minor[likeliest]] = major[likeliest]
    while (root[root] != root).any():
        root = root[root]
    touched = np.union1d(minor, major)
    rows = np.concatenate([tracklets.order[tracklets.firsts[k] : tracklets.stops[k]] for k in touched])
    own = touched.repeat(tracklets.lengths[touched])
    track, step = root[own], shot.detections["step"][rows]
    order = np.lexsort((-shot.detections["score"][rows] - TWIN_LOYALTY * (track == own), step, track))
    best = order[run_starts(track[order] * (step.max() + 1) + step[order])[:-1]]
    return rows[best], track[best], np.delete(rows, best)
