"""The default detector on a processor: DETR with an 8-bit backbone, under ONNX Runtime."""

import hashlib
import json
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from PIL import Image
from safetensors.numpy import load_file

from tubelets.errors import InputError
from tubelets.models import SHIPPED
from tubelets.models.arrays import open_arrays
from tubelets.vision.detr_graph import BORDER, MEAN, detr_graph, positions
from tubelets.vision.runtime import open_session, threads
from tubelets.vision.sightings import STRIDE, Network, Sighting, corners, in_order

CALIBRATION = SHIPPED / "detr-calibration.safetensors"


class QuantisedDetr(Network):
    def __init__(self, graph: bytes, names: list[str], input_size: int, digest: str) -> None:
        super().__init__(names)
        self._session, self._input_size, self._digest = open_session(graph), input_size, digest
        # A second picture fills the cores while the first is resized, or is in a layer too small to share.
        self.batches_at_once = min(threads(), 2)

    def __call__(self, pictures: list[np.ndarray]) -> list[Sighting]:
        return [self._see(picture) for picture in pictures]

    def identity(self) -> Any:
        return "int8", self._digest, self.classes, self._input_size

    def _see(self, picture: np.ndarray) -> Sighting:
        size = picture.shape[1], picture.shape[0]
        width, height = fitted(size, self._input_size)
        canvas = Image.new("RGB", (width + 2 * BORDER, height + 2 * BORDER), tuple(round(one) for one in MEAN.tolist()))
        canvas.paste(Image.fromarray(picture).resize((width, height), Image.Resampling.BILINEAR), (BORDER, BORDER))
        pixels = np.frombuffer(canvas.tobytes("raw", "RGBX"), np.uint8).reshape(1, canvas.height, canvas.width, 4)
        scores, boxes, feature_map = self._session.run(None, {"pixels": pixels, "positions": positions(height, width)})
        to_cells = np.array([width / size[0], height / size[1]] * 2, np.float32) / STRIDE
        return Sighting(corners(boxes[0]) * (size * 2), scores[0][:, self.columns], feature_map[0], to_cells)


def fitted(size: tuple[int, int], shorter_side: int) -> tuple[int, int]:
    """The size that DETR's image processor gives a picture: the longer side stays within 1333/800 of `shorter_side`."""
    short, long = sorted(size)
    wanted = min(shorter_side, round(shorter_side * 1333 / 800) * short / long)
    if round(wanted) == short:
        return size
    short, long = max(round(wanted), 1), int(wanted * long / short)
    return (short, long) if size[0] < size[1] else (long, short)


def checkpoint_file(name: str, file: str) -> Path:
    """From Hugging Face's cache, with no call to the network once it is there."""
    try:
        cached = try_to_load_from_cache(name, file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))
    except OSError as error:
        raise InputError(f"cannot load the detector {name!r}: {str(error).strip().splitlines()[0]}") from error


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def load_quantised(name: str, input_size: int) -> QuantisedDetr | None:
    """None if the hub's weights are no longer those that the shipped calibration was measured on."""
    weights = checkpoint_file(name, "model.safetensors")
    with open_arrays(CALIBRATION, "calibration") as (calibration, about):
        digest = about["weights"]
    if digest_of(weights) != digest:
        return None
    names = in_order(json.loads(checkpoint_file(name, "config.json").read_bytes())["id2label"])
    return QuantisedDetr(detr_graph(load_file(weights), calibration), names, input_size, digest)
