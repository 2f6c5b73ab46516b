"""DETR as an ONNX graph whose ResNet-50 runs in 8-bit integers, written straight from its checkpoint's arrays.

That takes well under a second and no torch, so nothing is exported or kept on disk.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper

from tubelets.vision.sightings import MAP_CHANNELS

Arrays = Mapping[str, np.ndarray]

BACKBONE = "model.backbone.conv_encoder.model."
BLOCKS = {"layer1": 3, "layer2": 4, "layer3": 6, "layer4": 3}
MAP_BLOCK = "layer3.5"
WIDTH, HEADS, LAYERS = 256, 8, 6
MEAN, STD = 255 * np.array([0.485, 0.456, 0.406], np.float32), 255 * np.array([0.229, 0.224, 0.225], np.float32)
BORDER = 3  # the first convolution's padding, which comes with the picture, in the mean colour
# Without VNNI, x86 adds two products in 16 bits, which a weight above 64 would overflow. Rounding may add 1.
LARGEST_WEIGHT = 63
_CONTRIBUTED = {"MultiHeadAttention", "QLinearAdd"}


def blocks() -> Iterator[tuple[str, int]]:
    """Each bottleneck's name and stride."""
    for stage, length in BLOCKS.items():
        for k in range(length):
            yield f"{stage}.{k}", 2 if k == 0 and stage != "layer1" else 1


def convolution(weights: Arrays, name: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A backbone convolution's kernel, and the gain and bias that its batch norm gives each output channel."""
    norm = BACKBONE + name.replace("conv", "bn").replace("downsample.0", "downsample.1")
    gain = weights[f"{norm}.weight"] / np.sqrt(weights[f"{norm}.running_var"] + 1e-5)
    return weights[f"{BACKBONE}{name}.weight"], gain, weights[f"{norm}.bias"] - gain * weights[f"{norm}.running_mean"]


def positions(height: int, width: int) -> np.ndarray:
    """The sine encoding of each cell of the last map, for a picture of this size, as (1, cells, 256)."""
    periods = 10_000 ** np.linspace(0, 1, WIDTH // 4, endpoint=False)
    rows, columns = (
        np.stack([np.sin(angles), np.cos(angles)], -1).reshape(cells, -1)
        for cells in (-(-height // 32), -(-width // 32))
        for angles in [2 * np.pi * np.arange(1, cells + 1)[:, None] / cells / periods]
    )
    return np.concatenate(np.broadcast_arrays(rows[:, None], columns), -1, dtype=np.float32).reshape(1, -1, WIDTH)


def detr_graph(weights: Arrays, calibration: Arrays) -> bytes:
    """From `pixels` (1, height, width, 4) uint8 with a border and an unused channel, and their `positions`,
    to class probabilities, boxes as fractional centres and sizes, and the (1, rows, columns, 256) stride-16 map.
    """
    graph = _Graph(weights, calibration)
    cells, feature_map = graph.backbone("pixels")
    outputs = [*graph.transformer(cells, "positions"), feature_map]
    inputs = [
        helper.make_tensor_value_info("pixels", TensorProto.UINT8, [1, "height", "width", 4]),
        helper.make_tensor_value_info("positions", TensorProto.FLOAT, [1, "cells", WIDTH]),
    ]
    graph.body.input.extend(inputs)
    graph.body.output.extend(helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs)
    return graph.model.SerializeToString()


def _round_keeping_sums(rows: np.ndarray) -> np.ndarray:
    """Neighbouring pixels are alike, so the errors of a kernel's taps cancel if they add up to nothing."""
    rounded = np.rint(rows)
    if rows.shape[1] > 1:
        errors = rows - rounded
        missing = np.rint(errors.sum(1, keepdims=True))
        rank = np.argsort(np.argsort(-errors * missing, kind="stable"))
        rounded += np.sign(missing) * (rank < np.abs(missing))
    return rounded


class _Graph:
    """A quantised tensor stands for `(value - zero) * step`, with the calibration's step for each of its channels."""

    def __init__(self, weights: Arrays, calibration: Arrays) -> None:
        self.weights, self.calibration, self.names = weights, calibration, map(str, count())
        versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self.model = onnx.ModelProto(ir_version=8, opset_import=versions)
        self.body = self.model.graph

    def node(self, kind: str, *inputs: Any, output: str | None = None, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        output, domain = output or next(self.names), "com.microsoft" if kind in _CONTRIBUTED else None
        self.body.node.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def constant(self, value: Any) -> str:
        array, name = np.asarray(value), next(self.names)
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        self.body.initializer.add(name=name, data_type=kind, dims=array.shape, raw_data=array.tobytes())
        return name

    def step(self, name: str) -> np.ndarray:
        return self.calibration[f"{name}.step"]

    def zero(self, name: str) -> np.ndarray:
        """0 after a ReLU, which rounding into uint8 then does for free."""
        return self.calibration.get(f"{name}.zero", np.zeros(1, np.uint8))[0]

    def convolve(self, source: str, name: str, stride: int = 1) -> str:
        """The steps on both sides go into the kernel, and the mean error of rounding it into the bias."""
        kernel, gain, bias = convolution(self.weights, name)
        step, mean, padding = self.step(source), self.calibration[f"{source}.mean"], kernel.shape[-1] // 2
        if name == "conv1":
            kernel, padding = np.pad(kernel, [(0, 0), (0, 1), (0, 0), (0, 0)]), 0
            bias = bias - gain * (kernel.sum((2, 3))[:, :3] @ (MEAN / STD))
        levels = (kernel * step[:, None, None]).reshape(len(kernel), -1)
        unit = np.maximum(np.maximum(levels.max(1), -levels.min(1)), 1e-20) / LARGEST_WEIGHT
        levels /= unit[:, None]
        rounded = _round_keeping_sums(levels.reshape(-1, kernel[0, 0].size)).reshape(levels.shape)
        error = np.einsum("oi,i->o", levels - rounded, np.repeat(mean / step, kernel[0, 0].size))
        # A dead channel has next to no gain: its unit is raised until the bias fits in 32 bits.
        scale = np.maximum(np.abs(unit * gain), np.abs(bias) / 2**30 + 1e-30)
        if (ratio := unit * gain / scale).min() < 1:
            rounded = np.rint(rounded * ratio[:, None])
        offset = np.rint((bias + error * unit * gain) / scale).astype(np.int32)
        one, quantised = np.float32(1), rounded.astype(np.int8).reshape(kernel.shape)
        return self.node(
            "QLinearConv", source, one, self.zero(source), quantised, scale / self.step(name),
            np.zeros(len(kernel), np.int8), one, self.zero(name), offset,
            output=name, strides=[stride] * 2, pads=[padding] * 4,
        )  # fmt: skip

    def backbone(self, pixels: str) -> tuple[str, str]:
        x = self.convolve(self.node("Transpose", pixels, perm=[0, 3, 1, 2], output="picture"), "conv1", 2)
        x = self.node("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4, output="maxpool")
        for block, stride in blocks():
            shortcut = self.convolve(x, f"{block}.downsample.0", stride) if block.endswith(".0") else x
            x = self.convolve(x, f"{block}.conv1")
            x = self.convolve(self.convolve(x, f"{block}.conv2", stride), f"{block}.conv3")
            # Within a stage, these three have the same steps but for a factor.
            a, b, total = ((self.step(name)[0], self.zero(name)) for name in (x, shortcut, block))
            x = self.node("QLinearAdd", x, *a, shortcut, *b, *total, output=block)
        last, middle = (
            self.node("Cast", self.node("Transpose", name, perm=[0, 2, 3, 1]), to=TensorProto.FLOAT)
            for name in (x, MAP_BLOCK)
        )
        projection = self.weights["model.input_projection.weight"][:, :, 0, 0] * self.step(x)
        cells = self.node("MatMul", self.node("Reshape", last, [1, -1, projection.shape[1]]), projection.T)
        groups = self.node("Reshape", self.node("Mul", middle, self.step(MAP_BLOCK)), [0, 0, 0, MAP_CHANNELS, -1])
        feature_map = self.node("ReduceMean", groups, axes=[-1], keepdims=0)
        return self.node("Add", cells, self.weights["model.input_projection.bias"]), feature_map

    def linear(self, x: str, name: str) -> str:
        return self.node("Add", self.node("MatMul", x, self.weights[f"{name}.weight"].T), self.weights[f"{name}.bias"])

    def normalise(self, x: str, name: str) -> str:
        return self.node("LayerNormalization", x, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def attend(self, x: str, places: str, name: str, memory: tuple[str, str] | None = None) -> str:
        """`memory` is the keys and values, where they are not the queries' own."""
        queries = self.node("Add", x, places)
        sources = zip("qkv", (queries, *(memory or (queries, x))), strict=True)
        projected = [self.linear(source, f"{name}.{part}_proj") for part, source in sources]
        found = self.linear(self.node("MultiHeadAttention", *projected, num_heads=HEADS), f"{name}.out_proj")
        return self.normalise(self.node("Add", x, found), f"{name}_layer_norm")

    def feed_forward(self, x: str, layer: str) -> str:
        change = self.linear(self.node("Relu", self.linear(x, f"{layer}.fc1")), f"{layer}.fc2")
        return self.normalise(self.node("Add", x, change), f"{layer}.final_layer_norm")

    def transformer(self, x: str, places: str) -> tuple[str, str]:
        for layer in (f"model.encoder.layers.{k}" for k in range(LAYERS)):
            x = self.feed_forward(self.attend(x, places, f"{layer}.self_attn"), layer)
        memory, queries = (self.node("Add", x, places), x), self.weights["model.query_position_embeddings.weight"][None]
        x, places = self.constant(np.zeros_like(queries)), self.constant(queries)
        for layer in (f"model.decoder.layers.{k}" for k in range(LAYERS)):
            x = self.attend(x, places, f"{layer}.self_attn")
            x = self.feed_forward(self.attend(x, places, f"{layer}.encoder_attn", memory), layer)
        boxes = x = self.normalise(x, "model.decoder.layernorm")
        for k, activation in enumerate(["Relu", "Relu", "Sigmoid"]):
            boxes = self.node(activation, self.linear(boxes, f"bbox_predictor.layers.{k}"))
        return self.node("Softmax", self.linear(x, "class_labels_classifier")), boxes
