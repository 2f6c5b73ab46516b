"""Map a function over videos, on this machine's cores or on a dask cluster."""

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from tubelets.errors import InputError

Name = TypeVar("Name")
Item = TypeVar("Item")
Result = TypeVar("Result")


def spread(
    function: Callable[[Item], Result],
    videos: Mapping[Name, Item],
    scheduler: str | None = None,
    *,
    threads: int | None = None,
    finished: Callable[[Name, Result], None] | None = None,
    failures: dict[Name, Exception] | None = None,
) -> dict[Name, Result]:
    """`{name: function(item) for name, item in videos.items()}`, in parallel.

    Args:
        scheduler: The address of a dask scheduler. Its workers get a copy of `function` and of an item for each call,
            so pass a network's name and not the network, and absolute paths that every worker can reach. A call
            whose worker dies runs again on another.
        threads: How many calls run at once without a scheduler; by default, one for each core. Give 1 for a function
            that fills the cores by itself, as a torch network does.
        finished: Called in this thread with each result, as soon as it is there.
        failures: Collects the error of each video that fails. Without it, the first error is raised.
    """
    calls = {name: partial(function, item) for name, item in videos.items()}
    results = {}
    with ExitStack() as running:
        for name, outcome in _outcomes(calls, scheduler, threads or os.cpu_count() or 1, running):
            try:
                results[name] = outcome()
            except Exception as error:
                if failures is None:
                    raise
                failures[name] = error
            else:
                if finished:
                    finished(name, results[name])
    return {name: results[name] for name in videos if name in results}


def _outcomes(
    calls: Mapping[Name, Callable[[], Result]], scheduler: str | None, threads: int, running: ExitStack
) -> Iterator[tuple[Name, Callable[[], Result]]]:
    """As each call ends, a function that gives its result or raises its error."""
    if not calls or (not scheduler and min(threads, len(calls)) == 1):
        return iter(calls.items())
    if scheduler:
        from distributed import Client
        from distributed.comm import get_address_host_port

        try:
            get_address_host_port(scheduler)  # the client would take a minute over a misspelt one
        except ValueError:
            raise InputError(f"a scheduler's address looks like tcp://HOST:8786, not {scheduler!r}") from None
        # Leaving the client cancels what is unfinished.
        pool = running.enter_context(Client(scheduler, set_as_default=False)).get_executor(pure=False)
    else:
        pool = ThreadPoolExecutor(threads)
        running.callback(pool.shutdown, cancel_futures=True)
    names = {pool.submit(call): name for name, call in calls.items()}
    return ((names[future], future.result) for future in as_completed(names))
