"""The REPP authors' detections, on a miniature written from a description of their files."""

import pickle

import numpy as np
import pytest

from ilsvrc import write_authors, write_ilsvrc
from notebooks import definitions
from tubelets.errors import InputError
from tubelets_study.datasets import authors, imagenet_vid
from tubelets_study.scoring import Scorer


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_reads_alike(tmp_path, protocol):
    files = authors.find_files(write_authors(tmp_path / "authors", protocol=protocol))
    videos = dict(authors.read_videos(files["YOLOv3"]))
    assert list(videos) == ["ILSVRC2015_val_00000000", "ILSVRC2015_val_00000001"]
    columns = ["frame", "x1", "y1", "x2", "y2", "score_bus", "score_car", "embedding_3"]
    expected = [[1, 24, 40, 104, 90, 0, 0.9, 0.5], [2, 28, 40, 108, 90, 0.9, 0, 0.5]]
    np.testing.assert_allclose(videos["ILSVRC2015_val_00000001"][columns][1:3], expected)


def test_python_2s_strings_hold_an_arrays_bytes(tmp_path):
    def text(value):
        return b"U" + bytes([len(value)]) + value

    def array(values):
        kind = b"cnumpy\ndtype\n" + text(b"f4") + b"K\0K\1\x87R(K\3" + text(b">") + b"NNNK\0K\0K\0tb"
        empty = b"cnumpy.core.multiarray\n_reconstruct\ncnumpy\nndarray\nK\0\x85" + text(b"b") + b"\x87R"
        data = text(np.array(values, ">f4").tobytes())
        return empty + b"(K\1K" + bytes([len(values)]) + b"\x85" + kind + b"\x89" + data + b"tb"

    found = b"}(" + text(b"bbox") + array([1, 2, 3, 4]) + text(b"scores") + array([1] + [0] * 29) + b"u"
    stream = b"\x80\2" + text(b"val/video") + b"}" + text(b"000007") + b"]" + found + b"as\x86."
    assert pickle.loads(stream, encoding="latin1")[1]["000007"][0]["bbox"].tolist() == [1, 2, 3, 4]
    (tmp_path / "old.pckl").write_bytes(stream)
    ((video, table),) = authors.read_videos(tmp_path / "old.pckl")
    assert (video, table.iloc[0, :7].tolist()) == ("video", [1, 2, 4, 6, 7, 1, 0])


def test_a_pickle_that_calls_a_function_is_refused_before_the_call(tmp_path):
    made, path = tmp_path / "made", tmp_path / "yolo.pckl"
    path.write_bytes(f"cos\nmkdir\n(V{made.as_posix()}\ntR.".encode())
    with pytest.raises(InputError, match=r"os\.mkdir"):
        list(authors.read_videos(path))
    assert not made.exists()


@pytest.mark.parametrize(
    "content",
    [
        pickle.dumps(("video", {"000000": [{"bbox": np.array([1, 2, 3, 4], object), "scores": [0] * 30}]})),
        pickle.dumps(("video", {"000000": [{"bbox": [1, 2, 3, 4], "scores": [0] * 80}]})),
        pickle.dumps(("video", {"000000": []}))[:-5],
        b"frame,x1\n",
    ],
    ids=["objects", "other classes", "cut short", "text"],
)
def test_other_content_is_refused_by_name(tmp_path, content):
    (tmp_path / "yolo.pckl").write_bytes(content)
    with pytest.raises(InputError, match=r"yolo\.pckl: not a file of the authors"):
        list(authors.read_videos(tmp_path / "yolo.pckl"))


@pytest.mark.parametrize(
    ("names", "problem"), [([], "unzip"), (["boxes"], "in its name"), (["yolo-a", "yolo-b"], "both YOLOv3")]
)
def test_a_folder_must_say_whose_each_file_is(tmp_path, names, problem):
    for name in names:
        (tmp_path / f"{name}.pckl").touch()
    with pytest.raises(InputError, match=problem):
        authors.find_files(tmp_path)


def test_the_miniature_gives_both_tables(tmp_path):
    """Raw, the car is missed in one frame of five. Linking across that frame mends its label."""
    root, stored = write_ilsvrc(tmp_path / "ILSVRC2015"), tmp_path / "stored"
    labels = imagenet_vid.validation_labels(root, 3)
    detectors = definitions("repp/00-prepare").store_authors(root / "authors", labels, stored)
    found = definitions("repp/06-evaluate").score_authors(stored, detectors, Scorer()).exact("map")
    assert found.loc[["YOLOv3", "FGFA", "SELSA"], ["raw", "repp"]].round(6).to_numpy().tolist() == [[80, 100]] * 3
    assert found.loc["YOLOv3", ["seq-nms", "seq-bbox-matching"]].round(6).tolist() == [80, 100]
