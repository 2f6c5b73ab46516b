"""A folder of object crops, and the split that keeps each physical object on one side."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from PIL import Image

from tubelets.errors import InputError

IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".ppm"}


@dataclass(frozen=True)
class Crop:
    """An RGB picture of one object, with its tight `box`. Pictures of one physical object share an `identity`."""

    pixels: np.ndarray
    box: np.ndarray
    kind: str
    identity: str


def read_images(folder: Path) -> dict[Path, np.ndarray]:
    """The images at any depth under a folder, as RGB."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in IMAGE_SUFFIXES)
    if not paths:
        raise InputError(f"{folder}: the folder holds no images")
    return {path: np.array(Image.open(path).convert("RGB")) for path in paths}


def read_crops(folder: Path, boxes: Path | None = None, names: dict[str, str] | None = None) -> list[Crop]:
    """Read `<kind>/<object>_<frame>.png`; `names` renames kinds.

    `boxes` is a CSV like GTSRB's, with inclusive corners. A crop that it does not list is all object.
    """
    tight = {}
    if boxes is not None:
        listed = pd.read_csv(boxes)
        corners = listed[["Roi.X1", "Roi.Y1", "Roi.X2", "Roi.Y2"]].to_numpy(float) + [0, 0, 1, 1]
        tight = dict(zip((boxes.parent / path for path in listed["Path"]), corners, strict=True))
    crops = []
    for path, pixels in read_images(folder).items():
        box = tight.get(path, np.array([0.0, 0.0, pixels.shape[1], pixels.shape[0]]))
        kind = (names or {}).get(path.parent.name, path.parent.name)
        crops.append(Crop(pixels, box, kind, f"{kind}/{path.stem.rsplit('_', 1)[0]}"))
    return crops


def split_crops(crops: list[Crop], share: float, seed: int) -> tuple[list[Crop], list[Crop]]:
    """Hold back `share` of each kind's physical objects: (the rest, those held back)."""
    objects = pd.DataFrame(sorted({(crop.kind, crop.identity) for crop in crops}), columns=["kind", "identity"])
    held = set(objects.groupby("kind").sample(frac=share, random_state=seed)["identity"])
    if not 0 < len(held) < len(objects):
        raise InputError(f"{len(objects)} objects are too few to hold back {share:.0%}: name crops <object>_<frame>")
    return [crop for crop in crops if crop.identity not in held], [crop for crop in crops if crop.identity in held]
