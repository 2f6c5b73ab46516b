"""MOTChallenge text: `frame, id, left, top, width, height, confidence or flag, class, visibility`."""

import configparser
from pathlib import Path

import pandas as pd

from tubelets.formats.cells import read_headerless, with_numbers
from tubelets.table import CORNERS, check

FIELDS = ["frame", "track_id", "x1", "y1", "width", "height", "score", "class", "visibility", "z"]


def _read(path: Path) -> pd.DataFrame:
    cells = read_headerless(path, FIELDS, ",")
    rows = with_numbers(cells, cells.columns)
    rows = rows.assign(x2=rows["x1"] + rows["width"], y2=rows["y1"] + rows["height"], label="person")
    for folder in path.parents[:2]:
        if (folder / "seqinfo.ini").is_file():
            parser = configparser.ConfigParser()
            parser.read(folder / "seqinfo.ini")
            sequence = parser["Sequence"]
            rows.attrs = {
                "fps": float(sequence["frameRate"]),
                "image_size": (int(sequence["imWidth"]), int(sequence["imHeight"])),
                "frame_count": int(sequence["seqLength"]),
            }
    return rows


def read_detections(path: str | Path) -> pd.DataFrame:
    return check(_read(Path(path))[["frame", *CORNERS, "score", "label"]], str(path)).reset_index(drop=True)


def read_truth(path: str | Path) -> pd.DataFrame:
    rows = _read(Path(path))
    rows["ignore"] = rows["score"] == 0
    if "class" in rows and "z" not in rows:
        rows["ignore"] |= rows["class"] != 1
        rows = rows[rows["class"].isin([1, 2, 6, 7, 8, 12])]
    rows = rows.astype({"track_id": "int64"})[["frame", *CORNERS, "label", "track_id", "ignore"]]
    return check(rows, str(path), scored=False).reset_index(drop=True)
