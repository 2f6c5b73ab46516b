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
    """Of its 42 features, the eighth is the score, and the 38th one that is gone and was usually 0.7."""
    weights = np.zeros((43, 1))
    weights[[7, 37, 42], 0] = 2, 10, 1
    arrays = {"context.0": weights, "presence.0": weights, "presence.1": [[2], [0]], "presence.2": [[1], [-1]]}
    model = StitchModel.load(stored(tmp_path / "a", arrays, "header", kind="stitch"))
    features = np.array([[0.5 if name == "score" else 9 for name in model.context.inputs]], np.float32)
    assert (model.context(features).item(), model.presence(features).item()) == (9, 17)


def test_an_embedder(tmp_path):
    arrays = {"layer.weight": [[1, 1], [0, 1]], "layer.bias": [0, 2]}
    embedder = Embedder.load(stored(tmp_path / "a", arrays, "header", np.float16, kind="embedder", detector="mine"))
    assert embedder(torch.tensor(ONE_TWO))[0].tolist() == pytest.approx([0.6, 0.8])
    assert embedder.detector == "mine"
