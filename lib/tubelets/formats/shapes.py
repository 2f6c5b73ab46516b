"""The columns that say more of an object than its box: `segmentation`, `polygon`, `oriented_box` and `keypoints`.

`segmentation` holds COCO's own value, flat polygons or run lengths. The others hold a row for each point.
"""

import json
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import masks
from tubelets.table import CORNERS

SHAPES = ("segmentation", "polygon", "oriented_box", "keypoints", "keypoints_xy")  # the last is supervision's
# Where in its box a rectangle turns, as a share of each side.
CENTRE, TOP_LEFT = 0.5, 0.0
_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


def cells(items: Iterable[Any]) -> np.ndarray:
    """A column with one of `items` in each cell, whatever their own shapes."""
    return np.fromiter(items, object)


def parsed(cell: Any, name: str) -> Any:
    """A cell of a shape's column as an array of points, a list of polygons or run lengths. None if it is empty."""
    try:
        cell = json.loads(cell or "null") if isinstance(cell, str) else cell  # as files of text keep it
        if not isinstance(cell, dict | list | tuple | np.ndarray) or not len(cell):
            return None
        if name == "segmentation":
            return cell if isinstance(cell, dict) else [np.array(part, float).reshape(-1, 2) for part in cell]
        points = np.array([*cell], np.float32 if getattr(cell, "dtype", None) == np.float32 else float)
        points = points if points.ndim == 2 else points.reshape(-1, 3 if name == "keypoints" else 2)
        if points.shape[1] >= 2 and (name != "oriented_box" or points.shape == (4, 2)):
            return points
    except (TypeError, ValueError):
        pass
    raise InputError(f"column '{name}': {str(cell)[:40]!r} is not a list of points")


def completed(table: pd.DataFrame) -> pd.DataFrame:
    """With every shape `parsed`. A filled row gets that of its track's nearest detection, moved onto its own box."""
    boxes, columns = table[CORNERS].to_numpy(float), {}
    for name in table.columns.intersection(SHAPES):
        shapes = columns[name] = cells(parsed(cell, name) for cell in table[name])
        for row, lender in zip(*lenders(table, pd.notna(shapes)), strict=True):
            scale = (boxes[row, 2:] - boxes[row, :2]) / np.maximum(boxes[lender, 2:] - boxes[lender, :2], 1e-9)
            if name == "oriented_box":  # stretched, it would be no rectangle
                scale = np.full(2, np.sqrt(scale.prod()))
            shift = (boxes[row, :2] + boxes[row, 2:] - (boxes[lender, :2] + boxes[lender, 2:]) * scale) / 2
            shapes[row] = _moved(shapes[lender], scale, shift)
    return table.assign(**columns)


def lenders(table: pd.DataFrame, present: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The places of the filled rows that lack something, and of the nearest row in each one's track that has it."""
    if "filled" not in table or "track_id" not in table or present.all():
        return np.zeros(0, int), np.zeros(0, int)
    track = table.groupby([name for name in ("video", "track_id") if name in table], dropna=False).ngroup()
    rows = pd.DataFrame({"frame": table["frame"].to_numpy(), "track": track.to_numpy(), "row": np.arange(len(table))})
    lacking = table["filled"].to_numpy(bool) & ~present & is_tracked(table)
    sides = (rows[chosen].sort_values("frame", kind="stable") for chosen in (lacking, present))
    pairs = pd.merge_asof(*sides, on="frame", by="track", direction="nearest").dropna()
    return pairs["row_x"].to_numpy(int), pairs["row_y"].to_numpy(int)


def is_tracked(table: pd.DataFrame) -> np.ndarray:
    ids = table.get("track_id", pd.Series(-1, table.index))
    return (ids.notna() & ~ids.isin([-1])).to_numpy(bool)


def _moved(shape: Any, scale: np.ndarray, shift: np.ndarray) -> Any:
    if isinstance(shape, dict):
        return masks.moved(shape, scale, shift)
    if isinstance(shape, list):
        return [_moved(part, scale, shift) for part in shape]
    points = shape.copy()
    placed = shape[:, :2].any(axis=1) | (shape.shape[1] == 2)  # a keypoint that was not found stays at 0, 0
    points[placed, :2] = shape[placed, :2] * scale + shift
    return points


def outlines(table: pd.DataFrame) -> np.ndarray | None:
    """Each row's run lengths or polygons, from a `completed` table. None if it has no such column."""
    found = [table["segmentation"].to_numpy()] if "segmentation" in table else []
    found += [cells(None if part is None else [part] for part in table["polygon"])] if "polygon" in table else []
    return np.where(pd.notna(found[0]), found[0], found[-1]) if found else None


def corners(rectangles: np.ndarray, pivot: float = CENTRE) -> np.ndarray:
    """The (n, 4, 2) corners of rectangles `x1, y1, x2, y2, degrees`, each turned clockwise about its `pivot`."""
    low, sides = rectangles[:, None, :2], rectangles[:, None, 2:4] - rectangles[:, None, :2]
    return low + pivot * sides + _turned((_UNIT_SQUARE - pivot) * sides, rectangles[:, 4:])


def upright_corners(table: pd.DataFrame) -> np.ndarray:
    return table[CORNERS].to_numpy(float)[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2)


def oriented_corners(table: pd.DataFrame) -> np.ndarray:
    """Each row's oriented box, or else its upright one, from a `completed` table."""
    found, given = upright_corners(table), table["oriented_box"].notna().to_numpy()
    found[given] = np.array(table["oriented_box"][given].tolist()).reshape(-1, 4, 2)
    return found


def rectangles(corners: np.ndarray, pivot: float) -> np.ndarray:
    """The inverse of `corners`, for rows in order of time.

    Detectors start at any corner, so each rectangle is given the angle, of its four, that is nearest to the one before.
    """
    edges = corners[:, 1] - corners[:, 0] + corners[:, 2] - corners[:, 3]
    degrees = np.unwrap(np.degrees(np.arctan2(edges[:, 1], edges[:, 0])), period=90).round(6)[:, None]
    centres = corners.mean(axis=1, keepdims=True)
    sides = np.ptp(_turned(corners - centres, -degrees), axis=1, keepdims=True)
    low = centres + _turned((pivot - CENTRE) * sides, degrees) - pivot * sides
    return np.hstack([low[:, 0], (low + sides)[:, 0], degrees]).round(6)


def _turned(points: np.ndarray, degrees: np.ndarray) -> np.ndarray:
    turned = (points[..., 0] + 1j * points[..., 1]) * np.exp(1j * np.radians(degrees))
    return np.stack([turned.real, turned.imag], axis=-1)


def with_rectangles(rows: pd.DataFrame, rectangles: np.ndarray, pivot: float = CENTRE) -> pd.DataFrame:
    """With these boxes. If any is turned, they become `oriented_box`es, inside upright boxes."""
    if not (rectangles[:, 4] % 360).any():
        return rows.assign(**dict(zip(CORNERS, rectangles.T, strict=False)))
    points = corners(rectangles, pivot).round(10)
    upright = np.hstack([points.min(axis=1), points.max(axis=1)])
    return rows.assign(**dict(zip(CORNERS, upright.T, strict=True)), oriented_box=cells(points))
