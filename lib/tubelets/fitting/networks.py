"""Fit one of `stitch`'s small networks."""

from collections.abc import Callable, Collection

import numpy as np
import torch
from torch import Tensor, nn

from tubelets.models.network import Network

Loss = Callable[..., Tensor]  # outputs, then each array of targets -> one loss for each row


def new_network(names: Collection[str], widths: list[int], random: np.random.Generator) -> Network:
    sizes = [len(names), *widths]
    layers = [
        random.normal(0, inputs**-0.5, (inputs + 1, outputs)) for inputs, outputs in zip(sizes, sizes[1:], strict=False)
    ]
    layers[-1] *= 0.05
    return Network(
        tuple(layer.astype(np.float32) for layer in layers),
        inputs=tuple(names),
        typical=np.zeros(len(names), np.float32),
    )


def fit_network(
    start: Network,
    features: np.ndarray,
    targets: list[np.ndarray],
    loss: Loss,
    random: np.random.Generator,
    *,
    steps: int,
    batch_size: int,
    learning_rate: float,
    weight_decay: float,
) -> Network:
    """Train on from `start` with AdamW, on rows drawn at random."""
    if len(features) == 0:
        return start
    # Standardised inputs train far better. The scaling is taken out of the first layer here, and put back after.
    mean, spread = features.mean(0), features.std(0) + np.float32(0.05)
    inputs = torch.from_numpy((features - mean) / spread)
    answers = [torch.from_numpy(target.astype(np.float32)) for target in targets]
    first = start.layers[0]
    first = np.vstack([first[:-1] * spread[:, None], first[-1] + mean @ first[:-1]])
    layers = [_linear(layer) for layer in (first, *start.layers[1:])]
    network = nn.Sequential(layers[0], *(module for layer in layers[1:] for module in (nn.ReLU(), layer)))
    weights, biases = [layer.weight for layer in layers], [layer.bias for layer in layers]
    groups = [{"params": weights, "weight_decay": weight_decay}, {"params": biases, "weight_decay": 0.0}]
    optimiser = torch.optim.AdamW(groups, learning_rate, fused=True)
    for step in range(steps):
        for group in optimiser.param_groups:
            group["lr"] = learning_rate * min((step + 1) / 30, 1, 1.5 * (1 - step / steps))
        rows = torch.from_numpy(random.integers(len(inputs), size=batch_size))
        outputs = network(inputs.index_select(0, rows))
        optimiser.zero_grad()
        loss(outputs, *(answer.index_select(0, rows) for answer in answers)).mean().backward()
        optimiser.step()
    first, *rest = (torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in layers)
    scaled = first[:-1] / spread[:, None]
    return Network((np.vstack([scaled, first[-1] - mean @ scaled]), *rest), inputs=start.inputs, typical=mean)


def _linear(layer: np.ndarray) -> nn.Linear:
    """A `Network`'s layer has a row for each input, and then the bias."""
    linear = nn.utils.skip_init(nn.Linear, len(layer) - 1, layer.shape[1])
    linear.load_state_dict({"weight": torch.tensor(layer[:-1].T), "bias": torch.tensor(layer[-1])})
    return linear
