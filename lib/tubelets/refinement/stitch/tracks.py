"""A shot's finished tracks, and how their boxes depart from straight lines."""

from dataclasses import dataclass

import numpy as np

from tubelets.refinement.stitch import constants
from tubelets.refinement.stitch.classes import vote
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.filling import Rows, fill
from tubelets.refinement.stitch.series import faded_mean, line_fits
from tubelets.refinement.stitch.tracklets import Tracklets


@dataclass(frozen=True)
class Tracks:
    """Each array has an entry for each of `rows`, on its last axis. Edges are in the order x1, y1, x2, y2."""

    shot: Shot
    rows: Rows
    label: np.ndarray
    label_share: np.ndarray
    certainty: np.ndarray  # of the link that leaves the row's detection
    spare: np.ndarray
    size: np.ndarray  # (edges, n) the side that each edge bounds
    offsets: np.ndarray  # (fits, edges, n) from each edge to the lines fitted along it, the narrowest fit first
    slopes: np.ndarray  # (edges, n) pixels a step
    telling: np.ndarray  # 1 for a detection with one on each side, as only those show an offset worth the name
    residuals: np.ndarray  # (fits, edges, n) the usual size of the offsets around there, in box sizes
    centre_residuals: np.ndarray  # (fits, axes, n) the same for the box's centre, in the first and third fits

    @property
    def trust(self) -> float:
        """From 0, where frames are so far apart that the detector's word stands, to 1."""
        return float(np.interp(self.shot.rate, constants.TRUSTED_RATE, (0, 1)))

    @property
    def presence_trust(self) -> float:
        return float(np.interp(self.shot.rate, constants.PRESENCE_RATE, (0, 1)))

    def in_image(self, box: np.ndarray) -> np.ndarray:
        """Boxes of `rows`, with the camera's jolts put back."""
        detections = self.shot.detections
        if not detections["jolt"].any():
            return box
        latest = np.searchsorted(detections["step"], self.rows.step, "right") - 1
        return box + np.tile(detections["jolt"][latest.clip(0)], 2)


def build_tracks(
    shot: Shot, tracklets: Tracklets, certainty: np.ndarray, spare: np.ndarray, extend_seconds: float
) -> Tracks:
    rows, (label, share) = fill(shot, tracklets, extend_seconds), vote(shot, tracklets)
    tick, seen = rows.time * shot.rate, ~rows.filled
    weight = np.where(seen, 0.3 + 0.7 * rows.score, constants.FILLED_WEIGHT)
    memories = np.maximum(np.multiply(constants.MEMORY_SECONDS, shot.rate), constants.MEMORY_STEPS)
    fits = [line_fits(rows.starts, tick, rows.box, weight, memory) for memory in memories]
    offsets, size = (
        np.array([fit[0] for fit in fits]),
        np.tile((rows.box[:, 2:] - rows.box[:, :2]).T.astype("f4"), (2, 1)),
    )
    telling = (seen & np.roll(seen, 1) & np.roll(seen, -1)).astype(np.float32)
    telling[rows.starts[:-1]] = telling[rows.starts[1:] - 1] = 0
    centres = bounded((offsets[::2, :2] + offsets[::2, 2:]) / 2, size[:2], slice(None, None, 2))
    usual = along_tracks(shot, rows, telling, np.vstack([bounded(offsets, size).reshape(16, -1), *centres]))
    at = rows.source
    about = label[at], share[at], certainty[at], spare[at]
    return Tracks(
        shot,
        rows,
        *about,
        size,
        offsets,
        fits[1][1],
        telling,
        usual[:16].reshape(4, 4, -1),
        usual[16:].reshape(2, 2, -1),
    )


def bounded(offsets: np.ndarray, size: np.ndarray, fits: slice = slice(None)) -> np.ndarray:
    """The sizes of the fits' offsets in box sizes."""
    return np.minimum(np.abs(offsets) / size, np.array(constants.LARGEST_RESIDUALS, np.float32)[fits, None, None])


def along_tracks(shot: Shot, rows: Rows, telling: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The mean of `values` over the detections within about 0.7 s."""
    return faded_mean(rows.starts, rows.time, values, telling + 0.02 * ~rows.filled, max(0.7, 6 / shot.rate))
