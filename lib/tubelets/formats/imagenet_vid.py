"""ImageNet VID's labels, from the official ILSVRC2015 folder or from the JSON copy in `data/imagenet-vid`."""

import json
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from tubelets.formats import vid
from tubelets.table import CORNERS

_JSON_LIST, _OFFICIAL_LIST = "VID_val_videos.txt", "ImageSets/VID/val.txt"


def is_dataset(path: str | Path) -> bool:
    return any((Path(path) / listing).is_file() for listing in (_JSON_LIST, _OFFICIAL_LIST))


def validation_truth(path: str | Path) -> pd.DataFrame:
    """The validation labels. Beside `video` and `frame` (from 0), each row has the `image_id` of result files."""
    root = Path(path)
    if (root / _JSON_LIST).is_file():
        truth = read_json(sorted((root / "truth" / "val").glob("*.js")))
    else:
        truth = vid.read_annotations(root / "Annotations" / "VID" / "val")
    images = validation_images(root)
    numbered = truth.merge(images, on=["video", "frame"])
    numbered.attrs = truth.attrs | {"frame_count": images["video"].value_counts().to_dict()}
    return numbered


def validation_images(root: Path) -> pd.DataFrame:
    if (root / _JSON_LIST).is_file():
        videos = pd.read_csv(root / _JSON_LIST, sep=r"\s+", names=["path", "first", "zero", "frames"])
        images = videos.loc[videos.index.repeat(videos["frames"])]
        frame = images.groupby(level=0).cumcount().to_numpy()
        name, image_id = images["path"].str.removeprefix("val/"), images["first"] + frame
    else:
        images = pd.read_csv(root / _OFFICIAL_LIST, sep=r"\s+", names=["path", "image_id"])
        parts = images["path"].str.split("/")
        name, frame, image_id = parts.str[-2], parts.str[-1].astype(int), images["image_id"]
    return pd.DataFrame({"video": name, "frame": frame, "image_id": image_id}).reset_index(drop=True)


def read_json(files: Iterable[Path]) -> pd.DataFrame:
    rows, sizes = [], {}
    for file in files:
        for track, annotation in enumerate(json.loads(file.read_bytes())["annotations"]):
            for box in annotation["track"]:
                rows.append((file.stem, box["frame"] - 1, *box["bbox"], vid.CLASSES[box["name"]], track))
                sizes[file.stem] = box["frame_size"][1], box["frame_size"][0]
    table = pd.DataFrame(rows, columns=["video", "frame", *CORNERS, "label", "track_id"])
    table = table.astype(dict.fromkeys(CORNERS, float))
    table.attrs = {"image_size": sizes}
    return table
