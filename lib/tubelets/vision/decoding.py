"""A video file's frames in order, their times, where to seek, and whether the file is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, dropwhile
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.format import Flags
from av.stream import Disposition
from av.video.stream import VideoStream

from tubelets.errors import InputError

MAX_PIXELS = 2**26  # twice an 8K frame
ONE_FRAME_PER_PACKET = {"h264", "hevc", "vp9", "av1", "mjpeg", "prores", "dnxhd", "ffv1", "rawvideo"}
PROGRESSIVE = (0, 1)  # FFmpeg's field orders "unknown" and "progressive"
LONGEST_PAUSE = 10  # seconds; in a broadcast stream, FFmpeg takes a longer one for a new clock


@dataclass(frozen=True)
class KeyFrame:
    """`stamp` is what to seek to, and `position` the byte at which the frame's packet begins."""

    number: int
    stamp: int
    position: int


class Clock:
    """Turns a stream's stamps into times that always rise, also where stamps are missing or begin anew."""

    def __init__(self, container: InputContainer) -> None:
        restarts = Flags.ts_discont in Flags(container.format.flags)
        self.longest_pause = LONGEST_PAUSE if restarts else float("inf")
        self.last: Fraction | None = None
        self.offset = self.step = Fraction(0)

    def time(self, stamp: Fraction | None, duration: Fraction) -> Fraction:
        """The time of the next frame or packet, which lasts `duration` unless the next stamp says otherwise."""
        if self.last is None:
            time = stamp or Fraction(0)
        elif stamp is not None and 0 < stamp + self.offset - self.last <= self.longest_pause:
            time = stamp + self.offset
        else:
            time = self.last + self.step
            # A repeated stamp is no new clock: the stamps after it are still right.
            if stamp is not None and stamp + self.offset == self.last:
                time = self.last + self.step / 2
            elif stamp is not None and abs(time - stamp - self.offset) > 4 * self.step:
                self.offset = time - stamp
        self.last, self.step = time, duration
        return time


def check_size(path: Path, width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(f"{path}: a frame of {width}x{height} is past the limit of {MAX_PIXELS:,} pixels")


@contextmanager
def opened(path: Path) -> Iterator[tuple[InputContainer, VideoStream]]:
    if not path.is_file():
        raise InputError(f"{path}: no such file or folder")
    try:
        # A playlist that poses as a video must not reach the network.
        container = av.open(str(path.resolve()), options={"protocol_whitelist": "file"}, metadata_errors="replace")
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a video, or a damaged one: {error.strerror}") from None
    with container:
        streams = [stream for stream in container.streams.video if not stream.disposition & Disposition.attached_pic]
        # FFmpeg would play a text file as terminal art.
        if not streams or container.format.name == "tty":
            raise InputError(f"{path}: the file holds no video")
        if streams[0].codec_context is None:
            raise InputError(f"{path}: its codec is unknown to FFmpeg")
        check_size(path, streams[0].codec_context.width, streams[0].codec_context.height)
        yield container, streams[0]


def frame_rate(container: InputContainer, stream: VideoStream) -> Fraction | None:
    # Only containers that count their frames know a true average; phones vary the rate. An AVI counts ticks.
    counts = stream.frames and container.format.name != "avi"
    return (stream.average_rate if counts else None) or stream.guessed_rate


def claimed_frames(container: InputContainer, stream: VideoStream) -> int | None:
    if not stream.frames:
        return None
    if container.format.name == "avi":
        return round(stream.frames * _seconds(1, stream) * (stream.guessed_rate or 1))
    if container.format.name.startswith("mov"):  # a trimmed clip keeps frames that it does not show
        return sum(not entry.is_discard for entry in stream.index_entries)
    return stream.frames


def _seconds(ticks: int, stream: VideoStream) -> Fraction:
    return ticks * (stream.time_base or Fraction(0))


def decode(path: Path) -> Iterator[tuple[Fraction, av.VideoFrame]]:
    """Every frame with its time on the file's clock. Raises an InputError where the file is damaged or cut off."""
    with opened(path) as (container, stream):
        clock, period = Clock(container), 1 / Fraction(frame_rate(container, stream) or 1)
        is_avi = container.format.name == "avi"  # it stores no times of display, and FFmpeg's guesses are out of order
        # A recording of a live stream may begin between key frames.
        packets = dropwhile(lambda packet: not packet.is_keyframe, _packets(path, container, stream))
        for frame in _frames(path, stream, packets, 0):
            stamp = frame.dts if is_avi else frame.pts
            yield clock.time(None if stamp is None else _seconds(stamp, stream), period), frame
        if clock.last is None:
            raise InputError(f"{path}: the video has no frames")


def decode_from(path: Path, key: KeyFrame) -> Iterator[av.VideoFrame]:
    """The frames from a key frame on, or none if seeking misses it."""
    with opened(path) as (container, stream):
        try:
            container.seek(key.stamp, stream=stream)
            packets = container.demux(stream)
            first = next((packet for packet in packets if (packet.pos or 0) >= key.position), None)
        except av.FFmpegError:
            return
        if first is not None and first.pos == key.position:
            frames = _frames(path, stream, chain([first], packets), key.number)
            yield from dropwhile(lambda frame: frame.pts != first.pts, frames)


def _frames(path: Path, stream: VideoStream, packets: Iterator[av.Packet], number: int) -> Iterator[av.VideoFrame]:
    if stream.codec_context.name == "h264":
        # On one thread this decoder marks each frame that it had to patch. Made strict, it would refuse a
        # whole video that begins at an open group of pictures, as lossless trimming leaves it.
        stream.codec_context.thread_count = 1
    else:  # decoders hide damage by default, by repeating parts of earlier frames
        stream.codec_context.options = {"err_detect": "explode"}
    try:
        for packet in packets:
            frames = stream.decode(packet)
            if packet.is_corrupt or any(frame.is_corrupt for frame in frames):
                raise InputError(f"{path}: the video is damaged or cut off near frame {number}")
            yield from frames
            number += len(frames)
    except av.FFmpegError as error:
        raise InputError(f"{path}: the video is damaged or cut off near frame {number}: {error.strerror}") from None


def _packets(path: Path, container: InputContainer, stream: VideoStream) -> Iterator[av.Packet]:
    """The stream's packets, and then an InputError if the file stops short of its header's word."""
    count, end = 0, 0.0
    try:
        for packet in container.demux():
            if packet.pts is not None and packet.time_base:
                end = max(end, (packet.pts + (packet.duration or 0)) * float(packet.time_base))
            if packet.stream.index == stream.index:
                count += packet.size > 0
                yield packet
    except av.FFmpegError as error:
        raise InputError(f"{path}: the video is damaged or cut off near frame {count}: {error.strerror}") from None
    if _ends_early(path, container, stream, count, end):
        raise InputError(f"{path}: the video is cut off: it stops after {count} frames, before its stated end")


def _ends_early(path: Path, container: InputContainer, stream: VideoStream, packets: int, end: float) -> bool:
    """Whether the file stops, after `packets` of video and `end` seconds of any stream, short of its header's word.

    Neither figure decides alone: trimmed clips and AVIs with dropped frames count frames that never come.
    """
    if 0 < stream.frames <= packets:
        return False
    if container.format.name == "avi":  # FFmpeg shrinks a cut AVI's duration to fit the file
        return stream.frames > 0 and _stated_bytes(path) > path.stat().st_size
    period = 1 / float(stream.guessed_rate or 1)
    stated = (container.duration or 0) / av.time_base
    if stream.frames:
        return len(stream.index_entries) > packets or end < stated - 2 * period
    # Elsewhere the duration is only FFmpeg's estimate.
    return container.format.name.startswith(("matroska", "mov", "flv", "asf")) and end < stated - max(2 * period, 0.1)


def _stated_bytes(avi: Path) -> int:
    """An AVI is a row of RIFF chunks, each of which states its length."""
    with avi.open("rb") as file:
        while (header := file.read(8)).startswith(b"RIFF"):
            file.seek(int.from_bytes(header[4:], "little"), os.SEEK_CUR)
        return file.tell()


def index(path: Path, first_stamp: int | None) -> tuple[np.ndarray, list[KeyFrame]]:
    """Each frame's seconds since the first, whose stamp is given, and the key frames. Decodes only if it must."""
    with opened(path) as (container, stream):
        codec, tick = stream.codec_context, float(_seconds(1, stream))
        stamps: list[int | None] = []
        keys = {}
        for packet in _packets(path, container, stream):
            if packet.is_corrupt:
                raise InputError(f"{path}: the video is damaged or cut off near frame {len(stamps)}")
            if packet.size and not packet.is_discard:
                stamps.append(packet.pts)
                if packet.is_keyframe and packet.pts is not None and packet.pos is not None:
                    keys[packet.pts] = (packet.pts if packet.dts is None else packet.dts, packet.pos)
        distinct = None not in stamps and len(set(stamps)) == len(stamps)
        if (
            distinct
            and codec.codec.canonical_name in ONE_FRAME_PER_PACKET
            and codec.field_order in PROGRESSIVE
            and container.format.name != "avi"
            and list(keys) == sorted(keys)
            and np.abs(np.diff(np.array(stamps))).max(initial=0) * tick <= Clock(container).longest_pause
        ):
            shown = np.sort(np.array(stamps)) - first_stamp
            times, order = shown[shown >= 0] * tick, (shown[shown >= 0] + first_stamp).tolist()
        else:
            seconds, order = zip(*((time, frame.pts) for time, frame in decode(path)), strict=True)
            times = np.array([float(time - seconds[0]) for time in seconds])
    return times, [KeyFrame(number, *keys[stamp]) for number, stamp in enumerate(order) if distinct and stamp in keys]
