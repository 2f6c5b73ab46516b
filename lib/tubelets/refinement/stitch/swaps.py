"""A second opinion on tracks that met: which went where, judged from their clear stretches before and after."""

from dataclasses import dataclass

import numpy as np

from tubelets.refinement.stitch.constants import MEETING_CORE, MEETING_PAUSE
from tubelets.refinement.stitch.encounters import Encounters
from tubelets.refinement.stitch.features import Features, logit
from tubelets.refinement.stitch.tracklets import Tracklets

# The tracks' own links say they went straight. `doubt` is the odds against the weakest of those links.
MEETING = Features(
    meeting={
        "peak_iou": 1, "iou_lack": 0.1, "steps": 2, "seconds": 0.2, "unseen": 0.3, "most_doubt": 0.02,
        "least_doubt": 0.02, "sides": 4, "shortest_side": 3,
    }
)  # fmt: skip
_OPINIONS = ["lead", "best_straight", "worst_straight", "best_crossed", "worst_crossed"]
SWAP_FEATURES = MEETING.named() | dict.fromkeys(_OPINIONS, "second_opinion")


@dataclass(frozen=True)
class Meetings:
    """Arrays are (meetings, 2), for the two tracks. `before` and `after` number their sides, or are -1."""

    leaving: Tracklets  # the stretches before meetings
    arriving: Tracklets  # and after
    before: np.ndarray
    after: np.ndarray
    track: np.ndarray
    span: np.ndarray  # the first and the last step
    turn: np.ndarray  # the detections whose successors a swap would trade
    records: np.ndarray  # of `MEETING`

    @property
    def ways(self) -> np.ndarray:
        """(meetings, 2, 2) whether there is a way from each track's side before to each one's side after."""
        return (self.before >= 0)[:, :, None] & (self.after >= 0)[:, None, :]

    @property
    def pairs(self) -> tuple[np.ndarray, np.ndarray]:
        meeting, first, second = np.nonzero(self.ways)
        return self.before[meeting, first], self.after[meeting, second]

    def features(self, is_same: np.ndarray) -> np.ndarray:
        """`SWAP_FEATURES`, given the probability that each of `pairs` is one object."""
        opinion = np.full(self.ways.shape, np.nan, np.float32)
        opinion[self.ways] = logit(is_same).clip(-6, 6) / 3
        ways = opinion[:, [0, 1], [0, 1]], opinion[:, [0, 1], [1, 0]]
        straight, crossed = (np.c_[np.fmax(*way.T), np.fmin(*way.T)] for way in ways)
        return np.hstack([MEETING.inputs(self.records), (crossed - straight).sum(1, keepdims=True), straight, crossed])


def find_meetings(found: Encounters, certainty: np.ndarray) -> Meetings:
    rows, tracklets, detections = found.rows, found.tracklets, found.shot.detections
    both, step = np.array([found.minor, found.major]), rows.step[found.minor]
    begins = found.new_pair | (np.diff(step, prepend=0) > MEETING_PAUSE)
    firsts, meeting = np.flatnonzero(begins), np.cumsum(begins) - 1
    peak = np.maximum.reduceat(found.iou, firsts)
    core = np.flatnonzero(found.iou >= MEETING_CORE * peak[meeting])
    firsts = np.flatnonzero(np.diff(meeting[core], prepend=-1))
    both, step, iou, meeting = both[:, core], step[core], found.iou[core], meeting[core]
    lasts, doubt = np.append(firsts[1:], len(core)) - 1, 1 - certainty[rows.source[both]]

    place = np.empty(len(detections), np.int64)
    place[tracklets.order] = np.arange(len(tracklets.order))
    track, entering = rows.track[both[:, firsts]].T, both[:, firsts].T
    stops = place[rows.source[entering]] + rows.filled[entering]
    starts = place[rows.source[both[:, lasts].T]] + 1
    lengths = np.array([stops - tracklets.firsts[track], tracklets.stops[track] - starts])
    labels = detections["label"][rows.source[entering]]
    kept = ((lengths > 0).sum(axis=(0, 2)) >= 3) & (labels[:, 0] == labels[:, 1])

    records, doubts = MEETING.blank(len(firsts)), np.sort(np.maximum.reduceat(doubt, firsts, axis=1), axis=0)
    records["peak_iou"], records["iou_lack"] = peak, (1 - peak).clip(0)
    records["steps"] = step[lasts] - step[firsts] + 1
    records["seconds"] = records["steps"] / found.shot.rate
    records["unseen"] = np.add.reduceat(rows.filled[both].sum(axis=0), firsts) / records["steps"]
    records["least_doubt"], records["most_doubt"] = doubts / (1.01 - doubts)
    records["sides"] = (lengths > 0).sum(axis=(0, 2))
    records["shortest_side"] = np.where(lengths > 0, lengths, np.inf).min(axis=(0, 2))
    # Tracks trade places where their boxes are closest and their links weakest.
    turn = rows.source[both[:, np.lexsort((-iou - doubt.sum(axis=0) / 2, meeting))[firsts]]].T

    track, stops, starts, (has_before, has_after) = track[kept], stops[kept], starts[kept], lengths[:, kept] > 0
    leaving = Tracklets(tracklets.order, tracklets.firsts[track[has_before]], stops[has_before])
    arriving = Tracklets(tracklets.order, starts[has_after], tracklets.stops[track[has_after]])
    before, after = (np.where(has, np.cumsum(has).reshape(has.shape) - 1, -1) for has in (has_before, has_after))
    span = np.c_[step[firsts], step[lasts]][kept]
    return Meetings(leaving, arriving, before, after, track, span, turn[kept], records[kept])


def compatible(meetings: Meetings, wanted: np.ndarray) -> list[int]:
    """The `wanted` meetings, best first, less those that share a track and a moment with a better one."""
    chosen: list[int] = []
    taken: dict[int, list[tuple[int, int]]] = {}
    for k, tracks, (first, last) in zip(wanted, meetings.track[wanted].tolist(), meetings.span[wanted], strict=True):
        if not any(first <= end + 1 and begin <= last + 1 for track in tracks for begin, end in taken.get(track, [])):
            chosen.append(k)
            for track in tracks:
                taken.setdefault(track, []).append((first, last))
    return chosen
