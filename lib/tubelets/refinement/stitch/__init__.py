"""`stitch`, the default method: sure links, learned joins, filled gaps, corrected edges and calibrated scores."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.matching import matcher
from tubelets.refinement.stitch import correction, rescoring
from tubelets.refinement.stitch.joining import judge, link
from tubelets.refinement.stitch.model import StitchModel, find_model
from tubelets.refinement.stitch.tracklets import in_canonical_order
from tubelets.refinement.stitch.tracks import build_tracks

EXTEND_SECONDS = 1.0
MOST_FILLED = 0.5  # for each detection


def stitch(
    clip: Clip,
    *,
    model: StitchModel | str | Path | None = None,
    longest_gap: float = 3.0,
    extend: float = EXTEND_SECONDS,
    fill_score: float = 0.03,
    correct: bool = True,
    rescore: bool = True,
    camera: bool = True,
    appearance: bool = True,
    matching: str = "greedy",
) -> Tubelets:
    """Every detection stays, as one row. Filled boxes stay if they score `fill_score`, up to one for two detections.

    `longest_gap` and `extend` are in seconds. The last five settings exist for ablations.
    """
    networks, match = find_model(model), matcher(matching)
    clip, rows = in_canonical_order(clip if appearance else replace(clip, embeddings=clip.embeddings[:, :0]))
    tracks = build_tracks(link(clip, partial(judge, networks), longest_gap, camera, match), extend)
    boxes, motion = tracks.boxes, correction.measure_motion(tracks, camera)
    box = correction.correct(tracks, motion, networks.edge) if correct else boxes.box
    score = boxes.score
    if rescore:
        features, _ = rescoring.describe_boxes(tracks, motion, box)
        score = rescoring.rescore(tracks, features, networks.context, networks.presence)
    box, inside = clip_like_the_detector(box, clip)
    box[~inside] = boxes.box[~inside]
    kept = ~boxes.filled | (inside & (score >= fill_score))
    tubelets = replace(boxes, row=rows[boxes.row], box=box, score=score).take(kept)
    filled, room = np.flatnonzero(tubelets.filled), int(MOST_FILLED * len(clip))
    if len(filled) <= room:
        return tubelets
    return tubelets.take(
        np.delete(np.arange(len(tubelets)), filled[np.argsort(-tubelets.score[filled], kind="stable")[room:]])
    )


def clip_like_the_detector(box: np.ndarray, clip: Clip) -> tuple[np.ndarray, np.ndarray]:
    """Keep boxes within the image, or as far outside it as the detector goes. Also says which still have an area."""
    box = box.copy()
    for axis in range(2):
        np.maximum(box[:, axis], min(clip.box[:, axis].min(), 0), out=box[:, axis])
        np.minimum(box[:, axis + 2], max(clip.box[:, axis + 2].max(), clip.image_size[axis]), out=box[:, axis + 2])
    return box, (box[:, 2] > box[:, 0]) & (box[:, 3] > box[:, 1])
