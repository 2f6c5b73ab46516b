import json
from pathlib import Path

import pytest

from samples import rows, saved, street, street_truth
from tubelets import read, write
from tubelets.vision.video import open_video


def first_frames(name):
    return Path(name).read_text().split(",")[0]


@pytest.mark.parametrize(("options", "first"), [("", "6"), ("--shift 1", "6"), ("--first-frame 1", "5")])
def test_frames_are_moved_once(run, options, first):
    write(street().query("frame >= 5"), "late.csv")
    run(f"convert late.csv -o out.txt {options}")
    assert first_frames("out.txt") == first


def test_rows_are_chosen(run):
    write(street(2).assign(track_id=[1, -1, 1, -1], filled=False), "result.csv")
    assert "Wrote 2 boxes" in run("convert result.csv -o out.txt")
    assert "Wrote 4 boxes" in run("convert result.csv -o out.txt --all-rows")
    run("convert result.csv -o out.csv --min-score 0.85")
    assert set(read("out.csv")["label"]) == {"car"}


def test_a_folder_of_results_replaces_no_input(run):
    for name in ("monday.csv", "tuesday.csv"):
        write(street(2), Path("days", name))
    for line in ("convert days", "refine days/monday.csv days/tuesday.csv"):
        assert "would replace an input" in run(f"{line} -o days --format csv")
    assert rows(read("days/monday.csv")) == rows(street(2))


def test_boxes_from_0_against_labels_from_1(run):
    write(street_truth(), "gt.txt")
    scores = [json.loads(run(f"evaluate boxes.csv --truth {name} --json")) for name in ("gt.txt", "truth.csv")]
    assert first_frames("gt.txt") == "1" and scores[0] == scores[1]


@pytest.mark.parametrize("result", ["out.csv", "out"])
def test_strided_fractions_are_refined_and_blurred_on_their_pictures(run, result):
    for kept in range(1, 6):  # the car, in pictures 3, 7, 11, 15 and 19
        x = (60 + 4 * (4 * kept - 1)) / 320
        saved(Path(f"labels/clip_{kept}.txt"), f"0 {x} {65 / 240} 0.25 {50 / 240} 0.9\n")
    run(f"refine labels -o {result} --method seq-nms")
    assert "--vid-stride" in run(f"render clip.mp4 {result} --blur -o out.mp4")
    run(f"render clip.mp4 {result} --blur --vid-stride 4 -o out.mp4")
    assert list(open_video("out.mp4").frames())[19][45:85, 100:172].std() < 30
