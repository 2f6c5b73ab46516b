"""Videos and image folders as streams of upright RGB frames, and MP4 output that browsers play."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import chain
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageOps

from tubelets.errors import InputError
from tubelets.files import atomic, natural_order

IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp"}


@dataclass(frozen=True)
class Video:
    """`size` is (width, height). Each call of `frames()` streams (height, width, 3) uint8 arrays from the start."""

    path: Path
    fps: float | None
    size: tuple[int, int]
    frame_count: int | None
    frames: Callable[[], Iterator[np.ndarray]]


def open_video(path: str | Path) -> Video:
    """Open a video file, or a folder of images in natural order."""
    path = Path(path)
    if path.is_dir():
        images = natural_order(file for file in path.iterdir() if file.suffix.lower() in IMAGE_SUFFIXES)
        if not images:
            raise InputError(f"{path}: the folder holds no images")
        height, width = _read_image(images[0]).shape[:2]
        return Video(path, None, (width, height), len(images), lambda: map(_read_image, images))
    with av.open(path) as container:
        stream = container.streams.video[0]
        rate, count = stream.average_rate, stream.frames
    height, width = next(_decode(path)).shape[:2]
    return Video(path, float(rate) if rate else None, (width, height), count or None, partial(_decode, path))


def _read_image(path: Path) -> np.ndarray:
    with Image.open(path) as image:
        return np.array(ImageOps.exif_transpose(image).convert("RGB"))


def _decode(path: Path) -> Iterator[np.ndarray]:
    with av.open(path) as container:
        for frame in container.decode(video=0):
            yield np.ascontiguousarray(np.rot90(frame.to_ndarray(format="rgb24"), round(frame.rotation / 90)))


def write_video(path: str | Path, frames: Iterable[np.ndarray], fps: float) -> None:
    """Write RGB frames as H.264 in an MP4."""
    frames = iter(frames)
    first = next(frames)
    with atomic(Path(path)) as draft, av.open(draft, "w", format="mp4", options={"movflags": "+faststart"}) as output:
        stream = output.add_stream("libx264", Fraction(fps).limit_denominator(1001), {"preset": "veryfast"})
        stream.height, stream.width = (side + side % 2 for side in first.shape[:2])
        for pixels in chain([first], frames):
            output.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format="rgb24")))
        output.mux(stream.encode())
