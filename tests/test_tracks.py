import numpy as np
import pandas as pd
import pytest

from samples import refused
from tubelets import objects
from tubelets.tracks import renumbered, select


@pytest.fixture
def result():
    """A car that turns a corner, a brief bird, a light that changes, and a face that was renamed."""
    rows = [
        (1, 0, 0, 0.9, "car", 1, False, "car"),
        (2, 30, 0, 0.6, "car", 1, True, None),
        (3, 30, 40, 0.9, "car", 1, False, "Face"),
        (2, 500, 0, 0.6, "bird", 2, False, "bird"),
        (3, 500, 0, 0.6, "bird", 2, True, None),
        (3, 200, 0, 1.0, "red", 3, False, "red"),
        (4, 200, 0, 1.0, "green", 3, False, "green"),
        (5, 200, 0, 1.0, "green", 3, False, "green"),
        (3, 300, 0, 0.1, "car", -1, False, "car"),
    ]
    table = pd.DataFrame(rows, columns=["frame", "x1", "y1", "score", "label", "track_id", "filled", "detector_label"])
    table = table.assign(
        x2=table["x1"] + 10, y2=table["y1"] + 10, detector_score=np.where(table["filled"], np.nan, 0.5)
    )
    table.attrs = {"fps": 2, "first_frame": 1}
    return table.sample(frac=1, random_state=0)


def test_each_object_has_a_row(result):
    listed = objects(result).round(9)
    columns = ["track_id", "label", "first_time", "last_time", "boxes_seen", "score", "path_length"]
    assert listed[columns].to_numpy().tolist() == [
        [1, "car", 0, 1, 2, 0.8, 70],
        [2, "bird", 0.5, 1, 1, 0.6, 0],
        [3, "green", 1, 2, 3, 1, 0],
    ]
    assert objects(result.assign(time=result["frame"] ** 2))["duration"].tolist() == [8, 5, 16]
    assert list(objects(result[:0])) == list(listed)


def test_videos_keep_their_own_objects_and_rates(result):
    both = pd.concat([result.assign(video="b"), result.assign(video="a")])
    listed = objects(both, fps={"a": 1, "b": 4}).query("track_id == 1")
    assert listed[["video", "duration", "path_length"]].to_numpy().tolist() == [["a", 2, 70], ["b", 0.5, 70]]


def test_a_score_keeps_or_drops_an_object_whole(result):
    assert sorted(select(result, min_score=0.7)["track_id"]) == [1, 1, 1, 3, 3, 3]
    assert len(select(result.drop(columns="track_id"), min_score=0.7)) == 5


def test_a_brief_track_is_no_object_but_its_detections_stay(result):
    chosen = select(result, min_duration=1)
    assert chosen.query("label == 'bird'")[["frame", "track_id"]].to_numpy().tolist() == [[2, -1]]
    assert renumbered(chosen.sort_values("frame"))["track_id"].drop_duplicates().tolist() == [1, -1, 2]
    result.attrs = {}
    with refused("needs the frame rate"):
        select(result, min_duration=1)


def test_what_the_detector_called_by_a_chosen_label_stays_to_be_hidden(result):
    assert select(result, labels=["BIRD"])["track_id"].tolist() == [2, 2]
    assert select(result, labels=["face"])[["label", "track_id", "y1"]].to_numpy().tolist() == [["Face", -1, 40]]
