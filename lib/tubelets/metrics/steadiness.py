"""How steady the boxes look along each true track. It needs no identities, so raw detections are measured too."""

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.metrics.overlaps import match
from tubelets.metrics.pairing import Pairing


def steadiness(pairing: Pairing, weights: np.ndarray | None = None) -> dict[str, np.ndarray]:
    """Compare each true box's confident detection, of any class, with that of the next true box of its track.

    `jitter` is the mean change in an edge's error, in percent of the box's size. `flicker` counts the times per 100
    steps that the detection comes or goes, and `label_changes` the times per 100 detected steps that its label does.
    Each video counts `weights[..., video]` times.
    """
    found, true = pairing.found, pairing.true
    taken = match(pairing, any_class=True)[0][0]
    hits = np.flatnonzero((taken >= 0) & (pairing.score >= CONFIDENT))
    detection = np.full(len(true.row), -1)
    detection[taken[hits]] = hits
    track = true.track
    order = np.argsort(track, kind="stable")
    before, after = order[:-1], order[1:]
    gap = true.frame[after] - true.frame[before]
    follows = (track[before] == track[after]) & ~pairing.ignore[before] & ~pairing.ignore[after] & (gap > 0)
    if follows.any():
        follows &= gap == gap[follows].min()
    before, after = before[follows], after[follows]
    followed = true.video[before]
    seen_before, seen_after = detection[before] >= 0, detection[after] >= 0
    before, after = before[seen_before & seen_after], after[seen_before & seen_after]
    change = (found.box[detection[after]] - true.box[after]) - (found.box[detection[before]] - true.box[before])
    size = np.tile(true.box[before, 2:] - true.box[before, :2], 2)
    events = {
        "jitter": (true.video[before], np.abs(change / size).mean(axis=1)),
        "flicker": (followed, seen_before != seen_after),
        "label_changes": (true.video[before], found.label[detection[before]] != found.label[detection[after]]),
    }
    videos = len(pairing.videos)
    weights = np.ones(videos) if weights is None else weights
    with np.errstate(invalid="ignore"):
        return {
            name: 100 * (weights @ np.bincount(video, values, videos)) / (weights @ np.bincount(video, None, videos))
            for name, (video, values) in events.items()
        }
