from types import SimpleNamespace

import numpy as np
import pytest

from samples import rows, street
from tubelets import read, refine, write
from tubelets.formats import from_supervision, from_ultralytics, masks, to_supervision


def test_supervision_both_ways():
    supervision = pytest.importorskip("supervision")
    seen = supervision.Detections(np.array([[1.0, 2, 3, 4]]), confidence=np.array([0.5]), class_id=np.array([1]))
    assert rows(from_supervision([supervision.Detections.empty(), seen], ["cat", "dog"])) == [
        [1, 1, 2, 3, 4, 0.5, "dog"]
    ]

    table = street().assign(track_id=3, filled=False)
    by_frame = to_supervision(table)
    assert (by_frame[8]["class_name"].tolist(), by_frame[8].tracker_id.tolist(), len(by_frame[99])) == (["dog"], [3], 0)
    assert rows(from_supervision(by_frame), list(table.columns)) == rows(table, list(table.columns))


def walker(frame):
    """A person with all that supervision can hold, who moves 4 px a frame."""
    import supervision

    left = 20 + 4 * frame
    mask = np.zeros((1, 120, 200), bool)
    mask[0, 30:90, left : left + 40], mask[0, 50:60, left + 10 : left + 20] = True, False
    data = {
        "class_name": np.array(["person"]),
        "keypoints": np.array([[[left + 5, 40, 0.75], [0, 0, 0]]], np.float32),
        "xyxyxyxy": np.array([[[left, 30], [left + 40, 30], [left + 40, 90], [left, 90]]], float),
        "look": np.array([[frame, 1, 2]], np.float32),
        "label": ["mine"],
    }
    box, metadata = np.array([[left, 30.0, left + 40, 90]]), {"camera": "gate", "clock": frame}
    return supervision.Detections(box, mask, np.array([0.9]), np.array([7]), data=data, metadata=metadata)


@pytest.mark.parametrize("stored", [None, "out.parquet"])
def test_what_came_in_comes_back(tmp_path, stored):
    supervision = pytest.importorskip("supervision")
    frames = [walker(frame) for frame in range(20)]
    frames[8] = supervision.Detections.empty()
    frames[8].metadata = walker(8).metadata
    refined = refine(from_supervision(frames), fps=10)
    if stored:
        write(refined, tmp_path / stored)
        refined = read(tmp_path / stored)
    by_frame = to_supervision(refined)
    assert list(by_frame) == list(range(20)) and by_frame[99].metadata == {"camera": "gate"}
    for frame, found in dict(by_frame).items():
        given = walker(frame)
        assert (found.class_id.tolist(), found.metadata, found["label"].tolist()) == ([7], given.metadata, ["mine"])
        assert np.array_equal(found.mask, given.mask) or frame == 8 and (found.mask != given.mask).sum() < 150
        for name in ("keypoints", "xyxyxyxy"):
            np.testing.assert_allclose(found[name], given[name], atol=1 if frame == 8 else 0)
        np.testing.assert_array_equal(found["look"], np.full((1, 3), np.nan) if frame == 8 else given["look"])


def test_class_ids_do_not_depend_on_the_classes_in_a_frame():
    pytest.importorskip("supervision")
    table = street(9).assign(class_id=lambda rows: rows["label"].map({"car": 7, "dog": 2}))
    table.loc[0, "class_id"] = np.nan
    assert [to_supervision(table)[frame].class_id.tolist() for frame in (0, 8)] == [[7, 2], [2]]


def test_polygons_become_masks():
    pytest.importorskip("supervision")
    table = street(1).assign(polygon=[[[20, 40], [29, 40], [29, 49], [20, 49]], None])
    assert to_supervision(table)[0].mask.sum(axis=(1, 2)).tolist() == [100, 0]


def on_device(**arrays):
    return SimpleNamespace(cpu=lambda: SimpleNamespace(numpy=lambda: SimpleNamespace(**arrays)))


def result(path, boxes):
    """The parts of `ultralytics.engine.results.Results` that its documentation lists."""
    data = np.reshape(boxes, (-1, 6)).astype(np.float32)
    boxes = on_device(xyxy=data[:, :4], conf=data[:, 4], cls=data[:, 5], id=None)
    return SimpleNamespace(boxes=boxes, names={0: "cat", 1: "dog"}, orig_shape=(480, 640), path=path)


DOG = [1, 2, 3, 4, 0.5, 1]


def test_ultralytics_results_count_frames_by_video():
    table = from_ultralytics(iter([result("a.mp4", []), result("a.mp4", DOG), result("b.mp4", DOG)]))
    assert table.to_numpy().tolist() == [["a.mp4", 1, *DOG[:5], "dog", 1], ["b.mp4", 0, *DOG[:5], "dog", 1]]
    assert from_ultralytics([result("0.jpg", DOG), result("1.jpg", DOG)]).attrs["image_size"] == (640, 480)


def test_ultralytics_images_are_in_natural_order_and_arrays_in_the_order_given():
    names = sorted(f"{number}.jpg" for number in range(12))
    table = from_ultralytics(result(name, [int(name[:-4]), 2, 30, 4, 0.5, 1]) for name in names)
    assert table["frame"].tolist() == table["x1"].tolist() == list(range(12))
    table = from_ultralytics(result(f"image{k % 2}.jpg", [k, 2, 30, 4, 0.5, 1]) for k in range(4))
    assert table["frame"].tolist() == table["x1"].tolist() == list(range(4))


def test_ultralytics_keeps_the_last_frame_of_each_stride():
    assert from_ultralytics([result("a.mp4", DOG)] * 3, vid_stride=5)["frame"].tolist() == [4, 9, 14]


def test_ultralytics_shapes():
    square = np.zeros((1, 64, 64), np.float32)
    square[0, 18:28, 10:30] = 1  # under 8 rows of padding, at a tenth of the size
    posed = result("a.mp4", DOG)
    posed.masks, posed.keypoints = on_device(data=square), on_device(data=np.array([[[5, 6, 0.5]]]))
    (found,) = from_ultralytics([posed]).to_dict("records")
    assert (masks.extent(found["segmentation"]).tolist(), found["keypoints"].tolist()) == (
        [[100, 100], [300, 200]],
        [[5, 6, 0.5]],
    )


def test_against_ultralytics_itself(tmp_path):
    results, loaders = (pytest.importorskip(f"ultralytics.{name}") for name in ("engine.results", "data.loaders"))
    import torch

    from tubelets.vision.video import write_video

    write_video(tmp_path / "a.mp4", [np.full((120, 160, 3), 20 * k, np.uint8) for k in range(12)], 10)
    kept = [picture for _, (picture,), _ in loaders.LoadImagesAndVideos(str(tmp_path / "a.mp4"), vid_stride=3)]
    turned = torch.tensor([[50, 60, 40, 20, np.pi / 2, 0.5, 0]])
    table = from_ultralytics([results.Results(one, "a.mp4", {0: "ship"}, obb=turned) for one in kept], vid_stride=3)
    assert table["frame"].tolist() == [round(picture.mean() / 20) for picture in kept]
    np.testing.assert_allclose(table.loc[0, ["x1", "y1", "x2", "y2"]].tolist(), [40, 40, 60, 80], atol=1e-4)
    assert sorted(table.loc[0, "oriented_box"].round().tolist()) == [[40, 40], [40, 80], [60, 40], [60, 80]]

    mask = torch.zeros(1, 64, 64)
    mask[0, 20:40, 8:32] = 1
    segmented = results.Results(kept[0], "a.mp4", {1: "dog"}, boxes=torch.tensor([DOG]), masks=mask)
    (theirs,), ours = segmented.masks.xy, masks.extent(from_ultralytics([segmented]).loc[0, "segmentation"])
    np.testing.assert_allclose(ours, [theirs.min(axis=0), theirs.max(axis=0) + 2.5])  # theirs are pixels' near corners
