"""ImageNet VID as the study's sets."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tubelets.errors import InputError
from tubelets.formats import read, vid
from tubelets.formats.imagenet_vid import is_dataset, read_json, validation_images, validation_truth
from tubelets_study.datasets.benchmark import IMAGENET_VID, Benchmark, describe_videos
from tubelets_study.datasets.speeds import with_motion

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


def validation_labels(root: Path, folds: int) -> Benchmark:
    """The validation videos, with no detections."""
    if not is_dataset(root):
        raise InputError(f"{root}: not an ILSVRC2015 folder, as it has no ImageSets/VID/val.txt")
    truth = validation_truth(root)
    about, truth.attrs = truth.attrs, {}
    videos = {}
    for name, size in about["image_size"].items():
        frames = root / "Data" / "VID" / "val" / name
        videos[name] = FPS, size, about["frame_count"][name], str(frames) if frames.is_dir() else ""
    truth = truth.drop(columns="image_id").assign(ignore=False)
    return Benchmark(IMAGENET_VID, IMAGENET_VID, describe_videos(videos, folds), truth, trains=False)


def validation_set(root: Path, detections: Path | None, folds: int) -> Benchmark:
    """The validation videos with the given detections; without any, for the study's detector to run on."""
    labels = validation_labels(root, folds)
    if detections is None:
        return replace(labels, truth=labels.truth.assign(label=labels.truth["label"].replace(COCO_NAMES)))
    found = vid.read_results(detections) if detections.suffix == ".txt" else read(detections)
    if "video" not in found:
        found = found.rename(columns={"frame": "image_id"})
        found = found.merge(validation_images(root), on="image_id").drop(columns="image_id")
    return replace(labels, detections=found)


def sparse_set(whole: Benchmark, settings: dict[str, dict[str, Any]]) -> Benchmark:
    """A set whose detector saw only some frames, cut down to those with a box, which are numbered afresh.

    Each box keeps its `time`, and each true box its motion at the full rate. A video's `fps` is its usual rate.
    """
    keys = ["video", "frame"]
    seen = whole.detections[keys].drop_duplicates().sort_values(keys)
    seen = seen.assign(step=seen.groupby("video").cumcount(), gap=seen.groupby("video")["frame"].diff())
    found = whole.detections.assign(time=whole.detections["frame"] / whole.detections["video"].map(whole.videos["fps"]))
    truth, found = (
        rows.merge(seen[[*keys, "step"]], on=keys).drop(columns="frame").rename(columns={"step": "frame"})
        for rows in (with_motion(whole).truth, found)
    )
    found = found.sort_values(keys, kind="stable", ignore_index=True)
    found.attrs = {}
    by_video = seen.groupby("video")
    videos = whole.videos.loc[by_video.size().index].assign(frames=by_video.size(), path="")
    videos["fps"] /= by_video["gap"].median().fillna(1)
    return replace(whole, name="vid-sparse", videos=videos, truth=truth, detections=found, settings=settings)
