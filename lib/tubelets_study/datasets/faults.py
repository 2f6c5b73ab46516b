"""A staged detector: true tracks in, detections with realistic faults out. Each call draws another detector."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit

from tubelets.boxes import inside, iou, run_starts
from tubelets.kernels import compiled
from tubelets.table import CORNERS
from tubelets_study.datasets.staged_tracks import drift, log_uniform


@dataclass(frozen=True)
class Habits:
    """What sets some detectors apart. The defaults add nothing."""

    care: float = 0.0  # from 0 to 1, at which scores are steady and high, and most faults are gone
    visible_only: float = 0.0  # how far a half-hidden box shrinks to what shows; if negative, it takes in its occluder
    long_misses: float = 0.0  # the share of boxes lost for seconds on end
    pillar: bool = False  # something undetected stands in front of the scene
    second_shapes: float = 0.0  # the share of objects that have a second box, which takes turns with the right one
    second_labels: float = 0.0  # the share that have a lasting second box of another class
    shadows: float = 0.0  # the share of boxes beside which a false one keeps pace for a while
    boldness: float = 0.0  # added to every ease before it becomes a score, which then swings widely
    phantoms: float = 0.0  # for each true box, those of false ones nearby that come and go, and whose scores swing high
    unsuppressed: bool = False  # objects are seen through each other, with no non-maximum suppression
    fixtures: int = 0  # faint false boxes that stay put
    clutter: float = 0.0  # faint boxes around each object, in each frame

    @staticmethod
    def draw(random: np.random.Generator) -> "Habits":
        def sometimes(chance: float, low: float, high: float) -> float:
            return random.uniform(low, high) * (random.random() < chance)

        care = sometimes(0.5, 0.5, 1)
        boldness = 0 if care else sometimes(0.5, 0.5, 1.6)
        return Habits(
            care=care,
            visible_only=sometimes(0.7, -0.5, 0.8),
            long_misses=sometimes(0.4, 0.03, 0.25),
            pillar=random.random() < 0.15,
            second_shapes=sometimes(0.15, 0.1, 0.6),
            second_labels=sometimes(0.12, 0.2, 1),
            shadows=sometimes(0.55, 0.03, 0.6),
            boldness=boldness,
            phantoms=sometimes(0.8, 0.7, 3) if boldness else 0,
            unsuppressed=random.random() < 0.4 * care,
            fixtures=int(sometimes(0.25, 1, 5)),
            clutter=sometimes(0.06, 0.5, 6),
        )


def add_faults(
    truth: pd.DataFrame,
    random: np.random.Generator,
    fps: float,
    image_size: tuple[int, int],
    habits: Habits | None = None,
) -> pd.DataFrame:
    """Detections for one video, with noisy boxes, misses, label flips, duplicates and false positives.

    Objects with the same value in a column `whole`, such as a person and their coat, do not hide each other.
    """
    habits = habits or Habits()
    careless = 1 - habits.care
    truth = truth[truth["label"] != ""].sort_values("frame", kind="stable")
    frame, box = truth["frame"].to_numpy(np.int64).copy(), np.array(truth[CORNERS], float, order="C")
    label, names = pd.factorize(truth["label"])
    names = np.array([*names, "other"], dtype=object)
    track = pd.factorize(truth["track_id"])[0]
    hidden, front = _hidden_share(run_starts(frame), box, pd.factorize(truth.get("whole", truth["track_id"]))[0])
    hidden *= not habits.unsuppressed
    box = _as_shown(box, box[front], hidden, habits.visible_only)
    if habits.pillar:
        left, right = image_size[0] * (random.uniform(0.2, 0.7) + np.array([0, random.uniform(0.02, 0.2)]))
        hidden = np.maximum(
            hidden, (box[:, 2].clip(left, right) - box[:, 0].clip(left, right)) / (box[:, 2] - box[:, 0])
        )
    order = np.argsort(track, kind="stable")
    frame, box, label, hidden, track = frame[order], box[order], label[order], hidden[order], track[order]
    count, size = len(frame), np.tile(box[:, 2:] - box[:, :2], 2)

    # Ease is how plain an object is to the detector. It sets the score, the noise and the chance of a miss.
    ease = random.uniform(0.5, 3.5) + random.uniform(0.3, 1.2) * random.standard_normal(track.max() + 1)[track]
    ease += random.uniform(0.2, 1.3) * drift(random, (count,), log_uniform(random, 0.2, 2) * fps)
    ease += log_uniform(random, 0.08, 0.7) * random.standard_normal(count)
    ease = careless * ease + (habits.care and habits.care * (random.uniform(0.7, 2.5) + random.normal(0, 0.25, count)))
    ease -= random.uniform(1, 6) * hidden**2
    noise = log_uniform(random, 0.003, 0.035) * np.exp(-random.uniform(0, 0.4) * (ease - ease.mean()).clip(-3, 3))
    error = random.standard_t(random.choice([3, 5, 30]), (count, 4))
    error += random.uniform(0, 1.6) * drift(random, (count, 4), log_uniform(random, 0.05, 2) * fps)
    found = box + noise[:, None] * error * (size if random.random() < 0.6 else np.sqrt(size * size[:, ::-1]))
    seen = (ease > random.uniform(-2.5, 0)) & ~_bursts(random, count, log_uniform(random, 0.002, 0.12), 0.1 * fps)
    if habits.long_misses:
        seen &= ~_bursts(random, count, habits.long_misses, log_uniform(random, 0.04, 5) * fps)
    flipped = _bursts(random, count, log_uniform(random, 0.01, 0.15) * (random.random() < 0.4), 0.07 * fps)
    called = np.where(flipped, (label + 1) % len(names), label)
    parts = []
    if habits.second_shapes:
        wavers = (random.random(track.max() + 1) < habits.second_shapes)[track]
        turn = drift(random, (count,), log_uniform(random, 0.1, 3) * fps) + random.normal(0, 0.3, count)
        stretch = np.eye(4)[random.integers(4, size=track.max() + 1)] * random.uniform(-0.35, 0.7, (track.max() + 1, 1))
        other = box + size * (stretch[track] * [-1, -1, 1, 1] + noise[:, None] * random.standard_normal((count, 4)))
        shown, both = wavers & seen & (turn > random.uniform(-1, 0.7)), random.uniform(-0.3, 1.5)
        parts.append((frame[shown], other[shown], (ease - random.uniform(0, 0.8) + 0.2 * turn)[shown], label[shown]))
        seen &= ~(shown & (turn > both))
    if habits.second_labels:
        shown = (random.random(track.max() + 1) < habits.second_labels)[track] & (
            random.random(count) < random.uniform(0.3, 1)
        )
        other, lower = found + size * random.normal(0, 0.012, (count, 4)), ease - random.uniform(0.3, 2)
        parts.append((frame[shown], other[shown], lower[shown], (label[shown] + 1) % len(names)))
    parts += [(frame[seen], found[seen], (ease - flipped * random.uniform(0, 1.5))[seen], called[seen])]

    twin = _bursts(random, count, careless * log_uniform(random, 0.003, 0.15), 0.05 * fps) & (random.random() < 0.6)
    other_class = random.random() < 0.3
    shifted = found + size * (0.02 if other_class else 0.2) * drift(random, (count, 4), 0.2 * fps)
    lowered = np.minimum(ease, 1.5) - random.uniform(1, 3)
    parts.append((frame[twin], shifted[twin], lowered[twin], ((label + other_class) % len(names))[twin]))

    ghost_ease, frames = random.uniform(-2.5, -0.3), frame.max() + 1
    if habits.shadows:
        shown = _bursts(random, count, habits.shadows, log_uniform(random, 0.2, 3) * fps)
        bout = np.cumsum(~shown | (np.diff(track, prepend=0) != 0))
        aside = np.tile(random.normal(0, [0.9, 0.2], (count + 1, 2)), 2) + random.normal(0, 0.12, (count + 1, 4))
        other = box + size * (
            aside[bout]
            + 2 * noise[:, None] * (drift(random, (count, 4), 0.2 * fps) + random.normal(0, 0.7, (count, 4)))
        )
        eases = ghost_ease + 0.3 + random.normal(0, 0.6, count + 1)[bout] + 0.5 * drift(random, (count,), 0.1 * fps)
        shown &= random.random(count) < random.uniform(0.6, 1)
        parts.append((frame[shown], other[shown], eases[shown], label[shown]))
    for share in np.minimum(habits.phantoms - np.arange(np.ceil(habits.phantoms)), 1):
        shown = _bursts(random, count, share, log_uniform(random, 0.3, 2) * fps)
        bout = np.cumsum(~shown | (np.diff(track, prepend=0) != 0))
        centre = (box[:, :2] + box[:, 2:]) / 2 + size[:, :2] * random.normal(0, [2.5, 0.4], (count + 1, 2))[bout]
        half = size[:, :2] / 2 * np.exp(random.normal(-0.5, 0.4, (count + 1, 1)))[bout]
        other = np.c_[centre - half, centre + half] + np.tile(half, 2) * random.normal(0, 0.08, (count, 4))
        eases = random.normal(-0.9, 0.5, count + 1)[bout] + random.normal(0, 0.3, count)
        eases += 0.4 * drift(random, (count,), 0.2 * fps)
        shown &= (random.random(count) < 0.9) & ((centre > 0) & (centre < image_size)).all(axis=1)
        parts.append((frame[shown], other[shown], eases[shown], label[shown]))
    for _ in range(random.poisson(min(careless * log_uniform(random, 0.002, 0.12) * count, 2 * frames))):
        like, life = random.integers(count), min(int(random.pareto(1.3) * 0.06 * fps) + 1, frames)
        times = random.integers(frames - life + 1) + np.arange(life)
        corner = random.uniform(0, 0.9, 2) * image_size + np.arange(life)[:, None] * random.normal(0, 10 / fps, 2)
        side = size[like, :2] * np.exp(random.normal(-0.2, 0.35, 2))
        boxes = np.c_[corner, corner + side] + 2 * noise.mean() * np.tile(side, 2) * random.standard_normal((life, 4))
        eases = ghost_ease + random.normal(0, 0.8) + random.normal(0, 0.5, life)
        shown = random.random(life) < 0.8
        parts.append((times[shown], boxes[shown], eases[shown], label[like].repeat(shown.sum())))

    faint = [
        _fixture(random, frames, image_size, size[random.integers(count), :2], len(names))
        for _ in range(habits.fixtures)
    ]
    if habits.clutter:
        around = random.integers(count, size=min(int(habits.clutter * count), 4000))
        boxes = box[around] + size[around] * random.normal(0, 0.25, (len(around), 4))
        faint.append(
            (
                frame[around],
                boxes,
                random.uniform(0.01, 0.22, len(around)),
                random.integers(len(names), size=len(around)),
            )
        )
    frame, found, ease, label = (np.concatenate(column) for column in zip(*parts, strict=True))
    score = random.uniform(0.85, 1) ** (random.random() < 0.5 and not habits.boldness) * expit(
        log_uniform(random, 0.6, 2.2) * (1 + habits.boldness / 2) * (ease + habits.boldness)
    )
    frame, found, score, label = (
        np.concatenate(column) for column in zip((frame, found, score, label), *faint, strict=True)
    )
    if random.random() < 0.5:
        found = found.clip(0, np.tile(image_size, 2))
    cut = random.choice([0.01, 0.1, 0.25, 0.5]) * (not faint)
    order = np.lexsort((-score, frame))
    order = order[(score[order] >= cut) & (found[order, 2:] > found[order, :2] + 1).all(axis=1)]
    order = order[
        _survives(run_starts(frame[order]), found[order], label[order], random.uniform(0.45, 0.8) + habits.unsuppressed)
    ]
    table = pd.DataFrame(found[order], columns=CORNERS)
    return table.assign(frame=frame[order], score=score[order], label=names[label[order]])


def _fixture(
    random: np.random.Generator, frames: int, image_size: tuple[int, int], size: np.ndarray, classes: int
) -> tuple[np.ndarray, ...]:
    """The frames, boxes, scores and labels of something that always looks a little like an object."""
    corner, frame = (
        random.uniform(0, 0.85, 2) * image_size,
        np.flatnonzero(random.random(frames) < random.uniform(0.5, 1.3)),
    )
    boxes = np.r_[corner, corner + size] + np.tile(size, 2) * random.normal(
        0, log_uniform(random, 0.003, 0.03), (len(frame), 4)
    )
    score = log_uniform(random, 0.02, 0.35) * np.exp(random.normal(0, random.uniform(0.02, 0.25), len(frame)))
    return frame, boxes, score.clip(max=0.6), np.full(len(frame), random.integers(classes))


def _as_shown(box: np.ndarray, front: np.ndarray, hidden: np.ndarray, visible_only: float) -> np.ndarray:
    """Boxes whose side behind the box in `front` has shrunk away from it, or else grown to take it in."""
    side = np.where(front[:, 0] + front[:, 2] > box[:, 0] + box[:, 2], 2, 0)
    rows, box = np.arange(len(box)), box.copy()
    if visible_only > 0:
        box[rows, side] -= (side - 1) * visible_only * hidden * (1 - hidden / 2) * (box[:, 2] - box[:, 0])
    else:
        reach = np.minimum(np.abs(front[rows, side] - box[rows, side]), box[:, 2] - box[:, 0])
        box[rows, side] -= (side - 1) * visible_only * hidden * reach
    return box


def _bursts(random: np.random.Generator, count: int, share: float, length: float) -> np.ndarray:
    """Runs of about `length` steps that together cover about `share` of `count`."""
    starts = np.flatnonzero(random.random(count) < share / max(length, 1))
    ends = np.zeros(count, int)
    ends[starts] = starts + random.geometric(1 / max(length, 1.2), len(starts))
    return np.maximum.accumulate(ends) > np.arange(count)


@compiled
def _hidden_share(starts: np.ndarray, box: np.ndarray, whole: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How much of each box the worst nearer one covers, and which that is. A box lower in the image is nearer."""
    hidden, front = np.zeros(len(box)), np.arange(len(box))
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            for j in range(starts[k], starts[k + 1]):
                if box[j, 3] > box[i, 3] and whole[i] != whole[j] and inside(box, i, box, j) > hidden[i]:
                    hidden[i], front[i] = inside(box, i, box, j), j
    return hidden, front


@compiled
def _survives(starts: np.ndarray, box: np.ndarray, label: np.ndarray, limit: float) -> np.ndarray:
    """Non-maximum suppression within each class, for boxes in order of frame and falling score."""
    kept = np.ones(len(box), np.bool_)
    for k in range(len(starts) - 1):
        for i in range(starts[k], starts[k + 1]):
            for j in range(starts[k], i):
                kept[i] &= not (kept[j] and label[i] == label[j] and iou(box, i, box, j) > limit)
    return kept
