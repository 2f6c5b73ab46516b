"""Filling skipped frames, on evidence written by hand. Every box is 100 pixels square, and only x varies."""

import numpy as np
import pytest

from tubelets.evidence import Evidence, Paths
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.paths import fill_skipped


def at(lefts):
    return np.array(lefts, float).reshape(-1, 1) * [1, 0, 1, 0] + [0, 0, 100, 100]


def paths(*lefts):
    lengths = np.array([len(path) for path in lefts])
    return Paths(np.cumsum(lengths) - lengths, lengths, at(np.concatenate(lefts)))


def filled(rows, forward, backward, pans=(0,) * 9, cuts=()):
    """`rows` are (track, frame, x) in a video of 9 frames, of which the detector saw 0, 4 and 8."""
    track, frame, left = np.array(rows).T
    camera = np.array([[[1, 0, pan], [0, 1, 0]] for pan in pans], float)
    nothing, ones = np.zeros((len(rows), 0)), np.ones(len(rows))
    seen = np.array([0, 4, 8])
    evidence = Evidence(0, (1000, 100), np.array(cuts, int), camera, nothing, seen, nothing, forward, backward)
    score = np.where(track < 0, 0.2, 0.9)
    result = fill_skipped(Tubelets(track, np.arange(len(rows)), frame, at(left), score, 0 * track, ones < 0), evidence)
    assert result.filled.tolist() == [step not in seen for step in result.step]
    assert ((result.score >= 0.5) == (result.track >= 0)).all()
    return {number: dict(zip(result.step[own], result.box[own, 0], strict=True))
            for number in set(track) for own in [result.track == number]}  # fmt: skip


def test_a_path_that_lands_exactly_is_taken_as_it_is():
    path = [100, 130, 150, 130, 120]
    result = filled([(0, 0, 100), (0, 4, 120)], paths(path, [120]), paths([100], path[::-1]))
    assert result == {0: pytest.approx(dict(enumerate(path)))}


def test_drift_is_taken_out():
    """The object stands still, and both paths slip 5 pixels a frame."""
    forward, backward = paths([100, 105, 110, 115, 120], [100]), paths([100], [100, 95, 90, 85, 80])
    assert filled([(0, 0, 100), (0, 4, 100)], forward, backward) == {0: pytest.approx(dict.fromkeys(range(5), 100))}


def test_with_no_path_a_box_moves_steadily_and_shakes_with_the_camera():
    result = filled([(0, 4, 100), (0, 8, 140)], paths([100], [140]), paths([100], [140]), (0,) * 5 + (7, 0, -7, 0))
    assert result == {0: pytest.approx({4: 100, 5: 117, 6: 127, 7: 130, 8: 140})}


def test_a_track_goes_on_for_half_a_gap_or_to_a_cut_and_never_across_it():
    forward, backward = paths([100, 110, 120, 130, 140]), paths([100, 90, 80, 70, 60])
    assert filled([(0, 4, 100)], forward, backward) == {0: {2: 80, 3: 90, 4: 100, 5: 110}}
    assert filled([(0, 4, 100)], forward, backward, cuts=[4, 8]) == {0: {4: 100, 5: 110, 6: 120, 7: 130}}


def test_a_box_is_clipped_as_it_leaves_and_then_dropped():
    result = filled([(0, 4, 0)], paths([0, -80, -160]), paths([0, -40, -75]))
    assert result == {0: {3: 0, 4: 0}}


def test_a_faint_box_that_was_not_followed_keeps_its_place_in_the_scene():
    assert filled([(-1, 4, 100)], paths([]), paths([]), range(9)) == {-1: {2: 93, 3: 96, 4: 100, 5: 105}}
