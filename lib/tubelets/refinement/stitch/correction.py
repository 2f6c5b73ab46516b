"""Move each edge of each box towards its neighbours in time, by as much as a network finds safe.

The network only weighs offsets that the track itself suggests, so a clean track is never moved and no data set's
habits of labelling can be learnt. It judges noise against true motion from how the offsets grow with a fit's width:
noise gives the same offset at every width, and motion a growing one.
"""

from dataclasses import dataclass

import numpy as np

from tubelets.models.network import Network
from tubelets.refinement.stitch import constants
from tubelets.refinement.stitch.features import softsign
from tubelets.refinement.stitch.series import scene_mean
from tubelets.refinement.stitch.tracks import Tracks, bounded

OUTWARDS = np.array([-1, -1, 1, 1], np.float32)[:, None]
OPPOSITE, AXIS = [2, 3, 0, 1], [0, 1, 0, 1]
TINY = 2e-4  # box sizes
BATCH = 1024  # rows whose features fit in the processor's cache

_OWN = ["fit_0", "fit_1", "fit_2", "fit_3", "inner_neighbour", "outer_neighbour"]
OFFSETS = [*_OWN, *(f"opposite_{name}" for name in _OWN), "shake_0", "shake_1", "shake_2"]
_GROUPS = {
    "edge_offsets": [*OFFSETS, "offset_size"],
    "edge_noise": ["noise", "growth_1", "growth_2", "growth_3", "against_opposite", "against_calmest", "calmest"],
    "edge_together": ["centre_share", "wide_centre_share", "against_across"],
    "edge_scores": ["score", "lower_score_beside", "higher_score_beside", "crowding"],
    "edge_place": [
        "unseen",
        "extended",
        "gap",
        "beside_gap",
        "from_end",
        "length",
        "rate",
        "border",
        "speed",
        "swelling",
    ],
}
EDGE_FEATURES = {name: group for group, names in _GROUPS.items() for name in names}


@dataclass(frozen=True)
class Scene:
    """What other tracks show of the detector's noise and the camera's shake."""

    shake: np.ndarray  # (3, axes, n) for the narrower fits, the mean offset of the frame's other boxes
    residuals: np.ndarray  # (the two narrowest fits, edges, moments)
    moment: np.ndarray  # (n,)


def measure_scene(tracks: Tracks, use_camera: bool = True) -> Scene:
    rows, size = tracks.rows, tracks.size
    sure, frame = tracks.telling * rows.score.astype(np.float32) ** 2, rows.step - rows.step.min()
    frame = frame if frame.max() < 10 * len(rows) else np.unique(frame, return_inverse=True)[1]
    centres = (tracks.offsets[:3, :2] + tracks.offsets[:3, 2:]).reshape(6, -1) / 2
    precision = 1 / (size[0] + size[1] + 20)  # small boxes are the less noisy in pixels
    weight = sure * precision * use_camera
    weighted, others = weight * centres, (np.bincount(frame, weight)[frame] - weight + precision / 2).astype("f4")
    shake = (np.array([np.bincount(frame, one).astype("f4")[frame] for one in weighted]) - weighted) / others
    means, moment = scene_mean(rows.time, bounded(tracks.offsets[:2], size, slice(2)).reshape(8, -1), sure)
    return Scene(shake.reshape(3, 2, -1), means.reshape(2, 4, -1), moment)


def describe_edges(tracks: Tracks, scene: Scene, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For the rows `at`: `EDGE_FEATURES`, and the `OFFSETS` to weigh, as (names, edges, rows). Outwards is positive."""
    rows, shot = tracks.rows, tracks.shot
    stretch = np.searchsorted(rows.starts, at, "right")
    first, last = rows.starts[stretch - 1], rows.starts[stretch] - 1
    before, after = np.maximum(at - 1, first), np.minimum(at + 1, last)
    side, slopes, own = (array.take(at, axis=-1) for array in (tracks.size, tracks.slopes, tracks.residuals))
    box, usual = rows.box.take(at, axis=0), scene.residuals[1].take(scene.moment[at], axis=-1)
    behind, ahead = (
        OUTWARDS * ((rows.box.take(other, axis=0) - box).T + (rows.time[at] - rows.time[other]) * shot.rate * slopes)
        for other in (before, after)
    )
    offsets = np.empty((len(OFFSETS), 4, len(at)), np.float32)
    offsets[:4] = OUTWARDS * tracks.offsets.take(at, axis=-1)
    offsets[4], offsets[5] = np.minimum(behind, ahead), np.maximum(behind, ahead)
    offsets[6:12], offsets[12:] = offsets[:6, OPPOSITE], OUTWARDS * scene.shake.take(at, axis=-1)[:, AXIS]

    since, until, score = rows.since[at], rows.until[at], rows.score[at]
    beside, outside = np.array([rows.score[before], rows.score[after]]), (since < 0) | (until < 0)
    # A detector's noise shakes all four edges, so the calmest one bounds it.
    calmest = own[0].min(axis=0)
    placed = (box + np.tile(shot.detections["jolt"][rows.source[at]], 2)).T.astype(np.float32)
    border = np.vstack([placed[:2], np.array(shot.clip.image_size, np.float32)[:, None] - placed[2:]])
    centres = tracks.centre_residuals.take(at, axis=-1)[:, AXIS]
    described = {
        "offset_size": softsign(np.abs(offsets[1]), 0.03 * side),
        "noise": softsign(own[0], 0.006),
        **{f"growth_{fit}": softsign(own[fit - 1], 0.6 * own[fit] + TINY) for fit in (1, 2, 3)},
        "against_opposite": softsign(own[1], own[1, OPPOSITE] + TINY),
        "against_calmest": softsign(own[0], 2 * calmest + TINY),
        "centre_share": softsign(centres[0], own[0] + TINY),
        "wide_centre_share": softsign(centres[1], own[2] + TINY),
        "against_across": softsign(own[1, [1, 0, 1, 0]] + own[1, [3, 2, 3, 2]], 2 * own[1] + TINY),
        "calmest": softsign(calmest, 0.004),
        "score": softsign(score, 1.0),
        "lower_score_beside": softsign(beside.min(axis=0) - score, 0.1),
        "higher_score_beside": softsign(beside.max(axis=0) - score, 0.1),
        "crowding": softsign(shot.detections["crowding"][rows.source[at]], 0.5),
        "unseen": softsign(np.minimum(since, until) * ~outside, 1.0),
        "extended": softsign(np.maximum(since, until) * outside, 1.0),
        "gap": softsign(np.maximum(since + until, 0), 0.5 * shot.rate),
        "beside_gap": 0.5 * (rows.filled[before] | rows.filled[after]),
        "from_end": softsign(np.minimum(at - first, last - at), 2.0),
        "length": softsign(last - first, 10.0),
        "rate": softsign(np.array(shot.rate), 8.0),
        "border": softsign(border, 0.05 * side),
        "speed": softsign(np.abs(slopes + slopes[OPPOSITE]), 0.1 * side),
        "swelling": softsign(np.abs(slopes - slopes[OPPOSITE]), 0.03 * side),
    }
    features = np.empty((len(EDGE_FEATURES), 4, len(at)), np.float32)
    features[: len(OFFSETS)] = softsign(offsets, (own[1] + usual + 10 * TINY) * side)
    for column, name in enumerate(list(EDGE_FEATURES)[len(OFFSETS) :], len(OFFSETS)):
        features[column] = described[name]
    return features, offsets


def correct(tracks: Tracks, scene: Scene, network: Network) -> np.ndarray:
    """The corrected boxes. A track of two boxes or fewer lies on its own line, and is left alone."""
    lengths = np.diff(tracks.rows.starts)
    worthwhile = (lengths > 2) & (
        np.maximum.reduceat(tracks.rows.score, tracks.rows.starts[:-1]) >= constants.FAINTEST_MOVED
    )
    movable, moves = np.flatnonzero(worthwhile.repeat(lengths)), np.zeros((4, len(tracks.rows)), np.float32)
    for start in range(0, len(movable), BATCH):
        at = movable[start : start + BATCH]
        features, offsets = (array.reshape(len(array), -1) for array in describe_edges(tracks, scene, at))
        moves[:, at] = np.einsum("ij,ij->j", network.by_column(features), offsets).reshape(4, -1)
    trusted = np.where(tracks.rows.filled, moves, _within_noise(tracks, scene, moves)) * tracks.trust**2
    return tracks.rows.box + (OUTWARDS * trusted.clip(-0.35 * tracks.size, tracks.size)).T


def _within_noise(tracks: Tracks, scene: Scene, moves: np.ndarray) -> np.ndarray:
    """Hold a detected edge's move to little more than the detector's noise explains.

    Some labels follow every swing of a limb and some do not, and nothing in the boxes says which. The calmest edge
    shows the noise for certain, as does an edge whose offsets do not grow with the width of the fit.
    """
    narrow, wide = tracks.residuals[0], tracks.residuals[3]
    calmest = (narrow.min(axis=0) + scene.residuals[0].min(axis=0)[scene.moment]) / 2
    dense = float(np.interp(tracks.shot.rate, constants.SMOOTH_RATE, (0, 1))) ** 2
    whiteness = dense * (3 - wide / (2 * narrow + 1e-9)).clip(0, 1)
    limit = constants.MOVE_IN_NOISES * np.maximum(calmest, 4 * whiteness * narrow) * tracks.size + 1e-6
    moves = moves / np.sqrt(1 + (moves / limit) ** 2)
    straight = (2 - wide / constants.STRAIGHT).clip(0, 1) * whiteness
    return moves + straight * (OUTWARDS * tracks.offsets[3] - moves)
