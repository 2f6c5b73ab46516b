"""Videos and image folders as upright frames, each with its number and time."""

import os
import sys
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from threading import Lock

import av
import numpy as np
from av.format import Flags
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc, VideoReformatter
from PIL import Image, ImageOps

from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, natural_order
from tubelets.vision import decoding
from tubelets.vision.encoding import encode

MOST_DECODERS = 8
HDR_CURVES = {ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67}  # PQ and HLG

Size = tuple[int, int]  # width, height


@dataclass(frozen=True)
class Picture:
    """A decoded frame. `time` is in seconds since the first frame, and None where the source has no times."""

    number: int
    time: float | None
    _convert: Callable[[Size | None, bool], np.ndarray]

    def pixels(self, size: Size | None = None, grey: bool = False) -> np.ndarray:
        """(height, width, 3) RGB bytes, or (height, width) if `grey`. Each call converts, and scales to `size`."""
        return self._convert(size, grey)


class Video(ABC):
    """`size` is the first frame's, and `frame_count` what the file claims, if anything.

    Sizes are in stored pixels, turned upright; `pixel_aspect` is such a pixel's width over its height. Reading raises
    an InputError where the video turns out to be damaged or cut off.
    """

    path: Path
    size: Size
    frame_count: int | None
    fps: float | None = None
    pixel_aspect = Fraction(1)

    @abstractmethod
    def pictures(self, start: int = 0, every: int = 1) -> Iterator[Picture]:
        """The frames `start`, `start + every` and so on. The others are not converted, and mostly not read."""

    @property
    def times(self) -> np.ndarray | None:
        """Each frame's seconds since the first, or None for a folder of images."""
        return None

    def frames(
        self, start: int = 0, every: int = 1, size: Size | None = None, grey: bool = False
    ) -> Iterator[np.ndarray]:
        for picture in self.pictures(start, every):
            yield picture.pixels(size, grey)

    def frame(self, number: int, size: Size | None = None) -> np.ndarray:
        # A stride past any end, so that nothing is read ahead.
        for pixels in self.frames(number, sys.maxsize, size) if number >= 0 else ():
            return pixels
        raise IndexError(f"{self.path} has no frame {number}")


def open_video(path: str | Path) -> Video:
    """Open a video file, or a folder of images in natural order."""
    return ImageFolder(Path(path)) if Path(path).is_dir() else VideoFile(Path(path))


def write_video(path: str | Path, frames: Iterable[np.ndarray], fps: float) -> None:
    """Write RGB frames at an even rate, as H.264 in an MP4."""
    encode(Path(path), ((None, pixels) for pixels in frames), fps)


class VideoFile(Video):
    """`first_time` is the first frame's on the file's clock, which its sound shares. A raw stream has no clock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with decoding.opened(path) as (container, stream):
            rate = decoding.frame_rate(container, stream)
            self.fps = float(rate) if rate else None
            self.frame_count = decoding.claimed_frames(container, stream)
            self.has_clock = Flags.no_timestamps not in Flags(container.format.flags)
            aspect, is_avi = stream.sample_aspect_ratio or Fraction(1), container.format.name == "avi"
        with closing(decoding.decode(path)) as frames:  # type: ignore[type-var]
            first_time, first = next(frames)
        # An AVI's first frame comes out of the decoder late, by as many frames as are reordered.
        self.first_time, self._first_stamp = Fraction(0) if is_avi else first_time, first.pts
        self._transposed, self._flips = _orientation(first)
        self.size = (first.height, first.width) if self._transposed else (first.width, first.height)
        self.pixel_aspect = 1 / aspect if self._transposed else aspect
        # One for each kind of output, since a converter of HDR takes seconds to set up.
        self._converters: dict[tuple[Size, bool], tuple[VideoReformatter, Lock]] = defaultdict(
            lambda: (VideoReformatter(), Lock())
        )

    @cached_property
    def _index(self) -> tuple[np.ndarray, list[decoding.KeyFrame]]:
        return decoding.index(self.path, self._first_stamp)

    @property
    def times(self) -> np.ndarray:
        return self._index[0]

    def pictures(self, start: int = 0, every: int = 1) -> Iterator[Picture]:
        for number, time, frame in self._decoded(start):
            if number >= start and (number - start) % every == 0:
                yield Picture(number, time, partial(self._pixels, frame))

    def _decoded(self, start: int) -> Iterator[tuple[int, float, av.VideoFrame]]:
        """From the last key frame at or before `start`; from the beginning if decoding cannot begin there."""
        times, keys = self._index if start else (None, [])
        if times is not None and start >= len(times):
            return
        at = bisect_right(keys, start, key=lambda key: key.number)
        if times is not None and at and keys[at - 1].number:
            number, frames, first = keys[at - 1].number, decoding.decode_from(self.path, keys[at - 1]), None
            with suppress(InputError):  # true damage is met again below
                first = next(frames, None)
            if first is not None:
                yield from zip(range(number, len(times)), times[number:].tolist(), chain([first], frames), strict=False)
                return
        for number, (time, frame) in enumerate(decoding.decode(self.path)):
            if not number:
                origin = time
            yield number, float(time - origin), frame

    def _pixels(self, frame: av.VideoFrame, size: Size | None, grey: bool) -> np.ndarray:
        size = size or self.size  # streams may change size midway; boxes need one coordinate system
        width, height = size[::-1] if self._transposed else size
        is_hdr = frame.color_trc in HDR_CURVES and not grey
        converter, lock = self._converters[(width, height), grey]
        with lock:
            pixels = converter.reformat(
                frame,
                width,
                height,
                "gray" if grey else "rgb24",
                dst_color_range=ColorRange.JPEG,
                dst_color_trc=ColorTrc.BT709 if is_hdr else None,
                dst_color_primaries=ColorPrimaries.BT709 if is_hdr else None,
            )
        array = pixels.to_ndarray()
        upright = np.flip(array.swapaxes(0, 1) if self._transposed else array, self._flips)
        # An unconverted frame's memory is still the decoder's, and callers draw on what they get.
        return upright.copy() if pixels is frame else np.ascontiguousarray(upright)


def _orientation(frame: av.VideoFrame) -> tuple[bool, tuple[int, ...]]:
    """Whether to swap rows and columns, and which axes to reverse after that."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    if matrix is None:
        return False, ()
    # It shows the point (x, y) at (ax + cy, bx + dy).
    (a, b), (c, d) = np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2].tolist()
    transposed = abs(b) > abs(a)
    return transposed, tuple(axis for axis, sign in enumerate((b, c) if transposed else (d, a)) if sign < 0)


class ImageFolder(Video):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.images = natural_order(file for file in path.iterdir() if file.suffix.lower() in IMAGE_SUFFIXES)
        if not self.images:
            raise InputError(f"{path}: the folder holds no images")
        self.size, self.frame_count = _read_image(self.images[0]).size, len(self.images)

    def pictures(self, start: int = 0, every: int = 1) -> Iterator[Picture]:
        """Several are read at once, since one core decodes more slowly than a GPU detects."""
        threads = min(os.cpu_count() or 1, MOST_DECODERS)
        with ThreadPoolExecutor(threads) as decoders:
            coming: deque[Future[Picture]] = deque()
            for number in range(start, len(self.images), every):
                coming.append(decoders.submit(self._picture, number))
                if len(coming) > threads:
                    yield coming.popleft().result()
            while coming:
                yield coming.popleft().result()

    def _picture(self, number: int) -> Picture:
        return Picture(number, None, partial(_image_pixels, _read_image(self.images[number])))


def _image_pixels(image: Image.Image, size: Size | None, grey: bool) -> np.ndarray:
    image = image.convert("L") if grey else image
    return np.array(image.resize(size, Image.Resampling.BILINEAR, reducing_gap=2) if size else image)


def _read_image(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            decoding.check_size(path, *image.size)
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I;16"):  # Pillow would clip these to white, not scale them
                return Image.fromarray((np.array(image) >> 8).astype(np.uint8)).convert("RGB")
            return image if image.mode == "RGB" else image.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: not a readable image: {error}") from None
