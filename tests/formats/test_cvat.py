from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from samples import COLUMNS, refused, rows, saved
from tubelets import read, refine, write

META = """<meta><task><id>4</id><name>yard</name><stop_frame>99</stop_frame><labels><label><name>car</name><attributes>
<attribute><name>parked</name></attribute></attributes></label></labels></task>
<original_size><width>640</width><height>480</height></original_size></meta>"""


def box(frame, left, outside=0, keyframe=1, inner=""):
    sides = f'xtl="{left}" ytl="0" xbr="{left + 10}" ybr="20"'
    return f'<box frame="{frame}" outside="{outside}" occluded="0" keyframe="{keyframe}" {sides}>{inner}</box>\n'


def document(*boxes):
    return (
        f'<annotations><version>1.1</version>{META}\n<track id="3" label="car">\n{"".join(boxes)}</track></annotations>'
    )


def test_outside_boxes_are_no_boxes_and_gaps_between_key_frames_are_filled(tmp_path):
    parked = '<attribute name="parked">true</attribute>'
    boxes = box(0, 0, inner=parked), box(1, 2, keyframe=0), box(2, 4), box(4, 10), box(5, 10, outside=1), box(9, 50)
    table = read(saved(tmp_path / "annotations.xml", document(*boxes)))
    expected = [[0, 0, False], [1, 2, True], [2, 4, False], [3, 7, True], [4, 10, False], [9, 50, False]]
    assert rows(table, ["frame", "x1", "filled"]) == expected
    assert (table.loc[0, ["track_id", "label", "parked"]].tolist(), table.attrs["image_size"]) == (
        [3, "car", True],
        (640, 480),
    )


def test_images_and_rotation(tmp_path):
    rotated = '<box label="car" xtl="0" ytl="20" xbr="40" ybr="30" rotation="90"/>'
    table = read(saved(tmp_path / "a.xml", f'<annotations><image id="7" name="x">{rotated}</image></annotations>'))
    assert rows(table, ["frame", "x1", "y1", "x2", "y2", "label"]) == [[7, 15, 5, 25, 45, "car"]]
    np.testing.assert_allclose(table.loc[0, "oriented_box"], [[25, 5], [25, 45], [15, 45], [15, 5]])


def test_a_box_turns_the_short_way_between_keyframes(tmp_path):
    turned = [box(frame, 0).replace("<box", f'<box rotation="{degrees}"') for frame, degrees in [(0, 330), (2, 30)]]
    assert rows(read(saved(tmp_path / "a.xml", document(*turned))), COLUMNS[:5])[1] == [1, 0, 0, 10, 20]


def task(number, name, size=60, start=0, step=1, subset=""):
    frames = f"<size>{size}</size><start_frame>{start}</start_frame><stop_frame>{start + size * step - 1}</stop_frame>"
    names = f"<id>{number}</id><name>{name}</name><subset>{subset}</subset>"
    return f"<task>{names}{frames}<frame_filter>step={step}</frame_filter></task>"


def test_a_project_adds_the_lengths_of_the_earlier_tasks_in_a_subset(tmp_path):
    tasks = task(1, "yard", 12, start=10, step=5), task(2, "gate"), task(3, "hall"), task(4, "roof", subset="val")
    boxes = box(10, 0) + box(20, 0), box(70, 0) + box(72, 0), box(131, 0), box(3, 0)
    tracks = "".join(f'<track id="{n}" label="car" task_id="{n}">{one}</track>' for n, one in enumerate(boxes, 1))
    text = f"<annotations><meta><project><tasks>{''.join(tasks)}</tasks></project></meta>{tracks}</annotations>"
    table = read(saved(tmp_path / "a.xml", text))
    expected = {"yard": [10, 15, 20], "gate": [0, 1, 2], "hall": [1], "roof": [3]}
    assert table.groupby("video")["frame"].agg(list).to_dict() == expected
    write(table, tmp_path / "tasks")
    assert marks(tmp_path / "tasks" / "yard.xml") == [(10, 1, 0), (15, 0, 0), (20, 1, 0), (25, 1, 1)]


def marks(path):
    names = "frame", "keyframe", "outside"
    return [tuple(int(one.get(name)) for name in names) for one in ElementTree.parse(path).iter("box")]


def walk(frames, **attrs):
    table = pd.DataFrame([[frame, frame, 0, frame + 40, 50, 0.9, "car"] for frame in frames], columns=COLUMNS)
    table.attrs = {"first_frame": 0} | attrs
    return table.assign(track_id=1)


def test_written_keyframes_and_exits(tmp_path):
    # The object turns back in frame 3, and is away in frames 6 and 7.
    places = [(0, 0), (1, 5), (2, 10.2), (3, 15), (4, 10), (5, 5), (8, 30)]
    table = pd.DataFrame([[f, x, 0, x + 9, 9, 0.5 + f / 100, "<a & b>", 2, f == 1] for f, x in places])
    table.columns, table.attrs = [*COLUMNS, "track_id", "filled"], {"frame_count": 20}
    write(table, tmp_path / "out.xml")
    stretch = [(0, 1, 0), (1, 0, 0), (2, 0, 0), (3, 1, 0), (4, 0, 0), (5, 1, 0), (6, 1, 1)]
    assert marks(tmp_path / "out.xml") == [*stretch, (8, 1, 0), (9, 1, 1)]
    assert ElementTree.parse(tmp_path / "out.xml").find("track").attrib == {"id": "2", "label": "<a & b>"}
    pd.testing.assert_frame_equal(read(tmp_path / "out.xml"), table, check_dtype=False)


@pytest.mark.parametrize(("count", "last"), [(60, (10, 1, 1)), (11, (10, 1, 1)), (10, (9, 1, 0)), (None, (10, 1, 1))])
def test_the_last_track_leaves_unless_the_video_ends_with_it(tmp_path, caplog, count, last):
    write(walk(range(10), frame_count=count), tmp_path / "out.xml")
    assert marks(tmp_path / "out.xml")[-1] == last
    assert ("give --video" in caplog.text) == (count is None)
    assert read(tmp_path / "out.xml").attrs.get("frame_count") == count


@pytest.mark.parametrize("start", [0, 12])
@pytest.mark.parametrize("fill_skipped", [False, True])
def test_a_task_with_a_step_gets_only_its_own_frames(tmp_path, start, fill_skipped):
    scored = '<attribute name="score">0.9</attribute>'
    boxes = "".join(box(start + 5 * k, k, outside=int(k == 6), inner=scored) for k in range(7))
    text = (
        f'<annotations><meta>{task(1, "a", 12, start, 5)}</meta><track id="0" label="car">{boxes}</track></annotations>'
    )
    table = read(saved(tmp_path / "a.xml", text))
    write(refine(table, fps=30, image_size=(160, 120), fill_skipped=fill_skipped), tmp_path / "out.xml")
    assert [(frame - start, outside) for frame, _, outside in marks(tmp_path / "out.xml")] == [
        (5 * k, k == 6) for k in range(7)
    ]


def test_a_track_does_not_blink_where_the_detector_skipped_frames(tmp_path):
    write(walk(range(4, 25, 5)), tmp_path / "even.xml")
    write(walk([0, 7, 15, 22], sampled_frames=[0, 7, 15, 22, 30]), tmp_path / "uneven.xml")
    assert [one for one in marks(tmp_path / "even.xml") if one[1]] == [(4, 1, 0), (24, 1, 0), (29, 1, 1)]
    assert [one for one in marks(tmp_path / "uneven.xml") if one[1]] == [(0, 1, 0), (22, 1, 0), (30, 1, 1)]


def test_a_change_of_state_is_a_keyframe_and_a_measurement_is_not(tmp_path):
    table = walk(range(20), frame_count=20)
    table = table.assign(occluded=table["frame"] >= 5, door=["shut"] * 12 + ["open"] * 8, serial=range(20))
    write(table, tmp_path / "out.xml")
    assert [frame for frame, keyframe, _ in marks(tmp_path / "out.xml") if keyframe] == [0, 5, 12, 19]


def test_rows_of_no_object_are_not_joined(tmp_path):
    write(walk(range(3)).assign(track_id=-1), tmp_path / "out.xml")
    assert len(ElementTree.parse(tmp_path / "out.xml").findall("track")) == 3


def test_datumaro_reads_what_we_write(tmp_path):
    base = pytest.importorskip("datumaro.plugins.data_formats.cvat.base")
    table = walk(range(3), frame_count=9, image_size=(160, 120))
    write(table.assign(oriented_box=[None, None, [[30, 10], [50, 30], [40, 40], [20, 20]]]), tmp_path / "out.xml")
    found = [item.annotations[0] for item in base.CvatBase(str(tmp_path / "out.xml"))]
    assert (found[1].get_bbox(), found[1].attributes["track_id"]) == ([1, 0, 40, 50], 1)
    assert [one.attributes["outside"] for one in found] == [False, False, False, True]
    np.testing.assert_allclose(found[2].as_polygon(), [[30, 10], [50, 30], [40, 40], [20, 20]], atol=0.02)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY b "c">]><annotations>&b;</annotations>', "DTD is refused"),
        (document(box(0, 0))[:-20], "damaged or cut off"),
        (document(box(0, 0), box(1, 5).replace('"5"', '"five"')), "row 6, column 'xtl': 'five'"),
        (document(box(0, 0), box(10**9, 5)), "span over 10,000,000 frames"),
        ("<svg/>", "not CVAT's XML"),
    ],
    ids=range(5),
)
def test_bad_input_is_named(tmp_path, text, message):
    with refused(f"a.xml: .*{message}"):
        read(saved(tmp_path / "a.xml", text))
