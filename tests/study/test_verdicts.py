"""A verdict on one of REPP's claims follows from its measurements."""

import numpy as np
import pytest

from notebooks import definitions
from tubelets_study.drawing.scores import Estimate, Scores

GAIN, LOSS, UNCLEAR = Estimate(2, 1, 3), Estimate(-2, -3, -1), Estimate(-1, -3, 1)


@pytest.mark.parametrize(
    ("own", "elsewhere", "expected"),
    [
        ([GAIN, LOSS], [GAIN], "fails in its own setting"),
        ([GAIN], [LOSS], "does not carry over"),
        ([], [LOSS], "does not carry over"),
        ([UNCLEAR], [GAIN], "held"),
        ([UNCLEAR], [UNCLEAR], "undecided"),
        ([], [], "not tested"),
    ],
)
def test_a_failure_is_placed_where_it_was_measured(own, elsewhere, expected):
    plot = definitions("repp/09-plot")
    assert plot.verdict(*([plot.rise("", change) for change in place] for place in (own, elsewhere))) == expected


def test_a_set_of_one_video_stays_in_the_interval_of_a_mean():
    values = {"many": [2.0, 1, 3], "one": [-20, np.nan, np.nan]}
    figures = {(name, "repp", "map"): np.array(some) for name, some in values.items()}
    scores = Scores(figures | {(name, "raw", "map"): 0 * some for (name, _, _), some in figures.items()})
    mean = scores.gain(["many", "one"], "repp", "map")
    assert -9.5 <= mean.low < mean.value == -9 < mean.high <= -8.5
    assert scores.gain("one", "repp", "map").positive is None


def test_one_clear_loss_refutes_a_claim_of_every_case():
    everywhere = definitions("repp/09-plot").everywhere
    assert [everywhere([GAIN, last]).supports for last in (GAIN, UNCLEAR, LOSS)] == [True, None, False]
