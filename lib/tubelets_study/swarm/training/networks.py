"""Fit with scikit-learn, and keep only the arrays."""

import warnings
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.svm import LinearSVC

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
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    if features.shape[1] > settings["hidden"]:
        spread = np.ones_like(spread)  # HOG is normalised already, and its quiet bins should stay quiet
    scale = float(targets.std()) if regress else 1.0
    inputs = ((features - mean) / spread).astype(np.float32)
    outputs = (targets / scale).astype(np.float32) if regress else targets
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        # The slow epochs at the end settle the weights, and with them the threshold.
        for rate, epochs in [(0.002, settings["epochs"]), (0.0002, 1 + settings["epochs"] // 4)]:
            model.set_params(learning_rate_init=rate, max_iter=epochs, warm_start=True).fit(inputs, outputs)
    first = model.coefs_[0] / spread[:, None]
    layers = [(first, model.intercepts_[0] - mean @ first), (model.coefs_[1] * scale, model.intercepts_[1] * scale)]
    return Network.of(layers, {} if regress else {"classes": model.classes_.tolist()})


def fit_svm(features: np.ndarray, labels: np.ndarray, settings: dict[str, Any]) -> Network:
    """A linear SVM, as Dalal and Triggs put on HOG."""
    model = LinearSVC(C=settings["svm_cost"], dual=True, tol=0.1, random_state=settings["seed"]).fit(features, labels)
    return Network.of([(model.coef_.T, model.intercept_)])
