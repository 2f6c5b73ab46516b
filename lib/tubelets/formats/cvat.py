"""CVAT's XML 1.1: `<track>`s of `<box>`es for video, which we also write, and `<image>`s of them.

CVAT imports only a track's key frames and interpolates between them, until a box says that the object is `outside`.
"""

import logging
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import XMLParserType

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tubelets.errors import InputError
from tubelets.formats import markup, values
from tubelets.formats.reading import Hints
from tubelets.formats.writing import OWN_COLUMNS, ROWS_AT_ONCE, joined
from tubelets.table import CORNERS, fact

SIDES = ["xtl", "ytl", "xbr", "ybr"]
MAX_INTERPOLATED = 10_000_000
KEYFRAME_TOLERANCE = 0.01  # pixels; CVAT itself exports two decimals
BATCH = 2048  # boxes whose objects fit in the processor's cache
_BOX = pa.struct(
    (name, pa.string()) for name in ["frame", *SIDES, "outside", "keyframe", "occluded", "rotation", "label"]
)
_ATTRIBUTE = "attribute "
_OTHER_SHAPES = {"polygon", "polyline", "points", "ellipse", "cuboid", "mask", "skeleton"}

log = logging.getLogger("tubelets")


class _Collector:
    """Gathers boxes as the parser meets them, in batches of columns. A tree of a million would take gigabytes."""

    def __init__(self) -> None:
        self.batches: list[pa.Table] = []
        self.boxes: list[dict[str, str]] = []
        self.lines: list[int] = []
        self.owners: list[dict[str, Any]] = []  # tracks and images, each with the index of its first box
        # Only attributes hold text, so each one's runs up to the next one's, and needs no handler for its end.
        self.texts: list[str] = []
        self.attributes: list[Any] = []  # in threes: the name, the index of its box or -1, and of its first text
        self.meta = Element("meta")
        self.root, self.other_shapes = "", 0

    def attach(self, parser: XMLParserType) -> None:
        boxes, lines, texts, attributes, builder = self.boxes, self.lines, self.texts, self.attributes, TreeBuilder()
        box = -1

        def start(tag: str, fields: dict[str, str]) -> None:
            nonlocal box
            if tag == "attribute":
                attributes.extend((fields.get("name"), box, len(texts)))
            elif tag == "box":
                if len(boxes) == BATCH:
                    self.end_batch()
                box = len(boxes)
                boxes.append(fields)
                lines.append(parser.CurrentLineNumber)
            else:
                box, self.root = -1, self.root or tag
                attributes.extend((None, box, len(texts)))
                self.other_shapes += tag in _OTHER_SHAPES
                if tag in ("track", "image"):
                    self.owners.append(fields | {"tag": tag, "first": len(lines)})
                elif tag == "meta":
                    builder.start(tag, fields)
                    markup.build_with(parser, builder)
                    parser.EndElementHandler = end_in_meta

        def end_in_meta(tag: str) -> None:
            element = builder.end(tag)
            if tag == "meta":
                self.meta = element
                listen()

        def listen() -> None:
            parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = (
                start,
                None,
                texts.append,
            )

        listen()

    def end_batch(self) -> None:
        batch = pa.Table.from_struct_array(pa.array(self.boxes, _BOX))
        names, box = pa.array(self.attributes[::3], pa.string()), np.array(self.attributes[1::3], int)
        pieces = pa.ListArray.from_arrays([*self.attributes[2::3], len(self.texts)], pa.array(self.texts, pa.string()))
        texts = pc.utf8_trim_whitespace(pc.binary_join(pieces, ""))
        for name in names.filter(pa.array(box >= 0)).drop_null().unique().to_pylist():
            chosen = np.flatnonzero(np.asarray(pc.equal(names, name).fill_null(False)) & (box >= 0))
            source = np.full(len(self.boxes), -1)
            source[box[chosen]] = chosen
            batch = batch.append_column(_ATTRIBUTE + name, texts.take(pa.array(source, mask=source < 0)))
        self.batches.append(batch)
        for gathered in (self.boxes, self.texts, self.attributes):
            gathered.clear()

    def cells(self) -> pd.DataFrame:
        self.end_batch()
        table = pa.concat_tables(self.batches, promote_options="default")
        return table.to_pandas().set_axis(np.array(self.lines, int))


def read(path: Path, hints: Hints) -> pd.DataFrame:
    found = _Collector()
    markup.parse(path, found.attach)
    if found.root != "annotations" or (found.lines and (not found.owners or found.owners[0]["first"])):
        raise InputError(f"{path}: not CVAT's XML, whose <annotations> hold each <box> in a <track> or an <image>")
    if found.other_shapes:
        log.warning("%s: left out %d shapes that are not boxes.", path, found.other_shapes)
    rows = found.cells()
    attributes = {name.removeprefix(_ATTRIBUTE): rows.pop(name) for name in rows.columns if name.startswith(_ATTRIBUTE)}
    owners = pd.DataFrame(found.owners, columns=["tag", "first", "id", "label", "task_id"])
    owner = np.searchsorted(owners["first"].to_numpy(int), np.arange(len(rows)), side="right") - 1
    ids = owners["id"].where(owners["tag"] == "track")
    owners = owners.drop(columns="first").astype("string").take(owner).set_axis(rows.index)
    tracked = (owners["tag"] == "track").to_numpy(bool)
    rows = rows.assign(
        frame=rows["frame"].where(tracked, owners["id"]), label=owners["label"].where(tracked, rows["label"])
    )
    rows = values.with_numbers(rows.fillna({"rotation": "0"}), ["frame", *SIDES, "rotation"], path)
    rows = _upright(rows.rename(columns=dict(zip(SIDES, CORNERS, strict=True))))
    values.refuse(rows["label"].isna(), rows["label"], path, "is not a label")
    rows = rows.assign(outside=values.flags(rows["outside"], path), occluded=values.flags(rows["occluded"], path))
    rows["filled"] = ~values.flags(rows.pop("keyframe").fillna("1"), path)
    if tracked.any():
        rows["track_id"] = values.inferred(ids).take(owner).set_axis(rows.index)
    for name, text in attributes.items():
        if name.casefold() in ("score", "confidence", "conf") and "score" not in rows:
            rows["score"] = text
        else:
            rows[f"{name}_" if name in OWN_COLUMNS | {"outside"} else name] = values.inferred(text)
    if not rows["occluded"].any():
        del rows["occluded"]
    tasks = {task.findtext("id"): task for task in found.meta.iter("task")}
    attrs = _facts(found.meta)
    if owners["task_id"].notna().any():  # a project's export holds several videos
        names = {key: task.findtext("name") or key for key, task in tasks.items()}
        names = names if len(set(names.values())) == len(names) else {}
        rows["video"] = values.map_text(owners["task_id"], lambda key: names.get(key, key))
        sizes = {names.get(key, key): _facts(task).get("image_size") for key, task in tasks.items()}
        attrs = {"image_size": {video: size for video, size in sizes.items() if size}}
    elif "image_size" not in attrs and found.owners:
        attrs |= _size(found.owners[0].get("width"), found.owners[0].get("height"))
    step = found.meta.findtext(".//frame_filter", "").removeprefix("step=")
    rows = _interpolated(rows, np.where(tracked, owner, -1), int(step) if step.isdecimal() and int(step) else 1, path)
    if rows.empty:
        rows["score"] = 0.0
    rows.attrs = attrs
    return rows


def _size(width: str | None, height: str | None) -> dict[str, Any]:
    sides = [side.strip() for side in (width or "", height or "")]
    return {"image_size": (int(sides[0]), int(sides[1]))} if all(side.isdecimal() for side in sides) else {}


def _facts(meta: Element) -> dict[str, Any]:
    last = meta.findtext(".//stop_frame", "").strip()
    size = _size(meta.findtext(".//original_size/width"), meta.findtext(".//original_size/height"))
    return size | ({"frame_count": int(last) + 1} if last.isdecimal() else {})


def _upright(rows: pd.DataFrame) -> pd.DataFrame:
    """The boxes that enclose rotated ones."""
    angle = np.radians(rows.pop("rotation").to_numpy())
    if angle.any():
        low, high = rows[["x1", "y1"]].to_numpy(), rows[["x2", "y2"]].to_numpy()
        half = (high - low) / 2
        growth = half * np.abs(np.cos(angle))[:, None] + half[:, ::-1] * np.abs(np.sin(angle))[:, None] - half
        rows[CORNERS] = np.hstack([low - growth, high + growth])
    return rows


def _interpolated(rows: pd.DataFrame, track: np.ndarray, step: int, path: Path) -> pd.DataFrame:
    """The visible boxes, with those that CVAT would show between them where a file lists only key frames."""
    order = np.lexsort((rows["frame"], track))
    rows, track = rows.take(order), track[order]
    outside, frame = rows.pop("outside").to_numpy(), rows["frame"].to_numpy()
    continues = (track[1:] == track[:-1]) & (track[1:] >= 0)
    steps = np.append(np.where(continues, np.maximum(np.ceil(np.diff(frame) / step), 1), 1), 1)[: len(rows)] * ~outside
    if steps.sum() - len(rows) > MAX_INTERPOLATED:
        raise InputError(f"{path}: its tracks span over {MAX_INTERPOLATED:,} frames that it does not list")
    if (steps <= 1).all():
        return rows[~outside]
    steps = steps.astype(int)
    source = np.repeat(np.arange(len(rows)), steps)
    after = np.arange(len(source)) - np.repeat(np.cumsum(steps) - steps, steps)
    boxes = rows[CORNERS].to_numpy()
    motion = (boxes[np.minimum(source + 1, len(rows) - 1)] - boxes[source]) / steps[source, None]
    rows = rows.take(source).assign(frame=frame[source] + after * step)
    rows[CORNERS] = boxes[source] + motion * after[:, None]
    return rows.assign(filled=values.flags(rows["filled"], path) | (after > 0))


def write(table: pd.DataFrame, path: Path) -> None:
    if (table["frame"] < 0).any():
        raise InputError("CVAT cannot hold a frame below 0")
    count = max(fact(table, "frame_count") or 0, table["frame"].max() + 1 if len(table) else 0)
    table, track = _by_track(table)
    frame = table["frame"].to_numpy()
    opens = np.diff(track, prepend=-1) != 0
    begins = opens | (np.diff(frame, prepend=0) != 1)
    closes, ends = np.roll(opens, -1), np.roll(begins, -1)
    filled = table["filled"].to_numpy(bool) if "filled" in table else np.zeros(len(table), bool)
    keyframe = _keyframes(table, ~filled | begins | ends)
    # What a track's id and its key frames already tell needs no attribute.
    ids = table.get("track_id", pd.Series(np.nan, table.index))
    own_ids = ids.dtype.kind in "iu" and not ids.hasnans and ids[opens].is_unique and bool((ids >= 0).all())
    told = {"occluded"} | ({"track_id"} if own_ids else set()) | ({"filled"} if (keyframe != filled).all() else set())
    attributes = table[[name for name in table.columns if name not in (OWN_COLUMNS - {"score"}) | told]]
    occluded = table["occluded"].fillna(0).astype(bool) if "occluded" in table else np.zeros(len(table), bool)
    marks = pd.DataFrame({"id": ids if own_ids else track, "keyframe": keyframe, "occluded": occluded}).astype("int64")
    # CVAT refuses a box past the video's last frame, where a track ends by itself.
    marks = marks.assign(opens=opens, leaves=ends & (frame + 1 < count), closes=closes)
    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n  <version>1.1</version>\n')
        file.write(_meta(table, attributes, count))
        for start in range(0, len(table), ROWS_AT_ONCE):
            rows = slice(start, start + ROWS_AT_ONCE)
            file.write(_boxes(table.iloc[rows], marks.iloc[rows], attributes.iloc[rows]))
        file.write("</annotations>\n")


def _by_track(table: pd.DataFrame) -> tuple[pd.DataFrame, np.ndarray]:
    """Sort by CVAT track, which has one label and one box a frame. A box without an id is a track of its own."""
    keys = table.reindex(columns=["track_id", "label", "frame"])
    untracked = keys["track_id"].isna()
    keys["copy"] = keys.groupby(list(keys.columns), dropna=False).cumcount().mask(untracked, np.arange(len(keys)))
    track = keys.groupby(["track_id", "label", "copy"], dropna=False).ngroup().to_numpy()
    order = np.lexsort((table["frame"], track))
    return table.take(order).reset_index(drop=True), track[order]


def _keyframes(table: pd.DataFrame, required: np.ndarray) -> np.ndarray:
    """A gap's filled boxes are left to CVAT's interpolation if that puts all of them where they are."""
    if required.all():
        return required
    places = np.arange(len(table))
    lines = [np.interp(places, places[required], table[name].to_numpy()[required]) for name in CORNERS]
    strays = np.abs(np.transpose(lines) - table[CORNERS].to_numpy()).max(axis=1) > KEYFRAME_TOLERANCE
    gap = np.cumsum(required)
    return required | np.isin(gap, gap[strays])


def _meta(table: pd.DataFrame, attributes: pd.DataFrame, count: int) -> str:
    declared = "".join(
        f"<attribute><name>{markup.escaped(name)}</name><mutable>True</mutable><input_type>text</input_type>"
        "<default_value></default_value><values></values></attribute>"
        for name in attributes.columns
    )
    labels = "".join(
        f"        <label><name>{markup.escaped(label)}</name><attributes>{declared}</attributes></label>\n"
        for label in sorted(table["label"].unique())
    )
    size = fact(table, "image_size")
    sized = (
        ""
        if size is None
        else f"<original_size><width>{size[0]:.0f}</width><height>{size[1]:.0f}</height></original_size>"
    )
    frames = f"<size>{count}</size><start_frame>0</start_frame><stop_frame>{count - 1}</stop_frame>"
    task = f"      <mode>interpolation</mode>{frames}{sized}\n      <labels>\n{labels}      </labels>\n"
    return f"  <meta>\n    <task>\n{task}    </task>\n  </meta>\n"


def _boxes(table: pd.DataFrame, marks: pd.DataFrame, attributes: pd.DataFrame) -> str:
    inner: list[Any] = [' occluded="', marks["occluded"]]
    for side, name in zip(SIDES, CORNERS, strict=True):
        inner += [f'" {side}="', table[name]]
    inner.append('">')
    for name, column in attributes.items():
        text = column if column.dtype.kind in "iufb" else values.map_text(column.astype("string"), markup.escaped)
        inner += [f'<attribute name="{markup.escaped(name)}">', text, "</attribute>"]
    rest = joined([*inner, "</box>\n"])
    label = values.map_text(table["label"], markup.escaped)
    opening = joined(['  <track id="', marks["id"], '" label="', label, '">\n'], where=marks["opens"])
    visible = ['    <box frame="', table["frame"], '" keyframe="', marks["keyframe"], '" outside="0"', rest]
    outside = joined(
        ['    <box frame="', table["frame"] + 1, '" keyframe="1" outside="1"', rest], where=marks["leaves"]
    )
    closing = np.where(marks["closes"], "  </track>\n", "")
    return "".join(joined([opening, *visible, outside, closing]).to_pylist())
