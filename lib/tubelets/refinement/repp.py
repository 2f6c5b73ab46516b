"""REPP: Sabater, Montesano and Murillo, "Robust and efficient post-processing for video object detection", 2020."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.linker import Linker, find_linker, pair_finder
from tubelets.refinement.matching import as_tubelets, chains, link_adjacent, matcher
from tubelets.refinement.steps import rescore_by_mean, smooth

SIGMA_PER_SMOOTHING = 2.5


def repp(
    clip: Clip,
    *,
    model: Linker | str | Path | None = None,
    threshold: float = 0.7,
    smoothing: float = 0.6,
    floor: float = 0.005,
    appearance: bool = True,
    rescore: bool = True,
    keep_lone: bool = False,
    matching: str = "greedy",
) -> Tubelets:
    """Link adjacent frames by learned similarity, then average each tubelet's scores and smooth its boxes.

    The defaults are the paper's. The last four settings exist for ablations.
    """
    if not 0 <= threshold <= 1:
        raise InputError(f"threshold must lie in 0-1, not {threshold}")
    clip = clip.above(floor)
    weights = find_linker(model).for_embeddings(clip.embeddings.shape[1] * appearance)
    candidates = pair_finder(clip, weights, float(threshold))
    order, track = chains(link_adjacent(clip, candidates, matcher(matching)), keep_lone)
    tubelets = smooth(as_tubelets(clip, order, track), SIGMA_PER_SMOOTHING * smoothing)
    if rescore:
        return rescore_by_mean(tubelets, clip, order, track, floor)
    # The mean over one box is its own class vector.
    alone = np.arange(len(order))
    own = rescore_by_mean(replace(tubelets, track=alone), clip, order, alone, floor)
    return replace(own, track=track[own.track])
