"""CVAT's XML 1.1: `<track>`s of `<box>`es for video, which we also write, and `<image>`s of them.

CVAT imports only a track's keyframes and interpolates between them, until a box says that the object is `outside`.
It refuses a file with a box in a frame that the task does not have.
"""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers.expat import XMLParserType

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tubelets.errors import InputError
from tubelets.formats import keyframes, markup, shapes, values
from tubelets.formats.reading import Hints
from tubelets.formats.writing import OWN_COLUMNS, ROWS_AT_ONCE, as_json, is_nested, joined
from tubelets.table import RESULT_NOTES, fact

SIDES = ["xtl", "ytl", "xbr", "ybr"]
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


@dataclass(frozen=True)
class _Task:
    """A task has every `step`th frame of its video from `start`. A project's export adds `offset` to them."""

    name: str
    facts: dict[str, Any]
    step: int
    offset: int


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
    rectangles = np.column_stack([rows.pop(name) for name in [*SIDES, "rotation"]])
    values.refuse(rows["label"].isna(), rows["label"], path, "is not a label")
    outside = values.flags(rows.pop("outside"), path).to_numpy()
    rows["occluded"] = values.flags(rows["occluded"], path)
    rows["filled"] = ~values.flags(rows.pop("keyframe").fillna("1"), path)
    if tracked.any():
        rows["track_id"] = values.inferred(ids).take(owner).set_axis(rows.index)
    for name, text in attributes.items():
        if name.casefold() in ("score", "confidence", "conf") and "score" not in rows:
            rows["score"] = text
        else:
            rows[f"{name}_" if name in OWN_COLUMNS else name] = values.inferred(text)
    rows["filled"] = values.flags(rows["filled"], path)
    if not rows["occluded"].any():
        del rows["occluded"]
    if owners["task_id"].notna().any():
        rows, step, attrs = _in_tasks(rows, owners["task_id"].fillna(""), found.meta)
    else:
        task = _task(found.meta, offset=0)
        size = _size(found.owners[0].get("width"), found.owners[0].get("height")) if found.owners else {}
        step, attrs = np.full(len(rows), task.step), size | task.facts

    track = np.where(tracked, owner, len(found.owners) + np.arange(len(rows)))
    order = np.lexsort((rows["frame"], track))
    rows, track, step = rows.take(order), track[order], step[order]
    # CVAT's exports list every frame in which a track shows, so its last listed box is its last.
    gaps = np.diff(rows["frame"], append=0) * (np.diff(track, append=-1) == 0)
    shown = np.maximum(np.ceil(gaps / step), 1) * ~outside[order]
    rows = shapes.with_rectangles(*keyframes.interpolated(rows, rectangles[order], track, shown, step, path))
    if rows.empty:
        rows["score"] = 0.0
    rows.attrs = attrs
    return rows


def _in_tasks(rows: pd.DataFrame, keys: pd.Series, meta: Element) -> tuple[pd.DataFrame, np.ndarray, dict[str, Any]]:
    """A project's rows with each one's video and its own frame there, their frame steps, and the videos' facts."""
    tasks: dict[str, _Task] = {}
    lengths: dict[str, int] = {}  # frames run on from task to task within a subset
    for element in meta.iter("task"):
        subset = element.findtext("subset", "")
        task = tasks[element.findtext("id", "")] = _task(element, lengths.get(subset, 0))
        lengths[subset] = task.offset + _number(element, "start_frame") + task.step * _number(element, "size")
    named = len({task.name for task in tasks.values()} - {""}) == len(tasks)
    videos = {key: task.name if named else key for key, task in tasks.items()}
    frames = rows["frame"] - keys.map({key: task.offset for key, task in tasks.items()}).fillna(0).to_numpy(float)
    rows = rows.assign(
        video=values.map_text(keys, lambda key: videos.get(key, key)),
        frame=frames if (frames >= 0).all() else rows["frame"],  # a frame below its offset shows that none were added
    )
    attrs: dict[str, Any] = {}
    for key, task in tasks.items():
        for name, value in task.facts.items():
            attrs.setdefault(name, {})[videos[key]] = value
    return rows, keys.map({key: task.step for key, task in tasks.items()}).fillna(1).to_numpy(int), attrs


def _number(meta: Element, name: str, prefix: str = "") -> int:
    text = meta.findtext(f".//{name}", "").strip().removeprefix(prefix)
    return int(text) if text.isdecimal() and len(text) < 13 else 0


def _size(width: str | None, height: str | None) -> dict[str, Any]:
    sides = [side.strip() for side in (width or "", height or "")]
    return {"image_size": (int(sides[0]), int(sides[1]))} if all(side.isdecimal() for side in sides) else {}


def _task(meta: Element, offset: int) -> _Task:
    facts = _size(meta.findtext(".//original_size/width"), meta.findtext(".//original_size/height"))
    start, step = _number(meta, "start_frame"), _number(meta, "frame_filter", "step=") or 1
    if stop := _number(meta, "stop_frame"):
        facts["frame_count"] = stop + 1
    if (start, step) != (0, 1):
        facts["task_frames"] = [start, step]
    return _Task(meta.findtext("name", ""), facts, step, offset)


def write(table: pd.DataFrame, path: Path) -> None:
    if (table["frame"] < 0).any():
        raise InputError("CVAT cannot hold a frame below 0")
    table, start, step = _in_the_tasks_frames(table)
    count = fact(table, "frame_count")
    count = max(count, table["frame"].to_numpy().max(initial=-1) + 1) if count else None
    if lost := [name for name in shapes.SHAPES if name in table and name != "oriented_box"]:
        log.warning("A cvat file has no place for %s.", ", ".join(lost))
    names = [name for name in table.columns if name not in {*OWN_COLUMNS, *shapes.SHAPES, *RESULT_NOTES} - {"score"}]
    table = table.assign(**{name: as_json(table[name]) for name in names if is_nested(table[name])})
    states = [name for name in names if name != "filled" and (table[name].dtype.kind != "f" or name == "occluded")]
    tracks = keyframes.as_keyframes(table, shapes.CENTRE, step, states)
    table, opens = tracks.table, tracks.opens
    if "filled" not in table and not tracks.keyframe.all():  # or reading would take all but the keyframes as filled
        table, names = table.assign(filled=False), [*names, "filled"]
    ids = table.get("track_id", pd.Series(np.nan, table.index))
    own_ids = ids.dtype.kind in "iu" and not ids.hasnans and ids[opens].is_unique and bool((ids >= 0).all())
    attributes = table[[name for name in names if name != "occluded" and not (name == "track_id" and own_ids)]]
    occluded = table["occluded"].groupby(tracks.track).ffill().fillna(0).astype(bool) if "occluded" in table else False
    marks = pd.DataFrame({"id": ids if own_ids else tracks.track, "keyframe": tracks.keyframe}).assign(
        occluded=occluded
    )
    marks = marks.astype("int64").assign(
        **dict(zip(SIDES, tracks.rectangles.T, strict=False)),
        rotation=(tracks.rectangles[:, 4] % 360).round(6),
        following=tracks.following,
        opens=opens,
        closes=np.roll(opens, -1),
        leaves=tracks.ends & (tracks.following < (count or np.inf)),
    )
    if count is None and len(table):
        log.warning(
            "The video's length is not known, so the last track leaves in frame %d. If the video has no such frame, "
            "CVAT will refuse the file: give --video.",
            tracks.following.max(),
        )
    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0" encoding="utf-8"?>\n<annotations>\n  <version>1.1</version>\n')
        file.write(_meta(table, attributes, start, step, count))
        for first in range(0, len(table), ROWS_AT_ONCE):
            rows = slice(first, first + ROWS_AT_ONCE)
            file.write(_boxes(table.iloc[rows], marks.iloc[rows], attributes.iloc[rows]))
        file.write("</annotations>\n")


def _in_the_tasks_frames(table: pd.DataFrame) -> tuple[pd.DataFrame, int, int]:
    """The rows that the task can take, its first frame and its step: as read, or else as the boxes are spaced."""
    if (known := fact(table, "task_frames")) is None:
        step = keyframes.frame_step(table)
        return table, int(table["frame"].min()) % step if len(table) else 0, step
    start, step = known
    taken = (table["frame"] >= start) & ((table["frame"] - start) % step == 0)
    if not taken.all():
        log.warning("Left out %d boxes in frames that the CVAT task does not have.", (~taken).sum())
    return table[taken], start, step


def _meta(table: pd.DataFrame, attributes: pd.DataFrame, start: int, step: int, count: int | None) -> str:
    declared = "".join(
        f"<attribute><name>{markup.escaped(name)}</name><mutable>True</mutable><input_type>text</input_type>"
        "<default_value></default_value><values></values></attribute>"
        for name in attributes.columns
    )
    labels = "".join(
        f"        <label><name>{markup.escaped(label)}</name><attributes>{declared}</attributes></label>\n"
        for label in sorted(table["label"].unique())
    )
    facts = f"<start_frame>{start}</start_frame>"
    if count:
        facts += f"<stop_frame>{count - 1}</stop_frame><size>{len(range(start, count, step))}</size>"
    if step > 1:
        facts += f"<frame_filter>step={step}</frame_filter>"
    if (size := fact(table, "image_size")) is not None:
        facts += f"<original_size><width>{size[0]:.0f}</width><height>{size[1]:.0f}</height></original_size>"
    task = f"      <mode>interpolation</mode>{facts}\n      <labels>\n{labels}      </labels>\n"
    return f"  <meta>\n    <task>\n{task}    </task>\n  </meta>\n"


def _boxes(table: pd.DataFrame, marks: pd.DataFrame, attributes: pd.DataFrame) -> str:
    """Every box is listed, as in CVAT's own exports, for the readers that do not interpolate."""
    inner: list[Any] = [' occluded="', marks["occluded"]]
    for side in SIDES:
        inner += [f'" {side}="', marks[side]]
    if marks["rotation"].any():
        inner.append(joined(['" rotation="', marks["rotation"]], where=marks["rotation"] != 0))
    inner.append('">')
    for name, column in attributes.items():
        text = column if column.dtype.kind in "iufb" else values.map_text(column.astype("string"), markup.escaped)
        inner.append(joined([f'<attribute name="{markup.escaped(name)}">', text, "</attribute>"], where=column.notna()))
    rest = joined([*inner, "</box>\n"])
    label = values.map_text(table["label"], markup.escaped)
    opening = joined(['  <track id="', marks["id"], '" label="', label, '">\n'], where=marks["opens"])
    visible = ['    <box frame="', table["frame"], '" keyframe="', marks["keyframe"], '" outside="0"', rest]
    leaving = ['    <box frame="', marks["following"], '" keyframe="1" outside="1"', rest]
    closing = np.where(marks["closes"], "  </track>\n", "")
    return "".join(joined([opening, *visible, joined(leaving, where=marks["leaves"]), closing]).to_pylist())
