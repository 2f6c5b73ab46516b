"""A frame's result with no delay: its own boxes, judged by their tracks so far, and guesses for objects just missed."""

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.kernels import compiled, inlined
from tubelets.refinement.clip import Tubelets
from tubelets.refinement.live.linking import Frame, LiveLinker
from tubelets.refinement.stitch.constants import MOST_LIFT
from tubelets.refinement.stitch.ends import CENTRE, QUICK, SLOW, TRAITS
from tubelets.refinement.stitch.objects import SLIVER
from tubelets.table import NO_OBJECT

NETWORK_SHARE = 0.5  # of the logit that a box is right. The detector's own is the rest, as it knows a new scene better
OBJECT_EVIDENCE, MOST_EVIDENCE = 4.0, 2.0  # the sum of those logits that makes an object, and the most from one box
# A guess is right about as often as wrong, unless the object is sure, long known, clear of the border and just seen.
GUESS_PRESENCE, GUESS_BOXES, GUESS_BORDER = 0.85, 8, 0.3  # the border is in box sizes
GUESS_SECONDS, GUESS_STEPS = 0.1, 8  # the shorter counts


class AtOnce:
    def __init__(self, linker: LiveLinker, extend: float, rescore: bool) -> None:
        self._linker, self._settings = linker, (NETWORK_SHARE * rescore, float(min(extend, GUESS_SECONDS)))
        self._presence = linker.model.newest.without(["company"])  # an object is as sure in a crowd as alone
        self._objects, self._result = np.zeros(1, np.int64), Tubelets.end_to_end([])
        self.first_needed = 0

    def add(self, frame: Frame) -> None:
        linker = self._linker
        linker.link(frame)
        self.first_needed = frame.step - GUESS_STEPS
        traits = linker.tails.traits[: linker.count]
        presence = self._presence(TRAITS.inputs(traits))[:, 0].astype(np.float64)
        state = linker.detections, linker.links, linker.first, linker.tracks, linker.tails.state, traits, presence
        given = frame.first_row, frame.step, frame.time, frame.box, frame.score, frame.label
        self._result = Tubelets(*_judge(*state, self._objects, *given, *self._settings, *linker.image_size))

    def release(self, step: int) -> Tubelets:
        return self._result


@inlined
def _logit(score: float) -> float:
    return np.log((score + 1e-4) / (1.0001 - score))


@compiled
def _judge(
    detections: np.ndarray,
    links: np.ndarray,
    first: int,
    tracks: np.ndarray,
    tails: np.ndarray,
    traits: np.ndarray,
    presence: np.ndarray,
    objects: np.ndarray,
    first_row: int,
    step: int,
    now: float,
    given_box: np.ndarray,
    given_score: np.ndarray,
    given_label: np.ndarray,
    network_share: float,
    guess_seconds: float,
    width: float,
    height: float,
) -> tuple:
    """The arrays of `Tubelets`: a row for each given box, and then the guesses. `objects[0]` counts the ids given."""
    count, room = len(given_box), len(given_box) + len(traits)
    track_id, row, label = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room, np.int64)
    box, score, link_score, filled = np.empty((room, 4)), np.empty(room), np.empty(room), np.empty(room, np.bool_)
    for at in range(room):
        track_id[at], link_score[at], filled[at] = NO_OBJECT, np.nan, at >= count
    for at in range(count):
        row[at], score[at], label[at] = first_row + at, given_score[at], given_label[at]
        for edge in range(4):
            box[at, edge] = given_box[at, edge]
    for k in range(len(traits)):
        track, tail, trait = tracks[k], tails[k], traits[k]
        one, link = detections[track.tail], links[track.tail]
        there = network_share * presence[k] + (1 - network_share) * _logit(one.score)
        if track.best_score < CONFIDENT:  # steadiness alone is no evidence
            there = min(there, _logit(track.best_score) + MOST_LIFT)
        likely = 1 / (1 + np.exp(-there))
        if track.tail >= first:
            track.evidence = max(track.evidence + min(there, MOST_EVIDENCE), 0.0)
            if track.id == 0 and track.evidence >= OBJECT_EVIDENCE:
                objects[0] += 1
                track.id = objects[0]
            if track.id and max(likely, one.score) >= CONFIDENT:
                at = link.row - first_row
                track_id[at], label[at], link_score[at] = track.id, tail.label, link.certainty
                score[at] = max(one.score, CONFIDENT + SLIVER * likely)
        elif track.id and now - tail.time <= guess_seconds + 1e-6 and step - tail.step <= GUESS_STEPS:
            if likely < GUESS_PRESENCE or track.boxes < GUESS_BOXES or trait.border < GUESS_BORDER:
                continue
            for edge in range(4):
                axis = edge % 2
                velocity = (tail.slope[QUICK, CENTRE + axis] + tail.slope[SLOW, CENTRE + axis]) / 2
                box[count, edge] = one.box[edge] + one.jolt[axis] + velocity * (now - tail.time)
            if min(box[count, 0], box[count, 1]) >= 0 and box[count, 2] <= width and box[count, 3] <= height:
                track_id[count], row[count], label[count] = track.id, link.row, tail.label
                score[count] = CONFIDENT + SLIVER * likely / 2
                count += 1
    kept = slice(0, count)
    return (
        track_id[kept],
        row[kept],
        np.full(count, step),
        box[kept],
        score[kept],
        label[kept],
        filled[kept],
        link_score[kept],
    )
