"""The kinds of scene that a tracker must not spoil, at any size, speed and frame rate, and their right results."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from tubelets.boxes import iou_matrix
from tubelets.table import CORNERS


@dataclass
class Stage:
    """Builds a scene in a 1280×720 image. `size` and `speed` scale its objects and their motion."""

    size: float
    speed: float
    fps: float
    seed: int = 0
    found: list = field(default_factory=list)
    truth: list = field(default_factory=list)

    def __post_init__(self):
        self.random = np.random.default_rng(self.seed)

    def times(self, seconds, start=0.0):
        return (round(start * self.fps) + np.arange(max(round(seconds * self.fps), 8))) / self.fps

    def add(self, time, x, y, width, height, label, score=0.85, seen=True, true=True, noise=0.015):
        x, y, width, height, label, seen, _ = np.broadcast_arrays(x, y, width, height, label, seen, time)
        half = self.size / 2 * np.c_[-width, -height, width, height]
        box, inside = np.c_[x, y, x, y] + half, (x > 0) & (x < 1280)
        rows = pd.DataFrame(box, columns=CORNERS).assign(frame=np.rint(time * self.fps).astype(int), label=label)
        if true:
            self.truth.append(rows.assign(track_id=len(self.truth) + 1, detected=seen)[inside])
        rows[CORNERS] += self.random.normal(0, 1, box.shape) * (0.3 + noise * np.abs(2 * half).clip(max=200))
        spread = 0.035 * np.minimum(1, 2 * np.asarray(score))
        self.found.append(
            rows.assign(score=self.random.normal(score, spread, len(rows)).clip(0.01, 0.999))[seen & inside]
        )

    def chance(self, time, share):
        return self.random.random(len(time)) < share

    def tables(self):
        truth = (
            pd.concat(self.truth) if self.truth else pd.DataFrame(columns=["frame", *CORNERS, "track_id", "detected"])
        )
        return pd.concat(self.found).sort_values("frame", kind="stable", ignore_index=True), truth


def empty_room(s):
    for x, label, score in ((900, "person", 0.03), (300, "cat", 0.05), (600, "cow", 0.15)):
        s.add(s.times(5), x, 300, 70, 160, label, score, true=False)


def class_is_state(s):
    t = s.times(5)
    s.add(t, 400, 200, 50, 60, np.where(t < 3, "red", "green"), 0.92)


def two_boxes_one_object(s):
    t = s.times(3)
    s.add(t, 200 + 200 * s.speed * t, 400, 180, 110, "car", 0.72)
    s.add(t, 200 + 200 * s.speed * t, 400, 180, 110, "truck", 0.45, s.chance(t, 0.6), true=False)


def one_inside_another(s):
    t = s.times(5)
    for width, height, label, score in ((100, 240, "person", 0.85), (96, 160, "coat", 0.8)):
        s.add(t, 200 + 130 * s.speed * t, 400, width, height, label, score, s.chance(t, 0.75))


def sure_among_surer(s):
    t = s.times(0.7)
    for x, label, score in ((200, "person", 1.2), (480, "person", 1.2), (760, "cup", 0.9), (1040, "table", 0.88)):
        s.add(t, x, 400, 140, 200, label, score)
        for _ in range(8):
            place, size = s.random.normal(0, 40 * s.size, (2, len(t))), s.random.uniform(0.4, 1.5, len(t))
            other = s.random.choice(["vase", "bowl", label], len(t))
            s.add(
                t,
                x + place[0],
                400 + place[1],
                140 * size,
                200 * size,
                other,
                s.random.uniform(0.02, 0.19, len(t)),
                true=False,
            )


def camera_jolt(s):
    t = s.times(3)
    jolt = 150 * ((t - 1.5) * s.fps / s.random.integers(1, 3)).clip(0, 1)
    for k in range(s.random.integers(3, 7)):
        x = 420 + 135 * k + s.random.uniform(-15, 15) + s.random.uniform(-20, 20) * s.speed * t
        s.add(t, x - jolt, s.random.uniform(280, 450), 50, 130, "person")


def cut(s):
    for x in (200, 500, 800, 1100):
        s.add(t := s.times(2), x + 30 * s.speed * t, 330, 90, 240, "person")
    for x in (290, 610, 1000):
        s.add(t := s.times(2, start=len(s.times(2)) / s.fps), x - 30 * s.speed * (t - 2), 420, 125, 320, "person")


def one_lane(s):
    passing = len(s.times(0.6 / s.speed)) / s.fps
    for car in range(5):
        t = s.times(passing, start=car * (passing + 1))
        done = (t - t[0]) / passing
        s.add(t, 640, 250 + 400 * done, 90 + 110 * done, 70 + 85 * done, "car")


def rally(s):
    t = s.times(4)
    phase = t * s.speed * min(s.fps / 30, 1)
    s.add(
        t,
        115 + 1050 * (1 - np.abs(phase % 2 - 1)),
        225 + 900 * (phase % 1 - 0.5) ** 2,
        14,
        14,
        "ball",
        0.7,
        s.chance(t, 0.9),
    )
    s.add(t, 70 + 15 * np.sin(t), 480, 70, 185, "person")


def struck_ball(s):
    t = s.times(3.3)
    gone = 1 - np.exp(-(t - 1).clip(0) * 1.2 * s.speed * min(s.fps / 30, 1))
    s.add(t, 150 + 1000 * gone, 485 - 100 * gone, 12, 12, "ball", 0.75, noise=0.03)


def two_frames_a_second(s):
    s.fps = {10: 1, 30: 2}.get(s.fps, 3)
    for k in range(4):
        t = s.times(16 / s.fps, start=4 * k / s.fps)
        walked = 75 * s.size * s.speed * (t - t.mean()) * s.fps
        s.add(t, 640 + walked * (-1) ** k, 360 + 110 * s.size * (k - 1.5), 60, 160, "person")


def parked_and_lost(s):
    t = s.times(20)
    s.add(t, 600, 400, 260, 140, "car", seen=(t < 8) | (t >= 8 + 5 * s.speed))
    s.add(t, 200, 600, 200, 90, "bench")


def two_shapes_one_car(s):
    t = s.times(20)
    mood = s.random.choice(3, 200, p=[0.25, 0.35, 0.4])[np.cumsum(s.chance(t, 1 / s.fps))]  # one shape, both, the other
    s.add(t, 600, 300, 100, 70, "car", 0.86, mood < 2)
    s.add(t, 600 - 22 * s.size, 299, 144, 73, "car", 0.79, mood > 0, true=False)
    s.add(t, 600 - 75 * s.size, 305, 70, 60, "car", 0.75)


def uneven_sampling(s):
    t = np.unique(np.rint(np.arange(40) * (max(s.fps // 4, 2) + 0.5))) / s.fps
    for y, speed in ((150, 60), (350, 75), (550, 90)):
        s.add(t, 150 + speed * s.speed * t, y, 70, 170, "person", seen=s.chance(t, 0.9))


def crossing(s):
    t = s.times(max(2 / s.speed, 30 / s.fps))
    walked = 90 * s.size * s.speed * (t - t.mean())
    s.add(t, 640 + walked, 360, 60, 120, "person")
    s.add(t, 640 - walked, 360 + 4 * s.size, 60, 120, "person", seen=np.abs(t - t.mean()) * s.fps > 1.6)


def blips(s):
    for car in range(4):
        t = s.times(5 - car, start=car)
        s.add(t, 60 + 200 * s.speed * (t - car), 150 + 130 * car, 130, 80, "car")
    for t in s.times(5)[::5]:
        s.add(np.array([t]), s.random.uniform(50, 1230), s.random.uniform(50, 670), 48, 40, "car", 0.15, true=False)


KINDS = [
    empty_room, class_is_state, two_boxes_one_object, one_inside_another, sure_among_surer, camera_jolt, cut, one_lane,
    rally, struck_ball, two_frames_a_second, parked_and_lost, two_shapes_one_car, uneven_sampling, blips, crossing,
]  # fmt: skip


def faults(result, truth):
    """What keeps a result from being exactly the true objects, each with one id and its true labels."""
    objects, pairs = result[result["track_id"] > 0], []
    true_frame, true_box = truth["frame"].to_numpy(), truth[CORNERS].to_numpy(float)
    frame, box = objects["frame"].to_numpy(), objects[CORNERS].to_numpy(float)
    for one in np.intersect1d(frame, true_frame):
        found, true = np.flatnonzero(frame == one), np.flatnonzero(true_frame == one)
        overlap = iou_matrix(box[found], true_box[true])
        while overlap.max() >= 0.5:
            i, j = np.unravel_index(overlap.argmax(), overlap.shape)
            pairs.append((found[i], true[j]))
            overlap[i], overlap[:, j] = 0, 0
    found, true = (
        table.iloc[rows] for table, rows in zip((objects, truth), np.reshape(pairs, (-1, 2)).T.astype(int), strict=True)
    )
    count, true_count = objects["track_id"].nunique(), truth["track_id"].nunique()
    checks = {
        f"{count} objects for {true_count}": count != true_count,
        "ids change": len(set(zip(found["track_id"], true["track_id"], strict=True))) != true_count,
        "wrong labels": len(true) and (found["label"].to_numpy() != true["label"].to_numpy()).sum() > 1,
        "detections lost": true["detected"].sum() < 0.95 * truth["detected"].sum(),
        f"{len(objects) - len(found)} false boxes": len(objects) - len(found) > max(0.03 * len(objects), 3),
        "confident rows of no object": (result["score"] >= 0.5).sum() != len(objects),
    }
    return [name for name, failed in checks.items() if failed]
