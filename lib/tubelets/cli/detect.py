from pathlib import Path
from typing import Annotated

from typer import Argument

from tubelets.cli import jobs, options


def detect(
    videos: Annotated[
        list[Path], Argument(metavar="VIDEO_OR_FOLDER...", help="Videos, folders of images, or folders of either.")
    ],
    output: options.Output,
    detector: options.Detector = None,
    input_size: options.InputSize = 480,
    every: options.Every = 1,
    format: options.Format = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Find objects in each frame of videos."""
    from tubelets import formats
    from tubelets.batch.detection import detect_sources
    from tubelets.batch.sources import find_sources

    sources = find_sources(videos, boxes=False)
    options.protect(output, *videos, *sources.values())
    format = formats.output_format(output, format)
    jobs.check_room(output, format, len(sources))
    with jobs.job_for(output, scheduler) as job:
        table = detect_sources(job, sources, detector, input_size, every)
        formats.write(table, output, format)
        frames = len(table.filter(["video", "frame"]).drop_duplicates())
        print(f"Wrote {len(table):,} boxes in {frames:,} frames to {output}.")
