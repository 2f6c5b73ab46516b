"""Detections and their truth, read so that each supplies what the other lacks."""

from pathlib import Path
from typing import Any

import pandas as pd

from tubelets import alignment, formats
from tubelets.formats import imagenet_vid
from tubelets.formats.recognise import format_of


def read_both(
    detections: Path,
    truth: Path,
    image_size: tuple[int, int] | None = None,
    scores: str | None = None,
    *,
    truth_columns: str | None = None,
    truth_first_frame: int | None = None,
    **reading: Any,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """`reading` holds more of `read`'s keywords, for the detections. Both keep their own frame numbers."""
    kind = None if reading.get("columns") else format_of(detections)
    if imagenet_vid.is_dataset(truth):
        labels = imagenet_vid.validation_truth(truth)
        if kind == "vid":  # the truth has the image ids
            return formats.vid.read_results(detections, scores), labels
    else:
        labels = formats.read_truth(
            truth, image_size=image_size, columns=truth_columns, first_frame=truth_first_frame, fps=reading.get("fps")
        )
    index = truth if kind == "coco-results" and labels.attrs.get("format") == "coco" else None
    if isinstance(fps := labels.attrs.get("fps"), float) and not reading.get("fps"):
        reading["fps"] = fps
    found = formats.read_detections(detections, image_size=image_size, scores=scores, index=index, **reading)
    if "image_size" not in found.attrs and not alignment.in_fractions(labels):
        found = alignment.with_facts(found, image_size=labels.attrs.get("image_size"))
    return alignment.in_pixels_of(found, labels), alignment.in_pixels_of(labels, found)
