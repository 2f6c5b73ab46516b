"""The command line: arguments in, library calls out. Commands import the library when they run, to start quickly."""

import logging
import sys

import typer

from tubelets.errors import InputError

app = typer.Typer(
    help="Steadier, more accurate boxes with identities from any detector's output on video.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
