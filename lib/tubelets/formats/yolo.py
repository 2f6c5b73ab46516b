"""Ultralytics label folders: a file per frame, with rows of `class cx cy width height [confidence] [track id]`."""

import hashlib
import logging
import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import pandas as pd
import yaml

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.files import natural_order
from tubelets.formats import values, yolo_shapes
from tubelets.formats.reading import Hints, class_names, frames_in_names, lines_as_names
from tubelets.formats.writing import class_numbers, file_stem, joined, plain
from tubelets.table import CORNERS

FIELDS = ["class", "x1", "y1", "width", "height", "score", "track_id"]
HOLDS = {"track_id", *yolo_shapes.TASKS.values()}
FACTS = ("fps", "first_frame", "presumed_first_frame", "numbering")
DESCRIPTION = "data.yaml"
SIGNATURE = b"# Written by tubelets."
NAME_FILES = ["classes.txt", "obj.names"]

log = logging.getLogger("tubelets")


def label_files(folder: Path) -> list[Path]:
    files = natural_order((folder / "labels" if (folder / "labels").is_dir() else folder).rglob("*.[tT][xX][tT]"))
    return [file for file in files if file.name not in NAME_FILES]


def looks_like(folder: Path) -> bool:
    """Whether the first row of any of its text files is a class and four fractions."""
    if (folder / DESCRIPTION).is_file() and (folder / DESCRIPTION).read_bytes().startswith(SIGNATURE):
        return True
    for file in label_files(folder):
        with file.open(encoding="utf-8-sig", errors="replace") as lines:
            cells = next((line.replace(",", ".").split() for line in lines if line.strip()), [])
        if len(cells) >= 5 and all(re.fullmatch(values.NUMBER, cell) for cell in cells[:5]):
            return all(abs(float(cell)) <= 1.5 for cell in cells[1:5])
    return folder.name == "labels"


def is_untouched(folder: Path) -> bool:
    """Whether the folder is just as `write` left it, with no file added or edited."""
    if not (folder / DESCRIPTION).is_file():
        return False
    heading, _, description = (folder / DESCRIPTION).read_bytes().partition(b"\n")
    files = sorted(folder.iterdir())
    if not heading.startswith(SIGNATURE) or not all(file.is_file() for file in files):
        return False
    return heading == _heading({file.name: file.read_bytes() for file in files} | {DESCRIPTION: description})


def _heading(contents: dict[str, bytes]) -> bytes:
    digest = hashlib.sha256()
    for name in sorted(contents):
        digest.update(b"%a\0%b\0" % (name, contents[name]))
    return b"%b Checksum of the folder: %b" % (SIGNATURE, digest.hexdigest().encode())


def read(folder: Path, hints: Hints) -> pd.DataFrame:
    files = label_files(folder)
    root = folder / "labels" if (folder / "labels").is_dir() else folder
    names = pd.Series([file.relative_to(root).as_posix() for file in files], dtype=str)
    frames = frames_in_names(names)
    cells: list[list[Any]] = []
    places, sources = [], []
    for source, (file, name, frame) in enumerate(zip(files, names, frames["frame"], strict=True)):
        for number, line in enumerate(file.read_text(encoding="utf-8-sig").split("\n"), 1):
            if not (row := line.split()):
                continue
            if np.isnan(frame):
                raise InputError(f"{file}: its name ends in no frame number")
            if len(row) < 5:
                raise InputError(f"{file}: row {number} has {len(row)} fields, but a box has 5 or more")
            cells.append(row)
            places.append(f"{number} of {name}")
            sources.append(source)
    described, shapes = _description(root), {}
    if cells and (max(map(len, cells)) > len(FIELDS) or described.get("task") == "segment" or "kpt_shape" in described):
        cells, column, shapes[column] = yolo_shapes.split(cells, described, folder)
        if max(map(len, cells)) > len(FIELDS):
            raise InputError(f"{folder}: its rows hold more keypoints than the kpt_shape in {DESCRIPTION}")
    cells = [row + [None] * (len(FIELDS) - len(row)) for row in cells]
    rows = _with_numbers(pd.DataFrame(cells, places, FIELDS, dtype="string"), folder, hints, described)
    rows = rows.assign(**{name: column.to_numpy()[sources] for name, column in frames.items()}, **shapes)
    if "video" in rows:
        rows["video"] = values.map_text(rows["video"], unquote)
    rows["label"] = class_names(rows["class"], described["names"], folder)
    if described["names"] and any(name != str(number) for number, name in described["names"].items()):
        rows["class_id"] = rows["class"].astype(int)
    centre, half = rows[["x1", "y1"]].to_numpy(), rows[["width", "height"]].to_numpy() / 2
    rows[CORNERS] = np.hstack([centre - half, centre + half]).round(15)
    rows = rows.drop(columns=["class", "width", "height"])
    rows.attrs = {name: described[name] for name in FACTS if described.get(name) is not None}
    rows.attrs["classes"] = [[number, name] for number, name in described["names"].items()]
    rows.attrs["file_names"] = _name_patterns(names, frames)
    # Ultralytics names a video's frames clip_1, clip_2 and so on.
    if "scored" not in described and "video" in frames and names.str.fullmatch(r".+_[1-9]\d*\.txt").all():
        rows.attrs |= {"first_frame": 1, "numbering": alignment.KEPT_FRAMES}
    rows.attrs["image_size"] = alignment.FRACTIONS
    return rows if hints.image_size else alignment.in_pixels(rows, described.get("image_size"))


def _name_patterns(names: pd.Series, frames: pd.DataFrame) -> dict[str, tuple[str, int]]:
    """What precedes each video's frame numbers, and their width. Labels pair with images by name, so we keep it."""
    patterns: dict[str, tuple[str, int]] = {}
    for video, name in zip(frames.get("video", [""] * len(names)), names, strict=True):
        if parts := re.fullmatch(r"(.*?)(\d+)\.txt", name):
            patterns.setdefault(unquote(video), (parts[1], len(parts[2]) if parts[2].startswith("0") else 1))
    return patterns


def _with_numbers(rows: pd.DataFrame, folder: Path, hints: Hints, described: dict[str, Any]) -> pd.DataFrame:
    """The sixth field is the confidence, or the track id where the confidence was not saved."""
    sixth = values.as_text(rows["score"].dropna())
    could_be_ids = rows["track_id"].isna().all() and values.matches(sixth, r"\d+").all() and not hints.scores
    unscored = hints.truth or described.get("scored") is False or not values.matches(sixth, "[01]").all()
    if could_be_ids and (unscored or (len(rows) and not len(sixth))):
        if hints.truth is False:
            raise InputError(f"{folder}: the rows have no confidence: run Ultralytics with save_conf=True")
        rows["track_id"] = rows.pop("score")
    tracked = rows["track_id"].notna()
    rows = values.with_numbers(rows.fillna({"track_id": "0"}), FIELDS, folder)
    return rows.assign(track_id=rows["track_id"].where(tracked)) if tracked.any() else rows.drop(columns="track_id")


def _description(folder: Path) -> dict[str, Any]:
    """The nearest data.yaml or list of names: in the folder, or up to two above it, as in `labels/val`."""
    for place in [folder, *folder.absolute().parents[:2]]:
        if (file := place / DESCRIPTION).is_file():
            try:
                found = dict(yaml.safe_load(file.read_text(encoding="utf-8-sig")))
                names = found.get("names", {})
                pairs = names.items() if isinstance(names, dict) else enumerate(names)
                found["names"] = {int(number): str(name) for number, name in pairs}
                if isinstance(size := found.get("image_size"), dict):
                    found["image_size"] = {video: (width, height) for video, (width, height) in size.items()}
                elif size:
                    found["image_size"] = (int(size[0]), int(size[1]))
                for name in ("fps", "first_frame", "presumed_first_frame"):
                    stated = found.get(name) or 0
                    np.isfinite(list(stated.values()) if isinstance(stated, dict) else [stated])
            except (yaml.YAMLError, TypeError, ValueError, IndexError) as error:
                raise InputError(f"{file}: not a description of a data set: {' '.join(str(error).split())}") from None
            return found
        for file in (place / name for name in NAME_FILES):
            if file.is_file():
                return {"names": lines_as_names(file, first=0)}
    return {"names": {}}


def write(table: pd.DataFrame, folder: Path) -> None:
    size = table.attrs.get("image_size")
    if np.isnan(alignment.sizes_by_row(table, size)).any():
        raise InputError("YOLO labels are fractions of the image, whose size is not known: set it with --image-size")
    if (table["frame"] < 0).any():
        raise InputError("YOLO labels cannot hold a frame below 0")
    if "ignore" in table and table["ignore"].any():
        log.warning("YOLO labels have no ignored boxes; left out %d.", table["ignore"].sum())
        table = table[~table["ignore"]]
    facts = {name: table.attrs[name] for name in ("image_size", *FACTS) if name in table.attrs}
    table = alignment.resized(table.reset_index(drop=True), alignment.FRACTIONS)
    low, high = table[CORNERS[:2]].to_numpy(), table[CORNERS[2:]].to_numpy()
    boxes = pd.DataFrame(np.hstack([(low + high) / 2, high - low]).round(13))
    fields, task = yolo_shapes.as_fields(table, boxes)
    numbers, names = class_numbers(table["label"], first=0, known=dict(table.attrs.get("classes", [])))
    lines = joined(
        [pd.Series(numbers), *fields, *(table[name] for name in ("score", "track_id") if name in table)], " "
    )
    keys = table.reindex(columns=["video", "frame"], fill_value="")
    known = {video: name for video, name in table.attrs.get("file_names", {}).items() if file_stem(name[0]) == name[0]}
    contents = {}
    for (video, frame), rows in keys.groupby(["video", "frame"]).indices.items():
        start, width = known.get(video) or (f"{file_stem(video)}_" if video != "" else "", 6)
        contents[f"{start}{frame:0{width}d}.txt"] = ("\n".join(lines.take(rows).to_pylist()) + "\n").encode()
    description = {"names": names, "scored": "score" in table} | task | plain(facts)
    contents[DESCRIPTION] = yaml.safe_dump(description, allow_unicode=True, sort_keys=False).encode()
    contents[DESCRIPTION] = _heading(contents) + b"\n" + contents[DESCRIPTION]
    folder.mkdir()
    for name, content in contents.items():
        (folder / name).write_bytes(content)
