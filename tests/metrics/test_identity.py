"""Our HOTA and IDF1 against TrackEval's, and F1 and the count of objects against answers worked on paper."""

import numpy as np
import pandas as pd
import pytest

from tubelets.boxes import iou_matrix
from tubelets.metrics.identity import count_identities
from tubelets.metrics.pairing import pair
from tubelets.table import CORNERS


def crowd(random, tracks, frames=25):
    """Boxes in so small a space that most have several rivals."""
    table = pd.DataFrame([(frame, track) for frame in range(frames) for track in range(tracks)])
    table = table.set_axis(["frame", "track_id"], axis=1).sample(frac=0.8, random_state=random).sort_index()
    corner = 4 * table[["track_id"]].to_numpy() % 23 + random.normal(0, 3, (len(table), 2))
    return table.assign(**dict(zip(CORNERS, np.c_[corner, corner + 30].T, strict=True)), label="car", score=1.0)


@pytest.mark.parametrize(("seed", "found_tracks"), [(0, 3), (1, 6), (2, 14)])
def test_hota_and_idf1_are_trackevals(seed, found_tracks):
    metrics = pytest.importorskip("trackeval").metrics
    random = np.random.default_rng(seed)
    found, truth = crowd(random, found_tracks), crowd(random, 6)
    ours, theirs = ([side[side["frame"] == frame] for frame in range(25)] for side in (found, truth))
    sequence = {
        "num_timesteps": 25, "num_gt_ids": 6, "num_tracker_ids": found_tracks,
        "num_gt_dets": len(truth), "num_tracker_dets": len(found),
        "gt_ids": [rows["track_id"].to_numpy() for rows in theirs],
        "tracker_ids": [rows["track_id"].to_numpy() for rows in ours],
        "similarity_scores": [
            iou_matrix(a[CORNERS].to_numpy(), b[CORNERS].to_numpy()) for a, b in zip(theirs, ours, strict=True)
        ],
    }  # fmt: skip
    scores = count_identities(pair(found, truth)).scores()
    assert scores["hota"] == pytest.approx(100 * metrics.HOTA().eval_sequence(sequence)["HOTA"].mean())
    assert scores["idf1"] == pytest.approx(100 * metrics.Identity().eval_sequence(sequence)["IDF1"])


def boxes(*rows, **columns):
    table = pd.DataFrame(rows, columns=["frame", "track_id", "x1"])
    return table.assign(y1=0, x2=table["x1"] + 10, y2=10, **{"label": "car"} | columns)


TRUTH = boxes((0, 1, 0), (1, 1, 0), (0, 2, 50), (0, 3, 80), label=["car"] * 3 + [""], ignore=[0, 0, 1, 1])


def test_a_broken_track_and_a_false_one_count_and_ignored_ones_do_not():
    found = boxes((0, 1, 0), (1, 2, 0), (1, 3, 30), (0, 4, 50), (0, 5, 81), score=1.0)
    scores = count_identities(pair(found, TRUTH)).scores()
    # Three boxes are judged against two true ones. Both are found, but under two identities.
    assert scores == pytest.approx({"f1": 80, "idf1": 40, "hota": 100 * np.sqrt(2 / 3 * 1 / 2), "objects": 3})


def test_finding_nothing_scores_nothing():
    scores = count_identities(pair(boxes((0, 1, 0), score=0.1), TRUTH)).scores()
    assert scores == {"hota": 0, "idf1": 0, "f1": 0, "objects": 0}
