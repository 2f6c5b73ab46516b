"""From the boxes that a detector gave to the regions that hide their objects in every frame.

A detector skips frames, misses objects, and cuts them short. Each region therefore spans all the places where its
object may be, going by the boxes before and after. Boxes are (n, 4) arrays of corners.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

MARGIN = 0.1  # of a box's size on each side, since detectors' boxes are tight and shake
HOLD = 0.2  # seconds before an object's first box and after its last
SHORT = 1.0  # seconds; for this long, a box that shrinks or is missing is the detector's fault
SHORT_STEPS = 4  # or for this many of the detector's steps, if that is longer
BEND = 0.15  # how far a path may leave the straight line across a gap, as a share of that line's length
LONGEST_GAP = 10.0  # seconds in a track that are still bridged
STRAY_FRAMES = 3  # for this long, a box may slip off its object
SIZE_RATIO = 3.0  # between two boxes that may be of one object
FASTEST = 0.06  # of the picture's diagonal in a frame, and never more than the object's own size


@dataclass(frozen=True)
class Pace:
    """`step` is the number of frames from one that the detector saw to the next."""

    fps: float
    step: int
    diagonal: float

    def frames(self, seconds: float) -> int:
        return max(round(seconds * self.fps), self.step, 2)

    @property
    def short(self) -> int:
        return max(self.frames(SHORT), SHORT_STEPS * self.step)

    def reach(self, size: np.ndarray, gap: np.ndarray | int) -> np.ndarray:
        """How far from where it was expected an object may turn up."""
        return size / 2 + np.minimum(gap, self.step) * np.minimum(size, FASTEST * self.diagonal)


@dataclass(frozen=True)
class Boxes:
    """In order of their frames."""

    frames: np.ndarray
    corners: np.ndarray

    @classmethod
    def joined(cls, parts: "list[Boxes]") -> "Boxes":
        frames = np.concatenate([np.empty(0, np.int64), *(part.frames for part in parts)])
        order = np.argsort(frames, kind="stable")
        return cls(frames[order], np.concatenate([np.empty((0, 4)), *(part.corners for part in parts)])[order])

    def __getitem__(self, frame: int) -> np.ndarray:
        return self.corners[slice(*np.searchsorted(self.frames, [frame, frame + 1]))]

    def at(self, frames: np.ndarray) -> np.ndarray:
        """One object's box, interpolated; beyond its ends, the first or last one."""
        return np.column_stack([np.interp(frames, self.frames, edge) for edge in self.corners.T])

    def shifted(self, by: int) -> "Boxes":
        return Boxes(self.frames + by, self.corners)

    def on_any_of(self, shifts: Collection[int]) -> "Boxes":
        """One object's regions, widened to hold it whichever of these is added to its frames."""
        frames = np.arange(self.frames[0] + min(shifts), self.frames[-1] + max(shifts) + 1)
        return Boxes(frames, _hull(*(self.at(frames - by) for by in shifts)))


def _centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def _sides(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def sizes(boxes: np.ndarray) -> np.ndarray:
    return np.sqrt(_sides(boxes).prod(axis=-1))


def _hull(*boxes: np.ndarray) -> np.ndarray:
    stack = np.stack(boxes)
    return np.concatenate([stack[..., :2].min(axis=0), stack[..., 2:].max(axis=0)], axis=-1)


def _grown(boxes: np.ndarray, by: np.ndarray) -> np.ndarray:
    return boxes + np.concatenate([-by, by], axis=-1)


def with_margin(boxes: Boxes) -> Boxes:
    return Boxes(boxes.frames, _grown(boxes.corners, MARGIN * _sides(boxes.corners)))


def _distances(before: np.ndarray, after: np.ndarray, gap: np.ndarray | int, pace: Pace) -> np.ndarray:
    """Between each box before and each after, as a share of the object's reach. Infinite for unlike sizes."""
    both = np.broadcast_arrays(sizes(before)[:, None], sizes(after))
    larger, smaller = np.maximum(*both), np.minimum(*both)
    apart = np.linalg.norm(_centres(before)[:, None] - _centres(after), axis=2)
    return np.where(larger <= SIZE_RATIO * smaller, (apart + larger - smaller) / pace.reach(larger, gap), np.inf)


def chains(boxes: Boxes, tracks: np.ndarray, pace: Pace) -> list[Boxes]:
    """One object's boxes each: tracks, and boxes of no track (-1), joined where one may go on from another."""
    frames, corners = boxes.frames, boxes.corners
    order = np.argsort(tracks, kind="stable")
    begins = (
        (np.diff(tracks[order]) != 0) | (tracks[order][1:] < 0) | (np.diff(frames[order]) > pace.frames(LONGEST_GAP))
    )
    pieces = sorted((rows.tolist() for rows in np.split(order, np.flatnonzero(begins) + 1) if len(rows)), key=min)
    found: list[list[int]] = []
    alive: list[list[int]] = []
    for frame, group in groupby(pieces, key=lambda rows: int(frames[rows[0]])):
        new = dict(enumerate(group))
        alive = [chain for chain in alive if frame - frames[chain[-1]] <= pace.short]
        if ended := [chain for chain in alive if frames[chain[-1]] < frame]:
            last, earlier = np.array([(chain[-1], chain[-min(len(chain), 4)]) for chain in ended]).T
            gaps, spans = (frame - frames[last])[:, None], np.maximum(frames[last] - frames[earlier], 1)[:, None]
            expected = corners[last] + np.tile(_centres(corners[last] - corners[earlier]) / spans * gaps, 2)
            first = corners[[rows[0] for rows in new.values()]]
            costs = np.minimum(_distances(expected, first, gaps, pace), _distances(corners[last], first, gaps, pace))
            if costs.size == 1 and gaps.item() <= pace.step and len(boxes[frame]) == 1:
                costs[:] = 0  # the only object, however fast
            costs = np.where(costs <= 1, costs + gaps / pace.short, np.inf)  # the latest boxes choose first
            while np.isfinite(costs.flat[best := int(costs.argmin())]):
                chain, piece = divmod(best, costs.shape[1])
                ended[chain] += new.pop(piece)
                costs[chain], costs[:, piece] = np.inf, np.inf
        found += new.values()
        alive += new.values()
    return [_one_box_a_frame(frames[rows], corners[rows]) for rows in found]


def _one_box_a_frame(frames: np.ndarray, corners: np.ndarray) -> Boxes:
    frames, starts = np.unique(frames, return_index=True)
    low, high = np.minimum.reduceat(corners[:, :2], starts), np.maximum.reduceat(corners[:, 2:], starts)
    return Boxes(frames, np.hstack([low, high]))


def regions(chain: Boxes, pace: Pace) -> Boxes:
    """What hides one object, in each frame from a little before its first box to a little after its last."""
    seen, hold = chain.frames, pace.frames(HOLD)
    frames = np.arange(seen[0] - hold, seen[-1] + hold + 1)
    path = chain.at(frames)
    before = np.maximum(np.searchsorted(seen, frames, "right") - 1, 0)
    after = np.minimum(np.searchsorted(seen, frames), len(seen) - 1)
    # Where it has no box, it may have waited at either end of the gap, or kept the speed that it had there.
    places = [path]
    is_short = (seen[after] - seen[before] <= pace.short)[:, None]
    for end in (before, after):
        away = frames - seen[end]
        span = np.where(before == after, hold, seen[after] - seen[before])
        since = np.clip(seen[end] - np.sign(away) * span, seen[0], seen[-1])
        speed = _centres(chain.corners[end] - chain.at(since)) / np.maximum(np.abs(seen[end] - since), 1)[:, None]
        moved = chain.corners[end] + np.tile(speed * np.abs(away)[:, None], 2)
        places += [np.where(is_short, chain.corners[end], path), np.where(is_short, moved, path)]
    travel = np.linalg.norm(_centres(chain.corners[after] - chain.corners[before]), axis=1)
    share = (frames - seen[before]) / np.maximum(seen[after] - seen[before], 1)
    places.append(_grown(path, is_short * (BEND * travel * 4 * share * (1 - share))[:, None].repeat(2, axis=1)))
    # A box that slips is bridged by its neighbours.
    for apart in range(1, STRAY_FRAMES + 1):
        inside = ((frames - apart >= seen[0]) & (frames + apart <= seen[-1]))[:, None]
        places.append(np.where(inside, (np.roll(path, apart, axis=0) + np.roll(path, -apart, axis=0)) / 2, path))
    # A box that shrinks may have lost either side, so both grow by what it lacks.
    sides, window = _sides(path), pace.short
    largest = sliding_window_view(np.pad(sides, ((window, window), (0, 0))), window + 1, axis=0).max(axis=2)
    earlier, later = largest[: len(sides)], largest[window:]
    near_end = (np.minimum(frames - seen[0], seen[-1] - frames) < max(hold, STRAY_FRAMES))[:, None]
    whole = np.where(near_end, np.maximum(earlier, later), np.minimum(earlier, later))
    return Boxes(frames, _grown(_hull(*places, _grown(path, whole - sides)), MARGIN * whole))


def rival_paths(boxes: Boxes, pace: Pace) -> Iterator[Boxes]:
    """Across skipped frames, every way that a box of no track may have gone: the nearest is not always its own."""
    for start, stop in pairwise(np.unique(boxes.frames).tolist() if pace.step > 1 else ()):
        if 1 < (gap := stop - start) <= pace.step:
            before, after = boxes[start], boxes[stop]
            came, went = np.nonzero(_distances(before, after, gap, pace) <= 1)
            shares = np.arange(1, gap)[:, None, None] / gap
            corners = (before[came] * (1 - shares) + after[went] * shares).reshape(-1, 4)
            yield with_margin(Boxes(np.repeat(np.arange(start + 1, stop), len(came)), corners))


def covered_share(boxes: Boxes, cover: Boxes) -> np.ndarray:
    """The most of each box that any one region of its frame hides."""
    shares = np.zeros(len(boxes.frames))
    for frame, start in zip(*np.unique(boxes.frames, return_index=True), strict=True):
        own, over = boxes[frame][:, None], cover[frame]
        shared = (np.minimum(own[..., 2:], over[:, 2:]) - np.maximum(own[..., :2], over[:, :2])).clip(0).prod(axis=2)
        shares[start : start + len(own)] = (shared / _sides(own).prod(axis=2)).max(axis=1, initial=0)
    return shares
