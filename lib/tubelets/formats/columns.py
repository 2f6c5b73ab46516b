"""Which of a table's columns hold what: by the names that other programs give them, or as the user says."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from tubelets.errors import InputError
from tubelets.formats.reading import Columns
from tubelets.table import CORNERS

# Spellings, best first, without case, punctuation or units.
NAMES = {
    "frame": "frame frameid frameidx frameindex framenumber framenum frameno framenr framenmr",
    "score": "score confidence conf confidencescore detectionscore detectionconfidence scores probability prob",
    "label": "label classname labelname categoryname class category name cls type objectclass objecttype objectname "
    "classid categoryid labelid labels",
    "track_id": "trackid trackerid trackingid track objectid objid instanceid",
    "video": "video videoname videoid videofile videopath sequence sequencename sequenceid clip clipname clipid",
    "filled": "filled",
    "ignore": "ignore",
}
# What stands in for a missing `frame`, best first.
STAND_INS = {
    "image": "imageid image imagename imagepath filename file",
    "time": "time seconds times timesec timeseconds timestamp timestamps timestampsec timestampseconds timems "
    "timestampms ptstime t",
}
_LEFT, _TOP = "x1 xmin minx left xtl tlx topleftx startx", "y1 ymin miny top ytl tly toplefty starty"
_SIDES = {"width": "width w", "height": "height h"}
FOUR_CORNERS = [f"{axis}{corner}" for corner in "1234" for axis in "xy"]
# Each way to give a box. `cx` and `cy` stand for the centre. The last three are a cell of four numbers.
BOXES = [
    {name: name for name in FOUR_CORNERS},
    {name: f"{name[0]}{int(name[1]) - 1}" for name in FOUR_CORNERS},
    {"x1": _LEFT, "y1": _TOP}
    | {"x2": "x2 xmax maxx right xbr brx bottomrightx endx", "y2": "y2 ymax maxy bottom ybr bry bottomrighty endy"},
    {"x1": "x0", "y1": "y0", "x2": "x1", "y2": "y1"},
    {"cx": "cx xc xcenter centerx xcentre centrex", "cy": "cy yc ycenter centery ycentre centrey"} | _SIDES,
    {"x1": f"{_LEFT} x0 x", "y1": f"{_TOP} y0 y"} | _SIDES,
    {"xyxy": "xyxy xyxyn tlbr ltrb x1y1x2y2"},
    {"xywh": "tlwh ltwh"},  # a column called `xywh` begins at the corner in COCO, but at the centre in Ultralytics
    {"cxcywh": "cxcywh xcycwh"},
]
ANGLES = {
    "degrees": "degrees angledeg angledegrees rotationdeg",
    "radians": "radians anglerad angleradians rotationrad",
}
_NUMERIC = {"frame", "score", "cx", "cy", "width", "height", "milliseconds", *ANGLES, *FOUR_CORNERS}
_ROLES = [{"track_id": "id", "milliseconds": ""}, NAMES, STAND_INS, ANGLES, BOXES[0], BOXES[2], *BOXES[4:]]
_SHOWN = 15  # columns in a message


@lru_cache(4096)
def spelling(name: str) -> str:
    bare = re.sub(r"[\W_]+", "", re.sub(r"\(.*\)|\[.*\]|[ _](px|pixels)\s*$", "", name.casefold()))
    return re.sub(r"^(boundingbox|bbox|box|bb)(?=.)", "", bare)


def role(name: str) -> str | None:
    """Our name for a column that the user calls so."""
    found = (ours for roles in _ROLES for ours in roles if name == ours or spelling(name) in roles[ours].split())
    return next(found, None)


def parsed(columns: Columns | None) -> dict[str, str] | list[str]:
    """The user's word: their column for each of ours, which is "" for none; or a name for each field."""
    if isinstance(columns, str):
        parts = [part.strip() for part in columns.split(",")]
        if len({"=" in part for part in parts}) > 1:
            raise InputError(f"--columns takes OURS=THEIRS for every column, or just the fields' names: {columns!r}")
        columns = dict(part.split("=", 1) for part in parts) if "=" in columns else parts
    if columns is not None and not isinstance(columns, Mapping):
        return ["" if name == "_" else name for name in columns]
    given = {}
    for name, theirs in (columns or {}).items():
        if (ours := role(name.strip())) is None:
            known = ", ".join(dict.fromkeys(ours for roles in _ROLES for ours in roles))
            raise InputError(f"--columns takes OURS=THEIRS, and {name!r} is none of ours: {known}")
        given[ours] = str(theirs or "").strip()
    return given


def _find(header: Sequence[str], wanted: dict[str, str]) -> dict[str, str]:
    """The header's name for each wanted column that it has. An exact name beats any other spelling."""
    spelled = {spelling(name): name for name in reversed(header)} | {name: name for name in header}
    found = {ours: [spelled[s] for s in spellings.split() if s in spelled] for ours, spellings in wanted.items()}
    exact = {ours: ours for ours, spellings in wanted.items() if ours in header and spelling(ours) in spellings.split()}
    return {ours: names[0] for ours, names in found.items() if names} | exact


def recognised(header: Sequence[str], given: Mapping[str, str]) -> dict[str, str]:
    """The header's name for each of our columns. Its box is whole, or else the nearest to it."""
    # Vectors are left out, for class `s` does not spell `scores`.
    free = [name for name in header if name not in given.values() and not re.match(r"(?i)(score|embedding)_\w", name)]
    ways = [(way, _find(free, way) | {ours: given[ours] for ours in way if ours in given}) for way in BOXES]
    # Eight corners would win by number, with the same four found.
    way, box = max(ways, key=lambda w: (len(given.keys() & w[0]), len(w[1]) == len(w[0]), len(w[1]), -len(w[0])))
    whole = [found for one, found in ways if len(found) == len(one) and given.keys() & way <= one.keys()]
    found = _find(free, NAMES | (ANGLES if "width" in way else {})) | (whole[0] if whole else box)
    if "score" not in found | dict(given) or "bb_left" in header:  # elsewhere `id` may just count the rows
        found = _find(free, {"track_id": "id"}) | found
    if given.keys() & {*STAND_INS, "milliseconds"} and "frame" not in given and "frame" not in header:
        found.pop("frame", None)
    elif "frame" not in found | dict(given):
        found |= dict(list(_find(free, STAND_INS).items())[:1])
    found = {ours: theirs for ours, theirs in (found | dict(given)).items() if theirs}
    for name in header:
        vector = re.fullmatch(r"(?is)(score(?=_.)|embedding(?=_\d+$))(.*)", name)
        if vector and name not in found.values() and not (vector[1].lower() == "score" and "score" in found):
            found.setdefault(vector[1].lower() + vector[2], name)
    return found


def is_numeric(ours: str) -> bool:
    return ours in _NUMERIC or ours.startswith(("score_", "embedding_"))


def has_box(found: Mapping[str, str]) -> bool:
    return any(way.keys() <= found.keys() for way in BOXES)


def require(found: Mapping[str, str], header: Sequence[str], path: Path, *, score: bool) -> None:
    """Refuse a table that lacks a column, with the option that would read it."""
    spare = [name for name in header if name and name not in found.values()]
    lacking = [theirs for theirs in found.values() if theirs not in header]
    if lacking:
        raise refusal(path, header, f"found no column '{lacking[0]}'", "--columns takes OURS=THEIRS")
    if not found.keys() & {"frame", *STAND_INS, "milliseconds"}:
        lacking.append("frame")
    cell = next((name for name in spare if re.search(r"(?i)box|xywh|rect|coord", name)), "NAME")
    layouts = (
        f"for four numbers in a cell, --columns xyxy={cell} (corners), --columns xywh={cell} (left, top and size) "
        f"or --columns cxcywh={cell} (centre and size)"
    )
    if not has_box(found):
        way = ["cx", "cy", *_SIDES] if "cx" in found else ["x1", "y1", *_SIDES] if "width" in found else CORNERS
        lacking += [name for name in way if name not in found]
    if score and not any(name == "score" or name.startswith("score_") for name in found):
        lacking.append("score")
    if lacking == CORNERS and cell != "NAME":
        raise refusal(path, header, f"column '{cell}' does not say how it gives a box", layouts)
    if lacking:
        advice = "name them with --columns " + ",".join(f"{name}=NAME" for name in lacking)
        if "x2" in lacking:
            advice += f"; for a size, width and height in place of x2 and y2; {layouts}"
        if "score" in lacking:
            advice += "; if there are no scores, --columns score= gives every box 1"
        raise refusal(path, header, "found no column " + " or ".join(map(repr, lacking)), advice)


def refusal(path: Path, header: Sequence[str], cause: str, advice: str) -> InputError:
    names = [" ".join(name.split())[:40] for name in header if name]
    shown = ", ".join(names[:_SHOWN]) + (f" and {len(names) - _SHOWN} more" if len(names) > _SHOWN else "")
    return InputError(f"{path}: {cause}. Its columns are {shown or 'none'}: {advice}")
