"""The detectors against their own libraries' output."""

import copy
import json
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
import transformers
from PIL import Image
from safetensors.numpy import load_file
from skimage import data
from torchvision import models
from torchvision.ops import box_iou, nms, roi_pool
from transformers import pipeline
from transformers.image_transforms import get_size_with_aspect_ratio

from samples import refused
from tubelets.models.arrays import open_arrays
from tubelets.table import CORNERS, class_columns, embedding_columns, with_best_class
from tubelets.vision.detection import detect
from tubelets.vision.detectors import DEFAULT_DETECTOR, load_detector
from tubelets.vision.detr import CALIBRATION, checkpoint_file, fitted
from tubelets.vision.detr_graph import detr_graph
from tubelets.vision.embedder import pool
from tubelets.vision.networks import TorchvisionNetwork, best_device, halve_backbone, load_network
from tubelets.vision.sightings import Sighting


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Three photographs of two sizes, whose natural order is not their alphabetical one."""
    folder = tmp_path_factory.mktemp("frames")
    for name, pixels in [("2", data.chelsea()), ("9", data.chelsea()[:, ::-1]), ("10", data.coffee())]:
        Image.fromarray(pixels).save(folder / f"{name}.png")
    return folder


def test_detr_gives_transformers_boxes_with_class_vectors_and_embeddings(folder):
    table = detect(folder, input_size=256, exact=True, soft_nms=False)
    assert np.linalg.norm(table[embedding_columns(table)], axis=1) == pytest.approx(1, abs=1e-4)
    assert len(embedding_columns(table)) == 256 and "score_N/A" not in class_columns(table)
    best = with_best_class(table).sort_values("score", ascending=False).groupby("frame").head(1).set_index("frame")
    assert best.loc[[0, 1], "label"].tolist() == ["cat", "cat"]

    peer = pipeline("object-detection", DEFAULT_DETECTOR, device="cpu")
    peer.image_processor.size = {"shortest_edge": 256, "longest_edge": 427}
    theirs = max(peer(str(folder / "10.png")), key=lambda one: one["score"])
    assert (best.at[2, "label"], best.at[2, "score"]) == (theirs["label"], pytest.approx(theirs["score"], abs=1e-3))
    assert best.loc[2, CORNERS].tolist() == pytest.approx(np.clip(list(theirs["box"].values()), 0, None), abs=1.5)
    for _, rows in table.groupby("frame"):
        corners = torch.tensor(rows[CORNERS].to_numpy())
        assert box_iou(corners, corners).fill_diagonal_(0).max() <= 0.5


def test_the_map_is_the_backbones_third_stage_from_the_same_pass():
    network = load_network(DEFAULT_DETECTOR, 128)
    outputs = []
    network.model.model.backbone.model.layer3.register_forward_hook(lambda *call: outputs.append(call[2]))
    (seen,) = network([data.astronaut()])
    assert len(outputs) == 1 and seen.to_cells.tolist() == [128 / 512 / 16] * 4
    expected = outputs[0][0].unflatten(0, (256, 4)).mean(1).permute(1, 2, 0)
    np.testing.assert_allclose(seen.feature_map, expected, atol=1e-5)


@pytest.mark.parametrize(
    "name",
    [
        "fasterrcnn_mobilenet_v3_large_320_fpn",
        "retinanet_resnet50_fpn",
        "fcos_resnet50_fpn",
        "ssdlite320_mobilenet_v3_large",
    ],
)
def test_torchvision_models_give_their_own_best_box(name):
    """With random weights, since the wiring is what is tested."""
    torch.manual_seed(0)
    low_floor = {"box_score_thresh" if "rcnn" in name else "score_thresh": 0.0}
    small = {} if "ssd" in name else {"min_size": 96}
    model = models.get_model(name, weights_backbone=None, num_classes=4, **low_floor, **small)
    frames = torch.tensor(data.chelsea())[None]
    for layer in model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum = 1.0
    with torch.no_grad():  # one pass sets the batch norms, or random weights give every box the same score
        model.backbone.train()(model.eval().transform([frames[0].permute(2, 0, 1) / 255] * 2)[0].tensors)
        theirs = copy.deepcopy(model).eval()([frames[0].permute(2, 0, 1) / 255])[0]
    (seen,) = TorchvisionNetwork(model, list("abcd"), None)([data.chelsea()])
    boxes, scores = torch.tensor(seen.boxes), torch.tensor(seen.class_scores)
    closest = (scores[:, theirs["labels"][0]] - theirs["scores"][0]).abs() < 1e-4
    clipped = torch.minimum(boxes[closest].cpu().clamp(min=0), torch.tensor([451, 300] * 2))
    assert (clipped - theirs["boxes"][0]).abs().amax(1).min() < 0.5
    assert seen.feature_map.shape[2] == 256


def test_an_unknown_detector_is_named(folder):
    with refused("cannot load the detector"):
        detect(folder, str(folder))


def test_eight_bits_give_the_float_models_boxes_and_appearance():
    picture = data.stereo_motorcycle()[1]  # not among the calibration's pictures
    fast, exact = (load_detector(input_size=256, exact=exact)(picture) for exact in (False, True))
    assert list(fast) == list(exact)
    sure = exact[exact[class_columns(exact)].max(axis=1) > 0.9]
    overlap, nearest = box_iou(*(torch.tensor(rows[CORNERS].to_numpy()) for rows in (sure, fast))).max(1)
    same = fast.iloc[nearest.numpy()]
    assert len(sure) and overlap.min() > 0.9
    assert np.abs(same[class_columns(fast)].to_numpy() - sure[class_columns(fast)].to_numpy()).max() < 0.05
    assert (same[embedding_columns(fast)].to_numpy() * sure[embedding_columns(fast)].to_numpy()).sum(1).min() > 0.95


@pytest.mark.skipif(best_device().type != "cpu", reason="a GPU runs DETR through torch")
def test_the_default_needs_no_torch_and_writes_nothing(folder, tmp_path):
    program = f"""
import os, sys
from tubelets.vision.detection import detect
from tubelets.vision import detectors
detectors._has_gpu = lambda: False
table = detect({str(folder)!r}, input_size=64, every=2)
assert not {{"torch", "transformers"}} & set(sys.modules) and os.environ["ORT_DISABLE_TELEMETRY"] == "1"
print(table.attrs["embedder"], table.attrs["sampled_frames"], table.attrs["first_frame"], table.attrs["frame_count"])
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=tmp_path)
    assert printed.stdout == f"tubelets:{DEFAULT_DETECTOR} [0, 2] 0 3\n", printed.stderr
    assert not list(tmp_path.iterdir())


def test_sizes_pooling_and_suppression_are_the_libraries_own():
    random = np.random.default_rng(0)
    for width, height, side in [(854, 480, 480), (640, 480, 480), *random.integers(64, 2000, (300, 3)).tolist()]:
        assert fitted((width, height), side)[::-1] == get_size_with_aspect_ratio(
            (height, width), side, round(side * 1333 / 800)
        )
    cells = np.sort(random.uniform(-3, 24, (200, 2, 2)), 1).reshape(-1, 4).astype(np.float32)
    feature_map = random.normal(size=(13, 21, 3)).astype(np.float32)
    theirs = roi_pool(torch.tensor(feature_map).permute(2, 0, 1)[None].contiguous(), [torch.tensor(cells)], 5)
    np.testing.assert_array_equal(pool(feature_map, cells), theirs.flatten(1))
    boxes, scores = cells + 3, random.random((200, 2), np.float32)
    kept = nms(torch.tensor(boxes), torch.tensor(scores.max(1)), 0.4)
    np.testing.assert_array_equal(Sighting(boxes, scores).suppressed((30, 30), 0, 0.4).boxes, boxes[kept])


def tiny_rf_detr(**settings):
    backbone = transformers.RfDetrDinov2Config(
        hidden_size=16, num_hidden_layers=2, num_attention_heads=2, image_size=112, num_windows=2, out_indices=[2]
    )
    sizes = {"d_model": 32, "decoder_layers": 1, "decoder_ffn_dim": 16, "num_queries": 5, "group_detr": 1}
    model = transformers.RfDetrForObjectDetection(
        transformers.RfDetrConfig(backbone_config=backbone, **sizes, **settings)
    )
    return model, transformers.RfDetrImageProcessor(size={"height": 112, "width": 112})


def tiny_rt_detr(**settings):
    backbone = transformers.RTDetrResNetConfig(
        embedding_size=8, hidden_sizes=[8] * 4, depths=[1] * 4, out_indices=[2, 3, 4]
    )
    widths = dict.fromkeys(["d_model", "encoder_hidden_dim", "encoder_ffn_dim", "decoder_ffn_dim"], 16)
    channels = {"encoder_in_channels": [8] * 3, "decoder_in_channels": [16] * 3}
    config = transformers.RTDetrConfig(
        backbone_config=backbone, decoder_layers=1, num_queries=5, **widths, **channels, **settings
    )
    return transformers.RTDetrForObjectDetection(config), transformers.RTDetrImageProcessor(
        size={"height": 96, "width": 96}
    )


def saved(folder, model, processor):
    model.save_pretrained(folder), processor.save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(("make", "own", "nearest"), [(tiny_rf_detr, 112, 140), (tiny_rt_detr, 96, 160)])
@pytest.mark.parametrize("precision", [torch.float16, torch.bfloat16])
def test_a_half_checkpoint_runs_at_its_own_size_or_the_nearest_that_it_can(tmp_path, make, own, nearest, precision):
    torch.manual_seed(0)
    model, processor = make()
    name, picture = saved(tmp_path, model.to(precision), processor), data.chelsea()
    (seen,), (resized,) = (load_network(name, size)([picture]) for size in (None, 150))
    assert [one.to_cells[0] * 16 * 451 for one in (seen, resized)] == pytest.approx([own, nearest])
    model = transformers.AutoModelForObjectDetection.from_pretrained(name, dtype=torch.float32)
    with torch.no_grad():
        output = model(**processor(images=picture, return_tensors="pt"))
    (theirs,) = processor.post_process_object_detection(output, 0, [picture.shape[:2]])
    assert seen.class_scores.max() == pytest.approx(theirs["scores"].max().item(), abs=1e-4)
    assert np.abs(seen.boxes - theirs["boxes"][0].numpy()).max(1).min() < 0.1


def test_a_processors_padding_is_kept(tmp_path):
    padded = {"size": {"max_height": 96, "max_width": 96}, "do_pad": True, "pad_size": {"height": 96, "width": 96}}
    name = saved(tmp_path, tiny_rt_detr()[0], transformers.RTDetrImageProcessor(**padded))
    (seen,) = load_network(name, None)([np.zeros((100, 200, 3), np.uint8)])
    assert (seen.to_cells * 16).tolist() == pytest.approx([0.48] * 4)


def test_labels_that_start_at_one(tmp_path, caplog):
    name = saved(tmp_path, *tiny_rt_detr())
    config = json.loads((tmp_path / "config.json").read_text()) | {
        "id2label": {"2": "dog", "1": "cat"},
        "label2id": None,
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    assert class_columns(load_detector(name)(data.chelsea())) == ["score_cat", "score_dog"]
    assert "start from 1" in caplog.text


def test_no_person_is_not_a_class():
    model = models.get_model("fasterrcnn_mobilenet_v3_large_320_fpn", weights_backbone=None, num_classes=2)
    names = models.get_model_weights("keypointrcnn_resnet50_fpn").DEFAULT.meta["categories"]
    assert TorchvisionNetwork(model, names, None).classes == ["person"]


@pytest.mark.parametrize("make", [tiny_rf_detr, tiny_rt_detr])
def test_only_the_backbone_runs_in_half_precision(make):
    """With the processor's autocast in place of a GPU's."""
    model, kinds = make()[0].eval(), {True: set(), False: set()}
    halve_backbone(model, "cpu")
    for name, layer in model.named_modules():
        if isinstance(layer, torch.nn.Linear | torch.nn.Conv2d):
            layer.register_forward_hook(lambda _, __, out, name=name: kinds["backbone" in name].add(out.dtype))
    with torch.no_grad():
        model(pixel_values=torch.rand(1, 3, *[112 if make is tiny_rf_detr else 96] * 2))
    assert kinds == {True: {torch.float16}, False: {torch.float32}}


def test_apples_gpu_is_chosen(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    assert best_device().type == "mps"


def test_no_weight_can_overflow_a_processor_without_vnni():
    """It adds two products of a byte and a weight in 16 bits."""
    with open_arrays(CALIBRATION, "calibration") as (calibration, _):
        weights = load_file(checkpoint_file(DEFAULT_DETECTOR, "model.safetensors"))
        constants = onnx.load_from_string(detr_graph(weights, calibration)).graph.initializer
    kernels = [onnx.numpy_helper.to_array(one) for one in constants if len(one.dims) == 4]
    assert len(kernels) == 53 and 2 * 255 * max(np.abs(one.astype(int)).max() for one in kernels) < 2**15


def test_a_network_of_few_boxes_keeps_the_overlapped_ones_faintly():
    boxes = np.array([[0, 0, 10, 10], [0, 0, 10, 8], [20, 0, 30, 10], [0, 0, 10, 9]], np.float32)
    scores = np.array([[0.9, 0.1], [0.2, 0.8], [0.5, 0], [0.02, 0]], np.float32)
    soft = Sighting(boxes, scores).suppressed((30, 30), 0.01, 0.5, soft=True)
    np.testing.assert_allclose(soft.class_scores, [[0.9, 0.1], [0.5, 0], [0.05, 0.2]])
    np.testing.assert_array_equal(soft.boxes, boxes[[0, 2, 1]])
    dense = Sighting(boxes.repeat(100, 0), scores.repeat(100, 0)).suppressed((30, 30), 0.01, 0.5, soft=True)
    assert len(dense.boxes) == 2
