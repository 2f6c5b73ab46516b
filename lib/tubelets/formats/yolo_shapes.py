"""Ultralytics' segment, oriented and pose rows, which hold points in place of the box, or after it."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.table import CORNERS

TASKS = {"pose": "keypoints", "obb": "oriented_box", "segment": "polygon"}
HUMAN_POSE = (17, 3)
SAMPLE = 200  # rows that decide what a folder holds
ROUNDING = 2e-3  # of a fraction written with a few digits


def split(rows: list[list[str]], described: dict[str, Any], folder: Path) -> tuple[list[list[Any]], str, list[Any]]:
    """The rows as those of plain boxes, and the name and cells of the column for their points."""
    try:
        numbers = [np.array(row[1:], float) for row in rows]
        task = described.get("task")
        shape = described.get("kpt_shape") or (None if task in ("obb", "segment") else _pose_shape(numbers, folder))
        if shape:
            ends = [4 + shape[0] * shape[1]] * len(rows)
            points = [row[4:end].reshape(shape) for row, end in zip(numbers, ends, strict=True)]
    except InputError:
        raise
    except (ValueError, TypeError, IndexError) as error:
        raise InputError(f"{folder}: its rows are neither boxes, polygons nor poses: {error}") from None
    if shape:
        task, boxes = "pose", [row[1:5] for row in rows]
    else:
        ends = _ends_of_pairs(numbers, described.get("scored"))
        points = [row[:end].reshape(-1, 2) for row, end in zip(numbers, ends, strict=True)]
        task = task if task in ("obb", "segment") else "obb" if all(map(_is_rectangle, points[:SAMPLE])) else "segment"
        boxes = [_around(corners) for corners in points]
    plain = [[row[0], *box, *row[1 + end :]] for row, box, end in zip(rows, boxes, ends, strict=True)]
    return plain, TASKS[task], [cell.tolist() for cell in points]


def _around(points: np.ndarray) -> list[str]:
    if len(points) == 2:  # a plain box, which training labels may mix with polygons
        return list(map(str, points.ravel()))
    low, high = points.min(axis=0), points.max(axis=0)
    return list(map(str, [*(low + high) / 2, *(high - low)]))


def _ends_of_pairs(rows: list[np.ndarray], scored: bool | None) -> list[int]:
    """Where each row's points end. One number more is a confidence or an id, and two more are both."""
    odd, even = ([row[-1] for row in rows if len(row) % 2 == parity] for parity in (1, 0))
    if scored is None:
        scored = any(last % 1 for last in odd) or max(even, default=0) > 1 or all(last == 1 for last in even)
    return [len(row) - (1 if len(row) % 2 else 2 if scored and len(row) > 4 else 0) for row in rows]


def _is_rectangle(points: np.ndarray) -> bool:
    """In fractions of the image, a turned rectangle is a parallelogram."""
    return len(points) == 4 and bool(np.abs(points[0] + points[2] - points[1] - points[3]).max() < ROUNDING)


def _pose_shape(rows: list[np.ndarray], folder: Path) -> tuple[int, int] | None:
    """(keypoints, 2 or 3) if the rows are a box and then points that lie about its middle. None for polygons."""
    width = min(map(len, rows))
    if max(map(len, rows)) > width + 1 or width < 6:  # only a track id comes and goes
        return None
    rows = [row[:width] for row in rows[:: -(-len(rows) // SAMPLE)]]
    if 8 <= width <= 10 and all(_is_rectangle(row[:8].reshape(-1, 2)) for row in rows):
        return None
    table = np.array(rows)
    xs = table[:, 4:-2:2]
    if width > 20 and (np.abs(np.diff(xs)).mean(axis=1) < 0.16 * np.ptp(xs, axis=1)).all():
        return None  # read in pairs, the numbers creep along an outline
    centre, size = table[:, None, :2], table[:, None, 2:4]
    unclear = False
    for shape in [((width - 4) // 3, 3), ((min(_ends_of_pairs(rows, None)) - 4) // 2, 2)]:
        points = table[:, 4 : 4 + shape[0] * shape[1]].reshape(len(rows), *shape)[..., :2]
        seen = np.abs(points).max(axis=2, keepdims=True) > 0  # a hidden keypoint is at 0, 0
        if not seen.any():
            continue
        inside = (np.abs(points - centre) <= 0.6 * size).all(axis=2)[seen[..., 0]].mean() >= 0.8
        points = np.where(seen, points, centre)
        low, high = points.min(axis=1), points.max(axis=1)
        # A polygon's first point lies on its edge, and its second, which would be the size, near the others.
        central = (np.abs((low + high) / 2 - centre[:, 0]) < 0.25 * (high - low)).all(axis=1).mean() >= 0.5
        reach = np.maximum(high, centre[:, 0]) - np.minimum(low, centre[:, 0])
        outline = (np.abs(size - centre)[:, 0] <= 1.5 * reach.max(axis=1, keepdims=True)).all(axis=1).mean()
        if inside and (central or outline < 0.5 or shape == HUMAN_POSE):
            return shape
        unclear |= len(rows) > 2 and outline < 0.8 and (inside or shape == HUMAN_POSE)
    if unclear:
        raise InputError(
            f"{folder}: its rows could be polygons or poses: put `task: segment`, or the model's `kpt_shape: [17, 3]`, "
            "in a data.yaml in the folder"
        )
    return None


def as_fields(table: pd.DataFrame, boxes: pd.DataFrame) -> tuple[list[pd.Series], dict[str, Any]]:
    """The fields between the class and the confidence, and what data.yaml says of them. All is in fractions.

    A row with no points, such as a filled one, gets hidden keypoints, or its box's corners.
    """
    fields = [column for _, column in boxes.items()]
    task = next((task for task, name in TASKS.items() if name in table and table[name].notna().any()), None)
    if task is None:
        return fields, {}
    cells = [np.asarray(cell).tolist() if np.ndim(cell) == 2 else None for cell in table[TASKS[task]]]
    if task == "pose":
        shapes = {np.shape(cell) for cell in cells if cell}
        if len(shapes) != 1:
            raise InputError("YOLO labels need the same number of keypoints in every row")
        shape = shapes.pop()
        return [*fields, _as_text([cell or np.zeros(shape) for cell in cells])], {"kpt_shape": list(shape)}
    corners = table[CORNERS].to_numpy()[:, [0, 1, 2, 1, 2, 3, 0, 3]]
    return [_as_text([cell or box for cell, box in zip(cells, corners, strict=True)])], {"task": task}


def _as_text(cells: list[Any]) -> pd.Series:
    return pd.Series([" ".join(f"{x:.9g}" for x in np.nan_to_num(cell).ravel().tolist()) for cell in cells], dtype=str)
