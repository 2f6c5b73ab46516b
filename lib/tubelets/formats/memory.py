"""To and from the objects of supervision and Ultralytics. Reading needs neither package."""

from collections import defaultdict
from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, natural_order
from tubelets.formats import masks, shapes
from tubelets.formats.reading import Hints, finish
from tubelets.formats.writing import OWN_COLUMNS, class_numbers, with_class_ids
from tubelets.table import CORNERS, NO_OBJECT, check, fact, with_best_class

# The column for each entry of `Detections.data` that goes by another name, or whose own name is taken.
_COLUMN_OF = {"xyxyxyxy": "oriented_box"} | {name: f"{name}_" for name in {*OWN_COLUMNS, "track_id", "class_id"}}
_ENTRY_OF = {column: entry for entry, column in _COLUMN_OF.items()}
_EVERY_FRAME = "all"


class _Metadata(dict[str, dict[str, Any]]):
    """What all frames' `metadata` share, and the rest by frame. pandas would copy it at every step."""

    def __deepcopy__(self, _: Any) -> "_Metadata":
        return self


def from_supervision(detections: Iterable[Any] | Mapping[int, Any], names: Any = None) -> pd.DataFrame:
    """The table of a `supervision.Detections` for each frame: in order from frame 0, or in a dict by frame.

    Labels come from `data["class_name"]`, else from `names[class_id]`, else they are the class ids.
    """
    frames, metadata = [], {}
    attrs: dict[str, Any] = {} if isinstance(detections, Mapping) else {"first_frame": 0}
    numbered: Any = detections.items() if isinstance(detections, Mapping) else enumerate(detections)
    for frame, found in numbered:
        columns = {_COLUMN_OF.get(name, name): entry for name, entry in found.data.items()}
        labels = columns.pop("class_name", None)
        if labels is None and found.class_id is not None:
            labels = [number if names is None else names[number] for number in found.class_id.tolist()]
        columns |= {
            "score": found.confidence,
            "label": labels,
            "track_id": found.tracker_id,
            "class_id": found.class_id,
        }
        if found.mask is not None and len(found.xyxy):
            columns["segmentation"] = [masks.encoded(mask) for mask in found.mask]
            attrs["image_size"] = tuple(columns["segmentation"][0]["size"][::-1])
        frames.append(_rows(found.xyxy, columns | {"frame": frame}))
        # Some models attach the picture itself, and a video's pictures do not fit in memory.
        if kept := {key: value for key, value in getattr(found, "metadata", {}).items() if key != "source_image"}:
            metadata[str(frame)] = kept
    return _table(frames, "supervision detections", attrs | ({"metadata": _shared(metadata)} if metadata else {}))


def _shared(metadata: dict[str, dict[str, Any]]) -> _Metadata:
    def same(one: Any, other: Any) -> bool:
        try:
            return one is other or np.array_equal(one, other)
        except ValueError:  # arrays in a dict have no one answer
            return False

    common = {
        key: value
        for key, value in next(iter(metadata.values())).items()
        if all(key in other and same(value, other[key]) for other in metadata.values())
    }
    rest = {frame: {key: own[key] for key in own if key not in common} for frame, own in metadata.items()}
    return _Metadata({_EVERY_FRAME: common} | {frame: own for frame, own in rest.items() if own})


def from_ultralytics(results: Iterable[Any], vid_stride: int | None = None) -> pd.DataFrame:
    """The table of what `model.predict` or `model.track` returns or streams. Each video's frames count from 0.

    Args:
        results: Of a model that detects, segments, finds poses or finds oriented boxes.
        vid_stride: The one that Ultralytics was given. Its results do not tell which frames they are from.
    """
    if vid_stride is not None and vid_stride < 1:
        raise InputError(f"vid_stride must be 1 or more, not {vid_stride}")
    videos: dict[str, list[tuple[Path, dict[str, np.ndarray]]]] = defaultdict(list)
    sizes, numbering = {}, {}
    for result in results:
        source = Path(result.path)
        is_image = source.suffix.lower() in IMAGE_SUFFIXES
        video = str(source.parent if is_image else source)
        videos[video].append((source, _ultralytics_rows(result, video)))
        sizes[video] = tuple(result.orig_shape[::-1])
        if not is_image:
            numbering[video] = alignment.STRIDE_APPLIED if vid_stride else alignment.KEPT_FRAMES
    frames = []
    for video, seen in videos.items():
        places = {source: place for place, source in enumerate(natural_order(source for source, _ in seen))}
        if len(places) == len(seen):  # Ultralytics puts 10.jpg before 2.jpg
            seen.sort(key=lambda pair: places[pair[0]])
        stride = vid_stride if vid_stride and video in numbering else 1  # it keeps the last frame of each stride
        for count, (_, rows) in enumerate(seen, 1):
            frames.append(rows and rows | {"frame": np.full(len(rows["x1"]), count * stride - 1)})
    facts: dict[str, Any] = {"image_size": sizes, "numbering": numbering}
    facts = {name: value for name, value in facts.items() if value}
    if len(videos) == 1:
        facts = {name: value[video] for name, value in facts.items()}
        frames = [{name: column for name, column in rows.items() if name != "video"} for rows in frames]
    return _table(frames, "Ultralytics results", facts | {"first_frame": 0})


def _ultralytics_rows(result: Any, video: str) -> dict[str, np.ndarray]:
    parts: dict[str, Any] = {name: getattr(result, name, None) for name in ("boxes", "obb", "masks", "keypoints")}
    parts = {name: part.cpu().numpy() for name, part in parts.items() if part is not None}
    boxes = parts.get("obb", parts.get("boxes"))
    if boxes is None:
        raise InputError("these Ultralytics results have no boxes")
    class_ids = boxes.cls.astype(int)
    columns = {"video": video, "score": boxes.conf, "track_id": boxes.id, "class_id": class_ids}
    columns["label"] = [result.names[number] for number in class_ids.tolist()]
    if "obb" in parts:
        columns["oriented_box"] = boxes.xyxyxyxy
    if "keypoints" in parts:
        columns["keypoints"] = parts["keypoints"].data
    if "masks" in parts:
        columns["segmentation"] = [masks.unboxed(mask, result.orig_shape) for mask in parts["masks"].data]
    return _rows(boxes.xyxy, columns)


def _rows(boxes: np.ndarray, columns: dict[str, Any]) -> dict[str, np.ndarray]:
    def column(entry: Any) -> np.ndarray:
        if isinstance(entry, list) or np.ndim(entry) > 1:
            return shapes.cells(entry.copy())
        return np.full(len(boxes), entry)

    if not len(boxes):
        return {}
    known = {name: column(entry) for name, entry in columns.items() if entry is not None}
    return dict(zip(CORNERS, np.array(boxes).T, strict=True)) | known


def _table(frames: list[dict[str, np.ndarray]], source: str, attrs: dict[str, Any]) -> pd.DataFrame:
    frames = [frame for frame in frames if frame]
    columns = {
        name: np.concatenate(
            [frame[name] if name in frame else np.full(len(frame["x1"]), np.nan, object) for frame in frames]
        )
        for name in dict.fromkeys(name for frame in frames for name in frame)
    }
    empty = {name: np.zeros(0) for name in ["frame", *CORNERS, "score", "label"]}
    table = finish(pd.DataFrame(columns or empty).infer_objects(), Path(source), Hints())
    table.attrs |= attrs
    return with_class_ids(table)


class _ByFrame(dict[int, Any]):
    """Makes a frame's masks only when it is asked for: those of a whole video would not fit in memory."""

    def __init__(self, table: pd.DataFrame) -> None:
        super().__init__()
        self.outlines: dict[int, np.ndarray] = {}
        self.size, self.metadata = fact(table, "image_size"), table.attrs.get("metadata", {})

    def metadata_of(self, frame: int) -> dict[str, Any]:
        return self.metadata.get(_EVERY_FRAME, {}) | self.metadata.get(str(frame), {})

    def __missing__(self, frame: int) -> Any:
        import supervision

        return replace(supervision.Detections.empty(), metadata=self.metadata_of(frame))

    def __getitem__(self, frame: int) -> Any:
        found = super().__getitem__(frame)
        if frame not in self.outlines:
            return found
        return replace(found, mask=np.array([_mask(outline, self.size) for outline in self.outlines[frame]]))

    def __setitem__(self, frame: int, found: Any) -> None:
        self.outlines.pop(frame, None)
        super().__setitem__(frame, found)

    # dict's own methods, and dict(self) too unless __iter__ is overridden, would pass over __getitem__.
    def __iter__(self) -> Iterator[int]:
        return super().__iter__()

    def get(self, frame: int, default: Any = None) -> Any:
        return self.__getitem__(frame) if frame in self else default

    def values(self) -> Any:
        return ValuesView(self)

    def items(self) -> Any:
        return ItemsView(self)


def _mask(outline: Any, size: tuple[float, float]) -> np.ndarray:
    import supervision

    if isinstance(outline, dict):
        return masks.decoded(outline)
    width, height = map(round, size)
    mask = np.zeros((height, width), bool)
    for polygon in outline or []:
        mask |= supervision.polygon_to_mask(np.round(polygon).astype(np.int32), (width, height)) > 0
    return mask


def to_supervision(table: pd.DataFrame) -> dict[int, Any]:
    """One video's `supervision.Detections` by frame. A frame with no boxes gives an empty one."""
    import supervision

    table = with_best_class(check(table, scored=False))
    if "video" in table and table["video"].nunique() > 1:
        raise InputError("the table holds several videos: convert each of table.groupby('video')")
    if alignment.in_fractions(table):
        raise InputError("supervision takes pixels, but the boxes are fractions: read them with an image_size")
    table, by_frame = shapes.completed(table), _ByFrame(table)
    fields = {"xyxy": table[CORNERS].to_numpy(np.float64), "class_id": _class_ids(table)}
    fields |= {"confidence": table["score"].to_numpy()} if "score" in table else {}
    fields |= {"tracker_id": table["track_id"].fillna(NO_OBJECT).to_numpy(int)} if "track_id" in table else {}
    spent = OWN_COLUMNS | {"track_id", "class_id"}
    if (outlines := shapes.outlines(table)) is not None:
        by_frame.size = next((tuple(one["size"][::-1]) for one in outlines if isinstance(one, dict)), by_frame.size)
        # Polygons on an image of unknown size cannot be drawn as masks, so they stay in `data`.
        outlines, spent = (outlines, spent | {"segmentation", "polygon"}) if by_frame.size else (None, spent)
    data = {_ENTRY_OF.get(name, name): _entry(table, name) for name in table.columns if name not in spent}
    data["class_name"] = table["label"].to_numpy(str)
    for frame, rows in table.groupby("frame").indices.items():
        own: dict[str, Any] = {name: column[rows] for name, column in fields.items()}
        entries = {name: column[rows] for name, column in data.items()}
        by_frame[int(frame)] = supervision.Detections(**own, data=entries, metadata=by_frame.metadata_of(frame))
        if outlines is not None:
            by_frame.outlines[int(frame)] = outlines[rows]
    return by_frame


def _class_ids(table: pd.DataFrame) -> np.ndarray:
    """The user's own, and where a row has none, that of its label."""
    numbers, _ = class_numbers(table["label"], first=0, known=dict(with_class_ids(table).attrs.get("classes", [])))
    if "class_id" not in table or table["class_id"].dtype.kind not in "iuf":
        return numbers
    own = table["class_id"].to_numpy(float, na_value=np.nan)
    return np.where(np.isnan(own), numbers, own).astype(int)


def _entry(table: pd.DataFrame, name: str) -> np.ndarray:
    """A column as one array. Cells that are arrays of one shape are stacked, with NaN for those that are missing."""
    if name == "oriented_box":
        return shapes.oriented_corners(table)
    column = table[name].to_numpy()
    if column.dtype != object or name in ("segmentation", "polygon"):
        return column
    present = pd.notna(column)
    if not present.any() or not all(isinstance(cell, np.ndarray) for cell in column[present]):
        return column
    # Parquet gives a matrix back as an array of arrays.
    column = shapes.cells(_as_matrix(cell) if known else None for cell, known in zip(column, present, strict=True))
    if str(name).startswith("keypoints_"):  # supervision's confidences and names go with the points
        rows, lenders = shapes.lenders(table, present)
        column[rows], present[rows] = column[lenders], True
    if len({cell.shape for cell in column[present]}) > 1:
        return column
    stacked = np.stack(list(column[present]))
    if present.all():
        return stacked
    kind = np.result_type(stacked, np.float32) if stacked.dtype.kind in "iuf" else object
    entry = np.full((len(column), *stacked.shape[1:]), np.nan, kind)
    entry[present] = stacked
    return entry


def _as_matrix(cell: np.ndarray) -> np.ndarray:
    if cell.dtype == object and len({np.shape(row) for row in cell}) == 1 and np.ndim(cell[0]):
        return np.stack([_as_matrix(np.asarray(row)) for row in cell])
    return cell
