"""The names that other programs give to the table's columns."""

import logging
import re
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import values
from tubelets.formats.reading import Hints, frames_in_names, in_pixels, with_corners
from tubelets.table import CORNERS, class_columns

# Spellings, best first, without case, punctuation or units.
NAMES = {
    "frame": "frame frameid frameidx frameindex framenumber framenum frameno framenr",
    "score": "score confidence conf confidencescore detectionscore scores probability prob",
    "label": "label classname labelname categoryname name class category cls type classid categoryid labelid labels",
    "track_id": "trackid trackerid track objectid instanceid",
    "video": "video videoname videoid sequence sequencename sequenceid clip clipname clipid",
    "filled": "filled",
    "ignore": "ignore",
}
IMAGE_NAMES = "imageid image imagename imagepath filename file"
_WIDTH, _HEIGHT = {"width": "width w"}, {"height": "height h"}
# Each way to give a box. `cx` and `cy` stand for the centre.
BOXES = [
    {
        "x1": "x1 xmin minx left xtl",
        "y1": "y1 ymin miny top ytl",
        "x2": "x2 xmax maxx right xbr",
        "y2": "y2 ymax maxy bottom ybr",
    },
    {"x1": "x0", "y1": "y0", "x2": "x1", "y2": "y1"},
    {"cx": "cx xc xcenter centerx xcentre centrex", "cy": "cy yc ycenter centery ycentre centrey"} | _WIDTH | _HEIGHT,
    {"x1": "x1 xmin minx left x0 x", "y1": "y1 ymin miny top y0 y"} | _WIDTH | _HEIGHT,
]
_NUMERIC = {"frame", "score", "cx", "cy", "width", "height", *CORNERS}

log = logging.getLogger("tubelets")


def _spelling(name: str) -> str:
    bare = re.sub(r"[\W_]+", "", re.sub(r"\(.*\)|\[.*\]|[ _](px|pixels)\s*$", "", name.casefold()))
    return re.sub(r"^(bbox|box|bb)(?=.)", "", bare)


def _find(header: Sequence[str], wanted: dict[str, str]) -> dict[str, str]:
    """The header's name for each wanted column that it has. An exact name beats any other spelling."""
    header = [name for name in header if not re.match(r"(?i)score_\w", name)]  # class `s` does not spell `scores`
    spelled = {_spelling(name): name for name in reversed(header)} | {name: name for name in header}
    found = {ours: [spelled[s] for s in spellings.split() if s in spelled] for ours, spellings in wanted.items()}
    exact = {
        ours: ours for ours, spellings in wanted.items() if ours in header and _spelling(ours) in spellings.split()
    }
    return {ours: names[0] for ours, names in found.items() if names} | exact


def recognised(header: Sequence[str]) -> dict[str, str]:
    """Our name for each column of `header` that we know."""
    boxes = [_find(header, way) for way in BOXES]
    found = _find(header, NAMES) | max(boxes, key=len)
    if _spelling(found.get("label", "")) == "name" and "xmin" not in header:  # beside a class, YOLOv5 alone means it so
        found |= _find(header, {"label": "class category"})
    if "score" not in found or "bb_left" in header:  # elsewhere `id` may just count the rows
        found = _find(header, {"track_id": "id"}) | found
    if "frame" not in found:
        found |= _find(header, {"image": IMAGE_NAMES})
    names = {theirs: ours for ours, theirs in found.items()}
    for name in header:
        vector = re.fullmatch(r"(?is)(score(?=_.)|embedding(?=_\d+$))(.*)", name)
        if vector and name not in names and not (vector[1].lower() == "score" and "score" in found):
            names[name] = vector[1].lower() + vector[2]
    return names


def is_numeric(ours: str) -> bool:
    return ours in _NUMERIC or ours.startswith(("score_", "embedding_"))


def standardise(rows: pd.DataFrame, path: Path, hints: Hints) -> pd.DataFrame:
    """Give the columns our names, and the boxes as corners in pixels."""
    names = recognised(list(rows.columns))
    theirs = {ours: name for name, ours in names.items()}
    rows = values.with_numbers(rows, [name for name, ours in names.items() if is_numeric(ours)], path)
    displaced = {name: f"{name}_" for name in rows.columns if name in theirs and name not in names}
    rows = rows.rename(columns=names | displaced)
    if "%" in theirs.get("score", "") and hints.scores is None and rows["score"].max() > 1:
        rows["score"] /= 100
    if "video" in theirs and not _spelling(theirs["video"]).startswith("video"):
        log.warning("%s: took column '%s' as the name of each box's video.", path, theirs["video"])
    if "image" in theirs:
        rows = _with_frames(rows.rename(columns={"image": theirs["image"]}), theirs["image"], path)
    if {"width", "height"} <= theirs.keys() and ({"x1", "y1"} <= theirs.keys() or {"cx", "cy"} <= theirs.keys()):
        if _spelling(theirs.get("x1", "")) == "x":
            log.warning("%s: took x and y as the top left corner. Name them cx and cy if they are the centre.", path)
        rows = with_corners(
            rows.rename(columns={"cx": "x1", "cy": "y1"} if "cx" in theirs else {}), centred="cx" in theirs
        )
    if "label" not in rows and "bb_left" in names:  # MOTChallenge's field names
        rows["label"] = "person"
    if hints.truth is None and not ({"score", "track_id", "ignore"} & set(rows.columns) or class_columns(rows)):
        raise InputError(f"{path}: the header row has no column 'score', nor the 'track_id' of labels")
    if hints.image_size is not None and set(CORNERS) <= set(rows.columns) and _are_fractions(rows):
        log.warning("%s: took the boxes as fractions of the image, since all lie within 0-1.", path)
        rows = in_pixels(rows, CORNERS, path, hints.image_size)
    return rows


def _with_frames(rows: pd.DataFrame, image: str, path: Path) -> pd.DataFrame:
    found = frames_in_names(rows[image])
    values.refuse(found["frame"].isna(), rows[image], path, "ends in no frame number, and there is no column 'frame'")
    return rows.assign(**{name: column for name, column in found.items() if name not in rows})


def _are_fractions(rows: pd.DataFrame) -> bool:
    # Detectors let boxes overhang the image a little.
    return all(rows[name].abs().max() <= 1.5 for name in CORNERS) and bool((rows[CORNERS] % 1 != 0).any(axis=None))
