"""The trained defaults, and the header that every model file carries."""

from collections.abc import Mapping
from pathlib import Path

from tubelets.errors import InputError

SHIPPED = Path(__file__).parent
FORMAT_VERSION = "1"


def header(kind: str) -> dict[str, str]:
    return {"kind": kind, "format_version": FORMAT_VERSION}


def check_header(
    stored: Mapping[str, str], kind: str, path: Path, versions: tuple[str, ...] = (FORMAT_VERSION,)
) -> None:
    if stored.get("kind") != kind:
        raise InputError(f"{path}: not a model for {kind}")
    if (version := stored.get("format_version")) not in versions:
        raise InputError(f"{path}: model format {version} is unknown to this release; upgrade tubelets")
