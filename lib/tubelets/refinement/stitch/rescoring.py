"""Give each box the probability that it is right, from its own track and the boxes that touch it.

Nothing else in view counts, so an object is as sure in a crowd as it is alone.
"""

import numpy as np

from tubelets.models.network import Network
from tubelets.refinement.stitch import constants
from tubelets.refinement.stitch.detections import touching_pairs
from tubelets.refinement.stitch.features import logit, sigmoid, softsign
from tubelets.refinement.stitch.series import faded_mean
from tubelets.refinement.stitch.tracks import Tracks

NEAR, FAR = (0.12, 1.5), (1.0, 5.0)  # seconds or steps along a track, whichever is longer
UNENDED = 9  # steps that a track is taken to go on beyond the end of a shot

_GROUPS = {
    "box_duplicates": [
        "duplicate",
        "inside_stronger",
        "around_stronger",
        "weaker",
        "detected",
        "other_class",
        "hidden",
    ],
    "box_scores": ["score", "odds", "near_score", "near_odds", "far_score", "far_odds", "best", "mean", "adjacent"],
    "box_wavering": ["wavering", "far_wavering", "odds_spread", "mean_odds", "best_odds"],
    "box_gaps": ["seen", "extended", "unseen_steps", "unseen_seconds", "gap", "near_seen", "far_seen", "travel"],
    "box_links": ["link", "near_link", "detections", "duration", "from_end", "rate"],
    "box_classes": ["agrees", "label_share"],
    "box_motion": ["moved", "speed", "residual_0", "residual_2", "residual_3"],
    "box_place": ["border", "size"],
}
BOX_FEATURES = {name: group for group, names in _GROUPS.items() for name in names}


def own_odds(score: np.ndarray) -> np.ndarray:
    """The logit, with its tails drawn in so that detectors that saturate are on a like scale. Order is kept."""
    return 3 * np.arcsinh(logit(score) / 3)


def describe_boxes(tracks: Tracks, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`BOX_FEATURES` as (names, rows), and each box's rough strength, which says which of two duplicates should win."""
    rows, clip, rate = tracks.rows, tracks.shot.clip, tracks.shot.rate
    firsts, lengths, since, until = rows.starts[:-1], np.diff(rows.starts), rows.since, rows.until
    seen, score, odds = (one.astype(np.float32) for one in (~rows.filled, rows.score, own_odds(rows.score) / 4))
    outside = (since < 0) | (until < 0)
    # Inside a gap a track counts as unseen, but its extensions weigh nothing.
    # How much a score wavers shows how much it is worth: a steady 0.8 means more than 0.6 and 0.95 in turn.
    wavering = np.abs(odds - np.roll(odds, 1)) * seen
    wavering[firsts] = 0
    series = np.array([seen, seen * score, seen * odds, tracks.certainty, wavering], np.float32)
    near, far = (
        faded_mean(rows.starts, rows.time, series, ~outside, max(seconds, steps / rate))
        for seconds, steps in (NEAR, FAR)
    )
    count = np.add.reduceat(seen, firsts)
    mean_odds = (np.add.reduceat(series[2], firsts) / count).repeat(lengths)
    strength = (seen * (0.5 + score) + near[1] + far[1]) * (0.3 + softsign(count, 3.0)).repeat(lengths)

    if clip.class_scores.shape[1] == 1:
        agrees = clip.first_class[rows.source] == tracks.label
    else:
        agrees = clip.class_scores[rows.source, tracks.label] / np.maximum(clip.score[rows.source], 1e-9)
    opening, closing = rows.step == tracks.shot.first_step, rows.step == tracks.shot.last_step
    lasts = rows.starts[1:] - 1
    born, dies = firsts + until[firsts], lasts - since[lasts]
    born, dies, place = born - UNENDED * opening[born], dies + UNENDED * closing[dies], np.arange(len(rows))
    behind, ahead = np.roll(series[1], 1), np.roll(series[1], -1)
    behind[firsts] = ahead[lasts] = 0
    unseen = np.where(outside, np.maximum(since, until), np.minimum(since, until)).astype(np.float32)
    size, placed = tracks.size, box.T.astype(np.float32, order="C")
    speed = (np.abs(tracks.slopes[:2] + tracks.slopes[2:]) / size[:2]).sum(axis=0)
    margins = np.minimum(placed[:2], np.array(clip.image_size, np.float32)[:, None] - placed[2:])
    described = _describe_overlaps(rows.step, box, strength, tracks.label, series[1]) | {
        "score": score,
        "odds": odds,
        "near_score": near[1] / (near[0] + 1e-6),
        "near_odds": near[2] / (near[0] + 1e-6),
        "far_score": far[1] / (far[0] + 1e-6),
        "far_odds": far[2] / (far[0] + 1e-6),
        "best": np.maximum.reduceat(score, firsts).repeat(lengths),
        "mean": (np.add.reduceat(series[1], firsts) / count).repeat(lengths),
        "wavering": softsign(np.add.reduceat(wavering, firsts) / count, 0.1).repeat(lengths),
        "far_wavering": softsign(far[4] / (far[0] + 1e-6), 0.1),
        "odds_spread": softsign(np.add.reduceat(seen * np.abs(odds - mean_odds), firsts) / count, 0.15).repeat(lengths),
        "mean_odds": mean_odds,
        "best_odds": np.maximum.reduceat(odds, firsts).repeat(lengths),
        "adjacent": np.where(opening, ahead, np.where(closing, behind, (behind + ahead) / 2)),
        "seen": seen,
        "extended": outside,
        "unseen_steps": softsign(unseen, 3.0),
        "unseen_seconds": softsign(unseen / rate, 0.3),
        "gap": softsign((since + until) / rate, 0.7) * ~outside,
        "near_seen": near[0],
        "far_seen": far[0],
        "travel": softsign(speed * unseen, 1.0),
        "link": np.where(outside, 1, series[3]),
        "near_link": near[3],
        "detections": softsign(count - 1, 4.0).repeat(lengths),
        "duration": softsign(count / rate, 1.5).repeat(lengths),
        "from_end": softsign(np.minimum(place - born.repeat(lengths), dies.repeat(lengths) - place).clip(0), 3.0),
        "rate": softsign(np.array(rate), 8.0),
        "agrees": agrees,
        "label_share": tracks.label_share,
        "moved": softsign((np.abs(box - tracks.in_image(rows.box)).T.astype("f4", order="C") / size).sum(axis=0), 0.15),
        "speed": softsign(speed, 0.2),
        "residual_0": softsign(tracks.residuals[0].sum(axis=0), 0.03),
        "residual_2": softsign(tracks.residuals[2].sum(axis=0), 0.1),
        "residual_3": softsign(tracks.residuals[3].sum(axis=0), 0.2),
        "size": softsign(np.sqrt(size[0] * size[1]) / np.sqrt(np.prod(clip.image_size)), 0.07),
        "border": softsign((margins / size[:2]).min(axis=0), 0.2),
    }
    features = np.empty((len(BOX_FEATURES), len(rows)), np.float32)
    for column, name in enumerate(BOX_FEATURES):
        features[column] = described[name]
    return features, strength


def _describe_overlaps(
    step: np.ndarray, box: np.ndarray, strength: np.ndarray, label: np.ndarray, seen_score: np.ndarray
) -> dict[str, np.ndarray]:
    """Each box's worst overlaps: with stronger and weaker boxes, with detections, and with boxes nearer the camera."""
    a, b, iou = touching_pairs(step, box, constants.TOUCHING_IOU)
    strong = np.where(strength[a] < strength[b], b, a)
    weak, area = a + b - strong, ((box[:, 2] - box[:, 0]) * (box[:, 3] - box[:, 1])).astype(np.float32)
    shared = iou / (1 + iou) * (area[strong] + area[weak])
    of_strong, of_weak = shared / area[strong], shared / area[weak]
    alike = label[strong] == label[weak]
    alike_iou, in_front = iou * alike, box[:, 3][strong] > box[:, 3][weak]

    def worst(*parts: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
        result = np.zeros(len(box), np.float32)
        for rows, values in parts:
            np.maximum.at(result, rows, values)
        return result

    return {
        "duplicate": worst((weak, alike_iou)),
        "inside_stronger": worst((weak, of_weak * alike)),
        "around_stronger": worst((weak, of_strong * alike)),
        "weaker": worst((strong, alike_iou * strength[weak] / (strength[strong] + 1e-6))),
        "detected": worst((strong, alike_iou * seen_score[weak]), (weak, alike_iou * seen_score[strong])),
        "other_class": worst((weak, iou - alike_iou)),
        "hidden": worst(
            (weak, of_weak * seen_score[strong] * in_front), (strong, of_strong * seen_score[weak] * ~in_front)
        ),
    }


def base_ranking(tracks: Tracks) -> np.ndarray:
    return own_odds(tracks.rows.score) - constants.DOUBT * (1 - tracks.trust) ** 2 * tracks.rows.filled


def rank(base: np.ndarray, trust: np.ndarray | float, features: np.ndarray, context: Network) -> np.ndarray:
    # Even with no trust, context breaks the ties of a detector that rounds its scores.
    return base + (trust**2 + 1e-7) * context.by_column(features)[0].astype(float)


def rescore(tracks: Tracks, features: np.ndarray, context: Network, presence: Network) -> np.ndarray:
    """A probability from two opinions, each heeded only as far as the frame rate deserves trust.

    `presence` says whether an object is there at all, but among likely boxes its order is noise. Those are ranked
    by the detector's own logit, moved by the linear `context`: a detector knows best which of its boxes are exact.
    With no trust, the detector's order stands; double precision keeps even its finest steps.
    """
    rows, trust, (low, high) = tracks.rows, tracks.presence_trust, constants.LIKELY
    ranking = rank(base_ranking(tracks), tracks.trust, features, context)
    there = trust * (presence.by_column(features)[0] + constants.RANKING_SHARE * ranking) + (1 - trust) * ranking
    best = own_odds(np.maximum.reduceat(rows.score, rows.starts[:-1]))
    ceiling = np.where(best < 0, best + constants.MOST_LIFT, np.inf).repeat(np.diff(rows.starts))
    there = np.minimum(there, ceiling + 1e-3 * np.tanh(there / 4))
    likely = ((there - low) / (high - low)).clip(0, 1)
    return sigmoid((1 - likely) * there + likely * (high + np.log1p(np.exp(0.5 * ranking - 1))))
