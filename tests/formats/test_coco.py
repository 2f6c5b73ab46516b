import json

import pytest

from samples import refused, rows, saved, street
from tubelets import read, write

LABELS = {
    "videos": [{"id": 1, "name": "yard", "fps": 12}, {"id": 2, "name": "gate"}],
    "images": [
        {"id": 70, "video_id": 1, "frame_id": 0, "width": 640, "height": 480},
        {"id": 71, "video_id": 1, "frame_id": 1, "width": 640, "height": 480},
        {"id": 72, "video_id": 2, "frame_id": 0, "width": 320, "height": 240},
    ],
    "categories": [{"id": 3, "name": "car"}, {"id": 18, "name": "dog"}],
    "annotations": [
        {"id": 1, "image_id": 71, "category_id": 18, "bbox": [1, 2, 3, 4], "instance_id": 5, "iscrowd": 0},
        {"id": 2, "image_id": 72, "category_id": 3, "bbox": [1, 2, 3, 4], "instance_id": 6, "iscrowd": 1},
    ],
}
RESULT = {"image_id": 72, "category_id": 18, "bbox": [10, 20, 30.5, 40], "score": 0.5}


def stored(path, document):
    return saved(path, json.dumps(document))


def test_video_labels(tmp_path):
    truth = read(stored(tmp_path / "labels.json", LABELS))
    assert truth.to_numpy().tolist() == [
        ["yard", 1, 1, 2, 4, 6, "dog", 5, False],
        ["gate", 0, 1, 2, 4, 6, "car", 6, True],
    ]
    assert (truth.attrs["fps"], truth.attrs["image_size"]) == ({"yard": 12}, {"yard": (640, 480), "gate": (320, 240)})


def test_file_names_give_videos_and_frames(tmp_path):
    images = [{"id": 71, "file_name": "yard/img1/000009.jpg"}, {"id": 72, "file_name": "gate_3_jpg.rf.0a1b.jpg"}]
    truth = read(stored(tmp_path / "labels.json", LABELS | {"videos": [], "images": images}))
    assert rows(truth, ["video", "frame"]) == [["gate", 3], ["yard", 9]]


def test_bare_results(tmp_path):
    assert rows(read(stored(tmp_path / "results.json", [RESULT]))) == [[72, 10, 20, 40.5, 60, 0.5, "18"]]


def test_results_with_an_index_are_written_back_with_its_ids(tmp_path):
    table = read(stored(tmp_path / "results.json", [RESULT]), index=stored(tmp_path / "labels.json", LABELS))
    assert rows(table, ["video", "frame", "label"]) == [["gate", 0, "dog"]]
    write(table, tmp_path / "out.json")
    (written,) = json.loads((tmp_path / "out.json").read_text())
    assert {key: written[key] for key in RESULT} == RESULT


def test_pycocotools_reads_what_we_write(tmp_path):
    coco = pytest.importorskip("pycocotools.coco")
    write(street().assign(video="yard"), tmp_path / "video.json")
    write(read(tmp_path / "video.json"), tmp_path / "results.json", "coco-results")
    labels = coco.COCO(str(tmp_path / "video.json"))
    for loaded in (labels, labels.loadRes(str(tmp_path / "results.json"))):
        first = loaded.anns[1]
        assert (first["bbox"], first["score"]) == ([20.27, 39.54, 78.81, 49.49], 0.9)
        assert (loaded.cats[first["category_id"]]["name"], loaded.imgs[first["image_id"]]["width"]) == ("car", 320)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (json.dumps([RESULT])[:-9], "row 1: the JSON is damaged or cut off"),
        (json.dumps([RESULT, RESULT | {"bbox": [1, 2, 3]}]), "row 2, column 'bbox'"),
        (json.dumps([RESULT | {"bbox": [1, 2, "wide", 4]}]), "row 1, column 'width': 'wide'"),
        (json.dumps(LABELS | {"annotations": [RESULT | {"image_id": 9}]}), "'9' is none of the images"),
        (json.dumps({"images": [], "annotations": 3}), "not COCO JSON"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_bad_input_is_named(tmp_path, text, message):
    with refused(f"results.json: .*{message}"):
        read(saved(tmp_path / "results.json", text))
