"""Any detector, loaded and ready to be called on a picture."""

import platform
import re
import shutil
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import ThreadpoolController

from tubelets.errors import InputError
from tubelets.models import SHIPPED
from tubelets.table import CLASS_PREFIX, CORNERS
from tubelets.vision.embedder import Embedder
from tubelets.vision.functions import Function, OwnDetector, import_function
from tubelets.vision.sightings import Network, Sighting

DEFAULT_DETECTOR, DEFAULT_INPUT_SIZE = "facebook/detr-resnet-50", 480


class Detector:
    """`detector(picture)` gives the table of one RGB uint8 picture's boxes, with no `frame` column."""

    embedder: Embedder | None = None
    advised = False  # whether a run has said what `every="auto"` would save

    def __init__(self, find: Callable[[np.ndarray], pd.DataFrame], identity: Any = None) -> None:
        # What a user's function depends on cannot be known, so it is never the same twice.
        self._find, self._identity = find, identity or uuid.uuid4()

    def __call__(self, picture: np.ndarray) -> pd.DataFrame:
        return self._find(picture)

    def stream(self, pictures: Iterable[np.ndarray]) -> Iterator[pd.DataFrame]:
        """Each picture's table in turn. It may read a few batches ahead."""
        return map(self, pictures)

    def identity(self) -> Any:
        """Arrays, files and plain values that together decide its results."""
        return self._identity


class NetworkDetector(Detector):
    """Each box keeps its whole class vector, and gets its appearance if there is an embedder."""

    def __init__(
        self, network: Network, embedder: Embedder | None, floor: float, nms_iou: float, soft_nms: bool
    ) -> None:
        self.network, self.embedder, self._limits = network, embedder, (floor, nms_iou, soft_nms)
        embedding = [f"embedding_{k}" for k in range(len(embedder.bias) if embedder else 0)]
        self._columns = pd.Index([*CORNERS, *(CLASS_PREFIX + name for name in network.classes), *embedding])
        self._pools = ThreadpoolController()

    def __call__(self, picture: np.ndarray) -> pd.DataFrame:
        return self.rows(self._see([picture])[0])

    def stream(self, pictures: Iterable[np.ndarray]) -> Iterator[pd.DataFrame]:
        return map(self.rows, self.sightings(pictures))

    def identity(self) -> Any:
        return self.network.identity(), self.embedder, self._limits

    def sightings(self, pictures: Iterable[np.ndarray]) -> Iterator[Sighting]:
        """The network runs on other threads while this one decodes the next pictures, and uses the last results."""
        coming: deque[Future[list[Sighting]]] = deque()
        with ThreadPoolExecutor(self.network.batches_at_once) as workers:
            for _, alike in groupby(pictures, key=np.shape):  # the images of a folder may differ in size
                while batch := list(islice(alike, self.network.batch_size)):  # noqa: B031
                    coming.append(workers.submit(self._see, batch))
                    if len(coming) > self.network.batches_at_once:
                        yield from coming.popleft().result()
            while coming:
                yield from coming.popleft().result()

    def rows(self, seen: Sighting) -> pd.DataFrame:
        parts = [seen.boxes, seen.class_scores]
        if self.embedder:
            with self._pools.limit(limits=1, user_api="blas"):  # its idle threads would spin beside the network's
                parts.append(self.embedder(seen.pooled()))
        return pd.DataFrame(np.concatenate(parts, 1, dtype=np.float32), columns=self._columns, copy=False)

    def _see(self, pictures: list[np.ndarray]) -> list[Sighting]:
        return [seen.suppressed(pictures[0].shape, *self._limits) for seen in self.network(pictures)]


Choice = str | Path | Function | Network | None


def load_detector(
    detector: Choice = None,
    *,
    input_size: int | None = None,
    exact: bool = False,
    floor: float = 0.005,
    nms_iou: float = 0.5,
    soft_nms: bool = True,
    batch_size: int | None = None,
    embedder: str | Path | Embedder | bool = True,
) -> Detector:
    """Load a detector once, for any number of pictures or videos.

    Args:
        detector: A transformers detector's name or folder, a torchvision one's name, an ONNX file, a function of a
            picture, or "module:function". By default, DETR. One that is already loaded comes back as it is.
        input_size: The shorter side that it sees, in pixels. By default its own, and 480 for DETR.
        exact: Run DETR in floating point on a processor too.
        floor: The lowest score to keep.
        nms_iou: Of two boxes that overlap by more, whatever their classes, only the better is kept.
        soft_nms: A network of up to 300 boxes, such as DETR, keeps the other at a quarter of its score.
        batch_size: Pictures in each run of a torch network.
        embedder: True adds appearance from the shipped embedder, where that was trained on this detector.
    """
    if isinstance(detector, Detector):
        return detector
    if input_size is not None and not 64 <= input_size <= 4096:
        raise InputError(f"the input size must lie in 64-4096, not {input_size}")
    name = str(detector or DEFAULT_DETECTOR) if isinstance(detector, str | Path | None) else None
    found: Any = _load(name, input_size, exact, floor) if name else detector
    if isinstance(found, Network):
        found.batch_size = batch_size or found.batch_size
        return NetworkDetector(found, _find_embedder(embedder, name), floor, nms_iou, soft_nms)
    if not isinstance(embedder, bool):
        raise InputError("this detector has no stride-16 feature map to take appearance from")
    if isinstance(found, Detector):
        return found
    if not callable(found):
        raise InputError(f"a detector is a name, a path or a function, not a {type(found).__name__}")
    if input_size:
        raise InputError("a function gets each picture at its full size: leave out the input size")
    return Detector(OwnDetector(found))


def is_function(name: str) -> bool:
    return bool(re.fullmatch(r".+:[\w.]+", name)) and not Path(name).exists()


def _load(name: str, input_size: int | None, exact: bool, floor: float) -> Network | Detector | Function:
    """Each kind imports only what it needs: torch and transformers take seconds."""
    if is_function(name):
        return import_function(name)
    if (path := Path(name)).suffix.lower() == ".onnx":
        from tubelets.vision.onnx_files import load_onnx

        found = load_onnx(path, input_size, floor)
        return found if isinstance(found, Network) else Detector(found, (path, input_size, floor))
    if path.is_file() or path.suffix.lower() in (".pt", ".pth"):
        raise InputError(f"{name}: export it to ONNX, or run it in a function of your own and give module:function")
    if name == DEFAULT_DETECTOR:
        input_size = input_size or DEFAULT_INPUT_SIZE
        if not exact and not path.exists() and not _has_gpu():
            from tubelets.vision.detr import load_quantised

            if network := load_quantised(name, input_size):
                return network
    from tubelets.vision.networks import load_network

    return load_network(name, input_size)


def _has_gpu() -> bool:
    """torch is asked only on Apple's chips, or where NVIDIA's or AMD's driver is installed."""
    apple = (platform.system(), platform.machine()) == ("Darwin", "arm64")
    if not (
        apple
        or shutil.which("nvidia-smi")
        or any(Path("/dev", n).exists() for n in ("nvidiactl", "kfd", "dxg", "nvmap"))
    ):
        return False
    from tubelets.vision.networks import best_device

    return best_device().type != "cpu"


def _find_embedder(embedder: str | Path | Embedder | bool, detector: str | None) -> Embedder | None:
    if isinstance(embedder, bool):
        shipped = Embedder.load(SHIPPED / "embedder.safetensors") if embedder else None
        return shipped if shipped and shipped.detector == detector else None
    found = embedder if isinstance(embedder, Embedder) else Embedder.load(Path(embedder))
    if detector and found.detector != detector:
        raise InputError(f"the embedder was trained on the maps of {found.detector}, not of {detector}")
    return found
