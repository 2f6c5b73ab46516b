"""To and from the objects of supervision and Ultralytics. Reading needs neither package."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES
from tubelets.formats.reading import Hints, finish
from tubelets.formats.writing import OWN_COLUMNS, class_numbers
from tubelets.table import CORNERS, check, with_best_class


def from_supervision(detections: Iterable[Any] | Mapping[int, Any], names: Any = None) -> pd.DataFrame:
    """The table of a `supervision.Detections` for each frame: in order from frame 0, or in a dict by frame.

    Labels come from `data["class_name"]`, else from `names[class_id]`, else they are the class ids.
    """
    frames = []
    numbered: Any = detections.items() if isinstance(detections, Mapping) else enumerate(detections)
    for frame, found in numbered:
        extra = {name: cells for name, cells in found.data.items() if np.ndim(cells) == 1 and name not in OWN_COLUMNS}
        labels = extra.pop("class_name", None)
        if labels is None and found.class_id is not None:
            labels = [number if names is None else names[number] for number in found.class_id.tolist()]
        columns = {"frame": frame, "score": found.confidence, "label": labels, "track_id": found.tracker_id}
        frames.append(_rows(found.xyxy, extra | columns))
    return _table(frames, "supervision detections")


def from_ultralytics(results: Iterable[Any]) -> pd.DataFrame:
    """The table of what `model.predict` or `model.track` returns or streams. Each video's frames count from 0."""
    frames, sizes = [], {}
    seen: Counter[str] = Counter()
    for result in results:
        if result.boxes is None:
            raise InputError("these Ultralytics results have no upright boxes")
        source = Path(result.path)
        video = str(source.parent if source.suffix.lower() in IMAGE_SUFFIXES else source)
        boxes = result.boxes.cpu().numpy()
        labels = [result.names[int(number)] for number in boxes.cls]
        columns = {"video": video, "frame": seen[video], "score": boxes.conf, "label": labels, "track_id": boxes.id}
        frames.append(_rows(boxes.xyxy, columns))
        sizes[video] = tuple(result.orig_shape[::-1])
        seen[video] += 1
    table = _table(frames, "Ultralytics results")
    if len(sizes) == 1:
        table = table.drop(columns="video", errors="ignore")
    table.attrs = {"image_size": sizes if len(sizes) > 1 else sizes.popitem()[1]} if sizes else {}
    return table


def _rows(boxes: np.ndarray, columns: dict[str, Any]) -> dict[str, np.ndarray]:
    known = {
        name: np.broadcast_to(cells, len(boxes)) for name, cells in columns.items() if cells is not None and len(boxes)
    }
    return dict(zip(CORNERS, np.transpose(boxes), strict=True)) | known if len(boxes) else {}


def _table(frames: list[dict[str, np.ndarray]], source: str) -> pd.DataFrame:
    frames = [frame for frame in frames if frame]
    names = dict.fromkeys(name for frame in frames for name in frame)
    columns = {
        name: np.concatenate([frame.get(name, np.full(len(frame["x1"]), np.nan, object)) for frame in frames])
        for name in names
    }
    rows = pd.DataFrame(
        columns or {name: np.zeros(0) for name in ["frame", *CORNERS, "score", "label"]}
    ).infer_objects()
    return finish(rows, Path(source), Hints())


def to_supervision(table: pd.DataFrame) -> dict[int, Any]:
    """One video's `supervision.Detections` by frame. A frame with no boxes gives an empty one."""
    import supervision

    table = with_best_class(check(table, scored=False))
    if "video" in table and table["video"].nunique() > 1:
        raise InputError("the table holds several videos: convert each of table.groupby('video')")
    numbers, _ = class_numbers(table["label"], first=0, known=dict(table.attrs.get("classes", [])))
    fields = {"xyxy": table[CORNERS].to_numpy(np.float64), "class_id": numbers}
    fields |= {"confidence": table["score"].to_numpy()} if "score" in table else {}
    fields |= {"tracker_id": table["track_id"].fillna(-1).to_numpy(int)} if "track_id" in table else {}
    data = {name: table[name].to_numpy() for name in table.columns if name not in OWN_COLUMNS | {"track_id"}}
    everything = supervision.Detections(**fields, data=data | {"class_name": table["label"].to_numpy(str)})
    by_frame = {int(frame): everything[rows] for frame, rows in table.groupby("frame").indices.items()}
    return defaultdict(supervision.Detections.empty, by_frame)
