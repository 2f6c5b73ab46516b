"""Whether to show progress."""

import sys


def is_watched() -> bool:
    """Whether a person is likely to be waiting: on a terminal, or in Jupyter."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
