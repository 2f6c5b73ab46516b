"""A floor under the default method, on staged scenes whose seeds no model was trained on."""

import pandas as pd
import pytest

from scenes import VIDEO, scene
from tubelets import evaluate, refine


@pytest.fixture(scope="module")
def scores():
    scenes = [[table.assign(video=str(seed)) for table in scene(seed, frames=120)] for seed in range(12)]
    found, truth = (pd.concat(tables, ignore_index=True) for tables in zip(*scenes, strict=True))
    return evaluate(found, truth, tracking=False), evaluate(refine(found, **VIDEO), truth)


@pytest.mark.parametrize(("metric", "floor"), [("ap50", 9), ("ap", 9.5)])  # it gains 10.2 and 11.1
def test_the_gain_in_average_precision(scores, metric, floor):
    raw, refined = scores
    assert refined[metric] - raw[metric] >= floor


def test_hota(scores):
    assert scores[1]["hota"] >= 87.5  # it scores 91.1
