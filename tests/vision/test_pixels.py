"""What one picture, or two, say: looks, the camera's motion, cuts, and where a box went."""

import cv2
import numpy as np
import pytest

from films import SIZE, Film, picture, square
from tubelets.vision import appearance
from tubelets.vision.camera import camera_motion
from tubelets.vision.flow import View
from tubelets.vision.following import follow
from tubelets.vision.observing import observe

NOTHING = np.zeros((0, 4))


def test_looks_multiply_to_the_share_of_stripes_that_match():
    image = np.zeros((80, 90, 3), np.uint8)
    image[:, :30], image[:, 30:60], image[:, 60:] = (220, 20, 20), (20, 20, 220), (220, 20, 20)
    image[60:, 60:] = 20, 20, 220
    red, blue, blue_shoes = appearance.describe(image, np.array([[x, 0, x + 30, 80] for x in (0, 30, 60)]))
    assert [red @ red, red @ blue, red @ blue_shoes, blue @ blue_shoes] == pytest.approx([1, 0, 0.75, 0.25], abs=1e-4)


def test_a_look_outlasts_a_change_of_size_and_light():
    near, far = [square(100, 100, 90), square(300, 100, 90)], [square(200, 200, 30), square(50, 50, 30)]
    dimmed = (picture(far) * 0.85).astype(np.uint8)
    likeness = appearance.describe(picture(near), np.array(near)) @ appearance.describe(dimmed, np.array(far)).T
    assert likeness.diagonal().min() > 0.95 and max(likeness[0, 1], likeness[1, 0]) < 0.2


def test_a_box_outside_the_picture_has_a_look_too():
    looks = appearance.describe(picture(), np.array([[-1e7, -50, -20, 1e7], [470, 260, 900, 900]]))
    assert np.linalg.norm(looks, axis=1) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("enlarged", [1, 4])
@pytest.mark.parametrize(("turn", "zoom", "shift"), [(0, 1, (0, 0)), (1.5, 1.03, (6, -4)), (0, 1, (110, 20))])
def test_the_cameras_motion_is_in_the_pictures_own_pixels(enlarged, turn, zoom, shift):
    before = cv2.resize(picture(), None, fx=enlarged, fy=enlarged)
    size = before.shape[1::-1]
    true = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), turn, zoom)
    true[:, 2] += enlarged * np.array(shift)
    found = camera_motion(View.of(before), View.of(cv2.warpAffine(before, true, size)), NOTHING)
    corners = np.array([[0, 0, 1], [*size, 1]]).T
    assert found @ corners == pytest.approx(true @ corners, abs=0.6 * enlarged)


def test_an_object_that_fills_most_of_the_picture_is_not_the_camera():
    box = np.array([[70.0, -10, 400, 280]])
    before, after = (picture() for _ in range(2))
    before[:, 70:400], after[:, 78:408] = [picture(scene=1)[:, :330]] * 2
    assert camera_motion(View.of(before), View.of(after), box) == pytest.approx(np.eye(2, 3), abs=0.3)


@pytest.mark.parametrize("shape", [(270, 480, 3), (1, 1, 3), (2, 3000, 3)])
def test_a_blank_picture_shows_no_motion_and_no_cut(shape):
    film = Film(3)
    film.frames = lambda: iter(np.full((3, *shape), 90, np.uint8))
    evidence = observe(film.table(), film, detected=[0, 2])
    assert np.isnan(evidence.camera).all() and not len(evidence.cuts)


def cuts_in(pictures):
    film = Film(len(pictures))
    film.frames = lambda: iter(pictures)
    return observe(film.table(), film).cuts.tolist()


def test_cuts_are_found_between_scenes_of_the_same_colours_and_behind_a_letterbox():
    pictures = list(Film(12, pan=lambda frame: (3 * frame, 0), scene=lambda frame: (frame + 1) // 5).frames())
    assert cuts_in(pictures) == [4, 9]
    assert cuts_in([np.pad(one, ((70, 70), (0, 0), (0, 0))) for one in pictures]) == [4, 9]
    assert cuts_in([np.full((90, 160, 3), colour, np.uint8) for colour in [(200, 0, 0)] * 3 + [(0, 0, 200)] * 3]) == [3]


def test_a_flash_a_lamp_a_jolt_and_an_entrance_are_no_cuts():
    still = picture()
    assert cuts_in([still, still, np.full_like(still, 255), still, still]) == []
    assert cuts_in([still // 3] * 3 + [still] * 3) == []
    assert cuts_in([still] * 3 + [picture(pan=(100, 30))] * 3) == []
    assert cuts_in([still] * 3 + [picture([square(240, 135, 200)])] * 3) == []
    plain, entered = np.full((2, *still.shape), 90, np.uint8)
    entered[100:160, 100:160] = 250
    assert cuts_in([plain] * 3 + [entered] * 3) == []


@pytest.mark.parametrize(
    "after", [square(212, 127, 80), square(200, 135, 86), square(195, 135, 75), [157, 96, 247, 176]]
)
def test_a_box_moves_and_grows_with_its_object_and_not_with_the_background(after):
    before = square(200, 135, 80)
    moved = follow(View.of(picture([before])), View.of(picture([after], pan=(-5, 3))), np.array([before]))
    assert moved[0] == pytest.approx(after, abs=2)


def test_a_box_that_leaves_the_picture_is_lost():
    boxes = np.array([square(SIZE[0] + 20, 100), [np.nan] * 4, square(100, 100)])
    moved = follow(View.of(picture()), View.of(picture(pan=(4, 0))), boxes)
    assert np.isnan(moved[:2]).all() and moved[2] == pytest.approx(square(104, 100), abs=0.3)
