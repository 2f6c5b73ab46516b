from xml.etree import ElementTree

import pandas as pd
import pytest

from samples import COLUMNS, refused, rows, saved
from tubelets import read, write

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


def test_a_project_holds_several_videos(tmp_path):
    tasks = "<task><id>1</id><name>yard</name></task><task><id>2</id><name>gate</name></task>"
    tracks = "".join(f'<track id="{n}" label="car" task_id="{n}">{box(0, 0)}</track>' for n in (1, 2))
    text = f"<annotations><meta><project><tasks>{tasks}</tasks></project></meta>{tracks}</annotations>"
    assert read(saved(tmp_path / "a.xml", text))["video"].tolist() == ["yard", "gate"]


def test_written_key_frames_and_exits(tmp_path):
    # Frame 1 lies on the line between its neighbours and frame 3 does not; the object is away in frames 5 and 6.
    places = [(0, 0, False), (1, 5, True), (2, 10, False), (3, 19, True), (4, 20, False), (7, 30, False)]
    table = pd.DataFrame([[f, x, 0, x + 9, 9, 0.5, "<a & b>", 2, filled] for f, x, filled in places])
    table.columns, table.attrs = [*COLUMNS, "track_id", "filled"], {"frame_count": 20}
    write(table, tmp_path / "out.xml")
    (track,) = ElementTree.parse(tmp_path / "out.xml").findall("track")
    marks = [tuple(int(one.get(name)) for name in ("frame", "keyframe", "outside")) for one in track]
    assert marks == [(0, 1, 0), (1, 0, 0), (2, 1, 0), (3, 1, 0), (4, 1, 0), (5, 1, 1), (7, 1, 0), (8, 1, 1)]
    assert track.attrib == {"id": "2", "label": "<a & b>"}
    pd.testing.assert_frame_equal(read(tmp_path / "out.xml"), table, check_dtype=False)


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
