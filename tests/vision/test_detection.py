"""The detectors against their own libraries' output."""

import copy

import numpy as np
import pytest
import torch
from PIL import Image
from skimage import data
from torchvision import models
from torchvision.ops import box_iou
from transformers import pipeline

from samples import refused
from tubelets.table import CORNERS, class_columns, embedding_columns, with_best_class
from tubelets.vision.detection import DEFAULT_DETECTOR, detect
from tubelets.vision.networks import TorchvisionNetwork, load_network


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Three photographs of two sizes, whose natural order is not their alphabetical one."""
    folder = tmp_path_factory.mktemp("frames")
    for name, pixels in [("2", data.chelsea()), ("9", data.chelsea()[:, ::-1]), ("10", data.coffee())]:
        Image.fromarray(pixels).save(folder / f"{name}.png")
    return folder


def test_detr_gives_transformers_boxes_with_class_vectors_and_embeddings(folder):
    table = detect(folder, input_size=256)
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
    _, maps, to_cells = network(torch.tensor(data.astronaut())[None])
    assert len(outputs) == 1 and to_cells.tolist() == [128 / 512 / 16] * 4
    torch.testing.assert_close(maps, outputs[0].unflatten(1, (256, 4)).mean(2).half())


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
    ((boxes, scores),), maps, _ = TorchvisionNetwork(model, list("abcd"), None)(frames)
    closest = (scores[:, theirs["labels"][0]] - theirs["scores"][0]).abs() < 1e-4
    clipped = torch.minimum(boxes[closest].cpu().clamp(min=0), torch.tensor([451, 300] * 2))
    assert (clipped - theirs["boxes"][0]).abs().amax(1).min() < 0.5
    assert maps.shape[1] == 256


def test_an_unknown_detector_is_named(folder):
    with refused("cannot load the detector"):
        detect(folder, str(folder))
