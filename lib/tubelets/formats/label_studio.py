"""Label Studio's JSON: tasks whose annotations or predictions hold a `videorectangle` for each track.

A track's `sequence` lists keyframes, in percent of the image and with frames from 1. Each one shows in its own frame,
and until the next if it is `enabled`. Frames are counted at the rate in the project's settings, not at the video's.
"""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pandas as pd

from tubelets.alignment import FRACTIONS
from tubelets.errors import InputError
from tubelets.formats import keyframes, markup, shapes, values
from tubelets.formats.reading import Hints
from tubelets.formats.writing import plain
from tubelets.table import ONE_CLASS, fact, of_video

HOLDS = {"track_id", "filled", "oriented_box"}
LOCAL_FILES = "/data/local-files/?d="
_NUMBERS = ["frame", "x", "y", "width", "height", "rotation"]
# The names in the labelling setup that the manual gives, which are those of Label Studio's own template.
_NAMES = {"from_name": "box", "to_name": "video"}


def read(path: Path, hints: Hints) -> pd.DataFrame:
    document = markup.load_json(path)
    try:
        tasks = [document] if isinstance(document, dict) else document
        annotated = hints.truth is not False and any(_regions(task, "annotations") for task in tasks)
        predicted = not annotated and any(_regions(task, "predictions") for task in tasks)
        videos = [
            _video(_regions(task, "predictions" if predicted else "annotations"), task, name, hints, path)
            for task, name in zip(tasks, _names(tasks), strict=True)
        ]
    except InputError:
        raise
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
        problem = f"'{error.args[0]}' is missing" if isinstance(error, KeyError) else str(error).splitlines()[0]
        raise InputError(f"{path}: not Label Studio's video tracks: {problem}") from None
    if not annotated and not predicted and any(_results(task, "annotations") for task in tasks):
        raise InputError(f"{path}: Label Studio's results hold no video tracks, whose type is 'videorectangle'")
    if not videos:
        raise InputError(f"{path}: the file holds no tasks")
    rows = pd.concat([rows for _, rows, _ in videos])
    if len(rows) and (not predicted or rows["score"].isna().all()):  # accepted predictions keep their scores
        del rows["score"]
    if rows["track_id"].isna().all():
        del rows["track_id"]
    else:
        rows["track_id"] = rows["track_id"].fillna(-1)
    if videos[0][0] is None:
        rows.attrs = videos[0][2]
        return rows.drop(columns="video")
    for name, _, facts in videos:
        for key, value in facts.items():
            rows.attrs.setdefault(key, {})[name] = value
    return rows


def _results(task: dict[str, Any], kind: str) -> list[dict[str, Any]]:
    """Of the latest annotation or prediction. Exports may list predictions by their ids alone."""
    listed = [one for one in task.get(kind) or [] if isinstance(one, dict) and not one.get("was_cancelled")]
    return listed[-1]["result"] if listed else []


def _regions(task: dict[str, Any], kind: str) -> list[dict[str, Any]]:
    if "data" not in task and kind not in task:  # a JSON-MIN export, which has each control's values under its name
        lists = (value for value in task.values() if isinstance(value, list) and kind == "annotations")
        return [{"value": one} for value in lists for one in value if isinstance(one, dict) and "sequence" in one]
    results = _results(task, kind)
    labels = {one.get("id"): one["value"]["labels"] for one in results if one.get("type") == "labels"}
    tracks = [one for one in results if str(one.get("type")).lower() == "videorectangle"]
    return [one | {"value": {"labels": labels.get(one.get("id"))} | one["value"]} for one in tracks]


def _address(task: dict[str, Any]) -> str:
    data = task.get("data", task)
    return str(next((value for key, value in data.items() if key.startswith("video") and key != "video_name"), ""))


def _names(tasks: list[dict[str, Any]]) -> list[str | None]:
    """Each task's video: by the name that we gave it, or that of its file. A lone task needs none."""
    names = [task.get("data", task).get("video_name") for task in tasks]
    if len(tasks) == 1:
        return names
    for at, task in enumerate(tasks):
        address = re.sub(r"(?<=/upload/)(\d+/)[0-9a-f]{8}-", r"\1", _address(task).replace("?d=", ""))
        names[at] = str(names[at] or Path(unquote(address.partition("?")[0])).stem)
    if len(set(names) - {""}) < len(names):
        return [f"{name}-{task.get('id', at)}" for at, (name, task) in enumerate(zip(names, tasks, strict=True), 1)]
    return names


def _video(
    regions: list[dict[str, Any]], task: dict[str, Any], name: str | None, hints: Hints, path: Path
) -> tuple[str | None, pd.DataFrame, dict[str, Any]]:
    """One task's name, rows and facts."""
    listed = [keyframe for region in regions for keyframe in region["value"]["sequence"]]
    track = np.repeat(np.arange(len(regions)), [len(region["value"]["sequence"]) for region in regions])
    keys = pd.DataFrame(listed, pd.RangeIndex(1, len(listed) + 1), [*_NUMBERS, "enabled", "time"])
    keys = values.with_numbers(keys.fillna({"rotation": 0}), _NUMBERS, path).assign(track=track)
    keys = keys.sort_values(["track", "frame"], kind="stable")
    first = regions[0] if regions else {"value": {}}
    count = max((float(region["value"].get("framesCount") or 0) for region in regions), default=0)
    rate, fps = _rate(keys, task.get("data", task), first["value"]), of_video(hints.fps, name)
    if rate and fps and abs(fps / rate - 1) * keys["frame"].max() >= 0.5:  # each keyframe was drawn on this picture
        keys["frame"], count = np.floor((keys["frame"] - 1) * fps / rate + 1e-6) + 1, np.floor(count * fps / rate)
    keys = keys.drop_duplicates(["track", "frame"], keep="last")
    stored = (first["original_width"], first["original_height"]) if first.get("original_width") else None
    size = stored or of_video(hints.image_size, name) or FRACTIONS
    if size == FRACTIONS and keys["rotation"].any():
        raise InputError(f"{path}: rotated boxes in percent need the image's size: give --image-size or --video")
    low, sides = (keys[pair].to_numpy() * np.array(size, float) / 100 for pair in (["x", "y"], ["width", "height"]))
    track, frame = keys["track"].to_numpy(), keys["frame"].to_numpy()
    until = np.where(np.diff(track, append=-1) == 0, np.roll(frame, -1), np.maximum(count, frame) + 1)
    shown = np.where(values.flags(keys["enabled"].fillna(True), path), until - frame, 1)
    rows = pd.DataFrame({"video": name, "frame": frame, "filled": False}, keys.index).assign(
        score=np.array([region.get("score") for region in regions], float)[track],
        label=shapes.cells(str((region["value"].get("labels") or [ONE_CLASS])[0]) for region in regions)[track],
        track_id=_track_ids(regions)[track],
    )
    rectangles = np.c_[low, low + sides, keys["rotation"]].round(10)
    rows, rectangles = keyframes.interpolated(rows, rectangles, track, shown, np.ones(len(rows), int), path)
    facts = {"image_size": tuple(size), "fps": fps or rate, "video_url": _address(task)}
    return name, shapes.with_rectangles(rows, rectangles, shapes.TOP_LEFT), {k: v for k, v in facts.items() if v}


def _rate(keys: pd.DataFrame, data: dict[str, Any], value: dict[str, Any]) -> float | None:
    """The rate at which Label Studio counted frames. It gives each keyframe the time `frame / rate`."""
    timed = keys[pd.to_numeric(keys["time"]) > 0]
    if len(timed):
        last = timed.loc[timed["frame"].idxmax()]
        return round(float(last["frame"]) / float(last["time"]), 4)
    if value.get("framesCount") and value.get("duration"):
        return value["framesCount"] / value["duration"]
    return float(data["fps"]) if data.get("fps") else None


def _track_ids(regions: list[dict[str, Any]]) -> np.ndarray:
    """The ids that we wrote, if any; tracks that were drawn since follow the highest. Lone boxes have none."""
    names = [str(region.get("id")) for region in regions]
    ours = [re.fullmatch(r"track-(\d{1,15})(-\d+)?", name) for name in names]
    ids = np.array([found[1] if found else np.nan for found in ours], float)
    drawn = np.isnan(ids) & np.array([not re.fullmatch(r"box-\d+", name) for name in names], bool)
    ids[drawn] = np.nanmax(ids, initial=0) + 1 + np.arange(drawn.sum())
    return ids


def write(table: pd.DataFrame, path: Path) -> None:
    if (table["frame"] < 1).any():
        raise InputError("Label Studio cannot hold a frame below 1")
    labels = [{"value": label} for label in sorted(table["label"].unique())]
    videos = table.groupby("video") if "video" in table and len(table) else [(None, table)]
    path.write_text(json.dumps([_task(rows, name, labels) for name, rows in videos]) + "\n", encoding="utf-8")


def _task(table: pd.DataFrame, name: Any, labels: list[dict[str, str]]) -> dict[str, Any]:
    size, fps, count = (fact(table, key, name) for key in ("image_size", "fps", "frame_count"))
    if size is None:
        raise InputError("Label Studio holds boxes in percent of the image: give --image-size or --video")
    if fps is None:
        raise InputError("Label Studio finds a frame by its time: give --fps or --video")
    tracks = keyframes.as_keyframes(table, shapes.TOP_LEFT, keyframes.frame_step(table), states=[])
    table, chosen = tracks.table, tracks.keyframe
    frame, rectangles = table["frame"].to_numpy()[chosen], tracks.rectangles[chosen]
    percent = np.c_[rectangles[:, :2], rectangles[:, 2:4] - rectangles[:, :2]] * 100 / np.tile(size, 2)
    keys = pd.DataFrame(percent.round(10), columns=_NUMBERS[1:5]).assign(rotation=rectangles[:, 4])
    listed = keys.assign(frame=frame, time=frame / fps, enabled=~tracks.ends[chosen]).to_dict("records")
    bounds = np.append(np.flatnonzero(tracks.opens[chosen]), len(listed))
    heads = table[tracks.opens]
    scores = table["score"].groupby(tracks.track).mean().tolist() if "score" in table else None
    count = int(max(count or 0, frame.max(initial=0)))
    common = _NAMES | {"type": "videorectangle"}
    if tuple(size) != FRACTIONS:
        common |= plain({"original_width": size[0], "original_height": size[1]})
    regions = [
        common
        | {"id": key}
        | ({"score": scores[at]} if scores else {})
        | {
            "value": {
                "labels": [label],
                "framesCount": count,
                "duration": count / fps,
                "sequence": listed[bounds[at] : bounds[at + 1]],
            }
        }
        for at, (key, label) in enumerate(zip(_region_ids(heads), heads["label"], strict=True))
    ]
    file = fact(table, "video_file", name) or f"{'video' if name is None else name}.mp4"
    data = {"video": fact(table, "video_url", name) or LOCAL_FILES + quote(file), "fps": float(fps), "labels": labels}
    data |= {} if name is None else {"video_name": str(name)}
    if "score" not in table:
        return {"data": data, "annotations": [{"result": regions}]}
    return {"data": data, "predictions": [{"model_version": "tubelets", "result": regions}]}


def _region_ids(heads: pd.DataFrame) -> list[str]:
    """Unique, even where a track was split at a change of label."""
    ids, tracked = heads.get("track_id", pd.Series(-1, heads.index)), shapes.is_tracked(heads)
    parts = ids.groupby(ids, dropna=False).cumcount()
    return [
        f"track-{int(number)}{f'-{part + 1}' if part else ''}" if has_id else f"box-{at + 1}"
        for at, (number, part, has_id) in enumerate(zip(ids, parts, tracked, strict=True))
    ]
