"""Adapt the default model to a user's own labelled clips. Needs the `fit` extra."""

import logging
from typing import Any

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.errors import InputError
from tubelets.fitting.examples import Variation, labelled_clips
from tubelets.fitting.observing import Lesson, observe
from tubelets.fitting.stitch import Schedule, train
from tubelets.metrics import evaluate
from tubelets.metrics.pairing import lined_up
from tubelets.refinement import refine
from tubelets.refinement.driver import WORKING_SIZE
from tubelets.refinement.stitch.model import StitchModel, find_model
from tubelets.table import FrameRate, ImageSize, check, drop_empty_boxes

FOLDS = 3
FEWEST_BOXES = 100
VARIATIONS = Variation(), Variation(backwards=True), Variation(stride=2), Variation(stride=2, offset=1, backwards=True)

log = logging.getLogger("tubelets")


def fit(
    table: pd.DataFrame,
    truth: pd.DataFrame,
    *,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    seed: int = 0,
) -> tuple[StitchModel, dict[str, float]]:
    """Return a model for `refine`, and AP50 and AP50:95 on held-out labels: raw, with the default, and fitted.

    The scores come from cross-validation over videos, or over stretches of time if there are fewer than three.
    If fitting does not beat the default there, the default is what is returned.
    """
    table, truth = drop_empty_boxes(check(table, "detections")), check(truth, "truth", scored=False)
    if "track_id" not in truth:
        raise InputError("fitting needs a 'track_id' column in the truth")
    table, truth = (alignment.in_pixels(rows, image_size or WORKING_SIZE) for rows in (lined_up(table, truth), truth))
    evaluate(table, truth, tracking=False)  # refuses videos or labels that do not match
    if "video" not in table or "video" not in truth:
        table, truth = (rows.drop(columns="video", errors="ignore") for rows in (table, truth))
    else:
        table = table[table["video"].astype(str).isin(truth["video"].astype(str))]
    if min(len(table), len(truth)) < FEWEST_BOXES:
        raise InputError(f"fitting needs at least {FEWEST_BOXES} detections and as many true boxes")
    context: dict[str, Any] = {"fps": fps or table.attrs.get("fps") or truth.attrs.get("fps")}
    context["image_size"] = image_size or table.attrs.get("image_size") or truth.attrs.get("image_size")
    refine(table, **context)  # says once what it has to assume
    found_fold, true_fold = _folds(table, truth)

    log.addFilter(quiet := lambda record: False)
    try:
        results: dict[str, list[pd.DataFrame]] = {"default": [], "fitted": []}
        for fold in range(FOLDS):
            model = _adapted(table[found_fold != fold], truth[true_fold != fold], context, seed)
            for name, one in (("default", None), ("fitted", model)):
                results[name].append(refine(table[found_fold == fold], model=one, **context))
                results[name][-1].attrs = {}
        model = _adapted(table, truth, context, seed)
    finally:
        log.removeFilter(quiet)

    raw = evaluate(table, truth, tracking=False)
    scores = {name: evaluate(pd.concat(parts), truth, tracking=False) for name, parts in results.items()}
    report = {f"{name}_{metric}": one[metric] or 0.0 for name, one in ({"raw": raw} | scores).items() for metric in raw}
    report |= {f"gain_{metric}": report[f"fitted_{metric}"] - report[f"default_{metric}"] for metric in raw}
    if report["gain_ap50"] + report["gain_ap"] <= 0:
        log.warning("Fitting did not beat the default on held-out labels, so the model keeps the default's weights.")
        return find_model(None), report
    return model, report


def _folds(table: pd.DataFrame, truth: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    found, true = (rows["video"].astype(str) if "video" in rows else rows["frame"] * 0 for rows in (table, truth))
    sizes = true.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    if len(sizes) >= FOLDS:
        fold = pd.Series(np.arange(len(sizes)) % FOLDS, sizes.index)
        return found.map(fold).to_numpy(), true.map(fold).to_numpy()
    spans = truth["frame"].groupby(true).agg(["min", "max"])

    def stretch(frame: pd.Series, video: pd.Series) -> np.ndarray:
        first, last = video.map(spans["min"]), video.map(spans["max"])
        return ((frame - first) * FOLDS // (last - first + 1)).clip(0, FOLDS - 1).to_numpy()

    return stretch(table["frame"], found), stretch(truth["frame"], true)


def _adapted(table: pd.DataFrame, truth: pd.DataFrame, context: dict[str, Any], seed: int) -> StitchModel:
    varied = [
        (one, str(variation))
        for _, example in labelled_clips(table, truth, **context)
        for variation in VARIATIONS
        if (one := example.varied(variation))
    ]
    if not varied:
        return find_model(None)
    boxes, random = sum(len(one.clip) for one, _ in varied), np.random.default_rng(seed)
    lessons = [Lesson(one, len(one.clip) / boxes, detector) for one, detector in varied]
    # Few labels earn few steps, so that the model stays close to the default.
    steps = int(np.clip(len(truth) / 25, 30, 800))
    schedule = Schedule(rows=min(6 * len(table), 200_000), steps=steps, learning_rate=0.001, weight_decay=0.0)
    return train(list(observe(lessons, find_model(None), schedule.rows, random)), find_model(None), schedule, random)
