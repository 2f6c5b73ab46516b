"""COCO's `segmentation`, `keypoints` and `area`, to and from the table's shapes."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import masks, shapes

VISIBLE = 2


def from_coco(rows: pd.DataFrame, path: Path) -> pd.DataFrame:
    """Without empty shapes, and with keypoints as rows. Results that have no `bbox` get the one around their shape."""
    try:
        if "keypoints" in rows:
            rows["keypoints"] = shapes.cells(shapes.parsed(cell, "keypoints") for cell in rows["keypoints"])
        if "segmentation" in rows:
            rows["segmentation"] = rows["segmentation"].map(lambda cell: cell or None, na_action="ignore")
        rows = rows.drop(columns=[name for name in shapes.SHAPES if name in rows and rows[name].isna().all()])
        for name in ("segmentation", "keypoints"):
            if name in rows and "bbox" not in rows:
                rows["bbox"] = shapes.cells(_around(shapes.parsed(cell, name)) for cell in rows[name])
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return rows


def _around(shape: Any) -> list[float] | None:
    if shape is None:
        return None
    if isinstance(shape, dict):
        points = masks.extent(shape)
    else:
        points = np.vstack(shape) if isinstance(shape, list) else shape[shape.any(axis=1) | ~shape.any(), :2]
    return [*points.min(axis=0).tolist(), *np.ptp(points, axis=0).tolist()] if len(points) else None


def to_coco(table: pd.DataFrame) -> dict[str, Any]:
    """The keys that the table's shapes give, `area` among them. COCO's tools want each key in every annotation."""
    table = shapes.completed(table)
    fields: dict[str, Any] = {name: table[name] for name in ("oriented_box", "keypoints_xy") if name in table}
    if (outlines := shapes.outlines(table)) is not None:
        fields["segmentation"] = shapes.cells(_segmentation(one or []) for one in outlines)
        boxes = shapes.upright_corners(table)
        fields["area"] = np.round([_area(one or [box]) for one, box in zip(outlines, boxes, strict=True)], 4)
    if "keypoints" in table:
        unseen = np.zeros((max(map(len, table["keypoints"].dropna()), default=0), 3))
        found = [unseen if points is None else points for points in table["keypoints"]]
        found = [np.c_[points, np.full(len(points), VISIBLE)][:, :3] for points in found]
        fields["keypoints"] = shapes.cells(map(_flat, found))
        fields["num_keypoints"] = np.array([np.count_nonzero(points[:, 2]) for points in found], int)
    return fields


def _flat(points: np.ndarray) -> list[float]:
    return [int(number) if number % 1 == 0 else number for number in points.astype(float).round(6).ravel().tolist()]


def _segmentation(outline: Any) -> Any:
    if not isinstance(outline, dict):
        return [_flat(polygon) for polygon in outline]
    return outline | {"counts": outline["counts"].decode()} if isinstance(outline.get("counts"), bytes) else outline


def _area(outline: Any) -> float:
    if isinstance(outline, dict):
        return masks.area(outline)
    return sum(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 for x, y in map(np.transpose, outline))
