import io
import shlex

import av
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from typer.testing import CliRunner

from notebooks import definitions
from samples import SIZE, refused, saved, street, street_frames, street_truth
from tubelets import refining, write
from tubelets.cli import app
from tubelets.explore import Explorer, Footage, own_footage
from tubelets.explore.mistakes import Verdict
from tubelets.explore.pictures import Pictures
from tubelets.explore.settings import HELP, defaults_of
from tubelets.refinement import METHODS
from tubelets.vision.video import open_video, write_video
from tubelets_study.datasets.benchmark import Benchmark, describe_videos


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_video("street.mp4", street_frames(), 10)
    write(street(), "boxes.csv")
    write(street(), "det.txt")
    write(street_truth(), "truth.csv")


def drawn(explorer, layer):
    packed = explorer.scene["layers"][layer]
    columns = {name: np.frombuffer(values, "<f4") for name, values in packed["columns"].items()}
    return pd.DataFrame(columns).assign(frame=np.frombuffer(packed["frame"], "<f8"))


def ask(explorer, what, **request):
    explorer._answer(None, {"ask": what, **request}, [])


def assert_saves_as_its_command(explorer, output):
    explorer.save(output)
    ours = output.read_bytes()
    output.unlink()
    result = CliRunner().invoke(app, shlex.split(explorer.command)[1:], catch_exceptions=False)
    assert (result.exit_code, output.read_bytes()) == (0, ours)


@pytest.mark.parametrize(
    "choice",
    [
        {},
        {"correct": False, "extend": 0.5, "labels": ["car"], "min_score": 0.3, "min_duration": 0.5},
        {"method": "repp", "model": "published", "matching": "hungarian"},
    ],
)
def test_saving_gives_what_the_command_gives(tmp_path, choice):
    write_video("small; $copy.mp4", (frame[::2, ::2] for frame in street_frames()), 10)
    explorer = Explorer(own_footage("det.txt", "truth.csv", "small; $copy.mp4", image_size=SIZE))
    explorer.choose(**choice)
    assert explorer.problems == {}
    assert_saves_as_its_command(explorer, tmp_path / "it's.csv")
    # The result keeps MOTChallenge's numbers and the full size. Only the drawing is moved onto the pictures.
    first, on_page = explorer.refined.iloc[0], drawn(explorer, "refined").iloc[0]
    assert (first["frame"], first["x2"]) == (1, pytest.approx(100, abs=3))
    assert (on_page["frame"], on_page["x2"]) == (0, pytest.approx(100 / 320, abs=0.01))
    assert drawn(explorer, "truth").iloc[0][["frame", "x2", "verdict"]].tolist() == [0, 100 / 320, Verdict.RIGHT]


def test_the_command_is_told_what_only_the_labels_know(tmp_path):
    labels = street_truth()
    labels.attrs = {"fps": 7.0, "image_size": SIZE}
    write(labels, "truth.parquet")
    explorer = Explorer(own_footage("det.txt", "truth.parquet"))
    assert explorer.scene["facts"][0] == ("7 fps", "from the labels")
    assert explorer.command.endswith("--fps 7.0 --image-size 320x240")
    assert_saves_as_its_command(explorer, tmp_path / "out.csv")


def test_the_videos_of_one_file_share_the_commands_result(tmp_path):
    write(pd.concat([street().assign(video="a"), street().assign(video="b").eval("frame = frame + 10**9")]), "two.csv")
    explorer = Explorer(own_footage("two.csv"))
    explorer.show(list(explorer.footage)[1])
    assert (explorer.scene["start"], set(drawn(explorer, "refined")["track"])) == (10**9, {3, 4})
    assert_saves_as_its_command(explorer, tmp_path / "out.csv")


def test_what_is_assumed_is_said_and_can_be_given(tmp_path):
    street().eval("frame = frame + 5").eval("score = score * 100").to_csv("bare.csv", index=False)
    explorer = Explorer()
    ask(explorer, "open", files={"detections": "bare.csv"})
    assert "--scores percent" in explorer.problems["files"]
    ask(explorer, "open", files={"detections": "bare.csv", "scores": "percent"})
    assert explorer.scene["facts"][:2] == [("30 fps", "assumed"), ("first frame 0", "assumed")]
    given = {"scores": "percent", "first_frame": 5, "fps": 12}
    ask(explorer, "open", files={"detections": "bare.csv", "video": "street.mp4", **given})
    assert explorer.scene["facts"][:2] == [("12 fps", "given"), ("first frame 5", "given")]
    assert (len(explorer.footage), explorer.problems, drawn(explorer, "raw")["frame"].min()) == (1, {}, 0)
    assert_saves_as_its_command(explorer, tmp_path / "out.txt")


def test_saving_replaces_no_input_and_asks_about_other_files(tmp_path):
    explorer = Explorer(own_footage("det.txt", "truth.csv", "street.mp4"))
    explorer.open_files("boxes.csv")
    for name in ["det.txt", "truth.csv", "street.mp4", "boxes.csv"]:
        with refused("would replace an input"):
            explorer.save(name, "csv")
    old = saved(tmp_path / "old.csv", "mine")
    ask(explorer, "save", path="old.csv", format=None, replace=False)
    assert (explorer.saving["exists"], old.read_text()) == (True, "mine")
    ask(explorer, "save", path="old.csv", format=None, replace=True)
    assert old.read_text().startswith("frame,")


def test_the_pixels_are_read_once(monkeypatch):
    observed, with_video = [], refining.with_video
    monkeypatch.setattr(refining, "with_video", lambda *given: observed.append(given[2]) or with_video(*given))
    explorer = Explorer(own_footage("boxes.csv", video="street.mp4"))
    explorer.choose(extend=0)
    explorer.choose("repp")
    explorer.choose("stitch")
    explorer.open_files("boxes.csv", truth="truth.csv", video="street.mp4")
    assert (observed.count("stitch"), "truth" in explorer.scene["layers"]) == (1, True)


def test_each_method_remembers_its_settings_and_a_bad_one_changes_nothing():
    explorer = Explorer(own_footage("boxes.csv"))
    explorer.choose("seq-bbox-matching", kappa=1)
    explorer.choose("repp", threshold=0.5)
    before = explorer.refined
    ask(explorer, "choose", changes={"threshold": 7})
    assert "threshold must lie in 0-1" in explorer.problems["settings"]
    assert explorer.refined is before and explorer.command.endswith("--method repp --set threshold=0.5")
    explorer.choose("seq-bbox-matching")
    assert (explorer.form["settings"][0]["value"], explorer.refined["filled"].sum()) == (1, 0)
    explorer.choose(kappa=None)
    assert explorer.refined["filled"].sum() == 1


def test_every_setting_has_help():
    assert {name for method in METHODS for name in defaults_of(method)} == set(HELP)


@pytest.mark.parametrize("content", ["", "frame,x1,y1,x2,y2,score,label\n"])
def test_an_empty_file_leaves_the_view(tmp_path, content):
    explorer = Explorer(own_footage("boxes.csv"))
    before = explorer.scene
    ask(explorer, "open", files={"detections": str(saved(tmp_path / "empty.csv", content))})
    ask(explorer, "choose", changes={})
    assert "empty.csv" in explorer.problems["files"]
    assert (explorer.scene, len(explorer.footage)) == (before, 1)


def test_files_of_one_name_are_all_offered(tmp_path):
    explorer = Explorer()
    for folder in "abab":
        explorer.open_files(saved(tmp_path / folder / "x/det/det.txt", (tmp_path / "det.txt").read_bytes()))
    assert list(explorer.footage) == ["x/det/det.txt", "x/det/det.txt (2)"]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (street_truth().assign(label="bus"), "rename them to match"),
        (street_truth().assign(y1=0, y2=20), "are they of this video"),
        (street_truth().eval("frame = frame + 500"), "are they of this video"),
    ],
)
def test_labels_of_something_else_give_a_message_and_no_errors(labels, cause):
    explorer = Explorer([Footage("street", street(), labels, None, 10, SIZE)])
    assert cause in explorer.problems["labels"]
    assert ("verdict" in drawn(explorer, "refined"), explorer.figures) == (False, {})


def test_frames_and_classes_without_labels_have_no_false_boxes():
    labels = street_truth().query("frame % 5 == 0 and label == 'car'")
    explorer = Explorer([Footage("street", street(), labels, None, 10, SIZE)])
    assert drawn(explorer, "raw")["verdict"].value_counts().to_dict() == {Verdict.IGNORED: 35, Verdict.RIGHT: 4}
    assert "ignored: dog" in explorer.notes[0] and "Only 4 frames have labels" in explorer.notes[1]


@pytest.mark.parametrize(
    ("frames", "cause", "is_drawn"),
    [
        (street_frames(10), "is it cut short", True),
        ([frame[:, :100] for frame in street_frames()], "were made for pictures of 320x240", False),
    ],
)
def test_a_wrong_video_has_a_lasting_message(tmp_path, frames, cause, is_drawn):
    write_video("other.mp4", frames, 10)
    explorer = Explorer(own_footage("boxes.csv", video="other.mp4"))
    ask(explorer, "choose", changes={"extend": 0})
    assert (cause in explorer.problems["video"], explorer.scene["hasVideo"]) == (True, is_drawn)
    assert_saves_as_its_command(explorer, tmp_path / "out.csv")


def test_a_video_that_is_cut_off_shows_the_frames_that_it_has(tmp_path):
    with av.open("whole.avi", "w") as container:
        stream = container.add_stream("mjpeg", 10, width=SIZE[0], height=SIZE[1], pix_fmt="yuvj420p")
        for frame in street_frames():
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame)))
    whole = (tmp_path / "whole.avi").read_bytes()
    explorer = Explorer(own_footage("det.txt", video=saved(tmp_path / "cut.avi", whole[: len(whole) * 2 // 3])))
    assert "cut off" in explorer.problems["video"] and explorer.scene["facts"][2][1] == "assumed"
    assert [bool(explorer._readers["frames"].frame(number)) for number in (5, 18, 19, 3)] == [True, False, False, True]


def test_pictures_in_any_order():
    write_video("ramp.mp4", (np.full((48, 64, 3), 2 * number, np.uint8) for number in range(100)), 10)
    pictures = Pictures(open_video("ramp.mp4"))
    for number in [0, 1, 30, 95, 95, 4]:
        assert np.mean(Image.open(io.BytesIO(pictures.frame(number)))) == pytest.approx(2 * number, abs=1.5)
    assert pictures.frame(100) == pictures.frame(-1) == b""
    assert Image.open(io.BytesIO(pictures.cutting(3, [0.9, -1, 2, 2]))).size == (12, 48)


@pytest.mark.parametrize("partial", [False, True])
def test_the_study_offers_its_sets(tmp_path, partial):
    saved(tmp_path / "params.yaml", "{}")
    (tmp_path / "notebooks").mkdir()
    truth = street_truth().query("label == 'car'").assign(video="a", ignore=False)
    videos = describe_videos({"a": (10, SIZE, 20, "")}, 1)
    found = street().assign(video="a", label="car")
    Benchmark("yard", "yard", videos, truth, found, partial).save(tmp_path / "work/sample/prepare/detected")
    explorer = Explorer(definitions("explore").study_footage("sample"))
    assert (list(explorer.footage), explorer.problems, explorer.command) == (["yard: a"], {}, None)
    # Partial labels cannot tell that the second car is false.
    assert (drawn(explorer, "refined")["verdict"] == Verdict.WRONG).any() != partial
