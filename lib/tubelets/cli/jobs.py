"""What the commands that take many videos share."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tubelets.batch.job import Job


@contextmanager
def job_for(output: Path, scheduler: str | None) -> Iterator["Job"]:
    """A job that keeps finished videos beside `output` until all are in it, and names those that fail."""
    from tubelets.batch.job import Job, VideosFailed

    # Boxes travel within their task, so that the scheduler can send them again if a worker dies.
    warnings.filterwarnings("ignore", "Sending large graph")
    output = output.resolve()
    job = Job(scheduler, output.parent / f".{output.name}.resume")
    try:
        yield job
        job.raise_failures()
    except VideosFailed as failed:
        sys.exit("\n".join(f"error: {line}" for line in failed.lines()))
    job.forget()
