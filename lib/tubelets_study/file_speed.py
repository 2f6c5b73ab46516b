"""How long files, streams and commands take. Run `python -m tubelets_study.file_speed`."""

import logging
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from skimage import data, transform

from tubelets.formats import FORMATS, read, write
from tubelets.refinement.live import Stream
from tubelets.table import CORNERS
from tubelets.vision.render import render
from tubelets.vision.video import write_video

BOXES_PER_FRAME, SMALL = 50, 2000
LONG_SUFFIXES = {"CSV": ".csv", "Parquet": ".parquet", "MOTChallenge": ".txt"}
COMMANDS = (
    "refine in.csv -o out.csv --fps 30 --image-size 1920x1080",
    "evaluate out.csv --truth truth.csv",
    "convert out.csv -o out.parquet",
    "fit in.csv --truth truth.csv -o model --fps 30 --image-size 1920x1080",
)
# A process inherits its parent's peak memory, so a small one starts the command and measures it.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


def tracked_boxes(count: int, seed: int = 0) -> pd.DataFrame:
    """A result at full precision, in tracks of 100 frames."""
    chance, rows = np.random.default_rng(seed), np.arange(count)
    frame, track = rows // BOXES_PER_FRAME, rows % BOXES_PER_FRAME + rows // (100 * BOXES_PER_FRAME) * BOXES_PER_FRAME
    corner = chance.uniform(0, (1700, 860), (track.max() + 1, 2))[track] + (frame % 100)[:, None]
    table = pd.DataFrame(np.hstack([corner, corner + chance.uniform(100, 110, (count, 2))]), columns=CORNERS)
    labels = np.array(["car", "dog"])[track % 2]
    return table.assign(frame=frame + 1, score=chance.uniform(0.5, 1, count), label=labels, track_id=track)


def detected_boxes(count: int, seed: int = 0) -> pd.DataFrame:
    """The same without ids, where one box in twenty is missed and a false one stands elsewhere."""
    table, chance = tracked_boxes(count, seed).drop(columns="track_id"), np.random.default_rng(seed + 1)
    false = chance.random(count) < 0.05
    corner = chance.uniform(0, (1700, 860), (false.sum(), 2))
    table.loc[false, [*CORNERS, "score"]] = np.c_[corner, corner + 100, chance.uniform(0.05, 0.6, len(corner))]
    return table


def _timed(action: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of processor time over all threads and child processes."""
    started, used = time.perf_counter(), sum(os.times()[:4])
    action()
    return time.perf_counter() - started, sum(os.times()[:4]) - used


def _tasks(folder: Path, boxes: int, frames: int) -> Iterator[tuple[str, Callable[[], object]]]:
    table = tracked_boxes(boxes)
    for name, kind in FORMATS.items():
        if kind.suffix:
            path = folder / f"boxes{kind.suffix}"
            yield f"write {boxes:,} boxes as {name}", partial(write, table, path, name)
            yield f"read {boxes:,} boxes as {name}", partial(read, path)

    photograph = (transform.resize(data.coffee(), (1080, 1920)) * 255).astype(np.uint8)
    write_video(folder / "pan.mp4", (np.roll(photograph, 4 * frame, axis=1) for frame in range(frames)), 30)
    shown = tracked_boxes(frames * BOXES_PER_FRAME)
    draw = partial(render, folder / "pan.mp4", shown, folder / "drawn.mp4", first_frame=1)
    yield f"render {frames / 30:g} s of 1080p at 30 fps, {BOXES_PER_FRAME} boxes a frame", draw
    yield "the same, blurred", partial(draw, blur=True)

    pushed = [rows for _, rows in detected_boxes(2 * frames * BOXES_PER_FRAME).groupby("frame")]
    for delay in (0, 1):
        yield f"stream {len(pushed) / 30:g} s of boxes, {delay} s late", partial(_stream, pushed, delay)

    yield "tubelets --help", _command(folder, "--help")
    for count in sorted({SMALL, max(boxes // 10, SMALL)}):
        write(detected_boxes(count), folder / "in.csv")
        write(tracked_boxes(count).drop(columns="score"), folder / "truth.csv")
        for line in COMMANDS:
            run = _command(folder, line)
            if count == SMALL:
                run()  # the first run compiles
            yield f"tubelets {line.split()[0]}, {count:,} boxes", run


def _stream(frames: list[pd.DataFrame], delay: float) -> None:
    stream = Stream(30, (1920, 1080), delay)
    for boxes in frames:
        stream.push(boxes)
    stream.close()


def _command(folder: Path, line: str) -> Callable[[], object]:
    command = [sys.executable, "-m", "tubelets", *line.split()]
    return partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)


def file_speed(boxes: int = 1_000_000, frames: int = 150) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        rows = [(name, *_timed(action)) for name, action in _tasks(Path(folder), boxes, frames)]
    return pd.DataFrame(rows, columns=["task", "seconds", "processor seconds"])


def long_video(seconds: float = 3600, suffix: str = ".csv", seed: int = 0) -> dict[str, float]:
    """Time and peak memory of `tubelets refine`, file to file, on staged boxes at 30 fps and 50 a frame."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, f"boxes{suffix}"), Path(folder, f"refined{suffix}")
        command: list[str | Path] = [
            sys.executable,
            "-m",
            "tubelets",
            "refine",
            source,
            "-o",
            output,
            "--fps=30",
            "--image-size=1920x1080",
        ]
        for count in (1000, round(seconds * 30) * BOXES_PER_FRAME):  # the first run compiles
            write(detected_boxes(count, seed), source)
            figures = subprocess.run([sys.executable, "-c", _MEASURE, *command], check=True, capture_output=True).stdout
    clock, processor, peak = map(float, figures.split()[-3:])
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    return {"boxes": count, "seconds": clock, "processor seconds": processor, "peak MB": megabytes}


if __name__ == "__main__":
    logging.disable()
    print(file_speed().round(2).to_string(index=False))
    print(pd.DataFrame({name: long_video(suffix=suffix) for name, suffix in LONG_SUFFIXES.items()}).round(1))
