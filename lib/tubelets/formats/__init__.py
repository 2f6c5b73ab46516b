"""Files to tables and back. Each format's module has `read(path, hints)` and `write(table, path)`."""

import csv
import gc
import logging
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.formats import coco, cvat, folders, kitti, mot, parquet, tabular, vid, yolo
from tubelets.formats.memory import from_supervision, from_ultralytics, to_supervision
from tubelets.formats.reading import Hints, finish
from tubelets.formats.recognise import format_for, format_of
from tubelets.formats.writing import OWN_COLUMNS
from tubelets.table import check, class_columns, with_best_class

__all__ = ["from_supervision", "from_ultralytics", "read", "read_detections", "read_truth", "to_supervision", "write"]

log = logging.getLogger("tubelets")


@dataclass(frozen=True)
class Format:
    """`holds` names the optional columns that it can hold, or is None for any. `one_video` is per file."""

    suffix: str
    read: Callable[[Path, Hints], pd.DataFrame]
    write: Callable[[pd.DataFrame, Path], None]
    holds: set[str] | None = None
    one_video: bool = False


FORMATS = {
    "csv": Format(".csv", tabular.read, tabular.write),
    "parquet": Format(".parquet", parquet.read, parquet.write),
    "mot": Format(".txt", mot.read, mot.write, mot.HOLDS, one_video=True),
    "kitti": Format(".txt", kitti.read, kitti.write, kitti.HOLDS, one_video=True),
    "vid": Format(".txt", vid.read, vid.write, vid.HOLDS),
    "coco": Format(".json", coco.read, coco.write),
    "coco-results": Format(".json", coco.read, partial(coco.write, results=True)),
    "cvat": Format(".xml", cvat.read, cvat.write, one_video=True),
    "yolo": Format("", yolo.read, yolo.write, yolo.HOLDS),
}
WRITTEN_IN_PIECES = ("csv", "parquet", "mot")


def read(
    path: str | Path,
    *,
    truth: bool | None = None,
    image_size: Any = None,
    scores: str | None = None,
    index: str | Path | None = None,
) -> pd.DataFrame:
    """Read detections or labels from a file or folder in any known format.

    Args:
        truth: Whether the file holds labels (True) or detections (False). By default the file decides.
        image_size: (width, height), which boxes given as fractions need.
        scores: "percent" or "logit", for scores that are not within 0-1.
        index: For results that have only image ids: the COCO labels, or ImageNet VID's list of videos.
    """
    return _read(Path(path), Hints(truth, image_size, scores, Path(index) if index else None))


read_truth = partial(read, truth=True)
read_detections = partial(read, truth=False)


def _read(path: Path, hints: Hints) -> pd.DataFrame:
    with _reading(path):
        name = format_of(path)
        if name == "folder":
            table = folders.read_each(path, partial(_read, hints=hints), truth=bool(hints.truth))
            return finish(table, path, Hints(hints.truth))
        table = finish((vid.read_xml if name == "vid-xml" else FORMATS[name].read)(path, hints), path, hints)
    table.attrs["format"] = name
    pa.default_memory_pool().release_unused()  # or Arrow holds on to as much again as the table takes
    return table


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    # The collector would walk a large file's millions of new objects again and again, for half the time of reading.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.PerformanceWarning):  # `finish` sees to it
            yield
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text: save it as UTF-8 (in a spreadsheet, as 'CSV UTF-8')") from None
    except csv.Error as error:
        raise InputError(f"{path}: not a file of boxes: {error}") from None
    finally:
        if collecting:
            gc.enable()


def output_format(path: str | Path, format: str | None = None, source: str | None = None) -> str:
    """The format that `write` would use, or an InputError if nothing could be written there."""
    path = Path(path)
    name = format or format_for(path, source)
    if name not in FORMATS:
        raise InputError(f"unknown format {name!r}: choose from {', '.join(FORMATS)}")
    if name == "yolo" and path.exists() and not (path.is_dir() and (not any(path.iterdir()) or yolo.is_ours(path))):
        # Frames without boxes have no file, so older files cannot stay; and only ours are ours to remove.
        raise InputError(f"{path}: YOLO labels need a new or empty folder, or one that tubelets wrote")
    return name


def write(table: pd.DataFrame, path: str | Path, format: str | None = None) -> None:
    """Write in the `format` that the name asks for. What was at `path` stays until the new output is whole."""
    path = Path(path)
    name = output_format(path, format, getattr(table, "attrs", {}).get("format"))
    chosen = FORMATS[name]
    table = check(table, scored=False).reset_index(drop=True)
    if name not in ("csv", "parquet"):
        table = _narrowed(table, name)
    as_folder = name != "yolo" and (path.is_dir() or not path.suffix)
    try:
        if chosen.one_video and not as_folder and "video" in table and table["video"].nunique() > 1:
            raise InputError(f"a {name} file holds one video, not {table['video'].nunique()}: name a folder instead")
        with atomic(path, merge=as_folder) as draft:
            if as_folder:
                folders.write_each(table, draft, chosen.suffix, chosen.write)
            else:
                chosen.write(table, draft)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def write_pieces(pieces: Iterator[pd.DataFrame], path: Path, format: str, labels: Iterable[str]) -> None:
    """Write results with the same columns, and these `labels` among them, as one file. One is held at a time."""
    with atomic(path) as draft:
        if format == "mot":
            mot.write_pieces(chain([_narrowed(next(pieces), format)], pieces), draft, labels)
        else:
            (tabular if format == "csv" else parquet).write_pieces(pieces, draft)


def _narrowed(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """With one class for each box, and only the columns that the format can hold."""
    if class_columns(table):
        log.warning("A %s file holds each box's best class only; CSV and Parquet hold them all.", name)
        table = with_best_class(table).astype({"label": str})
    holds = FORMATS[name].holds
    if lost := [column for column in table.columns if holds is not None and column not in holds | OWN_COLUMNS]:
        more = f" and {len(lost) - 3} more" if len(lost) > 3 else ""
        log.warning("A %s file has no place for %s%s.", name, ", ".join(map(str, lost[:3])), more)
    numeric_ids = "track_id" not in table or table["track_id"].dtype.kind in "iuf"
    if holds is not None and not numeric_ids:
        table = table.assign(track_id=pd.factorize(table["track_id"])[0] + 1)
    return table
