"""Move each edge of each box towards its neighbours in time, by as much as a network finds safe.

The network only weighs offsets that the track itself suggests, so a clean track is never moved and no data set's
habits of labelling can be learnt. It judges noise against true motion from how the offsets grow with a fit's width:
noise gives the same offset at every width, and motion a growing one.
"""

from dataclasses import dataclass

import numpy as np

from tubelets.kernels import compiled
from tubelets.models.network import Network
from tubelets.refinement.stitch.model import squash
from tubelets.refinement.stitch.series import faded_mean, frame_sums, line_fits, scene_by_frame
from tubelets.refinement.stitch.tracks import Tracks

MEMORY_SECONDS, MEMORY_STEPS = np.array([0.02, 0.05, 0.12, 0.35]), np.array([0.55, 1.1, 2.2, 5.0])
OFFSETS, EDGE_FEATURES = 15, 51
FILLED_WEIGHT = 0.02
MOVE_IN_NOISES = 5.0
STRAIGHT = 0.008  # box sizes
# Columns of the unrest: each fit's offset at each edge; two fits' at each centre; and each axis's likeness to others.
_CENTRES, _AGREEMENT, _UNREST = 16, 20, 24
_BATCH = 256


@dataclass(frozen=True)
class Motion:
    """How tracks depart from straight lines. `offsets` and `others` are in pixels, the unrest in box sizes."""

    offsets: np.ndarray
    slopes: np.ndarray
    others: np.ndarray  # the mean offset of the frame's other boxes, which camera shake explains
    unrest: np.ndarray  # around each box along its track
    scene_unrest: np.ndarray  # around each frame


def measure_motion(tracks: Tracks, use_camera: bool = True) -> Motion:
    boxes, rate = tracks.boxes, tracks.clip.steps_per_second
    weight = np.where(boxes.filled, FILLED_WEIGHT, 0.3 + 0.7 * boxes.score)
    offsets, slopes = line_fits(tracks.starts, boxes.box, weight, np.maximum(MEMORY_SECONDS * rate, MEMORY_STEPS))
    # Only a detection with one on each side shows an offset worth the name.
    seen = ~boxes.filled
    telling = np.zeros(len(boxes), np.float32)
    telling[1:-1] = seen[:-2] & seen[1:-1] & seen[2:] & (boxes.track[:-2] == boxes.track[2:])
    sure = telling * boxes.score.astype(np.float32) ** 2
    others = _others(tracks.frame, len(tracks.frame_starts) - 1, boxes.box, offsets, sure * np.float32(use_camera))
    unrest = _unrest(boxes.box, offsets, others)
    along = faded_mean(tracks.starts, boxes.step, unrest, telling + np.float32(0.02) * seen, max(0.7 * rate, 6.0))
    return Motion(offsets, slopes, others, along, scene_by_frame(tracks.frame_steps, tracks.frame, unrest, sure, rate))


@compiled
def _others(frame: np.ndarray, frames: int, box: np.ndarray, offsets: np.ndarray, sure: np.ndarray) -> np.ndarray:
    centres, weight = np.empty((len(box), 6), np.float32), np.empty(len(box), np.float32)
    for i in range(len(box)):
        # Small boxes are the less noisy in pixels.
        weight[i] = sure[i] / (box[i, 2] - box[i, 0] + box[i, 3] - box[i, 1] + 20)
        for fit in range(3):
            for axis in range(2):
                centres[i, 2 * fit + axis] = (offsets[i, 4 * fit + axis] + offsets[i, 4 * fit + axis + 2]) / 2
    sums, totals = frame_sums(frame, frames, centres, weight)
    for i in range(len(box)):
        share = 1 / (totals[frame[i]] - weight[i] + 0.5 / (box[i, 2] - box[i, 0] + box[i, 3] - box[i, 1] + 20))
        for c in range(6):
            centres[i, c] = (sums[frame[i], c] - weight[i] * centres[i, c]) * share
    return centres


@compiled
def _unrest(box: np.ndarray, offsets: np.ndarray, others: np.ndarray) -> np.ndarray:
    unrest = np.empty((len(box), _UNREST), np.float32)
    for i in range(len(box)):
        for axis in range(2):
            per_side = 1 / (box[i, axis + 2] - box[i, axis])
            for fit in range(4):
                for edge in (axis, axis + 2):
                    unrest[i, 4 * fit + edge] = min(abs(offsets[i, 4 * fit + edge]) * per_side, 0.06 * (1 + fit))
            for place in range(2):
                fit = 2 * place
                centre = (offsets[i, 4 * fit + axis] + offsets[i, 4 * fit + axis + 2]) / 2
                common = others[i, 2 * fit + axis]
                unrest[i, _CENTRES + 2 * place + axis] = min(abs(centre) * per_side, 0.06 * (1 + fit))
                unrest[i, _AGREEMENT + 2 * place + axis] = 2 * centre * common / (centre**2 + common**2 + 1e-4)
    return unrest


def describe_edges(tracks: Tracks, motion: Motion, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For the four edges of each of `rows`: the features, and the offsets to weigh. Outwards is positive."""
    boxes, clip = tracks.boxes, tracks.clip
    return _describe_edges(
        rows, tracks.starts, boxes.track, boxes.box, boxes.score, boxes.row, tracks.linked.crowded, tracks.since,
        tracks.until, tracks.frame, motion.offsets, motion.slopes, motion.others, motion.unrest, motion.scene_unrest,
        clip.steps_per_second, clip.image_size,
    )  # fmt: skip


def correct(tracks: Tracks, motion: Motion, network: Network) -> np.ndarray:
    """The corrected boxes. A track of two boxes or fewer lies on its own line, and is left alone."""
    box, lengths = tracks.boxes.box.copy(), np.diff(tracks.starts)
    rows = np.flatnonzero((lengths > 2).repeat(lengths))
    moves = np.empty((len(rows), 4), np.float32)
    for start in range(0, len(rows), _BATCH):
        features, offsets = describe_edges(tracks, motion, rows[start : start + _BATCH])
        moves[start : start + _BATCH] = np.einsum("ij,ij->i", network(features), offsets).reshape(-1, 4)
    # Between frames that are far apart, real motion looks like noise too.
    dense = float(np.interp(tracks.clip.steps_per_second, (4, 10), (0, 1))) ** 2
    _move(
        box,
        rows,
        moves,
        tracks.boxes.filled,
        tracks.trust,
        tracks.frame,
        motion.offsets,
        motion.unrest,
        motion.scene_unrest,
        dense,
    )
    return box


@compiled
def _move(
    box: np.ndarray,
    rows: np.ndarray,
    moves: np.ndarray,
    filled: np.ndarray,
    trust: np.ndarray,
    frame: np.ndarray,
    fits: np.ndarray,
    unrest: np.ndarray,
    scene: np.ndarray,
    dense: float,
) -> None:
    """Move each edge outwards, but a detected one not much further than the detector's noise explains.

    Some labels follow every swing of a limb and some do not, and nothing in the boxes says which. The calmest edge
    shows the noise for certain, as does an edge whose offsets do not grow with the width of the fit.
    """
    for k, i in enumerate(rows):
        sides, now = (box[i, 2] - box[i, 0], box[i, 3] - box[i, 1]), frame[i]
        calmest = min(unrest[i, 0], unrest[i, 1], unrest[i, 2], unrest[i, 3])
        calmest = (calmest + min(scene[now, 0], scene[now, 1], scene[now, 2], scene[now, 3])) / 2
        for edge in range(4):
            outwards, side = moves[k, edge] * trust[i] ** 2, sides[edge % 2]
            if not filled[i]:
                whiteness = min(max(3 - unrest[i, 12 + edge] / (2 * unrest[i, edge] + 1e-9), 0), 1)
                limit = MOVE_IN_NOISES * max(calmest, 4 * dense * whiteness * unrest[i, edge]) * side + 1e-6
                outwards /= np.sqrt(1 + (outwards / limit) ** 2)
                # An edge that stays this close to a straight line is put on it: IoU cannot tell, but a viewer can.
                straight = min(max(2 - unrest[i, 12 + edge] / STRAIGHT, 0), 1) * whiteness * dense * trust[i]
                outwards += straight * (fits[i, 12 + edge] * (1 if edge >= 2 else -1) - outwards)
            outwards = min(max(outwards, -0.35 * side), side)
            box[i, edge] += outwards if edge >= 2 else -outwards


@compiled
def _describe_edges(
    rows: np.ndarray,
    starts: np.ndarray,
    track: np.ndarray,
    box: np.ndarray,
    score: np.ndarray,
    source: np.ndarray,
    crowded: np.ndarray,
    since: np.ndarray,
    until: np.ndarray,
    frame: np.ndarray,
    fits: np.ndarray,
    slopes: np.ndarray,
    others: np.ndarray,
    unrest: np.ndarray,
    scene: np.ndarray,
    rate: float,
    image_size: tuple[float, float],
) -> tuple[np.ndarray, np.ndarray]:
    features = np.empty((4 * len(rows), EDGE_FEATURES), np.float32)
    offsets = np.empty((4 * len(rows), OFFSETS), np.float32)
    # Every feature is a ratio a / (|a| + b). Writing a and b apart lets one vectorised pass do all the divisions.
    scales = np.empty_like(features)
    tiny = 2e-4

    def put(at: int, column: int, value: float, scale: float) -> None:
        features[at, column], scales[at, column] = value, scale

    for k, i in enumerate(rows):
        first, last = starts[track[i]], starts[track[i] + 1] - 1
        before, after, now = max(i - 1, first), min(i + 1, last), frame[i]
        unseen = min(since[i], until[i]) if since[i] >= 0 and until[i] >= 0 else 0
        # A detector's noise shakes all four edges, so the calmest one bounds it.
        calmest = min(unrest[i, 0], unrest[i, 1], unrest[i, 2], unrest[i, 3])
        scene_calmest = min(scene[now, 0], scene[now, 1], scene[now, 2], scene[now, 3])
        for edge in range(4):
            at, axis, opposite = 4 * k + edge, edge % 2, (edge + 2) % 4
            outwards = 1.0 if edge >= 2 else -1.0
            side = box[i, axis + 2] - box[i, axis]
            for place, which, sign in ((0, edge, outwards), (6, opposite, -outwards)):
                for fit in range(4):
                    offsets[at, place + fit] = sign * fits[i, 4 * fit + which]
                behind = sign * (box[before, which] + (i - before) * slopes[i, which] - box[i, which])
                ahead = sign * (box[after, which] - (after - i) * slopes[i, which] - box[i, which])
                offsets[at, place + 4], offsets[at, place + 5] = min(behind, ahead), max(behind, ahead)
            for fit in range(3):
                offsets[at, 12 + fit] = outwards * others[i, 2 * fit + axis]
            noise = (unrest[i, 4 + edge] + scene[now, 4 + edge] + 10 * tiny) * side
            for c in range(OFFSETS):
                put(at, c, offsets[at, c], noise)
            border = image_size[axis] - box[i, edge] if edge >= 2 else box[i, edge]
            put(at, 15, abs(offsets[at, 1]), 0.03 * side)
            put(at, 16, unrest[i, edge], 0.006)
            put(at, 17, unrest[i, edge], 0.6 * unrest[i, 4 + edge] + tiny)
            put(at, 18, unrest[i, 4 + edge], 0.6 * unrest[i, 8 + edge] + tiny)
            put(at, 19, unrest[i, 8 + edge], 0.6 * unrest[i, 12 + edge] + tiny)
            put(at, 20, unrest[i, 4 + edge], unrest[i, 4 + opposite] + tiny)
            put(at, 21, unrest[i, _CENTRES + axis], unrest[i, edge] + tiny)
            put(at, 22, unrest[i, _CENTRES + 2 + axis], unrest[i, 8 + edge] + tiny)
            put(at, 23, unrest[i, _AGREEMENT + axis], 1.0)
            put(at, 24, scene[now, edge], 0.006)
            put(at, 25, scene[now, edge], 0.6 * scene[now, 4 + edge] + tiny)
            put(at, 26, scene[now, 4 + edge], 0.6 * scene[now, 8 + edge] + tiny)
            put(at, 27, scene[now, 8 + edge], 0.6 * scene[now, 12 + edge] + tiny)
            put(at, 28, scene[now, _CENTRES + axis], scene[now, edge] + tiny)
            put(at, 29, scene[now, _CENTRES + 2 + axis], scene[now, 8 + edge] + tiny)
            put(at, 30, scene[now, _AGREEMENT + axis], 1.0)
            put(at, 31, scene[now, _AGREEMENT + 2 + axis], 1.0)
            put(at, 32, score[i], 1.0)
            put(at, 33, min(score[before], score[after]) - score[i], 0.1)
            put(at, 34, max(score[before], score[after]) - score[i], 0.1)
            put(at, 35, unseen, 1.0)
            put(at, 36, max(since[i], until[i]) if since[i] < 0 or until[i] < 0 else 0, 1.0)
            put(at, 37, max(since[i] + until[i], 0), 0.5 * rate)
            put(at, 38, since[before] != 0 or since[after] != 0, 1.0)
            put(at, 39, min(i - first, last - i), 2.0)
            put(at, 40, last - first, 10.0)
            put(at, 41, rate, 8.0)
            put(at, 42, border, 0.05 * side)
            put(at, 43, abs(slopes[i, edge] + slopes[i, opposite]), 0.1 * side)
            put(at, 44, abs(slopes[i, edge] - slopes[i, opposite]), 0.03 * side)
            put(at, 45, crowded[source[i]], 0.5)
            put(at, 46, unrest[i, 4 + (edge + 1) % 4] + unrest[i, 4 + (edge + 3) % 4], 2 * unrest[i, 4 + edge] + tiny)
            put(at, 47, unrest[i, edge], 2 * calmest + tiny)
            put(at, 48, scene[now, edge], 2 * scene_calmest + tiny)
            put(at, 49, calmest, 0.004)
            put(at, 50, scene_calmest, 0.004)
    flat, flat_scales = features.reshape(-1), scales.reshape(-1)
    for c in range(len(flat)):
        flat[c] = squash(flat[c], flat_scales[c])
    return features, offsets
