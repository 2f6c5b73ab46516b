"""Where two tracks overlap. They may be one object twice, or two objects that traded tracks as they met."""

from dataclasses import dataclass

import numpy as np

from tubelets.refinement.stitch.constants import CLUTTER_SCORE, ENCOUNTER_IOU
from tubelets.refinement.stitch.detections import Shot, touching_pairs
from tubelets.refinement.stitch.filling import Rows, fill
from tubelets.refinement.stitch.tracklets import Tracklets


@dataclass(frozen=True)
class Encounters:
    """Row `minor[k]` overlaps row `major[k]`, whose track is the stronger. They run by pair of tracks, then by time."""

    shot: Shot
    tracklets: Tracklets
    strength: np.ndarray  # each tracklet's sum of scores
    rows: Rows
    minor: np.ndarray
    major: np.ndarray
    iou: np.ndarray
    new_pair: np.ndarray  # whether a pair of tracks begins here


def without_clutter(shot: Shot, tracklets: Tracklets) -> tuple[Tracklets, np.ndarray]:
    """The tracklets that might be objects, and the sums of their scores."""
    sums = np.append(0, np.cumsum(shot.detections["score"][tracklets.order]))
    strength = sums[tracklets.stops] - sums[tracklets.firsts]
    kept = strength >= CLUTTER_SCORE * (tracklets.lengths + 1)
    return tracklets.only(kept), strength[kept]


def find_encounters(shot: Shot, tracklets: Tracklets) -> Encounters | None:
    tracklets, strength = without_clutter(shot, tracklets)
    if len(strength) < 2:
        return None
    rows = fill(shot, tracklets, curved=False)
    a, b, iou = touching_pairs(rows.step, rows.box, ENCOUNTER_IOU)
    if len(a) == 0:
        return None
    rank = np.argsort(np.argsort(strength, kind="stable"))[rows.track]
    minor = np.where(rank[a] < rank[b], a, b)
    major = a + b - minor
    keys = rows.track[minor] * len(strength) + rows.track[major]
    order = np.argsort(keys * len(rows) + minor)
    new_pair = np.diff(keys[order], prepend=-1) != 0
    return Encounters(shot, tracklets, strength, rows, minor[order], major[order], iou[order], new_pair)
