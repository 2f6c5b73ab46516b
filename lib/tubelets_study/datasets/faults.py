"""A staged detector: true tracks in, detections with realistic faults out. Each call draws another detector."""

import numpy as np
import pandas as pd
from scipy.special import expit

from tubelets.boxes import inside, iou, run_starts
from tubelets.kernels import compiled
from tubelets.table import CORNERS
from tubelets_study.datasets.staged_tracks import drift, log_uniform

EMBEDDING_SIZE = 16


def add_faults(
    truth: pd.DataFrame, random: np.random.Generator, fps: float, image_size: tuple[int, int], embeddings: bool = False
) -> pd.DataFrame:
    """Detections for one video, with noisy boxes, misses, label flips, duplicates and false positives."""
    truth = truth[truth["label"] != ""].sort_values("frame", kind="stable")
    frame, box = truth["frame"].to_numpy(np.int64).copy(), np.array(truth[CORNERS], float, order="C")
    label, names = pd.factorize(truth["label"])
    names = np.array([*names, "other"], dtype=object)
    hidden = _hidden_share(run_starts(frame), box)
    track = pd.factorize(truth["track_id"])[0]
    order = np.argsort(track, kind="stable")
    frame, box, label, hidden, track = frame[order], box[order], label[order], hidden[order], track[order]
    count, size = len(frame), np.tile(box[:, 2:] - box[:, :2], 2)

    # Ease is how plain an object is to the detector. It sets the score, the noise and the chance of a miss.
    ease = random.uniform(0.5, 3.5) + random.uniform(0.3, 1.2) * random.standard_normal(track.max() + 1)[track]
    ease += random.uniform(0.2, 1.3) * drift(random, (count,), log_uniform(random, 0.2, 2) * fps)
    ease += log_uniform(random, 0.08, 0.7) * random.standard_normal(count) - random.uniform(1, 6) * hidden**2
    noise = log_uniform(random, 0.003, 0.035) * np.exp(-random.uniform(0, 0.4) * (ease - ease.mean()).clip(-3, 3))
    error = random.standard_t(random.choice([3, 5, 30]), (count, 4))
    error += random.uniform(0, 1.6) * drift(random, (count, 4), log_uniform(random, 0.05, 2) * fps)
    found = box + noise[:, None] * error * (size if random.random() < 0.6 else np.sqrt(size * size[:, ::-1]))
    seen = (ease > random.uniform(-2.5, 0)) & ~_bursts(random, count, log_uniform(random, 0.002, 0.12), 0.1 * fps)
    flipped = _bursts(random, count, log_uniform(random, 0.01, 0.15) * (random.random() < 0.4), 0.07 * fps)
    called = np.where(flipped, (label + 1) % len(names), label)
    parts = [(frame[seen], found[seen], (ease - flipped * random.uniform(0, 1.5))[seen], called[seen], track[seen])]

    twin = _bursts(random, count, log_uniform(random, 0.003, 0.15), 0.05 * fps) & (random.random() < 0.6)
    other_class = random.random() < 0.3
    shifted = found + size * (0.02 if other_class else 0.2) * drift(random, (count, 4), 0.2 * fps)
    lowered = np.minimum(ease, 1.5) - random.uniform(1, 3)
    parts.append((frame[twin], shifted[twin], lowered[twin], ((label + other_class) % len(names))[twin], track[twin]))

    ghost_ease, frames = random.uniform(-2.5, -0.3), frame.max() + 1
    for ghost in range(random.poisson(min(log_uniform(random, 0.002, 0.12) * count, 2 * frames))):
        like, life = random.integers(count), min(int(random.pareto(1.3) * 0.06 * fps) + 1, frames)
        times = random.integers(frames - life + 1) + np.arange(life)
        corner = random.uniform(0, 0.9, 2) * image_size + np.arange(life)[:, None] * random.normal(0, 10 / fps, 2)
        side = size[like, :2] * np.exp(random.normal(-0.2, 0.35, 2))
        boxes = np.c_[corner, corner + side] + 2 * noise.mean() * np.tile(side, 2) * random.standard_normal((life, 4))
        eases = ghost_ease + random.normal(0, 0.8) + random.normal(0, 0.5, life)
        shown = random.random(life) < 0.8
        ids = np.full((life, 2), [label[like], track.max() + 1 + ghost])[shown]
        parts.append((times[shown], boxes[shown], eases[shown], ids[:, 0], ids[:, 1]))

    frame, found, ease, label, track = (np.concatenate(column) for column in zip(*parts, strict=True))
    score = random.uniform(0.85, 1) ** (random.random() < 0.5) * expit(log_uniform(random, 0.6, 2.2) * ease)
    if random.random() < 0.5:
        found = found.clip(0, np.tile(image_size, 2))
    cut = random.choice([0.01, 0.1, 0.25, 0.5])
    order = np.lexsort((-score, frame))
    order = order[(score[order] >= cut) & (found[order, 2:] > found[order, :2] + 1).all(axis=1)]
    order = order[_survives(run_starts(frame[order]), found[order], label[order], random.uniform(0.45, 0.8))]
    table = pd.DataFrame(found[order], columns=CORNERS)
    table = table.assign(frame=frame[order], score=score[order], label=names[label[order]])
    if embeddings:
        looks = random.standard_normal((track.max(initial=0) + 1, EMBEDDING_SIZE)) * log_uniform(random, 0.1, 3)
        change = drift(random, (len(track), EMBEDDING_SIZE), log_uniform(random, 0.2, 2) * fps)
        vectors = (2 + looks[track] + change + 0.4 * random.standard_normal(change.shape))[order]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        table[[f"embedding_{k}" for k in range(EMBEDDING_SIZE)]] = vectors
    return table


def _bursts(random: np.random.Generator, count: int, share: float, length: float) -> np.ndarray:
    """Runs of about `length` steps that together cover about `share` of `count`."""
    starts = np.flatnonzero(random.random(count) < share / max(length, 1))
    ends = np.zeros(count, int)
    ends[starts] = starts + random.geometric(1 / max(length, 1.2), len(starts))
    return np.maximum.accumulate(ends) > np.arange(count)


@compiled
def _hidden_share(starts: np.ndarray, box: np.ndarray) -> np.ndarray:
    """How much of each box the worst nearer one covers. A box that reaches lower in the image is nearer."""
    hidden = np.zeros(len(box))
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            for j in range(starts[k], starts[k + 1]):
                if box[j, 3] > box[i, 3]:
                    hidden[i] = max(hidden[i], inside(box, i, box, j))
    return hidden


@compiled
def _survives(starts: np.ndarray, box: np.ndarray, label: np.ndarray, limit: float) -> np.ndarray:
    """Non-maximum suppression within each class, for boxes in order of frame and falling score."""
    kept = np.ones(len(box), np.bool_)
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            for j in range(starts[k], i):
                kept[i] &= not (kept[j] and label[i] == label[j] and iou(box, i, box, j) > limit)
    return kept
