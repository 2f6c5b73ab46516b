"""Which tracks are objects, and which of their rows belong to them."""

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.refinement.stitch.constants import (
    BENEFIT_OF_DOUBT,
    ENCOUNTER_IOU,
    FILLED_NEEDED,
    OBJECT_BOXES,
    OBJECT_MARGIN,
    OBJECT_SECONDS,
    OBJECT_SHARE,
    PLAIN_BOXES,
    PLAIN_SECONDS,
    PLAIN_SEEN,
    PLAIN_SPREADS,
)
from tubelets.refinement.stitch.tracks import Tracks

SLIVER = 0.01  # of the scale of scores, on each side of `CONFIDENT`, for the rows that must cross it


def choose_objects(tracks: Tracks, score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which rows belong to objects, and scores that are confident for exactly those rows."""
    rows, shot = tracks.rows, tracks.shot
    seen = ~rows.filled & ~tracks.spare
    plain = _plainly_there(tracks)[rows.track] & seen
    sure = np.bincount(rows.track, plain | seen & (score >= CONFIDENT + OBJECT_MARGIN * tracks.presence_trust))
    # A brief shot cannot ask for much.
    needed = min(OBJECT_SECONDS * shot.rate, OBJECT_BOXES, (shot.last_step - shot.first_step + 1) / 3)
    is_object = (sure >= max(needed, 1)) & (
        sure >= OBJECT_SHARE * tracks.presence_trust * np.bincount(rows.track, seen)
    )
    belongs = is_object[rows.track] & (
        (score >= np.where(rows.filled, FILLED_NEEDED, CONFIDENT)) & ~tracks.spare
        | ((rows.score >= CONFIDENT) & (score >= BENEFIT_OF_DOUBT) & seen)
        | plain
    )
    # An object begins and ends with a detection: beyond them it may well be gone.
    place, firsts, lengths = np.arange(len(rows)), rows.starts[:-1], np.diff(rows.starts)
    belongs &= place >= np.minimum.reduceat(np.where(belongs & seen, place, len(rows)), firsts).repeat(lengths)
    belongs &= place <= np.maximum.reduceat(np.where(belongs & seen, place, -1), firsts).repeat(lengths)
    raised, lowered = CONFIDENT + SLIVER * score, CONFIDENT - SLIVER * (1.001 - score)
    return belongs, np.where(belongs, np.maximum(score, raised), np.minimum(score, lowered))


def _plainly_there(tracks: Tracks) -> np.ndarray:
    """The tracks that the detector saw nearly throughout, never in doubt, and clear of any surer box."""
    rows, seen = tracks.rows, ~tracks.rows.filled
    count, inner = np.bincount(rows.track, seen), np.bincount(rows.track, (rows.since >= 0) & (rows.until >= 0))
    duplicate = tracks.shot.detections["duplicate"][rows.source]
    mean, square, overlap = (
        np.bincount(rows.track, seen * one) / count for one in (rows.score, rows.score**2, duplicate)
    )
    least = mean - PLAIN_SPREADS * np.sqrt((square - mean**2).clip(0))
    lasting = count >= np.maximum(PLAIN_SEEN * inner, max(PLAIN_BOXES, PLAIN_SECONDS * tracks.shot.rate))
    return lasting & (least >= CONFIDENT) & (overlap < ENCOUNTER_IOU)
