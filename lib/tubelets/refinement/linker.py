"""REPP's link probability: a logistic regression on the geometry and appearance of two boxes."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tubelets.errors import InputError
from tubelets.kernels import compiled, inlined
from tubelets.models import SHIPPED, check_header, header
from tubelets.refinement.clip import Clip
from tubelets.refinement.matching import Pairs
from tubelets.refinement.neighbours import neighbourhoods
from tubelets.refinement.steps import class_product, embedding_distance

FEATURES = ["centre_distance", "height_ratio", "iou", "width_ratio", "embedding_distance"]
LANES = np.uint64(8)  # a loop of a multiple of this many passes runs wholly in vector registers


@dataclass(frozen=True)
class Coefficients:
    centre_distance: float = 0.0
    height_ratio: float = 0.0
    iou: float = 0.0
    width_ratio: float = 0.0
    embedding_distance: float = 0.0
    intercept: float = 0.0

    def __post_init__(self) -> None:
        if not np.isfinite(self.as_tuple()).all():
            raise ValueError("a linker's coefficients must be finite")

    def as_tuple(self) -> tuple[float, ...]:
        return tuple(map(float, vars(self).values()))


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
def _measure(box: np.ndarray, i: int) -> tuple[float, ...]:
    """The corners, then the reciprocals of width and height."""
    return box[i, 0], box[i, 1], box[i, 2], box[i, 3], 1 / (box[i, 2] - box[i, 0]), 1 / (box[i, 3] - box[i, 1])


@inlined
def _column(measures: np.ndarray, i: int) -> tuple[float, ...]:
    return measures[0, i], measures[1, i], measures[2, i], measures[3, i], measures[4, i], measures[5, i]


@inlined
def _geometry(a: tuple[float, ...], b: tuple[float, ...], per_side: float) -> tuple[float, float, float, float]:
    """The first four `FEATURES` of two boxes' measures."""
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
    features = np.empty((len(first), 5))
    for k in range(len(first)):
        geometry = _geometry(_measure(box, first[k]), _measure(box, second[k]), 1 / longer_side[k])
        features[k, 0], features[k, 1], features[k, 2], features[k, 3] = geometry
        features[k, 4] = embedding_distance(embeddings, first[k], second[k])
    return features


def pair_finder(clip: Clip, weights: Coefficients, threshold: float) -> Callable[[np.ndarray], Pairs]:
    """A function from rows of `adjacent_frames` to the pairs whose link probability reaches `threshold`.

    Each is worth that probability times its class vectors' dot product.
    """
    with np.errstate(divide="ignore"):
        needed, longer_side = np.log(threshold) - np.log1p(-threshold), max(clip.image_size)
    # Past `reach`, boxes that do not overlap fall short however alike they are.
    slack = weights.intercept + max(weights.height_ratio, 0) + max(weights.width_ratio, 0) - needed
    bounded = weights.centre_distance < 0 and weights.embedding_distance <= 0
    reach = max(slack / -weights.centre_distance, 0) * longer_side + 1e-6 if bounded else np.inf
    described = clip.box, np.ascontiguousarray(clip.score), clip.first_class, clip.class_scores, clip.embeddings

    def among(frames: np.ndarray) -> Pairs:
        earlier, later, odds, worth = _likely_pairs(frames, *described, weights.as_tuple(), longer_side, needed, reach)
        # NumPy's exponential is vectorised, and numba's is not.
        with np.errstate(over="ignore"):
            np.exp(odds, out=odds)
        odds += 1
        return earlier, later, np.divide(worth, odds, out=worth)

    return among


@compiled
def _likely_pairs(
    frames: np.ndarray,
    box: np.ndarray,
    score: np.ndarray,
    first_class: np.ndarray,
    class_scores: np.ndarray,
    embeddings: np.ndarray,
    weights: tuple[float, ...],
    longer_side: float,
    needed: float,
    reach: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The pairs whose logit reaches `needed`, with the log-odds against each and its class vectors' dot product."""
    asking, starts, stops, members = neighbourhoods(frames, box, score, reach)
    room = int((stops - starts).sum())
    earlier, later = np.empty((2, room), np.uint32)
    against, product = np.empty((2, room))
    by_distance, by_height, by_iou, by_width, by_embedding, intercept = weights
    # An embedding can only lower the logit, unless a model has it the wrong way round.
    hopeful, per_side = needed if by_embedding <= 0 else -np.inf, 1 / longer_side
    measures = np.ones((6, len(members) + int(LANES)))
    for slot in range(len(members)):
        measure = _measure(box, members[slot])
        measures[0, slot], measures[1, slot], measures[2, slot], measures[3, slot] = measure[:4]
        measures[4, slot], measures[5, slot] = measure[4:]
    logits, near, count = np.empty(len(members) + int(LANES)), np.empty(len(members) + 1, np.uint64), np.uint64(0)
    for k in range(len(asking)):
        i, start, size, found = asking[k], np.uint64(starts[k]), np.uint64(stops[k] - starts[k]), np.uint64(0)
        own = _measure(box, i)
        for slot in range((size + LANES - np.uint64(1)) // LANES * LANES):
            distance, height_ratio, overlap, width_ratio = _geometry(own, _column(measures, start + slot), per_side)
            logit = intercept + by_distance * distance + by_height * height_ratio
            logits[slot] = logit + by_iou * overlap + by_width * width_ratio
        for slot in range(size):
            near[found] = slot
            found += np.uint64(logits[slot] >= hopeful)
        if by_embedding:
            hopefuls, found = found, np.uint64(0)
            for place in range(hopefuls):
                slot = near[found] = near[place]
                logits[slot] += by_embedding * embedding_distance(embeddings, i, members[start + slot])
                found += np.uint64(logits[slot] >= needed)
        for place in range(found):
            j = members[start + near[place]]
            earlier[count + place], later[count + place], against[count + place] = i, j, -logits[near[place]]
            product[count + place] = class_product(first_class, class_scores, i, j)
        count += found
    return earlier[:count], later[:count], against[:count], product[:count]
