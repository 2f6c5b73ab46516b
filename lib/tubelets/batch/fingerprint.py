"""Names for results that change whenever anything that went into them does."""

import hashlib
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

import numpy as np

PACKAGE = Path(__file__).parents[1]


def fingerprint(value: Any) -> str:
    """Of arrays, dataclasses, containers and plain values. A path stands for its file's content."""
    if isinstance(value, Path):
        with value.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    if isinstance(value, np.ndarray):
        return fingerprint((value.dtype, value.shape, hashlib.sha256(np.ascontiguousarray(value).data).hexdigest()))
    if is_dataclass(value):
        return fingerprint(vars(value))
    if isinstance(value, dict):
        return fingerprint(sorted(value.items()))
    parts = [fingerprint(part) for part in value] if isinstance(value, list | tuple) else value
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def code_fingerprint() -> str:
    """Of this package's source and shipped models."""
    models = (file for file in (PACKAGE / "models").rglob("[!.]*.*") if "__pycache__" not in file.parts)
    files = [*PACKAGE.rglob("*.py"), *models]
    return fingerprint({file.relative_to(PACKAGE).as_posix(): file for file in files})
