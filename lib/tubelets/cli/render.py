from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.cli import options
from tubelets.errors import InputError


def render(
    video: Annotated[Path, Argument(metavar="VIDEO", help="A video, or a folder of images.")],
    detections: options.Detections,
    output: Annotated[Path, Option("--output", "-o", help="An .mp4 file.")],
    compare: Annotated[Path | None, Option(help="Other boxes, such as the raw ones, to draw on the left.")] = None,
    blur: options.Blur = False,
    labels: options.Labels = None,
    minimum_score: options.MinimumScore = None,
    first_frame: options.FirstFrame = None,
    fps: options.Fps = None,
    scores: options.Scores = None,
    index: options.Index = None,
) -> None:
    """Draw or blur boxes on their video."""
    from tubelets import formats
    from tubelets.vision import render
    from tubelets.vision.video import open_video

    options.protect(output, video)
    if not options.is_mp4(output):
        raise InputError(f"{output}: the output's name must end in .mp4")
    size = open_video(video).size
    table, other = (
        path and formats.read(path, image_size=size, scores=scores, index=index) for path in (detections, compare)
    )
    render.render(
        video,
        table,
        output,
        compare=other,
        blur=blur,
        labels=labels or (),
        minimum_score=minimum_score,
        first_frame=first_frame,
        fps=fps,
    )
    print(f"Wrote {output}.")
