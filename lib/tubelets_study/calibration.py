"""Measure the ranges that the default detector's 8-bit backbone needs: `python -m tubelets_study.calibration`.

It sees only photographs that scikit-image ships, so no video of a user's or of the study's has a say in the result.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import skimage.data
import torch
from PIL import Image
from safetensors.numpy import load_file
from torch.nn import functional

from tubelets.models.arrays import save_arrays
from tubelets.vision.detectors import DEFAULT_DETECTOR
from tubelets.vision.detr import CALIBRATION, checkpoint_file, digest_of
from tubelets.vision.detr_graph import MEAN, STD, Arrays, blocks, convolution

WIDTH, HEIGHT = 576, 384
KEPT_RANGE = 0.85  # of the largest value seen: clipping a rare peak costs less than coarser steps
EQUALISING = 0.5  # a channel's step grows with this power of its range; the next layer's weights bear the rest


def pictures() -> Iterator[np.ndarray]:
    """Photographs, and mosaics of them for small objects."""
    data, random = skimage.data, np.random.default_rng(0)
    subjects = [
        data.astronaut(),
        data.chelsea(),
        data.coffee(),
        data.stereo_motorcycle()[0],
        data.rocket(),
        data.camera(),
    ]
    photographs = [Image.fromarray(one).convert("RGB") for one in [*subjects, data.coins(), data.brick()]]
    for one in photographs[: len(subjects)]:
        yield np.array(one.resize((round(one.width * HEIGHT / one.height), HEIGHT)))
    for side in (2, 3, 4, 6):
        tiles = [np.array(one.resize((WIDTH // side, HEIGHT // side))) for one in photographs]
        yield np.vstack([np.hstack([tiles[random.integers(len(tiles))] for _ in range(side)]) for _ in range(side)])


def activations(weights: Arrays) -> dict[str, np.ndarray]:
    """For each of the float backbone's tensors: each picture's least, greatest and mean value in each channel."""
    seen = defaultdict(list)

    def note(name: str, x: torch.Tensor) -> torch.Tensor:
        values = x[0].flatten(1)
        seen[name].append(np.stack([values.amin(1), values.amax(1), values.mean(1)]))
        return x

    def convolve(x: torch.Tensor, name: str, stride: int = 1, relu: bool = True) -> torch.Tensor:
        kernel, gain, bias = map(torch.tensor, convolution(weights, name))
        x = functional.conv2d(x, kernel * gain[:, None, None, None], bias, stride, kernel.shape[-1] // 2)
        return note(name, x.relu() if relu else x)

    for picture in pictures():
        x = torch.tensor((picture - MEAN) / STD).permute(2, 0, 1)[None]
        x = note("maxpool", functional.max_pool2d(convolve(x, "conv1", 2), 3, 2, 1))
        for block, stride in blocks():
            shortcut = convolve(x, f"{block}.downsample.0", stride, relu=False) if block.endswith(".0") else x
            x = convolve(convolve(x, f"{block}.conv1"), f"{block}.conv2", stride)
            x = note(block, (convolve(x, f"{block}.conv3", relu=False) + shortcut).relu())
    return {name: np.stack(values, 1) for name, values in seen.items()}


def calibrate(weights: Arrays) -> dict[str, np.ndarray]:
    """Each tensor's `step` for each channel, and its `zero` if it may be negative, or else each channel's `mean`."""
    seen = activations(weights)
    highs = {name: values[1].max(0) for name, values in seen.items()}
    # The picture's fourth channel has no weights.
    arrays = {"picture.mean": np.append(MEAN / STD, np.float32(0)), "picture.step": np.append(1 / STD, np.float32(1))}
    for name, (lows, _, means) in seen.items():
        reach = highs[name]
        if name.startswith("layer") and not name.endswith(("conv1", "conv2")):  # what is added must share proportions
            stage = name.partition(".")[0]
            reach = np.max([highs[block] for block, _ in blocks() if block.startswith(stage)], axis=0)
        shares = np.maximum(reach, np.median(reach[reach > 0]) / 2) ** EQUALISING
        high, low = (highs[name] / shares).max(), min((lows / shares).min(), 0)
        if name.endswith("conv3"):  # anything lower ends as 0 after the sum's ReLU
            low = max(low, -(reach / shares).max())
        arrays[f"{name}.step"] = (shares * KEPT_RANGE * (high - low) / 255).astype(np.float32)
        if low < 0:
            arrays[f"{name}.zero"] = np.array([round(255 * low / (low - high))], np.uint8)
        else:
            arrays[f"{name}.mean"] = means.mean(0)
    return arrays


if __name__ == "__main__":
    checkpoint = checkpoint_file(DEFAULT_DETECTOR, "model.safetensors")
    save_arrays(CALIBRATION, "calibration", calibrate(load_file(checkpoint)), weights=digest_of(checkpoint))
    print(f"Wrote {CALIBRATION}.")
