"""Fit with scikit-learn, and keep only the arrays."""

import warnings
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor

from tubelets.swarm.network import Network


def fit_network(features: np.ndarray, targets: np.ndarray, settings: dict[str, Any]) -> Network:
    """One hidden layer. Float targets are regressed; for others the outputs are logits and the classes are noted."""
    regress = targets.dtype.kind == "f"
    model = (MLPRegressor if regress else MLPClassifier)(
        hidden_layer_sizes=(settings["hidden"],),
        alpha=settings["decay"],
        batch_size=min(256, len(features)),
        random_state=np.random.RandomState(settings["seed"]),
    )
    mean, deviation = features.mean(axis=0), features.std(axis=0) + 1e-6
    if features.shape[1] > settings["hidden"]:
        deviation = np.ones_like(deviation)  # HOG is normalised already, and its quiet bins should stay quiet
    scale = float(targets.std()) if regress else 1.0
    inputs = ((features - mean) / deviation).astype(np.float32)
    outputs = (targets / scale).astype(np.float32) if regress else targets
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        # The slow epochs at the end settle the weights, and with them the threshold.
        for rate, epochs in [(0.002, settings["epochs"]), (0.0002, 1 + settings["epochs"] // 4)]:
            model.set_params(learning_rate_init=rate, max_iter=epochs, warm_start=True).fit(inputs, outputs)
    first = model.coefs_[0] / deviation[:, None]
    layers = [(first, model.intercepts_[0] - mean @ first), (model.coefs_[1] * scale, model.intercepts_[1] * scale)]
    return Network.of(layers, {} if regress else {"classes": model.classes_.tolist()})


def shifted(network: Network, amount: float) -> Network:
    """The same network with `amount` added to its output, which moves a classifier's threshold."""
    last = network.layers[-1].copy()
    last[-1] += amount
    return replace(network, layers=(*network.layers[:-1], last))
