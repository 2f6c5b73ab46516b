"""Small tables and videos for the tests of files, commands and pictures."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tubelets.table import CORNERS

SIZE = (320, 240)
COLUMNS = ["frame", *CORNERS, "score", "label"]
CLEAN = "frame,x1,y1,x2,y2,score,label\n1,10.5,20,30,60.25,0.9,car\n2,12,21,32,61,0.75,traffic light\n"
CLEAN_ROWS = [[1, 10.5, 20, 30, 60.25, 0.9, "car"], [2, 12, 21, 32, 61, 0.75, "traffic light"]]
# An output's name and `format` for each way to write a table.
OUTPUTS = {
    "csv": "out.csv", "parquet": "out.parquet", "mot": "out.txt", "kitti": "out.txt", "vid": "out.txt",
    "coco": "out.json", "coco-results": "out.json", "cvat": "out.xml", "yolo": "out",
}  # fmt: skip


def saved(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def rows(table: pd.DataFrame, columns: list[str] = COLUMNS) -> list[list]:
    """Sorted, and rounded to a millionth."""
    return sorted(table[columns].round(6).to_numpy().tolist())


def street(frames: int = 20) -> pd.DataFrame:
    """A car that is missed in frame 8, and a dog, with shaky boxes."""
    shake = np.random.default_rng(0).uniform(-1, 1, (frames, 2, 4)).round(2)
    boxes = []
    for frame in range(frames):
        if frame != 8:
            boxes.append([frame, *np.add([20 + 4 * frame, 40, 100 + 4 * frame, 90], shake[frame, 0]), 0.9, "car"])
        boxes.append([frame, *np.add([220 - 2 * frame, 150, 280 - 2 * frame, 210], shake[frame, 1]), 0.8, "dog"])
    table = pd.DataFrame(boxes, columns=COLUMNS).round(2)
    table.attrs = {"fps": 10.0, "image_size": SIZE}
    return table


def street_truth(frames: int = 20) -> pd.DataFrame:
    cars = [[frame, 20 + 4 * frame, 40, 100 + 4 * frame, 90, "car", 1] for frame in range(frames)]
    dogs = [[frame, 220 - 2 * frame, 150, 280 - 2 * frame, 210, "dog", 2] for frame in range(frames)]
    return pd.DataFrame(cars + dogs, columns=["frame", *CORNERS, "label", "track_id"])


def street_frames(frames: int = 20) -> list[np.ndarray]:
    """Grey, with a chequerboard where each object is."""
    chequers = (np.add.outer(np.arange(SIZE[1]) // 4, np.arange(SIZE[0]) // 4) % 2 * 255).astype(np.uint8)
    pictures = [np.full((SIZE[1], SIZE[0], 3), 100, np.uint8) for _ in range(frames)]
    for frame, x1, y1, x2, y2 in street_truth(frames)[["frame", *CORNERS]].to_numpy():
        pictures[frame][y1:y2, x1:x2] = chequers[y1:y2, x1:x2, None]
    return pictures


def refused(pattern: str) -> pytest.RaisesExc:
    """Expect an InputError of one line."""
    from tubelets import InputError

    return pytest.raises(InputError, match=pattern, check=lambda error: "\n" not in str(error))
