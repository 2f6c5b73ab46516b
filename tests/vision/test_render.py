import numpy as np
import pytest

from samples import refused, saved, street, street_frames
from tubelets.vision.drawing import colour_of, draw_boxes
from tubelets.vision.render import render
from tubelets.vision.video import open_video, write_video

CAR, DOG = np.s_[50:80, 30:90], np.s_[160:200, 230:270]  # inside each object, in frame 0


@pytest.fixture
def rendered(tmp_path):
    write_video(tmp_path / "street.mp4", street_frames(5), 10)

    def frames(table, **options):
        render(tmp_path / "street.mp4", table, tmp_path / "out.mp4", **options)
        return list(open_video(tmp_path / "out.mp4").frames())

    return frames


def is_sharp(pixels):
    return pixels.std() > 60


def has_box(pixels):
    """The scene is grey, so any colour is drawn."""
    return np.ptp(pixels, axis=2).max() > 60


@pytest.mark.parametrize(("filled", "share"), [(False, 1), (True, 0.5)])
def test_filled_boxes_are_dashed_in_their_tracks_colour(filled, share):
    pixels = np.zeros((100, 100, 3), np.uint8)
    box = {"x1": 10, "y1": 30, "x2": 70, "y2": 90, "label": "猫\n", "track_id": 4, "filled": filled}
    draw_boxes(pixels, [box, box | {"x1": -500, "x2": -400}])
    assert (pixels[89, 10:70] == colour_of({"track_id": 4})).all(axis=1).mean() == share
    assert not pixels[40:80, 20:60].any()
    assert len({colour_of({"track_id": number}) for number in range(100)}) == 100


def test_side_by_side(rendered):
    table = street(5)
    frames = rendered(table.query("label == 'car'"), compare=table.query("label == 'dog'"))
    left, right = np.hsplit(frames[0], 2)
    assert [has_box(half) for side in (left, right) for half in np.vsplit(side, 2)] == [False, True, True, False]
    assert len(frames) == 5


def test_blur_hides_even_doubtful_objects_of_the_chosen_class(rendered):
    first = rendered(street(5).assign(score=0.06), blur=True, labels=["Car"])[0]
    assert (is_sharp(first[CAR]), is_sharp(first[DOG]), has_box(first)) == (False, True, False)


def test_blur_hides_a_track_whole(rendered):
    cars = street(5).query("label == 'car'").assign(track_id=1, score=[0.01, 0.9, 0.9, 0.9, 0.9])
    assert not is_sharp(rendered(cars, blur=True, minimum_score=0.5)[0][CAR])


def test_blur_covers_the_frames_that_the_detector_skipped(rendered):
    frames = rendered(street(5).query("frame % 3 == 0"), blur=True)
    assert not any(is_sharp(frame[50:80, 40:90]) for frame in frames)


def test_frames_that_count_from_one(rendered):
    table = street(1).assign(frame=1)
    table.attrs["first_frame"] = 0
    assert [has_box(frame) for frame in rendered(table)[:2]] == [False, True]
    table.attrs["first_frame"] = 1
    assert [has_box(frame) for frame in rendered(table)[:2]] == [True, False]


def test_boxes_of_another_size_are_scaled(rendered):
    table = street(5)
    table[["x1", "y1", "x2", "y2"]] *= 4
    table.attrs["image_size"] = (1280, 960)
    assert not is_sharp(rendered(table, blur=True)[0][DOG])


def test_boxes_of_another_video_leave_the_earlier_result(rendered, tmp_path):
    earlier = saved(tmp_path / "out.mp4", "earlier")
    with refused("has 5 frames, and 2 of 2 boxes lie outside"):
        rendered(street(1).assign(frame=10**9))
    with refused("no box has the label 'face'"):
        rendered(street(5), blur=True, labels=["face"])
    assert earlier.read_text() == "earlier"


def test_a_result_is_drawn_as_its_objects(rendered):
    def drawn(table, **options):
        return [has_box(half) for half in np.vsplit(rendered(table, **options)[0], 2)]

    raw = street(5).assign(score=lambda table: np.where(table["label"] == "car", 0.2, 0.8))
    result = raw.assign(track_id=np.where(raw["label"] == "car", 1, -1), filled=False)
    assert drawn(raw) == drawn(raw.assign(track_id=-1)) == [False, True]
    assert drawn(result) == drawn(result, minimum_duration=0.3) == [True, False]
    assert drawn(result, all_rows=True) == [True, True]
    assert drawn(result, minimum_duration=1) == drawn(result.assign(track_id=-1)) == [False, False]


def test_captions_leave_a_crowd_in_view():
    pixels = np.zeros((480, 640, 3), np.uint8)
    places = [(x, y) for x in range(0, 620, 24) for y in range(20, 420, 55)]
    crowd = [
        {"x1": x, "y1": y, "x2": x + 20, "y2": y + 50, "label": "person", "score": 0.9, "track_id": number}
        for number, (x, y) in enumerate(places, 1)
    ]
    draw_boxes(pixels, crowd)
    assert max(pixels[y + 2 : y + 48, x + 2 : x + 18].any(axis=2).mean() for x, y in places) < 0.2
    assert pixels[8:20].any(axis=2).mean() > 0.4  # where there is room, the numbers stay
