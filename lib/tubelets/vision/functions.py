"""A user's own function as a detector. What it returns is read without importing the package that made it."""

import logging
import pkgutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.table import CORNERS, check

Function = Callable[[np.ndarray], Any]
SOURCE = "the detector's result"

log = logging.getLogger("tubelets")


def import_function(name: str) -> Function:
    """`module:function`, from the working folder or the installed packages, or `path/to/file.py:function`."""
    module, _, attribute = name.rpartition(":")
    folder = Path(module).absolute().parent if module.endswith(".py") else Path.cwd()
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        function = pkgutil.resolve_name(f"{Path(module).stem}:{attribute}" if module.endswith(".py") else name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot load the detector {name!r}: {error}") from error
    if module.endswith(".py") and Path(str(sys.modules[Path(module).stem].__file__)).parent != folder:
        raise InputError(f"cannot load the detector {name!r}: another module has its name; rename the file")
    if not callable(function):
        raise InputError(f"the detector {name!r} is a {type(function).__name__}, not a function")
    return function


class OwnDetector:
    """Calls `function(picture)`, and gives its boxes as a checked table. `function.names` may name numbered classes."""

    def __init__(self, function: Function) -> None:
        self._function, self._wants_bgr = function, _is_ultralytics(function)

    def __call__(self, picture: np.ndarray) -> pd.DataFrame:
        options = {"verbose": False} if _is_ultralytics(self._function) else {}
        # A copy, since the function may draw on it.
        given = (picture[..., ::-1] if self._wants_bgr else picture).copy()
        result = self._function(given, **options)
        if isinstance(result, list) and len(result) == 1 and not _is_one_box(result[0]):  # a batch of one picture
            result = result[0]
        if not self._wants_bgr and _is_ultralytics(result) and _took_as_bgr(result, picture):
            log.warning("The detector passes pictures straight to Ultralytics, so it gets them as BGR.")
            self._wants_bgr = True
            return self(picture)
        return as_rows(result, getattr(self._function, "names", None))


def as_rows(result: Any, names: Any = None) -> pd.DataFrame:
    """One picture's boxes, less those with no area."""
    rows = result if isinstance(result, pd.DataFrame) else _tabulate(*_parts(result, names))
    if not len(rows):
        return _tabulate(np.zeros((0, 4)), [], [], None)
    rows = check(rows.reset_index(drop=True).assign(frame=0), SOURCE).drop(columns=["frame", "video"], errors="ignore")
    rows.attrs = {}
    sides = rows[CORNERS[2:]].to_numpy() - rows[CORNERS[:2]].to_numpy()
    if (sides < 0).any(axis=1).mean() > 0.5:
        raise InputError(f"{SOURCE}: boxes end before they begin: give corners, not a width and a height")
    return rows[(sides > 0).all(axis=1)]


def _parts(result: Any, names: Any) -> tuple[Any, Any, Any, Any]:
    """Corners, scores, labels, and any names for those."""
    if hasattr(result, "xyxy") and hasattr(result, "confidence"):  # supervision
        return result.xyxy, result.confidence, getattr(result, "data", {}).get("class_name", result.class_id), names
    if hasattr(result, "boxes") and hasattr(result, "names"):  # Ultralytics
        if result.boxes is None:
            raise InputError(f"{SOURCE} has no upright boxes")
        return result.boxes.xyxy, result.boxes.conf, result.boxes.cls, result.names
    if (
        isinstance(result, Mapping) and {"boxes", "scores"} <= result.keys()
    ):  # torchvision, and transformers' processors
        return result["boxes"], result["scores"], result.get("labels"), names
    if isinstance(result, list) and all(isinstance(one, Mapping) and "box" in one for one in result):  # its pipeline
        boxes = [[one["box"][side] for side in ("xmin", "ymin", "xmax", "ymax")] for one in result]
        return boxes, [one["score"] for one in result], [one["label"] for one in result], names
    if isinstance(result, tuple) and len(result) == 3 and _array(result[0]).shape[1:] == (4,):
        return *result, names
    rows = np.array(result, object) if isinstance(result, list | tuple) else _array(result)
    if not rows.size:
        return [], [], [], names
    if rows.ndim != 2 or rows.shape[1] not in (5, 6):
        shape = f" of shape {rows.shape}" if rows.ndim else ""
        raise InputError(
            f"{SOURCE} is a {type(result).__name__}{shape}: give rows of x1, y1, x2, y2, score, class; a DataFrame; "
            "a dict of boxes, scores and labels; or supervision's or Ultralytics' own result"
        )
    return rows[:, :4], rows[:, 4], rows[:, 5].tolist() if rows.shape[1] == 6 else None, names


def _tabulate(boxes: Any, scores: Any, labels: Any, names: Any) -> pd.DataFrame:
    boxes = _array(boxes) if len(boxes) else np.zeros((0, 4))
    if scores is None and len(boxes):
        raise InputError(f"{SOURCE} has no scores")
    scores = _array([] if scores is None else scores)
    labels = np.full(len(boxes), "object") if labels is None else _array(labels)
    if boxes.shape[1:] != (4,) or not scores.shape == labels.shape == (len(boxes),):
        shapes = f"{boxes.shape}, {scores.shape} and {labels.shape}"
        raise InputError(f"{SOURCE}: its boxes, scores and labels have shapes {shapes}, not (n, 4), (n,) and (n,)")
    if names is not None and labels.dtype.kind in "iuf":
        known = names if isinstance(names, Mapping) else dict(enumerate(names))
        if unknown := set(labels.tolist()) - known.keys():
            raise InputError(f"{SOURCE} has class {unknown.pop():g}, which is not among the detector's names")
        labels = np.array([known[number] for number in labels.tolist()])
    columns = dict(zip(CORNERS, boxes.T, strict=True)) | {"score": scores}
    return pd.DataFrame(columns | {"label": labels if len(labels) else np.zeros(0, str)}).infer_objects()


def _array(values: Any) -> np.ndarray:
    """A tensor may be on a GPU, carry gradients, or have a precision that NumPy lacks."""
    if hasattr(values, "detach"):
        values = (values.float() if values.is_floating_point() else values).detach().cpu()
    array = np.asarray(values)
    return array.astype(np.float32) if array.dtype == np.float16 else array


def _is_one_box(item: Any) -> bool:
    return (
        "box" in item if isinstance(item, Mapping) else isinstance(item, list | tuple) or getattr(item, "ndim", 0) == 1
    )


def _is_ultralytics(thing: Any) -> bool:
    return any(kind.__module__.partition(".")[0] == "ultralytics" for kind in type(thing).__mro__)


def _took_as_bgr(result: Any, picture: np.ndarray) -> bool:
    """Ultralytics reads an array as BGR, and keeps what it read."""
    kept = getattr(result, "orig_img", None)
    return np.array_equal(kept, picture) and not np.array_equal(picture[..., 0], picture[..., 2])  # type: ignore[arg-type]
