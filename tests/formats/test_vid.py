import pytest

from samples import refused, rows, saved, street
from tubelets import read, refine, write
from tubelets.formats import vid

FRAME = """<annotation><folder>a</folder><size><width>1280</width><height>720</height></size>{}</annotation>"""
OBJECT = """<object><trackid>3</trackid><name>n02084071</name>
<bndbox><xmax>30</xmax><xmin>10</xmin><ymax>40</ymax><ymin>20</ymin></bndbox><occluded>0</occluded></object>"""
RESULTS = "".join(f"{image} 30 0.9 10 20 30 40\n" for image in range(1, 5))


def test_annotations(tmp_path):
    for name, content in {"a/000000.xml": "", "a/000001.xml": OBJECT, "b/000000.xml": OBJECT}.items():
        saved(tmp_path / name, FRAME.format(content))
    truth = read(tmp_path)
    assert truth.to_numpy().tolist() == [["a", 1, 10, 20, 30, 40, "dog", 3], ["b", 0, 10, 20, 30, 40, "dog", 3]]
    assert (truth.attrs["frame_count"], truth.attrs["image_size"]["b"]) == ({"a": 2, "b": 1}, (1280, 720))
    assert vid.read_annotations(tmp_path / "b")["video"].tolist() == ["b"]


def test_results_keep_their_image_ids(tmp_path):
    assert rows(vid.read_results(saved(tmp_path / "results.txt", RESULTS)))[3] == [4, 10, 20, 30, 40, 0.9, "zebra"]


@pytest.mark.parametrize("listing", ["val/a 1 0 2\nval/b 3 0 2\n", "a/000000 1\na/000001 2\nb/000000 3\nb/000001 4\n"])
def test_a_list_of_videos_keeps_them_apart(tmp_path, listing):
    table = read(saved(tmp_path / "results.txt", RESULTS), index=saved(tmp_path / "val.txt", listing))
    refined = refine(table, "seq-nms", fps=25, image_size=(64, 48))
    assert rows(refined, ["video", "frame", "track_id"]) == [["a", 0, 1], ["a", 1, 1], ["b", 0, 2], ["b", 1, 2]]
    write(refined, tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text() == RESULTS


def test_other_classes_are_refused(tmp_path):
    with refused("'kettle' is none of ImageNet VID's 30 classes"):
        write(street().assign(label="kettle"), tmp_path / "out.txt", "vid")
    with refused("row 1, column 'class': '31'"):
        read(saved(tmp_path / "results.txt", "1 31 0.9 10 20 30 40\n"))
