"""Files of format version 1, laid out by hand as users hold them, still open."""

import json

import numpy as np
import pytest
import torch
from safetensors.numpy import save_file

from tubelets.refinement.stitch.model import StitchModel
from tubelets.swarm.network import Network
from tubelets.vision.embedder import Embedder

ONE_TWO = np.array([[1, 2]], np.float32)


def stored(path, arrays, entry, dtype=np.float32, **about):
    arrays = {name: np.array(values, dtype) for name, values in arrays.items()}
    save_file(arrays, path, {entry: json.dumps(about | {"format_version": "1"})})
    return path


def test_a_network_of_the_swarm(tmp_path):
    arrays = {"weights0": [[1, 1], [1, -1]], "bias0": [1, 0], "weights1": [[2], [5]], "bias1": [-1]}
    network = Network.load(stored(tmp_path / "a", arrays, "tubelets", kind="the swarm", notes={"classes": ["ice"]}))
    assert network(ONE_TWO).tolist() == [[7]]  # the hidden layer is (4, -1), and then (4, 0)
    assert network.notes == {"classes": ["ice"]}


def test_a_model_of_stitch(tmp_path):
    layers = [[[1, 1], [1, -1], [1, 0]], [[2], [5], [-1]], [[3], [1]]]
    arrays = {f"{name}.{k}": layers[k] for name in ("pair", "rival", "edge", "presence") for k in range(3)}
    model = StitchModel.load(stored(tmp_path / "a", arrays | {"context.0": layers[1]}, "header", kind="stitch"))
    assert [network(ONE_TWO).item() for network in vars(model).values()] == [22, 22, 22, 11, 22]


def test_an_embedder(tmp_path):
    arrays = {"layer.weight": [[1, 1], [0, 1]], "layer.bias": [0, 2]}
    embedder = Embedder.load(stored(tmp_path / "a", arrays, "header", np.float16, kind="embedder", detector="mine"))
    assert embedder(torch.tensor(ONE_TWO))[0].tolist() == pytest.approx([0.6, 0.8])
    assert embedder.detector == "mine"
