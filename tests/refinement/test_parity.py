"""REPP against the output of its authors' program, with the published coefficients and the paper's settings."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from scenes import outside, tracks_of
from tubelets import read, refine
from tubelets.table import CORNERS


@pytest.mark.parametrize(("case", "size"), [("street", (1242, 375)), ("vectors", (1440, 1080))])
def test_parity_with_the_authors_program(case, size):
    staged = case == "vectors"
    folder = Path(__file__).parent / "parity" if staged else outside("../shared/parity")
    result = refine(read(folder / f"{case}.csv"), "repp", model="published", fps=10, image_size=size)
    ours, theirs = (
        table.sort_values(["frame", "label", "score", "x1"], ignore_index=True)
        for table in (result, pd.read_csv(folder / f"{case}.expected.csv"))
    )
    assert ours[["frame", "label"]].to_numpy().tolist() == theirs[["frame", "label"]].to_numpy().tolist()
    assert np.abs(ours[CORNERS] - theirs[CORNERS]).max(axis=None) < 0.01
    assert np.abs(ours["score"] - theirs["score"]).max() < 1e-5
    assert tracks_of(ours.reset_index(), "index") == tracks_of(theirs.reset_index(), "index")
