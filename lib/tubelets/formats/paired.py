"""Detections and their truth, read so that each supplies what the other lacks."""

from pathlib import Path

import pandas as pd

from tubelets import formats
from tubelets.formats import imagenet_vid
from tubelets.formats.recognise import format_of


def read_both(
    detections: Path, truth: Path, image_size: tuple[int, int] | None = None, scores: str | None = None
) -> tuple[pd.DataFrame, pd.DataFrame]:
    if imagenet_vid.is_dataset(truth):
        labels = imagenet_vid.validation_truth(truth)
        if format_of(detections) == "vid":  # the truth has the image ids
            return formats.vid.read_results(detections, scores), labels
        return formats.read_detections(detections, image_size=labels.attrs["image_size"], scores=scores), labels
    if format_of(truth) == "yolo":  # its fractions take the detections' image size
        found = formats.read_detections(detections, image_size=image_size, scores=scores)
        return found, formats.read_truth(truth, image_size=image_size or found.attrs.get("image_size"))
    labels = formats.read_truth(truth, image_size=image_size)
    size = image_size or labels.attrs.get("image_size")
    index = truth if format_of(truth) == "coco" and format_of(detections) == "coco-results" else None
    return formats.read_detections(detections, image_size=size, scores=scores, index=index), labels
