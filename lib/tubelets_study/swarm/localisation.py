"""The localisation error of Šegvić et al., and the hits and false alarms among responses and tracks."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tubelets.boxes import iou_matrix, paired_iou
from tubelets.table import CORNERS

HIT = 0.5  # IoU


def localisation_error(boxes: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """1 − intersection / larger area, row by row, once each box has the true aspect ratio, bottom edge fixed."""
    width, true_width, true_height = boxes[:, 2] - boxes[:, 0], truth[:, 2] - truth[:, 0], truth[:, 3] - truth[:, 1]
    top = boxes[:, 3] - width * true_height / true_width
    across = np.minimum(boxes[:, 2], truth[:, 2]) - np.maximum(boxes[:, 0], truth[:, 0])
    down = np.minimum(boxes[:, 3], truth[:, 3]) - np.maximum(top, truth[:, 1])
    return 1 - across.clip(0) * down.clip(0) / (np.maximum(width, true_width) ** 2 * true_height / true_width)


def best_responses(responses: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each true box, the row of the hit with the least error, or -1; and which responses hit none."""
    hits = iou_matrix(np.array(responses, float, order="C"), np.array(truth, float, order="C")) >= HIT
    best = np.full(len(truth), -1)
    for index in np.flatnonzero(hits.any(axis=0)):
        rows = np.flatnonzero(hits[:, index])
        best[index] = rows[localisation_error(responses[rows], truth[[index]]).argmin()]
    return best, ~hits.any(axis=1)


@dataclass(frozen=True)
class ImageScore:
    """`errors` holds the error of each found object's best response."""

    recall: float
    false_per_image: float
    errors: np.ndarray


def score_images(responses: Iterable[np.ndarray], truths: Iterable[np.ndarray]) -> ImageScore:
    """Score (n, 4) responses against (m, 4) true boxes, image by image. Further hits on one object are not false."""
    errors, false, objects = [], [], 0
    for found, truth in zip(responses, truths, strict=True):
        best, missed = best_responses(found, truth)
        errors.append(localisation_error(found[best[best >= 0]], truth[best >= 0]))
        false.append(missed.sum())
        objects += len(truth)
    pooled = np.concatenate(errors)
    return ImageScore(len(pooled) / max(objects, 1), float(np.mean(false)), pooled)


def match_tracks(tracks: pd.DataFrame, truth: pd.DataFrame) -> pd.DataFrame:
    """One video's tracks with `object`, the true track that each follows (NaN for a false one), and each box's `error`.

    A track follows an object when it hits it in most of the frames where both have a box.
    """
    truth = truth[["frame", "track_id", *CORNERS]].rename(columns={"track_id": "object"})
    pairs = tracks[["frame", "track_id", *CORNERS]].merge(truth, on="frame", suffixes=("", "_true"))
    boxes, true_boxes = pairs[CORNERS].to_numpy(float), pairs[[f"{name}_true" for name in CORNERS]].to_numpy(float)
    pairs = pairs.assign(hit=paired_iou(boxes, true_boxes) >= HIT, error=localisation_error(boxes, true_boxes))
    shares = pairs.groupby(["track_id", "object"], as_index=False).agg(share=("hit", "mean"), hits=("hit", "sum"))
    followed = shares[shares["share"] > 0.5].sort_values("hits", kind="stable").drop_duplicates("track_id", keep="last")
    matched = tracks.merge(followed[["track_id", "object"]], on="track_id", how="left")
    keys = ["frame", "track_id", "object"]
    return matched.merge(pairs[[*keys, "error"]], on=keys, how="left")
