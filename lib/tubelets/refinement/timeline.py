"""Which frames the detector saw, and when. Each is one step."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tubelets.errors import InputError

FRAMES_TO_INFER_STEP = 4  # with fewer, even spacing is more likely chance than a detector that skipped frames
NEARBY_GAPS = 21  # that show how often the detector ran at some point of a video
DENSE_SHARE = 0.3  # of those gaps: if so many are one frame long, the longer ones are misses
GRID_SHARE = 0.7  # of those gaps: if so many are multiples of the usual one, the detector ran at a fixed step
PAUSE = 3  # times the usual gap, beyond which a detector that ran unevenly must have seen frames with no box


@dataclass(frozen=True)
class Timeline:
    """Some steps with their frame numbers and seconds. The steps between two of them are evenly spaced."""

    steps: np.ndarray
    frames: np.ndarray
    times: np.ndarray
    certain: np.ndarray  # whether the steps up to the next of `steps` fall on frames that the detector saw
    steps_per_second: float  # as a rule

    @staticmethod
    def of(
        frame: np.ndarray,
        fps: float,
        time: np.ndarray | None = None,
        frame_step: int | None = None,
        sampled_frames: np.ndarray | None = None,
    ) -> "Timeline":
        """From the frame number of each of a video's boxes, in order, and perhaps its `time` in seconds.

        The frames that the detector saw are each `frame_step`th, or else `sampled_frames`, or else inferred.
        """
        firsts = np.flatnonzero(np.r_[True, frame[1:] != frame[:-1]])
        frames = frame[firsts]
        if frame_step is None and sampled_frames is not None:
            frames = np.union1d(frames, np.asarray(sampled_frames, np.int64))
        gaps = np.diff(frames)
        certain = np.ones(len(gaps), bool)
        if frame_step is not None:
            if (gaps % frame_step).any():
                raise InputError(f"frame_step is {frame_step}, but the frames are not all a multiple of that apart")
            counts = gaps // int(frame_step)
        elif sampled_frames is not None:
            counts = np.ones_like(gaps)
        elif len(frames) < FRAMES_TO_INFER_STEP or gaps.max() == 1:
            counts = gaps
        else:
            counts, certain = _steps_in(gaps)
        times = (frames - frames[0]) / fps if time is None else _stamped(frames, frame[firsts], time[firsts], fps)
        rate = 1 / np.median(np.diff(times) / counts) if len(gaps) else fps / (frame_step or 1)
        return Timeline(np.r_[0, np.cumsum(counts)], frames, times, np.r_[certain, True], round(float(rate), 6) or rate)

    def step(self, frame: np.ndarray) -> np.ndarray:
        """The first step at or after each frame."""
        if self.steps[-1] == self.frames[-1] - self.frames[0]:
            return frame - self.frames[0]
        return np.ceil(_along(frame - self.frames[0], self.frames - self.frames[0], self.steps) - 1e-6).astype(np.int64)

    def frame(self, step: np.ndarray) -> np.ndarray:
        if self.steps[-1] == self.frames[-1] - self.frames[0]:
            return step + self.frames[0]
        return np.rint(_along(step, self.steps, self.frames - self.frames[0])).astype(np.int64) + self.frames[0]

    def seconds(self, step: np.ndarray) -> np.ndarray:
        """Since the first step."""
        return _along(step, self.steps, self.times) if len(self.steps) > 1 else step / self.steps_per_second

    def seen(self, step: np.ndarray) -> np.ndarray:
        """Whether the detector is known to have seen each step's frame."""
        before = np.searchsorted(self.steps, step, "right") - 1
        return self.certain[before] | (self.steps[before] == step)


def _steps_in(gaps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How many steps each gap between frames with boxes spans, and whether their frames are certain."""
    width = min(NEARBY_GAPS, len(gaps))
    long = np.flatnonzero(gaps > 1)
    # Where the rate changes, a gap belongs with the sparser of its two sides.
    sides = np.sort(sliding_window_view(gaps, width)[np.array([long - width + 1, long]).clip(0, len(gaps) - width)])
    low = int(DENSE_SHARE * width)
    nearby, gap = sides[sides[..., low].argmax(axis=0), np.arange(len(long))], gaps[long]
    usual = nearby[:, low]
    on_grid = ((nearby % usual[:, None] == 0).mean(axis=1) >= GRID_SHARE) & (gap % usual == 0)
    middling = np.median(nearby, axis=1)
    counts, certain = np.ones_like(gaps), np.ones(len(gaps), bool)
    counts[long] = np.where(on_grid, gap // usual, np.where(gap > PAUSE * middling, gap // middling, 1))
    certain[long] = on_grid | (counts[long] == 1)
    return counts, certain


def _stamped(frames: np.ndarray, stamped_frames: np.ndarray, stamps: np.ndarray, fps: float) -> np.ndarray:
    """The seconds of `frames`. Where a coarse clock gives several frames one stamp, only the first is believed."""
    known = np.isfinite(stamps)
    stamped_frames, stamps = stamped_frames[known], stamps[known]
    if (back := np.flatnonzero(np.diff(stamps) < 0)).size:
        raise InputError(f"column 'time' runs backwards at frame {stamped_frames[back[0] + 1]}")
    ticks = np.flatnonzero(np.diff(stamps, prepend=-np.inf) > 0)
    if len(ticks) < 2:
        return (frames - frames[0]) / fps
    times = _along(frames, stamped_frames[ticks], stamps[ticks] - stamps[0])
    return times - times[0]


def _along(at: np.ndarray, known: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Linear interpolation, carried on past each end at the mean slope."""
    slope = (values[-1] - values[0]) / (known[-1] - known[0])
    return np.interp(at, known, values) + slope * (at - at.clip(known[0], known[-1]))
