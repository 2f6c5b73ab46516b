from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.cli import options, reading
from tubelets.errors import InputError


def render(
    video: Annotated[Path, Argument(metavar="VIDEO", help="A video, or a folder of images.")],
    detections: options.Detections,
    output: Annotated[Path, Option("--output", "-o", help="An .mp4 file.")],
    compare: Annotated[Path | None, Option(help="Other boxes, such as the raw ones, to draw on the left.")] = None,
    blur: options.Blur = False,
    labels: options.Labels = None,
    minimum_score: options.MinimumScore = None,
    minimum_duration: options.MinimumDuration = None,
    all_rows: options.AllRows = False,
    first_frame: options.FirstFrame = None,
    fps: options.Fps = None,
    image_size: Annotated[
        str | None, Option(metavar="WxH", help="The size that the boxes were made for, if it is not the video's.")
    ] = None,
    scores: options.Scores = None,
    index: options.Index = None,
    columns: reading.Columns = None,
    vid_stride: reading.VidStride = None,
) -> None:
    """Draw or blur boxes on their video."""
    from tubelets import formats
    from tubelets.vision import hiding, render
    from tubelets.vision.video import open_video

    options.protect(output, video, detections, compare)
    if not options.is_mp4(output):
        raise InputError(f"{output}: the output's name must end in .mp4")
    read = partial(
        formats.read,
        image_size=options.size_of(image_size),
        scores=scores,
        index=index,
        columns=columns,
        vid_stride=vid_stride,
        first_frame=first_frame,
        fps=open_video(video).fps or fps,
    )
    stretches = render.render(
        video,
        read(detections),
        output,
        compare=read(compare) if compare else None,
        blur=blur,
        labels=labels or (),
        minimum_score=minimum_score,
        minimum_duration=minimum_duration,
        all_rows=all_rows,
        fps=fps,
    )
    print(f"Wrote {output}.")
    if blur:
        print(hiding.listed(stretches))
