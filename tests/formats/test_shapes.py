import json

import numpy as np
import pytest

from samples import refused, saved
from tubelets import read, refine, write
from tubelets.formats import masks


@pytest.mark.parametrize("share", [0, 0.02, 0.5, 0.999, 1])
def test_run_lengths_are_those_of_pycocotools(share):
    theirs = pytest.importorskip("pycocotools.mask")
    for seed in range(10):
        chance = np.random.default_rng(seed)
        mask = chance.random(chance.integers(1, 300, 2)) < share
        ours = masks.encoded(mask)
        assert ours["counts"] == theirs.encode(np.asfortranarray(mask, np.uint8))["counts"].decode()
        assert np.array_equal(masks.decoded(ours), mask) and masks.area(ours) == mask.sum()


def test_a_moved_mask_is_cut_at_the_edge():
    mask = np.zeros((10, 10), bool)
    mask[2:4, 2:5] = True
    moved = masks.moved(masks.encoded(mask), np.array([2, 1]), np.array([2, 3]))
    assert (masks.extent(moved).tolist(), masks.area(moved)) == ([[6, 5], [10, 7]], 8)


def test_run_lengths_must_fill_their_size():
    with refused("do not fill its size"):
        masks.decoded({"size": [4, 4], "counts": [3, 10**12]})


def annotation(frame, run_lengths):
    left = 20 + 4 * frame
    mask = np.zeros((120, 200), bool)
    mask[30:90, left : left + 20] = True
    outline = masks.encoded(mask) if run_lengths else [[left, 30, left + 40, 30, left, 90]]
    shapes = {"segmentation": outline, "keypoints": [left + 5, 40, 2, 0, 0, 0]}
    return {"image_id": 100 + frame, "category_id": 7, "bbox": [left, 30, 40, 60], "score": 0.9} | shapes


def walk(run_lengths):
    """Frame 8 has neither a box nor an image."""
    frames = [frame for frame in range(20) if frame != 8]
    return {
        "images": [{"id": 100 + k, "file_name": f"yard/{k:04d}.jpg", "width": 200, "height": 120} for k in frames],
        "categories": [{"id": 7, "name": "person", "keypoints": ["nose", "toe"]}],
        "annotations": [annotation(frame, run_lengths) | {"id": frame} for frame in frames],
    }


@pytest.mark.parametrize("run_lengths", [False, True])
@pytest.mark.parametrize("between", ["between.parquet", "between.json"])
def test_coco_shapes_stay_with_their_boxes(tmp_path, run_lengths, between):
    coco = pytest.importorskip("pycocotools.coco")
    write(read(saved(tmp_path / "in.json", json.dumps(walk(run_lengths)))), tmp_path / between)
    write(refine(read(tmp_path / between), fps=10), tmp_path / "out.json")
    written = coco.COCO(str(tmp_path / "out.json"))
    assert written.cats[7]["keypoints"] == ["nose", "toe"]
    for frame, found in enumerate(written.anns.values()):
        given = annotation(frame, run_lengths)
        assert (found["filled"], found["num_keypoints"]) == (frame == 8, 1)
        assert written.imgs[found["image_id"]]["file_name"] == f"yard/{frame:04d}.jpg"
        assert found["area"] == pytest.approx(1200, rel=0.06)
        if frame == 8:
            assert (written.annToMask(found) != written.annToMask(given | {"image_id": 100})).sum() < 100
            np.testing.assert_allclose(found["keypoints"], given["keypoints"], atol=1)
        else:
            assert all(found[key] == given[key] for key in ("image_id", "category_id", "segmentation", "keypoints"))


def test_a_box_that_came_with_no_mask_is_given_none(tmp_path):
    labels = walk(False)
    labels["annotations"][0]["segmentation"] = []
    write(read(saved(tmp_path / "a.json", json.dumps(labels))), tmp_path / "b.json")
    first, second, *_ = json.loads((tmp_path / "b.json").read_text())["annotations"]
    assert (first["segmentation"], first["area"], second["area"]) == ([], 2400, 1200)


def test_results_with_no_box_get_the_one_around_their_shape(tmp_path):
    result = {key: value for key, value in annotation(0, True).items() if key != "bbox"}
    table = read(saved(tmp_path / "a.json", json.dumps([result])))
    assert table.loc[0, ["x1", "y1", "x2", "y2"]].tolist() == [20, 30, 40, 90]


def test_a_box_that_cvat_turned_stays_turned(tmp_path):
    turned = {"bbox": [0, 20, 40, 10], "segmentation": [], "attributes": {"rotation": 90.0}}
    write(read(saved(tmp_path / "a.json", json.dumps([annotation(0, False) | turned]))), tmp_path / "b.json")
    (found,) = read(tmp_path / "b.json").to_dict("records")
    assert [found[name] for name in ("x1", "y1", "x2", "y2")] == [15, 5, 25, 45] and "segmentation" not in found
    np.testing.assert_allclose(found["oriented_box"], [[25, 5], [25, 45], [15, 45], [15, 5]])
