"""Blurring through the commands. The face is a fine chequerboard, so any part of it that shows is found."""

import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import tubelets
from samples import refused, saved
from tubelets.cli import app
from tubelets.table import CORNERS
from tubelets.vision.drawing import blur_regions
from tubelets.vision.hiding import Hiding
from tubelets.vision.video import open_video, write_video

WIDTH, HEIGHT, FRAMES, SIDE = 640, 360, 36, 40
FACE = (np.add.outer(np.arange(SIDE) // 2, np.arange(SIDE) // 2) % 2 * 255).astype(np.uint8)[..., None]
TIME = np.arange(FRAMES)
PATHS = {
    "straight": (40 + 14 * TIME, 100 + 0 * TIME),
    "slanted": (40 + 14 * TIME, 20 + 8 * TIME),
    "bouncing": (400 - 20 * np.abs(TIME - 17), 100 + 2 * TIME),
}


def boxes_of(left, top, label="face"):
    sides = {"x1": left, "y1": top, "x2": left + SIDE, "y2": top + SIDE}
    return pd.DataFrame({"frame": np.arange(len(left)), **sides, "score": 0.9, "label": label}).astype(
        dict.fromkeys(CORNERS, float)
    )


def run(line):
    result = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture
def film(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def filmed(path="straight"):
        frames = np.full((FRAMES, HEIGHT, WIDTH, 3), 128, np.uint8)
        for frame, left, top in zip(frames, *PATHS[path], strict=True):
            frame[top : top + SIDE, left : left + SIDE] = FACE
        write_video("clip.mp4", frames, 30)
        return boxes_of(*PATHS[path])

    return filmed


def showing(path="out.mp4"):
    """The frames in which some of the face shows."""
    frames = open_video(path).frames(grey=True)
    return [at for at, frame in enumerate(frames) if np.abs(np.diff(frame.astype(np.int16))).max() > 100]


def save(table, path="boxes.csv"):
    table.to_csv(path, index=False)


def as_yolo(table):
    saved(Path("labels/classes.txt"), "face\n")
    for box in table.itertuples():
        shares = np.array([box.x1 + SIDE / 2, box.y1 + SIDE / 2, SIDE, SIDE]) / [WIDTH, HEIGHT, WIDTH, HEIGHT]
        saved(Path(f"labels/clip_{box.frame + 1}.txt"), f"0 {' '.join(map(str, shares))} 0.9\n")


def test_the_check_finds_a_face_that_shows(film):
    save(film().head(10))
    said = run("render clip.mp4 boxes.csv --blur -o out.mp4")
    assert showing() == list(range(16, FRAMES))
    assert "Nothing is blurred:\n  0:00.5 to 0:01.2  frames 16-35" in said
    assert "vanishes inside the picture:\n  0:00.3 to 0:00.8  frames 10-24" in said


@pytest.mark.parametrize("result", ["refined.csv", "refined.parquet", "refined"])
def test_yolo_labels_of_no_size(film, result):
    as_yolo(film())
    run(f"refine labels -o {result} --fps 30")
    run(f"render clip.mp4 {result} --blur -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("result", ["refined.csv", "refined.txt", "refined.xml"])
@pytest.mark.parametrize("source", ["labels", "boxes.csv"])
def test_a_chain_of_formats_keeps_the_frame(film, source, result):
    faces = film()
    as_yolo(faces)
    save(faces)
    run(f"refine {source} -o {result} --fps 30 --image-size 640x360")
    run(f"render clip.mp4 {result} --blur -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("first_frame", [0, 1])
@pytest.mark.parametrize("missed", [1, 3])
def test_both_readings_of_an_unknown_first_frame_are_covered(film, first_frame, missed):
    save(film().assign(frame=TIME + first_frame)[missed:-1])
    run("render clip.mp4 boxes.csv --blur -o out.mp4")
    assert showing() == []


def test_faces_that_refining_renamed(film):
    save(film().assign(label=np.where(TIME % 4, "ball", "face")))
    run("refine boxes.csv -o refined.csv --video clip.mp4")
    assert set(tubelets.read("refined.csv")["label"]) == {"ball"}
    run("render clip.mp4 refined.csv --blur --label Face -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("refined", [False, True])
@pytest.mark.parametrize(("path", "seen"), [("straight", TIME[::5]), ("slanted", TIME[2::8]), ("bouncing", TIME[::5])])
def test_frames_that_the_detector_skipped(film, path, seen, refined):
    save(film(path).iloc[seen])
    if refined:
        run("refine boxes.csv -o refined.csv --fps 30 --image-size 640x360")
    run(f"render clip.mp4 {'refined' if refined else 'boxes'}.csv --blur -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("refined", [False, True])
@pytest.mark.parametrize(
    ("frames", "edge"), [([20, 21], "y1"), (range(12, 22), "x1"), ([0, 1], "y1"), ([34, 35], "x1")]
)
def test_a_box_that_shrinks(film, frames, edge, refined):
    faces = film("slanted")
    faces.loc[frames, edge] += 26
    save(faces)
    if refined:
        run("refine boxes.csv -o refined.csv --fps 30 --image-size 640x360")
    run(f"render clip.mp4 {'refined' if refined else 'boxes'}.csv --blur -o out.mp4")
    assert showing() == []


def test_boxes_of_another_shape_are_refused(film):
    faces = film()
    write_video("upright.mp4", (np.rot90(frame) for frame in open_video("clip.mp4").frames()), 30)
    save(faces)
    run("refine boxes.csv -o refined.parquet --fps 30 --image-size 640x360")
    with refused("made for pictures of 640x360, but upright.mp4 is 360x640"):
        run("render upright.mp4 refined.parquet --blur -o out.mp4")
    with refused("13 of 36 boxes lie outside the 360x640"):
        run("render upright.mp4 boxes.csv --blur -o out.mp4")
    assert not Path("out.mp4").exists()
    save(faces.head(20))  # these fit either way up
    assert "or turned copy" in run("render upright.mp4 boxes.csv --blur -o out.mp4")


def test_boxes_of_a_smaller_copy(film):
    faces = film()
    faces[CORNERS] /= 2
    save(faces)
    assert "give --image-size" in run("render clip.mp4 boxes.csv --blur -o out.mp4")
    assert "give --image-size" not in run("render clip.mp4 boxes.csv --blur --image-size 320x180 -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("score", [0.02, 0.2])
def test_a_detector_whose_scores_are_all_low(film, score):
    save(film().assign(score=score))
    run("refine boxes.csv --video clip.mp4 --blur -o out.mp4")
    assert showing() == []


def test_refine_and_render_give_one_picture_without_faint_boxes(film):
    faces = film()
    left, width, height = np.random.default_rng(0).uniform([0, 100, 40], [300, 340, 160], (FRAMES, 3)).T
    faint = faces.assign(x1=left, y1=360 - height, x2=left + width, y2=360.0, score=0.08, label=TIME.astype(str))
    save(pd.concat([faces, faint]))
    run("refine boxes.csv --video clip.mp4 --blur -o refined.csv -o out.mp4")
    run("render clip.mp4 refined.csv --blur -o again.mp4")
    assert Path("out.mp4").read_bytes() == Path("again.mp4").read_bytes()
    raw = tubelets.read("boxes.csv")
    result = raw.assign(track_id=np.where(raw["label"] == "face", 1, -1), detector_score=raw["score"])
    for table in (raw, result):
        assert Hiding(table, (WIDTH, HEIGHT), 30, (), None).cover.corners[:, 3].max() < 160


def test_a_box_of_no_object_goes_by_the_detectors_own_score():
    table = boxes_of(np.array([100, 300, 500]), np.array([100, 100, 100])).assign(
        frame=0, track_id=[1, -1, -1], score=[0.1, 0.01, 0.4], detector_score=[0.1, 0.9, 0.2]
    )
    hiding = Hiding(table, (WIDTH, HEIGHT), 30, (), None)
    assert sorted(hiding.cover[0][:, 0]) == [96, 296]
    assert (0, "A faint box is not blurred") in [(one.last, one.reason) for one in hiding.stretches(np.arange(3))]


def test_what_cannot_be_hidden_is_refused(film):
    faces = film()
    save(faces)
    with refused("nothing would be blurred"):
        run("render clip.mp4 boxes.csv --blur --min-score 0.95 -o out.mp4")
    with refused("at least 2.0 s apart"):
        Hiding(faces.assign(frame=TIME * 60), (WIDTH, HEIGHT), 30, (), None)
    as_yolo(faces[1::2].assign(frame=TIME[:18]))
    with refused("--vid-stride"):
        run("render clip.mp4 labels --blur -o out.mp4")
    run("render clip.mp4 labels --blur --vid-stride 2 -o out.mp4")
    assert showing() == []


@pytest.mark.parametrize("seed", range(12))
def test_a_crowd_on_skipped_frames_is_hidden_whichever_box_is_nearest(seed):
    random = np.random.default_rng(seed)
    starts, speeds = random.uniform(200, 500, (5, 2, 1)), random.uniform(-14, 14, (5, 2, 1))
    truth = pd.concat([boxes_of(*path) for path in starts + speeds * TIME])
    cover = Hiding(truth[truth["frame"] % 5 == 0], (1280, 720), 30, (), None).cover
    for frame, *box in truth[["frame", *CORNERS]].to_numpy():
        assert ((cover[frame][:, :2] <= box[:2]) & (cover[frame][:, 2:] >= box[2:])).all(axis=1).any()


@pytest.mark.parametrize("left", [100, -150])
def test_the_blur_keeps_at_most_three_cells_across(left):
    """Whatever was there, the result is a mix of nine patterns at most."""
    pictures = np.random.default_rng(0).integers(0, 2, (30, 15, 20, 3), np.uint8).repeat(20, 1).repeat(20, 2) * 255
    for pixels in pictures:
        blur_regions(pixels, np.array([[left, 50, left + 200, 250]]))
    strengths = np.linalg.svd(pictures[:, 50:250, max(left, 0) : left + 200, 0].reshape(30, -1), compute_uv=False)
    assert (strengths > 0.005 * strengths[0]).sum() <= (9 if left > 0 else 3)


def test_a_few_lone_boxes_are_not_taken_for_a_slow_detector():
    table = boxes_of(np.array([100, 300, 500]), np.array([100, 100, 100])).assign(frame=[0, 50, 170])
    assert all(len(Hiding(table, (WIDTH, HEIGHT), 30, (), None).cover[frame]) for frame in (0, 50, 170))


def test_a_bend_and_two_missed_samples_of_a_slow_detector():
    turn = np.arange(41) / 20
    truth = boxes_of(300 + 200 * np.sin(turn), 300 + 200 * np.cos(turn))
    cover = Hiding(truth.iloc[[0, 5, 20, 25, 30, 35, 40]], (1280, 720), 10, (), None).cover
    for frame, *box in truth[["frame", *CORNERS]].to_numpy():
        assert ((cover[frame][:, :2] <= box[:2]) & (cover[frame][:, 2:] >= box[2:])).all(axis=1).any()
