"""The sample study's data, staged from a seed: a small stand-in for each kind of real data."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import skimage.data
from PIL import Image, ImageDraw, ImageFilter

from tubelets.table import CORNERS
from tubelets_study.datasets.benchmark import Benchmark, describe_videos, stack
from tubelets_study.datasets.faults import add_faults
from tubelets_study.datasets.staged_tracks import IMAGE_SIZE, drift, stage_tracks

FILM_SIZE, FILM_FPS = (480, 320), 12
# Photographs that scikit-image ships, each with a rough outline (x, y, x, y, …) of its subject.
_SUBJECTS = [
    ("astronaut", "person", [20, 511, 22, 300, 60, 235, 150, 165, 150, 60, 210, 15, 285, 40, 300, 110, 280, 170,
                             315, 225, 355, 290, 365, 511]),
    ("camera", "person", [0, 511, 0, 200, 100, 125, 160, 115, 175, 75, 225, 62, 270, 100, 268, 150, 330, 165, 300, 235,
                          230, 280, 150, 335, 150, 511]),
    ("chelsea", "cat", [40, 0, 400, 0, 385, 130, 350, 250, 290, 299, 150, 299, 50, 220, 25, 100]),
    ("coffee", "cup", [170, 110, 200, 45, 290, 16, 375, 45, 412, 115, 395, 215, 340, 270, 255, 275, 225, 308, 192, 280,
                       195, 225]),
    ("motorcycle", "motorcycle", [115, 290, 112, 190, 200, 160, 350, 175, 400, 110, 515, 75, 565, 140, 560, 260,
                                  660, 300, 688, 380, 650, 445, 570, 445, 490, 370, 330, 385, 170, 380]),
]  # fmt: skip
_BACKDROPS = ["grass", "gravel", "brick"]


def staged_sets(random: np.random.Generator, videos: int, frames: int, folds: int) -> list[Benchmark]:
    """Stand-ins for the sets of ready-made detections: staged tracks, seen by staged detectors."""
    sets = []
    for name, fps in [("staged-10fps", 10), ("staged-30fps", 30)]:
        tracks = staged_tracks(name, random, videos, frames, fps, folds)
        scenes = tracks.truth.groupby("video")
        found = stack({str(video): add_faults(truth, random, fps, IMAGE_SIZE) for video, truth in scenes})
        sets.append(Benchmark(name, name, tracks.videos, tracks.truth, found))
    return sets


def staged_tracks(
    name: str, random: np.random.Generator, videos: int, frames: int, fps: float, folds: int
) -> Benchmark:
    truths = {f"{name}-{k:03}": stage_tracks(random, frames, fps) for k in range(videos)}
    about = describe_videos(dict.fromkeys(truths, (fps, IMAGE_SIZE, frames, "")), folds)
    return Benchmark(name, name, about, stack(truths))


def staged_films(
    random: np.random.Generator, videos: int, frames: int, folds: int, folder: Path, root: Path
) -> Benchmark:
    """Write videos of cut-out photographs as image folders. Their paths are stored from `root`."""
    truths, about = {}, {}
    for k in range(videos):
        name, rows = f"film-{k}", []
        (folder / name).mkdir(parents=True, exist_ok=True)
        cast = [k % 2, *(2 + random.choice(3, 2, replace=False))]
        for frame, (picture, boxes) in enumerate(_film(random, cast, _BACKDROPS[k % len(_BACKDROPS)], frames)):
            picture.save(folder / name / f"{frame:04}.jpg", quality=90)
            rows += [(frame, *box, _SUBJECTS[track][1], track, False) for track, box in zip(cast, boxes, strict=True)]
        truths[name] = pd.DataFrame(rows, columns=["frame", *CORNERS, "label", "track_id", "ignore"])
        about[name] = FILM_FPS, FILM_SIZE, frames, (folder / name).relative_to(root).as_posix()
    return Benchmark("films", "films", describe_videos(about, folds), stack(truths))


def _photograph(name: str) -> Image.Image:
    pixels = skimage.data.stereo_motorcycle()[0] if name == "motorcycle" else getattr(skimage.data, name)()
    return Image.fromarray(pixels).convert("RGB")


def _cut_out(name: str, outline: list[int]) -> Image.Image:
    picture = _photograph(name)
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).polygon(outline, 255)
    picture.putalpha(mask.filter(ImageFilter.GaussianBlur(3)))
    return picture.crop(mask.getbbox())


def _film(
    random: np.random.Generator, cast: list[int], backdrop: str, frames: int
) -> Iterator[tuple[Image.Image, list[np.ndarray]]]:
    """Frames with camera motion, bouts of blur, and a post that passes in front; and each subject's box."""
    width, height = FILM_SIZE
    scenery = _photograph(backdrop).resize((2 * width, 2 * width)).filter(ImageFilter.GaussianBlur(4))
    scenery = Image.blend(scenery, Image.new("RGB", scenery.size, tuple(random.integers(90, 200, 3))), 0.6)
    sprites = [_cut_out(_SUBJECTS[k][0], _SUBJECTS[k][2]) for k in cast]
    camera = 12 * drift(random, (frames, 2), 8)
    blur = 2.5 * np.maximum(drift(random, (frames,), 1.5), 0)
    start = np.c_[random.permutation([0.2, 0.5, 0.8]) * width, random.uniform(0.4, 0.6, 3) * height]
    sway, pace = random.uniform(5, 60, (3, 1)) * [1, 0.5], random.uniform(0.04, 0.25, (3, 2))
    sides = random.uniform(110, 170, 3)
    for frame in range(frames):
        left, top = np.round(camera[frame] + width / 2).astype(int)
        picture, boxes = scenery.crop((left, top, left + width, top + height)), []
        for k, sprite in enumerate(sprites):
            size = np.round(np.array(sprite.size) / max(sprite.size) * sides[k] * (1 + 0.1 * np.sin(frame / 7 + k)))
            corner = np.round(start[k] + sway[k] * np.sin(pace[k] * frame) - camera[frame] - size / 2)
            resized = sprite.resize((int(size[0]), int(size[1])))
            picture.paste(resized, (int(corner[0]), int(corner[1])), resized)
            boxes.append(np.r_[corner, corner + size].clip(0, FILM_SIZE * 2))
        post = frame / frames * (width + 120) - 60
        ImageDraw.Draw(picture).rectangle((post, 0, post + 55, height), (70, 60, 50))
        yield picture.filter(ImageFilter.GaussianBlur(float(blur[frame]))), boxes
