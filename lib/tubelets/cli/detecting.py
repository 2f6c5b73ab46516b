"""The options of the commands that run a detector."""

from typing import Annotated

from typer import Option

Detector = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="A transformers or torchvision detector, FILE.onnx, module:function or warning-signs.  [default: DETR]",
    ),
]
InputSize = Annotated[
    int | None,
    Option(
        min=64,
        max=4096,
        metavar="PIXELS",
        help="The shorter side that the detector sees.  [default: its own; DETR 480]",
    ),
]
Every = Annotated[
    str, Option(metavar="N|auto", help="Run the detector on each Nth frame only, or on frames chosen by what happens.")
]
Exact = Annotated[bool, Option("--exact", help="Run DETR in floating point, which takes several times as long.")]
