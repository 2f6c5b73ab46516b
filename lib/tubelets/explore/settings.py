"""What a user has chosen, and the fields that offer it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tubelets.refinement import DEFAULT_METHOD, METHODS

# The unit and the meaning of each setting. `min_score` has a field of its own, as it has an option.
HELP = {
    "model": ("", "A fitted model's file, or a shipped one's name."),
    "longest_gap": ("seconds", "The longest that an object may go unseen and keep its number."),
    "extend": ("seconds", "How far a track is carried on past its first and last detection."),
    "fill_score": ("0–1", "The lowest score of a filled box that is kept."),
    "correct": ("", "Steady the edges of the boxes."),
    "rescore": ("", "Score each box by its track."),
    "camera": ("", "Allow for the camera's motion."),
    "appearance": ("", "Link by looks too, where the video or embeddings show them."),
    "matching": ("", "Take the best link first, or the best set of links."),
    "threshold": ("0–1", "The lowest probability of a link."),
    "smoothing": ("× 0.1 s", "The sigma of the Gaussian that smooths the boxes."),
    "floor": ("0–1", "The lowest class score, in and out."),
    "keep_lone": ("", "Keep the boxes that link to no other."),
    "link_iou": ("IoU", "The overlap that links boxes of adjacent frames."),
    "suppress_iou": ("IoU", "The overlap with a chosen box that removes another."),
    "minimum_sum": ("sum of scores", "Stop when no path scores this much."),
    "kappa": ("frames", "The longest gap that a join may span."),
}
CHOICES = {"matching": ["greedy", "hungarian"]}


@dataclass(frozen=True)
class Recipe:
    """The arguments of `refine` that are not about the video. `settings` has those that differ from the defaults."""

    method: str = DEFAULT_METHOD
    settings: dict[str, Any] = field(default_factory=dict)
    labels: tuple[str, ...] = ()
    min_score: float | None = None
    min_duration: float | None = None

    def options(self) -> Iterator[tuple[str, Any]]:
        """As `tubelets refine` takes them."""
        yield "method", None if self.method == DEFAULT_METHOD else self.method
        for name, value in self.settings.items():
            yield ("model", value) if name == "model" else ("set", f"{name}={value}")
        yield from (("label", label) for label in self.labels)
        yield from [("min_score", self.min_score), ("min_duration", self.min_duration)]


def defaults_of(method: str) -> dict[str, Any]:
    return {name: value for name, value in (METHODS[method].__kwdefaults__ or {}).items() if name != "min_score"}


def fields_of(recipe: Recipe) -> list[dict[str, Any]]:
    fields = []
    for name, default in defaults_of(recipe.method).items():
        unit, meaning = HELP.get(name, ("", ""))
        kind = "checkbox" if isinstance(default, bool) else "number" if isinstance(default, int | float) else "text"
        value = recipe.settings.get(name, default)
        fields.append(
            {"name": name, "unit": unit, "help": meaning, "kind": kind, "choices": CHOICES.get(name)}
            | {"value": None if value == math.inf else str(value) if kind == "text" and value else value}
            | {"placeholder": "no limit" if default == math.inf else "default" if default is None else str(default)}
        )
    return fields
