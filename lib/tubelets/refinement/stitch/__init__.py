"""`stitch`, the default method: sure links, learned joins, filled gaps, corrected edges, and the objects they make."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import matcher
from tubelets.refinement.stitch import constants, correction, rescoring
from tubelets.refinement.stitch.camera import split_into_shots
from tubelets.refinement.stitch.detections import in_canonical_order
from tubelets.refinement.stitch.features import logit, sigmoid
from tubelets.refinement.stitch.joining import Linker
from tubelets.refinement.stitch.model import StitchModel, find_model
from tubelets.refinement.stitch.objects import choose_objects
from tubelets.refinement.stitch.tracks import Tracks


def stitch(
    clip: Clip,
    *,
    model: StitchModel | str | Path | None = None,
    min_score: float | None = None,
    longest_gap: float = np.inf,
    extend: float = constants.EXTEND_SECONDS,
    fill_score: float = 0.03,
    correct: bool = True,
    rescore: bool = True,
    camera: bool = True,
    appearance: bool = True,
    matching: str = "greedy",
) -> Tubelets:
    """Every detection stays, as one row. Filled boxes stay if they score `fill_score`, up to one for two detections.

    Rows of objects are confident, and the others have track -1. `min_score` is the score from which the detector's
    boxes count as confident, if that is not 0.5. `longest_gap` and `extend` are in seconds. The last five settings
    exist for ablations.
    """
    networks, match = find_model(model), matcher(matching)
    if len(clip) == 0:
        return replace(Tubelets.end_to_end([]), link_score=np.zeros(0))
    if min_score is not None:
        clip = replace(clip, class_scores=on_usual_scale(clip.class_scores, min_score))
    clip, input_rows = in_canonical_order(clip if appearance else replace(clip, embeddings=clip.embeddings[:, :0]))
    parts, objects = [], 0
    for shot in split_into_shots(clip, camera):
        linker = Linker(shot, networks, longest_gap, match)
        part = finish_shot(
            linker, extend=extend, fill_score=fill_score, correct=correct, rescore=rescore, camera=camera
        )
        parts.append(replace(part, row=input_rows[part.row], track=part.track + objects * (part.track >= 0)))
        objects += part.track.max() + 1
    tubelets = Tubelets.end_to_end(parts)
    # An object's own filled boxes stay, however many they are.
    extra = np.flatnonzero(tubelets.filled & (tubelets.track < 0))
    excess = len(tubelets) - int((1 + constants.MOST_FILLED) * len(clip))
    if excess <= 0:
        return tubelets
    return tubelets.take(
        np.delete(np.arange(len(tubelets)), extra[np.argsort(tubelets.score[extra], kind="stable")[:excess]])
    )


def finish_shot(
    linker: Linker, *, extend: float, fill_score: float, correct: bool, rescore: bool, camera: bool
) -> Tubelets:
    """Link the linker's shot, and then fill, correct and score its tracks."""
    tracks, model = linker.tracks(extend), linker.model
    box, score = tracks.rows.box, tracks.rows.score
    if correct:
        box = correction.correct(tracks, correction.measure_scene(tracks, camera), model.edge)
    box = tracks.in_image(box)
    if rescore:
        score = rescoring.rescore(tracks, rescoring.describe_boxes(tracks, box)[0], model.context, model.presence)
    return _as_tubelets(tracks, box, score, fill_score)


def on_usual_scale(scores: np.ndarray, min_score: float) -> np.ndarray:
    """The scores of a detector whose boxes are confident from `min_score`, as the networks expect them."""
    if not isinstance(min_score, int | float | np.number) or not 0 <= min_score <= 1:
        raise InputError(f"min_score must lie in 0-1, not {min_score!r}")
    return sigmoid(
        logit(scores) - logit(np.clip(min_score, 1e-6, 1 - 1e-6)) + logit(np.array(constants.MIN_SCORE_BECOMES))
    )


def _as_tubelets(tracks: Tracks, box: np.ndarray, score: np.ndarray, fill_score: float) -> Tubelets:
    rows, clip = tracks.rows, tracks.shot.clip
    box, inside = clip_like_the_detector(box, clip)
    box[~inside] = clip.box[rows.source[~inside]]
    kept = ~rows.filled | (inside & (score >= fill_score))
    belongs, score = choose_objects(tracks, score * kept)
    number = np.cumsum(np.bincount(rows.track, belongs) > 0) - 1
    # The link into a detection of an object is as weak as the weakest on the way from the object's previous one.
    seen = np.flatnonzero(belongs & ~rows.filled)
    link_score = np.full(len(rows), np.nan)
    if len(seen) > 1:
        weakest = np.minimum.reduceat(tracks.certainty, seen)[:-1]
        link_score[seen[1:]] = np.where(np.diff(rows.track[seen]) == 0, weakest, np.nan)
    track = np.where(belongs, number[rows.track], -1)
    return Tubelets(track, clip.row[rows.source], rows.step, box, score, tracks.label, rows.filled, link_score).take(
        kept
    )


def clip_like_the_detector(box: np.ndarray, clip: Clip) -> tuple[np.ndarray, np.ndarray]:
    """Keep boxes within the image, or as far outside it as the detector goes. Also says which still have an area."""
    box = box.copy()
    for axis in range(2):
        np.maximum(box[:, axis], min(clip.box[:, axis].min(), 0), out=box[:, axis])
        np.minimum(box[:, axis + 2], max(clip.box[:, axis + 2].max(), clip.image_size[axis]), out=box[:, axis + 2])
    return box, (box[:, 2] > box[:, 0]) & (box[:, 3] > box[:, 1])
