"""Steadier, more accurate boxes with identities from any detector's output on video."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tubelets.errors import InputError

if TYPE_CHECKING:
    from tubelets.formats import read, write
    from tubelets.metrics import evaluate
    from tubelets.refinement import refine
    from tubelets.refinement.live import Stream

__all__ = ["InputError", "Stream", "evaluate", "read", "refine", "write"]

_HOMES = {
    "Stream": "refinement.live",
    "evaluate": "metrics",
    "read": "formats",
    "refine": "refinement",
    "write": "formats",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `tubelets --help` waits for neither pandas nor numba.
    if name in _HOMES:
        return getattr(import_module(f"tubelets.{_HOMES[name]}"), name)
    raise AttributeError(f"module 'tubelets' has no attribute {name!r}")
