import numpy as np
import pytest

from tubelets.swarm.patches import cut, describe
from tubelets.swarm.windows import distances, fractions_of, part
from tubelets_study.swarm.configurations import group

SQUARE = np.array([[0.0, 0, 10, 10]])


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ([0, 0, 10, 10], 0),
        ([5, 0, 15, 10], 0.5),
        ([0, 0, 20, 20], 0.75),  # the larger area divides, not the union
        ([10, 0, 20, 10], 1),
        ([13, 14, 23, 24], 1.5),  # a gap of 5, in sides of 10
        ([30, 0, 70, 40], 2 + np.log(4)),  # a gap of 20, in a mean side of 20
    ],
)
def test_distance_worked_on_paper(other, expected):
    other = np.array([other], float)
    assert distances(SQUARE, other)[0, 0] == pytest.approx(expected)
    assert distances(other, SQUARE)[0, 0] == pytest.approx(expected)


def test_part_and_its_inverse():
    window = np.array([10.0, 20, 30, 60])
    assert part(window, (0.25, 0.5, 0.75, 1)).tolist() == [15, 40, 25, 60]
    assert fractions_of(window, np.array([15.0, 40, 25, 60])).tolist() == [0.25, 0.5, 0.75, 1]


def test_grouping_averages_neighbours_and_drops_a_lone_window():
    means, counts = group(np.array([[0.0, 0, 40, 40], [2, 4, 42, 44], [100, 100, 140, 140]]), neighbours=1)
    assert means.tolist() == [[1, 2, 41, 42]]
    assert counts.tolist() == [2]
    assert group(np.empty((0, 4)), 1)[0].shape == (0, 4)


def test_cut_is_a_slice_at_full_size_and_a_mean_when_smaller():
    image = np.random.default_rng(0).integers(0, 256, (40, 50), dtype=np.uint8)
    box = np.array([6.0, 3, 30, 21])
    np.testing.assert_array_equal(cut(image, box, (24, 18)), image[3:21, 6:30])
    np.testing.assert_allclose(cut(image, box, (8, 6)), image[3:21, 6:30].reshape(6, 3, 8, 3).mean((1, 3)), atol=0.5)


def test_a_window_is_described_alike_alone_and_among_others():
    image = np.random.default_rng(1).integers(0, 256, (80, 80, 3), dtype=np.uint8)
    windows = np.array([[0.0, 0, 30, 30], [20, 10, 75, 60], [-10, 50, 20, 90]])
    alone = [describe(image, window[None], (0, 0, 1, 1))[0] for window in windows]
    np.testing.assert_allclose(describe(image, windows, (0, 0, 1, 1)), alone, atol=1e-5)
    assert np.abs(alone[0] - alone[1]).max() > 0.05
