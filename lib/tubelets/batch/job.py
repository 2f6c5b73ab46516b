"""A run over many videos that keeps each finished result, and each failure."""

import logging
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from tubelets.batch.fingerprint import code_fingerprint, fingerprint
from tubelets.batch.spread import spread
from tubelets.errors import InputError
from tubelets.files import atomic
from tubelets.formats import parquet

# From an item: everything that decides its result, and a function that makes the result.
Plan = Callable[[Any], tuple[Any, Callable[[], pd.DataFrame]]]
KEPT = ".kept"

log = logging.getLogger("tubelets")
_running_code = cache(code_fingerprint)


class VideosFailed(InputError):
    """`failures` has the error of each video that failed, and `result` the table of all the others."""

    def __init__(self, failures: dict[Any, Exception], result: pd.DataFrame | None = None) -> None:
        super().__init__(f"{len(failures):,} {'video' if len(failures) == 1 else 'videos'} failed: ", failures, result)
        self.failures, self.result = failures, result

    def __str__(self) -> str:
        return self.args[0] + "; ".join(self.lines())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.failures, self.result)

    def lines(self) -> list[str]:
        def cause(error: Exception) -> str:
            text = " ".join(str(error).splitlines())
            return text if isinstance(error, InputError | OSError) else f"{type(error).__name__}: {text}"

        return sorted(f"video {name}: {cause(error)}" for name, error in self.failures.items())


@dataclass
class Job:
    """`scheduler` is a dask address. `resume` is a folder for finished results, which only this process touches."""

    scheduler: str | None = None
    resume: Path | None = None
    failures: dict[Any, Exception] = field(default_factory=dict)

    def map(self, plan: Plan, videos: Mapping[Any, Any], threads: int | None = None) -> dict[Any, pd.DataFrame]:
        """Each video's result, kept or new. The failure of a lone video with no name is raised as it is."""
        kept = {file.stem: file for file in self._kept() if _is_whole(file)}
        attempt = partial(_attempt, plan, _running_code(), frozenset(kept) if self.resume else None)
        failures = None if None in videos else self.failures
        done = spread(attempt, videos, self.scheduler, threads=threads, finished=self._keep, failures=failures)
        if reused := sum(table is None for _, table in done.values()):
            log.warning("Reused %d of %d videos from an earlier run.", reused, len(videos))
        return {name: pd.read_parquet(kept[key]) if table is None else table for name, (key, table) in done.items()}

    def raise_failures(self, result: pd.DataFrame | None = None) -> None:
        if self.failures:
            raise VideosFailed(self.failures, result)

    def forget(self) -> None:
        """Remove the kept results, and their folder if it holds nothing else."""
        for file in self._kept():
            file.unlink(missing_ok=True)
        if self.resume:
            with suppress(OSError):
                self.resume.rmdir()

    def _kept(self) -> list[Path]:
        files = self.resume.glob(f"*{KEPT}") if self.resume else ()
        return [file for file in files if re.fullmatch("[0-9a-f]{64}", file.stem)]

    def _keep(self, _: Any, outcome: tuple[str, pd.DataFrame | None]) -> None:
        key, table = outcome
        if self.resume and table is not None:
            with atomic(self.resume / f"{key}{KEPT}") as draft:
                parquet.write(table, draft)


def _attempt(plan: Plan, code: str, kept: frozenset[str] | None, item: Any) -> tuple[str, pd.DataFrame | None]:
    """The result's name, and the result unless it is kept. The worker names it, from the files that it sees."""
    if code != _running_code():
        raise InputError("its worker runs another version of tubelets: install this one there, and restart it")
    causes, make = plan(item)
    if kept is None:  # nothing is kept, so nothing needs a name
        return "", make()
    key = fingerprint((code, causes))
    return key, None if key in kept else make()


def _is_whole(file: Path) -> bool:
    """A power cut can leave a renamed file short."""
    try:
        return pyarrow.parquet.read_metadata(file).num_columns > 0
    except (pa.ArrowException, OSError):
        return False
