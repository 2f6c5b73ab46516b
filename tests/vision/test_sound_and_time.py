"""What a rendered video keeps of its source and what it leaves behind, as ffprobe sees it."""

import numpy as np
import pandas as pd
import pytest

from ffmpeg_program import VIDEOS, ffmpeg, frame_times, needs_ffmpeg, probe
from tubelets.vision.render import render

pytestmark = needs_ffmpeg

BOX = pd.DataFrame([{"frame": 0, "x1": 5, "y1": 5, "x2": 30, "y2": 30, "score": 0.9, "label": "face"}])
BEEP = "-f lavfi -i aevalsrc=if(gte(t\\,1)\\,sin(3000*t)\\,0):d=2"  # silent for the first second


@pytest.fixture
def rendered(tmp_path):
    def output(source):
        render(source, BOX, tmp_path / "out.mp4", blur=True, fps=7)
        return tmp_path / "out.mp4"

    return output


def beep_after_first_frame(path):
    """Seconds, on the file's own clock."""
    sound = ffmpeg(
        "-copyts -i {} -vn -af aresample=8000:async=1:first_pts=0:min_hard_comp=0.001 -ac 1 -f f32le -", path
    )
    return np.argmax(np.abs(np.frombuffer(sound, np.float32)) > 0.3) / 8000 - frame_times(path)[0]


@pytest.mark.parametrize("name", ["variable-rate.mp4", "trimmed-open-gop.mp4", "anamorphic.mp4", "plain.mp4"])
def test_each_frame_keeps_its_time_and_shape(rendered, name):
    output = rendered(VIDEOS / name)
    np.testing.assert_allclose(frame_times(output), frame_times(VIDEOS / name), atol=1e-5)
    (stream,) = probe(output, "-show_streams")["streams"]
    assert stream["sample_aspect_ratio"] == ("4:3" if name == "anamorphic.mp4" else "1:1")
    assert float(stream["duration"]) == pytest.approx(frame_times(output)[-1] + 1 / 30, abs=0.015)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.mp4", "", "-c:a aac"),
        ("a.mp4", "-itsoffset 0.5", "-c:a aac"),  # the pictures begin late
        ("a.ts", "", "-c:a aac"),
        ("a.ts", "", "-c:a ac3 -ac 6"),
        ("a.mkv", "", "-c:a libopus"),
        ("a.mov", "", "-c:a pcm_s16le -ar 11000"),
        ("a.avi", "", "-c:v mpeg4 -c:a libmp3lame"),
        ("a.avi", "", "-c:v mjpeg -c:a pcm_mulaw -ar 8000"),
    ],
)
def test_sound_stays_in_step(rendered, tmp_path, name, before, after):
    ffmpeg(f"{before} -i {{}} {BEEP} -c:v copy {after} {{}}", VIDEOS / "plain.mp4", tmp_path / name)
    expected = beep_after_first_frame(tmp_path / name)
    assert expected == pytest.approx(0.5 if before else 1, abs=0.1)
    assert beep_after_first_frame(rendered(tmp_path / name)) == pytest.approx(expected, abs=0.01)


def test_sound_that_was_trimmed_away_stays_away(rendered, tmp_path):
    ffmpeg(f"-i {{}} {BEEP} -c:v copy {{}}", VIDEOS / "anamorphic.mp4", tmp_path / "a.mp4")
    ffmpeg("-ss 0.8 -i {} -c copy {}", tmp_path / "a.mp4", tmp_path / "b.mp4")
    output = rendered(tmp_path / "b.mp4")
    assert beep_after_first_frame(output) == pytest.approx(0.2, abs=0.01)
    assert float(probe(output, "-select_streams", "a", "-show_packets")["packets"][0]["pts_time"]) > -0.15


def test_nothing_else_of_the_source_is_kept(rendered, tmp_path):
    ffmpeg("-i {} -frames 1 {}", VIDEOS / "plain.mp4", tmp_path / "cover.png")
    (tmp_path / "a.srt").write_text("1\n00:00:00,000 --> 00:00:01,000\nSECRET\n")
    ffmpeg(
        f"-i {{}} -i {{}} -i {{}} {BEEP} -map 0 -map 0 -map 1 -map 2 -map 3 -map 3 -c:v copy -c:s mov_text "
        "-disposition:v:2 attached_pic -metadata location=+48.85+002.35/ -metadata title=SECRET "
        "-metadata:s handler_name=SECRET -metadata creation_time=2020-01-02T03:04:05 {}",
        *(VIDEOS / "plain.mp4", tmp_path / "cover.png", tmp_path / "a.srt", tmp_path / "a.mp4"),
    )
    output = rendered(tmp_path / "a.mp4")
    facts = probe(output, "-show_streams", "-show_format")
    assert [stream["codec_type"] for stream in facts["streams"]] == ["video", "audio"]
    assert not any(word in str(facts) for word in ("48.85", "2020-01"))
    assert b"SECRET" not in output.read_bytes()


def test_a_broadcast_whose_sound_changes_its_layout(rendered, tmp_path):
    for channels in (2, 6):
        options = f"-c:v copy -c:a ac3 -ac {channels} -mpegts_flags initial_discontinuity"
        ffmpeg(f"-i {{}} {BEEP} {options} {{}}", VIDEOS / "plain.mp4", tmp_path / f"{channels}.ts")
    (tmp_path / "a.ts").write_bytes((tmp_path / "2.ts").read_bytes() + (tmp_path / "6.ts").read_bytes())
    streams = probe(rendered(tmp_path / "a.ts"), "-show_streams")["streams"]
    assert [float(stream["duration"]) for stream in streams] == [pytest.approx(4, abs=0.1)] * 2
