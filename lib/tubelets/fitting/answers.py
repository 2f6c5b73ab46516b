"""Link a labelled clip, and keep each question that the linker asks with its right answer."""

from dataclasses import dataclass, field

import numpy as np

from tubelets.fitting.examples import Example
from tubelets.refinement.steps import ranges
from tubelets.refinement.stitch.constants import Round
from tubelets.refinement.stitch.joining import Linker
from tubelets.refinement.stitch.rivals import Proposal
from tubelets.refinement.stitch.swaps import Meetings
from tubelets.refinement.stitch.tracklets import Tracklets, sure_links
from tubelets.refinement.stitch.twins import Twins

VOTING_BOXES = 7  # at an end of a tracklet, for its true identity
LIVE_MEMORY = 3.0  # seconds for which a live tracker looks for a lost object
LIVE_DELAYS = 0.0, 0.0, 0.0, 0.2, 1.0  # seconds


@dataclass(frozen=True)
class Joins:
    """Proposed joins. `answers` says whether the head is the tail's next, and its object at all; or is NaN."""

    proposal: Proposal
    answers: np.ndarray
    stake: np.ndarray  # how much a mistake would cost

    @staticmethod
    def together(parts: list["Joins"]) -> "Joins":
        """Each part's tracklets get their own numbers, so that its pairs rival only each other."""
        proposals = [part.proposal for part in parts]
        ends = [np.array([one.earlier, one.later]) for one in proposals]
        shifts = np.cumsum([0, *(one.max(initial=0) + 1 for one in ends)])
        earlier, later = np.hstack([one + shift for one, shift in zip(ends, shifts, strict=False)])
        whole = Proposal(earlier, later, np.vstack([one.features for one in proposals]))
        return Joins(whole, np.vstack([part.answers for part in parts]), np.hstack([part.stake for part in parts]))


@dataclass(kw_only=True)
class WatchedLinker(Linker):
    """With `guided`, the labels make most decisions, as an untrained model cannot."""

    example: Example
    random: np.random.Generator
    guided: bool = False
    joins: list[Joins] = field(default_factory=list)
    twins: list[tuple[np.ndarray, np.ndarray]] = field(default_factory=list)  # features and answers
    swaps: list[tuple[np.ndarray, np.ndarray]] = field(default_factory=list)

    def judge_joins(self, proposal: Proposal, leaving: Tracklets, arriving: Tracklets) -> tuple[np.ndarray, np.ndarray]:
        answers = self._keep(proposal, leaving, arriving)
        if not self.guided:
            return super().judge_joins(proposal, leaving, arriving)
        guess = 1.0 * (answers[:, 0] == 1) * (self.random.random(len(answers)) < 0.6)
        return guess, guess

    def judge_twins(self, found: Twins) -> np.ndarray:
        nearest = self.example.nearest[self.shot.clip.row]
        minor, major = nearest[found.minor_rows], nearest[found.major_rows]
        steps, known, same = (
            np.bincount(found.pair, weight, len(found.minor))
            for weight in (None, (minor >= 0) | (major >= 0), (minor == major) & (minor >= 0))
        )
        answers, judged = same / np.maximum(known, 1), known >= steps / 2
        self.twins.append((found.features[judged], answers[judged]))
        return 1.0 * (answers > 0.7) if self.guided else super().judge_twins(found)

    def judge_swaps(self, meetings: Meetings, features: np.ndarray) -> np.ndarray:
        identity = self.example.identity[self.shot.clip.row]
        before = np.append(_identity_at(identity, meetings.leaving, 1), -1)[meetings.before]
        after = np.append(_identity_at(identity, meetings.arriving, -1), -1)[meetings.after]
        straight, crossed = (((before == side) & (before >= 0)).sum(axis=1) for side in (after, after[:, ::-1]))
        if self.guided:
            return 1.0 * (crossed > straight)
        self.swaps.append((features[crossed != straight], (crossed > straight)[crossed != straight]))
        return super().judge_swaps(meetings, features)

    def ask_live(self, moments: int) -> None:
        """Add the questions of a live tracker at some moments: which track so far does each new box continue?"""
        detections, tracks = self.shot.detections, Tracklets.of(self.successor)
        step, time, order = detections["step"], detections["time"], tracks.order
        track, place = np.arange(len(tracks.firsts)).repeat(tracks.lengths), np.argsort(order)
        following = sure_links(detections, self.shot.rate)[0]
        settled = np.isin(np.arange(len(step)), following)
        doubtful = np.flatnonzero(~settled & (step > step[0]))
        chance = detections["score"][doubtful] + 1e-9
        for row in self.random.choice(doubtful, moments, p=chance / chance.sum()) if len(doubtful) else ():
            now = time[row] + self.random.choice(LIVE_DELAYS)
            past, known = (np.bincount(track, seen[order]).astype(int) for seen in (step < step[row], time <= now))
            leaving = Tracklets(order, tracks.firsts, tracks.firsts + past).only(past > 0)
            leaving = leaving.only(time[leaving.tails] >= time[row] - max(LIVE_MEMORY, 3 / self.shot.rate))
            new = np.flatnonzero(step == step[row])
            if self.random.random() < 0.7:  # the sure links were made first
                new = new[~settled[new]]
                leaving = leaving.only((following[leaving.tails] < 0) | (step[leaving.tails] < step[row] - 1))
            if len(leaving.firsts):
                arriving = Tracklets(order, place[new], (tracks.firsts + known)[track[place[new]]])
                self._keep(
                    self.propose(leaving, arriving, Round(LIVE_MEMORY, 3, 0, across_classes=True), now),
                    leaving,
                    arriving,
                )

    def _keep(self, proposal: Proposal, leaving: Tracklets, arriving: Tracklets) -> np.ndarray:
        identity, step = self.example.identity[self.shot.clip.row], self.shot.clip.step
        earlier, later = proposal.earlier, proposal.later
        tail, head = _identity_at(identity, leaving, 1)[earlier], _identity_at(identity, arriving, -1)[later]
        same, gap = (tail == head) & (tail >= 0), step[arriving.heads[later]] - step[leaving.tails[earlier]]
        is_next = same.copy()
        for end in (earlier, later):
            nearest = np.full(end.max(initial=0) + 1, np.inf)
            np.minimum.at(nearest, end[same], gap[same].astype(float))
            is_next &= gap == nearest[end]
        answers = np.where(((tail < 0) & (head < 0))[:, None], np.nan, np.c_[is_next, same]).astype(np.float32)
        shorter = np.minimum(leaving.lengths[earlier], arriving.lengths[later])
        self.joins.append(Joins(proposal, answers, np.sqrt(shorter.clip(max=2 * self.shot.rate + 4) + 1)))
        return answers


def _identity_at(identity: np.ndarray, tracklets: Tracklets, direction: int) -> np.ndarray:
    """The commonest true identity near each tail (`direction` 1) or head (-1), or -1 where it has none."""
    count = np.minimum(tracklets.lengths, VOTING_BOXES)
    table = np.full((len(count), VOTING_BOXES), -1)
    places = ranges(tracklets.stops - count if direction > 0 else tracklets.firsts, count)
    table[np.arange(VOTING_BOXES) < count[:, None]] = identity[tracklets.order[places]]
    votes = (table[:, :, None] == table[:, None, :]).sum(axis=2) * (table >= 0)
    return table[np.arange(len(table)), votes.argmax(axis=1)]
