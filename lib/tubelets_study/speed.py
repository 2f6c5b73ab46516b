"""Time our methods and metric beside their peers. Peers get their input ready made; we get a table."""

import contextlib
import io
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import pyxtrackers
import trackers
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from threadpoolctl import threadpool_limits

from tubelets.table import CORNERS
from tubelets_study.datasets.benchmark import Benchmark
from tubelets_study.methods.peers import as_detections, by_frame

Task = Callable[[], object]


def race(tasks: dict[str, Task], repeats: int) -> pd.Series:
    """Each task's best processor time in seconds, on one thread. They take turns, so all meet the same machine."""
    best = dict.fromkeys(tasks, np.inf)
    with threadpool_limits(1):
        for _ in range(repeats):
            for name, task in tasks.items():
                started = time.process_time()
                task()
                best[name] = min(best[name], time.process_time() - started)
    return pd.Series(best)


def tracker_tasks(benchmark: Benchmark) -> dict[str, Task]:
    """Both ByteTracks, each with one tracker for all classes of a video."""
    arrays, detections = [], []
    for name, rows in benchmark.detections.groupby("video"):
        box, score, frames = rows[CORNERS].to_numpy(float), rows["score"].to_numpy(), by_frame(rows["frame"].to_numpy())
        fps = benchmark.videos.at[name, "fps"]
        arrays.append((round(fps), [np.c_[box[frame], score[frame]] for frame in frames]))
        detections.append((fps, [as_detections(box, score, frame) for frame in frames]))

    def play(kind: type, videos: list[tuple[Any, list[Any]]]) -> None:
        for fps, frames in videos:
            tracker = kind(frame_rate=fps)
            for frame in frames:
                tracker.update(frame)

    return {
        "pyxtrackers": lambda: play(pyxtrackers.BYTETracker, arrays),
        "trackers": lambda: play(trackers.ByteTrackTracker, detections),
    }


def pycocotools_task(table: pd.DataFrame, truth: pd.DataFrame) -> Callable[[], np.ndarray]:
    """A call that gives pycocotools' AP50 and AP50:95, for all areas only. Ignored boxes are crowds."""
    both = pd.concat([truth, table], ignore_index=True)
    image = both.groupby([name for name in ("video", "frame") if name in both]).ngroup() + 1
    classes = sorted(set(both["label"]) - {""})
    sides = both[["x2", "y2"]].to_numpy() - both[["x1", "y1"]].to_numpy()
    boxes = np.c_[both[["x1", "y1"]].to_numpy(), sides].tolist()
    ignored = truth["ignore"].tolist() if "ignore" in truth else [False] * len(truth)
    items = [
        {"image_id": number, "category_id": category, "bbox": boxes[k], "area": boxes[k][2] * boxes[k][3]}
        | ({"iscrowd": int(ignored[k])} if k < len(truth) else {"score": score})
        for k, (number, label, score) in enumerate(zip(image.tolist(), both["label"], both["score"], strict=True))
        for category in ([classes.index(label)] if label else range(len(classes)))
    ]
    labels = COCO()
    labels.dataset = {
        "info": {},
        "images": [{"id": number} for number in image.unique().tolist()],
        "categories": [{"id": k} for k in range(len(classes))],
        "annotations": [item | {"id": k} for k, item in enumerate(items, 1) if "iscrowd" in item],
    }
    with contextlib.redirect_stdout(io.StringIO()):
        labels.createIndex()
        results = labels.loadRes([item for item in items if "score" in item])

    def evaluate() -> np.ndarray:
        scorer = COCOeval(labels, results, "bbox")
        scorer.params.areaRng, scorer.params.areaRngLbl, scorer.params.maxDets = [[0, 1e10]], ["all"], [100]
        with contextlib.redirect_stdout(io.StringIO()):
            scorer.evaluate()
            scorer.accumulate()
        by_threshold = np.ma.masked_less(scorer.eval["precision"], 0).reshape(10, -1).mean(axis=1)
        return 100 * np.array([by_threshold[0], by_threshold.mean()])

    return evaluate


def staged_crowd(frames: int, objects: int) -> pd.DataFrame:
    """Noisy boxes of people who wander about a 3840×2160 image, with one in twenty missed."""
    random = np.random.default_rng(0)
    sway = 150 * np.sin(np.arange(frames)[:, None, None] * random.uniform(0.002, 0.02, (objects, 2)))
    corner = (random.uniform(150, (3640, 1890), (objects, 2)) + sway).reshape(-1, 2)
    table = pd.DataFrame(np.c_[corner, corner + (40, 100)] + random.normal(0, 1, (len(corner), 4)), columns=CORNERS)
    table = table.assign(frame=np.arange(frames).repeat(objects), score=random.uniform(0.6, 1, len(table)))
    table.attrs = {"fps": 30, "image_size": (3840, 2160)}
    return table.assign(label="person")[random.random(len(table)) > 0.05]
