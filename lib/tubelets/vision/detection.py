"""Run a detector over a video or an image folder, as a stream."""

import logging
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from tqdm.auto import tqdm

from tubelets.console import is_watched
from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.vision.detectors import Choice, Detector, load_detector
from tubelets.vision.video import ImageFolder, Picture, Video, open_video

PACE_FRAMES = 5, 25  # between which the pace is measured, for the line on what `auto` would save
UNEVEN_SHARE, CLOCK_TICK = 0.1, 0.0011  # frames are uneven if their intervals differ by more than both together

log = logging.getLogger("tubelets")


def detect(path: str | Path, detector: Choice = None, *, every: int | str = 1, **settings: Any) -> pd.DataFrame:
    """Detect objects in each `every`th frame, or with "auto" in frames chosen by what happens. Frames count from 0.

    `detector` and the `settings`, such as `input_size` and `exact`, are as in `load_detector`.
    """
    every, video = checked_every(every), open_video(path)
    return detect_in(video, load_detector(detector, **settings), every)


def checked_every(every: int | str) -> int | str:
    text = str(every).strip().lower()
    if text != "auto" and not (text.isdecimal() and int(text) >= 1):
        raise InputError(f"every must be 1 or more, or auto, not {every}")
    return text if text == "auto" else int(text)


def detect_in(video: Video, detector: Detector, every: int | str = 1) -> pd.DataFrame:
    if isinstance(every, str):
        return detect_and_observe(video, detector, every)[0]
    watched = _Watched(video, detector, every)
    table = stacked(list(detector.stream(watched.frames(every=every))), every)
    return watched.described(table, None if every == 1 else range(0, watched.count, every))


def detect_and_observe(video: Video, detector: Detector, every: int | str = 1) -> tuple[pd.DataFrame, Evidence]:
    """The detections, and what the pixels say about them, from one pass over the video."""
    from tubelets.vision.observing import detect_and_follow

    watched = _Watched(video, detector, every, detects_ahead=every == 1)
    table, evidence = detect_and_follow(watched, watched.detect, every)
    return watched.described(table, None if every == 1 else evidence.detected.tolist()), evidence


def stacked(tables: list[pd.DataFrame], every: int = 1) -> pd.DataFrame:
    """One table of the frames 0, `every` and so on."""
    table = pd.concat([one for one in tables if len(one)] or tables[:1], ignore_index=True)
    table.insert(0, "frame", every * np.arange(len(tables)).repeat([len(one) for one in tables]))
    return table


class _Watched(Video):
    """One pass over a video that notes its frames' times, and shows progress on a terminal or in Jupyter."""

    def __init__(self, video: Video, detector: Detector, every: int | str, detects_ahead: bool = False) -> None:
        self.path, self.size, self.fps, self.frame_count = video.path, video.size, video.fps, video.frame_count
        self._video, self._detector, self._every, self._detects_ahead = video, detector, every, detects_ahead
        self._times: list[float] = []
        self._found: dict[int, pd.DataFrame] = {}

    @property
    def count(self) -> int:
        return len(self._times) or self.frame_count or 0

    def pictures(self, start: int = 0, every: int = 1) -> Iterator[Picture]:
        # A file is decoded whole in any case, which gives its exact length.
        pictures = self._video.pictures(0, every if isinstance(self._video, ImageFolder) else 1)
        with tqdm(None, self.path.name, self.frame_count, False, mininterval=1, disable=not is_watched()) as bar:
            for picture in pictures:
                if picture.time is not None:
                    self._times.append(picture.time)
                if picture.number == PACE_FRAMES[0]:
                    started = time.perf_counter()
                elif picture.number == PACE_FRAMES[1] and self._every == 1:
                    self._advise((time.perf_counter() - started) / (PACE_FRAMES[1] - PACE_FRAMES[0]), bar)
                if picture.number % every == 0:
                    yield picture
                bar.update(picture.number + 1 - bar.n)

    def frames(self, *arguments: Any, **options: Any) -> Iterator[np.ndarray]:
        frames = super().frames(*arguments, **options)
        return self._detected_ahead(frames) if self._detects_ahead else frames

    def detect(self, frame: int, picture: np.ndarray) -> pd.DataFrame:
        return self._found.pop(frame) if frame in self._found else self._detector(picture)

    def described(self, table: pd.DataFrame, sampled: Any) -> pd.DataFrame:
        """The table with what is known of the video, and a `time` column if its frames are unevenly timed."""
        intervals = np.diff(self._times)
        if len(intervals) and np.ptp(intervals) > UNEVEN_SHARE * np.median(intervals) + CLOCK_TICK:
            table = table.drop(columns="time", errors="ignore")
            table.insert(1, "time", np.array(self._times)[table["frame"].to_numpy()])
        embedder = self._detector.embedder
        facts = {
            "image_size": self.size,
            "fps": self.fps,
            "first_frame": 0,
            "frame_count": self.count,
            "video_file": self.path.name,
            "embedder": embedder and f"tubelets:{embedder.detector}",
            "sampled_frames": sampled and list(sampled),
        }
        table.attrs = {name: value for name, value in facts.items() if value is not None}
        return table

    def _detected_ahead(self, frames: Iterator[np.ndarray]) -> Iterator[np.ndarray]:
        """Where every frame is wanted, the detector works in batches while the caller looks at earlier frames."""
        waiting: deque[np.ndarray] = deque()

        def noted(pixels: np.ndarray) -> np.ndarray:
            waiting.append(pixels)
            return pixels

        for frame, rows in enumerate(self._detector.stream(map(noted, frames))):
            self._found[frame] = rows
            yield waiting.popleft()

    def _advise(self, seconds_per_frame: float, bar: tqdm) -> None:
        from tubelets.vision.sampling import saving

        if not self._detector.advised and (line := saving(self.frame_count or 0, seconds_per_frame, self.fps)):
            self._detector.advised = True
            bar.clear()
            log.warning(line)
