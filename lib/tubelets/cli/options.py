"""Options that several commands share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.errors import InputError

Detections = Annotated[Path, Argument(metavar="DETECTIONS", help="A file or folder of boxes.", show_default=False)]
Output = Annotated[
    Path, Option("--output", "-o", metavar="PATH", help="Its name chooses the format.", show_default=False)
]
Truth = Annotated[Path, Option(help="A file or folder of labels.", show_default=False)]
Format = Annotated[
    str | None,
    Option(metavar="NAME", help="Write csv, parquet, mot, kitti, vid, coco, coco-results, cvat or yolo."),
]
Fps = Annotated[
    float | None, Option(min=0.01, max=1000, metavar="F", help="Frames a second, if the input does not say.")
]
ImageSize = Annotated[str | None, Option(metavar="WxH", help="The frames' size, if the input does not say.")]
Scores = Annotated[str | None, Option(metavar="percent|logit", help="Convert scores that are not within 0-1.")]
Index = Annotated[
    Path | None,
    Option(help="For results with only image ids: the COCO labels, or ImageNet VID's list of videos."),
]
Blur = Annotated[bool, Option("--blur", help="Blur the objects in place of drawing boxes.")]
Labels = Annotated[list[str] | None, Option("--label", metavar="NAME", help="Only this class. Repeatable.")]
MinimumScore = Annotated[
    float | None, Option("--min-score", min=0, max=1, metavar="S", help="Leave out objects and boxes that score less.")
]
MinimumDuration = Annotated[
    float | None, Option("--min-duration", min=0, metavar="SECONDS", help="A track that lasts less is no object.")
]
AllRows = Annotated[bool, Option("--all-rows", help="Give video and formats for tracks the rows of no object too.")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Spread the videos over the workers of this dask scheduler.")
]
FirstFrame = Annotated[int | None, Option(metavar="N", help="The number that the boxes give to the first frame.")]


def size_of(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (sides := re.fullmatch(r"([1-9]\d{0,5})\s*[xX×,]\s*([1-9]\d{0,5})", text.strip())):
        raise InputError(f"--image-size must be a width and a height, such as 1280x720, not {text!r}")
    return int(sides[1]), int(sides[2])


def protect(output: Path, *inputs: Path | None) -> None:
    """Refuse to write over an input."""
    if output.exists() and any(path and path.exists() and path.samefile(output) for path in inputs):
        raise InputError(f"{output}: the output would replace an input; give it another name")


def is_mp4(path: Path) -> bool:
    return path.suffix.lower() == ".mp4"


@contextmanager
def about(subject: object) -> Iterator[None]:
    """Name the file in errors of code that sees only a table."""
    try:
        yield
    except InputError as error:
        if type(error) is not InputError:  # the errors of many videos name their own
            raise
        raise InputError(f"{subject}: {error}") from None
