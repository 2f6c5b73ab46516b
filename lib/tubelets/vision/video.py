"""Videos and image folders as streams of upright RGB frames, and MP4 output that browsers play."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter
from PIL import Image, ImageOps

from tubelets.errors import InputError
from tubelets.files import IMAGE_SUFFIXES, atomic, natural_order

MAX_PIXELS = 2**26  # twice an 8K frame
MOST_DECODERS = 8
BT709 = 1  # FFmpeg's number for the standard's matrix, primaries and transfer curve alike


@dataclass(frozen=True)
class Video:
    """`size` is the first frame's (width, height), and `frame_count` what the file claims, if anything.

    Each call of `frames()` streams (height, width, 3) uint8 arrays from the start. It raises an InputError
    where the video turns out to be damaged or cut off.
    """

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
        return Video(path, None, (width, height), len(images), partial(_read_images, images))
    with _container(path) as container:
        stream = container.streams.video[0]
        # Only containers that count their frames know a true average; phones vary the rate.
        rate = (stream.frames and stream.average_rate) or stream.guessed_rate
        count = stream.frames or None
    with closing(_decode(path)) as frames:  # type: ignore[type-var]
        height, width = next(frames).shape[:2]
    return Video(path, float(rate) if rate else None, (width, height), count, partial(_decode, path))


def _check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(f"{path}: a frame of {width}x{height} is past the limit of {MAX_PIXELS:,} pixels")


def _read_images(paths: list[Path]) -> Iterator[np.ndarray]:
    """Several at once, since one core decodes more slowly than a GPU detects."""
    threads = min(os.cpu_count() or 1, MOST_DECODERS)
    with ThreadPoolExecutor(threads) as decoders:
        coming: deque[Future[np.ndarray]] = deque()
        for path in paths:
            coming.append(decoders.submit(_read_image, path))
            if len(coming) > threads:
                yield coming.popleft().result()
        while coming:
            yield coming.popleft().result()


def _read_image(path: Path) -> np.ndarray:
    try:
        with Image.open(path) as image:
            _check_size(path, *image.size)
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I;16"):  # Pillow would clip these to white, not scale them
                return np.array(Image.fromarray((np.array(image) >> 8).astype(np.uint8)).convert("RGB"))
            return np.array(image if image.mode == "RGB" else image.convert("RGB"))
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path}: not a readable image: {error}") from None


@contextmanager
def _container(path: Path) -> Iterator[InputContainer]:
    if not path.is_file():
        raise InputError(f"{path}: no such file or folder")
    try:
        # A playlist that poses as a video must not reach the network.
        container = av.open(str(path.resolve()), options={"protocol_whitelist": "file"}, metadata_errors="replace")
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a video, or a damaged one: {error.strerror}") from None
    with container:
        # FFmpeg would play a text file as terminal art.
        if not container.streams.video or container.format.name == "tty":
            raise InputError(f"{path}: the file holds no video")
        stream = container.streams.video[0]
        if stream.codec_context is None:
            raise InputError(f"{path}: its codec is unknown to FFmpeg")
        _check_size(path, stream.codec_context.width, stream.codec_context.height)
        yield container


def _decode(path: Path) -> Iterator[np.ndarray]:
    with _container(path) as container:
        stream = container.streams.video[0]
        # Decoders hide damage by default, by repeating parts of earlier frames.
        stream.codec_context.options = {"err_detect": "explode"}
        to_rgb = partial(VideoReformatter().reformat, format="rgb24")
        decoded, packets, end, started = 0, 0, 0.0, False
        try:
            for packet in container.demux():
                if packet.pts is not None and packet.time_base:
                    end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.stream.index != stream.index:
                    continue
                packets += packet.size > 0
                started = started or packet.is_keyframe
                if not started:  # a recording of a live stream may begin between key frames
                    continue
                for frame in stream.decode(packet):
                    if packet.is_corrupt or frame.is_corrupt:
                        raise InputError(f"{path}: the video is damaged or cut off near frame {decoded}")
                    if not decoded:  # streams may change size midway; boxes need one coordinate system
                        to_rgb = partial(to_rgb, width=frame.width, height=frame.height)
                        turns = round(frame.rotation / 90)
                    yield np.ascontiguousarray(np.rot90(to_rgb(frame).to_ndarray(), turns))
                    decoded += 1
        except av.FFmpegError as error:
            raise InputError(
                f"{path}: the video is damaged or cut off near frame {decoded}: {error.strerror}"
            ) from None
        if not decoded:
            raise InputError(f"{path}: the video has no frames")
        if _ends_early(container, packets, end):
            raise InputError(f"{path}: the video is cut off: it stops after {decoded} frames, before its stated end")


def _ends_early(container: InputContainer, packets: int, end: float) -> bool:
    """Whether the file stops, after `packets` of video and `end` seconds of any stream, short of its header's word.

    Neither figure decides alone: trimmed clips and AVIs with dropped frames count frames that never come.
    """
    stream = container.streams.video[0]
    if 0 < stream.frames <= packets:
        return False
    period = 1 / float(stream.guessed_rate or 1)
    if container.format.name == "avi":  # FFmpeg shrinks a cut AVI's duration to fit the file
        return end < (stream.frames - 0.5) * period
    stated = (container.duration or 0) / av.time_base
    if stream.frames:
        return len(stream.index_entries) > packets or end < stated - 2 * period
    # Elsewhere the duration is only FFmpeg's estimate.
    return container.format.name.startswith(("matroska", "mov", "flv", "asf")) and end < stated - max(2 * period, 0.1)


def write_video(path: str | Path, frames: Iterable[np.ndarray], fps: float) -> None:
    """Write RGB frames as H.264 in an MP4. An odd width or height grows by a pixel, as browsers need."""
    if not 0.01 <= fps <= 10_000:
        raise InputError(f"{path}: a video cannot have {fps} frames a second")
    frames = iter(frames)
    first = next(frames, None)
    if first is None:
        raise InputError(f"{path}: there are no frames to write")
    height, width = first.shape[:2]
    padding = ((0, height % 2), (0, width % 2), (0, 0))
    to_yuv = partial(
        VideoReformatter().reformat, format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
    )
    with atomic(Path(path)) as draft, av.open(str(draft), "w", "mp4", {"movflags": "+faststart"}) as output:
        stream = output.add_stream("libx264", Fraction(fps).limit_denominator(1001), {"preset": "superfast"})
        stream.width, stream.height, stream.pix_fmt = width + width % 2, height + height % 2, "yuv420p"
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = BT709
        codec.thread_type = "FRAME"
        for pixels in chain([first], frames):
            even = np.pad(pixels, padding, mode="edge") if height % 2 or width % 2 else np.ascontiguousarray(pixels)
            output.mux(stream.encode(to_yuv(av.VideoFrame.from_numpy_buffer(even, format="rgb24"))))
        output.mux(stream.encode())
