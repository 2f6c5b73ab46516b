"""How long files, rendering and start-up take. Run `python -m tubelets.study.file_speed`."""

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
from tubelets.table import CORNERS
from tubelets.vision.render import render
from tubelets.vision.video import write_video

BOXES_PER_FRAME = 50


def tracked_boxes(count: int) -> pd.DataFrame:
    """A result at full precision, in tracks of 100 frames."""
    chance, rows = np.random.default_rng(0), np.arange(count)
    frame, track = rows // BOXES_PER_FRAME, rows % BOXES_PER_FRAME + rows // (100 * BOXES_PER_FRAME) * BOXES_PER_FRAME
    corner = chance.uniform(0, (1700, 860), (track.max() + 1, 2))[track] + (frame % 100)[:, None]
    table = pd.DataFrame(np.hstack([corner, corner + chance.uniform(100, 110, (count, 2))]), columns=CORNERS)
    labels = np.array(["car", "dog"])[track % 2]
    return table.assign(frame=frame + 1, score=chance.uniform(0.5, 1, count), label=labels, track_id=track)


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

    write(tracked_boxes(1000), folder / "small.csv")
    for line in ("--help", "refine small.csv -o refined.csv"):
        command = [sys.executable, "-m", "tubelets", *line.split()]
        run = partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)
        run()  # the first run compiles
        yield f"tubelets {line}", run


def file_speed(boxes: int = 1_000_000, frames: int = 150) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        rows = [(name, *_timed(action)) for name, action in _tasks(Path(folder), boxes, frames)]
    return pd.DataFrame(rows, columns=["task", "seconds", "processor seconds"])


if __name__ == "__main__":
    logging.disable()
    print(file_speed().round(2).to_string(index=False))
