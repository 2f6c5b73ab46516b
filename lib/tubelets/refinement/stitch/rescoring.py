"""Give each box the probability that it is right, from its track and from the boxes around it."""

import numpy as np

from tubelets.boxes import area, intersection
from tubelets.kernels import compiled
from tubelets.models.network import Network
from tubelets.refinement.steps import sort_runs
from tubelets.refinement.stitch.correction import Motion
from tubelets.refinement.stitch.ends import border_distance
from tubelets.refinement.stitch.model import squash
from tubelets.refinement.stitch.series import faded_mean, scene_by_frame
from tubelets.refinement.stitch.tracks import Tracks

SCORE_FEATURES = 42
OWN_FEATURES = ~np.isin(np.arange(SCORE_FEATURES), [35, 37, 38, 39])  # the others describe the whole scene
DOUBT = 15.0  # taken off a filled box's logit where links cannot be trusted
RANKING_SHARE = 0.35  # of the ranking in the logit of presence
LIKELY = 0.4, 1.6  # the logits of presence across which the ranking takes over


def own_odds(score: np.ndarray) -> np.ndarray:
    """The logit, with its tails drawn in so that detectors that saturate are on a like scale. Order is kept."""
    clipped = score.clip(1e-12, 1 - 1e-12)
    return 3 * np.arcsinh(np.log(clipped / (1 - clipped)) / 3)


def describe_boxes(tracks: Tracks, motion: Motion, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The features of each corrected box, and its rough strength, which says which of two duplicates should win."""
    boxes, clip, rate = tracks.boxes, tracks.clip, tracks.clip.steps_per_second
    seen = (~boxes.filled).astype(np.float32)
    score = boxes.score.astype(np.float32)
    odds = own_odds(boxes.score).astype(np.float32) / np.float32(4)
    if clip.class_scores.shape[1] == 1:
        agrees = (clip.first_class[boxes.row] == boxes.label).astype(np.float32)
    else:
        agrees = (clip.class_scores[boxes.row, boxes.label] / np.maximum(clip.score[boxes.row], 1e-9)).astype(
            np.float32
        )
    # Outside its detections a track counts as unseen, but the extensions themselves weigh nothing.
    inner = ((tracks.since >= 0) & (tracks.until >= 0)).astype(np.float32)
    series = np.column_stack([seen, seen * score, seen * odds, tracks.linked.certainty[boxes.row].astype(np.float32)])
    near, far = (
        faded_mean(tracks.starts, boxes.step, series, inner, max(seconds * rate, steps))
        for seconds, steps in ((0.12, 1.5), (1.0, 5.0))
    )
    lengths = np.diff(tracks.starts)
    detections = np.add.reduceat(seen, tracks.starts[:-1])
    support = (detections / (detections + 3)).repeat(lengths)
    strength = (seen * (0.5 + score) + near[:, 1] + far[:, 1]) * (0.3 + support)
    side = np.log((box[:, 2] - box[:, 0]) * (box[:, 3] - box[:, 1])).astype(np.float32) / 2
    sure = seen * support * near[:, 1] ** 4
    scene = scene_by_frame(tracks.frame_steps, tracks.frame, np.column_stack([score, odds, side]), sure, rate)
    # A detector that also reports its doubts means more by a middling score than one that does not.
    scene[:, :1] = scene_by_frame(tracks.frame_steps, tracks.frame, score[:, None], seen, rate)
    by_frame = sort_runs(tracks.frame_starts, tracks.by_frame.copy(), box)
    features = np.zeros((len(boxes), SCORE_FEATURES), np.float32)
    _describe_overlaps(tracks.frame_starts, by_frame, box, strength, boxes.label, seen * score, features)
    _describe_tracks(
        tracks.starts, box, boxes.box, score, odds, agrees, tracks.label_share, detections, tracks.since, tracks.until,
        series, near, far, side, scene, tracks.frame, motion.unrest, motion.scene_unrest, motion.slopes, rate,
        clip.image_size, features,
    )  # fmt: skip
    return features, strength


def base_ranking(tracks: Tracks) -> np.ndarray:
    return own_odds(tracks.boxes.score) - DOUBT * (1 - tracks.trust) ** 2 * tracks.boxes.filled


def rank(base: np.ndarray, trust: np.ndarray, features: np.ndarray, context: Network) -> np.ndarray:
    # Even with no trust, context breaks the ties of a detector that rounds its scores.
    return base + (trust**2 + 1e-7) * context(features)[:, 0]


def rescore(tracks: Tracks, features: np.ndarray, context: Network, presence: Network) -> np.ndarray:
    """A probability from two opinions, each heeded only as far as the links deserve trust.

    `presence` says whether an object is there at all, but among likely boxes its order is noise. Those are ranked
    by the detector's own logit, moved by the linear `context`: a detector knows best which of its boxes are exact.
    With no trust, the detector's order stands; double precision keeps even its finest steps.
    """
    base, trust = base_ranking(tracks), tracks.trust
    ranking = rank(base, trust, features, context)
    there = trust * (presence(features)[:, 0] + RANKING_SHARE * ranking) + (1 - trust) * ranking
    likely = ((there - LIKELY[0]) / (LIKELY[1] - LIKELY[0])).clip(0, 1)
    logit = (1 - likely) * there + likely * (LIKELY[1] + np.log1p(np.exp(0.5 * ranking - 1)))
    return 1 / (1 + np.exp(-logit))


@compiled
def _describe_overlaps(
    starts: np.ndarray,
    order: np.ndarray,
    box: np.ndarray,
    strength: np.ndarray,
    label: np.ndarray,
    seen_score: np.ndarray,
    features: np.ndarray,
) -> None:
    """Columns 0 to 6: the worst overlaps with stronger boxes, with detections, and with nearer boxes."""

    def raise_to(i: int, column: int, value: float) -> None:
        features[i, column] = max(features[i, column], value)

    # A frame's boxes lie far apart in memory, as rows run by track.
    swept, touching = np.empty((np.diff(starts).max(), 4)), np.empty(len(box) + 1, np.uint64)
    for k in range(len(starts) - 1):
        first, count = np.uint64(starts[k]), np.uint64(starts[k + 1] - starts[k])
        for a in range(count):
            for edge in range(4):
                swept[a, edge] = box[order[first + a], edge]
        for a in range(count):
            found = np.uint64(0)
            for b in range(a + np.uint64(1), count):
                if swept[b, 0] >= swept[a, 2]:
                    break
                touching[found] = b
                found += np.uint64((swept[b, 1] < swept[a, 3]) & (swept[b, 3] > swept[a, 1]))
            for place in range(found):
                i, j = order[first + a], order[first + touching[place]]
                shared = intersection(box, i, box, j)
                if shared == 0:
                    continue
                if strength[i] < strength[j]:
                    i, j = j, i
                of_strong, of_weak = shared / area(box, i), shared / area(box, j)
                overlap = shared / (area(box, i) + area(box, j) - shared)
                if label[i] == label[j]:
                    raise_to(j, 0, overlap)
                    raise_to(j, 1, of_weak)
                    raise_to(j, 2, of_strong)
                    raise_to(i, 3, overlap * strength[j] / (strength[i] + 1e-6))
                    raise_to(i, 4, overlap * seen_score[j])
                    raise_to(j, 4, overlap * seen_score[i])
                else:
                    raise_to(j, 5, overlap)
                if box[i, 3] > box[j, 3]:
                    raise_to(j, 6, of_weak * seen_score[i])
                else:
                    raise_to(i, 6, of_strong * seen_score[j])


@compiled
def _describe_tracks(
    starts: np.ndarray,
    box: np.ndarray,
    raw: np.ndarray,
    score: np.ndarray,
    odds: np.ndarray,
    agrees: np.ndarray,
    label_share: np.ndarray,
    detections: np.ndarray,
    since: np.ndarray,
    until: np.ndarray,
    series: np.ndarray,
    near: np.ndarray,
    far: np.ndarray,
    side: np.ndarray,
    scene: np.ndarray,
    frame: np.ndarray,
    unrest: np.ndarray,
    scene_unrest: np.ndarray,
    slopes: np.ndarray,
    rate: float,
    image_size: tuple[float, float],
    features: np.ndarray,
) -> None:
    for k in range(len(starts) - 1):
        first, last = starts[k], starts[k + 1] - 1
        best = score[first : last + 1].max()
        mean = series[first : last + 1, 1].sum() / detections[k]
        begin, end = first + until[first], last - since[last]
        # Where the video or the window ends, the track does not.
        born = begin if frame[begin] > 0 else begin - 9
        dies = end if frame[end] < len(scene) - 1 else end + 9
        for i in range(first, last + 1):
            row, now = features[i], frame[i]
            width, height = box[i, 2] - box[i, 0], box[i, 3] - box[i, 1]
            outside = max(begin - i, i - end, 0)
            unseen = outside if outside else min(since[i], until[i])
            moved = (abs(box[i, 0] - raw[i, 0]) + abs(box[i, 2] - raw[i, 2])) / width
            moved += (abs(box[i, 1] - raw[i, 1]) + abs(box[i, 3] - raw[i, 3])) / height
            speed = abs(slopes[i, 0] + slopes[i, 2]) / width + abs(slopes[i, 1] + slopes[i, 3]) / height
            row[7], row[8], row[9], row[10] = score[i], odds[i], series[i, 0], outside > 0
            row[11], row[12] = squash(unseen, 3.0), squash(unseen / rate, 0.3)
            row[13] = 0.0 if outside else squash((since[i] + until[i]) / rate, 0.7)
            row[14], row[15], row[16] = near[i, 0], near[i, 1] / (near[i, 0] + 1e-6), near[i, 2] / (near[i, 0] + 1e-6)
            row[17], row[18], row[19] = far[i, 0], far[i, 1] / (far[i, 0] + 1e-6), far[i, 2] / (far[i, 0] + 1e-6)
            row[20], row[21] = 1.0 if outside else series[i, 3], near[i, 3]
            row[22], row[23] = best, mean
            row[24], row[25] = squash(detections[k] - 1, 4.0), squash(detections[k] / rate, 1.5)
            row[26] = squash(max(min(i - born, dies - i), 0), 3.0)
            row[27], row[28] = agrees[i], label_share[k]
            row[29], row[30] = squash(moved, 0.15), squash(speed, 0.2)
            row[31] = squash(speed * unseen, 1.0)
            row[32] = squash(unrest[i, 0] + unrest[i, 1] + unrest[i, 2] + unrest[i, 3], 0.03)
            row[33] = squash(unrest[i, 8] + unrest[i, 9] + unrest[i, 10] + unrest[i, 11], 0.1)
            row[34] = squash(unrest[i, 12] + unrest[i, 13] + unrest[i, 14] + unrest[i, 15], 0.2)
            wide = scene_unrest[now, 12] + scene_unrest[now, 13] + scene_unrest[now, 14] + scene_unrest[now, 15]
            row[35] = squash(wide, 0.2)
            row[36] = squash(border_distance(box, i, image_size[0], image_size[1]), 0.2)
            row[37], row[38] = scene[now, 0], scene[now, 1]
            row[39], row[40] = squash(side[i] - scene[now, 2], 0.7), squash(rate, 8.0)
            before, after = max(i - 1, first), min(i + 1, last)
            behind, ahead = series[before, 1] * (before < i), series[after, 1] * (after > i)
            row[41] = ahead if now == 0 else behind if now == len(scene) - 1 else (behind + ahead) / 2
