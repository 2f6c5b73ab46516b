"""The labelled scenes and videos that the study scores on: real ones where the settings name them, else staged."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.vision.video import open_video
from tubelets_study.swarm.data.crops import read_images
from tubelets_study.swarm.data.drives import Clip, stage_drives
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import Still, stage_still

CLIP_TRUTH = Path(__file__).with_name("clip-truth.csv")  # six model-labelled boxes, good to about a pixel


def load_scenes(held_back: Material, settings: dict[str, Any], kinds: dict[str, str], root: Path) -> list[Still]:
    """Scenes with GTSDB's labels, `file;x1;y1;x2;y2;class` with inclusive corners. Only classes in `kinds` count."""
    if not settings["scenes"]:
        rng = np.random.default_rng(settings["seed"])
        return [stage_still(held_back, rng, count=3, mirror=False) for _ in range(settings["staged_scenes"])]
    corners = ["x1", "y1", "x2", "y2"]
    labels = pd.read_csv(root / settings["labels"], sep=";", names=["file", *corners, "kind"], dtype={"kind": str})
    labels = labels[labels["kind"].isin(kinds)]
    scenes = []
    for path, image in read_images(root / settings["scenes"]).items():
        own = labels[labels["file"] == path.name]
        boxes = np.ascontiguousarray(own[corners].to_numpy(float) + [0, 0, 1, 1])
        scenes.append(Still(image, boxes, own["kind"].map(kinds).tolist()))
    return scenes


def load_videos(
    training: Material, held_back: Material, drives: dict[str, Any], tests: dict[str, Any], root: Path
) -> dict[str, list[Clip]]:
    """`training` drives, test `drives` from the held-back part, and `clips`."""
    if tests["clips"]:
        truth = pd.read_csv(CLIP_TRUTH)
        videos = {path.stem: open_video(path) for path in sorted((root / tests["clips"]).glob("*.mp4"))}
        clips = [
            Clip(name, video.size, video.fps or 30, truth[truth["video"] == name], video.frames)
            for name, video in videos.items()
        ]
    else:
        clips = stage_drives(held_back, 2, drives, tests["seed"])
    return {
        "training": stage_drives(training, drives["training"], drives, drives["seed"]),
        "drives": stage_drives(held_back, drives["test"], drives, drives["seed"] + 1),
        "clips": clips,
    }
