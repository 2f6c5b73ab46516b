"""Fill the frames that the detector skipped, along the paths that boxes were followed on."""

from dataclasses import replace

import numpy as np

from tubelets.boxes import CONFIDENT, paired_iou
from tubelets.evidence import Evidence, Paths
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.steps import ranges

# A path's weight is the square of its IoU on landing. Steady motion has this times what the better path lacks of 1.
STEADY_MOTION = 2.0
STEADYING = 0.2  # the share of the way that a box goes towards each neighbour's path
FADE = 0.7  # of its score, that a box carried beyond its track would lose over a whole gap
LEAST_SCORE = 0.02  # for a box to be carried at all
BLIND_FRAMES = 3  # that a box is carried with no path
LEAST_VISIBLE = 0.3  # share of a box, below which it has left the picture

# For each new box: the row that it is made from, how many frames later it is, the box and its score.
Filling = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]


def fill_skipped(tubelets: Tubelets, evidence: Evidence) -> Tubelets:
    """Give each track a `filled` box in the skipped frames that it spans. Steps are frame numbers.

    Between two of its boxes it takes their paths, each bent so that it ends on the other box, which removes drift.
    Beyond its ends it takes the one path for half the gap, or up to a cut or an end of the video.
    """
    if len(evidence.detected) == len(evidence.camera):
        return tubelets
    tubelets = tubelets.take(np.argsort(tubelets.track < 0, kind="stable"))
    rows, place = np.arange(len(tubelets)), np.searchsorted(evidence.detected, tubelets.step)
    shot = np.searchsorted(evidence.cuts, tubelets.step, side="right")
    one_track = (np.diff(tubelets.track) == 0) & (tubelets.track[1:] >= 0)
    early = np.flatnonzero(one_track & (np.diff(place) == 1) & (np.diff(shot) == 0))
    tubelets = _steadied(tubelets, evidence, early)
    parts = [
        (rows, np.zeros_like(rows), tubelets.box, tubelets.score),
        _between(tubelets, evidence, early),
        _beyond(tubelets, evidence, np.delete(rows, early), 1),
        _beyond(tubelets, evidence, np.delete(rows, early + 1), -1),
    ]
    source, later, box, score = map(np.concatenate, zip(*parts, strict=True))
    order = np.lexsort((later, source))
    result, later = tubelets.take(source[order]), later[order]
    result = replace(result, step=result.step + later, box=box[order], score=score[order])
    if result.link_score is not None:
        result.link_score[later != 0] = np.nan
    return replace(result, filled=result.filled | (later != 0))


def _crossing(tubelets: Tubelets, paths: Paths, start: np.ndarray, end: np.ndarray) -> tuple[np.ndarray, ...]:
    """For the paths from rows `start` to rows `end`: where each lies in `paths.box`, its whole move, and its weight."""
    row, gap = tubelets.row[start], np.abs(tubelets.step[end] - tubelets.step[start])
    whole = ~tubelets.filled[start] & (paths.length[row] == gap + 1)
    first, move, weight = paths.first[row], np.zeros((len(row), 4)), np.zeros(len(row))
    move[whole] = paths.box[(first + gap)[whole]] - paths.box[first[whole]]
    weight[whole] = paired_iou(tubelets.box[start] + move, tubelets.box[end])[whole] ** 2
    return first, move, weight


def _steadied(tubelets: Tubelets, evidence: Evidence, early: np.ndarray) -> Tubelets:
    """Draw each box towards where its two neighbours' paths put it, which averages out the detector's jitter."""
    pull, weights = np.zeros_like(tubelets.box), np.zeros((2, len(tubelets)))
    ways = (evidence.forward, early, early + 1), (evidence.backward, early + 1, early)
    for side, (paths, start, end) in enumerate(ways):
        _, move, weights[side, end] = _crossing(tubelets, paths, start, end)
        pull[end] += tubelets.box[start] + move - tubelets.box[end]
    return replace(tubelets, box=tubelets.box + STEADYING * weights.min(axis=0)[:, None] * pull)


def _between(tubelets: Tubelets, evidence: Evidence, early: np.ndarray) -> Filling:
    gaps = tubelets.step[early + 1] - tubelets.step[early]
    link, later = np.arange(len(early)).repeat(gaps), ranges(np.ones_like(gaps), gaps)
    source, share = early[link], (later / gaps[link])[:, None]
    first, last = tubelets.box[source], tubelets.box[source + 1]
    straight = first + share * (last - first)

    # Moving steadily through the scene, a box still shakes with the camera.
    panned = _panned(straight, tubelets.step[source] + later, gaps, evidence)
    shake = panned - share * panned[np.cumsum(gaps) - 1][link]
    detour, total, best = np.zeros_like(straight), np.zeros(len(link)), np.zeros(len(link))
    for paths, start, end, along in (
        (evidence.forward, early, early + 1, later),
        (evidence.backward, early + 1, early, gaps[link] - later),
    ):
        origin, move, weight = (values[link] for values in _crossing(tubelets, paths, start, end))
        on = weight > 0
        moved = paths.box[(origin + along)[on]] - paths.box[origin[on]]
        detour[on] += weight[on, None] * (moved - (along / gaps[link])[on, None] * move[on])
        total, best = total + weight, np.maximum(best, weight)
    steady = STEADY_MOTION * (1 - best)
    detour = (detour + steady[:, None] * shake) / (total + steady)[:, None]

    box = _clipped(straight + detour, np.minimum(first, last), np.maximum(first, last), evidence)
    box = np.where((box[:, 2:] > box[:, :2]).all(axis=1, keepdims=True), box, straight)
    score = tubelets.score[source] + share[:, 0] * (tubelets.score[source + 1] - tubelets.score[source])
    skipped = later < gaps[link]
    return source[skipped], later[skipped], box[skipped], score[skipped]


def _beyond(tubelets: Tubelets, evidence: Evidence, ends: np.ndarray, way: int) -> Filling:
    """Carry boxes on, forwards (`way` 1) or backwards (-1), towards a frame in which their track has none.

    One that was not followed keeps its place in the scene.
    """
    ends = ends[tubelets.score[ends] >= LEAST_SCORE]
    paths, step, row = evidence.forward if way > 0 else evidence.backward, tubelets.step[ends], tubelets.row[ends]
    # The neighbouring detected frame, and the first frame that is no longer of this shot, as distances.
    place = np.searchsorted(evidence.detected, step) + 1 + way
    gap = np.abs(np.r_[-np.inf, evidence.detected, np.inf][place] - step)
    limits = np.r_[evidence.first_frame, evidence.cuts, evidence.first_frame + len(evidence.camera)]
    wall = np.abs(limits[np.searchsorted(limits, step, side="right") - (way < 0)] - step) + (way < 0)
    # A tie goes to the later box, so that two tracks of one object never both have the middle frame.
    reach = np.where(wall <= gap, wall - 1, np.floor((gap - (way > 0)) / 2))
    has_path = ~tubelets.filled[ends] & (paths.length[row] > 0)
    count = np.minimum(reach, np.where(has_path, paths.length[row] - 1, BLIND_FRAMES)).clip(0).astype(np.int64)
    end, along = np.arange(len(ends)).repeat(count), ranges(np.ones_like(count), count)
    source, origin = ends[end], paths.first[row[end]]
    own = tubelets.box[source]
    moved, on = own + way * _panned(own, step[end] + way * along + (way < 0), count, evidence), has_path[end]
    moved[on] = own[on] + (paths.box[(origin + along)[on]] - paths.box[origin[on]])
    box = _clipped(moved, own, own, evidence)
    score = tubelets.score[source]
    floor = np.where(score >= CONFIDENT, CONFIDENT, 0.0)  # an object's boxes all count as there
    score = floor + (score - floor) * (1 - FADE * along / gap[end])
    visible = (box[:, 2:] > box[:, :2]).all(axis=1) & (paired_iou(box, moved) >= LEAST_VISIBLE)
    return source[visible], way * along[visible], box[visible], score[visible]


def _panned(box: np.ndarray, frame: np.ndarray, lengths: np.ndarray, evidence: Evidence) -> np.ndarray:
    """How far the camera has moved each box, summed over its `frame` and those before it in runs of these `lengths`."""
    camera, centre = evidence.camera[frame - evidence.first_frame], (box[:, :2] + box[:, 2:]) / 2
    moves = np.nan_to_num(np.einsum("nij,nj->ni", camera[..., :2], centre) + camera[..., 2] - centre)
    total = np.cumsum(moves, axis=0)
    return np.tile(total - (total - moves)[(np.cumsum(lengths) - lengths).repeat(lengths)], 2)


def _clipped(box: np.ndarray, low: np.ndarray, high: np.ndarray, evidence: Evidence) -> np.ndarray:
    """Within the image, or as far outside it as the boxes `low` and `high` go."""
    return box.clip(np.tile(np.minimum(low[:, :2], 0), 2), np.tile(np.maximum(high[:, 2:], evidence.image_size), 2))
