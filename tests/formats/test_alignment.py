"""A box stays on its picture, and no input is lost."""

import shutil
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from samples import SIZE, refused, rows, saved, street, street_truth
from tubelets import evaluate, formats, read, write
from tubelets.alignment import FRACTIONS, pictures, resized, with_facts

NAMES = {
    "csv": "a.csv",
    "parquet": "a.parquet",
    "mot": "a.txt",
    "kitti": "a.txt",
    "cvat": "a.xml",
    "yolo": "a",
    "coco": "a.json",
}


def from_frame(first, table):
    return table.assign(frame=table["frame"] + first)


@pytest.mark.parametrize(("first", "name"), list(product([0, 1], NAMES)))
def test_a_late_box_keeps_its_picture_through_a_chain(tmp_path, first, name):
    table = with_facts(from_frame(first, street(6)[8:]), first_frame=first)
    for step, one in enumerate([name, "csv", "mot", name]):
        write(table, tmp_path / str(step) / NAMES[one], one)
        table = read(tmp_path / str(step) / NAMES[one], image_size=SIZE)
        found = pictures(table)
        assert (sorted(found.number), found.presumed) == ([4, 4, 5, 5], False)


@pytest.mark.parametrize(("lowest", "mot", "kitti"), [(0, "1", "0"), (1, "1", "0"), (5, "6", "5")])
def test_a_table_that_does_not_say(tmp_path, lowest, mot, kitti):
    for name, number in [("mot", mot), ("kitti", kitti)]:
        write(from_frame(lowest, street(2)), tmp_path / "out.txt", name)
        assert (tmp_path / "out.txt").read_text()[0] == number


def test_leaving_rows_out_moves_no_other(tmp_path):
    write(from_frame(1, street(6)), tmp_path / "all.csv")
    write(read(tmp_path / "all.csv").query("frame == 4"), tmp_path / "some.csv")
    assert pictures(read(tmp_path / "some.csv")).number.tolist() == [3, 3]


def test_a_csv_is_plain_and_stands_alone(tmp_path):
    table = pd.concat([street(2).assign(video="a"), from_frame(7, street(2)).assign(video="b")]).assign(embedding_0=1.5)
    facts = {
        "fps": {"a": 29.97},
        "image_size": {"a": SIZE, "b": (64, 48)},
        "first_frame": {"a": 0, "b": 1},
        "embedder": "x",
    }
    write(with_facts(table, **facts), tmp_path / "here" / "out.csv")
    copy = shutil.copy(tmp_path / "here" / "out.csv", tmp_path)
    assert rows(pd.read_csv(copy)) == rows(table)
    assert (read(copy).attrs, set(read(copy))) == (facts | {"format": "csv"}, set(table))


def test_vid_stride(tmp_path):
    for number in (1, 10):
        saved(tmp_path / "labels" / f"clip_{number}.txt", "0 0.5 0.5 1 1 0.9\n")
    write(read(tmp_path / "labels"), tmp_path / "out.csv")
    for path in (tmp_path / "labels", tmp_path / "out.csv"):
        assert "--vid-stride" in pictures(read(path), frame_count=30).doubt
        assert pictures(read(path), frame_count=12).doubt is None
        number, _, doubt = pictures(read(path, vid_stride=3), frame_count=90)
        assert (number.tolist(), doubt) == ([2, 29], None)


def test_labels_pair_with_images_by_name(tmp_path):
    saved(tmp_path / "000110.txt", "0 0.5 0.5 1 1 0.9\n")
    images = [Path(f"{number:06d}.jpg") for number in (100, 105, 110)]
    assert pictures(read(tmp_path), images=images).number.tolist() == [2]


def test_times_find_their_pictures(tmp_path):
    table = read(saved(tmp_path / "in.csv", "time,x1,y1,x2,y2,score\n0.2,1,1,9,9,1\n0.4,1,1,9,9,1\n"))
    assert pictures(table, times=np.arange(20) / 30).number.tolist() == [6, 12]


@pytest.mark.parametrize(
    ("own", "true", "known", "start"),
    [(0, 1, True, 0), (1, 0, True, 3), (0, 1, False, 0), (1, 0, False, 0), (0, 1, False, 3), (1, 1, False, 3)],
)
def test_evaluate_lines_frames_up(own, true, known, start):
    found, truth = (table.query(f"frame >= {start}") for table in (street(), street_truth()))
    moved = [
        with_facts(from_frame(n, side), first_frame=n if known else None) for n, side in [(own, found), (true, truth)]
    ]
    assert evaluate(*moved, tracking=False) == evaluate(found, truth, tracking=False)


def test_evaluate_does_not_shift_twice():
    by_hand = from_frame(1, with_facts(street(), first_frame=0))
    truth = with_facts(from_frame(1, street_truth()), first_frame=1)
    assert evaluate(by_hand, truth, tracking=False) == evaluate(street(), street_truth(), tracking=False)


@pytest.mark.parametrize("size", [FRACTIONS, (160, 120)])
def test_evaluate_lines_sizes_up(size):
    truth = with_facts(street_truth(), image_size=SIZE)
    assert evaluate(resized(street(), size), truth, tracking=False) == evaluate(street(), truth, tracking=False)


def test_evaluate_does_not_scale_by_a_wrong_size():
    truth, found = with_facts(street_truth(), image_size=SIZE), with_facts(street(), image_size=(1920, 1080))
    assert evaluate(found, truth, tracking=False) == evaluate(street(), truth, tracking=False)


@pytest.mark.parametrize(("name", "kept"), [("mot", 2), ("kitti", 2), ("cvat", 2), ("csv", 4), ("yolo", 4)])
def test_formats_for_tracks_hold_the_objects(tmp_path, name, kept):
    result, path = street(2).assign(track_id=[1, -1, 1, -1], filled=False), tmp_path / NAMES[name]
    for table, all_rows, size in [(result, False, kept), (result, True, 4), (street(2).assign(track_id=-1), False, 4)]:
        write(table, path, name, all_rows)
        assert len(read(path)) == size


def test_pieces_are_written_as_the_whole_is(tmp_path):
    result = from_frame(1, street(4)).assign(track_id=[-1, -1, 1, -1, 1, 2, 1, 2], filled=False)
    write(result, tmp_path / "whole.txt")
    formats.write_pieces(iter([result[:2], result[2:4], result[4:]]), tmp_path / "pieces.txt", None, ["car", "dog"])
    assert (tmp_path / "pieces.txt").read_text() == (tmp_path / "whole.txt").read_text()


@pytest.mark.parametrize(("name", "source"), [("csv", "monday.csv"), ("mot", "monday.txt.names"), ("csv", ".")])
def test_a_folder_of_results_replaces_no_input(tmp_path, name, source):
    files = [saved(tmp_path / file, "mine") for file in ("monday.csv", "monday.txt.names")]
    with refused("would replace an input"):
        write(street().assign(video="monday"), tmp_path, name, inputs=[tmp_path / source])
    assert {file: file.read_text() for file in tmp_path.iterdir()} == dict.fromkeys(files, "mine")


@pytest.mark.parametrize("name", ["000003.txt", "000099.txt", "data.yaml", ".notes", "more/000001.txt"])
def test_a_yolo_folder_that_the_user_changed_is_left_alone(tmp_path, name):
    write(street(), tmp_path / "labels")
    file = tmp_path / "labels" / name
    edited = (file.read_text() if file.exists() else "") + "\n"
    saved(file, edited)
    with refused("just as tubelets wrote it"):
        write(street(2), tmp_path / "labels")
    assert file.read_text() == edited
