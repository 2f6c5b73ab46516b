"""The links that need no judgement. Links are one array: `successor[i]` is the detection after i, or -1."""

from typing import NamedTuple

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled
from tubelets.refinement.clip import Clip
from tubelets.refinement.matching import chains, greedy
from tubelets.refinement.stitch.constants import FOLLOWED_IOU, KINK, LATE_STEP, SPARSE_RATE, SURE_IOU, SURE_IOU_SPARSE
from tubelets.refinement.stitch.detections import overlap, touching_pairs

MARGIN = 0.3  # of IoU, by which a sure link beats every rival
OTHER_LABEL_DISCOUNT = 0.6  # on the overlap of a rival of another class
SCORE_JUMP = 0.5  # a greater change of score hints at another object
NEWEST_MOVE = 0.4  # its least weight in a velocity
ADOPT_IOU, ADOPT_IOU_OTHER_LABEL = 0.45, 0.8  # with the place where a gap's object should be
ADOPT_SCORE = 0.3  # the weight of a score beside that overlap


class Tracklets(NamedTuple):
    """Tracklet k is the detections `order[firsts[k]:stops[k]]`, in order of time."""

    order: np.ndarray
    firsts: np.ndarray
    stops: np.ndarray

    @staticmethod
    def of(successor: np.ndarray, among: np.ndarray | None = None) -> "Tracklets":
        """Those that begin with a detection `among` these, in the order of their first detections."""
        order, track = chains(successor, True)
        starts = run_starts(track)
        whole = Tracklets(order, starts[:-1], starts[1:])
        return whole if among is None else whole.only(among[whole.heads])

    def only(self, kept: np.ndarray) -> "Tracklets":
        return Tracklets(self.order, self.firsts[kept], self.stops[kept])

    def trimmed(self, wanted: np.ndarray) -> tuple["Tracklets", np.ndarray]:
        """Each from its first `wanted` detection to its last, in the order of the new heads; and which they were."""
        places = np.flatnonzero(wanted[self.order])
        first, stop = places.searchsorted(self.firsts), places.searchsorted(self.stops)
        kept = np.flatnonzero(stop > first)
        kept = kept[self.order[places[first[kept]]].argsort()]
        return Tracklets(self.order, places[first[kept]], places[stop[kept] - 1] + 1), kept

    @property
    def heads(self) -> np.ndarray:
        return self.order[self.firsts]

    @property
    def tails(self) -> np.ndarray:
        return self.order[self.stops - 1]

    @property
    def lengths(self) -> np.ndarray:
        return self.stops - self.firsts


def followed_links(clip: Clip, followed: np.ndarray) -> np.ndarray:
    """Link each box to the one of the next step that lies where the pixels `followed` it to."""
    known, successor = np.flatnonzero((followed[:, 2:] > followed[:, :2]).all(axis=1)), np.full(len(clip), -1)
    box = np.vstack([clip.box, followed[known]])
    a, b, iou = touching_pairs(np.r_[clip.step, clip.step[known] + 1], box, FOLLOWED_IOU)
    across = (a < len(clip)) != (b < len(clip))
    found, source, iou = (
        np.minimum(a, b)[across],
        known[np.maximum(a, b)[across] - len(clip)],
        iou[across].astype(float),
    )
    close = np.flatnonzero(clip.label[source] == clip.label[found])
    close = close[np.argsort(source[close], kind="stable")]
    chosen = close[greedy(source[close], found[close], iou[close])]
    successor[source[chosen]] = found[chosen]
    return successor


def sure_links(detections: np.ndarray, rate: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Link a box to the one where its velocity takes it, if no rival for either comes close.

    Also returns each box's velocity in pixels a second, and its best overlaps `forwards, backwards` (NaN if no
    frame is there).
    """
    successor, age = np.full(len(detections), -1), np.zeros(len(detections))
    velocity, fit = np.zeros((len(detections), 2)), np.full((len(detections), 2), np.nan)
    needed = SURE_IOU if rate >= SPARSE_RATE else SURE_IOU_SPARSE
    starts = run_starts(detections["step"].copy())
    link_frames(detections, starts, needed, LATE_STEP / rate, successor, velocity, age, fit)
    return successor, velocity, fit


@compiled
def link_frames(
    detections: np.ndarray,
    starts: np.ndarray,
    needed: float,
    latest: float,
    successor: np.ndarray,
    velocity: np.ndarray,
    age: np.ndarray,
    fit: np.ndarray,
) -> None:
    """`sure_links` in place, from the first frame's `velocity` and `age` on. `latest` is in seconds."""
    favourite, second = np.empty(len(detections), np.int64), np.zeros((len(detections), 2))
    for k in range(len(starts) - 2):
        first, middle, last = starts[k], starts[k + 1], starts[k + 2]
        elapsed = detections[middle].time - detections[first].time
        if detections[middle].step - detections[first].step != 1 or elapsed > latest:
            continue
        widest, low = 0.0, middle
        for j in range(middle, last):
            widest, fit[j, 1] = max(widest, detections[j].box[2] - detections[j].box[0]), 0.0
        for i in range(first, middle):
            box, across, down = detections[i].box, elapsed * velocity[i, 0], elapsed * velocity[i, 1]
            x1, y1, x2, y2 = box[0] + across, box[1] + down, box[2] + across, box[3] + down
            while low > middle and detections[low - 1].box[0] > x1 - widest:
                low -= 1
            while low < last and detections[low].box[0] <= x1 - widest:
                low += 1
            fit[i, 0] = 0.0
            for j in range(low, last):
                other = detections[j]
                if other.box[0] >= x2:
                    break
                if other.box[1] >= y2 or other.box[3] <= y1:
                    continue
                iou = overlap(x1, y1, x2, y2, other)[0]
                iou *= 1.0 if detections[i].label == other.label else OTHER_LABEL_DISCOUNT
                if iou > fit[i, 0]:
                    favourite[i] = j
                second[i, 0], fit[i, 0] = max(second[i, 0], min(fit[i, 0], iou)), max(fit[i, 0], iou)
                second[j, 1], fit[j, 1] = max(second[j, 1], min(fit[j, 1], iou)), max(fit[j, 1], iou)
        for i in range(first, middle):
            j, iou = favourite[i], fit[i, 0]
            if iou < needed or iou < fit[j, 1] or iou - max(second[i, 0], second[j, 1]) < MARGIN:
                continue
            one, other = detections[i], detections[j]
            if one.label == other.label and abs(one.score - other.score) < SCORE_JUMP:
                successor[i], age[j] = j, age[i] + 1
                newest = max(1 / (age[j] + 0.5), NEWEST_MOVE)
                for axis in range(2):
                    moved = (other.box[axis] + other.box[axis + 2] - one.box[axis] - one.box[axis + 2]) / 2
                    velocity[j, axis] = newest * moved / elapsed + (1 - newest) * velocity[i, axis]


def kinks(detections: np.ndarray, successor: np.ndarray) -> np.ndarray:
    """The detections whose links leave the line of the link before them and of the one after."""
    box, time = detections["box"], detections["time"]
    earlier = np.flatnonzero(successor >= 0)
    later = successor[earlier]
    elapsed, into, worst = time[later] - time[earlier], np.full(len(box), -1), np.zeros((2, len(earlier)))
    into[later] = earlier
    for axis in range(2):
        centre, velocity = (box[:, axis] + box[:, axis + 2]) / 2, np.full(len(box) + 1, np.nan)
        velocity[earlier] = own = (centre[later] - centre[earlier]) / elapsed
        per_size = elapsed / (box[:, axis + 2] - box[:, axis])[earlier]
        np.maximum(worst, np.abs(velocity[[into[earlier], later]] - own) * per_size, out=worst)
    return earlier[np.fmin(*worst) > KINK]


@compiled
def adopt(
    detections: np.ndarray, starts: np.ndarray, successor: np.ndarray, certainty: np.ndarray, free: np.ndarray
) -> None:
    """Thread `free` boxes into the links that skip their frame, where they lie on the way. Works in place."""
    size, count = len(detections), 0
    open_links, wanted, claimant = np.empty(size, np.int64), np.empty(size, np.int64), np.empty(size, np.int64)
    claim = np.zeros(size)
    for k in range(len(starts) - 1):
        first, stop, still_open = starts[k], starts[k + 1], 0
        for slot in range(count):
            i = open_links[slot]
            if successor[i] < stop:
                continue
            before, after, best, best_worth = detections[i], detections[successor[i]], -1, 0.0
            share = (detections[first].time - before.time) / (after.time - before.time)
            a, b = before.box, after.box
            x1, y1 = a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])
            x2, y2 = a[2] + share * (b[2] - a[2]), a[3] + share * (b[3] - a[3])
            for j in range(first, stop):
                if not free[j]:
                    continue
                other = detections[j]
                if other.box[0] >= x2:
                    break
                iou = overlap(x1, y1, x2, y2, other)[0]
                alike = other.label == before.label or other.label == after.label
                if (
                    iou >= (ADOPT_IOU if alike else ADOPT_IOU_OTHER_LABEL)
                    and iou + ADOPT_SCORE * other.score > best_worth
                ):
                    best, best_worth = j, iou + ADOPT_SCORE * other.score
            if best >= 0 and best_worth > claim[best]:
                claimant[best], claim[best] = i, best_worth
            open_links[still_open], wanted[still_open] = i, best
            still_open += 1
        for slot in range(still_open):
            i, j = open_links[slot], wanted[slot]
            if j >= 0 and claimant[j] == i:
                successor[j], successor[i] = successor[i], j
                certainty[j], free[j], open_links[slot] = certainty[i], False, j
        count = still_open
        for i in range(first, stop):
            if claim[i] == 0 and successor[i] >= 0 and detections[successor[i]].step - detections[i].step > 1:
                open_links[count] = i
                count += 1
