from types import SimpleNamespace

import numpy as np
import pytest

from samples import rows, street
from tubelets.formats import from_supervision, from_ultralytics, to_supervision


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


def result(path, boxes):
    """The parts of `ultralytics.engine.results.Results` that its documentation lists."""
    data = np.reshape(boxes, (-1, 6)).astype(np.float32)
    arrays = SimpleNamespace(xyxy=data[:, :4], conf=data[:, 4], cls=data[:, 5], id=None)
    on_device = SimpleNamespace(cpu=lambda: SimpleNamespace(numpy=lambda: arrays))
    return SimpleNamespace(boxes=on_device, names={0: "cat", 1: "dog"}, orig_shape=(480, 640), path=path)


def test_ultralytics_results_count_frames_by_video():
    dog = [1, 2, 3, 4, 0.5, 1]
    table = from_ultralytics(iter([result("a.mp4", []), result("a.mp4", dog), result("b.mp4", dog)]))
    assert table.to_numpy().tolist() == [["a.mp4", 1, 1, 2, 3, 4, 0.5, "dog"], ["b.mp4", 0, 1, 2, 3, 4, 0.5, "dog"]]
    assert from_ultralytics([result("0.jpg", dog), result("1.jpg", dog)]).attrs == {"image_size": (640, 480)}
