"""REPP's link probability: a logistic regression on the geometry and appearance of two boxes."""

import json
from dataclasses import asdict, astuple, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tubelets.boxes import compiled, inlined, iou
from tubelets.errors import InputError
from tubelets.models import SHIPPED, check_header, header
from tubelets.refinement.matching import Pairs, pair_counts
from tubelets.refinement.steps import class_product, embedding_distance

FEATURES = ["centre_distance", "height_ratio", "iou", "width_ratio", "embedding_distance"]


@dataclass(frozen=True)
class Coefficients:
    centre_distance: float = 0.0
    height_ratio: float = 0.0
    iou: float = 0.0
    width_ratio: float = 0.0
    embedding_distance: float = 0.0
    intercept: float = 0.0

    def as_array(self) -> np.ndarray:
        return np.array(astuple(self), float)


@dataclass(frozen=True)
class Linker:
    """`appearance` serves input with embeddings of `embedding_size` numbers (any, if None); `geometry` the rest."""

    geometry: Coefficients
    appearance: Coefficients | None = None
    embedding_size: int | None = None

    def for_embeddings(self, size: int) -> Coefficients:
        return self.appearance if self.appearance and size and self.embedding_size in (None, size) else self.geometry

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(header("repp") | asdict(self), indent=1) + "\n", encoding="utf-8")

    @staticmethod
    def load(path: Path) -> "Linker":
        try:
            stored = json.loads(path.read_bytes())
            check_header(stored, "repp", path)
            geometry, appearance = (
                stored[kind] and Coefficients(**{name: float(value) for name, value in stored[kind].items()})
                for kind in ("geometry", "appearance")
            )
            return Linker(geometry, appearance, stored["embedding_size"])
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f"{path}: not a model for repp") from error


# Quoted from Sabater, Montesano and Murillo's released models. The second was fitted to their own embedder.
PUBLISHED = Linker(
    Coefficients(-8.72576943, 3.59721623, 3.27772756, 2.42990950, 0.0, -4.09120981),
    Coefficients(-5.30808216, 1.66974537, 3.83929806, 0.51059024, -6.62946155, 4.90905835),
)


@cache
def _shipped() -> Linker:
    return Linker.load(SHIPPED / "linker.json")


def find_linker(model: Linker | str | Path | None) -> Linker:
    if isinstance(model, Linker):
        return model
    if model is None or model == "default":
        return _shipped()
    if model == "published":
        return PUBLISHED
    if not isinstance(model, str | Path) or not Path(model).is_file():
        raise InputError(f"unknown model {str(model)[:200]!r} for repp: give default, published or a model file")
    return Linker.load(Path(model))


@inlined
def _geometry(box: np.ndarray, i: int, j: int, longer_side: float) -> tuple[float, float, float, float]:
    dx = box[i, 0] + box[i, 2] - box[j, 0] - box[j, 2]
    dy = box[i, 1] + box[i, 3] - box[j, 1] - box[j, 3]
    width_i, width_j = box[i, 2] - box[i, 0], box[j, 2] - box[j, 0]
    height_i, height_j = box[i, 3] - box[i, 1], box[j, 3] - box[j, 1]
    return (
        np.sqrt(dx * dx + dy * dy) / (2 * longer_side),
        min(height_i, height_j) / max(height_i, height_j),
        iou(box, i, box, j),
        min(width_i, width_j) / max(width_i, width_j),
    )


@compiled
def pair_features(
    box: np.ndarray, embeddings: np.ndarray, first: np.ndarray, second: np.ndarray, longer_side: np.ndarray
) -> np.ndarray:
    """`FEATURES` for each pair of rows, as (pairs, 5). `longer_side` is that of each pair's image."""
    features = np.empty((len(first), 5))
    for k in range(len(first)):
        features[k, 0], features[k, 1], features[k, 2], features[k, 3] = _geometry(
            box, first[k], second[k], longer_side[k]
        )
        features[k, 4] = embedding_distance(embeddings, first[k], second[k])
    return features


@compiled
def likely_pairs(
    frames: np.ndarray,
    box: np.ndarray,
    first_class: np.ndarray,
    class_scores: np.ndarray,
    embeddings: np.ndarray,
    weights: np.ndarray,
    longer_side: float,
    threshold: float,
) -> Pairs:
    """The pairs whose link probability reaches `threshold`, each worth that times its class vectors' dot product."""
    room = pair_counts(frames).sum()
    earlier, later, worth = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room)
    by_distance, by_height, by_iou, by_width, by_embedding, intercept = weights
    needed = np.log(threshold / (1 - threshold)) - 1e-9
    # Boxes that do not touch, and lie further apart than this, fall short even with the best ratios and embeddings.
    slack = intercept + max(by_height, 0.0) + max(by_width, 0.0) - needed
    reach = 2 * longer_side * slack / -by_distance if by_distance < 0 and by_embedding <= 0 else np.inf
    count = 0
    for k in range(len(frames)):
        for i in range(frames[k, 0], frames[k, 1]):
            left, right = box[i, 0], box[i, 2]
            near = count
            for j in range(frames[k, 1], frames[k, 2]):
                later[near] = j
                touching = (box[j, 0] < right) & (box[j, 2] > left)
                near += touching | (abs(box[j, 0] + box[j, 2] - left - right) <= reach)
            for slot in range(count, near):
                j = later[slot]
                distance, height_ratio, overlap, width_ratio = _geometry(box, i, j, longer_side)
                logit = intercept + by_distance * distance + by_height * height_ratio
                logit += by_iou * overlap + by_width * width_ratio
                if by_embedding > 0 or (by_embedding < 0 and logit >= needed):
                    logit += by_embedding * embedding_distance(embeddings, i, j)
                if logit >= needed:
                    probability = 1 / (1 + np.exp(-logit))
                    earlier[count], later[count] = i, j
                    worth[count] = probability * class_product(first_class, class_scores, i, j)
                    count += probability >= threshold
    return earlier[:count], later[:count], worth[:count]
