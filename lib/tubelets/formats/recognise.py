"""Which format a file or folder holds, and which one an output's name asks for."""

import mmap
import re
from pathlib import Path

import pandas as pd

from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, VIDEO_SUFFIXES, natural_order
from tubelets.formats import tabular, yolo
from tubelets.formats.delimited import NAME_THE_FIELDS, first_numbers

# The formats that each suffix can stand for. The first is the default.
SUFFIXES = {
    ".csv": ["csv"], ".tsv": ["csv"], ".parquet": ["parquet"], ".pq": ["parquet"],
    ".json": ["coco", "coco-results", "label-studio"], ".xml": ["cvat"], ".txt": ["mot", "kitti", "vid"],
}  # fmt: skip
_READ = {*SUFFIXES, ".jsonl", ".ndjson"}
_NOT_BOXES = {"labels.txt", "classes.txt", "readme.txt", "license.txt", "vid_val_videos.txt"}


def is_video(path: Path) -> bool:
    """Whether `path` is a video file, or a folder with more images than files of boxes."""
    if not path.is_dir():
        return path.suffix.lower() in VIDEO_SUFFIXES | IMAGE_SUFFIXES
    suffixes = [file.suffix.lower() for file in path.iterdir()]
    images, boxes = (sum(suffix in kind for suffix in suffixes) for kind in (IMAGE_SUFFIXES, _READ))
    return images > boxes and not (boxes > 1 and yolo.looks_like(path))


def box_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if file.suffix.lower() in _READ and file.is_file())
    shown = (file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts))
    return natural_order(file for file in shown if file.name.lower() not in _NOT_BOXES)


def format_of(path: Path, *, table: bool = False) -> str:
    """A format's name, or "folder" for a folder with a file for each video. With `table`, the user named columns."""
    if path.is_dir():
        if not table and yolo.looks_like(path):
            return "yolo"
        files = box_files(path)
        if not files:
            raise InputError(f"{path}: the folder holds no files of boxes")
        return "vid-xml" if files[0].suffix.lower() == ".xml" and format_of(files[0]) == "vid-xml" else "folder"
    if not path.exists():
        raise InputError(f"{path}: no such file or folder")
    if is_video(path):
        raise InputError(f"{path}: expected boxes, not a video or an image")
    with path.open("rb") as file:
        start = file.read(4096).removeprefix(b"\xef\xbb\xbf").lstrip()
    named = SUFFIXES.get(path.suffix.lower(), [""])[0]
    if start.startswith(b"PAR1") or named == "parquet":
        return "parquet"
    if start.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise InputError(f"{path}: unpack the archive, or save the workbook as CSV")
    if start.startswith(b"<") and named != "csv" or named == "cvat":
        return "vid-xml" if re.search(rb"<annotation[\s>]", start) else "cvat"
    if re.match(rb'\[\s*[{[\]]|\{\s*"', start) or named == "coco":
        return "json" if table or not start else _json_format(path, start)
    return "csv" if table and start else _text_format(path, named, empty=not start)


def _json_format(path: Path, start: bytes) -> str:
    """COCO and Label Studio are told by their keys. Any other JSON is a table."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:

        def has(*keys: str) -> bool:
            return all(text.find(f'"{key}"'.encode()) >= 0 for key in keys)

        is_task = has("data", "result") and (has("annotations") or has("predictions"))
        if not has("image_id") and (is_task or has("sequence", "enabled", "frame")):
            return "label-studio"
        if start.startswith(b"["):
            return "coco-results" if re.fullmatch(rb"\[\s*]\s*", start) or has("image_id", "category_id") else "json"
        return "coco" if has("annotations") and (has("images") or has("image_id", "category_id")) else "json"


def _text_format(path: Path, named: str, empty: bool) -> str:
    if empty and named == "mot":
        return "mot"
    if empty:
        raise InputError(f"{path}: the file is empty")
    if tabular.find_header(path, {}) or not (line := first_numbers(path)):
        return "csv"
    width = len(line.cells)
    if width in (17, 18):
        return "kitti"
    if width == 7 and line.delimiter in " \t" and not _ends_in_a_score(line.cells):
        return "vid"
    if 7 <= width <= 10 and not line.cells[-1][:1].isalpha():
        return "mot"
    if line.delimiter == " " and width < 7:
        raise InputError(f"{path}: give the folder, if these are YOLO labels. Otherwise {NAME_THE_FIELDS}")
    raise InputError(f"{path}: rows of {width} fields with no header are no known format: {NAME_THE_FIELDS}")


def _ends_in_a_score(cells: list[str]) -> bool:
    """ImageNet VID has a class second and the score third; MOTChallenge has an id, and the score last."""
    second, third, last = pd.to_numeric([cells[at].replace(",", ".") for at in (1, 2, 6)], errors="coerce")
    return bool(second < 0 or (0 <= last <= 1 and not 0 <= third <= 1))


def format_for(path: Path, source: str | None) -> str:
    """The format to write. Where a name can stand for several, the one that the boxes came in wins."""
    if path.is_dir() or not path.suffix:
        return source if source in ("mot", "kitti", "cvat") else "yolo"
    choices = SUFFIXES.get(path.suffix.lower())
    if not choices:
        raise InputError(f"{path}: unknown kind of output: end its name in {', '.join(SUFFIXES)}, or name a folder")
    return source if source in choices else choices[0]
