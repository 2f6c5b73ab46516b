"""COCO JSON: a bare list of results, or `images`, `annotations` and `categories`, with `videos` for several."""

import json
import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tubelets.alignment import known_first_frame
from tubelets.errors import InputError
from tubelets.formats import coco_shapes, facts, markup, shapes, values
from tubelets.formats.reading import Hints, class_names, frames_in_names, with_corners
from tubelets.formats.writing import OWN_COLUMNS, ROWS_AT_ONCE, class_numbers, joined, plain, sides
from tubelets.table import CORNERS, fact

SECTIONS = ("videos", "images", "categories")
FRAME_KEYS = ("frame_id", "frame_index", "frame")
# Keys that follow from the box or that only number it. Others become columns.
_SPENT = ["id", "area", "num_keypoints", "image_id", "video_id", "category_id", "category_name", "iscrowd", *FRAME_KEYS]
_BOX = ["x1", "y1", "width", "height"]

log = logging.getLogger("tubelets")


def _records(items: Any, section: str, path: Path, required: list[str]) -> pd.DataFrame:
    if not isinstance(items, list) or set(map(type, items)) - {dict}:
        raise InputError(f"{path}: not COCO JSON: '{section}' is not a list of objects")
    rows = pd.DataFrame(items, pd.RangeIndex(1, len(items) + 1), None if items else required)
    for name in required:
        if name not in rows:
            raise InputError(f"{path}: not COCO JSON: the {section} have no '{name}'")
        values.refuse(rows[name].isna(), rows[name], path, f"is not allowed in the {section}")
    for name in {"id", "image_id", "video", "video_id", "name", "category_name"} & set(rows.columns):
        if rows[name].dtype == object:
            values.refuse(rows[name].map(type).isin([list, dict]), rows[name], path, "is neither a number nor text")
    return rows


def _first_of(rows: pd.DataFrame, names: tuple[str, ...]) -> pd.Series | None:
    return next((rows[name] for name in names if name in rows), None)


def read(path: Path, hints: Hints) -> pd.DataFrame:
    document = markup.load_json(path)
    if not isinstance(document, dict):
        document = {"annotations": document}
    rows = _records(document.get("annotations"), "annotations", path, ["image_id", "category_id"])
    catalogue = document if "images" in document or not hints.index else markup.load_json(hints.index)
    source = path if catalogue is document else hints.index or path
    if catalogue is not document and not (isinstance(catalogue, dict) and "images" in catalogue):
        raise InputError(f"{source}: not COCO JSON with 'images'")
    by_cvat = "attributes" in rows and "rotation" not in rows
    rows = _with_boxes(coco_shapes.from_coco(_flattened(rows), path), path)
    if by_cvat and "rotation" in rows:  # its `bbox` is the box before it was turned
        degrees = values.with_numbers(rows.pop("rotation").fillna(0).to_frame(), ["rotation"], path)
        rows = shapes.with_rectangles(rows, np.c_[rows[CORNERS], degrees])
    attrs: dict[str, Any] = {}
    # Results that name their frames and classes, as ours do, may have ids other than those of the index.
    named = "images" not in document and "category_name" in rows and _first_of(rows, FRAME_KEYS) is not None
    if "images" in catalogue:
        images, attrs = _images(catalogue, source)
        # As text, since pandas copies attrs at every step. With it, what we write has the same ids.
        attrs["coco"] = json.dumps({name: catalogue[name] for name in SECTIONS if name in catalogue})
    if "images" in catalogue and not named:
        place = images.index.get_indexer(rows["image_id"])
        values.refuse(place < 0, rows["image_id"], path, f"is none of the images of {source.name}")
        rows = rows.assign(**{name: images[name].array.take(place) for name in ("video", "frame") if name in images})
    else:
        rows = _with_own_frames(rows, path)
    categories = _records(catalogue.get("categories", []), "categories", source, ["id", "name"])
    numbers = values.with_numbers(rows[["category_id"]], ["category_id"], path)["category_id"]
    ids = values.whole_numbers(values.with_numbers(categories, ["id"], source)["id"], source)
    names = dict(zip(ids.tolist(), categories["name"].map(str), strict=True))
    if (names and not named) or "category_name" not in rows:
        rows["label"] = class_names(numbers, names, path)
    else:
        rows["label"] = rows["category_name"]
        pairs = rows.assign(number=values.whole_numbers(numbers, path)).drop_duplicates("number")
        names = names or dict(zip(pairs["number"].tolist(), pairs["label"].map(str), strict=True))
    if crowds := [values.flags(rows[name], path) for name in ("iscrowd", "ignore") if name in rows]:
        rows["ignore"] = np.any(crowds, axis=0)
        if "score" in rows and not rows["ignore"].any():
            del rows["ignore"]
    if rows.empty:
        rows["score"] = 0.0
    rows = rows.drop(columns=[name for name in _SPENT if name in rows and name != "frame"])
    rows.attrs = attrs | {"classes": [list(pair) for pair in names.items()]}
    return rows.rename(columns={} if "track_id" in rows else {"instance_id": "track_id"})


def _flattened(rows: pd.DataFrame) -> pd.DataFrame:
    """CVAT and Datumaro keep the track id and the score among `attributes`."""
    if "attributes" not in rows or set(rows["attributes"].map(type)) != {dict}:
        return rows
    inner = pd.DataFrame(rows.pop("attributes").tolist(), rows.index)
    return rows.join(inner[inner.columns.difference([*rows.columns, *_SPENT], sort=False)])


def _with_boxes(rows: pd.DataFrame, path: Path) -> pd.DataFrame:
    if "bbox" not in rows and len(rows):
        raise InputError(f"{path}: not COCO JSON: the annotations have no 'bbox'")
    bbox = rows.pop("bbox") if "bbox" in rows else pd.Series(name="bbox")
    boxes = bbox.tolist()
    values.refuse([type(box) is not list or len(box) != 4 for box in boxes], bbox, path, "is not four numbers")
    try:
        numbers = pa.array(boxes, pa.list_(pa.float64())).flatten().to_numpy(zero_copy_only=False).reshape(-1, 4)
    except (pa.ArrowException, OverflowError):
        numbers = np.array([list(map(str, box)) for box in boxes], object)  # quoted numbers, or a word to point at
    sized = values.with_numbers(pd.DataFrame(numbers, rows.index, _BOX), _BOX, path)
    return rows.assign(**with_corners(sized))


def _with_own_frames(rows: pd.DataFrame, path: Path) -> pd.DataFrame:
    """Results with no list of images: they name their frames, or their image ids do."""
    if "video" not in rows and "video_id" in rows:
        rows["video"] = rows["video_id"]
    if (frames := _first_of(rows, FRAME_KEYS)) is not None:
        return rows.assign(frame=frames)
    if rows["image_id"].dtype.kind in "iuf" or rows.empty:
        if "video" not in rows and len(rows):
            log.warning(
                "%s: took the image ids as frames of one video. For several, pass their labels as --index.", path
            )
        return rows.assign(frame=rows["image_id"])
    found = frames_in_names(rows["image_id"])
    values.refuse(found["frame"].isna(), rows["image_id"], path, "ends in no frame number")
    return rows.assign(**{name: column for name, column in found.items() if name not in rows})


def _images(catalogue: dict[str, Any], path: Path) -> tuple[pd.DataFrame, dict[str, Any]]:
    """The `frame`, and `video` if any, of each image id, and the `attrs` that the lists give."""
    images = _records(catalogue["images"], "images", path, ["id"])
    values.refuse(images["id"].duplicated(), images["id"], path, "is the id of two images")
    videos = _records(catalogue.get("videos", []), "videos", path, ["id"]).drop_duplicates("id").set_index("id")
    found = frames_in_names(images.get("file_name", pd.Series("", images.index)))
    named = found["frame"].notna().all() and not found.duplicated().any()
    found = found if named else found[[]]
    if "video_id" in images:
        names = _first_of(videos, ("name", "file_name"))
        unique = names is not None and names.is_unique and images["video_id"].isin(videos.index).all()
        found["video"] = values.map_text(images["video_id"].map(names) if unique else images["video_id"], str)
    if (frames := _first_of(images, FRAME_KEYS)) is not None or not named:
        found["frame"] = images["id"] if frames is None else frames
    found = values.with_numbers(found, ["frame"], path)
    values.refuse(found.duplicated(), found["frame"], path, "is the frame of two images: give each a video_id")
    about = images.reindex(columns=["width", "height"])
    for name in (
        {"fps", "width", "height", "first_frame", "frame_count"} & set(videos.columns) if "video_id" in images else []
    ):
        about[name] = images["video_id"].map(videos[name]).combine_first(about.get(name, pd.Series()))
    about["lowest"] = found["frame"]
    by_video = about.apply(pd.to_numeric, errors="coerce").groupby(found.get("video", np.zeros(len(found)))).min()
    known = {video: row[np.isfinite(row) & (row > 0)] for video, row in by_video.iterrows()}
    attrs: dict[str, Any] = {
        "image_size": {
            v: (int(f["width"]), int(f["height"])) for v, f in known.items() if {"width", "height"} <= set(f.index)
        },
        "fps": {video: float(row["fps"]) for video, row in known.items() if "fps" in row},
        "frame_count": {video: int(row["frame_count"]) for video, row in known.items() if "frame_count" in row},
    }
    # The images start nearer to the video's start than the boxes may.
    lowest = by_video["lowest"]
    firsts = by_video.get("first_frame", pd.Series(np.nan, by_video.index)).mask(lowest == 0, 0)
    attrs["first_frame"] = {video: int(first) for video, first in firsts.items() if np.isfinite(first)}
    attrs["presumed_first_frame"] = dict.fromkeys(lowest.index[(lowest == 1) & firsts.isna()], 1)
    if "video" in found and set(found["video"]) == {""}:  # how we write a table that names no video
        del found["video"]
    attrs = {name: value if "video" in found else next(iter(value.values())) for name, value in attrs.items() if value}
    return found.set_axis(images["id"]), attrs


def write(table: pd.DataFrame, path: Path, *, results: bool = False) -> None:
    """With `results`, write the bare list that `COCO.loadRes` takes."""
    if results and "score" not in table:
        raise InputError("COCO results hold only boxes with a score")
    catalogue, image_ids = _catalogue(table, path)
    numbers, names = class_numbers(table["label"], first=1, known=dict(table.attrs.get("classes", [])))
    fields: dict[str, Any] = {"image_id": image_ids, "category_id": numbers}
    box = sides(table)
    if results:
        # Plain results cannot tell frames, videos or names. Other readers pass over these keys.
        fields |= {"frame_id": table["frame"], "category_name": table["label"]}
        fields |= {"video": table["video"]} if "video" in table else {}
        first = facts.to_store(table).get("video_first_frame")
        if first is not None and first != table["frame"].min():
            fields["video_first_frame"] = table["video"].map(first) if isinstance(first, dict) else first
    else:
        crowd = table.get("ignore", pd.Series(False, table.index)).astype(int)
        fields |= {"id": np.arange(len(table)) + 1, "area": (box["width"] * box["height"]).round(4), "iscrowd": crowd}
    taken = {*OWN_COLUMNS, *_SPENT, *shapes.SHAPES, "bbox", "ignore"} - {"score"}
    if "class_id" in table and table["class_id"].eq(numbers).fillna(False).all():
        taken.add("class_id")
    fields |= {name: table[name] for name in table.columns if name not in taken} | coco_shapes.to_coco(table)
    with path.open("w", encoding="utf-8") as file:
        if not results:
            listed = {category["id"]: category for category in catalogue.get("categories", [])}
            catalogue["categories"] = [listed.get(n, {"id": n, "name": name}) for n, name in names.items()]
            file.write(json.dumps({"info": {}} | catalogue)[:-1] + ', "annotations": ')
        file.writelines(_as_json(pd.DataFrame(fields), box))
        file.write("\n" if results else "}\n")


def _catalogue(table: pd.DataFrame, path: Path) -> tuple[dict[str, Any], np.ndarray]:
    """The `videos` and `images` that the table was read with, grown to hold all its frames, and each row's image id."""
    catalogue = json.loads(table.attrs.get("coco", "{}"))
    keys = table.reindex(columns=["video", "frame"], fill_value="").astype({"video": str})
    codes, wanted = pd.factorize(pd.MultiIndex.from_frame(keys), sort=True) if len(keys) else (np.zeros(0, int), [])
    ids: dict[tuple[str, int], Any] = {}
    if catalogue:
        images = _images(catalogue, path)[0].reindex(columns=["video", "frame"], fill_value="")
        ids = dict(zip(images.itertuples(index=False, name=None), images.index, strict=True))
        _add_images(catalogue["images"], ids, [key for key in wanted if key not in ids])
    if not catalogue or any(key not in ids for key in wanted):
        if catalogue:
            log.warning("Some videos are not among the COCO images that were read, so the images are numbered anew.")
        one_video = len({video for video, _ in wanted}) == 1
        ids = {key: key[1] if one_video else number for number, key in enumerate(wanted, 1)}
        catalogue = _new_catalogue(table, ids)
    return {"videos": []} | catalogue, np.array([ids[key] for key in wanted] or [0])[codes]


def _add_images(images: list[dict[str, Any]], ids: dict[tuple[str, int], Any], missing: list[tuple[str, int]]) -> None:
    """Give the frames that refining filled an image like the others of their video, whose ids then stay as they are."""
    if not missing:
        return
    samples = {video: (int(frame), image) for (video, frame), image in zip(ids, images, strict=True)}
    ids_are_frames = all(number == frame for (_, frame), number in ids.items())
    highest = max((number for number in ids.values() if not isinstance(number, str)), default=0)
    for count, (video, frame) in enumerate((key for key in missing if key[0] in samples), 1):
        sample_frame, sample = samples[video]
        shift = int(frame) - sample_frame
        image: dict[str, Any] = {key: sample[key] for key in ("video_id", "width", "height") if key in sample}
        image |= {key: int(frame) for key in FRAME_KEYS if key in sample}
        if "file_name" in sample:
            image["file_name"] = _renumbered(str(sample["file_name"]), shift)
        if isinstance(sample["id"], str):
            image["id"] = f"{video}/{frame}"
        else:
            image["id"] = int(frame if ids_are_frames else highest + count)
        ids[video, frame] = image["id"]
        images.append(image)


def _renumbered(file_name: str, shift: int) -> str:
    ending = r"\d+(?=(_[a-z]+\.rf\.\w+)?(\.[A-Za-z]\w*)?$)"
    return re.sub(ending, lambda number: f"{int(number[0]) + shift:0{len(number[0])}d}", file_name, count=1)


def _new_catalogue(table: pd.DataFrame, ids: dict[tuple[str, int], int]) -> dict[str, Any]:
    videos: dict[str, dict[str, Any]] = {}
    images = []
    for (name, frame), number in ids.items():
        if name not in videos:
            about = {key: fact(table, key, name) for key in ("fps", "frame_count")}
            about["first_frame"] = known_first_frame(table, name if "video" in table else None)
            videos[name] = {"id": len(videos) + 1, "name": name} | {k: v for k, v in about.items() if v is not None}
            size = fact(table, "image_size", name)
            sized = {} if size is None else {"width": size[0], "height": size[1]}
        file_name = f"{name}/{frame:06d}.jpg".removeprefix("/")
        images.append({"id": number, "file_name": file_name, "video_id": videos[name]["id"], "frame_id": frame} | sized)
    return plain({"videos": list(videos.values()), "images": images})


def _as_json(fields: pd.DataFrame, box: pd.DataFrame) -> Iterator[str]:
    """A list of objects, built a column at a time: making a dict of each row would take several times as long."""
    yield "["
    for start in range(0, len(fields), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        parts: list[Any] = ['\n{"bbox":[', joined([column for _, column in box.iloc[rows].items()], ","), "]"]
        for name, column in fields.iloc[rows].items():
            parts += [f",{json.dumps(str(name))}:", _json_values(column)]
        yield ("," if start else "") + ",".join(joined([*parts, "}"]).to_pylist())
    yield "]"


def _json_values(column: pd.Series) -> pa.Array:
    if column.dtype.kind == "f":
        column = column.where(np.isfinite(column))
    elif column.dtype == object:
        column = column.map(lambda value: json.dumps(plain(value)), na_action="ignore").astype("string")
    elif column.dtype.kind not in "iub":
        column = values.map_text(column.astype("string"), json.dumps)
    return pa.array(column).cast(pa.large_string()).fill_null("null")
