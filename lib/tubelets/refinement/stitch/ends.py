"""What each end of a tracklet says about where its object is, and is going."""

from typing import NamedTuple

import numpy as np

from tubelets.kernels import compiled
from tubelets.refinement.stitch.features import Features
from tubelets.refinement.stitch.tracklets import Tracklets

# Lines are fitted to the boxes near an end with three memories, to six series. "Steady" is without camera motion.
QUICK, SLOW, LASTING = range(3)
CENTRE, STEADY, SIZE = 0, 2, 4  # each is x, and then y
MEMORY_SECONDS, MEMORY_STEPS = (0.1, 0.4, 1.5), (1.2, 3.0, 8.0)  # the longer counts
MEMORIES_READ = 2.0  # of the lasting one: boxes further from an end are not read
FORGOTTEN = 0.02  # the weight below which a box no longer counts
LOOK_AHEAD = 0.5  # seconds, to tell whether an object is leaving the image

END = np.dtype(
    [
        ("step", np.int64),
        ("time", np.float64),
        ("label", np.int64),
        ("box", np.float64, 4),
        ("camera", np.float64, 2),
        ("level", np.float64, (3, 6)),  # each line's value at the end
        ("slope", np.float64, (3, 6)),  # per second
        ("leverage", np.float64, 3),  # the weight that the slopes deserve
        ("scatter", np.float64, (3, 2)),  # the mean square distance from the steady lines
        ("mean_size", np.float64, (3, 2)),
    ]
)
# Distances are in box sizes, and times in seconds.
TRAITS = Features(
    scores={"score": 1, "doubt": 0.1, "mean_score": 1},
    length={"boxes": 2, "duration": 0.2, "missed": 0.2, "time_beyond": 0.2},
    agility={"jitter": 0.01, "residual": 0.02, "size_residual": 0.02, "speed": 0.3, "steady_speed": 0.1},
    border={"border": 0.1, "border_soon": 0.2, "size": 0.03},
    crowding={"crowding": 0.3, "mean_crowding": 0.3, "hidden": 0.5, "duplicate": 0.5, "area": 1, "company": 1},
)


class Ends(NamedTuple):
    state: np.ndarray  # of `END`
    traits: np.ndarray  # of `TRAITS`


def describe_ends(
    detections: np.ndarray,
    tracklets: Tracklets,
    direction: int,
    limit: float,
    rate: float,
    image_size: tuple[float, float],
) -> Ends:
    """Each tracklet's tail (`direction` 1) or head (-1).

    `limit` is the time beyond which nothing is known on the tracklet's own side: for tails, when the shot began; for
    heads, when it ends or, in a live video, the present.
    """
    ends = Ends(np.zeros(len(tracklets.firsts), END), TRAITS.blank(len(tracklets.firsts)))
    fit_ends(detections, *tracklets, direction, float(limit), float(rate), *map(float, image_size), *ends)
    return ends


@compiled
def fit_ends(
    detections: np.ndarray,
    order: np.ndarray,
    firsts: np.ndarray,
    stops: np.ndarray,
    direction: int,
    limit: float,
    rate: float,
    width: float,
    height: float,
    states: np.ndarray,
    traits: np.ndarray,
) -> None:
    memory, per_step, fade, value = np.empty(3), np.empty(3), np.empty(3), np.empty(8)
    for span in range(3):
        memory[span] = max(MEMORY_SECONDS[span], MEMORY_STEPS[span] / rate)
        per_step[span] = np.exp(-1 / (rate * memory[span]))
    # For each memory: the sums of the six series, 1 and time, times 1, time and themselves.
    sums = np.empty((3, 3, 8))
    for k in range(len(firsts)):
        end, trait, count = states[k], traits[k], stops[k] - firsts[k]
        place = stops[k] - 1 if direction > 0 else firsts[k]
        last, furthest = detections[order[place]], detections[order[place - direction * (count - 1)]]
        sums.fill(0.0)
        fade.fill(1.0)
        score = crowding = lead = when = 0.0
        read, steps = 0, 0
        while read < count and (abs(when) < MEMORIES_READ * memory[LASTING] or read < 3):
            one = detections[order[place - direction * read]]
            elapsed, when, steps = abs(one.time - last.time - when), one.time - last.time, abs(one.step - last.step)
            for axis in range(2):
                moved = (one.box[axis] + one.box[axis + 2] - last.box[axis] - last.box[axis + 2]) / 2
                value[CENTRE + axis], value[STEADY + axis] = moved, moved - one.camera[axis] + last.camera[axis]
                value[SIZE + axis] = one.box[axis + 2] - one.box[axis]
            value[6], value[7] = 1.0, when
            trust = 1.1 - one.crowding  # a box that touches another is often cut short or stretched
            for span in range(3):
                if read:
                    fade[span] *= per_step[span] if abs(elapsed * rate - 1) < 1e-3 else np.exp(-elapsed / memory[span])
                if fade[span] < FORGOTTEN and read > 2:
                    continue
                for series in range(8):
                    weighted = trust * fade[span] * value[series]
                    sums[span, 0, series] += weighted
                    sums[span, 1, series] += weighted * when
                    sums[span, 2, series] += weighted * value[series]
            score += trust * fade[SLOW] * one.score
            crowding += trust * fade[SLOW] * one.crowding
            # A running majority vote on the label.
            lead += fade[SLOW] * (one.score if one.label == end.label else -one.score)
            if lead < 0 or read == 0:
                end.label, lead = one.label, abs(lead)
            read += 1
        for span in range(3):
            total, moment = sums[span, 0, 6], sums[span, 0, 7]
            variance = total * sums[span, 1, 7] - moment * moment + 0.02 / (rate * rate)
            end.leverage[span] = variance / total
            for series in range(6):
                slope = (total * sums[span, 1, series] - moment * sums[span, 0, series]) / variance
                level = (sums[span, 0, series] - slope * moment) / total
                end.slope[span, series], end.level[span, series] = slope, level
                explained = level * sums[span, 0, series] + slope * sums[span, 1, series]
                sums[span, 2, series] = max(sums[span, 2, series] - explained, 0.0) / total
        border = soon = np.inf
        for axis in range(2):
            low, high, extent = last.box[axis], last.box[axis + 2], height if axis else width
            end.box[axis], end.box[axis + 2], end.camera[axis] = low, high, last.camera[axis]
            for span in range(3):
                end.level[span, CENTRE + axis] += (low + high) / 2
                end.level[span, STEADY + axis] += (low + high) / 2 - last.camera[axis]
                end.scatter[span, axis] = sums[span, 2, STEADY + axis]
                end.mean_size[span, axis] = sums[span, 0, SIZE + axis] / sums[span, 0, 6]
            before, behind = low + last.jolt[axis], extent - high - last.jolt[axis]
            travel = direction * LOOK_AHEAD * end.slope[SLOW, CENTRE + axis]
            border = min(border, min(before, behind) / (high - low))
            soon = min(soon, min(before + travel, behind - travel) / (high - low))
        area = end.mean_size[LASTING, 0] * end.mean_size[LASTING, 1]
        side, slopes = np.sqrt(area), end.slope
        end.step, end.time = last.step, last.time
        trait.score, trait.doubt, trait.mean_score = last.score, 1 - last.score, score / sums[SLOW, 0, 6]
        trait.boxes, trait.duration, trait.missed = count - 1, abs(furthest.time - last.time), 1 - read / (steps + 1)
        trait.time_beyond = min(abs(limit - last.time), 1.0)
        trait.jitter = np.sqrt(sums[QUICK, 2, STEADY] + sums[QUICK, 2, STEADY + 1]) / side
        trait.residual = np.sqrt(sums[SLOW, 2, STEADY] + sums[SLOW, 2, STEADY + 1]) / side
        trait.size_residual = np.sqrt(sums[SLOW, 2, SIZE] + sums[SLOW, 2, SIZE + 1]) / side
        trait.speed = np.hypot(slopes[QUICK, CENTRE], slopes[QUICK, CENTRE + 1]) / side
        trait.steady_speed = np.hypot(slopes[LASTING, STEADY], slopes[LASTING, STEADY + 1]) / side
        trait.border, trait.border_soon = max(border, 0.0), max(soon + 1, 0.0)
        trait.size = side / max(width, height)
        trait.crowding, trait.mean_crowding = last.crowding, crowding / sums[SLOW, 0, 6]
        trait.hidden, trait.duplicate, trait.company = last.hidden, last.duplicate, last.company
        trait.area = (last.box[2] - last.box[0]) * (last.box[3] - last.box[1]) / area
