"""Where in a video the boxes are most wrong."""

import numpy as np
import pandas as pd

from tubelets.metrics.overlaps import match
from tubelets.metrics.pairing import pair


def worst_frames(table: pd.DataFrame, truth: pd.DataFrame, count: int = 10, apart: int = 5) -> pd.DataFrame:
    """The frames with the most `missed` and `false` boxes at IoU 0.5, worst first and at least `apart` apart."""
    pairing = pair(table, truth)
    taken, false = (verdicts[0] for verdicts in match(pairing))
    missed = ~pairing.ignore & ~np.isin(np.arange(len(pairing.ignore)), taken)
    frames = {"missed": pairing.true.frame[missed], "false": pairing.found.frame[false]}
    counts = pd.DataFrame({kind: pd.Series(numbers).value_counts() for kind, numbers in frames.items()})
    counts = counts.fillna(0).astype(int).sort_index()
    chosen: list[int] = []
    for frame in counts.sum(axis=1).sort_values(ascending=False, kind="stable").index:
        if len(chosen) < count and all(abs(frame - other) >= apart for other in chosen):
            chosen.append(frame)
    return counts.loc[chosen]
