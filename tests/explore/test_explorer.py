import pandas as pd
import pytest

from notebooks import definitions
from samples import SIZE, saved, street, street_frames, street_truth
from tubelets import write
from tubelets.explore import Explorer, own_footage, views
from tubelets.explore.footage import Footage
from tubelets.explore.mistakes import worst_frames
from tubelets.vision.video import write_video
from tubelets_study.datasets.benchmark import Benchmark, describe_videos


def footage(label="car"):
    found, truth = (table.replace({"label": {"car": label}}) for table in (street(), street_truth()))
    return [Footage("street", found, truth, None, 10, SIZE)]


def test_worst_frames_count_misses_and_false_boxes():
    stray = street().iloc[[-1, -1]].assign(x1=0, x2=9)
    assert list(worst_frames(pd.concat([street(), stray]), street_truth()).itertuples()) == [(19, 0, 2), (8, 1, 0)]


def test_a_setting_moves_the_figures_and_a_button_jumps_to_the_error():
    explorer = Explorer(footage())
    explorer.method.value = "seq-bbox-matching"
    assert (explorer.worst.children, " 1 filled" in explorer.figures.value) == ((), True)
    next(control for control in explorer.settings.children if control.description == "kappa").value = 1
    assert " 0 filled" in explorer.figures.value
    before, (button,) = explorer.pictures[1].value, explorer.worst.children
    button.click()
    assert (button.description, explorer.frame.value) == ("8: 1 missed, 0 false", 8)
    assert explorer.pictures[1].value != before


def test_labels_and_paths_stay_text():
    explorer = Explorer(footage("<img src=x>"))
    assert "&lt;img src=x&gt;" in explorer.timeline.value and "<img" not in explorer.timeline.value
    explorer.paths["detections"].value = "<i>.csv"
    explorer.open_button.click()
    assert "&lt;i&gt;.csv: no such file" in explorer.message.value


def test_own_files_without_labels(tmp_path):
    write(pd.concat([street().assign(video="a"), street(5).assign(video="b", frame=10**9)]), tmp_path / "boxes.csv")
    explorer = Explorer(footage())
    explorer.paths["detections"].value = str(tmp_path / "boxes.csv")
    explorer.open_button.click()
    assert (explorer.video.options, explorer.video.value) == (("a", "b", "street"), "a")
    explorer.video.value = "b"
    assert (explorer.frame.value, explorer.message.value) == (10**9, "")


def test_frames_from_one_line_up_with_the_video(tmp_path):
    write_video(tmp_path / "street.mp4", street_frames(), 10)
    write(street().assign(frame=lambda table: table["frame"] + 1), tmp_path / "det.txt")
    (own,) = own_footage(tmp_path / "det.txt", video=tmp_path / "street.mp4")
    assert (own.detections["frame"].min(), own.fps, own.size) == (0, 10, SIZE)


def test_scrubbing_back_past_the_kept_frames(tmp_path, monkeypatch):
    write_video(tmp_path / "street.mp4", street_frames(), 10)
    monkeypatch.setattr(views, "KEPT_FRAMES", 3)
    screen = views.Screen(tmp_path / "street.mp4", SIZE)
    first, later, beyond, again = (screen.picture(frame, [], []) for frame in (2, 15, 99, 2))
    assert first == again and len({first, later, beyond}) == 3


@pytest.mark.parametrize("partial", [False, True])
def test_the_study_offers_its_sets(tmp_path, monkeypatch, partial):
    saved(tmp_path / "params.yaml", "{}")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path)
    truth, found = street_truth().query("label == 'car'").assign(video="a", ignore=False), street().assign(video="a")
    videos = describe_videos({"a": (10, SIZE, 20, "")}, 1)
    Benchmark("yard", "yard", videos, truth, found, partial).save(tmp_path / "work/sample/prepare/detected")
    explorer = Explorer(definitions("explore").study_footage("sample"))
    assert explorer.video.options == ("yard: a",)
    # Partial labels cannot tell that the dog is false.
    assert any("1 false" in button.description for button in explorer.worst.children) != partial
