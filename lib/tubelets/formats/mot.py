"""MOTChallenge text: `frame, id, left, top, width, height, score or flag`, then `class, visibility` or `x, y, z`."""

import configparser
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from tubelets.errors import InputError
from tubelets.formats import values
from tubelets.formats.delimited import NAME_THE_FIELDS, read_headerless, write_rows
from tubelets.formats.reading import Hints, class_names, finish, lines_as_names, with_corners
from tubelets.formats.writing import class_numbers, sides
from tubelets.table import CORNERS

FIELDS = ["frame", "track_id", "x1", "y1", "width", "height", "score", "class", "visibility", "z"]
WORLD = {"class": "world_x", "visibility": "world_y", "z": "world_z"}
HOLDS = {"track_id", "ignore", "visibility", *WORLD.values()}
LABEL = "person"
VISDRONE = "frame,track_id,left,top,width,height,score,label,truncation,occlusion"
FEWEST_TO_JUDGE = 6  # rows, to tell corners from sizes
_INFO = {"framerate", "imwidth", "imheight", "seqlength"}
PEDESTRIAN, LOOK_ALIKES = 1, [2, 6, 7, 8, 12]  # MOT16's classes; the rest are vehicles and occluders

log = logging.getLogger("tubelets")


def read_detections(path: str | Path) -> pd.DataFrame:
    """Without the ids, which some detectors use to rank a frame's boxes."""
    return _checked(Path(path), Hints(truth=False))[["frame", *CORNERS, "score", "label"]]


def read_truth(path: str | Path) -> pd.DataFrame:
    return _checked(Path(path), Hints(truth=True)).reindex(columns=["frame", *CORNERS, "label", "track_id", "ignore"])


def _checked(path: Path, hints: Hints) -> pd.DataFrame:
    return finish(read(path, hints), path, hints)


def read(path: Path, hints: Hints) -> pd.DataFrame:
    rows = values.with_numbers(read_headerless(path, FIELDS, fewest=7), FIELDS, path)
    truth = _is_truth(rows, path) if hints.truth is None else hints.truth
    if len(rows) and (cause := _unlike_the_benchmark(rows, path, truth)):
        advice = "" if "--columns" in cause else f". To read them, {NAME_THE_FIELDS}"
        raise InputError(f"{path}: its rows are not MOTChallenge's: {cause}{advice}")
    if "z" in rows and (rows[["visibility", "z"]] != -1).any(axis=None):
        rows = rows.rename(columns=WORLD)
    unused = [name for name in ("track_id", "class", "visibility", "z") if name in rows and (rows[name] == -1).all()]
    rows = rows.drop(columns=unused)
    pa.default_memory_pool().release_unused()  # in a long file, those columns are a third of the memory
    rows = with_corners(rows)
    names = _class_names(path) if "class" in rows else {}
    if truth:
        rows = rows.assign(ignore=rows["score"] == 0).drop(columns="score")
    elif len(rows) and (rows["score"] == -1).all():
        log.warning("%s gives no confidence; took 1 for every box.", path)
        rows["score"] = 1.0
    if truth and "class" in rows and not names:
        people = rows["class"].isin([PEDESTRIAN, *LOOK_ALIKES])
        advice = "is no person in MOTChallenge, yet counts: name the classes from 1 in labels.txt beside the file"
        values.refuse(~people & ~rows["ignore"], rows["class"], path, advice)
        rows = rows.assign(ignore=rows["ignore"] | (rows["class"] != PEDESTRIAN))[people].drop(columns="class")
    named = "class" in rows and (names or rows["class"].nunique() > 1 or rows["class"].max() > PEDESTRIAN)
    rows = rows.assign(label=class_names(rows["class"], names, path) if named else LABEL)
    rows = rows.drop(columns="class", errors="ignore")
    rows.attrs = sequence_info(path) | {"first_frame": int((rows["frame"] > 0).all())}
    return rows


def _unlike_the_benchmark(rows: pd.DataFrame, path: Path, truth: bool) -> str | None:
    """Many programs write seven to ten bare numbers, and few of them mean MOTChallenge's. What shows that, or None."""
    ids, sample = rows["track_id"], rows.iloc[:: max(len(rows) // 1000, 1)]
    if (sample["track_id"] % 1 != 0).any() or rows["height"].max() <= 1:
        return "they hold fractions where it has ids or pixels"
    if (rows["width"] > rows["x1"]).all() and (rows["height"] > rows["y1"]).all():
        repeated = "visibility" not in rows and (ids != -1).any() and rows.duplicated(FIELDS[:2]).any()
        spread = sample["width"].std() + sample["height"].std()
        move_along = (sample["width"] - sample["x1"]).std() + (sample["height"] - sample["y1"]).std() < 0.7 * spread
        if repeated or (len(rows) >= FEWEST_TO_JUDGE and move_along):
            return "fields 5 and 6 look like a corner, and not a size"
    tail = sample[[name for name in FIELDS[7:] if name in rows]]
    whole, flagged = (tail % 1 == 0).all(), sample["score"].isin([0, 1]).all()
    flags = tail.iloc[:, 1:]
    classed = "z" in rows and whole.all() and (tail["class"].max() > PEDESTRIAN or tail["class"].nunique() > 1)
    if classed and flags.isin([-1, 0, 1, 2]).all(axis=None) and (flags != -1).any(axis=None):
        return f"they end in a class and two flags. If they are VisDrone's, --columns {VISDRONE} reads them"
    if len(whole) == 1 and not whole.all():
        return "field 8 is no class"
    scored_last = "z" not in rows and "visibility" in rows and flagged and not whole["visibility"]
    if scored_last and not _is_named_as_truth(path) and (not truth or (rows["class"] == 0).any()):
        return "field 7 is only a flag, so they are labels, or their score is field 9"
    return None


def _is_named_as_truth(path: Path) -> bool:
    return "gt" in (path.stem.lower(), path.parent.name.lower())


def _is_truth(rows: pd.DataFrame, path: Path) -> bool:
    if not (rows["score"].isin([0, 1]).all() and (rows["track_id"] >= 0).all()):
        return False
    has_visibility = len(rows) > 0 and "visibility" in rows and "z" not in rows and (rows["visibility"] >= 0).all()
    return bool(has_visibility) or _is_named_as_truth(path)


def names_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.names")


def _class_names(path: Path) -> dict[int, str]:
    """From the file that we write beside ours, or the one that CVAT does."""
    files = [file for file in (names_file(path), path.with_name("labels.txt")) if file.is_file() and file != path]
    return lines_as_names(files[0], first=1) if files else {}


def sequence_info(path: Path) -> dict[str, Any]:
    """The `attrs` in a `seqinfo.ini` beside `path`, or one folder up."""
    files = [file for folder in path.absolute().parents[:2] if (file := folder / "seqinfo.ini").is_file()]
    if not files:
        return {}
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(files[0].read_text(encoding="utf-8-sig"))
        found = {key: float(text) for part in parser.values() for key, text in part.items() if key in _INFO}
        size = (int(found["imwidth"]), int(found["imheight"])) if {"imwidth", "imheight"} <= found.keys() else None
        attrs = {"fps": found.get("framerate"), "image_size": size, "frame_count": int(found.get("seqlength", 0))}
    except (configparser.Error, ValueError, OverflowError) as error:
        raise InputError(f"{files[0]}: {str(error).splitlines()[0]}") from None
    return {name: value for name, value in attrs.items() if value}


def write(table: pd.DataFrame, path: Path) -> None:
    write_pieces([table], path, table["label"].unique())


def write_pieces(pieces: Iterable[pd.DataFrame], path: Path, labels: Iterable[str]) -> None:
    """`labels` are those of all the pieces, which must number them alike."""
    names = dict(enumerate(sorted(labels), 1))
    if any("\n" in name or "\r" in name for name in names.values()):
        raise InputError("MOTChallenge cannot hold a label with a line break")
    with path.open("wb") as file:
        for table in pieces:
            fields = _fields(table, names)
            write_rows(file, fields, ",")
    if "class" in fields:
        names_file(path).write_text("".join(f"{name}\n" for name in names.values()), encoding="utf-8")


def _fields(table: pd.DataFrame, names: dict[int, str]) -> pd.DataFrame:
    truth = "score" not in table
    fields = table[["frame"]].assign(id=table.get("track_id", -1)).fillna(-1).join(sides(table))
    fields["score"] = 1 - table.get("ignore", pd.Series(0, table.index)).astype(int) if truth else table["score"]
    people = set(names.values()) <= {LABEL}
    if people and set(WORLD.values()) <= set(table.columns):
        fields = fields.join(table[list(WORLD.values())])
    elif people and not truth:
        fields = fields.assign(x=-1, y=-1, z=-1)
    else:
        fields["class"] = class_numbers(table["label"], first=1, known=names)[0]
        fields = fields.assign(**({"visibility": table.get("visibility", 1)} if truth else {"y": -1, "z": -1}))
    return fields.fillna(-1)
