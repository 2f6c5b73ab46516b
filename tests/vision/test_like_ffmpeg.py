"""Whole videos open, and their pictures and times are those of the ffmpeg program."""

from fractions import Fraction

import av
import numpy as np
import pytest

from ffmpeg_program import VIDEOS, ffmpeg, frame_times, needs_ffmpeg, shown
from samples import refused, saved
from tubelets.vision import decoding
from tubelets.vision.video import open_video

pytestmark = needs_ffmpeg

PATTERN = "-f lavfi -i testsrc2=96x64:30:d=1.5"
OPEN_GOP = "-c:v libx264 -x264-params open-gop=1:keyint=10:scenecut=0:b-adapt=0"
OPEN_HEVC = "-c:v libx265 -preset ultrafast -x265-params keyint=10:log-level=none"
UNEVEN = "-vf select=lt(n\\,12)+not(mod(n\\,4)) -vsync passthrough"


def assert_like_ffmpeg(path):
    video = open_video(path)
    theirs, pictures = shown(path, video.size), list(video.pictures())
    ours = np.array([picture.pixels() for picture in pictures])
    assert ours.shape == theirs.shape
    assert np.abs(ours.astype(int) - theirs).mean(axis=(1, 2, 3)).max() < 2
    times = frame_times(path)
    known = ~np.isnan(times)
    np.testing.assert_allclose(video.times[known], (times - times[0])[known], atol=1e-5)
    np.testing.assert_allclose([picture.time for picture in pictures], video.times, atol=1e-9)
    for start in range(1, len(ours), 3):
        np.testing.assert_array_equal(video.frame(start), ours[start])
    late = [(picture.number, picture.time) for picture in video.pictures(len(ours) - 9, every=4)]
    assert late == [(picture.number, pytest.approx(picture.time)) for picture in pictures[-9::4]]
    with pytest.raises(IndexError):
        video.frame(len(ours))
    return video


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("plain.mp4", 60),
        ("remuxed.avi", 60),
        ("trimmed-open-gop.mp4", 39),
        ("mirrored.mp4", 60),
        ("anamorphic.mp4", 60),
        ("variable-rate.mp4", 36),
    ],
)
def test_the_cases(name, count):
    video = assert_like_ffmpeg(VIDEOS / name)
    assert video.frame_count == len(video.times) == count
    assert video.pixel_aspect == (Fraction(4, 3) if name == "anamorphic.mp4" else 1)
    assert video.fps == 30 or name == "variable-rate.mp4"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.mkv", f"{UNEVEN} {OPEN_GOP}"),
        ("a.ts", OPEN_GOP),
        ("a.avi", OPEN_GOP),
        ("a.h264", OPEN_GOP),
        ("a.mp4", f"{OPEN_GOP} -movflags frag_keyframe+empty_moov"),
        ("a.mp4", "-x264-params intra-refresh=1:keyint=10"),
        ("a.mp4", OPEN_HEVC),
        ("a.avi", f"{UNEVEN} -c:v mpeg4 -g 5"),
        ("a.avi", "-c:v mpeg4 -bf 2"),
        ("a.mpg", "-c:v mpeg2video -bf 2"),
        ("a.webm", "-c:v libvpx -g 10"),
        ("a.mov", "-c:v mjpeg"),
        ("a.mkv", "-c:v ffv1 -pix_fmt gray"),
        ("a.mp4", "-vf scale=out_range=pc -color_range pc"),
        ("a.webm", "-vf scale=out_range=pc -color_range pc -c:v libvpx-vp9 -deadline realtime -g 10"),
        ("a.mp4", "-vf scale=out_color_matrix=bt709 -colorspace bt709"),
        ("a.mp4", "-vf scale=out_color_matrix=bt2020 -colorspace bt2020nc"),
    ],
)
def test_containers_codecs_and_colours(tmp_path, name, options):
    ffmpeg(f"{PATTERN} {options} {{}}", tmp_path / name)
    assert_like_ffmpeg(tmp_path / name)


@pytest.mark.parametrize(
    ("codec", "name"), [(OPEN_GOP, "b.mp4"), (OPEN_GOP, "b.mkv"), ("-g 10", "b.ts"), (OPEN_HEVC, "b.mp4")]
)
def test_lossless_trims(tmp_path, codec, name):
    ffmpeg(f"{PATTERN} {codec} {{}}", tmp_path / "a.mp4")
    ffmpeg("-ss 0.45 -i {} -t 0.8 -c copy {}", tmp_path / "a.mp4", tmp_path / name)
    assert_like_ffmpeg(tmp_path / name)


def test_joined_recordings_whose_clock_begins_anew(tmp_path):
    ffmpeg(f"{PATTERN} -g 10 -mpegts_flags initial_discontinuity {{}}", tmp_path / "a.ts")
    video = open_video(saved(tmp_path / "b.ts", (tmp_path / "a.ts").read_bytes() * 2))
    np.testing.assert_allclose(video.times, np.arange(90) / 30, atol=1e-4)
    np.testing.assert_array_equal(video.frame(45 + 22), video.frame(22))


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, -90])
def test_all_eight_orientations(tmp_path, rotation, mirrored):
    with av.open(VIDEOS / "anamorphic.mp4") as source, av.open(tmp_path / "a.mp4", "w") as output:
        stream = output.add_stream_from_template(source.streams.video[0])
        stream.set_display_rotation(rotation, hflip=mirrored)
        for packet in list(source.demux())[:-1]:
            packet.stream = stream
            output.mux(packet)
    video = open_video(tmp_path / "a.mp4")
    assert (video.size, video.pixel_aspect) == (((120, 160), 0.75) if rotation % 180 else ((160, 120), Fraction(4, 3)))
    np.testing.assert_allclose(video.frame(0), shown(video.path, video.size)[0], atol=3)
    small = video.size[0] // 4, video.size[1] // 4
    grey = np.frombuffer(ffmpeg("-i {} -frames 1 -vf scale=iw/4:ih/4 -pix_fmt gray -f rawvideo -", video.path), "u1")
    assert np.abs(next(video.frames(size=small, grey=True)) - grey.reshape(small[::-1]).astype(int)).mean() < 3


def test_hdr_has_the_colours_that_it_was_made_from():
    frame = open_video(VIDEOS / "hdr.mp4").frame(0)
    np.testing.assert_allclose([frame[8, 8], frame[-3, -3]], [(220, 30, 30), (40, 40, 40)], atol=16)


def test_a_late_frame_is_reached_without_decoding_the_early_ones(monkeypatch):
    video = open_video(VIDEOS / "plain.mp4")
    last = list(video.frames())[-1]
    monkeypatch.delattr(decoding, "decode")
    np.testing.assert_array_equal(video.frame(59), last)


@pytest.mark.parametrize("trimmed", [False, True])
def test_damage_inside_a_frame_is_refused(tmp_path, trimmed):
    path = tmp_path / "a.mp4"
    ffmpeg(f"-f lavfi -i testsrc2=320x240:30:d=1 {OPEN_GOP} {{}}", path)
    if trimmed:
        ffmpeg("-ss 0.45 -i {} -c copy {}", path, path := tmp_path / "b.mp4")
    with av.open(path) as container:
        packet = [packet for packet in container.demux() if packet.is_keyframe][-1]
    data, middle = bytearray(path.read_bytes()), packet.pos + packet.size // 2
    data[middle : middle + 400] = bytes(400)
    with refused("damaged"):
        list(open_video(saved(path, bytes(data))).frames())


@pytest.mark.parametrize("lost", [1, 30])
def test_a_remuxed_avi_that_is_cut_is_refused(tmp_path, lost):
    with av.open(VIDEOS / "remuxed.avi") as container:
        end = [packet.pos for packet in container.demux() if packet.size][-lost] - 8
    video = open_video(saved(tmp_path / "a.avi", (VIDEOS / "remuxed.avi").read_bytes()[:end]))
    for read in (lambda: list(video.frames()), lambda: video.frame(20)):
        with refused("cut off"):
            read()
