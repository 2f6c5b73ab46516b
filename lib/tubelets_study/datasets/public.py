"""The public benchmarks in `data/`."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image
from scipy.special import expit

from tubelets.formats import kitti, mot
from tubelets.formats.imagenet_vid import read_json
from tubelets.table import CORNERS, drop_empty_boxes
from tubelets_study.datasets.benchmark import Benchmark, describe_videos, stack
from tubelets_study.datasets.imagenet_vid import FPS

_KITTI_COLUMNS = {
    "yolov3": [0, 2, 3, 4, 5, 6],
    "yolox": [0, 1, 2, 3, 4, 5],
    "pointrcnn": [0, 2, 3, 4, 5, 6],
}
# Model-labelled: DAVIS masks carry no class.
DAVIS_CLASSES = {
    "blackswan": "bird", "boat": "boat", "bus": "bus", "car-roundabout": "car", "dog": "dog", "dog-agility": "dog",
    "drift-chicane": "car", "drift-straight": "car", "drift-turn": "car", "elephant": "elephant", "libby": "dog",
    "mallard-fly": "bird", "parkour": "person", "rollerblade": "person", "soccerball": "sports ball",
}  # fmt: skip


def load_public(data: Path, folds: int) -> list[Benchmark]:
    """Every set. Those with pixels and no detections wait for the study's own detector."""
    mot15 = _mot_truth(data, "mot15", folds)
    mot17 = _mot_truth(data, "mot17", folds)
    return [
        *_kitti(data / "kitti", folds),
        _with_mot_detections(mot17, data, "frcnn"),
        _second_halves(_with_mot_detections(mot17, data, "yolox")),
        _with_mot_detections(_mot_truth(data, "dancetrack", folds), data, "yolox"),
        # A detector that nothing is trained on or tuned to.
        replace(_with_mot_detections(mot15, data, "frcnn"), trains=False),
        mot15.only(mot15.videos.index[mot15.videos["path"] != ""]),
        _davis(data, folds),
        _airplanes(data, folds),
    ]


def _kitti(folder: Path, folds: int) -> list[Benchmark]:
    truths = {file.stem: kitti.read_truth(file) for file in sorted((folder / "truth").glob("*.txt"))}
    videos = describe_videos({name: (10, (1242, 375), t["frame"].max() + 1, "") for name, t in truths.items()}, folds)
    truth, sets = stack(truths), []
    for detector, columns in _KITTI_COLUMNS.items():
        files = sorted((folder / "detections" / detector).glob("*/*.txt"))
        found = pd.concat(
            pd.read_csv(file, header=None, usecols=columns)
            .set_axis(["frame", *CORNERS, "score"], axis=1)
            .assign(video=file.stem, label=file.parent.name.lower())
            for file in files
            if file.stat().st_size
        )
        if detector == "pointrcnn":
            found["score"] = expit(found["score"])
        found = drop_empty_boxes(found.sort_values(["video", "frame"], kind="stable", ignore_index=True))
        covered = truth[truth["label"].isin(["", *found["label"].unique()])]
        sets.append(Benchmark(f"kitti-{detector}", "kitti", videos, covered, found))
    return sets


def _mot_truth(data: Path, source: str, folds: int) -> Benchmark:
    truths, videos = {}, {}
    for folder in sorted((data / source / "truth").iterdir()):
        name, frames = folder.name.removesuffix("-FRCNN"), data / source / "frames" / folder.name / "img1"
        truth = mot.read_truth(folder / "gt" / "gt.txt")
        path = frames.relative_to(data.parent).as_posix() if frames.is_dir() else ""
        videos[name] = truth.attrs["fps"], truth.attrs["image_size"], truth.attrs["frame_count"], path
        truths[name] = truth.assign(frame=truth["frame"] - 1)
    return Benchmark(source, source, describe_videos(videos, folds), stack(truths))


def _with_mot_detections(labelled: Benchmark, data: Path, detector: str) -> Benchmark:
    tables = {}
    for name in labelled.videos.index:
        (path,) = (data / labelled.source / "detections" / detector).glob(f"{name}*")
        tables[name] = mot.read_detections(path / "det" / "det.txt" if path.is_dir() else path)
    found = stack(tables)[["video", "frame", *CORNERS, "score", "label"]]
    found = drop_empty_boxes(found.assign(frame=found["frame"] - 1))
    return replace(labelled, name=f"{labelled.source}-{detector}", detections=found)


def _second_halves(whole: Benchmark) -> Benchmark:
    """YOLOX was trained on the first half of each MOT17 video."""
    start = whole.videos["frames"] // 2 + 1
    truth, found = (
        rows.assign(frame=rows["frame"] - rows["video"].map(start)).query("frame >= 0")
        for rows in (whole.truth, whole.detections)
    )
    videos = whole.videos.assign(frames=whole.videos["frames"] - start)
    return replace(whole, videos=videos, truth=truth, detections=found)


def _davis(data: Path, folds: int) -> Benchmark:
    rows, videos = [], {}
    for name, label in DAVIS_CLASSES.items():
        files = sorted((data / "davis" / "Annotations" / "480p" / name).glob("*.png"))
        for frame, file in enumerate(files):
            with Image.open(file) as mask:
                size, box = mask.size, mask.convert("L").getbbox()
            if box:
                rows.append((name, frame, *np.array(box, float), label, 1, False))
        videos[name] = 24, size, len(files), f"{data.name}/davis/JPEGImages/480p/{name}"
    truth = pd.DataFrame(rows, columns=["video", "frame", *CORNERS, "label", "track_id", "ignore"])
    return Benchmark("davis", "davis", describe_videos(videos, folds), truth, partial=True)


def _airplanes(data: Path, folds: int) -> Benchmark:
    """The one ImageNet VID video with frames. Nothing trains on it, since users score on its validation set."""
    name = "ILSVRC2015_val_00007010"
    frames = data / "imagenet-vid" / "frames" / name
    truth = read_json([data / "imagenet-vid" / "truth" / "val" / f"{name}.js"]).assign(ignore=False)
    size, truth.attrs = truth.attrs["image_size"][name], {}
    video = FPS, size, len(list(frames.glob("*.JPEG"))), frames.relative_to(data.parent).as_posix()
    return Benchmark("vid-airplanes", "vid-airplanes", describe_videos({name: video}, folds), truth, trains=False)
