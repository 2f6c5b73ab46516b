"""What `refine` writes of the objects, in each kind of output."""

from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from samples import saved, street
from tubelets import read, refine, write

VIDEO = "--fps 10 --image-size 320x240"


@pytest.fixture
def cluttered(run):
    """The street's car and dog, a cat that is there for a second, and faint lone boxes."""
    box = {"y1": 200.0, "y2": 230.0, "label": "cat"}
    cat = pd.DataFrame(box | {"frame": range(5, 15), "x1": 280.0, "x2": 310.0, "score": 0.9})
    blips = pd.DataFrame(box | {"frame": [0, 9, 18], "x1": [0.0, 90, 10], "x2": [30.0, 120, 40], "score": 0.05})
    write(pd.concat([street(), cat, blips]), "boxes.csv")
    return run


def ids(path):
    return sorted(read(path)["track_id"].unique())


def test_tables_hold_all_rows_and_formats_for_tracks_the_objects(cluttered):
    printed = cluttered(f"refine boxes.csv {VIDEO} -o a.csv -o a.txt -o a.xml --objects objects.csv")
    assert "Objects: 3 (1 car, 1 cat, 1 dog)." in printed
    assert (ids("a.csv"), ids("a.txt"), len(ids("a.xml"))) == ([-1, 1, 2, 3], [1, 2, 3], 3)
    listed = pd.read_csv("objects.csv").set_index("label")
    assert listed["boxes_seen"].to_dict() == {"car": 19, "dog": 20, "cat": 10}
    assert listed.loc["dog", ["first_time", "last_time"]].tolist() == [0, 1.9]
    cluttered(f"refine boxes.csv {VIDEO} -o all.txt --all-rows")
    assert len(read("all.txt")) == len(read("a.csv"))


@pytest.mark.parametrize(
    ("option", "arguments", "labels"),
    [
        ("--label CAT", {"labels": ["CAT"]}, ["cat"]),
        ("--min-duration 1.5", {"min_duration": 1.5}, ["car", "dog"]),
        ("--min-score 0.5", {"min_score": 0.5}, ["car", "cat", "dog"]),
    ],
)
def test_a_choice_serves_every_output_as_it_does_in_python(cluttered, option, arguments, labels):
    cluttered(f"refine boxes.csv --video clip.mp4 -o a.parquet -o a.txt -o a.mp4 --objects objects.csv {option}")
    assert sorted(pd.read_csv("objects.csv")["label"]) == sorted(read("a.txt")["label"].unique()) == labels
    assert ids("a.txt") == list(range(1, len(labels) + 1))
    assert_frame_equal(read("a.parquet"), refine(read("boxes.csv"), video="clip.mp4", **arguments), check_like=True)


def test_a_detector_whose_scores_are_all_low(run):
    write(street().assign(score=0.12), "boxes.csv")
    assert "Objects: 0." in (printed := run(f"refine boxes.csv {VIDEO} -o a.txt")) and "--min-score" in printed
    assert "Objects: 2 (1 car, 1 dog)." in run(f"refine boxes.csv {VIDEO} -o a.txt --min-score 0.1")


@pytest.mark.parametrize(
    "outputs",
    ["-o . --format csv", "-o a.csv --objects monday.csv", "-o a.csv --objects a.csv", "-o a.csv -o monday.csv"],
)
def test_no_output_replaces_an_input_or_another(run, outputs):
    for day in ("monday", "tuesday"):
        write(street(), f"{day}.csv")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    assert run(f"refine monday.csv tuesday.csv {outputs}").startswith("error: ")
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_fractions_of_an_unknown_size_stay_fractions(run):
    for frame in range(1, 11):
        saved(Path(f"labels/clip_{frame}.txt"), "0 0.5 0.25 0.2 0.1 0.9\n")
    run("refine labels -o a.csv --fps 10")
    corners = read("a.csv", image_size=(200, 100))[["x1", "y1", "x2", "y2"]]
    assert corners.round(2).drop_duplicates().to_numpy().tolist() == [[80, 20, 120, 30]]
