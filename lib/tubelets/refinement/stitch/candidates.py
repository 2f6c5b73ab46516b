"""Which tracklets might be one object. A rough cost shortlists the pairs, so that the networks see few."""

import numpy as np

from tubelets.boxes import run_starts
from tubelets.kernels import compiled, inlined
from tubelets.refinement.stitch.constants import OUTCLASSED
from tubelets.refinement.stitch.detections import first_from
from tubelets.refinement.stitch.ends import CENTRE, QUICK, SLOW, Ends

CANDIDATES, FAINT_CANDIDATES = 5, 2  # for each tail
FAINT = 0.5  # the sum of a tracklet's scores
WORTHLESS = 0.3  # and of two tracklets' scores, below which no join could matter
REACH, REACH_PER_SECOND = 1.2, 3.0  # box sizes that an object may stray; the second for one second at most
LEAP = 0.08  # of the image, in each step: the reach of an object whose velocity is unknown, or that has no rivals
MOST_UNLIKE = 0.9  # the two sides' differences, each over their sum
# Where both ends go one way at this many box sizes a second, a head so many sizes behind is the next in a queue.
BRISK, BEHIND = 1.0, 1.0
BOUNCE_SECONDS = 0.5  # within which a lone box, whose way is unknown, may still be the tail's object coming back
WAITING = 0.6  # the cost of a gap, for each doubling beyond a quarter of a second


def candidates(
    tails: Ends, heads: Ends, seconds: float, steps: int, across_classes: bool = True, outclassed: float = OUTCLASSED
) -> tuple[np.ndarray, np.ndarray]:
    """For each tail, the few likeliest heads that begin within `seconds` or `steps`. Heads are in canonical order."""
    earlier, later = np.empty((2, CANDIDATES * len(tails.state)), np.int64)
    starts = run_starts(heads.state["step"].copy())
    places = starts, heads.state["time"][starts[:-1]], *(heads.state["box"][:, edge].copy() for edge in range(2))
    count = shortlist(*tails, *heads, *places, float(seconds), int(steps), across_classes, outclassed, earlier, later)
    return earlier[:count], later[:count]


@inlined
def _lies_behind(end: np.void, across: float, down: float, side: float) -> bool:
    """Whether a move goes far back along the way that an end is briskly heading."""
    x, y = end["slope"][SLOW, CENTRE], end["slope"][SLOW, CENTRE + 1]
    speed = np.hypot(x, y)
    return speed > BRISK * side and across * x + down * y < -BEHIND * side * speed


@compiled
def shortlist(
    tails: np.ndarray,
    tail_traits: np.ndarray,
    heads: np.ndarray,
    head_traits: np.ndarray,
    starts: np.ndarray,
    begins: np.ndarray,
    left: np.ndarray,
    top: np.ndarray,
    seconds: float,
    steps: int,
    across_classes: bool,
    outclassed: float,
    earlier: np.ndarray,
    later: np.ndarray,
) -> int:
    """List the pairs and count them. Heads `starts[k]:starts[k + 1]` begin at the time `begins[k]`."""
    costs, count = np.empty(CANDIDATES), 0
    for a in range(len(tails)):
        tail, trait = tails[a], tail_traits[a]
        width, height = tail.box[2] - tail.box[0], tail.box[3] - tail.box[1]
        x, y, side = tail.box[0] + width / 2, tail.box[1] + height / 2, np.sqrt(width * height)
        # A faint or brief tracklet earns only a short look ahead.
        earned = (0.2 + 0.25 * (trait.boxes + 1) + 8 * trait.duration**2) * (0.1 + trait.mean_score)
        speed = np.hypot(tail.slope[QUICK, CENTRE], tail.slope[QUICK, CENTRE + 1])
        leap = LEAP * trait.mean_score * side / trait.size if trait.boxes < 2 or trait.company < 2 else 0.0
        worth = trait.mean_score * (trait.boxes + 1)
        kept, most = 0, CANDIDATES if worth > FAINT else FAINT_CANDIDATES
        for frame in range(first_from(begins, np.int64(0), len(begins), tail.time + 1e-9), len(begins)):
            gap, apart = begins[frame] - tail.time, heads[starts[frame]].step - tail.step
            if (gap > seconds + 1e-6 and apart > steps) or (gap > earned and apart > 2):
                break
            waiting = WAITING * np.log2(1 + 4 * gap)
            if (kept == most and waiting >= costs[most - 1]) or (kept and waiting > costs[0] + outclassed):
                break
            radius = side * (REACH + REACH_PER_SECOND * min(gap, 1.0)) + leap * min(apart, 3) + speed * min(gap, 1.0)
            sideways = radius + speed * min(gap, 3.0)
            for b in range(
                first_from(left, starts[frame], starts[frame + 1], x - sideways - 2 * width), starts[frame + 1]
            ):
                if left[b] > x + sideways:
                    break
                if not y - sideways - 2 * height <= top[b] <= y + sideways:
                    continue
                head, other = heads[b], head_traits[b]
                if (head.label != tail.label and not across_classes) or worth + other.mean_score * (
                    other.boxes + 1
                ) < WORTHLESS:
                    continue
                other_width, other_height = head.box[2] - head.box[0], head.box[3] - head.box[1]
                unlike = abs(width - other_width) / (width + other_width)
                unlike += abs(height - other_height) / (height + other_height)
                if unlike > MOST_UNLIKE:
                    continue
                across, down = head.box[0] + other_width / 2 - x, head.box[1] + other_height / 2 - y
                if _lies_behind(tail, across, down, side) and (
                    _lies_behind(head, across, down, side) if other.boxes else gap > BOUNCE_SECONDS and apart > 2
                ):
                    continue
                nearest = across * across + down * down
                for span in (QUICK, SLOW):
                    for mover in (tail, head):
                        aside, below = (
                            across - gap * mover.slope[span, CENTRE],
                            down - gap * mover.slope[span, CENTRE + 1],
                        )
                        nearest = min(nearest, aside * aside + below * below)
                aside, below = across - head.camera[0] + tail.camera[0], down - head.camera[1] + tail.camera[1]
                distance = np.sqrt(min(nearest, aside * aside + below * below))
                if distance > radius:
                    continue
                cost = waiting + distance / (side * (1 + 0.5 * min(gap, 2.0))) + 2 * unlike
                cost += 0.7 * (tail.label != head.label) + 0.5 * abs(trait.mean_score - other.mean_score)
                cost += min(0.3 + gap, 2.0) / (1 + other.boxes)  # a brief head explains no long gap
                if kept < most or cost < costs[most - 1]:
                    kept = min(kept + 1, most)
                    slot = kept - 1
                    while slot and costs[slot - 1] > cost:
                        costs[slot], later[count + slot] = costs[slot - 1], later[count + slot - 1]
                        slot -= 1
                    costs[slot], later[count + slot] = cost, b
        while kept and costs[kept - 1] > costs[0] + outclassed:
            kept -= 1
        for slot in range(kept):
            earlier[count + slot] = a
        count += kept
    return count
