"""Tracks with a box at every step: gaps interpolated, and ends carried on."""

from dataclasses import dataclass

import numpy as np

from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch.constants import CURVED_STEPS, LONGEST_FILL
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.ends import CENTRE, QUICK, SLOW, describe_ends
from tubelets.refinement.stitch.tracklets import Tracklets


@dataclass(frozen=True)
class Rows:
    """Boxes in order of track and time. A gap too long to fill divides a track into stretches."""

    starts: np.ndarray  # of each stretch
    track: np.ndarray
    source: np.ndarray  # the stretch's last detection so far, or else its first
    step: np.ndarray
    time: np.ndarray
    box: np.ndarray
    score: np.ndarray
    since: np.ndarray  # steps since the stretch's last detection, or -1 before the first
    until: np.ndarray  # steps until its next, or -1 after the last
    filled: np.ndarray

    def __len__(self) -> int:
        return len(self.step)


def fill(shot: Shot, tracklets: Tracklets, extend_seconds: float = 0.0, curved: bool = True) -> Rows:
    detections, lengths = shot.detections, tracklets.lengths
    order, track = tracklets.order[ranges(tracklets.firsts, lengths)], np.arange(len(lengths)).repeat(lengths)
    step, time, score = (detections[name][order] for name in ("step", "time", "score"))
    box, first = detections["box"][order], np.r_[True, (track[1:] != track[:-1]) | (np.diff(time) > LONGEST_FILL)]
    firsts = np.flatnonzero(first)
    lasts = np.r_[firsts[1:], len(order)] - 1

    # Each detection stands for itself, the rows up to the next one, and any rows before its stretch.
    before, after = np.zeros(len(order), np.int64), np.r_[np.diff(step) - 1, 0]
    after[lasts], velocity = 0, np.zeros((2, len(firsts), 2))
    if extend_seconds:
        stretches = Tracklets(order, firsts, lasts + 1)
        room = step[firsts] - shot.first_step, shot.last_step - step[lasts]
        # Stretches of one track must not meet.
        between = np.where(
            track[firsts[1:]] == track[lasts[:-1]], (step[firsts[1:]] - step[lasts[:-1]] - 1) // 2, 2**62
        )
        before[firsts], velocity[0] = _extension(shot, stretches, -1, extend_seconds, room[0], np.r_[2**62, between])
        after[lasts], velocity[1] = _extension(shot, stretches, 1, extend_seconds, room[1], np.r_[between, 2**62])
    counts = before + 1 + after
    own, ahead = np.arange(len(order)).repeat(counts), ranges(-before, counts)
    steps, times, boxes, scores = step[own] + ahead, time[own], box.take(own, axis=0), score[own]
    since, until = ahead.clip(-1), np.zeros(len(own), np.int64)

    new = np.flatnonzero(ahead)
    times[new] = shot.clip.seconds(steps[new])
    inner = (ahead[new] > 0) & ~np.r_[first[1:], True][own[new]]
    gap, end = new[inner], new[~inner]
    previous = own[gap]
    share = (times[gap] - time[previous]) / (time[previous + 1] - time[previous])
    boxes[gap] += share[:, None] * (box[previous + 1] - box[previous])
    if curved:
        brief = step[previous + 1] - step[previous] <= CURVED_STEPS
        boxes[gap[brief]] += _bend(box, time, first, previous[brief], times[gap[brief]])
    scores[gap] += share * (score[previous + 1] - score[previous])
    until[gap], until[end] = step[previous + 1] - steps[gap], (-ahead[end]).clip(-1)
    moving = velocity[(ahead[end] > 0).astype(int), (np.cumsum(first) - 1)[own[end]]]
    boxes[end] += np.tile((times[end] - time[own[end]])[:, None] * moving, 2)
    starts = np.r_[0, np.cumsum(counts)[lasts]]
    return Rows(starts, track[own], order[own], steps, times, boxes, scores, since, until, ahead != 0)


def _bend(box: np.ndarray, time: np.ndarray, first: np.ndarray, previous: np.ndarray, at: np.ndarray) -> np.ndarray:
    """From the straight line across a gap to the arc, where the detections on its two sides agree on one."""
    near = (previous + np.arange(-1, 3)[:, None]) % len(box)
    times, centres = time[near][..., None], (box[near, :2] + box[near, 2:]) / 2
    with np.errstate(divide="ignore", invalid="ignore"):
        before, after = np.diff(np.diff(centres, axis=0) / np.diff(times, axis=0), axis=0) / (times[2:] - times[:2])
        agree = (np.abs(before - after) < np.minimum(np.abs(before), np.abs(after))) & ~first[near[1:]].any(0)[:, None]
        curvature = np.where(agree, (before + after) / 2, 0)
    return np.tile(curvature * (at[:, None] - times[1]) * (at[:, None] - times[2]), 2)


def _extension(
    shot: Shot, stretches: Tracklets, direction: int, seconds: float, *rooms: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """How many steps to carry each end on, further for a longer and surer track, and at what velocity."""
    state, traits = describe_ends(shot.detections, stretches, direction, 0.0, shot.rate, shot.clip.image_size)
    earned = np.minimum(traits["boxes"] * (0.2 + 0.4 * traits["mean_score"]), seconds * shot.rate + 0.5)
    velocity = state["slope"][:, [QUICK, SLOW], CENTRE : CENTRE + 2].mean(axis=1)
    return np.minimum.reduce([earned.astype(np.int64), *rooms]), velocity
