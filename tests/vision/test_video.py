import av
import cv2
import numpy as np
import pytest
from PIL import Image

from samples import SIZE, refused, saved, street_frames
from tubelets.vision import decoding
from tubelets.vision.video import open_video, write_video


def encoded(path, codec="libx264", rotation=0, first_time=0):
    with av.open(str(path), "w", options={"movflags": "+faststart"}) as output:
        stream = output.add_stream(codec, 25)
        stream.width, stream.height = SIZE
        if rotation:
            stream.set_display_rotation(rotation)
        for time, pixels in enumerate(street_frames(), first_time):
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb24")
            frame.pts = time
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    return path


def test_what_is_written_reads_back(tmp_path):
    write_video(tmp_path / "red.mp4", [np.full((51, 75, 3), (200, 30, 60), np.uint8)] * 7, 29.97)
    opened = open_video(tmp_path / "red.mp4")
    assert (opened.size, opened.frame_count, opened.fps) == ((76, 52), 7, pytest.approx(29.97))
    np.testing.assert_allclose([frame[9, 9] for frame in opened.frames()], [(200, 30, 60)] * 7, atol=3)


@pytest.mark.parametrize("rotation", [-90, 90, 180])
def test_phone_videos_stand_as_opencv_shows_them(tmp_path, rotation):
    path = encoded(tmp_path / "phone.mp4", rotation=rotation)
    theirs, opened = cv2.VideoCapture(str(path)).read()[1][..., ::-1], open_video(path)
    assert opened.size == (SIZE if rotation == 180 else SIZE[::-1])
    np.testing.assert_allclose(next(opened.frames()), theirs, atol=3)


@pytest.mark.parametrize(("name", "codec"), [("a.mp4", "libx264"), ("a.mkv", "libx264"), ("a.avi", "mpeg4")])
@pytest.mark.parametrize("into_packet", [0, 9])
def test_a_cut_off_video_is_never_passed_off_as_whole(tmp_path, name, codec, into_packet):
    path = encoded(tmp_path / name, codec)
    assert len(list(open_video(path).frames())) == 20
    with av.open(str(path)) as container:
        end = [packet.pos for packet in container.demux()][12] + into_packet
    with refused(f"{name}: the video is (damaged or )?cut off"):
        list(open_video(saved(path, path.read_bytes()[:end])).frames())


def test_a_trimmed_clip_is_whole(tmp_path):
    assert len(list(open_video(encoded(tmp_path / "trimmed.mp4", first_time=-5)).frames())) == 15


def test_images_come_in_natural_order_and_upright(tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6
    Image.new("L", (4, 2), 10).save(tmp_path / "f10.PNG", exif=turned)
    Image.new("I;16", (2, 4), 2 * 256).save(tmp_path / "f2.png")
    saved(tmp_path / "._f1.png", "not an image")
    assert [(frame.shape, frame[0, 0, 0]) for frame in open_video(tmp_path).frames()] == [
        ((4, 2, 3), 2),
        ((4, 2, 3), 10),
    ]


def test_what_is_no_video_is_named(tmp_path, monkeypatch):
    with refused("holds no images"):
        open_video(tmp_path)
    with refused("a.mp4: not a video"):
        open_video(saved(tmp_path / "a.mp4", "words"))
    with refused("1.jpg: not a readable image"):
        open_video(saved(tmp_path / "1.jpg", "words").parent)
    monkeypatch.setattr(decoding, "MAX_PIXELS", 1000)
    with refused("320x240 is past the limit"):
        open_video(encoded(tmp_path / "large.mp4"))
