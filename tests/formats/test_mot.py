import pytest

from samples import refused, rows, saved, street
from tubelets import read, write
from tubelets.formats import mot, read_truth

INFO = "[Sequence]\nname=yard\nframeRate=14\nseqLength=600\nimWidth=640\nimHeight=480\n"
DETECTIONS = "2,-1,10,20,30,40,0.5,-1,-1,-1\n1,-1,1.5,2,3,4,0.25,-1,-1,-1\n"
TRUTH = "1,1,10,20,30,40,1,1,0.5\n1,2,10,20,30,40,0,7,1\n1,3,10,20,30,40,0,3,1\n1,4,10,20,30,40,0,1,1\n"


@pytest.mark.parametrize(
    "text",
    [
        DETECTIONS,
        DETECTIONS.replace(",-1,-1,-1", ""),
        DETECTIONS.replace(",", " "),
        DETECTIONS.replace(",-1,-1,-1", "").replace("-1", "1").replace(",", " "),
        "\ufeffYard\r\n\r\n" + DETECTIONS.replace(",", ";").replace(".", ",").replace("\n", "\r\n\r\n"),
        "frame,id,bb_left,bb_top,bb_width,bb_height,conf,x,y,z\n" + DETECTIONS,
    ],
)
def test_detections(tmp_path, text):
    table = read(saved(tmp_path / "det.txt", text))
    assert rows(table) == [[1, 1.5, 2, 4.5, 6, 0.25, "person"], [2, 10, 20, 40, 60, 0.5, "person"]]


def test_truth_ignores_look_alikes_and_drops_vehicles(tmp_path):
    saved(tmp_path / "seqinfo.ini", INFO)
    truth = mot.read_truth(saved(tmp_path / "gt" / "gt.txt", TRUTH))
    assert truth[["track_id", "ignore"]].to_numpy().tolist() == [[1, False], [2, True], [4, True]]
    assert truth.attrs == {"fps": 14, "image_size": (640, 480), "frame_count": 600, "first_frame": 1}


def test_a_world_coordinate_is_no_class(tmp_path):
    truth = read(saved(tmp_path / "gt.txt", "1,1,10,20,30,40,1,3,5.5,0\n"))
    assert truth[["label", "ignore", "world_x"]].to_numpy().tolist() == [["person", False, 3]]


def test_other_classes_need_their_names(tmp_path):
    path = saved(tmp_path / "gt.txt", "1,1,10,20,30,40,1,1,1\n1,2,10,20,30,40,1,3,1\n")
    with refused("row 2, column 'class'.*labels.txt"):
        read(path)
    saved(tmp_path / "labels.txt", "cat\ndog\nfox")
    assert read(path)["label"].tolist() == ["cat", "fox"]


def test_a_benchmark_folder_gives_each_sequence_its_own_facts(tmp_path):
    for name, rate in [("a", "14"), ("b", "25")]:
        saved(tmp_path / name / "seqinfo.ini", INFO.replace("14", rate))
        saved(tmp_path / name / "det" / "det.txt", DETECTIONS)
        saved(tmp_path / name / "gt" / "gt.txt", TRUTH)
    assert read(tmp_path)["video"].tolist() == ["a", "a", "b", "b"]
    assert read(tmp_path).attrs["fps"] == {"a": 14, "b": 25}
    assert len(read_truth(tmp_path)) == 6


def test_a_broken_first_row_is_no_title(tmp_path):
    with refused("row 1 is not a row of 10 fields"):
        read(saved(tmp_path / "det.txt", "1,-1,10\n" + DETECTIONS))


def test_trackeval_reads_what_we_write(tmp_path):
    dataset = pytest.importorskip("trackeval").datasets.MotChallenge2DBox
    write(street().assign(label="person", track_id=7, frame=lambda t: t["frame"] + 1)[:1], tmp_path / "out.txt")
    (cells,) = dataset._load_simple_text_file(str(tmp_path / "out.txt"))[0]["1"]
    assert list(map(float, cells)) == pytest.approx([1, 7, 20.27, 39.54, 78.81, 49.49, 0.9, -1, -1, -1])
