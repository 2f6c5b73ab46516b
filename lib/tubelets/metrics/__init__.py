"""Scores of detections against labels. This package knows no method and no data set."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd

from tubelets.alignment import in_fractions, in_pixels_of
from tubelets.errors import InputError
from tubelets.metrics import motion, overlaps
from tubelets.metrics.pairing import Pairing, lined_up, pair
from tubelets.metrics.precision import mean_over_classes
from tubelets.metrics.steadiness import steadiness
from tubelets.table import check

PROTOCOLS = ("coco", "vid")


def evaluate(
    table: pd.DataFrame,
    truth: pd.DataFrame,
    protocol: str | None = None,
    *,
    classes: Iterable[str] | None = None,
    tracking: bool = True,
) -> dict[str, float | None]:
    """Score detections against the truth, in percent. A figure with nothing to measure is None.

    Args:
        table: Detections, or a result. They are lined up with the truth's first frame and image size.
        truth: Labels, with an optional `track_id` and `ignore`.
        protocol: "coco" gives `ap50` and `ap` as pycocotools does; "vid" gives `map`, `slow`, `medium` and `fast`.
        classes: Score only these classes of the truth.
        tracking: False gives AP alone.

    Returns:
        By default `ap50` and `ap` (AP50:95). Where the truth has tracks, also `jitter`, `flicker` and `label_changes`;
        where the detections have them too, `hota`, `idf1`, `f1` and `objects`.

    Example:
        >>> truth = pd.DataFrame({"frame": [0, 1], "x1": 0, "y1": 0, "x2": 10, "y2": 10, "label": "car"})
        >>> evaluate(truth[:1].assign(score=0.9), truth)
        {'ap50': 50.0, 'ap': 50.0}
    """
    if protocol not in (None, *PROTOCOLS):
        raise InputError(f"unknown protocol {protocol!r}: choose from {', '.join(PROTOCOLS)}")
    table, truth = check(table, "detections"), check(truth, "truth", scored=False)
    truth = in_pixels_of(truth, table)
    table = lined_up(table, truth)
    if protocol == "vid" and in_fractions(truth):
        raise InputError("ImageNet VID's protocol counts pixels, but the boxes are fractions: give --image-size")
    if classes is not None:
        truth = truth[truth["label"].str.casefold().isin(["", *(name.casefold() for name in classes)])]
    pairing = pair(table, truth)
    _check_classes(pairing)
    if protocol == "vid":
        frames = truth.attrs.get("frame_count")
        verdicts = motion.judge(pairing, sum(frames.values()) if isinstance(frames, Mapping) else frames)
        by_range = mean_over_classes([one.average_precision() for one in verdicts.values()])
        scores = dict(zip(motion.RANGES, by_range, strict=True))
    else:
        coco = protocol == "coco"
        ap = mean_over_classes([one.average_precision(coco) for one in overlaps.judge(pairing, coco=coco).values()])
        scores = {"ap50": ap[0], "ap": ap.mean()}
    if protocol is None and tracking and "track_id" in truth:
        scores |= _identity_scores(pairing) | steadiness(pairing)
    return {name: float(value) if np.isfinite(value) else None for name, value in scores.items()}


def _check_classes(pairing: Pairing) -> None:
    if not pairing.classes:
        raise InputError("the truth has no box that counts")
    if len(pairing.score) and pairing.found.label.min() >= len(pairing.classes):
        ours = ", ".join(map(repr, pairing.found.table["label"].unique()[:5]))
        theirs = ", ".join(map(repr, pairing.classes[:5]))
        raise InputError(
            f"no label of the detections ({ours}) is a class of the truth ({theirs}): rename them to match"
        )


def _identity_scores(pairing: Pairing) -> dict[str, np.ndarray]:
    if "track_id" not in pairing.found.table:
        return {}
    from tubelets.metrics.identity import count_identities

    return count_identities(pairing).scores()
