"""A whole pass over a staged film, and what refining makes of it."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest

from films import SIZE, Film, picture, square
from tubelets import InputError
from tubelets.boxes import paired_iou
from tubelets.refinement import refine
from tubelets.table import CORNERS
from tubelets.vision.observing import detect_and_follow, observe
from tubelets.vision.sampling import saving
from tubelets.vision.video import write_video


def swerving(frame):
    """Back on a straight line at each tenth frame, and up to 25 pixels off it between, while it grows."""
    return [square(80 + 6 * frame, 135 + 25 * np.sin(np.pi * frame / 10), 44 + frame / 2)]


def objects_in(film, every):
    table, evidence = detect_and_follow(film, film.detect, every)
    refined = refine(table, evidence=evidence, fill_skipped=True)
    return refined[refined["track_id"] > 0], evidence


def overlaps(rows, film):
    return paired_iou(rows[CORNERS].to_numpy(), np.array([film.boxes(frame)[0] for frame in rows["frame"]]))


def test_skipped_frames_follow_a_swerve_to_the_last_frame_and_are_marked_filled():
    film = Film(47, swerving)
    rows, _ = objects_in(film, 10)
    assert rows["frame"].tolist() == list(range(47)) and set(rows["track_id"]) == {1}
    assert rows.loc[~rows["filled"], "frame"].tolist() == [0, 10, 20, 30, 40]
    assert overlaps(rows, film).min() > 0.85  # a straight line falls to 0.3


def test_objects_that_trade_places_between_two_detections_keep_their_identities():
    def circling(frame):
        arm = 70 * np.array([np.cos(np.pi * frame / 15), np.sin(np.pi * frame / 15)])
        return [square(*((240, 135) + arm)), square(*((240, 135) - arm))]

    film = Film(61, circling)
    table, evidence = detect_and_follow(film, film.detect, 15)
    assert evidence.followed[:-2].tolist() == table[CORNERS].to_numpy()[2:].tolist()
    assert np.isnan(evidence.followed[-2:]).all()


def test_nothing_is_followed_across_a_cut_and_both_shots_are_filled_up_to_it():
    film = Film(81, lambda frame: [square(100 + 2 * frame, 135)], scene=lambda frame: int(frame >= 42))
    rows, evidence = objects_in(film, 10)
    assert evidence.cuts.tolist() == [42] and np.isnan(evidence.followed[4]).all()
    assert rows["frame"].tolist() == list(range(81)) and overlaps(rows, film).min() > 0.85


def test_auto_looks_seldom_while_all_is_calm_and_at_once_after_a_cut():
    film = Film(120, lambda frame: [square(100 + frame, 135)], scene=lambda frame: int(frame >= 70))
    detected = detect_and_follow(film, film.detect)[1].detected
    assert {0, 70, 119} <= set(detected) and len(detected) <= 120 / 7 and np.diff(detected).max() == 15


def test_auto_looks_often_where_following_fails():
    film = Film(90, lambda frame: [square(*np.random.default_rng(frame).uniform(50, (430, 220)))])
    assert np.diff(detect_and_follow(film, film.detect)[1].detected)[2:].max() <= 4


@pytest.mark.parametrize("entrance", [50, 55, 60])
def test_auto_catches_an_object_that_is_gone_within_one_calm_gap(entrance):
    film = Film(80, lambda frame: [square(100 + 8 * (frame - entrance), 135, 30)] * (0 <= frame - entrance < 6))
    assert len(detect_and_follow(film, film.detect)[0]) >= 1


def test_auto_gets_used_to_motion_that_is_no_object():
    film = Film(120, lambda frame: [square(100 + 8 * (frame % 2), 100)])
    assert len(detect_and_follow(film, lambda frame, pixels: film.detect(frame)[:0])[1].detected) <= 14


def test_a_file_of_boxes_gets_the_same_evidence_in_any_order_numbering_and_scale():
    film = Film(21, lambda frame: [*swerving(frame), square(400, 60)], pan=lambda frame: (2 * frame, 0))
    table, direct = detect_and_follow(film, film.detect, 5)
    order = np.random.default_rng(0).permutation(len(table))
    other = table.iloc[order].assign(frame=lambda rows: rows["frame"] + 1)
    other[CORNERS] *= 2
    other.attrs = {"image_size": (2 * SIZE[0], 2 * SIZE[1])}
    seen = observe(other, film, 1, detected=range(1, 22, 5))
    assert seen.detected.tolist() == [1, 6, 11, 16, 21] and seen.image_size == (960, 540)
    assert seen.camera[1:, 0, 2] == pytest.approx(4, abs=0.5)
    np.testing.assert_allclose(seen.looks, direct.looks[order])
    np.testing.assert_allclose(seen.followed, 2 * direct.followed[order])
    np.testing.assert_allclose(seen.forward.box[seen.forward.first], other[CORNERS], rtol=1e-6)


def test_boxes_of_another_video_are_refused():
    film = Film(3, swerving)
    with pytest.raises(InputError, match="frames run from 0 to 2, but the boxes from 0 to 8"):
        observe(Film(9, swerving).table(), film)
    upright = film.table()
    upright.attrs = {"image_size": SIZE[::-1]}
    with pytest.raises(InputError, match="480x270, but the boxes were made for 270x480"):
        observe(upright, film)


@pytest.mark.parametrize("every", [0, -1, 2.5, "often"])
def test_a_bad_step_is_refused(every):
    with pytest.raises(InputError, match="every must be auto or a whole number"):
        detect_and_follow(Film(1), Film(1).detect, every)


def test_pictures_are_not_kept():
    def peak(frames):
        film, still = Film(frames, lambda frame: [square(100, 100)]), picture([square(100, 100)])
        film.frames = lambda: (still.copy() for _ in range(frames))
        tracemalloc.start()
        detect_and_follow(film, film.detect, 1000)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(2)
    assert peak(280) - peak(80) < 200 * 1000  # a kilobyte a frame, where a picture has 389


def test_boxes_with_a_video_are_parted_at_its_cut_without_torch(tmp_path):
    film = Film(60, lambda frame: [square(100 + frame, 135)], scene=lambda frame: frame // 30)
    write_video(tmp_path / "film.mp4", film.frames(), 30)
    film.table().to_csv(tmp_path / "boxes.csv", index=False)
    code = """
import sys, tubelets
refined = tubelets.refine(tubelets.read("boxes.csv"), video="film.mp4")
print(refined.groupby("track_id")["frame"].min().tolist(), "torch" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True, text=True)
    assert done.stdout.strip() == "[0, 30] False"


def test_only_a_long_run_says_what_auto_would_save():
    assert saving(100, 0.2, 30) is None
    assert "every frame will take about 60 min" in saving(18_000, 0.2, 30)
    assert saving(1_000_000, 0.004, 30) is None  # a detector as quick as following
