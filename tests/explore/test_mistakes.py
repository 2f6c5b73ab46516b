import numpy as np
import pandas as pd
import pytest

from tubelets.boxes import iou_matrix
from tubelets.explore.mistakes import Verdict, mistakes
from tubelets.table import CORNERS

RIGHT, WRONG, IGNORED = Verdict


def boxes(rows):
    table = pd.DataFrame(rows, columns=["frame", "x1", "track_id"])
    return table.assign(y1=0.0, x2=table["x1"] + 10, y2=10.0, label="car")


def test_verdicts_worked_on_paper():
    truth = boxes([(0, 0, 1), (1, 0, 1), (2, 0, 1), (2, 50, 2)]).assign(ignore=[False, False, False, True])
    found = boxes([(2, 50, 9), (2, 1, 8), (1, 6, 7), (0, 1, 7)]).assign(score=0.9)
    judged = mistakes(found, truth, {"car"}, np.ones(4, bool))
    assert judged.found.tolist() == [IGNORED, RIGHT, WRONG, RIGHT]
    assert judged.true.tolist() == [RIGHT, WRONG, RIGHT, IGNORED]
    assert judged.switched_from.tolist() == [-1, 7, -1, -1]


@pytest.mark.parametrize("seed", range(5))
def test_switches_are_those_of_trackeval(seed):
    clear = pytest.importorskip("trackeval.metrics").CLEAR({"PRINT_CONFIG": False})
    random, frames, tracks = np.random.default_rng(seed), 40, 5
    places = random.normal(0, 1.5, (frames, tracks)).cumsum(axis=0) + 5 * np.arange(tracks)
    truth = boxes([(frame, places[frame, track], track) for frame, track in np.ndindex(places.shape)])
    found = boxes(truth[["frame", "x1", "track_id"]].assign(x1=truth["x1"] + random.normal(0, 2, len(truth))))
    found = found.assign(score=0.9).sample(frac=0.8, random_state=seed)
    pairs = [[table[table["frame"] == frame] for table in (truth, found)] for frame in range(frames)]
    sequence = {
        "gt_ids": [true["track_id"].to_numpy() for true, _ in pairs],
        "tracker_ids": [ours["track_id"].to_numpy() for _, ours in pairs],
        "similarity_scores": [iou_matrix(*(side[CORNERS].to_numpy().copy() for side in pair)) for pair in pairs],
    }
    counts = {"num_gt_ids": tracks, "num_gt_dets": len(truth), "num_tracker_dets": len(found), "num_timesteps": frames}
    switches = (mistakes(found, truth, {"car"}, np.ones(len(found), bool)).switched_from >= 0).sum()
    assert switches == clear.eval_sequence(sequence | counts)["IDSW"] > 0
