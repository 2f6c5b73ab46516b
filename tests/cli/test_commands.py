import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from samples import CLEAN, rows, saved, street
from tubelets import cli, read, write
from tubelets.vision.video import open_video


def test_refining_improves_the_score(run, caplog):
    street().to_csv("boxes.csv", index=False)  # with no rate
    summary = run("refine boxes.csv -o out.parquet --method seq-bbox-matching")
    assert summary.endswith("Objects: 2 (1 car, 1 dog). Boxes filled: 1. Labels corrected: 0. Boxes demoted: 0.\n")
    assert "Assumed 30 fps" in caplog.text
    scores = [
        json.loads(run(f"evaluate {name} --truth truth.csv --json"))["ap50"] for name in ("boxes.csv", "out.parquet")
    ]
    assert scores == pytest.approx([97.5, 100])


def test_settings_reach_the_method(run):
    assert "Objects: 3 (2 car, 1 dog). Boxes filled: 0." in run(
        "refine boxes.csv -o out.csv --method seq-bbox-matching --set kappa=1"
    )


def test_a_video_is_detected_filled_in_and_drawn(run, detector, caplog):
    run("refine clip.mp4 --every 3 -o out.csv -o out.mp4 --side-by-side")
    dog = read("out.csv").query("label == 'dog'")
    assert rows(dog, ["frame", "filled"]) == [[frame, frame % 3 != 0] for frame in range(20)]
    assert (open_video("out.mp4").size, open_video("out.mp4").frame_count, caplog.text) == ((640, 240), 20, "")


def test_detect(run, detector):
    assert run("detect clip.mp4 -o out.parquet") == "Wrote 39 boxes in 20 frames to out.parquet.\n"
    assert rows(read("out.parquet")) == rows(street())


def test_blur_covers_a_box_that_the_method_drops(run):
    write(street(1), "lone.csv")
    run("refine lone.csv --video clip.mp4 --method repp --blur -o out.mp4")
    assert next(open_video("out.mp4").frames())[50:80, 30:90].std() < 30


def test_yolo_labels_take_their_size_from_the_video_and_the_truth(run):
    saved(Path("labels/clip_1.txt"), "0 0.1875 0.25 0.25 0.25 0.9\n")
    saved(Path("labels/classes.txt"), "car\n")
    run("render clip.mp4 labels --vid-stride 1 --blur -o out.mp4")
    assert next(open_video("out.mp4").frames())[50:80, 30:90].std() < 30
    run("convert truth.csv -o truth.json --image-size 320x240 --shift 1")
    assert json.loads(run("evaluate labels --truth truth.json --label car --json"))["ap50"] == pytest.approx(5)


def test_coco_results_take_their_frames_and_names_from_the_truth(run):
    run("convert truth.csv -o truth.json")
    saved(Path("results.json"), '[{"image_id": 0, "category_id": 1, "bbox": [20, 40, 80, 50], "score": 0.5}]')
    assert json.loads(run("evaluate results.json --truth truth.json --json"))["ap"] == pytest.approx(2.5)
    write(street().query("label == 'dog'"), "dogs.json", "coco-results")  # whose class 1 is the dog, not the car
    assert json.loads(run("evaluate dogs.json --truth truth.json --json"))["ap50"] == pytest.approx(50)


def test_a_video_with_no_boxes(run):
    write(street()[:0], "none.csv")
    assert "Objects: 0." in run("refine none.csv --video clip.mp4 -o out.xml -o out.mp4 --side-by-side")
    assert (len(read("out.xml")), open_video("out.mp4").frame_count) == (0, 20)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("refine absent.csv -o out.csv", "absent.csv: no such file"),
        ("refine word.csv -o out.csv", "word.csv: row 3, column 'y1': 'abc'"),
        ("refine word.mp4 -o out.csv", "word.mp4: not a video"),
        ("refine clip.mp4 -o out.csv --method magic", "unknown method 'magic'"),
        ("refine boxes.csv -o out.csv --set magic=1", "no setting 'magic'"),
        ("refine boxes.csv -o out.csv --image-size big", "such as 1280x720"),
        ("refine crowd.csv -o out.csv", "crowd.csv: frame 1 has 5,001 boxes"),
        ("refine boxes.csv -o out.xyz", "unknown kind of output"),
        ("refine boxes.csv -o out.mp4", "--video"),
        ("refine clip.mp4 -o clip.mp4", "would replace an input"),
        ("render cut.mp4 boxes.csv -o out.mp4", "cut.mp4: "),
        ("convert crowd.csv -o labels", "--image-size"),
        ("convert boxes.csv -o .", "new or empty folder"),
        ("evaluate truth.csv --truth boxes.csv", "truth.csv: found no column 'score'"),
    ],
)
def test_bad_input_gives_one_line_and_loses_nothing(run, tmp_path, line, message):
    saved(tmp_path / "word.csv", CLEAN.replace("21", "abc"))
    saved(tmp_path / "crowd.csv", CLEAN + "1,1,1,2,2,0.5,car\n" * 5000)
    saved(tmp_path / "cut.mp4", Path("clip.mp4").read_bytes()[:-300])
    saved(tmp_path / "word.mp4", "word")
    saved(tmp_path / "out.csv", "earlier")
    files = {file: file.read_bytes() for file in tmp_path.iterdir()}
    error = run(line)
    assert error.startswith("error: ") and message in error and "\n" not in error
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files


def without(modules, line):
    """Run a command in a new interpreter that cannot import `modules`."""
    script = f"import sys; sys.modules.update(dict.fromkeys({modules!r})); from tubelets.cli import main; main()"
    environment = os.environ | {"PYTHONPATH": str(Path(cli.__file__).parents[2])}
    return subprocess.run(
        [sys.executable, "-c", script, *line.split()], capture_output=True, text=True, env=environment
    )


def test_help_waits_for_no_large_library():
    assert "refine" in without(["numpy", "pandas", "numba"], "--help").stdout


def test_without_the_video_extra(run):
    absent = [*sorted(cli.VIDEO_MODULES), "matplotlib", "sklearn", "supervision", "trackeval"]
    assert without(absent, "refine boxes.csv -o out.csv").returncode == 0
    assert without(absent, "evaluate out.csv --truth truth.csv").returncode == 0
    refusal = without(absent, "refine clip.mp4 -o out.csv")
    assert (refusal.returncode, refusal.stderr.count("\n"), "`video` extra" in refusal.stderr) == (1, 1, True)
