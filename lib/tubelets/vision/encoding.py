"""MP4 output that browsers play: one stream of H.264, perhaps one of sound, and nothing else of the source."""

import heapq
import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from fractions import Fraction
from functools import partial
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer, OutputContainer
from av.stream import Disposition
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter

from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.vision.decoding import Clock, opened

BT709_MATRIX = 1  # in a stream's header; `Colorspace` numbers the scaler's matrices
TICK = Fraction(1, 360_000)  # the frames of all common rates, and milliseconds, are whole ticks
COPIED_SOUND = {"aac", "mp3"}
PRIMING = Fraction(1, 10)  # seconds of sound before the start that a decoder may need, and does not play

log = logging.getLogger("tubelets")


def encode(
    path: Path,
    frames: Iterable[tuple[float | None, np.ndarray]],
    fps: float,
    pixel_aspect: Fraction = Fraction(1),
    sound: tuple[Path, Fraction] | None = None,
) -> None:
    """Write RGB frames, each at its seconds since the first or, for None, evenly at `fps`.

    `sound` is the file to take it from, and the first frame's time on that file's clock. An odd width or height
    grows by a pixel, as browsers need.
    """
    if not 0.01 <= fps <= 10_000:
        raise InputError(f"{path}: a video cannot have {fps} frames a second")
    frames = iter(frames)
    first = next(frames, None)
    if first is None:
        raise InputError(f"{path}: there are no frames to write")
    height, width = first[1].shape[:2]
    padding = ((0, height % 2), (0, width % 2), (0, 0))
    to_yuv = partial(
        VideoReformatter().reformat, format="yuv420p", dst_colorspace=Colorspace.ITU709, dst_color_range=ColorRange.MPEG
    )
    rate, timed = Fraction(fps).limit_denominator(1001), first[0] is not None
    tick = TICK if timed else 1 / rate
    with (
        atomic(path) as draft,
        av.open(str(draft), "w", "mp4", {"movflags": "+faststart"}) as output,
        ExitStack() as up,
    ):
        # With reordered frames, an MP4 of uneven times states too early an end.
        stream = output.add_stream("libx264", rate, {"preset": "superfast"} | ({"bf": "0"} if timed else {}))
        stream.width, stream.height, stream.pix_fmt = width + width % 2, height + height % 2, "yuv420p"
        codec = stream.codec_context
        codec.colorspace, codec.color_primaries, codec.color_trc = BT709_MATRIX, ColorPrimaries.BT709, ColorTrc.BT709
        codec.thread_type, codec.time_base, codec.sample_aspect_ratio = "FRAME", tick, pixel_aspect
        delay, sounds = _sound(output, up.enter_context(opened(sound[0]))[0], *sound) if sound else (Fraction(0), [])

        def pictures() -> Iterator[av.Packet]:
            for number, (time, pixels) in enumerate(chain([first], frames)):
                even = np.pad(pixels, padding, mode="edge") if height % 2 or width % 2 else np.ascontiguousarray(pixels)
                frame = to_yuv(av.VideoFrame.from_numpy_buffer(even, format="rgb24"))
                frame.time_base, frame.pts = tick, round((delay + (number / rate if time is None else time)) / tick)
                yield from stream.encode(frame)
            yield from stream.encode()

        for packet in heapq.merge(pictures(), sounds, key=lambda packet: (packet.dts or 0) * (packet.time_base or 0)):
            if packet.stream is stream:
                packet.duration = round(1 / rate / tick)  # it counts for the last frame only
            output.mux(packet)


def _sound(
    output: OutputContainer, source: InputContainer, path: Path, first_picture: Fraction
) -> tuple[Fraction, Iterable[av.Packet]]:
    """Add the source's main sound. Returns how long it plays before the first picture, and its packets."""
    tracks = [track for track in source.streams.audio if track.codec_context is not None and track.sample_rate]
    if not tracks:
        if source.streams.audio:
            log.warning("%s: FFmpeg cannot read its sound, so the result has none.", path)
        return Fraction(0), []
    track = max(tracks, key=lambda track: bool(track.disposition & Disposition.default))
    lead = first_picture - (track.start_time or 0) * (track.time_base or 0)
    delay = lead if lead > PRIMING else Fraction(0)
    if track.codec_context.codec.canonical_name in COPIED_SOUND:
        copy = output.add_stream_from_template(track)
        return delay, _copied(_on_our_clock(source, track, first_picture - delay), copy)
    # AAC has a fixed list of rates and of layouts.
    layout = "mono" if track.layout.nb_channels == 1 else "stereo"
    aac = output.add_stream("aac", 48_000, layout=layout)
    return delay, _encoded(path, _on_our_clock(source, track, first_picture - delay), aac)


def _on_our_clock(source: InputContainer, track: AudioStream, origin: Fraction) -> Iterator[av.Packet]:
    clock, tick = Clock(source), track.time_base or Fraction(1, track.sample_rate)
    for packet in source.demux(track):
        if packet.size:
            duration = (packet.duration or 1) * tick
            time = clock.time(None if packet.pts is None else packet.pts * tick, duration) - origin
            packet.pts = packet.dts = round(time / tick)
            if time + duration > -PRIMING:  # a trimmed clip still holds the sound that was cut away
                yield packet


def _copied(packets: Iterator[av.Packet], copy: AudioStream) -> Iterator[av.Packet]:
    for packet in packets:
        packet.stream = copy
        yield packet


def _encoded(path: Path, packets: Iterator[av.Packet], aac: AudioStream) -> Iterator[av.Packet]:
    # A broadcast changes between stereo and surround, and a resampler takes one kind only.
    resamplers: dict[tuple, av.AudioResampler] = defaultdict(
        lambda: av.AudioResampler(aac.format, aac.layout, aac.rate)
    )
    damaged = 0
    for packet in packets:
        try:
            frames = packet.stream.decode(packet)
        except av.FFmpegError:  # a recording may begin in the middle of one
            damaged += 1
            continue
        for frame in frames:
            for resampled in resamplers[frame.format.name, frame.layout.name, frame.rate].resample(frame):
                yield from aac.encode(resampled)
    yield from aac.encode()
    if damaged:
        log.warning("%s: left out %d damaged packets of its sound.", path, damaged)
