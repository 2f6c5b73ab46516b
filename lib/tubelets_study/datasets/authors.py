"""The REPP authors' detections on ImageNet VID: streams of pickles, read so that no code in them can run."""

import pickle
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.formats.vid import CLASSES
from tubelets.table import CLASS_PREFIX, CORNERS

DETECTORS = {"yolo": "YOLOv3", "fgfa": "FGFA", "selsa": "SELSA"}  # by a word in the file's path


def find_files(folder: Path) -> dict[str, Path]:
    """Each detector's `.pckl` file at or below the folder."""
    files: dict[str, Path] = {}
    for path in sorted(folder.rglob("[!.]*.pckl")):
        named = [name for word, name in DETECTORS.items() if word in str(path.relative_to(folder)).lower()]
        if len(named) != 1:
            raise InputError(f"{path}: put one of {', '.join(DETECTORS)} in its name, to say whose detections it holds")
        if files.setdefault(named[0], path) != path:
            raise InputError(f"{files[named[0]]} and {path} are both {named[0]}'s: keep the validation set's")
    if not files:
        raise InputError(f"{folder}: not a folder with .pckl files; unzip the authors' detections and name the folder")
    return files


def read_videos(path: Path) -> Iterator[tuple[str, pd.DataFrame]]:
    """Each video's name and table, one at a time, since a whole file may not fit in memory."""
    with path.open("rb") as file:
        while file.peek(1):
            try:
                video, frames = _DataUnpickler(file, encoding="latin1").load()
                name, table = PurePosixPath(video).name, _table(frames)
            except (pickle.UnpicklingError, EOFError, ValueError, TypeError, LookupError, AttributeError) as error:
                raise InputError(f"{path}: not a file of the authors' detections ({error!r})") from error
            yield name, table


def _table(frames: dict[str, list[dict[str, Any]]]) -> pd.DataFrame:
    found = [one for detections in frames.values() for one in detections]

    def columns(key: str, names: list[str], dtype: type) -> pd.DataFrame:
        return pd.DataFrame(np.array([one[key] for one in found], dtype).reshape(len(found), len(names)), columns=names)

    box = columns("bbox", CORNERS, float)
    box[["x2", "y2"]] += box[["x1", "y1"]].to_numpy()
    box["frame"] = np.repeat([int(name) for name in frames], [len(some) for some in frames.values()]).astype(int)
    parts = [box, columns("scores", [CLASS_PREFIX + name for name in CLASSES.values()], float)]
    if found and "emb" in found[0]:
        parts.append(columns("emb", [f"embedding_{k}" for k in range(np.size(np.array(found[0]["emb"])))], np.float32))
    return pd.concat(parts, axis=1)


class _Type:
    """Stands in for a NumPy type of numbers or text. One that could hold objects is refused."""

    def __init__(self, code: str, *_: object) -> None:
        self.code, self.byte_order = code, "="

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.byte_order = state[1]

    def decode(self, data: bytes | str) -> np.ndarray:
        """Python 2's bytes arrive as text."""
        if not re.fullmatch(r"[<>=|][biufUS]\d+", code := self.byte_order + self.code):
            raise pickle.UnpicklingError(f"it holds an array of type {code}")
        return np.frombuffer(_latin1(data) if isinstance(data, str) else data, code)


class _Array:
    """Stands in for a NumPy array, whose own constructor can be made to treat bytes as pointers."""

    def __init__(self, *_: object) -> None:
        self.values = np.zeros(0)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.values = state[2].decode(state[4])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.values, dtype)


def _latin1(text: str, *_: object) -> bytes:
    return text.encode("latin1")


_STAND_INS = {
    ("numpy", "dtype"): _Type,
    ("numpy", "ndarray"): _Array,
    ("numpy.core.multiarray", "_reconstruct"): _Array,
    ("numpy.core.multiarray", "scalar"): lambda kind, data: kind.decode(data).item(),
    ("numpy.core.numeric", "_frombuffer"): lambda data, kind, *_: kind.decode(data),
    ("_codecs", "encode"): _latin1,
    ("collections", "OrderedDict"): lambda items=(): dict(items),
}


class _DataUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        """Nothing is imported: a pickle reaches only the stand-ins."""
        if (key := (module.replace("._core.", ".core."), name)) not in _STAND_INS:
            raise pickle.UnpicklingError(f"it asks for {module}.{name}, and only plain data is read")
        return _STAND_INS[key]
