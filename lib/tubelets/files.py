"""What every reader and writer needs from the file system."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp"}


def natural_order(paths: Iterable[Path]) -> list[Path]:
    """`2.jpg` before `10.jpg`. Hidden files, such as the `._*` ones that macOS leaves, are left out."""

    def key(path: Path) -> list[str | int]:
        return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", str(path).casefold()))]

    return sorted(sorted(path for path in paths if not path.name.startswith(".")), key=key)


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a draft path, which takes the place of `path` only if the block ends without an error."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".tubelets-", dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
