"""Tables of other programs: read rightly, or refused with the option that reads them."""

import json

import numpy as np
import pandas as pd
import pytest

from samples import COLUMNS, refused, rows, saved
from tubelets import read, refine, write
from tubelets.formats import read_detections

BOXES = [
    [frame, x + 7 * frame, y, x + 7 * frame + 80, y + 60, score, label]
    for frame in range(1, 7)
    for x, y, score, label in [(300, 120, 0.82, "car"), (500, 210, 0.72, "bus")]
]
TABLE = pd.DataFrame(BOXES, columns=COLUMNS)


def lines(header, pattern):
    """The boxes as text. `k` is the class's number."""
    fields = [
        dict(zip("fabcdsl", box, strict=True), k=n % 2 + 4, cx=box[1] + 40, cy=box[2] + 30)
        for n, box in enumerate(BOXES)
    ]
    return "".join(f"{line}\n" for line in [*([header] if header else []), *(pattern % one for one in fields)])


def record(box):
    corners = dict(zip(COLUMNS[1:5], box[1:5], strict=True))
    return {"name": box[6], "class": len(box[6]) + (box[6] == "bus"), "confidence": box[5], "box": corners}


BY_FRAME = {frame: [record(box) for box in BOXES if box[0] == frame] for frame in range(1, 7)}
CORNERS, SIZES = "%(a)s,%(b)s,%(c)s,%(d)s", "%(a)s,%(b)s,80,60"
NO_OPTION = {
    "corners.csv": lines("frame,id,tl_x,tl_y,br_x,br_y,conf,class", f"%(f)s,1,{CORNERS},%(s)s,%(l)s"),
    "cell.csv": lines("frame,label,confidence,bbox_xyxy", f'%(f)s,%(l)s,%(s)s,"[{CORNERS}]"'),
    "tensor.csv": lines("frame,label,conf,xyxy", f"%(f)s,%(l)s,%(s)s,\"tensor([{CORNERS}], device='cuda:0')\""),
    "numpy.csv": lines("frame,label,conf,tlwh", '%(f)s,%(l)s,%(s)s,"(np.int64(%(a)s), np.int64(%(b)s), 80., 6.0e+01)"'),
    "turned.csv": lines(
        "frame,class,conf,x1,y1,x2,y2,x3,y3,x4,y4",
        "%(f)s,%(l)s,%(s)s,%(cx)s,%(b)s,%(c)s,%(cy)s,%(cx)s,%(d)s,%(a)s,%(cy)s",
    ),
    "degrees.csv": lines("frame,class,conf,cx,cy,w,h,angle_deg", "%(f)s,%(l)s,%(s)s,%(cx)s,%(cy)s,60,80,90"),
    "empty-frames.csv": TABLE.to_csv(index=False) + "7,,,,,,\n8,,,,,,none\n",
    "named-frames.csv": lines("frame,x1,y1,x2,y2,conf,class", f"00%(f)s.jpg,{CORNERS},%(s)s,%(l)s"),
    "lists.json": json.dumps(
        [
            {
                "frame": n,
                "xyxy": g[COLUMNS[1:5]].to_numpy().tolist(),
                "scores": list(g["score"]),
                "labels": list(g["label"]),
            }
            for n, g in TABLE.groupby("frame")
        ]
    ),
    "records.json": TABLE.assign(tracker_id="").to_json(orient="records"),
    "lines.jsonl": "\n".join(json.dumps({"frame": box[0]} | record(box)) for box in BOXES),
    "frames.jsonl": "\n".join(json.dumps({"frame": n, "objects": BY_FRAME.get(n, [])}) for n in range(8)),
    "by-number.json": json.dumps(BY_FRAME),
    "by-image.json": json.dumps({f"frame_{n:04d}.jpg": boxes for n, boxes in BY_FRAME.items()}),
    "by-place.json": json.dumps([[], *BY_FRAME.values()]),
    "described.json": json.dumps(
        {
            "width": 1280,
            "height": 720,
            "classes": [{"id": 3}],
            "frames": [{"frame_index": n, "detections": BY_FRAME.get(n)} for n in range(8)],
        }
    ),
}


@pytest.mark.parametrize("name", NO_OPTION)
def test_read_with_no_option(tmp_path, name):
    assert rows(read_detections(saved(tmp_path / name, NO_OPTION[name]))) == sorted(BOXES)


WITH_OPTION = {
    "unknown.csv": (
        lines("n,id,a,b,c,d,p", f"%(f)s,1,{CORNERS},%(s)s"),
        "n, id, a, b, c, d, p.*frame=NAME",
        "frame=n,x1=a,y1=b,x2=c,y2=d,score=p",
    ),
    "cell.csv": (lines("frame,conf,bbox", f'%(f)s,%(s)s,"[{SIZES}]"'), "--columns xywh=bbox", "xywh=bbox"),
    "xywh.csv": (lines("frame,conf,xywh", "%(f)s,%(s)s,%(cx)s %(cy)s 80 60"), "cxcywh=xywh", {"cxcywh": "xywh"}),
    "angle.csv": (
        lines("frame,conf,cx,cy,w,h,angle", f"%(f)s,%(s)s,%(cx)s,%(cy)s,60,80,{np.pi / 2}"),
        "radians=angle",
        "radians=angle",
    ),
    "visdrone.txt": (
        lines("", f"%(f)s,-1,{SIZES},%(s)s,%(k)s,0,1"),
        "VisDrone",
        "frame,id,left,top,w,h,score,label,_,_",
    ),
    "score-last.txt": (lines("", f"%(f)s,%(k)s,{SIZES},1,0,%(s)s"), "field 9", "frame,id,left,top,w,h,_,class,score"),
    "class-first.txt": (lines("", f"%(f)s,%(k)s,{SIZES},1,%(s)s"), "field 8", "frame,id,left,top,w,h,class,score"),
    "corners.txt": (lines("", f"%(f)s,%(k)s,{CORNERS},%(s)s,-1,-1,-1"), "corner", "frame,id,x1,y1,x2,y2,score,_,_,_"),
    "centres.jsonl": (
        lines("", '{"frame":%(f)s,"x":%(cx)s,"y":%(cy)s,"width":80,"height":60,"score":%(s)s}'),
        "cx=x,cy=y",
        "cx=x,cy=y",
    ),
    "by-class.json": (
        json.dumps(
            {
                label: [{"frame": b[0], "xyxy": b[1:5], "score": b[5]} for b in BOXES if b[6] == label]
                for label in ("car", "bus")
            }
        ),
        "label=key",
        "label=key",
    ),
}


@pytest.mark.parametrize("name", WITH_OPTION)
def test_refused_with_the_option_that_reads_it(tmp_path, name):
    text, message, columns = WITH_OPTION[name]
    path = saved(tmp_path / name, text)
    with refused(f"{name}: .*{message}"):
        read_detections(path)
    assert rows(read_detections(path, columns=columns), COLUMNS[:6]) == rows(TABLE, COLUMNS[:6])


def test_the_users_word_beats_a_known_name(tmp_path):
    path = saved(tmp_path / "boxes.csv", TABLE.assign(kind="vehicle", p=0.5).to_csv(index=False))
    table = read(path, columns="label=kind,conf=p")
    assert table.loc[0, ["label", "score", "label_", "score_"]].tolist() == ["vehicle", 0.5, "car", 0.82]
    with refused("found no column 'q'"):
        read(path, columns="score=q")
    with refused("'p' is none of ours"):
        read(path, columns="p=score")


def test_no_class_is_one_class_and_no_score_needs_a_word(tmp_path):
    path = saved(tmp_path / "boxes.csv", TABLE[COLUMNS[:5]].to_csv(index=False))
    with refused("--columns score= gives every box 1"):
        read_detections(path)
    assert rows(read_detections(path, columns="score="), ["score", "label"]) == [[1, "object"]] * 12


@pytest.mark.parametrize(
    "extra", [{"camera_id": [1, 2]}, {"camera": [1, 2], "video": "day"}, {"source": ["a.mp4", "b.mp4"]}]
)
def test_no_track_spans_two_cameras(tmp_path, extra):
    extra = {name: np.repeat(value, 12 // np.size(value)) for name, value in extra.items()}
    table = read(saved(tmp_path / "boxes.csv", TABLE.assign(**extra).to_csv(index=False)))
    assert table["video"].value_counts().tolist() == [6, 6]
    assert refine(table, "seq-nms", fps=30).groupby("track_id")["video"].nunique().tolist() == [1] * 4


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("time", (TABLE["frame"] / 15).round(3)),
        ("timestamp_ms", (TABLE["frame"] / 15 * 1000).round()),
        ("Timestamp", [f"0:00:{frame / 15:06.3f}" for frame in TABLE["frame"]]),
    ],
)
def test_time_stands_in_for_frames(tmp_path, name, times):
    path = saved(tmp_path / "boxes.csv", TABLE.drop(columns="frame").assign(**{name: times}).to_csv(index=False))
    assert read(path, fps=30)["frame"].tolist() == (2 * TABLE["frame"]).tolist()
    assert (rows(read(path)), read(path).attrs["fps"]) == (sorted(BOXES), pytest.approx(15, rel=0.01))
    with refused("give --fps"):
        write(read(path), tmp_path / "out.txt")


def test_a_clock_of_whole_seconds_cannot_tell_frames_apart(tmp_path):
    path = saved(tmp_path / "boxes.csv", TABLE.drop(columns="frame").assign(Time="2024-05-06 14:22:15").to_csv())
    with refused("several frames may share a time"):
        read(path)


def test_times_in_an_unknown_unit(tmp_path):
    path = saved(tmp_path / "boxes.csv", TABLE.assign(t=TABLE["frame"] * 40).drop(columns="frame").to_csv(index=False))
    with refused("milliseconds=t"):
        read(path)
    assert rows(read(path, columns="milliseconds=t", fps=25)) == sorted(BOXES)


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_nested_cells_survive(tmp_path, name):
    cells = {
        "keypoints": [np.array([[1.5, 2, 0.5]]), None, [[3, 4, 1]]],
        "segmentation": [[[1, 2, 3, 4, 5, 6]], {"size": [2, 2], "counts": "04"}, None],
    }
    write(TABLE[:3].assign(**{name: pd.Series(column) for name, column in cells.items()}), tmp_path / name)
    back = read(tmp_path / name)
    assert back["keypoints"].dropna().to_dict() == {0: [[1.5, 2, 0.5]], 2: [[3, 4, 1]]}
    assert back["segmentation"].dropna().tolist() == cells["segmentation"][:2]


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_what_is_read_can_be_edited(tmp_path, name):
    write(TABLE.assign(track_id=1), tmp_path / name)
    table = read(tmp_path / name)
    table.loc[0, ["frame", "x1", "score", "track_id"]] = 0
    assert table.loc[0, ["frame", "x1", "score", "track_id"]].tolist() == [0] * 4


def test_one_odd_name_does_not_turn_the_others_into_numbers(tmp_path):
    text = NO_OPTION["lines.jsonl"].replace("car", "Car", 1).replace('"class": 3', '"class": 3.0')
    assert read(saved(tmp_path / "boxes.jsonl", text))["label"][:3].tolist() == ["Car", "bus", "car"]


def test_fractions_take_the_size_that_the_file_gives(tmp_path):
    text = json.dumps({"width": 200, "height": 100, "boxes": [{"frame": 0, "xyxy": [0.1, 0.2, 0.5, 1], "score": 1}]})
    assert rows(read(saved(tmp_path / "boxes.json", text))) == [[0, 20, 20, 100, 100, 1, "object"]]


def test_class_ids_stay_the_users_own(tmp_path):
    path = saved(
        tmp_path / "boxes.csv",
        lines("frame,x1,y1,x2,y2,conf,class_name,class_id", f"%(f)s,{CORNERS},%(s)s,%(l)s,%(k)s"),
    )
    write(read(path, image_size=(1280, 720)), tmp_path / "labels")
    assert [line[0] for line in (tmp_path / "labels" / "000001.txt").read_text().splitlines()] == ["4", "5"]
    assert rows(read(tmp_path / "labels")[:2], ["class_id", "label"]) == [[4, "car"], [5, "bus"]]
