import json
import re
from pathlib import Path

import numpy as np
import pytest

from samples import COLUMNS, refused, rows, saved, street_truth
from tubelets import read, write

SIZE = (200, 100)


def keyframe(frame, x, enabled=True, rate=24, rotation=0):
    box = {"x": x, "y": 10, "width": 20, "height": 50, "rotation": rotation}
    return box | {"frame": frame, "enabled": enabled, "time": frame / rate}


def region(*sequence, **extra):
    value = {"framesCount": 12, "duration": 0.5, "labels": ["Man"], "sequence": list(sequence)}
    return {"id": "a1B2", "type": "videorectangle", "from_name": "box", "to_name": "video", "value": value} | extra


def task(*regions, video="/data/upload/3/0a1b2c3d-yard.mp4"):
    return {"id": 9, "data": {"video": video}, "annotations": [{"result": list(regions)}], "predictions": [4]}


WALK = region(keyframe(1, 0), keyframe(3, 10, enabled=False), keyframe(11, 50))


@pytest.mark.parametrize("tasks", [[task(WALK)], task(WALK), [{"video": "a.mp4", "id": 1, "box": [WALK["value"]]}]])
def test_a_track_shows_while_it_is_enabled(tmp_path, tasks):
    table = read(saved(tmp_path / "a.json", json.dumps(tasks)), image_size=SIZE)
    lefts = [(1, 0, False), (2, 10, True), (3, 20, False), (11, 100, False), (12, 100, True)]
    expected = [[frame, x, 10, x + 40, 60, "Man", 1, filled] for frame, x, filled in lefts]
    assert table.to_numpy().tolist() == expected
    assert (table.attrs["first_frame"], table.attrs["fps"]) == (1, 24)


def test_percent_stays_fractions_without_a_size(tmp_path):
    table = read(saved(tmp_path / "a.json", json.dumps([task(WALK)])))
    assert (rows(table, COLUMNS[:5])[0], table.attrs["image_size"]) == ([1, 0, 0.1, 0.2, 0.6], (1, 1))


def test_frames_counted_at_another_rate_land_on_the_videos_own(tmp_path):
    # Label Studio counts 24 frames a second unless it is told otherwise. Its frame 25 is one second in.
    second = region(keyframe(1, 0), keyframe(25, 30, enabled=False))
    table = read(saved(tmp_path / "a.json", json.dumps([task(second)])), image_size=SIZE, fps=30)
    assert rows(table, ["frame", "x1"]) == [[frame, 2 * (frame - 1)] for frame in range(1, 32)]


def test_a_box_turns_about_its_top_left_corner(tmp_path):
    path = saved(tmp_path / "a.json", json.dumps([task(region(keyframe(1, 50, False, rotation=90)))]))
    np.testing.assert_allclose(
        read(path, image_size=SIZE).loc[0, "oriented_box"], [[100, 10], [100, 50], [50, 50], [50, 10]]
    )
    with refused("rotated boxes in percent need the image's size"):
        read(path)


def test_tasks_are_videos_and_keep_their_addresses(tmp_path):
    tasks = [task(WALK), task(WALK, video="/data/local-files/?d=clips/front%20gate.mp4")]
    table = read(saved(tmp_path / "a.json", json.dumps(tasks)), image_size=SIZE)
    assert table["video"].unique().tolist() == ["yard", "front gate"]
    write(table, tmp_path / "b.json")
    written = json.loads((tmp_path / "b.json").read_text())
    assert {one["data"]["video"] for one in written} == {one["data"]["video"] for one in tasks}
    columns = ["video", *COLUMNS[:5], "label", "track_id"]
    assert rows(read(tmp_path / "b.json"), columns) == rows(table, columns)


def test_annotations_are_labels_and_predictions_are_detections(tmp_path):
    both = task(WALK) | {"predictions": [{"result": [region(keyframe(5, 0, False), score=0.75)]}]}
    both["annotations"].append({"result": [], "was_cancelled": True})
    path = saved(tmp_path / "a.json", json.dumps([both]))
    assert (len(read(path)), rows(read(path, truth=False), ["frame", "score"])) == (5, [[5, 0.75]])


def written_street(tmp_path):
    table = street_truth().query("frame != 8").assign(score=0.5)
    table.attrs = {"fps": 10, "image_size": (320, 240), "frame_count": 30, "video_file": "my clip.mp4"}
    write(table, tmp_path / "out.json", "label-studio")
    return table, json.loads((tmp_path / "out.json").read_text())[0]


def test_what_we_write(tmp_path):
    table, written = written_street(tmp_path)
    car = written["predictions"][0]["result"][0]["value"]["sequence"]
    assert [(key["frame"], key["enabled"]) for key in car] == [(1, True), (8, False), (10, True), (20, False)]
    assert [car[0][name] for name in ("x", "width", "time")] == [6.25, 25, 0.1]
    assert (written["data"]["video"], written["data"]["fps"]) == ("/data/local-files/?d=my%20clip.mp4", 10)
    back = read(tmp_path / "out.json")
    assert rows(back.assign(frame=back["frame"] - 1), list(table.columns)) == rows(table, list(table.columns))


def test_label_studio_accepts_and_interpolates_what_we_write(tmp_path):
    video = pytest.importorskip("label_studio_sdk._extensions.label_studio_tools.postprocessing.video")
    from label_studio_sdk.label_interface import LabelInterface

    table, written = written_street(tmp_path)
    manual = (Path(__file__).parents[2] / "docs" / "annotation.md").read_text(encoding="utf-8")
    setup = LabelInterface(re.search(r"<View>.*</View>", manual, re.S)[0])
    assert setup.validate_task({"data": written["data"]})
    assert setup.validate_prediction(written["predictions"][0], return_errors=True) == []
    car, _ = video.extract_key_frames(written["predictions"][0]["result"])
    shown = [[key["frame"] - 1, round(key["x"] * 3.2, 6)] for key in car["value"]["sequence"]]
    assert shown == rows(table.query("label == 'car'"), ["frame", "x1"])


@pytest.mark.parametrize(
    ("tasks", "message"),
    [
        ([task(region(keyframe(1, "left")))], "row 1, column 'x': 'left'"),
        ([task(region(keyframe(1, 0), keyframe(10**9, 0)))], "span over 10,000,000 frames"),
        ([task({"type": "videorectangle", "value": {}})], "'sequence' is missing"),
        ([task({"type": "rectanglelabels", "value": {}})], "hold no video tracks"),
    ],
    ids=range(4),
)
def test_bad_input_is_named(tmp_path, tasks, message):
    with refused(f"a.json: .*{message}"):
        read(saved(tmp_path / "a.json", json.dumps(tasks)))
