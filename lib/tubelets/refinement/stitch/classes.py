"""Each detection's class, from its track: flicker is outvoted, while a lasting and confident change is kept."""

import numpy as np

from tubelets.boxes import CONFIDENT, run_starts
from tubelets.refinement.stitch.constants import CLASS_BOXES, CLASS_SECONDS
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.tracklets import Tracklets

FULL_EVIDENCE = 0.8  # the score at which a box counts as one whole vote for a change


def vote(shot: Shot, tracklets: Tracklets) -> tuple[np.ndarray, np.ndarray]:
    """For each detection: its class, and its share of the scores while it lasts. `tracklets` has them all."""
    order, clip = tracklets.order, shot.clip
    first = np.zeros(len(order), bool)
    first[tracklets.firsts] = True
    own, score = clip.label[order], clip.score[order]
    label, share = _best_class(shot, order, first)
    evidence = ((score - CONFIDENT) / (FULL_EVIDENCE - CONFIDENT)).clip(0, 1)
    price = max(CLASS_SECONDS * shot.rate, CLASS_BOXES)
    disputed = tracklets.only(np.add.reduceat(evidence * (own != label), tracklets.firsts) > price)
    for start, stop in zip(disputed.firsts, disputed.stops, strict=True):
        first[start + _changes(own[start:stop], evidence[start:stop], price)] = True
    if len(disputed.firsts):
        label, share = _best_class(shot, order, first)
    labels, shares = np.empty_like(label), np.empty_like(share)
    labels[order], shares[order] = label, share
    return labels, shares


def _best_class(shot: Shot, order: np.ndarray, first: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The same in the order `order`, where each `first` begins a new vote."""
    clip, part = shot.clip, np.cumsum(first) - 1
    if clip.class_scores.shape[1] > 1:
        sums = np.add.reduceat(clip.class_scores[order], np.flatnonzero(first))
        return sums.argmax(axis=1)[part], (sums.max(axis=1) / np.maximum(sums.sum(axis=1), 1e-9))[part]
    keys, key = np.unique(part * clip.class_count + clip.label[order], return_inverse=True)
    (owner, label), sums = np.divmod(keys, clip.class_count), np.bincount(key, clip.score[order] + 1e-12)
    best = np.lexsort((-sums, owner))[run_starts(owner)[:-1]]
    return label[best][part], (sums[best] / np.bincount(owner, sums))[part]


def _changes(label: np.ndarray, evidence: np.ndarray, price: float) -> np.ndarray:
    """Where the class changes, on the path that collects the most evidence less `price` for each change (Viterbi)."""
    runs = run_starts(label)[:-1]
    paths: dict[int, tuple[float, tuple]] = {int(one): (0.0, ()) for one in np.unique(label)}
    for start, own, gain in zip(
        runs.tolist(), label[runs].tolist(), np.add.reduceat(evidence, runs).tolist(), strict=True
    ):
        (worth, changes), (best, its_changes) = paths[own], max(paths.values(), key=lambda path: path[0])
        paths[own] = (best - price + gain, (start, its_changes)) if best - price > worth else (worth + gain, changes)
    changes, places = max(paths.values(), key=lambda path: path[0])[1], []
    while changes:
        place, changes = changes
        places.append(place)
    return np.array(places, np.int64)
