"""The command line: arguments in, library calls out. Commands import the library when they run, to start quickly."""

import gc
import logging
import signal
import sys

import typer

from tubelets.cli import convert, detect, evaluate, fit, refine, render, swarm
from tubelets.errors import InputError

VIDEO_MODULES = {
    "av",
    "cv2",
    "huggingface_hub",
    "onnx",
    "onnxruntime",
    "PIL",
    "timm",
    "torch",
    "torchvision",
    "tqdm",
    "transformers",
}

app = typer.Typer(
    help="Steadier, more accurate boxes with identities from any detector's output on video.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(refine.refine)
app.command()(detect.detect)
app.command()(swarm.swarm)
app.command()(render.render)
app.command()(evaluate.evaluate)
app.command()(convert.convert)
app.command()(fit.fit)


def main() -> None:
    logging.basicConfig(format="%(message)s")
    gc.set_threshold(100_000)  # by default, collections take a fifth of the time of importing pandas and numba
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are cleared away, as on Ctrl-C
    try:
        app()
    except (InputError, OSError) as error:
        sys.exit("error: " + " ".join(str(error).splitlines()))
    except ModuleNotFoundError as error:
        if (module := str(error.name).partition(".")[0]) not in VIDEO_MODULES | {"distributed"}:
            raise
        extra = "cluster" if module == "distributed" else "fit" if sys.argv[1:2] == ["fit"] else "video"
        sys.exit(f"error: this needs {module}, from the `{extra}` extra: in the checkout, pip install '.[{extra}]'")
    finally:
        gc.freeze()  # Python's last collection, on the way out, takes another fifth
