"""ImageNet VID: one XML file of labels per frame, and the devkit's result text."""

from pathlib import Path

import pandas as pd
from defusedxml import ElementTree

from tubelets.files import natural_order
from tubelets.formats.cells import read_headerless, with_numbers
from tubelets.table import CORNERS, check

CLASSES = {
    "n02691156": "airplane", "n02419796": "antelope", "n02131653": "bear", "n02834778": "bicycle",
    "n01503061": "bird", "n02924116": "bus", "n02958343": "car", "n02402425": "cattle", "n02084071": "dog",
    "n02121808": "domestic_cat", "n02503517": "elephant", "n02118333": "fox", "n02510455": "giant_panda",
    "n02342885": "hamster", "n02374451": "horse", "n02129165": "lion", "n01674464": "lizard", "n02484322": "monkey",
    "n03790512": "motorcycle", "n02324045": "rabbit", "n02509815": "red_panda", "n02411705": "sheep",
    "n01726692": "snake", "n02355227": "squirrel", "n02129604": "tiger", "n04468005": "train", "n01662784": "turtle",
    "n04530566": "watercraft", "n02062744": "whale", "n02391049": "zebra",
}  # fmt: skip


def read_results(path: str | Path) -> pd.DataFrame:
    """`frame` is the image id."""
    cells = read_headerless(Path(path), ["frame", "label", "score", *CORNERS], " ")
    rows = with_numbers(cells, cells.columns)
    rows["label"] = rows["label"].map(dict(enumerate(CLASSES.values(), start=1)))
    return check(rows[["frame", *CORNERS, "score", "label"]], str(path)).reset_index(drop=True)


def read_annotations(folder: str | Path) -> pd.DataFrame:
    """`video` is the name of each file's folder, and `frame` the number in its name, which counts from 0."""
    rows = []
    sizes: dict[str, tuple[int, int]] = {}
    counts: dict[str, int] = {}
    for file in natural_order(Path(folder).rglob("*.xml")):
        root, video = ElementTree.parse(file).getroot(), file.parent.name
        sizes[video] = int(root.findtext("size/width")), int(root.findtext("size/height"))
        counts[video] = counts.get(video, 0) + 1
        for item in root.iter("object"):
            box = [float(item.findtext(f"bndbox/{name}")) for name in ("xmin", "ymin", "xmax", "ymax")]
            rows.append([video, int(file.stem), *box, CLASSES[item.findtext("name")], int(item.findtext("trackid"))])
    table = pd.DataFrame(rows, columns=["video", "frame", *CORNERS, "label", "track_id"])
    table.attrs = {"image_size": sizes, "frame_count": counts}
    return check(table, str(folder), scored=False)
