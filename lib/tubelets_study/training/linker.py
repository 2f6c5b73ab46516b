"""Fit REPP's link probability. Each triplet gives one positive and one negative pair."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from tubelets.refinement.linker import FEATURES, Coefficients, pair_features
from tubelets.table import CORNERS

GEOMETRY = FEATURES[:-1]


@dataclass(frozen=True)
class LabelledPairs:
    features: pd.DataFrame
    same: np.ndarray

    @staticmethod
    def of(boxes: pd.DataFrame, triplets: np.ndarray, embeddings: np.ndarray | None = None) -> "LabelledPairs":
        first, second = np.tile(triplets[:, 0], 2), triplets[:, 1:].T.ravel()
        features = pair_features(
            np.array(boxes[CORNERS], float, order="C"),
            np.zeros((len(boxes), 0), np.float32) if embeddings is None else embeddings,
            first,
            second,
            boxes["longer_side"].to_numpy(float)[first],
        )
        return LabelledPairs(pd.DataFrame(features, columns=FEATURES), np.arange(len(first)) < len(triplets))

    @staticmethod
    def together(parts: Sequence["LabelledPairs"]) -> "LabelledPairs":
        return LabelledPairs(pd.concat(part.features for part in parts), np.concatenate([part.same for part in parts]))

    def fit(self, features: Sequence[str], inverse_penalty: float) -> Coefficients:
        """L2-regularised logistic regression on these features, unscaled."""
        fitted = LogisticRegression(C=inverse_penalty, tol=1e-8, solver="newton-cholesky")
        fitted.fit(self.features[list(features)], self.same)
        # Rounding hides the last bits, which vary with the number of threads.
        weights = dict(zip(features, fitted.coef_[0].round(6).tolist(), strict=True))
        return Coefficients(**weights, intercept=round(float(fitted.intercept_[0]), 6))

    def accuracy(self, coefficients: Coefficients) -> float:
        """In percent, calling a pair the same object from probability 0.5."""
        weights = np.array(coefficients.as_tuple())
        return 100 * float(np.mean((self.features.to_numpy() @ weights[:-1] + weights[-1] > 0) == self.same))
