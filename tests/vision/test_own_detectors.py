"""Functions and ONNX files as detectors. Each finds one red box, whose place in the picture is known."""

import sys
from fractions import Fraction
from types import SimpleNamespace

import av
import numpy as np
import onnx
import pandas as pd
import pytest
import supervision
import torch
from onnx import TensorProto, helper, numpy_helper

from samples import refused
from tubelets.table import CORNERS, with_best_class
from tubelets.vision.detection import detect
from tubelets.vision.detectors import load_detector
from tubelets.vision.video import write_video

BOX = [40, 20, 80, 60]
PICTURE = np.zeros((100, 200, 3), np.uint8)
PICTURE[20:60, 40:80, 0] = 255
NAMES = {0: "cat", 1: "dog"}


def best(detector, **settings):
    row = with_best_class(load_detector(detector, **settings)(PICTURE)).nlargest(1, "score").iloc[0]
    return row[CORNERS].tolist(), row["score"], row["label"]


def found(label, score=0.75):
    return pytest.approx(BOX, abs=0.01), pytest.approx(score, abs=1e-3), label


def ultralytics_boxes(boxes):
    return SimpleNamespace(xyxy=torch.tensor(boxes), conf=torch.tensor([0.75]), cls=torch.tensor([1.0]))


@pytest.mark.parametrize(
    ("result", "label"),
    [
        (np.array([[*BOX, 0.75, 1], [5, 5, 5, 9, 0.9, 0]]), "1"),
        (np.array([[*BOX, 0.75]]), "object"),
        ([[*BOX, 0.75, "dog"]], "dog"),
        ([(*BOX, 0.75, 1)], "1"),
        (torch.tensor([[*BOX, 0.75, 1]], dtype=torch.bfloat16, requires_grad=True), "1"),
        (([BOX], [0.75], ["dog"]), "dog"),
        ([{"boxes": torch.tensor([BOX]), "scores": torch.tensor([0.75]), "labels": torch.tensor([1])}], "1"),
        (
            [{"box": dict(zip(["xmin", "ymin", "xmax", "ymax"], BOX, strict=True)), "score": 0.75, "label": "dog"}],
            "dog",
        ),
        (pd.DataFrame([[*BOX, 0.1, 0.75]], columns=[*CORNERS, "score_cat", "score_dog"]), "dog"),
        (supervision.Detections(np.array([BOX]), confidence=np.array([0.75]), class_id=np.array([1])), "1"),
        (supervision.Detections(np.array([BOX]), confidence=np.array([0.75]), data={"class_name": ["dog"]}), "dog"),
        ([SimpleNamespace(boxes=ultralytics_boxes([BOX]), names=NAMES)], "dog"),
    ],
)
def test_what_a_function_may_return(result, label):
    assert best(lambda _: result) == found(label)


@pytest.mark.parametrize("nothing", [[], np.zeros((0, 6)), pd.DataFrame(), supervision.Detections.empty()])
def test_frames_with_no_boxes(tmp_path, nothing):
    write_video(tmp_path / "clip.mp4", [PICTURE] * 3, 10)
    results = iter([nothing, [[*BOX, 0.75, "dog"]], nothing])
    table = detect(tmp_path / "clip.mp4", lambda _: next(results))
    assert table.to_numpy().tolist() == [[1, *BOX, 0.75, "dog"]] and table.attrs["frame_count"] == 3
    for every in (1, "auto"):
        assert list(detect(tmp_path / "clip.mp4", lambda _: nothing, every=every)) == list(table)


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (None, "is a NoneType"),
        (np.zeros((2, 4)), r"shape \(2, 4\)"),
        ([[*BOX, 75, 1]], "outside 0-1"),
        ([[40, 50, 30, 30, 0.5, 1]], "not a width and a height"),
        ([[np.nan, *BOX[1:], 0.5, 1]], "not a finite number"),
        ({"boxes": [BOX], "scores": [0.5, 0.5]}, "have shapes"),
        (supervision.Detections(np.array([BOX])), "no scores"),
    ],
)
def test_what_it_may_not(result, cause):
    with refused(cause):
        best(lambda _: result)


def test_ultralytics_gets_blue_first_whether_it_is_wrapped_or_not():
    results = type("Results", (SimpleNamespace,), {"__module__": "ultralytics.engine.results"})

    def predict(_, picture, verbose=True):
        box = BOX if picture[30, 50, 2] else [0, 0, 1, 1]
        return [results(boxes=ultralytics_boxes([box]), names=NAMES, orig_img=picture)]

    model = type("YOLO", (), {"__module__": "ultralytics.models", "__call__": predict})()
    for detector in (model, lambda picture: model(picture), lambda picture: model(picture[..., ::-1])):
        assert best(detector) == found("dog")


def test_a_function_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "red_boxes.py").write_text(f"def find(_): return [[*{BOX}, 0.75, 1]]\nfind.names = ['cat', 'dog']")
    assert best("red_boxes:find") == best(f"{tmp_path}/red_boxes.py:find") == found("dog")
    del sys.modules["red_boxes"]
    for name in ("no_such_module:find", "json:no_such_function", "no/json.py:loads"):
        with refused("cannot load the detector"):
            load_detector(name)


def test_only_uneven_frames_get_times(tmp_path):
    with av.open(str(tmp_path / "uneven.mp4"), "w") as output:
        stream = output.add_stream("libx264", 10, width=200, height=100)
        for tick in (0, 1, 2, 7, 8):
            frame = av.VideoFrame.from_ndarray(PICTURE)
            frame.pts, frame.time_base = tick, Fraction(1, 10)
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    write_video(tmp_path / "even.mp4", [PICTURE] * 5, 30000 / 1001)
    uneven, even = (detect(tmp_path / name, lambda _: [[*BOX, 0.75]], every=2) for name in ("uneven.mp4", "even.mp4"))
    assert uneven["time"].tolist() == pytest.approx([0, 0.2, 0.8]) and "time" not in even
    assert even.attrs["sampled_frames"] == [0, 2, 4]


def exported(path, inputs, outputs, probe=None, **metadata):
    """A file with constant outputs. With `probe`, an index and a value, they hold only if the picture has it."""
    nodes, first = [], next(iter(inputs))
    constants = {f"{name}.value": np.float32(value)[None] for name, value in outputs.items()} | {
        "tenth": np.float32(0.1)
    }
    if probe:
        constants |= {"at": np.array([[0, *probe[0]]]), "wanted": np.float32(probe[1])}
        steps = [
            ("GatherND", [first, "at"]),
            ("Sub", ["GatherND", "wanted"]),
            ("Abs", ["Sub"]),
            ("Less", ["Abs", "tenth"]),
        ]
        nodes = [helper.make_node(kind, sources, [kind]) for kind, sources in steps]
    else:
        constants["Less"] = np.array(True)
    nodes += [helper.make_node("Where", ["Less", f"{name}.value", "tenth"], [name]) for name in outputs]
    kinds = {name: TensorProto.FLOAT if name == first else TensorProto.INT64 for name in inputs}
    graph = helper.make_graph(
        nodes,
        "detector",
        [helper.make_tensor_value_info(name, kinds[name], shape) for name, shape in inputs.items()],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    helper.set_model_props(model, {name: str(value) for name, value in metadata.items()})
    onnx.save(model, path)
    return path


def padded(row, count):
    return np.vstack([row, np.zeros((count - 1, len(row)))])


# In a 64 by 64 letterbox the picture is 0.32 of its size, and 16 pixels down. Strides 8, 16 and 32 give 84 cells.
IMAGES, RED = {"images": [1, 3, 64, 64]}, ((0, 28, 19), 1)
CENTRED, CORNERED = [19.2, 28.8, 12.8, 12.8], [12.8, 22.4, 25.6, 35.2]
FRACTIONS, LOGIT = [0.3, 0.4, 0.2, 0.4], np.log(3)


@pytest.mark.parametrize(
    ("output", "metadata", "label"),
    [
        (padded([*CENTRED, 0.1, 0.75], 84).T, {"names": NAMES, "task": "detect"}, "dog"),
        (padded([*CENTRED, 0.1, 0.75], 84).T, {}, "1"),
        (padded([*CENTRED, 0.1, 0.75, 9, -9], 84).T, {"names": NAMES, "task": "segment"}, "dog"),
        (padded([*CENTRED, 0.8, 0.1, 0.9375], 252), {"names": NAMES, "stride": 32}, "dog"),
        (padded([*CENTRED, 0.8, 0.9375], 252), {"names": ["cat"]}, "cat"),
        (padded([*CORNERED, 0.75, 1], 300), {"names": NAMES, "end2end": True}, "dog"),
        (padded([*CORNERED, 0.75, 0], 300), {"names": {0: "cat"}, "args": {"nms": True}}, "cat"),
    ],
)
def test_yolo_files(tmp_path, output, metadata, label):
    assert best(exported(tmp_path / "a.onnx", IMAGES, {"output0": output}, RED, **metadata)) == found(label)


def test_detr_files(tmp_path):
    from transformers import YolosConfig, YolosImageProcessor

    red = (0, 25, 19), (1 - 0.485) / 0.229
    rf = exported(tmp_path / "rf.onnx", {"input": [1, 3, 64, 64]}, {"dets": [FRACTIONS], "labels": [[-5, LOGIT]]}, red)
    assert best(rf) == found("1")
    inputs = IMAGES | {"orig_target_sizes": [1, 2]}
    rt = exported(
        tmp_path / "rt.onnx", inputs, {"labels": [1], "boxes": [BOX], "scores": [0.75]}, (red[0], 1), names=NAMES
    )
    assert best(rt) == found("dog")

    (tmp_path / "onnx").mkdir()
    inputs = {"pixel_values": ["batch", 3, "height", "width"], "pixel_mask": ["batch", 64, 64]}
    hub = exported(
        tmp_path / "onnx/a.onnx",
        inputs,
        {"logits": [[-20, LOGIT, 0]], "pred_boxes": [FRACTIONS]},
        ((0, 20, 30), red[1]),
    )
    with refused("config.json"):
        best(hub)
    YolosConfig(id2label=NAMES).save_pretrained(tmp_path), YolosImageProcessor().save_pretrained(tmp_path)
    assert best(hub, input_size=64) == found("dog")


@pytest.mark.parametrize(
    ("inputs", "output", "metadata", "cause"),
    [
        (IMAGES, np.zeros((300, 6)), {}, "does not say how to read it"),
        (IMAGES, np.zeros((300, 6)), {"names": NAMES}, "does not say how to read it"),
        (IMAGES, np.zeros((84, 7)), {}, "does not say how to read it"),  # YOLOX or YOLOv6, which want other pixels
        (IMAGES, np.zeros(1000), {}, "does not say how to read it"),
        (IMAGES, np.zeros((7, 84)), {"names": NAMES, "task": "obb"}, "upright"),
        (IMAGES, np.full((6, 84), -3), {}, "outside 0-1"),
        ({"images": [1, 64, 64, 3]}, np.zeros((6, 84)), {}, "not batch, 3, height, width"),
        ({"images": [1, 3, "h", "w"]}, np.zeros((6, 84)), {}, "give --input-size"),
    ],
)
def test_a_file_that_cannot_be_known_is_refused(tmp_path, inputs, output, metadata, cause):
    with refused(cause):
        best(exported(tmp_path / "a.onnx", inputs, {"output0": output}, **metadata))


def test_a_damaged_file_and_a_checkpoint_are_refused(tmp_path):
    for name, cause in [("a.onnx", "cannot load it"), ("a.pt", "export it to ONNX")]:
        (tmp_path / name).write_text("words")
        with refused(cause):
            load_detector(tmp_path / name)
