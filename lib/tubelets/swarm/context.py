"""Learned contextual constraints: whether a track lies, grows and moves as a sign passed on a drive does."""

import numpy as np
import pandas as pd
from scipy.special import logit

from tubelets.swarm.network import Network
from tubelets.swarm.windows import centres, sides

FEATURES = ["height in frame", "distance from middle", "size", "growth", "outward travel", "upward travel"]
MAXIMUM_LOG_ODDS = 5.0  # staged drives cannot speak more surely than this about real ones


def track_features(tracks: pd.DataFrame, image_size: tuple[int, int]) -> pd.DataFrame:
    """Each track's position and size as shares of the frame, and its growth and travel in its own size."""
    rows = {}
    for track_id, track in tracks.groupby("track_id"):
        boxes = track[["x1", "y1", "x2", "y2"]].to_numpy()
        centre, width = centres(boxes), sides(boxes)[:, 0]
        across, down = np.median(centre, axis=0) / image_size - 0.5
        travel = np.arcsinh((centre[-1] - centre[0]) / np.median(width))
        size, growth = np.log(np.median(width) / image_size[0]), np.log(width[-1] / width[0])
        rows[track_id] = [-down, abs(across), size, growth, travel[0] * np.sign(across), -travel[1]]
    return pd.DataFrame.from_dict(rows, orient="index", columns=FEATURES, dtype=float)


def in_context(
    tracks: pd.DataFrame, context: Network, image_size: tuple[int, int], *, filtered: bool = True
) -> pd.DataFrame:
    """The tracks whose log-odds are positive.

    Where the responses were `filtered`, the filter's mean log-odds count too: a clear sign stays if the car stands.
    """
    features = track_features(tracks, image_size)
    log_odds = pd.Series(context(features.to_numpy())[:, 0], features.index).clip(-MAXIMUM_LOG_ODDS, MAXIMUM_LOG_ODDS)
    if filtered:
        confirmed = tracks[~tracks["filled"]]
        log_odds += logit(confirmed["support"].clip(upper=1 - 1e-6)).groupby(confirmed["track_id"]).mean()
    return tracks[tracks["track_id"].isin(log_odds.index[log_odds > 0])].reset_index(drop=True)
