"""What every reader and writer needs from the file system."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp"}
VIDEO_SUFFIXES = {
    ".3gp", ".asf", ".avi", ".flv", ".gif", ".h264", ".h265", ".hevc", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4",
    ".mpeg", ".mpg", ".mts", ".mxf", ".ogv", ".ts", ".webm", ".wmv", ".y4m",
}  # fmt: skip


def natural_order(paths: Iterable[Path]) -> list[Path]:
    """`2.jpg` before `10.jpg`. Hidden files, such as the `._*` ones that macOS leaves, are left out."""

    def key(path: Path) -> list[str | int]:
        return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", str(path).casefold()))]

    return sorted(sorted(path for path in paths if not path.name.startswith(".")), key=key)


def ending_number(name: str) -> float:
    """The number that ends a name, or NaN."""
    return float(name[len(name.rstrip("0123456789")) :] or "nan")


@contextmanager
def atomic(path: Path, *, merge: bool = False) -> Iterator[Path]:
    """Yield a path for a draft file or folder, which takes the place of `path` only if the block ends without an error.

    Files written beside the draft move with it. With `merge`, a draft folder's files join those already in `path`.
    """
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".tubelets-", dir=path.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new / path.name
        source, target = (new / path.name, path) if merge and path.is_dir() else (new, path.parent)
        for draft in list(source.iterdir()):
            _replace(target / draft.name, draft, old)


def _replace(path: Path, draft: Path, aside: Path) -> None:
    if path.exists():
        if not path.is_dir() and not path.is_file():
            raise OSError(f"{path} is neither a file nor a folder")
        shutil.copymode(path, draft)
    try:
        if draft.is_dir() and path.is_dir():  # a rename cannot replace a folder that holds files
            path.rename(aside)
        draft.replace(path)
    finally:
        if aside.exists() and not path.exists():
            aside.rename(path)
