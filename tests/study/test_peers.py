"""The trackers' adapters, and the steps that follow them, against answers worked on paper or scikit-learn's."""

import numpy as np
import pandas as pd
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF

from notebooks import definitions

track, tune = definitions("peers/01-track"), definitions("peers/02-tune")
VIDEOS = pd.DataFrame({"fps": 30.0, "width": 100, "height": 100, "frames": 8}, index=["a"])


def boxes(frame, x1, score=0.9, **columns):
    table = pd.DataFrame({"video": "a", "frame": frame, "label": "car", "x1": np.array(x1, float), "score": score})
    return table.assign(y1=0.0, x2=table["x1"] + 10, y2=10.0, **columns)


@pytest.mark.parametrize("tracker", ["ByteTrack", "BoT-SORT", "OC-SORT", "C-BIoU", "ARC-SORT"])
def test_each_tracker_follows_each_box_whatever_the_order_of_rows(tracker):
    table = boxes(np.arange(12).repeat(2), [0, 50, 50, 0] * 6)
    table = table[table["frame"] != 5].reset_index(drop=True)
    table["track"] = track.identities(table, VIDEOS["fps"], tracker, 0.6)
    late = table[table["frame"] >= 9]
    assert late["track"].min() >= 0
    assert late["track"].nunique() == len(late.drop_duplicates(["x1", "track"])) == 2


def test_a_gap_is_filled_ends_are_carried_on_and_faint_rows_are_no_objects():
    table = boxes([1, 4, 6], [20, 26, 70], [0.9, 0.6, 0.8], **{"ByteTrack 0.6": [0, 0, -1]})
    setting = tune.Setting("ByteTrack", 0.6, averaging=0, reach=2, fade=0.5)
    result = tune.finished(*tune.tracks_of(table, "ByteTrack", 0.6, 2, 0), VIDEOS, setting)
    expected = [
        (0, 18, 0.45, -1), (1, 20, 0.9, 0), (2, 22, 0.8, 0), (3, 24, 0.7, 0), (4, 26, 0.6, 0), (5, 28, 0.3, -1),
        (6, 30, 0.3 / 2**0.5, -1), (6, 70, 0.8, -1),
    ]  # fmt: skip
    np.testing.assert_allclose(result.sort_values(["frame", "x1"])[["frame", "x1", "score", "track_id"]], expected)
    assert len(tune.tracks_of(table, "ByteTrack", 0.6, 1, 0)[0]) == 2


def test_a_tracker_that_tracked_nothing_leaves_the_boxes_as_they_were():
    table = boxes([1], [20], **{"ByteTrack 0.6": -1})
    setting = tune.Setting("ByteTrack", 0.6, reach=2, lone=True)
    assert tune.finished(*tune.tracks_of(table, "ByteTrack", 0.6, 20, 10), VIDEOS, setting)["x1"].tolist() == [20]


def test_smoothing_is_a_gaussian_process_mean():
    frame = np.r_[0:30, 60:70]
    x1 = frame + np.random.default_rng(0).normal(0, 2, len(frame))
    process = GaussianProcessRegressor(RBF(10 * np.log(1000 / 40), "fixed")).fit(frame[:, None], x1 - x1.mean())
    result = tune.smoothed(boxes(frame, x1, track_id=0), 10)
    np.testing.assert_allclose(result["x1"], process.predict(frame[:, None]) + x1.mean(), atol=0.01)
