"""Staged true tracks: crowds, traffic, parked things and small fast ones, under a moving camera."""

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from tubelets.table import CORNERS

IMAGE_SIZE = 1280, 720


def log_uniform(random: np.random.Generator, low: float, high: float) -> float:
    return float(np.exp(random.uniform(np.log(low), np.log(high))))


def drift(random: np.random.Generator, shape: tuple[int, ...], memory: float) -> np.ndarray:
    """Noise of unit variance that forgets its past in about `memory` steps along the first axis."""
    keep = np.exp(-1 / max(memory, 1e-3))
    noise = random.standard_normal(shape)
    noise[1:] *= np.sqrt(1 - keep**2)
    return lfilter([1], [1, -keep], noise, axis=0)


def stage_tracks(random: np.random.Generator, frames: int, fps: float) -> pd.DataFrame:
    """The truth of one scene, whose character (size, speed, agility, crowding, camera) is drawn at random."""
    image = np.array(IMAGE_SIZE, float)
    count = round(log_uniform(random, 1, 24))
    size, aspect = log_uniform(random, 10, 260 / count**0.25), log_uniform(random, 0.35, 2)
    speed = min(log_uniform(random, 0.2, 60) * size, log_uniform(random, 300, 1500)) / fps  # pixels a frame
    agility, wobble, growth = (log_uniform(random, *span) * (random.random() < 0.65) for span in _SPANS)
    pan = log_uniform(random, 10, 400) / fps * drift(random, (frames, 2), 1.5 * fps) * (random.random() < 0.4)
    shake = log_uniform(random, 0.5, 6) * drift(random, (frames, 2), 0.15 * fps) * (random.random() < 0.2)
    camera = np.cumsum(pan * [1, 0.3], axis=0) + shake
    # Objects that share a ground line cross each other often.
    band, classes, parked = (
        random.choice([0.02, 0.15, 0.5]),
        random.integers(1, 5),
        random.choice([0, 0.3, 1], p=_PARKED),
    )
    limbs = log_uniform(random, 0.03, 0.35) * (random.random() < 0.4)
    tempo, upright = log_uniform(random, 0.05, 0.4), log_uniform(random, 0.1, 0.8)
    tracks = []
    for track in range(count):
        moving = random.random() >= parked
        own_size = size * np.exp(random.normal(0, 0.25))
        heading = random.standard_normal(2) * [1, min(2 * band, 1)]
        turning = agility * drift(random, (frames, 2), log_uniform(random, 0.3, 3) * fps) * [1, min(2 * band, 1)]
        velocity = moving * speed * (heading / np.hypot(*heading) * random.uniform(0.4, 1.3) + turning)
        anchor = random.integers(frames)
        path = np.cumsum(velocity, axis=0) + camera
        centre = path - path[anchor] + image * [random.uniform(0.1, 0.9), 0.5 + band * random.uniform(-0.9, 0.9)]
        zoom = np.cumsum(moving * growth / fps * drift(random, (frames, 1), 3 * fps), axis=0)
        pose = moving * wobble * lfilter([0.4], [1, -0.6], drift(random, (frames, 2), 0.4 * fps), axis=0)
        half = own_size / 2 * np.sqrt([aspect, 1 / aspect]) * np.exp(np.clip(zoom - zoom[anchor], -1, 1) + pose)
        # Limbs swing each edge by itself, the sides more than the top and bottom.
        swing = lfilter([1], [1, -np.exp(-1 / (0.08 * fps))], drift(random, (frames, 4), tempo * fps), axis=0)
        swing *= (
            moving * limbs * np.tile([1, upright], 2) * np.exp(0.5 * drift(random, (frames, 1), 2 * fps)) / swing.std()
        )
        whole = np.c_[centre - half, centre + half] + np.tile(half, 2) * swing.clip(-0.7, 0.7)
        box = whole.clip(0, np.tile(image, 2))
        visible = ((box[:, 2:] - box[:, :2]) > 0.5 * half).all(axis=1)
        if random.random() < 0.25:  # it comes out of a door, or goes behind a wall
            visible &= np.abs(np.arange(frames) - anchor) < random.uniform(0.5, 4) * fps
        visit = np.cumsum(~visible)
        seen = np.flatnonzero(visible & (visit == visit[anchor]))
        rows = pd.DataFrame(box[seen], columns=CORNERS)
        tracks.append(rows.assign(frame=seen, label=f"class {random.integers(classes)}", track_id=track, ignore=False))
    return pd.concat(tracks).sort_values("frame", kind="stable", ignore_index=True)


_SPANS = (0.1, 1.5), (0.01, 0.2), (0.03, 0.4)  # turning, change of shape, and growth per second
_PARKED = 0.6, 0.3, 0.1
