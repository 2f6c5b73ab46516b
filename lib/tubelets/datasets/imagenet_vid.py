"""ImageNet VID's labels, from the official ILSVRC2015 folder or from the JSON copy in `data/imagenet-vid`."""

import json
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from tubelets.datasets.benchmark import Benchmark, describe_videos
from tubelets.errors import InputError
from tubelets.formats import read, vid
from tubelets.table import CORNERS

FPS = 25.0  # the labels give no rates; most of the videos have 20 to 30 frames a second
COCO_NAMES = {"cattle": "cow", "domestic_cat": "cat", "watercraft": "boat"}
_JSON_LIST, _OFFICIAL_LIST = "VID_val_videos.txt", "ImageSets/VID/val.txt"


def is_dataset(path: str | Path) -> bool:
    return any((Path(path) / listing).is_file() for listing in (_JSON_LIST, _OFFICIAL_LIST))


def validation_truth(path: str | Path) -> pd.DataFrame:
    """The validation labels. Beside `video` and `frame` (from 0), each row has the `image_id` of result files."""
    root = Path(path)
    if (root / _JSON_LIST).is_file():
        truth = _read_json(sorted((root / "truth" / "val").glob("*.js")))
    else:
        truth = vid.read_annotations(root / "Annotations" / "VID" / "val")
    images = _validation_images(root)
    numbered = truth.merge(images, on=["video", "frame"])
    numbered.attrs = truth.attrs | {"frame_count": images["video"].value_counts().to_dict()}
    return numbered


def _validation_images(root: Path) -> pd.DataFrame:
    if (root / _JSON_LIST).is_file():
        videos = pd.read_csv(root / _JSON_LIST, sep=r"\s+", names=["path", "first", "zero", "frames"])
        images = videos.loc[videos.index.repeat(videos["frames"])]
        frame = images.groupby(level=0).cumcount().to_numpy()
        name, image_id = images["path"].str.removeprefix("val/"), images["first"] + frame
    else:
        images = pd.read_csv(root / _OFFICIAL_LIST, sep=r"\s+", names=["path", "image_id"])
        parts = images["path"].str.split("/")
        name, frame, image_id = parts.str[-2], parts.str[-1].astype(int), images["image_id"]
    return pd.DataFrame({"video": name, "frame": frame, "image_id": image_id}).reset_index(drop=True)


def _read_json(files: Iterable[Path]) -> pd.DataFrame:
    rows, sizes = [], {}
    for file in files:
        for track, annotation in enumerate(json.loads(file.read_bytes())["annotations"]):
            for box in annotation["track"]:
                rows.append((file.stem, box["frame"] - 1, *box["bbox"], vid.CLASSES[box["name"]], track))
                sizes[file.stem] = box["frame_size"][1], box["frame_size"][0]
    table = pd.DataFrame(rows, columns=["video", "frame", *CORNERS, "label", "track_id"])
    table = table.astype(dict.fromkeys(CORNERS, float))
    table.attrs = {"image_size": sizes}
    return table


def training_tracks(root: Path, folds: int) -> Benchmark:
    """The training labels: true tracks with no pixels and no detections."""
    truth = _read_json(sorted((root / "truth" / "train").rglob("*.js")))
    sizes, truth.attrs = truth.attrs["image_size"], {}
    frames = truth.groupby("video")["frame"].max() + 1
    videos = describe_videos({name: (FPS, sizes[name], count, "") for name, count in frames.items()}, folds)
    truth = truth[(truth["x2"] > truth["x1"]) & (truth["y2"] > truth["y1"])]
    return Benchmark("imagenet-vid-train", "imagenet-vid-train", videos, truth.assign(ignore=False))


def validation_set(root: Path, detections: Path | None, folds: int) -> Benchmark:
    """The validation videos with the given detections; without any, for the study's detector to run on."""
    if not is_dataset(root):
        raise InputError(f"{root}: not an ILSVRC2015 folder, as it has no {_OFFICIAL_LIST}")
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
            found = found.merge(_validation_images(root), on="image_id").drop(columns="image_id")
    return Benchmark("imagenet-vid", "imagenet-vid", describe_videos(videos, folds), truth, found, trains=False)
