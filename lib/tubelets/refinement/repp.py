"""REPP: Sabater, Montesano and Murillo, "Robust and efficient post-processing for video object detection", 2020."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.linker import PUBLISHED, Linker, find_linker, pair_finder
from tubelets.refinement.matching import as_tubelets, chains, link_adjacent, matcher
from tubelets.refinement.steps import rescore_by_mean, smooth

SECONDS_PER_SMOOTHING = 0.1
PUBLISHED_RATE = 25  # the authors' program takes any two linked frames to be 40 ms apart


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

    The Gaussian's sigma is `smoothing` tenths of a second. The defaults are the paper's.
    The last four settings exist for ablations.
    """
    if not 0 <= threshold <= 1:
        raise InputError(f"threshold must lie in 0-1, not {threshold}")
    clip = clip.above(floor)
    linker = find_linker(model)
    weights = linker.for_embeddings(clip.embeddings.shape[1] * appearance)
    candidates = pair_finder(clip, weights, float(threshold))
    order, track = chains(link_adjacent(clip, candidates, matcher(matching)), keep_lone)
    rate = PUBLISHED_RATE if linker == PUBLISHED else clip.steps_per_second
    tubelets = smooth(as_tubelets(clip, order, track), SECONDS_PER_SMOOTHING * smoothing * rate)
    if rescore:
        return rescore_by_mean(tubelets, clip, order, track, floor)
    # The mean over one box is its own class vector.
    alone = np.arange(len(order))
    own = rescore_by_mean(replace(tubelets, track=alone), clip, order, alone, floor)
    return replace(own, track=track[own.track])
