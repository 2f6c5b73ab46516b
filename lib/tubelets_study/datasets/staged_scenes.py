"""Staged true tracks of particular kinds: people and cars on the ground in perspective, and balls in play."""

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from tubelets.table import CORNERS
from tubelets_study.datasets.staged_tracks import IMAGE_SIZE, drift, log_uniform, stage_tracks

PERSON, CAR = (0.6, 1.7), (1.9, 1.5)  # metres across and high
CAR_LENGTH = 4.3
NEAREST = 1.5  # metres from the camera

# Arrays below are (frames, objects, …). A place is metres to the right and away from the camera.
Cast = tuple[np.ndarray, np.ndarray, str]  # places; each edge's distance in metres from the place; the class


def stage_scene(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """A scene of a kind drawn at random. Some have nested objects, classes that change, or a jolt of the camera."""
    kinds = {
        stage_tracks: 0.19, _passers: 0.14, _procession: 0.05, _crowd: 0.12, _dance: 0.13, _traffic: 0.14,
        _street: 0.14, _game: 0.09,
    }  # fmt: skip
    truth = list(kinds)[random.choice(len(kinds), p=list(kinds.values()))](random, frames, fps)
    for change, chance in ((_with_parts, 0.12), (_with_states, 0.12), (_jolted, 0.06)):
        if len(truth) and random.random() < chance:
            truth = change(truth, random, fps)
    return truth


def _smooth(random: np.random.Generator, shape: tuple[int, ...], memory: float) -> np.ndarray:
    """Like `drift`, but with no sudden change of speed."""
    keep, lead = np.exp(-2 / max(memory, 1e-3)), int(min(2 * memory, 100))
    return 1.2 * lfilter([1 - keep], [1, -keep], drift(random, (shape[0] + lead, *shape[1:]), memory), axis=0)[lead:]


def _bodies(random: np.random.Generator, frames: int, count: int, fps: float, limbs: np.ndarray | float) -> np.ndarray:
    """People, whose arms and legs swing each edge by itself."""
    shape, tempo = (frames, count, 4), log_uniform(random, 0.12, 0.5) * fps
    together = random.uniform(0, 0.8)
    swing = together * _smooth(random, (frames, 1, 4), tempo) + np.sqrt(1 - together**2) * _smooth(random, shape, tempo)
    swing = np.exp(limbs * (swing + 0.5 * _smooth(random, shape, 5 * tempo)) * [1, 0.18, 1, 0])
    build = np.exp(random.normal(0, 0.06, (count, 1)) + random.normal(0, 0.08, (count, 1)) * [1, 0, 1, 0])
    edges = build * swing * [-PERSON[0] / 2, -PERSON[1], PERSON[0] / 2, 0]
    edges[..., 3:] = -0.15 * limbs * np.abs(_smooth(random, (frames, count, 1), tempo))
    return edges


def _walkers(random: np.random.Generator, frames: int, fps: float, count: int, low: tuple, high: tuple) -> Cast:
    """Each passes through some point between `low` and `high`. Some stand, and some walk beside another."""
    way, order = random.choice([0, np.pi / 2, random.uniform(0, np.pi)]), random.choice([0.1, 0.3, 3])
    heading = way + np.pi * random.integers(2, size=count) + random.normal(0, order, count)
    heading = heading + log_uniform(random, 0.05, 1) * _smooth(random, (frames, count), 3 * fps)
    walking = random.random(count) > random.choice([0, 0.2, 0.6])
    speed = walking * log_uniform(random, 0.8, 2.5) * np.exp(random.normal(0, 0.2, count))
    speed = speed * (1 + log_uniform(random, 0.05, 0.6) * _smooth(random, (frames, count), 2 * fps)).clip(0)
    path = np.cumsum(np.stack([np.cos(heading), np.sin(heading)], -1) * speed[..., None], axis=0) / fps
    path += random.uniform(low, high, (count, 2)) - path[random.integers(frames, size=count), np.arange(count)]
    for follower in np.flatnonzero(random.random(count) < 0.25):
        aside = random.uniform(0, 2 * np.pi)
        path[:, follower] = path[:, follower - 1] + 0.8 * np.array([np.cos(aside), np.sin(aside)])
        path[:, follower] += 0.15 * _smooth(random, (frames, 2), 2 * fps)
    return path, _bodies(random, frames, count, fps, random.uniform(0.03, 0.2) * (0.3 + walking[:, None])), "person"


def _cars(random: np.random.Generator, frames: int, fps: float, way: float, middle: tuple, length: float) -> Cast:
    """Lanes at an angle `way` to the view, each a queue that stops and starts, and cars parked beside them."""
    along, across = np.array([np.sin(way), np.cos(way)]), np.array([np.cos(way), -np.sin(way)])
    lanes, speed, paths = random.integers(1, 4), log_uniform(random, 3, 30), []
    for lane in range(lanes):
        pace = (
            speed
            * random.uniform(0.7, 1.2)
            * (1 + random.choice([0.05, 1]) * _smooth(random, (frames,), 4 * fps)).clip(0)
        )
        driven, apart = np.cumsum(pace) / fps, CAR_LENGTH + 1.5 + speed * log_uniform(random, 0.4, 3)
        starts = (
            np.cumsum(apart * random.uniform(0.8, random.choice([0.85, 2]), 14)) - apart * random.random() - length / 2
        )
        places = (driven[:, None] - starts + 0.7 * _smooth(random, (frames, 14), 2 * fps)) * random.choice([-1, 1])
        paths.append(places[..., None] * along + 3.3 * (lane - (lanes - 1) / 2) * across)
    for side in (-1, 1):
        spots = np.arange(-length / 2, length / 2, CAR_LENGTH + 1.3)
        spots = spots[random.random(len(spots)) < random.choice([0, 0.3, 0.8])]
        paths.append(np.tile(spots[:, None] * along + side * (1.65 * lanes + 1.5) * across, (frames, 1, 1)))
    path = np.concatenate(paths, axis=1) + middle
    aspect = way - np.arctan2(path[..., 0], path[..., 1])
    half = (CAR[0] * np.abs(np.cos(aspect)) + CAR_LENGTH * np.abs(np.sin(aspect))) / 2
    edges = np.stack([-half, np.full_like(half, -CAR[1]), half, 0 * half], -1)
    return path, edges * np.exp(random.normal(0, 0.1, (path.shape[1], 1))), "car"


def _crowd(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    depth = log_uniform(random, 7, 30)
    cast = _walkers(
        random, frames, fps, round(log_uniform(random, 2, 25)), (-0.5 * depth, 0.6 * depth), (0.5 * depth, 1.6 * depth)
    )
    return _film(
        [cast], random, fps, depth, height=log_uniform(random, 1.4, 0.5 * depth), unsteady=random.random() < 0.25
    )


def _dance(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """A troupe that stays on its stage, and trades places."""
    count, depth, stage = (
        int(random.integers(2, 12)),
        random.uniform(5, 11),
        [random.uniform(1, 2.2), random.uniform(0.4, 1.1)],
    )
    roaming = random.uniform(0.4, 1)
    path = roaming * _smooth(random, (frames, count, 2), log_uniform(random, 1.5, 6) * fps)
    path = (path + np.sqrt(1 - roaming**2) * random.standard_normal((count, 2))) * stage + [0, depth]
    path += random.uniform(0, 0.25) * (
        _smooth(random, (frames, 1, 2), 0.5 * fps) + _smooth(random, (frames, count, 2), 0.4 * fps)
    )
    cast = path, _bodies(random, frames, count, fps, random.uniform(0.15, 0.45)) * [1.3, 1, 1.3, 1], "person"
    return _film([cast], random, fps, depth, height=random.uniform(0.8, 2.5), unsteady=random.random() < 0.3)


def _traffic(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    depth = log_uniform(random, 14, 50)
    casts = [
        _cars(random, frames, fps, random.choice([0, np.pi / 2, random.uniform(-1.5, 1.5)]), (0, depth), 2 * depth)
    ]
    if random.random() < 0.3:
        count = int(random.integers(1, 6))
        casts.append(_walkers(random, frames, fps, count, (-0.4 * depth, 0.6 * depth), (0.4 * depth, depth)))
    return _film(casts, random, fps, depth, height=log_uniform(random, 2, 0.6 * depth), unsteady=False)


def _street(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """From a car, or from the height of someone walking."""
    driving = random.random() < 0.5
    speed = log_uniform(random, 3, 14) if driving else random.uniform(0.6, 1.8)
    ahead = np.cumsum(speed * (1 + 0.3 * _smooth(random, (frames,), 3 * fps)).clip(0)) / fps
    width, length = (9, ahead[-1] + 40) if driving else (4, ahead[-1] + 18)
    casts = [_walkers(random, frames, fps, round(log_uniform(random, 3, 25)), (-width, 3), (width, length))]
    if driving:
        casts.append(_cars(random, frames, fps, 0.0, (random.uniform(-3, 3), length / 2), length))
    casts = [(path - ahead[:, None, None] * [0, 1], edges, label) for path, edges, label in casts]
    return _film(casts, random, fps, 20 if driving else 9, height=random.uniform(0.9, 1.8), unsteady=True)


def _film(
    casts: list[Cast], random: np.random.Generator, fps: float, depth: float, height: float, unsteady: bool
) -> pd.DataFrame:
    """Through a level camera `height` above the ground, framed on what is `depth` away."""
    path, edges = (np.concatenate([cast[part] for cast in casts], axis=1) for part in (0, 1))
    labels = np.concatenate([[label] * one.shape[1] for one, _, label in casts])
    focal, frames = random.uniform(700, 1400), len(path)
    centre = np.array([IMAGE_SIZE[0] / 2, random.uniform(0.5, 0.75) * IMAGE_SIZE[1] - focal * height / depth])
    if unsteady:
        centre = centre + log_uniform(random, 10, 300) * _smooth(random, (frames, 1, 2), 3 * fps) * [1, 0.1]
        centre += log_uniform(random, 0.5, 10) * _smooth(random, (frames, 1, 2), 0.2 * fps)
    foot = np.stack([path[..., 0], np.full(path.shape[:2], height)], -1)
    box = np.tile(centre, 2) + focal * (np.tile(foot, 2) + edges) / path[..., 1:].clip(NEAREST)
    return _table(box, (path[..., 1] > NEAREST) & (path[..., 1] < random.uniform(1.8, 3) * depth), labels)


def _passers(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """Lookalikes that pass each other at a steady pace, on one line or on several, from a crawl to a leap a frame."""
    count, width = random.integers(2, 7), log_uniform(random, 20, 150)
    half = (
        width
        / 2
        * np.array([1, log_uniform(random, 0.5, 3)])
        * np.exp(random.normal(0, random.choice([0.003, 0.06]), (count, 1)))
    )
    pace = (
        min(log_uniform(random, 0.4, 4) / fps, 2) * width * np.exp(random.normal(0, random.choice([0.02, 0.3]), count))
    )
    way = np.c_[random.choice([-1, 1], count), random.normal(0, random.choice([0.001, 0.15]), count)]
    middle = random.normal(
        0, [min(pace.mean() * frames / 8, 200), random.choice([0.05, 0.5, 2]) * half[0, 1]], (count, 2)
    )
    time = np.arange(frames)[:, None] - random.uniform(0.3, 0.7, count) * frames
    centre = np.array(IMAGE_SIZE) / 2 + middle + (time * pace)[..., None] * way
    return _table(
        np.concatenate([centre - half, centre + half], axis=-1),
        np.ones((frames, count), bool),
        np.array(["person"] * count),
    )


def _procession(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """Lookalikes that take one path in turn, often with nothing in view between them."""
    passing, pause = max(log_uniform(random, 0.3, 3) * fps, 5), log_uniform(random, 0.1, 3) * fps
    count = int(frames / (passing + pause)) + 2
    starts = np.cumsum(passing * random.uniform(0.7, 1.1, count) + pause * random.uniform(0.5, 1.5, count))
    done = ((np.arange(frames)[:, None] - starts + starts[0]) / passing)[..., None]
    first, last = random.uniform(0.05, 0.95, (2, 2)) * IMAGE_SIZE
    half = log_uniform(random, 15, 90) * np.array([1, log_uniform(random, 0.5, 2.5)])
    half = half * np.exp(random.normal(0, 0.7) * (done.clip(0, 1) - 0.5) + random.normal(0, 0.03, (count, 1)))
    centre = first + done * (last - first) + random.normal(0, 3, (count, 2))
    box = np.concatenate([centre - half, centre + half], axis=-1)
    return _table(box, (done[..., 0] >= 0) & (done[..., 0] < 1), np.array(["car"] * count))


def _game(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """A ball or two that rest, are struck, fall, slow down and bounce; and perhaps some players."""
    image, size, count = np.array(IMAGE_SIZE), log_uniform(random, 8, 60), random.choice([1, 1, 1, 2])
    speed, rally = min(log_uniform(random, 200, 2000) / fps, 110), log_uniform(random, 0.4, 3) * fps
    gravity = random.choice([0, random.uniform(0.5, 3)]) * speed / fps
    drag = np.exp(-random.choice([0, log_uniform(random, 0.3, 3)]) / fps)
    place, velocity, centres = random.uniform(0.1, 0.9, (count, 2)) * image, np.zeros((count, 2)), []
    for frame in range(frames):
        if random.random() < (1 / rally if frame else 0.6):
            way = random.normal(0, 1, 2) * [1, 0.5] - velocity[0] / speed
            velocity[random.integers(count)] = way / np.hypot(*way) * speed * random.uniform(0.5, 1.3)
        velocity = drag * velocity + np.outer(velocity.any(axis=1), [0, gravity])
        velocity *= np.where((place + velocity < size) | (place + velocity > image - size), -0.9, 1)
        centres.append(place := place + velocity)
    box = np.tile(centres, 2) + size / 2 * np.array([-1, -1, 1, 1])
    balls = _table(box, np.ones(box.shape[:2], bool), np.array(["ball"] * count))
    if random.random() < 0.4:
        return balls
    cast = _walkers(random, frames, fps, int(random.integers(1, 4)), (-4, 8), (4, 14))
    players = _film([cast], random, fps, 10, height=3, unsteady=False)
    return pd.concat([balls, players.assign(track_id=-1 - players["track_id"])], ignore_index=True)


def _table(box: np.ndarray, present: np.ndarray, labels: np.ndarray) -> pd.DataFrame:
    """The boxes that are at least a third inside the image. An object that comes back keeps its id."""
    clipped = box.clip(0, np.tile(IMAGE_SIZE, 2))
    size, whole = clipped[..., 2:] - clipped[..., :2], box[..., 2:] - box[..., :2]
    frame, track = np.nonzero(present & ((size > whole / 3) & (size > 6)).all(axis=-1))
    table = pd.DataFrame(clipped[frame, track], columns=CORNERS)
    return table.assign(frame=frame, label=labels[track], track_id=track, ignore=False)


def _some_tracks(truth: pd.DataFrame, random: np.random.Generator) -> pd.Series:
    ids = truth["track_id"].unique()
    return truth["track_id"].isin(random.choice(ids, min(len(ids), 4)))


def _with_parts(truth: pd.DataFrame, random: np.random.Generator, fps: float) -> pd.DataFrame:
    """Objects of another class that some others wear, carry or ride."""
    truth = truth.assign(whole=truth["track_id"])
    parts = truth[_some_tracks(truth, random)].sort_values("track_id", kind="stable")
    box, share = parts[CORNERS].to_numpy(), random.permutation([random.uniform(0.6, 1.05), random.uniform(0.3, 0.78)])
    low = (1 - share) * random.uniform(0, 1, 2) + [0, random.choice([0, 0, 0.3])]
    inset = np.r_[low, low + share] + log_uniform(random, 0.002, 0.03) * drift(random, (len(box), 4), 0.5 * fps)
    parts[CORNERS] = np.tile(box[:, :2], 2) + np.tile(box[:, 2:] - box[:, :2], 2) * inset
    return pd.concat([truth, parts.assign(label="part", track_id=parts["track_id"] + 1000)], ignore_index=True)


def _with_states(truth: pd.DataFrame, random: np.random.Generator, fps: float) -> pd.DataFrame:
    """Classes that are states, such as a light's colour."""
    period = max(random.uniform(1.5, 5) * fps, 8)
    changed = _some_tracks(truth, random) & ((truth["frame"] + random.uniform(0, period)) // period % 2 == 1)
    return truth.assign(label=truth["label"].mask(changed, "changed"))


def _jolted(truth: pd.DataFrame, random: np.random.Generator, fps: float) -> pd.DataFrame:
    done = ((truth["frame"] - random.choice(truth["frame"])) / random.integers(1, 4)).clip(0, 1).to_numpy()
    truth = truth.copy()
    truth[CORNERS] += done[:, None] * np.tile(random.normal(0, [120, 50]), 2)
    return truth
