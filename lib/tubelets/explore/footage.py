"""A video's boxes, labels and pictures, as the explorer takes them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets import formats
from tubelets.alignment import first_frame_of
from tubelets.formats.paired import read_both
from tubelets.table import fact
from tubelets.vision.render import aligned
from tubelets.vision.video import open_video


@dataclass(frozen=True)
class Footage:
    """One video's boxes. With a `video`, frames count from 0. `is_scored` tells which rows partial labels can judge."""

    name: str
    detections: pd.DataFrame
    truth: pd.DataFrame | None
    video: Path | None
    fps: float | None
    size: tuple[int, int] | None
    is_scored: Callable[[pd.DataFrame], np.ndarray] | None = None


def own_footage(
    detections: str | Path, truth: str | Path | None = None, video: str | Path | None = None
) -> list[Footage]:
    """The videos in a user's files, of any format. With a `video`, only that one."""
    opened = open_video(video) if video else None
    size = opened.size if opened else None
    if truth:
        found, true = read_both(Path(detections), Path(truth), size)
    else:
        found, true = formats.read_detections(detections, image_size=size), None
    found.attrs = (true.attrs if true is not None else {}) | found.attrs
    if opened:
        first = first_frame_of(found if true is None else true)
        found, true = (None if table is None else aligned(table, opened, first) for table in (found, true))
        return [Footage(opened.path.name, found, true, opened.path, opened.fps or fact(found, "fps"), size)]
    footage = []
    for name, boxes in found.groupby("video") if "video" in found and len(found) else [(Path(detections).name, found)]:
        labels = true
        if true is not None and "video" in true and "video" in found:
            labels = true[true["video"] == name]
        footage.append(Footage(str(name), boxes, labels, None, fact(boxes, "fps"), fact(boxes, "image_size")))
    return footage
