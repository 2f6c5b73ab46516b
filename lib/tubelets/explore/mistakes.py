"""Which boxes are false, missed or ignored at IoU 0.5, and where identities switch."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment

from tubelets.boxes import iou_matrix
from tubelets.errors import InputError
from tubelets.metrics.overlaps import THRESHOLDS, match
from tubelets.metrics.pairing import Pairing, ignore_flags, pair
from tubelets.table import NO_OBJECT

FEWEST_MATCHES = 0.1  # of the smaller side's boxes; fewer, and the labels are of something else
FEWEST_LABELLED = 0.5  # of the frames with boxes; fewer, and the other frames were never labelled
CONTINUITY = 1000  # outweighs any overlap


class Verdict(IntEnum):
    RIGHT = 0
    WRONG = 1  # a false box, or a missed true one
    IGNORED = 2


class Mistakes(NamedTuple):
    """By row: a `Verdict` for the found and the true boxes, and the id from which a found box took over, or -1."""

    found: np.ndarray
    true: np.ndarray
    switched_from: np.ndarray


def scope(detections: pd.DataFrame, shown: pd.DataFrame, truth: pd.DataFrame) -> tuple[set[str], bool, list[str]]:
    """The classes that both sides know, whether only the labelled frames can be judged, and notes that say so.

    All three tables are lined up. Raises an InputError if the labels are not of these `detections`.
    """
    pairing = pair(detections, truth)
    matches = (match(pairing, any_class=True)[0][0] >= 0).sum()
    labelled = detections["frame"].isin(truth["frame"]).sum()
    if not matches or matches < FEWEST_MATCHES * min(labelled, (~pairing.ignore).sum()):
        raise InputError(
            f"only {matches:,} of the {len(truth):,} true boxes meet a detection: are they of this video, at its size?"
        )
    found, true, notes = set(_classes(pairing.found.table)) | set(_classes(shown)), set(pairing.classes), []
    if others := sorted((set(_classes(shown)) - true) | (true - found)):
        more = f" and {len(others) - 5} more" if len(others) > 5 else ""
        notes.append(f"Classes that only one side has are ignored: {', '.join(others[:5])}{more}.")
    frames = pd.Series(shown["frame"].unique())
    is_sparse = bool(frames.isin(truth["frame"]).mean() < FEWEST_LABELLED)
    if is_sparse:
        notes.append(f"Only {truth['frame'].nunique():,} frames have labels. Boxes in the others are not marked false.")
    return found & true, is_sparse, notes


def _classes(table: pd.DataFrame) -> pd.Series:
    return table["label"].astype(str).str.strip().str.casefold()


def mistakes(table: pd.DataFrame, truth: pd.DataFrame, classes: set[str], judged: np.ndarray) -> Mistakes:
    """Of boxes with an area and one class each, lined up with the truth. Only `judged` rows can be false."""
    pairing = pair(table, truth)
    taken, false = (verdicts[0] for verdicts in match(pairing))
    found, true = np.full(len(table), Verdict.IGNORED), np.full(len(truth), Verdict.WRONG)
    found[pairing.found.row[false]] = Verdict.WRONG
    found[~(judged & _classes(table).isin(classes).to_numpy())] = Verdict.IGNORED
    found[pairing.found.row[taken >= 0]] = true[pairing.true.row[taken[taken >= 0]]] = Verdict.RIGHT
    true[ignore_flags(truth) | ~_classes(truth).isin(classes).to_numpy()] = Verdict.IGNORED
    switched_from = np.full(len(table), NO_OBJECT)
    if "track_id" in table and "track_id" in truth:
        switched_from[pairing.found.row] = _switches(pairing)
    return Mistakes(found, true, switched_from)


def _switches(pairing: Pairing) -> np.ndarray:
    """As CLEAR MOT counts them: a true object keeps its partner while they overlap, and a new partner is a switch."""
    found, true = pairing.found, pairing.true
    ids, true_track = found.column("track_id", np.int64), true.track
    partner, kept = np.full((2, true_track.max(initial=0) + 1), NO_OBJECT)
    switched_from = np.full(len(ids), NO_OBJECT)
    for image in np.flatnonzero(np.diff(found.starts) * np.diff(true.starts)):
        ours, theirs = (np.arange(*side.starts[image : image + 2]) for side in (found, true))
        theirs = theirs[~pairing.ignore[theirs]]
        overlap = iou_matrix(true.box[theirs], found.box[ours])
        allowed = (overlap >= THRESHOLDS[0]) & (true.label[theirs, None] == found.label[ours])
        worth = allowed * (overlap + CONTINUITY * (kept[true_track[theirs], None] == ids[ours]))
        rows, columns = linear_sum_assignment(worth, maximize=True)
        paired = allowed[rows, columns]
        tracks, boxes = true_track[theirs[rows[paired]]], ours[columns[paired]]
        switched_from[boxes] = np.where(partner[tracks] == ids[boxes], NO_OBJECT, partner[tracks])
        kept[:] = NO_OBJECT
        partner[tracks] = kept[tracks] = ids[boxes]
    return switched_from
