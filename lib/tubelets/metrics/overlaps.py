"""Verdicts at IoU 0.50, 0.55, … 0.95, under this study's rules or COCO's."""

import numpy as np

from tubelets.boxes import inside, iou
from tubelets.kernels import compiled
from tubelets.metrics.pairing import REGION, Pairing
from tubelets.metrics.precision import Verdicts, by_class

THRESHOLDS = np.linspace(0.5, 0.95, 10)
COCO_MOST_PER_IMAGE = 100


def match(pairing: Pairing, *, coco: bool = False, any_class: bool = False) -> tuple[np.ndarray, np.ndarray]:
    """For each threshold and detection: the true box that it takes (or -1), and whether it is a false positive."""
    found, true = pairing.found, pairing.true
    labels = (np.zeros_like(found.label), np.minimum(true.label, 0)) if any_class else (found.label, true.label)
    return match_boxes(found.starts, found.box, pairing.score, true.starts, true.box, pairing.ignore, *labels, coco)


def judge(pairing: Pairing, *, coco: bool = False) -> dict[str, Verdicts]:
    taken, miss = match(pairing, coco=coco)
    counts = np.broadcast_to(~pairing.ignore, (len(THRESHOLDS), len(pairing.ignore)))
    return by_class(pairing, pairing.by_score(ties_by_image=coco), taken >= 0, miss, counts)


@compiled
def match_boxes(
    found_starts: np.ndarray,
    found: np.ndarray,
    score: np.ndarray,
    true_starts: np.ndarray,
    true: np.ndarray,
    ignore: np.ndarray,
    found_label: np.ndarray,
    true_label: np.ndarray,
    coco: bool,
) -> tuple[np.ndarray, np.ndarray]:
    taken = np.full((len(THRESHOLDS), len(found)), -1, np.int32)
    miss = np.zeros((len(THRESHOLDS), len(found)), np.bool_)
    free = np.ones((len(true), len(THRESHOLDS)), np.bool_)
    near, overlap = np.empty(len(true), np.int64), np.empty(len(true))
    seen = np.zeros(found_label.max() + 1 if len(found) else 0, np.int64)
    for image in range(len(found_starts) - 1):
        start, stop = found_starts[image], found_starts[image + 1]
        seen[found_label[start:stop]] = 0
        for i in np.argsort(-score[start:stop], kind="mergesort") + start:
            seen[found_label[i]] += 1
            if coco and seen[found_label[i]] > COCO_MOST_PER_IMAGE:
                continue
            count, excused_up_to = 0, 0.0
            for j in range(true_starts[image], true_starts[image + 1]):
                if true_label[j] != found_label[i] and true_label[j] != REGION:
                    continue
                if not ignore[j]:
                    near[count], overlap[count] = j, iou(found, i, true, j)
                    count += overlap[count] >= THRESHOLDS[0]
                    continue
                share = inside(found, i, true, j)
                if coco:  # every ignored box is a crowd
                    excused_up_to = max(excused_up_to, share)
                elif share > 0.5 if true_label[j] == REGION else iou(found, i, true, j) >= 0.5:
                    excused_up_to = 1.0
            for way in range(len(THRESHOLDS)):
                best, best_overlap = -1, THRESHOLDS[way]
                for k in range(count):
                    if free[near[k], way] and overlap[k] >= best_overlap:
                        best, best_overlap = near[k], overlap[k]
                if best >= 0:
                    taken[way, i], free[best, way] = best, False
                else:
                    miss[way, i] = excused_up_to < THRESHOLDS[way]
    return taken, miss
