import pandas as pd
import pytest

from samples import rows, saved, street, street_truth
from tubelets import read, write
from tubelets.formats import kitti

SOLID = "1.5 1.6 3.6 -6 0.5 38.5 1.25"
LABELS = f"""0 -1 DontCare -1 -1 -10 5 6 7 8 -1000 -1000 -1000 -10 -1 -1 -1
0 0 Car 0 2 1.5 10 20 30 40 {SOLID}
0 1 Car 1 0 1.5 10 20 30 40 {SOLID}
0 2 Cyclist 0 3 1.5 10 20 30 40 {SOLID}
1 3 Van 0 0 1.5 10 20 30 40 {SOLID}
1 4 Person 0 0 1.5 10 20 30 40 {SOLID}
"""


def test_labels_follow_the_benchmark(tmp_path):
    truth = kitti.read_truth(saved(tmp_path / "0000.txt", LABELS))
    assert truth["label"].tolist() == ["", "car", "car", "cyclist", "car", "pedestrian"]
    assert truth["ignore"].tolist() == [True, False, True, True, True, True]


def test_labels_are_written_back_as_they_came(tmp_path):
    write(read(saved(tmp_path / "0000.txt", LABELS)), tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text() == LABELS


def test_results_with_loose_spaces(tmp_path):
    table = read(saved(tmp_path / "0000.txt", f" 3 -1  Car -1 -1 0\t10 20 30 40 {SOLID} 0.5 \r\n"))
    assert rows(table) == [[3, 10, 20, 30, 40, 0.5, "Car"]]


def test_our_own_people_are_not_ignored(tmp_path):
    truth = street_truth(1).assign(label=["person", "Van"], ignore=[False, True])
    write(truth, tmp_path / "out.txt", "kitti")
    pd.testing.assert_frame_equal(read(tmp_path / "out.txt")[truth.columns], truth, check_dtype=False)


def test_trackeval_reads_what_we_write(tmp_path):
    dataset = pytest.importorskip("trackeval").datasets.Kitti2DBox
    write(street()[:1].assign(track_id=7), tmp_path / "out.txt", "kitti")
    (cells,) = dataset._load_simple_text_file(str(tmp_path / "out.txt"), convert_filter={2: {"car": 1}})[0]["0"]
    assert [float(cells[at]) for at in (1, 2, 6, 7, 8, 9, 17)] == [7, 1, 20.27, 39.54, 99.08, 89.03, 0.9]
