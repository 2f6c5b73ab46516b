"""Model files of named arrays, as safetensors."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.models import FORMAT_VERSION, check_header, header


def save_arrays(path: str | Path, kind: str, arrays: dict[str, np.ndarray], **about: Any) -> None:
    # One entry, since safetensors writes several in a random order and the file would differ between runs.
    entry = {"header": json.dumps(header(kind) | about)}
    with atomic(Path(path)) as draft:
        draft.write_bytes(save({name: np.ascontiguousarray(array) for name, array in arrays.items()}, entry))


@contextmanager
def open_arrays(
    path: Path, kind: str, versions: tuple[str, ...] = (FORMAT_VERSION,)
) -> Iterator[tuple[dict[str, np.ndarray], dict[str, Any]]]:
    """The arrays and the header. Asking either for what it lacks shows the file to be no such model."""
    try:
        with safe_open(path, "np") as stored:
            (entry,) = stored.metadata().values()
            about = json.loads(entry)
            check_header(about, kind, path, versions)
            yield {name: stored.get_tensor(name) for name in stored.keys()}, about  # noqa: SIM118
    except InputError:
        raise
    except (SafetensorError, AttributeError, IndexError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: not a model for {kind}") from error
