"""Link a shot's detections into tracks, in rounds. Each round sees the longer tracklets that the last one made."""

from dataclasses import dataclass, field

import numpy as np

from tubelets.boxes import CONFIDENT, run_starts
from tubelets.refinement.matching import Matcher, greedy
from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch import constants, swaps, twins
from tubelets.refinement.stitch.camera import drift_of_links
from tubelets.refinement.stitch.candidates import candidates
from tubelets.refinement.stitch.constants import Round
from tubelets.refinement.stitch.detections import Shot
from tubelets.refinement.stitch.encounters import Encounters, find_encounters, without_clutter
from tubelets.refinement.stitch.ends import Ends, describe_ends
from tubelets.refinement.stitch.features import sigmoid
from tubelets.refinement.stitch.looks import Looks
from tubelets.refinement.stitch.model import StitchModel
from tubelets.refinement.stitch.pairs import LOOKS, SCENE, describe_pairs
from tubelets.refinement.stitch.rivals import Proposal, judge
from tubelets.refinement.stitch.series import scene_mean
from tubelets.refinement.stitch.tracklets import Tracklets, adopt, followed_links, kinks, sure_links
from tubelets.refinement.stitch.tracks import Tracks, build_tracks


@dataclass
class Linker:
    """A shot's links so far. `certainty` is the probability of the link that leaves each detection."""

    shot: Shot
    model: StitchModel
    longest_gap: float = np.inf
    match: Matcher = greedy
    looks: Looks | None = None
    successor: np.ndarray = field(init=False)
    certainty: np.ndarray = field(init=False)
    spare: np.ndarray = field(init=False)  # second boxes on an object that has a track

    def __post_init__(self) -> None:
        size = len(self.shot.detections)
        self.successor, self.certainty, self.spare = np.full(size, -1), np.ones(size), np.zeros(size, bool)

    def link(self) -> Tracklets:
        """The strong boxes go first, alone. The weak ones then fall into gaps, extend ends, or form new tracks."""
        shot = self.shot
        if shot.clip.followed is not None:
            self.successor[:] = followed_links(shot.clip, shot.clip.followed)
        alone = shot.detections["crowding"] < constants.TOUCHING_IOU
        strong = shot.detections["score"] >= np.where(alone, CONFIDENT, constants.STRONG_SCORE)
        self._link_surely(strong)
        self.looks = Looks.of(shot, Tracklets.of(self.successor))
        for number, one in enumerate(constants.STRONG_ROUNDS):
            if number in constants.KINK_ROUNDS:
                bent = kinks(shot.detections, self.successor)
                self.successor[bent[self.certainty[bent] < 1]] = -1
            if number <= constants.CAMERA_ROUNDS and not shot.camera_known:
                shot.detections["camera"] = drift_of_links(shot.detections, self.successor)
            self._join(one, Tracklets.of(self.successor, strong | (self.successor >= 0)))
        self._link_surely(self._adopt())
        for one in constants.WEAK_ROUNDS:
            every = Tracklets.of(self.successor)
            strength = np.add.reduceat(shot.detections["score"][every.order], every.firsts)
            self._join(one, every.only(strength >= constants.FAINTEST_JOINED))
        self._mend_encounters()
        earlier, later = self._split_by_looks()
        for one in constants.LAST_ROUNDS:
            self._join(one, self._lasting())
        self._link_unclaimed(earlier, later)
        self._join_clear_stretches()
        self._mend_encounters()  # again, as the joins have made new ones, and longer sides to judge the old by
        self._adopt()
        self.certainty[self.successor < 0] = 1
        return Tracklets.of(self.successor)

    def tracks(self, extend_seconds: float) -> Tracks:
        """Link the shot, and fill its tracks."""
        tracklets = self.link()
        return build_tracks(self.shot, tracklets, self.certainty, self.spare, extend_seconds)

    def judge_joins(self, proposal: Proposal, leaving: Tracklets, arriving: Tracklets) -> tuple[np.ndarray, np.ndarray]:
        """Training overrides the three judges, to watch what is asked."""
        return judge(self.model.pair, self.model.rival, proposal)

    def judge_twins(self, found: twins.Twins) -> np.ndarray:
        return np.maximum(sigmoid(self.model.twin(found.features)[:, 0]), constants.TWIN_NEEDED * found.one_shape)

    def judge_swaps(self, meetings: swaps.Meetings, features: np.ndarray) -> np.ndarray:
        return sigmoid(self.model.swap(features)[:, 0])

    def propose(
        self,
        leaving: Tracklets,
        arriving: Tracklets,
        among: Round | tuple[np.ndarray, np.ndarray],
        now: float | None = None,
    ) -> Proposal:
        """Joins from the tails of `leaving` to the heads of `arriving`: a round's candidates, or the given pairs.

        Nothing is known after the time `now`, which is the end of the shot unless the video is live.
        """
        detections, rate, size = self.shot.detections, self.shot.rate, self.shot.clip.image_size
        tails = describe_ends(detections, leaving, 1, detections["time"][0], rate, size)
        heads = describe_ends(detections, arriving, -1, detections["time"][-1] if now is None else now, rate, size)
        if isinstance(among, Round):
            outclassed = constants.OUTCLASSED_WITH_LOOKS if self.looks else constants.OUTCLASSED
            earlier, later = candidates(
                tails, heads, min(among.seconds, self.longest_gap), among.steps, among.across_classes, outclassed
            )
        else:
            earlier, later = among
        if self.looks and isinstance(among, Round) and np.isinf(among.seconds):
            ends = self.looks.at_ends(leaving, 1), self.looks.at_ends(arriving, -1)
            (a, b), count = self.looks.lookalikes(tails, heads, *ends, self.longest_gap), len(heads.state)
            earlier, later = np.divmod(np.union1d(earlier * count + later, a * count + b), count)
        looks = LOOKS.blank(len(earlier))
        if self.looks:
            # Most pairs are of clutter, and a look costs more than all their other features.
            fainter = np.minimum(tails.traits["mean_score"][earlier], heads.traits["mean_score"][later])
            at = np.flatnonzero(fainter >= constants.CLUTTER_SCORE)
            (a, first), (b, second) = (np.unique(side[at], return_inverse=True) for side in (earlier, later))
            ends = self.looks.at_ends(leaving.only(a), 1), self.looks.at_ends(arriving.only(b), -1)
            looks[at] = self.looks.compare(*ends, first, second)
        scene = describe_scene(tails, rate)[earlier]
        return Proposal(earlier, later, describe_pairs(detections, tails, heads, earlier, later, rate, scene, looks))

    def _join(self, this: Round, tracklets: Tracklets) -> None:
        if len(tracklets.firsts) < 2 or not self.longest_gap:
            return
        proposal = self.propose(tracklets, tracklets, this)
        is_next, is_same = self.judge_joins(proposal, tracklets, tracklets)
        needed = np.maximum(this.needed, constants.ACROSS_CLASSES * proposal.across_classes)
        if this.skips:
            needed = np.maximum(needed, constants.BY_LOOKS * proposal.looks_known)
        likely = np.flatnonzero((is_same if this.skips else is_next) >= needed)
        chosen = likely[self.match(proposal.earlier[likely], proposal.later[likely], (is_next + is_same)[likely])]
        tails = tracklets.tails[proposal.earlier[chosen]]
        self.successor[tails], self.certainty[tails] = tracklets.heads[proposal.later[chosen]], is_same[chosen]

    def _split_by_looks(self) -> np.ndarray:
        """Returns the links `earlier, later` to make again if no better joins turn up: sure ones, of a mild change."""
        if not self.looks:
            return np.zeros((2, 0), np.int64)
        earlier, mild = self.looks.changes(Tracklets.of(self.successor), self.shot.rate)
        links = np.array([earlier, self.successor[earlier]])
        self.successor[earlier] = -1
        return links[:, mild & (self.certainty[earlier] >= constants.BY_LOOKS)]

    def _lasting(self) -> Tracklets:
        return without_clutter(self.shot, Tracklets.of(self.successor, ~self.spare))[0]

    def _join_clear_stretches(self) -> None:
        """A track that ends on top of another may hold that one's boxes, and so overlap its own sequel in time."""
        whole = self._lasting()
        clear, kept = whole.trimmed(self.shot.detections["crowding"] < constants.MUDDLED)
        cut_before, cut_after = clear.firsts - whole.firsts[kept], whole.stops[kept] - clear.stops
        if not (cut_before.any() or cut_after.any()):
            return
        before = self.successor[clear.tails]
        self._join(constants.CLEAR_ROUND, clear)
        after = self.successor[clear.tails]
        left = after != before
        reached = np.isin(clear.heads, after[left])
        # The ends that a join passed over become lone boxes, which may fall into gaps.
        self.successor[whole.order[ranges(clear.stops[left], cut_after[left])]] = -1
        self.successor[whole.order[ranges(whole.firsts[kept[reached]], cut_before[reached])]] = -1
        self._adopt()

    def _link_surely(self, among: np.ndarray) -> None:
        rows = np.flatnonzero(among)
        following = sure_links(self.shot.detections.take(rows), self.shot.rate)[0]
        self._link_unclaimed(rows[following >= 0], rows[following[following >= 0]])

    def _link_unclaimed(self, earlier: np.ndarray, later: np.ndarray) -> None:
        unclaimed = (self.successor[earlier] < 0) & ~self._has_predecessor()[later]
        self.successor[earlier[unclaimed]] = later[unclaimed]

    def _has_predecessor(self) -> np.ndarray:
        result = np.zeros(len(self.successor) + 1, bool)
        result[self.successor] = True
        return result[:-1]

    def _adopt(self) -> np.ndarray:
        """Put unlinked boxes into the gaps that they lie in. Returns those still free."""
        free = (self.successor < 0) & ~self._has_predecessor() & ~self.spare
        adopt(self.shot.detections, run_starts(self.shot.clip.step), self.successor, self.certainty, free)
        return free

    def _mend_encounters(self) -> None:
        encounters = self._encounters()
        self._undo_swaps(self._encounters() if self._merge_twins(encounters) else encounters)

    def _encounters(self) -> Encounters | None:
        return find_encounters(self.shot, Tracklets.of(self.successor, ~self.spare))

    def _undo_swaps(self, encounters: Encounters | None) -> None:
        if not encounters or len((meetings := swaps.find_meetings(encounters, self.certainty)).track) == 0:
            return
        proposal = self.propose(meetings.leaving, meetings.arriving, meetings.pairs)
        is_same = self.judge_joins(proposal, meetings.leaving, meetings.arriving)[1]
        probability = self.judge_swaps(meetings, meetings.features(is_same))
        wanted = np.argsort(-probability, kind="stable")[: (probability > constants.SWAP_NEEDED).sum()]
        for k in swaps.compatible(meetings, wanted):
            turn, step = meetings.turn[k], self.shot.clip.step
            following = self.successor[turn[::-1]]
            if ((following < 0) | (step[following] > step[turn])).all():
                self.successor[turn], self.certainty[turn] = following, probability[k]

    def _merge_twins(self, encounters: Encounters | None) -> bool:
        """Returns whether any merged."""
        if not encounters:
            return False
        found = twins.find_twins(encounters)
        probability = self.judge_twins(found)
        if (likely := probability >= constants.TWIN_NEEDED).any():
            rows, track, spare = twins.merge(
                self.shot, encounters.tracklets, found.minor[likely], found.major[likely], probability[likely]
            )
            following = np.where(np.r_[track[1:], -1] == track, np.roll(rows, -1), -1)
            self.certainty[rows[following != self.successor[rows]]] = probability[likely].mean()
            self.successor[rows], self.successor[spare], self.spare[spare] = following, -1, True
        return bool(likely.any())


def describe_scene(tails: Ends, rate: float) -> np.ndarray:
    """For each tail, a record of `SCENE`: how objects move around then, from the tracklets long enough to tell."""
    traits, scene = tails.traits, SCENE.blank(len(tails.traits))
    values = np.array([traits["residual"], traits["size_residual"], traits["steady_speed"].clip(max=5)])
    means, moment = scene_mean(tails.state["time"], values, np.minimum(traits["boxes"], rate + 2) + 0.01)
    scene["scene_residual"], scene["scene_size_residual"], scene["scene_speed"] = means[:, moment]
    return scene
