"""Files to tables and back. Each format's module has `read(path, hints)` and `write(table, path)`."""

import csv
import gc
import logging
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.formats import coco, cvat, facts, folders, kitti, label_studio, mot, parquet, records, tabular, vid, yolo
from tubelets.formats.memory import from_supervision, from_ultralytics, to_supervision
from tubelets.formats.reading import Columns, Hints, finish
from tubelets.formats.recognise import format_for, format_of, is_video
from tubelets.formats.writing import OWN_COLUMNS, file_stem, with_class_ids
from tubelets.table import RESULT_NOTES, ImageSize, check, class_columns, objects_only, with_best_class

__all__ = ["from_supervision", "from_ultralytics", "read", "read_detections", "read_truth", "to_supervision", "write"]

log = logging.getLogger("tubelets")


@dataclass(frozen=True)
class Format:
    """`holds` names the optional columns that it can hold, or is None for any. `one_video` is per file.

    A format with a `first_frame` is one for tracks: it fixes the first picture's number, and gets a result's objects.
    """

    suffix: str
    read: Callable[[Path, Hints], pd.DataFrame]
    write: Callable[[pd.DataFrame, Path], None]
    holds: set[str] | None = None
    one_video: bool = False
    write_pieces: Callable[[Iterable[pd.DataFrame], Path, Iterable[str]], None] | None = None
    first_frame: int | None = None


FORMATS = {
    "csv": Format(".csv", tabular.read, tabular.write, write_pieces=tabular.write_pieces),
    "parquet": Format(".parquet", parquet.read, parquet.write, write_pieces=parquet.write_pieces),
    "mot": Format(".txt", mot.read, mot.write, mot.HOLDS, one_video=True, write_pieces=mot.write_pieces, first_frame=1),
    "kitti": Format(".txt", kitti.read, kitti.write, kitti.HOLDS, one_video=True, first_frame=0),
    "vid": Format(".txt", vid.read, vid.write, vid.HOLDS),
    "coco": Format(".json", coco.read, coco.write),
    "coco-results": Format(".json", coco.read, partial(coco.write, results=True)),
    "cvat": Format(".xml", cvat.read, cvat.write, one_video=True, first_frame=0),
    "label-studio": Format(".json", label_studio.read, label_studio.write, label_studio.HOLDS, first_frame=1),
    "yolo": Format("", yolo.read, yolo.write, yolo.HOLDS),
}
READ_ONLY = {"vid-xml": vid.read_xml, "json": records.read}


def read(
    path: str | Path,
    *,
    truth: bool | None = None,
    image_size: ImageSize | None = None,
    scores: str | None = None,
    index: str | Path | None = None,
    columns: Columns | None = None,
    first_frame: int | None = None,
    vid_stride: int | None = None,
    fps: float | None = None,
) -> pd.DataFrame:
    """Read detections or labels from a file or folder in any known format.

    Args:
        path: A file, a folder of YOLO labels, or a folder with a file for each video.
        truth: Whether the file holds labels (True) or detections (False). By default the file decides.
        image_size: (width, height), to turn fractions of the image into pixels. Without it they stay fractions.
        scores: "percent" or "logit", for scores that are not within 0-1.
        index: For results that have only image ids: the COCO labels, or ImageNet VID's list of videos.
        columns: Which of a table's columns hold what, as `{"frame": "n", "xyxy": "bbox"}` or "frame=n,xyxy=bbox".
            For rows with no header, the names of the fields in order.
        first_frame: The number that the file gives to the video's first picture, in place of its format's.
        vid_stride: The one with which Ultralytics made the boxes. The table then has the video's own frame numbers.
        fps: The video's rate, for a table that has times and no frames.

    Example:
        >>> path = Path("boxes.csv")
        >>> _ = path.write_text("frame,left,top,width,height,confidence,class\\n0,10,20,30,40,0.9,car\\n")
        >>> read(path)
           frame    x1    y1    x2    y2  score label
        0      0  10.0  20.0  40.0  60.0    0.9   car
    """
    table = _read(Path(path), Hints(truth, image_size, scores, Path(index) if index else None, columns, fps))
    if first_frame is not None:
        table = alignment.with_facts(table, first_frame=first_frame, presumed_first_frame=None)
    return table if vid_stride is None else alignment.with_stride(table, vid_stride)


read_truth = partial(read, truth=True)
read_detections = partial(read, truth=False)


def _read(path: Path, hints: Hints) -> pd.DataFrame:
    with _reading(path):
        name = format_of(path, table=hints.columns is not None)
        if name == "folder":
            table = folders.read_each(path, partial(_read, hints=hints), truth=bool(hints.truth))
            return finish(table, path, Hints(hints.truth))
        table = finish((READ_ONLY.get(name) or FORMATS[name].read)(path, hints), path, hints)
    table.attrs["format"] = name
    if name in FORMATS and FORMATS[name].first_frame is not None:
        table.attrs.setdefault("first_frame", FORMATS[name].first_frame)
    pa.default_memory_pool().release_unused()  # or Arrow holds on to as much again as the table takes
    return alignment.settled(table)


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
    if name == "yolo" and path.exists() and (not path.is_dir() or any(path.iterdir()) and not yolo.is_untouched(path)):
        # Frames without boxes have no file, so older files cannot stay; and only ours are ours to remove.
        raise InputError(f"{path}: YOLO labels need a new or empty folder, or one that is just as tubelets wrote it")
    return name


def check_output(
    path: str | Path, format: str | None = None, *, inputs: Iterable[Path | None] = (), videos: Collection[Any] = ()
) -> str:
    """As `output_format`, but also refuse an output that has no room for the `videos`, or would replace an input."""
    path, name = Path(path), output_format(path, format)
    chosen, files = FORMATS[name], [path]
    if _is_folder(path, name):
        named = [video for video in videos if video is not None] or [path.resolve().name]
        files = [path / f"{file_stem(video)}{chosen.suffix}" for video in named]
    elif chosen.one_video and len(videos) > 1:
        raise InputError(f"{path}: a {name} file holds one video, not {len(videos)}: name a folder instead")
    if name == "mot":
        files += [mot.names_file(file) for file in files]
    if name == "yolo" and path.is_dir():
        files += path.iterdir()
    if replaced := {_identity(file): file for file in files if file.exists()}:
        for source in (file for given in inputs if given for file in _files_read(Path(given))):
            if source.exists() and (file := replaced.get(_identity(source))):
                raise InputError(f"{file}: the output would replace an input; give it another name")
    return name


def _identity(file: Path) -> tuple[int, int]:
    """The same for every name and link of a file."""
    status = file.stat()
    return status.st_dev, status.st_ino


def _files_read(source: Path) -> list[Path]:
    if source.is_dir():
        return [source, *([] if is_video(source) else source.rglob("*"))]
    return [source, mot.names_file(source), *([source.with_name("labels.txt")] if source.suffix == ".txt" else [])]


def write(
    table: pd.DataFrame,
    path: str | Path,
    format: str | None = None,
    all_rows: bool = False,
    *,
    keyframe_iou: float | None = None,
    inputs: Iterable[Path | None] = (),
) -> None:
    """Write boxes to a file or folder. What was at `path` stays until the new output is whole.

    Args:
        table: Detections, a result or labels.
        path: Its name chooses the format. A folder gets YOLO labels, or a file for each video.
        format: A name in `FORMATS`, in place of that choice.
        all_rows: Give the formats for tracks the rows of `track_id` -1 too.
        keyframe_iou: In CVAT and Label Studio output, the least IoU of an interpolated box with ours.
        inputs: Files and folders that must not be replaced.

    Example:
        >>> path = Path("tracks.txt")
        >>> box = {"frame": 0, "x1": 10, "y1": 20, "x2": 40, "y2": 60, "score": 0.9, "label": "person", "track_id": 7}
        >>> write(pd.DataFrame([box]), path)
        >>> path.read_text().strip()  # MOTChallenge counts from 1
        '1,7,10,20,30,40,0.9,-1,-1,-1'
    """
    path, table = Path(path), facts.lifted(check(table, scored=False).reset_index(drop=True))
    table = table if keyframe_iou is None else alignment.with_facts(table, keyframe_iou=keyframe_iou)
    videos = table["video"].unique() if "video" in table else []
    name = check_output(path, format or format_for(path, table.attrs.get("format")), inputs=inputs, videos=videos)
    chosen, as_folder = FORMATS[name], _is_folder(path, name)
    with _writing(path), atomic(path, merge=as_folder) as draft:
        table = _as_held(table, name, all_rows)
        _name_losses(table, name)
        table = _narrowed(table, name)
        if as_folder:
            folders.write_each(table, draft, chosen.suffix, chosen.write, videos)
        else:
            chosen.write(table, draft)


def write_pieces(
    pieces: Iterator[pd.DataFrame],
    path: Path,
    format: str | None,
    labels: Iterable[str],
    all_rows: bool = False,
    *,
    inputs: Iterable[Path | None] = (),
) -> None:
    """Write tables with the same columns, and these `labels` among them, as one: in turn, if the format allows."""
    first, *second = islice(pieces, 2)
    name = format or format_for(path, first.attrs.get("format"))
    in_turn = FORMATS[output_format(path, name)].write_pieces
    if not (second and in_turn) or _is_folder(path, name) or (FORMATS[name].one_video and "video" in first):
        write(pd.concat([first, *second, *pieces]) if second else first, path, name, all_rows, inputs=inputs)
        return
    check_output(path, name, inputs=inputs)
    _name_losses(first, name)
    first_frame = alignment.first_frame_of(first)

    def held(piece: pd.DataFrame) -> pd.DataFrame:
        if FORMATS[name].first_frame is not None:
            piece = alignment.with_facts(piece, first_frame=first_frame)
        return _narrowed(_as_held(piece, name, all_rows), name)

    with _writing(path), atomic(path) as draft:
        in_turn(map(held, chain([first], second, pieces)), draft, labels)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def rows_written(table: pd.DataFrame, format: str, all_rows: bool = False) -> int:
    return len(table if all_rows or FORMATS[format].first_frame is None else objects_only(table))


def _is_folder(path: Path, format: str) -> bool:
    """Whether `path` is to get a file for each video."""
    return format != "yolo" and (path.is_dir() or not path.suffix)


def _as_held(table: pd.DataFrame, name: str, all_rows: bool) -> pd.DataFrame:
    """The rows that the format takes, with its frame numbers."""
    if name not in ("csv", "parquet", "yolo", "label-studio") and alignment.in_fractions(table):
        raise InputError(f"a {name} file holds pixels, but the boxes are fractions: give --image-size or --video")
    if (first_frame := FORMATS[name].first_frame) is None:
        return table
    length = table.attrs.get("frame_count")
    if doubt := alignment.pictures(table, frame_count=length if isinstance(length, int) else None).doubt:
        raise InputError(doubt)
    table = alignment.renumbered(table, first_frame)
    if table["frame"].min() < first_frame:
        raise InputError(f"a {name} file cannot hold a frame below {first_frame}: give the boxes' --first-frame")
    return table if all_rows else objects_only(table).reset_index(drop=True)


def _name_losses(table: pd.DataFrame, name: str) -> None:
    holds, vectors = FORMATS[name].holds, class_columns(table)
    if vectors and name not in ("csv", "parquet"):
        log.warning("A %s file holds each box's best class only; CSV and Parquet hold them all.", name)
    minor = {*OWN_COLUMNS, *RESULT_NOTES, *vectors, "class_id", "filled"}
    if lost := [column for column in table.columns if holds is not None and column not in holds | minor]:
        more = f" and {len(lost) - 3} more" if len(lost) > 3 else ""
        log.warning("A %s file has no place for %s%s.", name, ", ".join(map(str, lost[:3])), more)


def _narrowed(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """With one class for each box, and ids that the format can hold."""
    if name in ("csv", "parquet"):
        return table
    table = with_class_ids(with_best_class(table).astype({"label": str}) if class_columns(table) else table)
    numeric_ids = "track_id" not in table or table["track_id"].dtype.kind in "iuf"
    if FORMATS[name].holds is not None and not numeric_ids:
        table = table.assign(track_id=pd.factorize(table["track_id"])[0] + 1)
    return table
