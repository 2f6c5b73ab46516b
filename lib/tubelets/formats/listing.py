"""The list of a result's objects, which is a plain table and no table of boxes."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.formats import parquet, tabular

_WRITERS = {".csv": tabular.write, ".tsv": tabular.write, ".parquet": parquet.write}


def check_name(path: Path, outputs: Iterable[Path]) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"{path}: the list of objects must end in {', '.join(_WRITERS)}")
    if path.resolve() in {output.resolve() for output in outputs}:
        raise InputError(f"{path}: the list of objects needs a name of its own")


def write(objects: pd.DataFrame, path: Path) -> None:
    with atomic(path) as draft:
        _WRITERS[path.suffix.lower()](objects.round(4), draft)
