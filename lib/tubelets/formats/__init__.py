"""Files to tables and back. Each format's module has `read(path, hints)` and `write(table, path)`."""

import csv
import gc
import logging
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

import pandas as pd
import pyarrow as pa

from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.formats import coco, cvat, folders, kitti, mot, parquet, tabular, vid, yolo
from tubelets.formats.memory import from_supervision, from_ultralytics, to_supervision
from tubelets.formats.reading import Hints, finish
from tubelets.formats.recognise import format_for, format_of
from tubelets.formats.writing import OWN_COLUMNS
from tubelets.table import ImageSize, check, class_columns, with_best_class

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
    write_pieces: Callable[[Iterable[pd.DataFrame], Path, Iterable[str]], None] | None = None


FORMATS = {
    "csv": Format(".csv", tabular.read, tabular.write, write_pieces=tabular.write_pieces),
    "parquet": Format(".parquet", parquet.read, parquet.write, write_pieces=parquet.write_pieces),
    "mot": Format(".txt", mot.read, mot.write, mot.HOLDS, one_video=True, write_pieces=mot.write_pieces),
    "kitti": Format(".txt", kitti.read, kitti.write, kitti.HOLDS, one_video=True),
    "vid": Format(".txt", vid.read, vid.write, vid.HOLDS),
    "coco": Format(".json", coco.read, coco.write),
    "coco-results": Format(".json", coco.read, partial(coco.write, results=True)),
    "cvat": Format(".xml", cvat.read, cvat.write, one_video=True),
    "yolo": Format("", yolo.read, yolo.write, yolo.HOLDS),
}


def read(
    path: str | Path,
    *,
    truth: bool | None = None,
    image_size: ImageSize | None = None,
    scores: str | None = None,
    index: str | Path | None = None,
) -> pd.DataFrame:
    """Read detections or labels from a file or folder in any known format.

    Args:
        path: A file, a folder of YOLO labels, or a folder with a file for each video.
        truth: Whether the file holds labels (True) or detections (False). By default the file decides.
        image_size: (width, height), which boxes given as fractions need.
        scores: "percent" or "logit", for scores that are not within 0-1.
        index: For results that have only image ids: the COCO labels, or ImageNet VID's list of videos.

    Example:
        >>> path = Path("boxes.csv")
        >>> _ = path.write_text("frame,left,top,width,height,confidence,class\\n0,10,20,30,40,0.9,car\\n")
        >>> read(path)
           frame    x1    y1    x2    y2  score label
        0      0  10.0  20.0  40.0  60.0    0.9   car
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
    """Write boxes to a file or folder. What was at `path` stays until the new output is whole.

    Args:
        table: Detections, a result or labels.
        path: Its name chooses the format. A folder gets YOLO labels, or a file for each video.
        format: A name in `FORMATS`, in place of that choice.

    Example:
        >>> path = Path("tracks.txt")
        >>> box = {"frame": 1, "x1": 10, "y1": 20, "x2": 40, "y2": 60, "score": 0.9, "label": "person", "track_id": 7}
        >>> write(pd.DataFrame([box]), path)
        >>> path.read_text().strip()
        '1,7,10,20,30,40,0.9,-1,-1,-1'
    """
    path = Path(path)
    name = output_format(path, format, getattr(table, "attrs", {}).get("format"))
    chosen = FORMATS[name]
    table = check(table, scored=False).reset_index(drop=True)
    if name not in ("csv", "parquet"):
        table = _narrowed(table, name)
    as_folder = _is_folder(path, name)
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


def write_pieces(pieces: Iterator[pd.DataFrame], path: Path, format: str | None, labels: Iterable[str]) -> None:
    """Write tables with the same columns, and these `labels` among them, as one: in turn, if the format allows."""
    first, *second = islice(pieces, 2)
    name = output_format(path, format, first.attrs.get("format"))
    chosen = FORMATS[name]
    if second and chosen.write_pieces and not _is_folder(path, name) and not (chosen.one_video and "video" in first):
        with atomic(path) as draft:
            chosen.write_pieces(chain([_narrowed(first, name)], second, pieces), draft, labels)
    else:
        write(pd.concat([first, *second, *pieces]) if second else first, path, name)


def _is_folder(path: Path, format: str) -> bool:
    """Whether `path` is to get a file for each video."""
    return format != "yolo" and (path.is_dir() or not path.suffix)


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
