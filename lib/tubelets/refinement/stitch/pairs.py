"""The evidence that two tracklets are one object. Distances are in box sizes, and times in seconds."""

import numpy as np

from tubelets.kernels import compiled
from tubelets.refinement.stitch.detections import first_from, overlap
from tubelets.refinement.stitch.ends import CENTRE, LASTING, QUICK, SIZE, SLOW, STEADY, TRAITS, Ends
from tubelets.refinement.stitch.features import Features
from tubelets.table import MAX_BOXES_PER_FRAME

GAP_SAMPLES = 3  # moments of a gap at which the boxes in the way are looked at
WIDEST_COVER = 10  # box widths to the left that such a box may begin, which bounds the search in a crowd
VELOCITY_SECONDS = 0.3  # a change of velocity counts as the distance that it makes in this time
LEAST_SCATTER = 0.015  # box sizes, which even the steadiest track is allowed

# "Midway" uses both ends' velocities, and a surprise is that miss over the scatter of their boxes.
# A miss is how far one end's line passes from the other end: "forward" carries the tail on, and "backward" the head.
AXIS = Features(
    motion={"moved": 0.05, "forward": 0.05, "backward": 0.05, "midway": 0.05, "slow_midway": 0.05, "swerve": 0.05},
    steady_motion={
        "steady_moved": 0.05, "steady_forward": 0.05, "steady_backward": 0.05, "steady_swerve": 0.05,
        "lasting_forward": 0.05, "lasting_backward": 0.05, "lasting_midway": 0.05,
        "steady_surprise": 0.5, "lasting_surprise": 0.5,
    },
    size={"resized": 0.03, "slow_resized": 0.03, "lasting_resized": 0.03, "growth_miss": 0.03},
    edges={"low_edge": 0.03, "high_edge": 0.03, "slow_low_edge": 0.03, "slow_high_edge": 0.03},
)  # fmt: skip
PAIR = Features(
    motion={"iou": 0.5, "midway_iou": 0.5, "distance": 0.1, "alignment": 1},
    gap={"gap": 0.1, "steps_missed": 1, "rate": 5, "camera_moved": 0.1},
    in_the_way={"mean_cover": 0.5, "least_cover": 0.5, "strong_on_path": 0.5, "weak_on_path": 0.5},
    classes={"other_label": 1},
)
SCENE = Features(scene={"scene_residual": 0.02, "scene_size_residual": 0.02, "scene_speed": 0.1})
# Distances between looks are over that between neighbours. All are 0 where looks are unknown.
LOOK_SCALE = 0.3
LOOKS = Features(
    appearance={"look_contrast": 1}
    | dict.fromkeys(["near_look", "whole_look", "nearest_look", "tail_look_drift", "head_look_drift"], LOOK_SCALE)
)
PAIR_FEATURES = (
    AXIS.named("{}_x", "{}_y") | PAIR.named() | TRAITS.named("tail_{}", "head_{}") | SCENE.named() | LOOKS.named()
)


def describe_pairs(
    detections: np.ndarray,
    tails: Ends,
    heads: Ends,
    earlier: np.ndarray,
    later: np.ndarray,
    rate: float,
    scene: np.ndarray,
    looks: np.ndarray,
) -> np.ndarray:
    """A row of `PAIR_FEATURES` for each pair. `scene` and `looks` hold a record of `SCENE` and `LOOKS` for each."""
    axes, pairs = AXIS.blank(len(earlier), 2), PAIR.blank(len(earlier))
    compare_ends(tails.state, heads.state, earlier, later, float(rate), axes, pairs)
    look_into_gaps(detections, tails.state, heads.state, earlier, later, pairs)
    traits = (TRAITS.inputs(ends.traits).take(rows, axis=0) for ends, rows in ((tails, earlier), (heads, later)))
    return np.hstack([AXIS.inputs(axes), PAIR.inputs(pairs), *traits, SCENE.inputs(scene), LOOKS.inputs(looks)])


@compiled
def compare_ends(
    tails: np.ndarray,
    heads: np.ndarray,
    earlier: np.ndarray,
    later: np.ndarray,
    rate: float,
    axes: np.ndarray,
    pairs: np.ndarray,
) -> None:
    for k in range(len(earlier)):
        tail, head, pair = tails[earlier[k]], heads[later[k]], pairs[k]
        gap, leaving, arriving, ending, beginning = (
            head.time - tail.time,
            tail.slope,
            head.slope,
            tail.level,
            head.level,
        )
        quick_share = tail.leverage[QUICK] / (tail.leverage[QUICK] + head.leverage[QUICK])
        slow_share = tail.leverage[SLOW] / (tail.leverage[SLOW] + head.leverage[SLOW])
        lasting_share = tail.leverage[LASTING] / (tail.leverage[LASTING] + head.leverage[LASTING])
        shared = shared_midway = tail_area = head_area = 1.0
        distance = camera = agreement = speeds = 0.0
        for axis in range(2):
            along, centre, steady, size = axes[k, axis], CENTRE + axis, STEADY + axis, SIZE + axis
            low, high = head.box[axis] - tail.box[axis], head.box[axis + 2] - tail.box[axis + 2]
            first, second = tail.box[axis + 2] - tail.box[axis], head.box[axis + 2] - head.box[axis]
            first_mean, second_mean = tail.mean_size[SLOW, axis], head.mean_size[SLOW, axis]
            per_size, moved, drift = (
                2 / (first_mean + second_mean),
                (low + high) / 2,
                head.camera[axis] - tail.camera[axis],
            )

            out, back = leaving[QUICK, centre], arriving[QUICK, centre]
            midway = abs(moved - gap * (back + quick_share * (out - back)))
            along.moved, along.midway = abs(moved) * per_size, midway * per_size
            along.forward, along.backward = abs(moved - gap * out) * per_size, abs(moved - gap * back) * per_size
            along.swerve = abs(out - back) * VELOCITY_SECONDS * per_size
            agreement, speeds = agreement + 2 * out * back, speeds + out * out + back * back
            slow = beginning[SLOW, centre] - ending[SLOW, centre]
            out, back = leaving[SLOW, centre], arriving[SLOW, centre]
            along.slow_midway = abs(slow - gap * (back + slow_share * (out - back))) * per_size

            slow, out, back = (
                beginning[SLOW, steady] - ending[SLOW, steady],
                leaving[SLOW, steady],
                arriving[SLOW, steady],
            )
            along.steady_moved = abs(moved - drift) * per_size
            along.steady_forward = abs(slow - gap * out) * per_size
            along.steady_backward = abs(slow - gap * back) * per_size
            least = (LEAST_SCATTER / per_size) ** 2
            scatter = np.sqrt(tail.scatter[SLOW, axis] + head.scatter[SLOW, axis] + least)
            along.steady_surprise = abs(slow - gap * (back + slow_share * (out - back))) / scatter
            along.steady_swerve = abs(out - back) * VELOCITY_SECONDS * per_size
            along.slow_low_edge = abs(slow - (second_mean - first_mean) / 2) * per_size
            along.slow_high_edge = abs(slow + (second_mean - first_mean) / 2) * per_size
            along.low_edge, along.high_edge = abs(low - drift) * per_size, abs(high - drift) * per_size

            lasting = beginning[LASTING, steady] - ending[LASTING, steady]
            out, back = leaving[LASTING, steady], arriving[LASTING, steady]
            along.lasting_forward = abs(lasting - gap * out) * per_size
            along.lasting_backward = abs(lasting - gap * back) * per_size
            miss = abs(lasting - gap * (back + lasting_share * (out - back)))
            scatter = np.sqrt(tail.scatter[LASTING, axis] + head.scatter[LASTING, axis] + least)
            along.lasting_midway, along.lasting_surprise = miss * per_size, miss / scatter

            along.resized, along.slow_resized = abs(second - first) * per_size, abs(second_mean - first_mean) * per_size
            along.lasting_resized = abs(head.mean_size[LASTING, axis] - tail.mean_size[LASTING, axis]) * per_size
            grown = gap * (lasting_share * leaving[LASTING, size] + (1 - lasting_share) * arriving[LASTING, size])
            along.growth_miss = abs(beginning[LASTING, size] - ending[LASTING, size] - grown) * per_size

            shared *= max(min((first + second) / 2 - abs(moved), min(first, second)), 0.0)
            shared_midway *= max(min((first + second) / 2 - midway, min(first, second)), 0.0)
            tail_area, head_area = tail_area * first, head_area * second
            distance, camera = distance + moved * moved, camera + drift * drift
        areas = tail_area + head_area
        pair.iou, pair.midway_iou = shared / (areas - shared), shared_midway / (areas - shared_midway)
        pair.distance, pair.camera_moved = np.sqrt(2 * distance / areas), np.sqrt(2 * camera / areas)
        pair.alignment = max(1 + agreement / (speeds + 0.05 * areas), 0.0)
        pair.gap, pair.steps_missed, pair.rate = gap, head.step - tail.step - 1, rate
        pair.other_label = tail.label != head.label


@compiled
def look_into_gaps(
    detections: np.ndarray,
    tails: np.ndarray,
    heads: np.ndarray,
    earlier: np.ndarray,
    later: np.ndarray,
    pairs: np.ndarray,
) -> None:
    """What stood on the way between two ends. An object that went unseen was probably hidden, or seen faintly."""
    times, lefts = detections["time"], detections["box"][:, 0]
    for k in range(len(earlier)):
        tail, head, pair = tails[earlier[k]], heads[later[k]], pairs[k]
        steps, gap, a, b = head.step - tail.step, head.time - tail.time, tail.box, head.box
        samples = min(steps - 1, GAP_SAMPLES)
        for sample in range(samples):
            share = (sample + 1) / (samples + 1)
            first = first_from(times, np.int64(0), len(times), tail.time + (share - 0.5 / steps) * gap)
            cover = strong = weak = 0.0
            if first < len(times) and times[first] < tail.time + (share + 0.51 / steps) * gap:
                x1, y1 = a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])
                x2, y2 = a[2] + share * (b[2] - a[2]), a[3] + share * (b[3] - a[3])
                stop = first_from(times, first, min(first + MAX_BOXES_PER_FRAME, len(times)), times[first] + 1e-9)
                for j in range(first_from(lefts, first, stop, x1 - WIDEST_COVER * (x2 - x1)), stop):
                    other = detections[j]
                    if other.box[0] >= x2:
                        break
                    if other.box[2] > x1:
                        iou, inside = overlap(x1, y1, x2, y2, other)
                        cover = max(cover, inside * other.score)
                        if other.label == tail.label:
                            strong, weak = max(strong, iou * other.score), max(weak, iou * (1 - other.score))
            pair.mean_cover += cover / samples
            pair.least_cover = min(pair.least_cover, cover) if sample else cover
            pair.strong_on_path += strong / samples
            pair.weak_on_path += weak / samples
