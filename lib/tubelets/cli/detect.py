from pathlib import Path
from typing import Annotated

from typer import Argument

from tubelets.cli import options


def detect(
    video: Annotated[Path, Argument(metavar="VIDEO_OR_FOLDER", help="A video, or a folder of images.")],
    output: options.Output,
    detector: options.Detector = None,
    input_size: options.InputSize = 480,
    every: options.Every = 1,
    format: options.Format = None,
) -> None:
    """Find objects in each frame of a video."""
    from tubelets import formats
    from tubelets.vision.video import open_video

    options.protect(output, video)
    format = formats.output_format(output, format)
    open_video(video)  # fails sooner than torch loads
    from tubelets.vision import detection

    table = detection.detect(video, detector, input_size=input_size, every=every)
    formats.write(table, output, format)
    print(f"Wrote {len(table):,} boxes in {table['frame'].nunique():,} frames to {output}.")
