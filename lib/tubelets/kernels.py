"""Decorators that compile hot loops, and keep them on disk until any source that went into them changes."""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

from numba import config, njit
from numba.core import caching, event

from tubelets.console import is_watched

_IMPORT = re.compile(r"^\s*(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))", re.MULTILINE)


def _kernel(function: Callable[..., Any], **options: Any) -> Any:
    # Kernels release the GIL. Division by zero follows NumPy, which spares a check. No C code calls them.
    kernel = njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    if not config.DISABLE_JIT and function.__module__.startswith("tubelets"):  # a notebook has no file to go by
        with suppress(RuntimeError):  # no folder can be written to, so each run compiles
            kernel._cache = _Cache(function)
    return kernel


compiled = partial(_kernel)
inlined = partial(_kernel, inline="always")
# A long sum vectorises only if its terms may be added in any order.
summing = partial(_kernel, fastmath={"reassoc"})


class _Cache(caching.FunctionCache):
    """numba watches only a kernel's own file, though it builds in the functions and constants that this imports."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = _stamp(function.__module__)
        self._cache_file = caching.IndexDataCacheFile(self.cache_path, self._impl.filename_base, stamp)


@cache
def _stamp(module: str) -> str:
    """A hash of the module's source, and of all that it imports, at any depth, from the tool and the study."""
    sources, waiting = {}, [module]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name] = _source(name)
            for origin, names, whole in _IMPORT.findall(sources[name]):
                # What comes from a package may be a module of its own.
                inner = [f"{origin}.{word}" for word in re.findall(r"\w+", names)]
                waiting += [other for other in [whole or origin, *inner] if other.startswith("tubelets")]
    return hashlib.sha256("".join(sources[name] for name in sorted(sources)).encode()).hexdigest()


@cache
def _source(module: str) -> str:
    stem = Path(__file__).parents[1].joinpath(*module.split("."))
    files = (file for file in (stem.with_suffix(".py"), stem / "__init__.py") if file.is_file())
    return "".join(file.read_text(encoding="utf-8") for file in files)


class _Notice(event.Listener):
    """Says once that the wait is for the compiler."""

    said = False

    def on_start(self, started: event.Event) -> None:
        kernel = started.data["dispatcher"]
        if not self.said and str(kernel.py_func.__module__).startswith("tubelets") and is_watched():
            self.said = True
            kept = kernel.stats.cache_path is not None
            later = "later runs reuse them" if kept else "set NUMBA_CACHE_DIR to a writable folder to keep them"
            print(f"Compiling tubelets' loops, for up to half a minute; {later}.", file=sys.stderr, flush=True)

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _Notice())
