"""The ImageNet VID metric: verdicts for all, slow, medium and fast objects."""

import numpy as np

from tubelets.boxes import inside, iou
from tubelets.errors import InputError
from tubelets.kernels import compiled
from tubelets.metrics.pairing import REGION, Pairing, Side
from tubelets.metrics.precision import Verdicts, by_class

RANGES = {"map": (0.0, 1.0), "slow": (0.9, 1.0), "medium": (0.7, 0.9), "fast": (0.0, 0.7)}
MOTION_FRAMES = 10
_INCLUSIVE = np.array([0, 0, 1, 1])  # widths and heights count both end pixels


def motion_iou(true: Side) -> np.ndarray:
    """Each true box's mean IoU with its own track within ten frames, or the `motion_iou` column if there is one."""
    if "motion_iou" in true.table:
        return true.column("motion_iou", np.float64)
    if "track_id" not in true.table:
        raise InputError("the truth needs a 'track_id' column to tell slow objects from fast ones")
    track = true.track
    order = np.argsort(track, kind="stable")
    result = np.empty(len(order))
    result[order] = _motion_iou(track[order], true.frame[order].astype(np.int64), true.box[order] + _INCLUSIVE)
    return result


@compiled
def _motion_iou(track: np.ndarray, frame: np.ndarray, box: np.ndarray) -> np.ndarray:
    total, count = np.zeros(len(box)), np.zeros(len(box))
    for i in range(len(box)):
        j = i + 1
        while j < len(box) and track[j] == track[i] and frame[j] - frame[i] <= MOTION_FRAMES:
            overlap = iou(box, i, box, j)
            total[i], total[j] = total[i] + overlap, total[j] + overlap
            count[i], count[j] = count[i] + 1, count[j] + 1
            j += 1
    return total / np.maximum(count, 1)


def judge(pairing: Pairing, frame_count: int | None = None) -> dict[str, Verdicts]:
    """`frame_count` is that of all videos together, empty frames included; by default, the span of the boxes."""
    found, true = pairing.found, pairing.true
    motion = motion_iou(true)
    low, high = np.array(list(RANGES.values())).T[:, :, None]
    counts = (motion >= low) & (motion <= high) & ~pairing.ignore
    empty_frames = max((frame_count or _span(pairing)) - np.count_nonzero(np.diff(true.starts)), 0)
    # An empty frame counts as one box of motion IoU 0.
    share = (counts.sum(1) + empty_frames * (low[:, 0] == 0)) / max((~pairing.ignore).sum() + empty_frames, 1)
    order = pairing.by_score()
    boxes = found.box + _INCLUSIVE, true.box + _INCLUSIVE
    hit, miss = _match(order, found.image, true.starts, *boxes, found.label, true.label, pairing.ignore, counts, share)
    return by_class(pairing, order, hit, miss, counts)


def _span(pairing: Pairing) -> int:
    video, frame = np.r_[pairing.found.video, pairing.true.video], np.r_[pairing.found.frame, pairing.true.frame]
    first, last = np.full(len(pairing.videos), np.inf), np.full(len(pairing.videos), -np.inf)
    np.minimum.at(first, video, frame.astype(float))
    np.maximum.at(last, video, frame.astype(float))
    return int(np.maximum(last - first + 1, 0).sum())


@compiled
def _match(
    order: np.ndarray,
    image: np.ndarray,
    true_starts: np.ndarray,
    found: np.ndarray,
    true: np.ndarray,
    found_label: np.ndarray,
    true_label: np.ndarray,
    ignore: np.ndarray,
    counts: np.ndarray,
    share_in_range: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    hit, miss = np.zeros((len(counts), len(found)), np.bool_), np.zeros((len(counts), len(found)), np.float32)
    free, overlap = np.ones(len(true), np.bool_), np.empty(len(true))
    for i in order:
        start, stop = true_starts[image[i]], true_starts[image[i] + 1]
        best, excused = -1, False
        for j in range(start, stop):
            overlap[j] = iou(found, i, true, j)
            width, height = true[j, 2] - true[j, 0], true[j, 3] - true[j, 1]
            close = overlap[j] >= min(0.5, width * height / ((width + 10) * (height + 10)))
            if true_label[j] == REGION:
                excused |= inside(found, i, true, j) > 0.5
            elif close and true_label[j] == found_label[i] and ignore[j]:
                excused = True
            elif close and true_label[j] == found_label[i] and free[j] and (best < 0 or overlap[j] > overlap[best]):
                best = j
        if best >= 0:
            free[best] = False
            hit[:, i] = counts[:, best]
            continue
        for way in range(0 if excused else len(counts)):
            within, without, outside, boxes = -1.0, -1.0, 0, 0
            for j in range(start, stop):
                boxes += not ignore[j]
                if counts[way, j]:
                    within = max(within, overlap[j])
                elif not ignore[j]:
                    without, outside = max(without, overlap[j]), outside + 1
            if boxes == 0:
                miss[way, i] = share_in_range[way]
            else:
                miss[way, i] = outside / boxes if within == without else within > without
    return hit, miss
