"""HOTA and IDF1 as TrackEval defines them, with F1 and the count of objects.

All come from one list of the found and true boxes that overlap, so many short tracks cost no more than a few long ones.
"""

from dataclasses import dataclass

import numpy as np

from tubelets.boxes import CONFIDENT, inside, iou, run_starts
from tubelets.kernels import compiled
from tubelets.metrics.pairing import REGION, Pairing
from tubelets.metrics.precision import mean_over_classes

EPSILON = np.finfo(float).eps
OVERLAPS = np.arange(0.05, 0.99, 0.05) - EPSILON  # that HOTA averages over
MATCH = 0.5  # the IoU of a match for the other figures


@dataclass(frozen=True)
class IdentityCounts:
    """Counts for each class and video, which add up over videos. HOTA's have one for each overlap."""

    association: np.ndarray  # (classes, videos, overlaps) AssA × true positives
    boxes: np.ndarray  # (classes, videos, overlaps) true positives + false negatives + false positives
    identified: np.ndarray  # (classes, videos) IDTP
    matched: np.ndarray  # (classes, videos) true positives, whatever their identities
    detections: np.ndarray  # (classes, videos) the mean of the numbers of true and found boxes
    found_objects: np.ndarray  # (videos,) tracks of which the labels can judge at least half
    true_objects: np.ndarray  # (videos,)

    def scores(self, weights: np.ndarray | None = None) -> dict[str, np.ndarray]:
        """With each video counted `weights[..., video]` times.

        `objects` is the number found for each true one. The rest are in percent, averaged over classes.
        """
        weights = np.ones(self.boxes.shape[1]) if weights is None else weights
        with np.errstate(invalid="ignore", divide="ignore"):
            hota = np.sqrt((weights @ self.association) / (weights @ self.boxes)).mean(axis=-1)
            idf1, f1 = (hits @ weights.T / (self.detections @ weights.T) for hits in (self.identified, self.matched))
            objects = weights @ self.found_objects / (weights @ self.true_objects)
        by_class = {"hota": hota, "idf1": idf1, "f1": f1}
        return {name: mean_over_classes(list(values)) for name, values in by_class.items()} | {"objects": objects}


def count_identities(pairing: Pairing, minimum_score: float = CONFIDENT) -> IdentityCounts:
    found, true = pairing.found, pairing.true
    shape = classes, videos = len(pairing.classes), len(pairing.videos)
    used = (found.label < classes) & (pairing.score >= minimum_score)
    real = (true.label != REGION) & (true.label < classes) & ~pairing.ignore
    room = np.diff(true.starts)[found.image[used]].sum()  # of which only the part that is filled takes memory
    ours, theirs, overlap, in_region = _overlapping(
        found.image, found.box, found.label, used, true.starts, true.box, true.label, room
    )

    # A box is not judged if it matches an ignored object, or matches nothing and lies in an ignored region.
    close = np.flatnonzero(overlap >= MATCH)
    matches = close[_assigned(found.image[ours[close]], ours[close], theirs[close], overlap[close])]
    judged = used & ~in_region
    judged[ours[matches]] = real[theirs[matches]]
    hits = theirs[matches][real[theirs[matches]]]
    kept = judged[ours] & real[theirs]
    ours, theirs, overlap = ours[kept], theirs[kept], overlap[kept]

    # A track counts anew in each class. A couple is a found and a true track that ever overlap.
    found_track, true_track = (side.track * (classes + 1) + side.label.clip(0, classes) for side in (found, true))
    _, first, couple = np.unique(
        found_track[ours] * (true_track.max(initial=0) + 1) + true_track[theirs], return_index=True, return_inverse=True
    )
    our_track, their_track = found_track[ours[first]], true_track[theirs[first]]
    lengths = np.bincount(found_track[judged])[our_track] + np.bincount(true_track[real])[their_track]
    found_cell, true_cell = (side.label * videos + side.video for side in (found, true))
    cell = true_cell[theirs[first]]

    def total(cells: np.ndarray, values: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(cells, values, classes * videos).reshape(shape)

    # HOTA matches each frame once, preferring the couples that agree over the whole video.
    share = overlap / (np.bincount(ours, overlap)[ours] + np.bincount(theirs, overlap)[theirs] - overlap)
    agreement = np.bincount(couple, share)
    chosen = _assigned(found.image[ours], ours, theirs, (agreement / (lengths - agreement))[couple] * overlap)
    couples, overlaps = couple[chosen], overlap[chosen]
    together = [np.bincount(couples[overlaps >= least], minlength=len(first)) for least in OVERLAPS]
    both = total(found_cell[judged]) + total(true_cell[real])

    # IDF1 gives each true track one found track for the whole video.
    frames = np.bincount(couple, overlap >= MATCH).astype(float)
    order = np.flatnonzero(frames)[np.argsort(cell[frames > 0], kind="stable")]
    partners = order[_assigned(cell[order], our_track[order], their_track[order], frames[order])]

    return IdentityCounts(
        association=np.stack([total(cell, count**2 / np.maximum(lengths - count, 1)) for count in together], axis=-1),
        boxes=np.stack([both - total(cell, count) for count in together], axis=-1),
        identified=total(cell[partners], frames[partners]),
        matched=total(true_cell[hits]),
        detections=both / 2,
        found_objects=_count_tracks(found_track[used], found.video[used], judged[used], videos),
        true_objects=_count_tracks(true_track[real], true.video[real], real[real], videos),
    )


def _count_tracks(track: np.ndarray, video: np.ndarray, judged: np.ndarray, videos: int) -> np.ndarray:
    """In each video, the tracks with at least half of their boxes judged."""
    boxes = np.bincount(track)
    video_of = np.zeros(len(boxes), int)
    video_of[track] = video
    return np.bincount(video_of[2 * np.bincount(track, judged) >= np.maximum(boxes, 1)], minlength=videos)


@compiled
def _overlapping(
    image: np.ndarray,
    box: np.ndarray,
    label: np.ndarray,
    used: np.ndarray,
    true_starts: np.ndarray,
    true_box: np.ndarray,
    true_label: np.ndarray,
    room: int,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The found and true boxes of one class that overlap, their IoU, and which found boxes lie in a region."""
    ours, theirs, overlaps = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room)
    count, in_region = 0, np.zeros(len(box), np.bool_)
    for i in range(len(box)):
        if not used[i]:
            continue
        for j in range(true_starts[image[i]], true_starts[image[i] + 1]):
            if true_label[j] == REGION:
                in_region[i] |= inside(box, i, true_box, j) > 0.5
            elif true_label[j] == label[i]:
                ours[count], theirs[count], overlaps[count] = i, j, iou(box, i, true_box, j)
                count += overlaps[count] > 0
    return ours[:count], theirs[:count], overlaps[:count], in_region


def _assigned(group: np.ndarray, ours: np.ndarray, theirs: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """Which pairs make the one-to-one matching of greatest worth. Pairs come in runs of one `group`."""
    starts, chosen = run_starts(group), np.zeros(len(group), bool)
    rows, columns = (np.full(side.max(initial=0) + 1, -1) for side in (theirs, ours))
    _assign_groups(starts, ours, theirs, worth, rows, columns, chosen)
    return chosen


@compiled
def _assign_groups(
    starts: np.ndarray,
    ours: np.ndarray,
    theirs: np.ndarray,
    worth: np.ndarray,
    row: np.ndarray,
    column: np.ndarray,
    chosen: np.ndarray,
) -> None:
    """`row` and `column` give each side's place in its group's matrix. No member is in two groups."""
    for group in range(len(starts) - 1):
        height = width = 0
        for k in range(starts[group], starts[group + 1]):
            if row[theirs[k]] < 0:
                row[theirs[k]], height = height, height + 1
            if column[ours[k]] < 0:
                column[ours[k]], width = width, width + 1
        cost = np.zeros((height, max(width, height)))
        for k in range(starts[group], starts[group + 1]):
            cost[row[theirs[k]], column[ours[k]]] = -worth[k]
        owner = _hungarian(cost)
        for k in range(starts[group], starts[group + 1]):
            chosen[k] = owner[column[ours[k]]] == row[theirs[k]]


@compiled
def _hungarian(cost: np.ndarray) -> np.ndarray:
    """Each column's row, or -1, in the cheapest assignment of all rows. SciPy's would cost a Python call a frame."""
    height, width = cost.shape
    row_price, price = np.zeros(height), np.zeros(width + 1)
    owner, came_from = np.full(width + 1, -1), np.zeros(width, np.int64)
    slack, reached = np.empty(width), np.empty(width + 1, np.bool_)
    for new in range(height):
        # Grow the shortest path to a free column, from a spare last column that holds the new row.
        at, owner[width] = width, new
        slack.fill(np.inf)
        reached.fill(False)
        while owner[at] >= 0:
            reached[at], row, step, nearest = True, owner[at], np.inf, 0
            for j in range(width):
                if not reached[j]:
                    reduced = cost[row, j] - row_price[row] - price[j]
                    if reduced < slack[j]:
                        slack[j], came_from[j] = reduced, at
                    if slack[j] < step:
                        step, nearest = slack[j], j
            for j in range(width + 1):
                if reached[j]:
                    row_price[owner[j]] += step
                    price[j] -= step
                else:
                    slack[j] -= step
            at = nearest
        while at != width:
            owner[at] = owner[came_from[at]]
            at = came_from[at]
    return owner
