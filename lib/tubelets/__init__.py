"""Steadier, more accurate boxes with identities from any detector's output on video."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tubelets.errors import InputError

if TYPE_CHECKING:
    from tubelets.batch.detection import detect_many
    from tubelets.batch.job import VideosFailed
    from tubelets.batch.refinement import refine_many
    from tubelets.formats import read, write
    from tubelets.metrics import evaluate
    from tubelets.refining import refine
    from tubelets.streaming import Stream
    from tubelets.tracks import objects
    from tubelets.vision.detection import detect
    from tubelets.vision.detectors import load_detector

__all__ = [
    "InputError",
    "Stream",
    "VideosFailed",
    "detect",
    "detect_many",
    "load_detector",
    "evaluate",
    "objects",
    "read",
    "refine",
    "refine_many",
    "write",
]

_HOMES = {
    "Stream": "streaming",
    "VideosFailed": "batch.job",
    "detect": "vision.detection",
    "load_detector": "vision.detectors",
    "detect_many": "batch.detection",
    "evaluate": "metrics",
    "objects": "tracks",
    "read": "formats",
    "refine": "refining",
    "refine_many": "batch.refinement",
    "write": "formats",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `tubelets --help` waits for neither pandas nor numba.
    if name in _HOMES:
        return getattr(import_module(f"tubelets.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'tubelets' has no attribute {name!r}")
