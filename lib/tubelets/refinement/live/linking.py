"""Link each frame's boxes to the tracks so far, by `stitch`'s sure links and then by its networks."""

from dataclasses import dataclass, replace

import numpy as np

from tubelets.boxes import CONFIDENT
from tubelets.refinement.clip import Clip
from tubelets.refinement.live import tracks as kernels
from tubelets.refinement.live.claims import claims
from tubelets.refinement.live.tracks import LINK, TRACK
from tubelets.refinement.matching import Matcher
from tubelets.refinement.stitch import constants
from tubelets.refinement.stitch.camera import common_shift
from tubelets.refinement.stitch.candidates import candidates
from tubelets.refinement.stitch.detections import DETECTION, Shot
from tubelets.refinement.stitch.ends import CENTRE, END, QUICK, TRAITS, Ends, describe_ends
from tubelets.refinement.stitch.joining import describe_scene
from tubelets.refinement.stitch.looks import WHOLE, Looks, look_weight, unit
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.pairs import LOOKS, SCENE, describe_pairs
from tubelets.refinement.stitch.rivals import Proposal, judge
from tubelets.refinement.stitch.tracklets import Tracklets
from tubelets.refinement.timeline import Timeline
from tubelets.table import Size

MEMORY_SECONDS, MEMORY_STEPS = 8.0, 4  # for which a lost object is looked for; the longer counts
YOUNG_SECONDS = 0.5  # for which a track with no id is judged again as the sequel of a lost one, beyond any delay
SURVEY_SECONDS = 1.0  # between looks at how the scene moves, and at how far apart its looks lie
ROOM = 1024  # rows that the arrays begin with


@dataclass(slots=True)
class Frame:
    """One frame's boxes, and what its picture showed."""

    step: int
    time: float
    rate: float  # steps a second, lately
    first_row: int  # the count of all boxes before it
    box: np.ndarray
    score: np.ndarray
    label: np.ndarray  # small whole numbers from 0
    looks: np.ndarray | None = None
    camera_move: np.ndarray | None = None  # since the frame before, where the boxes are
    cut: bool = False


class LiveLinker:
    """The last seconds' detections and their links. The newest frame's are `first:size`.

    The first `count` of `tracks` are open, and `tails` describes their ends.
    """

    def __init__(
        self, model: StitchModel, image_size: Size, delay: float, longest_gap: float, match: Matcher, camera: bool
    ) -> None:
        self.model, self.image_size, self.delay = model, image_size, delay
        self._longest_gap, self._match, self._use_camera = longest_gap, match, camera
        self.detections, self.links = np.zeros(ROOM, DETECTION), np.zeros(ROOM, LINK)
        self._vectors, self._weight = np.zeros((ROOM, 0), np.float32), np.zeros(ROOM, np.float32)
        self.tracks, self.tails = np.zeros(ROOM, TRACK), Ends(np.zeros(ROOM, END), TRAITS.blank(ROOM))
        self.first = self.size = self.count = 0
        self.needed_from = np.inf  # the step from which others still want the detections
        self.shot_step, self._shot_time, self._surveyed = -1, 0.0, -np.inf
        self._jolt = np.zeros(2)
        # Only pictures tell the camera's drift. The links so far are too noisy: they cost more ids than they save.
        self._camera: np.ndarray | None = None
        self._scene = SCENE.blank(1)
        self._looks: Looks | None = None

    def link(self, frame: Frame) -> None:
        self._make_room(frame)
        before, first = self.first, self.size
        detections, links = self.detections, self.links
        boxes = frame.box, frame.score, frame.label, frame.box[:, 0].argsort(kind="stable")
        size = kernels.admit(detections, links, first, *boxes, frame.first_row, frame.step, frame.time)
        self.first, self.size = first, size
        if frame.looks is not None or self._vectors.shape[1]:
            self._keep_looks(frame)
        if frame.cut or self.shot_step < 0 or not self._link_surely(before, frame):
            before, self.count, self.shot_step, self._shot_time = first, 0, frame.step, frame.time
            self._link_surely(before, frame)
        if frame.camera_move is not None and self._use_camera:
            self._camera = frame.camera_move if self._camera is None else self._camera + frame.camera_move
        if self._camera is not None:
            detections["camera"][first:size] = self._camera
        self.count = kernels.open_tracks(detections, links, before, first, size, self.tracks, self.count)
        busy = self._join(frame)
        times = frame.time, self._shot_time, self._memory(frame), self.delay, frame.rate
        self.count = kernels.renew(
            detections, links, first, size, self.tracks[: self.count], *self.tails, *times, *self.image_size
        )
        due = min(SURVEY_SECONDS, frame.time - self._shot_time) * (0.9 if busy else 0.5)  # best in a quiet frame
        if frame.time - self._surveyed >= due and self.count:
            self._survey(frame)

    def shot(self, first_step: int, times: np.ndarray, rate: float) -> tuple[Shot, np.ndarray, np.ndarray]:
        """The steps from `first_step` that have these `times`: as a shot, its `successor`s, and its `LINK`s."""
        steps = first_step + np.arange(len(times))
        low, high = np.searchsorted(self.detections["step"][: self.size], [first_step, steps[-1] + 1])
        found, links, rows = self.detections[low:high], self.links[low:high], np.arange(high - low)
        label, successor = found["label"].copy(), np.full(high - low, -1)
        linked = np.flatnonzero(links["previous"] >= low)
        successor[links["previous"][linked] - low] = linked
        box, timeline = found["box"] + np.tile(found["jolt"], 2), Timeline(steps, steps, times, steps >= 0, rate)
        described = found["step"].copy(), box, label, found["score"][:, None].copy(), self._vectors[low:high]
        clip = Clip(rows, *described, label.max(initial=0) + 1, rate, self.image_size, int(steps[-1]), timeline)
        return Shot(clip, found, first_step, int(steps[-1]), True), successor, links

    def _memory(self, frame: Frame) -> float:
        return max(MEMORY_SECONDS, MEMORY_STEPS / frame.rate)

    def _link_surely(self, before: int, frame: Frame) -> bool:
        """False at a cut, where all tracks break at once and no jolt of the camera explains it."""
        detections, first, count = self.detections, self.first, self.count
        state = detections, self.links, before, first, self.size, self.tracks[:count], self.tails.state
        ending, going_on, beginning = kernels.link_surely(*state, self._jolt, frame.rate)
        fewer = min(ending, beginning)
        if fewer < 2 or going_on > constants.CUT_SURVIVORS * fewer:
            return True
        last, new = self.tracks["tail"][:count], detections[first : self.size]
        tails = self.tails.state[:count][(last >= before) & (detections["score"][last] >= CONFIDENT)]
        new = new[new["score"] >= CONFIDENT]
        moved = tails["slope"][:, QUICK, CENTRE : CENTRE + 2] * (frame.time - tails["time"][0])
        shift = common_shift(tails["box"] + np.tile(moved, 2), tails["label"], new["box"], new["label"])
        if shift is None:
            return self.links["fit"][first : self.size].mean() >= constants.CUT_SHARE * constants.COHERENT
        if self._use_camera:
            self._jolt += shift
            frame.camera_move = None
            kernels.link_surely(*state, self._jolt, frame.rate)
        return True

    def _join(self, frame: Frame) -> bool:
        """Join lost tracks to the new boxes, or to young tracks. Says whether the networks were asked."""
        tracks, detections = self.tracks[: self.count], self.detections
        lost, young, order, starts = kernels.loose_ends(
            self.links, tracks, self.first, frame.time - self.delay - YOUNG_SECONDS
        )
        if not len(lost) or not len(young) or not self._longest_gap:
            return False
        arriving = Tracklets(order, starts[:-1], starts[1:])
        tails = Ends(self.tails.state.take(lost), self.tails.traits.take(lost))
        heads = describe_ends(detections, arriving, -1, frame.time, frame.rate, self.image_size)
        earlier, later = candidates(tails, heads, min(self._memory(frame), self._longest_gap), 2)
        if not len(earlier):
            return False
        a, looks = lost[earlier], LOOKS.blank(len(earlier))
        if self._looks:
            known = replace(self._looks, vectors=self._vectors, weight=self._weight)
            leaving = Tracklets(*kernels.latest_boxes(self.links, tracks["tail"][lost], WHOLE * known.near))
            looks = known.compare(known.at_ends(leaving, 1), known.at_ends(arriving, -1), earlier, later)
        between, scene = detections[min(tracks["tail"][a].tolist()) : self.size], self._scene.repeat(len(earlier))
        features = describe_pairs(between, tails, heads, earlier, later, frame.rate, scene, looks)
        is_next, is_same = judge(self.model.pair, self.model.rival, Proposal(earlier, later, features))
        claim = claims(
            tracks, a, tails.state, heads.state, earlier, later, is_next, is_same, frame.time, frame.rate, self.delay
        )
        (likely,) = (claim >= 0).nonzero()
        if len(likely):
            chosen = likely[self._match(earlier[likely], later[likely], claim[likely])]
            kernels.join(self.links, tracks, a[chosen], young[later[chosen]], is_same[chosen])
        return True

    def _survey(self, frame: Frame) -> None:
        tails = Ends(self.tails.state[: self.count], self.tails.traits[: self.count])
        self._surveyed, self._scene = frame.time, describe_scene(tails, frame.rate)[[tails.state["time"].argmax()]]
        if self._vectors.shape[1]:
            steps = min(round(SURVEY_SECONDS * frame.rate) + 2, frame.step + 1 - self.shot_step)
            shot, successor, _ = self.shot(frame.step + 1 - steps, np.arange(steps) / frame.rate, frame.rate)
            if len(successor):
                self._looks = Looks.of(shot, Tracklets.of(successor)) or self._looks

    def _keep_looks(self, frame: Frame) -> None:
        new = slice(self.first, self.size)
        if frame.looks is None:
            self._vectors[new] = self._weight[new] = 0
            return
        if not self._vectors.shape[1]:
            self._vectors = np.zeros((len(self.detections), frame.looks.shape[1]), np.float32)
        self._vectors[new] = unit(frame.looks[self.links["row"][new] - frame.first_row])
        self._weight[new] = look_weight(self.detections[new])

    def _make_room(self, frame: Frame) -> None:
        """Once the arrays are full, drop the detections that nothing needs, and leave as much room as is in use."""
        more = len(frame.box)
        if self.count + more >= len(self.tracks):
            self.tracks, *tails = (_kept(one, 0, self.count, more) for one in (self.tracks, *self.tails))
            self.tails = Ends(*tails)
        if self.size + more <= len(self.detections):
            return
        tracks, found = self.tracks[: self.count], self.detections[: self.size]
        old = min(
            np.searchsorted(found["time"], frame.time - self._memory(frame) - self.delay),
            np.searchsorted(found["step"], self.needed_from),
            tracks["tail"].min(initial=self.first),
        )
        self.detections, self.links, self._vectors, self._weight = (
            _kept(one, int(old), self.size, more) for one in (self.detections, self.links, self._vectors, self._weight)
        )
        for places in (self.links["previous"], tracks["head"], tracks["tail"]):
            places -= old
        self.first, self.size = self.first - int(old), self.size - int(old)


def _kept(array: np.ndarray, start: int, stop: int, more: int) -> np.ndarray:
    roomy = np.zeros((max(2 * (stop - start + more), ROOM), *array.shape[1:]), array.dtype)
    roomy[: stop - start].view(np.uint8)[:] = array[start:stop].view(np.uint8)  # records would go field by field
    return roomy
