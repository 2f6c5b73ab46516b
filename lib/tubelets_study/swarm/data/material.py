"""What the study trains on and what it holds back, as the `swarm_data` settings describe it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tubelets.errors import InputError
from tubelets_study.swarm.data.crops import Crop, read_crops, read_images, split_crops
from tubelets_study.swarm.data.drawn import draw_crops, draw_scenes


@dataclass(frozen=True)
class Material:
    """Crops of the object, scenes without it, and its `outline`: a polygon in fractions of its box."""

    crops: list[Crop]
    scenes: list[np.ndarray]
    outline: np.ndarray

    def split(self, share: float, seed: int) -> tuple["Material", "Material"]:
        """Hold back `share` of the physical objects and of the scenes: (the rest, those held back)."""
        if len(self.scenes) < 2:
            raise InputError("too few background scenes to hold any back")
        crops = split_crops(self.crops, share, seed)
        order = np.random.default_rng(seed).permutation(len(self.scenes))
        count = max(1, round(share * len(order)))
        scenes = [[self.scenes[index] for index in side] for side in (order[count:], order[:count])]
        return Material(crops[0], scenes[0], self.outline), Material(crops[1], scenes[1], self.outline)


def load_material(settings: dict[str, Any], root: Path) -> tuple[Material, Material]:
    """The training part and the held-back part. Folders are relative to `root`; where none is named, it is drawn."""
    rng = np.random.default_rng(settings["seed"])
    if settings["crops"]:
        boxes = root / settings["boxes"] if settings["boxes"] else None
        crops = read_crops(root / settings["crops"], boxes, settings["kinds"])
    else:
        crops = draw_crops(settings["drawn_per_kind"], rng)
    if settings["backgrounds"]:
        scenes = list(read_images(root / settings["backgrounds"]).values())
    else:
        scenes = draw_scenes(settings["drawn_scenes"], rng)
    return Material(crops, scenes, np.array(settings["outline"])).split(settings["held_back"], settings["seed"])
