"""Whole tracks, with their gaps filled and their ends extended, and what the last two networks need to know of them."""

from dataclasses import dataclass, replace

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import as_tubelets, chains
from tubelets.refinement.steps import fill_gaps, ranges
from tubelets.refinement.stitch.ends import BOXES, MEAN_SCORE, SLOW_VELOCITY, VELOCITY
from tubelets.refinement.stitch.joining import Linked, vote
from tubelets.refinement.stitch.series import scene_mean

TRUSTED_COHERENCE, TRUSTED_RATE = (0.4, 0.75), (1.0, 5.0)  # trust rises from none to full across each


@dataclass(frozen=True)
class Tracks:
    """`boxes` has every step of each track. Its `row` is the position in `clip` of the last detection so far."""

    clip: Clip
    linked: Linked
    boxes: Tubelets
    starts: np.ndarray  # of each track
    label_share: np.ndarray  # for each track
    since: np.ndarray  # steps since the track's last detection, or -1 before the first
    until: np.ndarray  # steps until its next, or -1 after the last
    by_frame: np.ndarray  # the rows in order of time
    frame_starts: np.ndarray  # of each frame in `by_frame`
    frame: np.ndarray  # each row's frame, counted among those that have boxes
    trust: np.ndarray  # for each row, from 0 (leave the detector's word alone) to 1

    @property
    def frame_steps(self) -> np.ndarray:
        return self.boxes.step[self.by_frame[self.frame_starts[:-1]]]


def build_tracks(linked: Linked, extend_seconds: float) -> Tracks:
    clip = linked.clip
    order, track = chains(linked.successor, True)
    starts = run_starts(track)
    label, label_share = vote(clip, order, starts)
    boxes = fill_gaps(replace(as_tubelets(clip, order, track), label=label[track]))
    tails, heads = linked.ends(order, starts, np.zeros((len(clip), 2)))
    boxes = _extend(boxes, tails, heads, extend_seconds * clip.steps_per_second, clip)
    starts = run_starts(boxes.track)
    elapsed = boxes.step - clip.step[0]
    by_frame = np.argsort(elapsed.astype(np.min_scalar_type(elapsed.max())), kind="stable")  # a radix sort, if narrow
    frame_starts = run_starts(boxes.step[by_frame])
    frame = np.empty(len(boxes), np.int64)
    frame[by_frame] = np.arange(len(frame_starts) - 1).repeat(np.diff(frame_starts))
    since, until = _steps_to_detections(starts, boxes.filled)
    trust = _trust(linked)[boxes.row]
    return Tracks(clip, linked, boxes, starts, label_share, since, until, by_frame, frame_starts, frame, trust)


def _trust(linked: Linked) -> np.ndarray:
    """Time helps only where frames are close enough to link, which shows in how surely the strong boxes did."""
    clip, followed = linked.clip, linked.successor >= 0
    certainty = np.where(followed, linked.certainty, 0).astype(np.float32)
    later = linked.successor[followed]
    certainty[later] = np.maximum(certainty[later], linked.certainty[followed])
    weight = clip.score.astype(np.float32) ** 2
    coherence = scene_mean(clip.step, certainty[:, None], weight, clip.steps_per_second)[:, 0]
    return np.interp(coherence, TRUSTED_COHERENCE, (0, 1)) * np.interp(clip.steps_per_second, TRUSTED_RATE, (0, 1))


def _extend(boxes: Tubelets, tails: np.ndarray, heads: np.ndarray, longest: float, clip: Clip) -> Tubelets:
    """Carry each end on at its velocity, further for a longer and surer track, but never outside the clip."""
    starts = run_starts(boxes.track)
    first, last = starts[:-1], starts[1:] - 1
    before, after = (
        np.minimum(np.minimum((end[:, BOXES] - 1) * (0.2 + 0.4 * end[:, MEAN_SCORE]), longest + 0.5), room).astype(int)
        for end, room in (
            (heads, boxes.step[first] - clip.step[0]),
            (tails, max(clip.step[-1], clip.last_step) - boxes.step[last]),
        )
    )
    lengths = before + np.diff(starts) + after
    place = ranges(first - before, lengths)
    source = place.clip(first.repeat(lengths), last.repeat(lengths))
    extended = boxes.take(source)
    new = np.flatnonzero(place != source)
    ahead, track = (place - source)[new], extended.track[new]
    leaving, arriving = (
        (end[:, VELOCITY : VELOCITY + 2] + end[:, SLOW_VELOCITY : SLOW_VELOCITY + 2]) / 2 for end in (tails, heads)
    )
    extended.box[new] += np.tile(ahead[:, None] * np.where(ahead[:, None] > 0, leaving[track], arriving[track]), 2)
    extended.step[new] += ahead
    extended.filled[new] = True
    return extended


@compiled
def _steps_to_detections(starts: np.ndarray, filled: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    since, until = np.empty(len(filled), np.int64), np.empty(len(filled), np.int64)
    for k in range(len(starts) - 1):
        behind = ahead = -1
        for i in range(starts[k], starts[k + 1]):
            j = starts[k + 1] - 1 - (i - starts[k])
            behind = since[i] = behind + (behind >= 0) if filled[i] else 0
            ahead = until[j] = ahead + (ahead >= 0) if filled[j] else 0
    return since, until
