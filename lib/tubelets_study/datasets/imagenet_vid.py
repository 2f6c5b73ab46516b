"""ImageNet VID as the study's sets."""

from pathlib import Path

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import read, vid
from tubelets.formats.imagenet_vid import is_dataset, read_json, validation_images, validation_truth
from tubelets_study.datasets.benchmark import Benchmark, describe_videos

FPS = 25.0  # the labels give no rates; most of the videos have 20 to 30 frames a second
COCO_NAMES = {"cattle": "cow", "domestic_cat": "cat", "watercraft": "boat"}


def training_tracks(root: Path, folds: int) -> Benchmark:
    """The training labels: true tracks with no pixels and no detections."""
    truth = read_json(sorted((root / "truth" / "train").rglob("*.js")))
    sizes, truth.attrs = truth.attrs["image_size"], {}
    frames = truth.groupby("video")["frame"].max() + 1
    videos = describe_videos({name: (FPS, sizes[name], count, "") for name, count in frames.items()}, folds)
    truth = truth[(truth["x2"] > truth["x1"]) & (truth["y2"] > truth["y1"])]
    return Benchmark("imagenet-vid-train", "imagenet-vid-train", videos, truth.assign(ignore=False))


def validation_set(root: Path, detections: Path | None, folds: int) -> Benchmark:
    """The validation videos with the given detections; without any, for the study's detector to run on."""
    if not is_dataset(root):
        raise InputError(f"{root}: not an ILSVRC2015 folder, as it has no ImageSets/VID/val.txt")
    truth = validation_truth(root)
    about, truth.attrs = truth.attrs, {}
    videos = {}
    for name, size in about["image_size"].items():
        frames = root / "Data" / "VID" / "val" / name
        videos[name] = FPS, size, about["frame_count"][name], str(frames) if frames.is_dir() else ""
    truth = truth.drop(columns="image_id").assign(ignore=False)
    if detections is None:
        found, truth = pd.DataFrame(), truth.assign(label=truth["label"].replace(COCO_NAMES))
    else:
        found = vid.read_results(detections) if detections.suffix == ".txt" else read(detections)
        if "video" not in found:
            found = found.rename(columns={"frame": "image_id"})
            found = found.merge(validation_images(root), on="image_id").drop(columns="image_id")
    return Benchmark("imagenet-vid", "imagenet-vid", describe_videos(videos, folds), truth, found, trains=False)
