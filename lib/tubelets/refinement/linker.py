"""REPP's link probability: a logistic regression on the geometry and appearance of two boxes."""

import json
from dataclasses import asdict, astuple, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tubelets.boxes import compiled, inlined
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


@compiled
def _measures(box: np.ndarray) -> np.ndarray:
    """Corners, then the reciprocals of width and height, each as a row, so that loops over boxes vectorise."""
    measures = np.empty((6, len(box)))
    for i in range(len(box)):
        for edge in range(4):
            measures[edge, i] = box[i, edge]
        measures[4, i], measures[5, i] = 1 / (box[i, 2] - box[i, 0]), 1 / (box[i, 3] - box[i, 1])
    return measures


@inlined
def _column(measures: np.ndarray, i: int) -> tuple[float, ...]:
    return measures[0, i], measures[1, i], measures[2, i], measures[3, i], measures[4, i], measures[5, i]


@inlined
def _geometry(a: tuple[float, ...], b: tuple[float, ...], per_side: float) -> tuple[float, float, float, float]:
    """The first four `FEATURES` of two columns of `_measures`."""
    dx, dy = a[0] + a[2] - b[0] - b[2], a[1] + a[3] - b[1] - b[3]
    width_a, height_a, width_b, height_b = a[2] - a[0], a[3] - a[1], b[2] - b[0], b[3] - b[1]
    shared = max(min(a[2], b[2]) - max(a[0], b[0]), 0.0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0.0)
    return (
        np.sqrt(dx * dx + dy * dy) * (0.5 * per_side),
        min(height_a * b[5], height_b * a[5]),
        shared / (width_a * height_a + width_b * height_b - shared),
        min(width_a * b[4], width_b * a[4]),
    )


@compiled
def pair_features(
    box: np.ndarray, embeddings: np.ndarray, first: np.ndarray, second: np.ndarray, longer_side: np.ndarray
) -> np.ndarray:
    """`FEATURES` for each pair of rows, as (pairs, 5). `longer_side` is that of each pair's image."""
    features, measures = np.empty((len(first), 5)), _measures(box)
    for k in range(len(first)):
        geometry = _geometry(_column(measures, first[k]), _column(measures, second[k]), 1 / longer_side[k])
        features[k, 0], features[k, 1], features[k, 2], features[k, 3] = geometry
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
    # An embedding can only lower the logit, unless a model has it the wrong way round.
    hopeful, per_side = needed if by_embedding <= 0 else -np.inf, 1 / longer_side
    base = frames[0, 0]
    measures = _measures(box[base : frames[-1, 2]])
    logits, near = np.empty(measures.shape[1]), np.empty(measures.shape[1] + 1, np.uint64)
    count = 0
    for k in range(len(frames)):
        start, size = np.uint64(frames[k, 1] - base), np.uint64(frames[k, 2] - frames[k, 1])
        for i in range(frames[k, 0], frames[k, 1]):
            own = _column(measures, i - base)
            for slot in range(size):
                distance, height_ratio, overlap, width_ratio = _geometry(own, _column(measures, start + slot), per_side)
                logit = intercept + by_distance * distance + by_height * height_ratio
                logits[slot] = logit + by_iou * overlap + by_width * width_ratio
            found = np.uint64(0)
            for slot in range(size):
                near[found] = slot
                found += np.uint64(logits[slot] >= hopeful)
            for place in range(found):
                j, logit = frames[k, 1] + np.int64(near[place]), logits[near[place]]
                if by_embedding:
                    logit += by_embedding * embedding_distance(embeddings, i, j)
                probability = 1 / (1 + np.exp(-logit))
                earlier[count], later[count] = i, j
                worth[count] = probability * class_product(first_class, class_scores, i, j)
                count += probability >= threshold
    return earlier[:count], later[:count], worth[:count]
