"""ImageNet VID: one XML file of labels per frame, and the devkit's result text, `image id, class, score, corners`."""

import logging
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.files import natural_order
from tubelets.formats import markup, values
from tubelets.formats.delimited import read_headerless, write_rows
from tubelets.formats.reading import Hints, class_names, finish, frames_in_names
from tubelets.table import CORNERS

CLASSES = {
    "n02691156": "airplane", "n02419796": "antelope", "n02131653": "bear", "n02834778": "bicycle",
    "n01503061": "bird", "n02924116": "bus", "n02958343": "car", "n02402425": "cattle", "n02084071": "dog",
    "n02121808": "domestic_cat", "n02503517": "elephant", "n02118333": "fox", "n02510455": "giant_panda",
    "n02342885": "hamster", "n02374451": "horse", "n02129165": "lion", "n01674464": "lizard", "n02484322": "monkey",
    "n03790512": "motorcycle", "n02324045": "rabbit", "n02509815": "red_panda", "n02411705": "sheep",
    "n01726692": "snake", "n02355227": "squirrel", "n02129604": "tiger", "n04468005": "train", "n01662784": "turtle",
    "n04530566": "watercraft", "n02062744": "whale", "n02391049": "zebra",
}  # fmt: skip
NUMBERS = {name: number for number, name in enumerate(CLASSES.values(), 1)}
FIELDS = ["frame", "class", "score", *CORNERS]
HOLDS = {"image_id"}
INDEX_NAME = "VID_val_videos.txt"
_TAGS = dict(zip(CORNERS, ["bndbox/xmin", "bndbox/ymin", "bndbox/xmax", "bndbox/ymax"], strict=True))
_TAGS |= {"label": "name", "track_id": "trackid"}

log = logging.getLogger("tubelets")


def read_results(path: str | Path, scores: str | None = None) -> pd.DataFrame:
    """`frame` is the image id."""
    return finish(_results(Path(path)), Path(path), Hints(truth=False, scores=scores))


def read_annotations(folder: str | Path) -> pd.DataFrame:
    """`video` is the name of each file's folder, and `frame` the number in its name, which counts from 0."""
    return finish(read_xml(Path(folder), Hints()), Path(folder), Hints(truth=True))


def _results(path: Path) -> pd.DataFrame:
    rows = values.with_numbers(read_headerless(path, FIELDS, fewest=7), FIELDS, path)
    return rows.assign(label=class_names(rows.pop("class"), {n: name for name, n in NUMBERS.items()}, path))


def read(path: Path, hints: Hints) -> pd.DataFrame:
    """Image ids run on from one video to the next, so it takes a list of the videos to tell them apart.

    With one, frames count from 0 in each video, as in the labels, and `image_id` keeps the file's numbers.
    """
    rows = _results(path)
    index = hints.index or path.with_name(INDEX_NAME)
    if not hints.index and not index.is_file():
        advice = "For several, list them with --index; for other results than ImageNet VID's, give --columns."
        log.warning("%s: took the image ids as frames of one video. %s", path, advice)
        return rows
    videos = _read_index(index)
    place = np.searchsorted(videos["first"], rows["frame"], side="right") - 1
    unlisted = (place < 0) | (rows["frame"] > videos["last"].to_numpy()[place])
    values.refuse(unlisted, rows["frame"], path, f"is no image of {index}")
    frame = rows["frame"] - videos["first"].to_numpy()[place]
    rows.attrs["first_frame"] = 0
    return rows.assign(video=videos["video"].to_numpy()[place], frame=frame, image_id=rows["frame"].astype(int))


def _read_index(path: Path) -> pd.DataFrame:
    """Each video's first and last image id, from rows of `video, first id, 0, frames` or of `video/frame, id`."""
    lines = [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    width = len(lines[0]) if lines else 0
    if width not in (2, 4) or any(len(line) != width or not "".join(line[1:]).isdecimal() for line in lines):
        raise InputError(f"{path}: not a list of ImageNet VID's videos or images")
    names = [line[0].split("/") for line in lines]
    videos = [name[-2] if width == 2 and len(name) > 1 else name[-1] for name in names]
    first = np.array([float(line[1]) for line in lines])
    last = first + [float(line[3]) - 1 if width == 4 else 0 for line in lines]
    spans = pd.DataFrame({"video": videos, "first": first, "last": last}).groupby("video", as_index=False)
    return spans.agg({"first": "min", "last": "max"}).sort_values("first")


def read_xml(path: Path, hints: Hints) -> pd.DataFrame:
    """A frame's file, a video's folder or a tree of them. Pascal VOC files that are numbered alike read too."""
    files = natural_order(path.rglob("*.[xX][mM][lL]")) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: the folder holds no XML files")
    named = frames_in_names(pd.Series([file.name for file in files]))
    cells, places, sizes, counts = [], [], {}, dict[str, int]()
    for file, frame, prefix in zip(files, named["frame"], named.get("video", [""] * len(files)), strict=True):
        root, video = markup.tree(file), "/".join(filter(None, [file.absolute().parent.name, prefix]))
        if root.tag != "annotation" or np.isnan(frame):
            raise InputError(f"{file}: not a frame's <annotation> in a file named by the frame's number")
        size = [root.findtext(f"size/{side}", "").strip() for side in ("width", "height")]
        if all(side.isdecimal() and len(side) < 8 for side in size):
            sizes[video] = int(size[0]), int(size[1])
        counts[video] = counts.get(video, 0) + 1
        for number, item in enumerate(root.findall("object"), 1):
            cells.append([video, frame, *(item.findtext(tag) for tag in _TAGS.values())])
            places.append(f"<object> {number} of {file.parent.name}/{file.name}")
    rows = pd.DataFrame(cells, places, ["video", "frame", *_TAGS])
    values.refuse(rows["label"].isna(), rows["label"], path, "is not a label")
    rows["label"] = values.map_text(rows["label"], lambda name: CLASSES.get(name.strip(), name.strip()))
    if len(rows) and rows["track_id"].isna().all():
        del rows["track_id"]
    rows = values.with_numbers(rows, ["track_id"], path)
    rows.attrs = {"image_size": sizes, "frame_count": counts}
    return rows


def write(table: pd.DataFrame, path: Path) -> None:
    if "score" not in table:
        raise InputError("ImageNet VID's result text holds only boxes with a score")
    if {"video", "image_id"} <= set(table.columns) and table["image_id"].dtype.kind in "iu":
        first = (table["image_id"] - table["frame"]).groupby(table["video"]).transform("max")  # filled boxes have none
        table = table.assign(frame=table["frame"] + first)
    if "video" in table and table.drop_duplicates(["video", "frame"])["frame"].duplicated().any():
        raise InputError("ImageNet VID's result text needs image ids that differ between videos, but frames repeat")
    labels = values.map_text(table["label"], lambda label: CLASSES.get(label, label.lower().replace(" ", "_")))
    if unknown := sorted(set(labels.unique()) - NUMBERS.keys()):
        raise InputError(f"{unknown[0]!r} is none of ImageNet VID's 30 classes")
    with path.open("wb") as file:
        write_rows(file, table.assign(**{"class": labels.map(NUMBERS)})[FIELDS], " ")
