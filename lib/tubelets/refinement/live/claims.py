"""Which of the joins that the networks judged are made now, and in what order."""

import numpy as np

from tubelets.kernels import compiled
from tubelets.refinement.live.tracks import TWIN_IOU
from tubelets.refinement.stitch.constants import ACROSS_CLASSES, LATE_STEP, SPARSE_RATE, TWIN_IOU_OTHER_LABEL
from tubelets.refinement.stitch.detections import overlap
from tubelets.refinement.stitch.ends import CENTRE, SLOW

NEEDED = 0.3  # the probability of a join. It is below a half, as a missed join costs an id and adds an object too
NEEDED_EARLY, NEEDED_LATE = 0.9, 0.45  # for a track that has just begun, and once it has had half of any delay
LONG_SECONDS, LONG_STEPS, NEEDED_LONG = 1.5, 4, 0.6  # in so long a gap, another object has had time to come
BLIND_SECONDS = 0.5  # after such a gap, a doubtful join waits for a second box, which shows where it is heading
ON_COURSE = 4.0  # the weight in a claim of the IoU with where the track was heading, which tells two that cross apart
SENIORITY, SENIOR_WORTH = 0.5, 5.0  # added to the claim of a track with that sum of scores, as an id is at stake


@compiled
def claims(
    tracks: np.ndarray,
    lost: np.ndarray,
    tails: np.ndarray,
    heads: np.ndarray,
    earlier: np.ndarray,
    later: np.ndarray,
    is_next: np.ndarray,
    is_same: np.ndarray,
    now: float,
    rate: float,
    delay: float,
) -> np.ndarray:
    """The worth of each join of the track `lost[k]`, whose tail is `earlier[k]`, to the head `later[k]`; or -1."""
    claim = np.empty(len(lost))
    for k in range(len(lost)):
        tail, head = tails[earlier[k]], heads[later[k]]
        gap, box = head.time - tail.time, tail.box
        across, down = (box[2] - box[0]) / 2, (box[3] - box[1]) / 2
        needed = NEEDED_LONG if gap > max(LONG_SECONDS, LONG_STEPS / rate) else NEEDED
        if delay:
            waited = min(2 * (now - head.time) / delay, 1.0)
            needed = max(needed, NEEDED_EARLY + waited * (NEEDED_LATE - NEEDED_EARLY))
        elif head.time == now and gap > max(BLIND_SECONDS, LATE_STEP / rate):
            needed = NEEDED_EARLY
        if tail.label != head.label:
            # A box of another class and another shape is a thing on the object, such as a person's coat.
            x, y = (head.box[0] + head.box[2]) / 2, (head.box[1] + head.box[3]) / 2
            alike = overlap(x - across, y - down, x + across, y + down, head)[0] >= TWIN_IOU_OTHER_LABEL
            needed = max(needed, ACROSS_CLASSES) if alike else np.inf
        elif (
            gap < min(LATE_STEP / rate, 1 / SPARSE_RATE)
            and overlap(box[0], box[1], box[2], box[3], head)[0] >= TWIN_IOU
        ):
            needed = 0.0  # a detector may waver between two shapes for one object
        seniority = SENIORITY * min(tracks[lost[k]].worth / SENIOR_WORTH, 1.0)
        x = tail.level[SLOW, CENTRE] + gap * tail.slope[SLOW, CENTRE]
        y = tail.level[SLOW, CENTRE + 1] + gap * tail.slope[SLOW, CENTRE + 1]
        on_course = ON_COURSE * overlap(x - across, y - down, x + across, y + down, head)[0]
        claim[k] = is_next[k] + is_same[k] + seniority + on_course if is_next[k] >= needed else -1.0
    return claim
