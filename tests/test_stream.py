"""`Stream.update`, as a user of supervision meets it."""

import re

import numpy as np
import pandas as pd
import pytest
import supervision as sv
from skimage import data

from samples import refused
from scenes import ROOT
from tubelets import Stream

SIZE = (640, 360)


def walker(frame, class_id=7, name="truck", masks=False, **changes):
    box = np.array([[100 + 2 * frame, 100, 160 + 2 * frame, 220]], np.float32)
    fields = {"confidence": np.array([0.9], np.float32), "class_id": np.array([class_id]), "metadata": {"camera": 3}}
    corners = box[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(1, 4, 2)
    fields["data"] = {"class_name": np.array([name]), "notes": [f"seen in {frame}"], "xyxyxyxy": corners}
    if masks:
        fields["mask"] = np.zeros((1, *SIZE[::-1]), bool)
        fields["mask"][0, 120:200, 110 + 2 * frame : 150 + 2 * frame] = True
    return sv.Detections(box, **fields | changes)


def play(frames, delay=None, **settings):
    stream = Stream(30, SIZE, delay, **settings)
    results = [stream.update(one) for one in frames] + stream.close()
    return results[round(30 * (delay or 0)) :]


def ids(results):
    return [one.tracker_id.tolist() for one in results]


@pytest.mark.parametrize("delay", [None, 0.3])
def test_all_that_came_in_stays_with_its_detection_and_in_its_order(delay):
    def frame(number):
        faint = walker(-40, 0, "cat", True, confidence=np.array([0.03], np.float32))
        flat = walker(0, 1, "dog", True)
        flat.xyxy[0, 2] = flat.xyxy[0, 0]
        return sv.Detections.merge([walker(number, masks=True), flat, faint])

    given = [frame(number) for number in range(15)]
    results = play(given, delay)
    assert ids(results)[1:] == [[1, -1, -1]] * 14
    for before, after, again in zip(given, results, map(frame, range(15)), strict=True):
        assert before == again and before.tracker_id is None
        assert (after.class_id.tolist(), after.metadata) == ([7, 1, 0], {"camera": 3})
        assert (after.mask == before.mask).all() and list(after.data["notes"]) == list(before.data["notes"])
        np.testing.assert_allclose(after.xyxy, before.xyxy, atol=1 if delay else 0)


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("delay", [0, 0.3])
def test_a_guess_has_its_objects_class_and_its_mask_moved_along(delay, compact):
    given = [walker(number, masks=True) for number in range(30)]
    for one in given if compact else []:
        one.mask = sv.CompactMask.from_dense(one.mask, one.xyxy, SIZE[::-1])
    guess, true = play([*given[:20], sv.Detections.empty(), *given[21:]], delay)[20], walker(20, masks=True)
    assert (guess.tracker_id.tolist(), guess.class_id.tolist(), guess.data["filled"].tolist()) == ([1], [7], [True])
    assert guess.data["class_name"].tolist() == ["truck"] and guess.confidence[0] >= 0.5
    np.testing.assert_allclose(guess.xyxy, true.xyxy, atol=0.5)
    np.testing.assert_allclose(guess.data["xyxyxyxy"], true.data["xyxyxyxy"], atol=0.5)
    assert (guess.mask[0] == true.mask[0]).all()


def test_extend_0_returns_only_what_was_given():
    assert ids(play([*map(walker, range(20)), sv.Detections.empty()], extend=0))[-2:] == [[1], []]


def test_flicker_is_outvoted_and_a_lasting_change_of_class_is_kept():
    results = play([walker(k, 2, "car") if k in (15, 16, 17) or k >= 40 else walker(k) for k in range(60)])
    classes = [(one.class_id[0], one.data["class_name"][0]) for one in results]
    assert set(classes[:40]) == {(7, "truck")} and set(classes[50:]) == {(2, "car")}
    assert ids(results)[1:] == [[1]] * 59


def test_bare_boxes_are_tracked_and_stay_bare():
    last = play([sv.Detections(walker(number).xyxy.astype(int)) for number in range(5)])[-1]
    assert (last.tracker_id.tolist(), last.confidence, last.class_id) == ([1], None, None)


def test_an_object_is_as_sure_in_company_as_alone():
    def first_id_and_scores(others):
        own = [walker(number, confidence=np.array([0.45 + 0.1 * (number % 3)])) for number in range(20)]
        results = play([sv.Detections.merge([one, *(walker(60 + 40 * k) for k in range(others))]) for one in own])
        return [(one.tracker_id[0] > 0, round(float(one.confidence[0]), 3)) for one in results]

    assert first_id_and_scores(0) == first_id_and_scores(4) and first_id_and_scores(0)[-1][0]


def test_timestamps_carry_an_object_across_dropped_frames_and_a_clock_that_is_set_back():
    stream, numbers = Stream(30, SIZE), [*range(20), *range(60, 70)]
    results = [stream.update(walker(k), timestamp=1.7e9 + k / 30 - 3600 * (k > 64)) for k in numbers]
    assert ids(results)[1:] == [[1]] * 29


def test_the_picture_shows_a_cut_that_the_boxes_hide():
    shots = data.coffee()[:315, :560], data.rocket()[:315, :560]
    stream = Stream(30, SIZE)
    results = [stream.update(walker(number), shots[number >= 10]) for number in range(20)]
    assert ids(results) == [[-1], *[[1]] * 9, [-1], *[[2]] * 9]


def test_a_refused_frame_leaves_the_stream_as_it_was_and_reset_begins_anew():
    stream = Stream(30, SIZE)
    stream.update(walker(0))
    for arguments, message in [
        ([walker(1).xyxy], "takes supervision.Detections"),
        ([walker(1, confidence=np.array([90.0]))], "confidence must lie in 0-1"),
        ([sv.Detections(np.full((1, 4), 1e9))], "finite"),
        ([walker(1), np.zeros((9, 9))], "must be the picture"),
        ([walker(1), None, "noon"], "timestamp must be a number"),
    ]:
        with refused(message):
            stream.update(*arguments)
    with refused("not both"):
        stream.push(None)
    assert ids([stream.update(walker(1))]) == [[1]]
    stream.reset()
    assert ids([stream.update(walker(100)), stream.update(walker(101))]) == [[-1], [1]]


def test_the_manuals_examples():
    counting, pushing = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "live.md").read_text(), re.S)

    def detect(number):
        """One object crosses the line, unseen as it does. Faint boxes come on either side in turn."""
        side = 200 + 800 * (number % 2)
        box = np.array([[400 + 10 * number, 300, 460 + 10 * number, 420], [side, 50, side + 40, 90]], float)
        found = sv.Detections(box, confidence=np.array([0.9, 0.2]), class_id=np.array([7, 7]))
        return found[1:] if 19 <= number < 24 else found

    names = {"camera": range(40), "detect": detect}
    exec(counting, names)
    assert names["line"].in_count + names["line"].out_count == 1

    shown, table = (
        [],
        pd.DataFrame([[100, 100, 160, 220, 0.9, "car"]], columns=["x1", "y1", "x2", "y2", "score", "label"]),
    )
    exec(pushing, {"camera": range(20), "detector": lambda _: table, "use": shown.append})
    assert pd.concat(shown)["frame"].tolist() == list(range(20))
