import numpy as np
import pandas as pd
import pytest

from tubelets_study.swarm.localisation import localisation_error, match_tracks, score_images

SIGN = [0.0, 20, 100, 100]


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ([0, 0, 100, 100], 0),  # a square on the same base: its top does not count
        ([10, 20, 110, 100], 0.1),
        ([0, 28, 100, 108], 0.1),
        ([25, 0, 75, 100], 0.75),
        ([-50, 90, 150, 100], 0.75),
        ([200, 20, 300, 100], 1),
    ],
)
def test_error_worked_on_paper(box, expected):
    assert localisation_error(np.array([box], float), np.array([SIGN]))[0] == pytest.approx(expected)


def test_further_hits_are_not_false_and_the_best_one_counts():
    responses = [np.array([[10.0, 20, 110, 100], [5, 20, 105, 100], [60, 20, 160, 100]]), np.empty((0, 4))]
    score = score_images(responses, [np.array([SIGN]), np.array([SIGN])])
    assert (score.recall, score.false_per_image) == (0.5, 0.5)
    assert score.errors == pytest.approx([0.05])


def test_a_track_is_true_when_most_of_its_labelled_frames_hit():
    def rows(track, shifts):
        return [[frame, track, shift, 20, shift + 100, 100] for frame, shift in shifts.items()]

    columns = ["frame", "track_id", "x1", "y1", "x2", "y2"]
    truth = pd.DataFrame(rows(7, {0: 0, 1: 0, 2: 0}), columns=columns)
    tracks = rows(1, {0: 0, 1: 10, 2: 80, 3: 0}) + rows(2, {0: 0, 1: 80}) + rows(3, {5: 0})
    matched = match_tracks(pd.DataFrame(tracks, columns=columns), truth)
    np.testing.assert_array_equal(matched["object"], [7, 7, 7, 7, np.nan, np.nan, np.nan])
    np.testing.assert_allclose(matched["error"], [0, 0.1, 0.8] + [np.nan] * 4)
