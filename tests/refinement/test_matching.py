import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from torch import tensor
from torchvision.ops import box_iou

from tubelets.refinement.matching import greedy, hungarian
from tubelets.refinement.steps import overlapping_pairs, sort_runs


def random_pairs(seed):
    random = np.random.default_rng(seed)
    earlier, later = np.nonzero(random.random((7, 9)) < 0.5)
    return earlier, later + 100, random.integers(0, 4, len(earlier)) / 4  # many ties, and zeros


@pytest.mark.parametrize("seed", range(30))
def test_greedy_is_the_sorted_scan(seed):
    earlier, later, worth = random_pairs(seed)
    expected = []
    for k in np.argsort(-worth, kind="stable"):
        if earlier[k] not in earlier[expected] and later[k] not in later[expected]:
            expected.append(k)
    assert np.flatnonzero(greedy(earlier, later, worth)).tolist() == sorted(expected)
    random = np.random.default_rng(seed)
    listed = np.lexsort((random.random(len(worth)), random.permutation(7)[earlier]))
    assert sorted(listed[greedy(earlier[listed], later[listed], worth[listed])]) == sorted(expected)


@pytest.mark.parametrize("seed", range(10))
def test_hungarian_reaches_the_dense_optimum(seed):
    earlier, later, worth = random_pairs(seed)
    dense = np.zeros((7, 9))
    dense[earlier, later - 100] = worth
    chosen = hungarian(earlier, later, worth)
    assert len(set(earlier[chosen])) == len(set(later[chosen])) == chosen.sum()
    assert worth[chosen].sum() == pytest.approx(dense[linear_sum_assignment(dense, maximize=True)].sum())


@pytest.mark.parametrize(("apart", "least"), [(0, 0.3), (1, 0.0), (1, 0.5)])
def test_the_sweep_finds_every_overlap(apart, least):
    random = np.random.default_rng(0)
    step = np.sort(random.choice([0, 1, 2, 4, 5], 400))
    corner = random.uniform(0, 150, (400, 2))
    box = np.c_[corner, corner + random.uniform(5, 120, (400, 2))]
    overlap = box_iou(tensor(box), tensor(box)).numpy()
    expected = (overlap > 0) & (overlap >= least) & (step[None] - step[:, None] == apart)
    earlier, later, found = overlapping_pairs(step, box, apart, least)
    assert sorted(zip(earlier, later, strict=True)) == list(zip(*np.nonzero(expected), strict=True))
    assert found == pytest.approx(overlap[earlier, later])


@pytest.mark.parametrize("spread", [0, 3, 2000])
def test_short_and_long_runs_are_sorted_apart(spread):
    random = np.random.default_rng(spread)
    starts = np.cumsum([0, 1, 40, 700, 2, 300])
    box = random.integers(-spread, spread + 1, (starts[-1], 4)).astype(float)
    given = random.permutation(len(box))
    order = sort_runs(starts, given.copy(), box)
    for before, after in zip(np.split(given, starts[1:-1]), np.split(order, starts[1:-1]), strict=True):
        assert sorted(after) == sorted(before) and box[after, 0].tolist() == sorted(box[before, 0])
