"""The open tracks of a live video, and the kernels that keep them up to date.

The recent detections lie in one array, in canonical order, with a `LINK` beside each. A track is its latest detection
and the chain of `previous` ones. Tracks are in the order of their first detections.
"""

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.kernels import compiled
from tubelets.refinement.stitch.constants import (
    COHERENT,
    LATE_STEP,
    SPARSE_RATE,
    STRONG_SCORE,
    SURE_IOU,
    SURE_IOU_SPARSE,
)
from tubelets.refinement.stitch.detections import meet_neighbours, overlap
from tubelets.refinement.stitch.ends import CENTRE, QUICK, fit_ends
from tubelets.refinement.stitch.tracklets import link_frames

TWIN_IOU = 0.55  # from which a box of an object's class is another shape for that object
SAME_BOX_IOU = 0.85  # and from which one of another class is a second name for it
MOST_READ = 48  # of a track's boxes, for its motion. Earlier ones have next to no weight, and most of the cost
SECONDS_PER_SCORE = 0.3  # for which a lost track that is no object is remembered, for the sum of its scores

LINK = np.dtype(
    [
        ("row", np.int64),  # among all the boxes that the stream was given
        ("previous", np.int64),  # negative for none
        ("certainty", np.float64),  # of that link
        ("track", np.int64),  # its track's `name`
        ("fit", np.float64),  # the best IoU with a box of the frame before, moved on by its velocity
    ]
)
TRACK = np.dtype(
    [
        ("name", np.int64),  # that row of its first detection
        ("head", np.int64),
        ("tail", np.int64),  # -1 once it has joined another
        ("began", np.float64),
        ("boxes", np.int64),
        ("worth", np.float64),  # the sum of its scores
        ("best_score", np.float64),
        ("evidence", np.float64),  # that it is an object
        ("id", np.int64),  # 0 until it is one
    ]
)


@compiled
def admit(
    detections: np.ndarray,
    links: np.ndarray,
    size: int,
    box: np.ndarray,
    score: np.ndarray,
    label: np.ndarray,
    left_to_right: np.ndarray,
    first_row: int,
    step: int,
    time: float,
) -> int:
    """Append a frame's boxes that have an area to the `size` detections so far, and return the new size."""
    first, classes = size, 0
    for i in left_to_right:
        if box[i, 2] > box[i, 0] and box[i, 3] > box[i, 1]:
            one, link = detections[size], links[size]
            one.step, one.time, one.score, one.label = step, time, score[i], label[i]
            one.crowding = one.hidden = one.duplicate = 0.0
            for edge in range(4):
                one.box[edge], one.jolt[edge % 2], one.camera[edge % 2] = box[i, edge], 0.0, 0.0
            link.row, link.previous, link.certainty, link.track = first_row + i, -1, np.nan, first_row + i
            size, classes = size + 1, max(classes, label[i] + 1)
    meet_neighbours(detections, np.array([first, size]), classes, STRONG_SCORE)
    return size


@compiled
def link_surely(
    detections: np.ndarray,
    links: np.ndarray,
    before: int,
    first: int,
    size: int,
    tracks: np.ndarray,
    tails: np.ndarray,
    jolt: np.ndarray,
    rate: float,
) -> tuple[int, int, int]:
    """Take the `jolt` out of the boxes `first:size`, and make their sure links to the boxes `before:first`.

    Returns three counts of confident boxes: the old ones that were on a track, those of them that go on, and the new.
    """
    count, old = size - before, first - before
    velocity, successor, fit = np.zeros((count, 2)), np.full(count, -1), np.zeros((count, 2))
    for k in range(len(tracks)):
        if tracks[k].tail >= before:
            for axis in range(2):
                velocity[tracks[k].tail - before, axis] = tails[k].slope[QUICK, CENTRE + axis]
    for j in range(first, size):
        for edge in range(4):
            detections[j].box[edge] += detections[j].jolt[edge % 2] - jolt[edge % 2]
        detections[j].jolt[0], detections[j].jolt[1] = jolt[0], jolt[1]
    if 0 < old < count:
        needed, starts = SURE_IOU if rate >= SPARSE_RATE else SURE_IOU_SPARSE, np.array([0, old, count])
        fit.fill(1.0)  # frames too far apart to compare show no break
        link_frames(
            detections[before:size], starts, needed, LATE_STEP / rate, successor, velocity, np.zeros(count), fit
        )
    ending = going_on = beginning = 0
    for j in range(first, size):
        links[j].previous, links[j].fit = -1, fit[j - before, 1]
        beginning += detections[j].score >= CONFIDENT
    for i in range(before, first):
        if successor[i - before] >= 0:
            links[before + successor[i - before]].previous = i
        if detections[i].score >= CONFIDENT and links[i].fit >= COHERENT and links[i].previous >= 0:
            ending += 1
            going_on += fit[i - before, 0] >= COHERENT
    return ending, going_on, beginning


@compiled
def open_tracks(
    detections: np.ndarray, links: np.ndarray, before: int, first: int, size: int, tracks: np.ndarray, count: int
) -> int:
    """Each of the boxes `first:size` goes on the track of its sure link, or begins one. Returns the tracks' count."""
    owner = np.full(first - before, -1)
    for k in range(count):
        if tracks[k].tail >= before:
            owner[tracks[k].tail - before] = k
    for j in range(first, size):
        new = tracks[count]
        new.name, new.head, new.tail, new.began, new.boxes = links[j].row, j, j, detections[j].time, 1
        new.worth = new.best_score = detections[j].score
        new.evidence, new.id = 0.0, 0
        if links[j].previous >= 0 and owner[links[j].previous - before] >= 0:
            _continue(links, tracks[owner[links[j].previous - before]], new, 1.0)
        else:
            links[j].previous, count = -1, count + 1
    return count


@compiled
def _continue(links: np.ndarray, track: np.void, later: np.void, certainty: float) -> None:
    i = later["tail"]
    for _ in range(later["boxes"]):
        links[i].track, i = track["name"], links[i].previous
    links[later["head"]].previous, links[later["head"]].certainty = track["tail"], certainty
    track["tail"], later["tail"] = later["tail"], -1
    track["boxes"] += later["boxes"]
    track["worth"] += later["worth"]
    track["evidence"] += later["evidence"]
    track["best_score"] = max(track["best_score"], later["best_score"])


@compiled
def join(links: np.ndarray, tracks: np.ndarray, earlier: np.ndarray, later: np.ndarray, certainty: np.ndarray) -> None:
    """Continue the tracks `earlier`, which rise, with the tracks `later`. The last goes first, as joins may chain."""
    for k in range(len(earlier) - 1, -1, -1):
        _continue(links, tracks[earlier[k]], tracks[later[k]], certainty[k])


@compiled
def loose_ends(
    links: np.ndarray, tracks: np.ndarray, first: int, since: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The tracks with no box from `first` on; those that may yet prove to continue one; and the boxes of these.

    That is a track with no id that began after the time `since`. The kth has the boxes `starts[k]:starts[k + 1]`.
    """
    lost, young, starts = (
        np.empty(len(tracks), np.int64),
        np.empty(len(tracks), np.int64),
        np.zeros(len(tracks) + 1, np.int64),
    )
    lost_count = count = 0
    for k in range(len(tracks)):
        track = tracks[k]
        if track.tail < first:
            lost[lost_count] = k
            lost_count += 1
        if track.head >= first or (track.id == 0 and track.began >= since and track.worth >= CONFIDENT):
            young[count], starts[count + 1] = k, starts[count] + track.boxes
            count += 1
    order = np.empty(starts[count], np.int64)
    for k in range(count):
        i = tracks[young[k]].tail
        for place in range(starts[k + 1] - 1, starts[k] - 1, -1):
            order[place], i = i, links[i].previous
    return lost[:lost_count], young[:count], order, starts[: count + 1]


@compiled
def latest_boxes(links: np.ndarray, tails: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As `Tracklets`, up to `most` detections that lead to each of `tails`."""
    order, firsts, stops = np.empty(most * len(tails), np.int64), np.empty_like(tails), np.empty_like(tails)
    for k in range(len(tails)):
        i, firsts[k], stops[k] = tails[k], (k + 1) * most, (k + 1) * most
        while i >= 0 and firsts[k] > k * most:
            firsts[k] -= 1
            order[firsts[k]], i = i, links[i].previous
    return order, firsts, stops


@compiled
def _is_second_shape(detections: np.ndarray, links: np.ndarray, j: int, first: int, size: int) -> bool:
    """Whether box j lies on another of `first:size` that has a track already, or a better score."""
    one, box = detections[j], detections[j].box
    for i in range(first, size):
        other = detections[i]
        senior = links[i].previous >= 0 or other.score > one.score
        needed = TWIN_IOU if other.label == one.label else SAME_BOX_IOU
        if senior and overlap(box[0], box[1], box[2], box[3], other)[0] >= needed:
            return True
    return False


@compiled
def renew(
    detections: np.ndarray,
    links: np.ndarray,
    first: int,
    size: int,
    tracks: np.ndarray,
    tails: np.ndarray,
    traits: np.ndarray,
    now: float,
    began: float,
    memory: float,
    delay: float,
    rate: float,
    width: float,
    height: float,
) -> int:
    """Forget the tracks that joined others, are long lost or would double one, and describe the tails that are new.

    Returns how many are left. The newest frame's boxes are `first:size`, and the shot `began` at that time.
    """
    count = 0
    for k in range(len(tracks)):
        track = tracks[k]
        if track.tail >= first and track.boxes == 1 and _is_second_shape(detections, links, track.tail, first, size):
            continue
        if track.tail >= first or (track.tail >= 0 and detections[track.tail].step != tails[k].step):
            order, firsts, stops = latest_boxes(links, np.full(1, track.tail), MOST_READ)
            end, trait = tails[count : count + 1], traits[count : count + 1]
            fit_ends(detections, order, firsts, stops, 1, began, rate, width, height, end, trait)
            traits[count].boxes, traits[count].duration = track.boxes - 1, tails[count].time - track.began
        else:
            earned = memory if track.id else min(memory, LATE_STEP / rate + SECONDS_PER_SCORE * track.worth)
            if track.tail < 0 or now - tails[k].time > earned + delay * (track.worth >= CONFIDENT):
                continue
            tails[count], traits[count] = tails[k], traits[k]
        tracks[count] = tracks[k]
        count += 1
    return count
