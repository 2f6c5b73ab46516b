"""What each end of a tracklet says about where its object is, and is going."""

import numpy as np

from tubelets.kernels import compiled, inlined
from tubelets.refinement.stitch.model import squash

# Columns of an end. Pairs are x then y, velocities are in pixels a step, and "steady" means without camera motion.
BOX, STEP, CAMERA, VELOCITY, STEADY_VELOCITY, SLOW_VELOCITY, SLOW_CENTRE, SIZE, GROWTH, BOXES = (
    0, 4, 5, 7, 9, 11, 13, 15, 17, 18,
)  # fmt: skip
# From TRAITS on, the columns go to the networks as they are.
TRAITS, SCORE, MEAN_SCORE, UNREST = 19, 19, 20, 21
WIDTH = TRAITS + 9

QUICK_SECONDS, SLOW_SECONDS = 0.1, 0.5


@inlined
def border_distance(box: np.ndarray, i: int, width: float, height: float) -> float:
    """To the nearest side of the image, in box sizes; negative outside it."""
    across = min(box[i, 0], width - box[i, 2]) / (box[i, 2] - box[i, 0])
    return min(across, min(box[i, 1], height - box[i, 3]) / (box[i, 3] - box[i, 1]))


@compiled
def describe_ends(
    order: np.ndarray,
    starts: np.ndarray,
    direction: int,
    step: np.ndarray,
    box: np.ndarray,
    score: np.ndarray,
    crowded: np.ndarray,
    camera: np.ndarray,
    rate: float,
    image_size: tuple[float, float],
) -> np.ndarray:
    """A row for each tracklet's tail (`direction` 1) or head (-1), from lines fitted to the boxes nearest that end."""
    ends = np.zeros((len(starts) - 1, WIDTH))
    memory = max(QUICK_SECONDS * rate, 1.2), max(SLOW_SECONDS * rate, 3.0)
    decay = np.exp(-1 / memory[0]), np.exp(-1 / memory[1])
    # For each memory: the weights' moments in time, and for each series its sum and its first moment.
    time, sums, value = np.empty((2, 3)), np.empty((2, 2, 6)), np.empty(6)
    slope = np.empty((2, 6))
    for k in range(len(ends)):
        count, end = starts[k + 1] - starts[k], ends[k]
        place = starts[k + 1] - 1 if direction > 0 else starts[k]
        last = order[place]
        time[:], sums[:] = 0.0, 0.0
        quick = slow = 1.0
        scores = spread = 0.0
        for back in range(min(count, int(3 * memory[1]))):
            i = order[place - direction * back]
            when = float(step[i] - step[last])
            for axis in range(2):
                value[axis] = (box[i, axis] + box[i, axis + 2] - box[last, axis] - box[last, axis + 2]) / 2
                value[2 + axis] = value[axis] - camera[i, axis] + camera[last, axis]
                value[4 + axis] = box[i, axis + 2] - box[i, axis]
            # A box that touches another is often cut short or stretched.
            trust = 1.1 - crowded[i]
            for span in range(2):
                weight = trust * (slow if span else quick)
                time[span, 0] += weight
                time[span, 1] += weight * when
                time[span, 2] += weight * when * when
                for series in range(6):
                    sums[span, 0, series] += weight * value[series]
                    sums[span, 1, series] += weight * when * value[series]
            scores += trust * slow * score[i]
            spread += trust * slow * (value[2] ** 2 + value[3] ** 2)
            quick, slow = quick * decay[0], slow * decay[1]
        for span in range(2):
            variance = time[span, 0] * time[span, 2] - time[span, 1] ** 2 + 0.02
            for series in range(6):
                covariance = time[span, 0] * sums[span, 1, series] - time[span, 1] * sums[span, 0, series]
                slope[span, series] = covariance / variance
        total = time[1, 0]
        for axis in range(2):
            start = (sums[1, 0, 2 + axis] - slope[1, 2 + axis] * time[1, 1]) / total
            spread -= start * sums[1, 0, 2 + axis] + slope[1, 2 + axis] * sums[1, 1, 2 + axis]
            end[BOX + axis], end[BOX + axis + 2] = box[last, axis], box[last, axis + 2]
            end[CAMERA + axis] = camera[last, axis]
            end[VELOCITY + axis], end[STEADY_VELOCITY + axis] = slope[0, axis], slope[0, 2 + axis]
            end[SLOW_VELOCITY + axis] = slope[1, 2 + axis]
            end[SLOW_CENTRE + axis] = start + (box[last, axis] + box[last, axis + 2]) / 2 - camera[last, axis]
            end[SIZE + axis] = sums[1, 0, 4 + axis] / total
        side = np.sqrt(end[SIZE] * end[SIZE + 1])
        end[STEP], end[BOXES], end[GROWTH] = step[last], count, slope[1, 5] / end[SIZE + 1]
        end[SCORE], end[MEAN_SCORE] = score[last], scores / total
        end[UNREST] = squash(np.sqrt(max(spread, 0.0) / total) / side, 0.05)
        end[TRAITS + 3] = squash(count - 1, 3.0)
        end[TRAITS + 4] = squash(count / rate, 1.0)
        end[TRAITS + 5] = squash(border_distance(box, last, image_size[0], image_size[1]), 0.3)
        end[TRAITS + 6] = crowded[last]
        end[TRAITS + 7] = squash(np.sqrt(slope[0, 0] ** 2 + slope[0, 1] ** 2) * rate / side, 1.5)
        end[TRAITS + 8] = squash((box[last, 2] - box[last, 0]) * (box[last, 3] - box[last, 1]) / side**2 - 1, 0.2)
    return ends
