"""The raw responses on a set of videos, kept so that no frame is scanned twice."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from tubelets.swarm.cascade import Cascade
from tubelets_study.swarm.data.drives import Clip

CORNERS = ["x1", "y1", "x2", "y2"]


def scan_clips(cascade: Cascade, clips: list[Clip]) -> tuple[pd.DataFrame, int]:
    """A table of `video`, `frame` and corners, and the number of frames scanned."""
    found = {(clip.name, frame): cascade.scan(image) for clip in clips for frame, image in enumerate(clip.frames())}
    keys = pd.DataFrame(list(found), columns=["video", "frame"])
    table = keys.loc[keys.index.repeat([len(windows) for windows in found.values()])].reset_index(drop=True)
    table[CORNERS] = np.vstack(list(found.values()))
    return table, len(found)


def replay(clip: Clip, responses: pd.DataFrame) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each frame of a clip, with the windows that were found in it."""
    own = responses[responses["video"] == clip.name]
    windows, rows_of = np.ascontiguousarray(own[CORNERS]), own.groupby("frame").indices
    for frame, image in enumerate(clip.frames()):
        yield image, windows[rows_of.get(frame, [])]
