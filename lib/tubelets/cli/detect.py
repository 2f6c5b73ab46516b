from pathlib import Path
from typing import Annotated

from typer import Argument

from tubelets.cli import detecting, jobs, options


def detect(
    videos: Annotated[
        list[Path], Argument(metavar="VIDEO_OR_FOLDER...", help="Videos, folders of images, or folders of either.")
    ],
    output: options.Output,
    detector: detecting.Detector = None,
    input_size: detecting.InputSize = None,
    every: detecting.Every = "1",
    exact: detecting.Exact = False,
    format: options.Format = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Find objects in each frame of videos."""
    from tubelets import formats
    from tubelets.batch.detection import Request, detect_sources
    from tubelets.batch.sources import find_sources

    request = Request(detector, input_size, every, exact)
    sources = find_sources(videos, boxes=False)
    format = formats.check_output(output, format, inputs=sources.values(), videos=list(sources))
    with jobs.job_for(output, scheduler) as job:
        table = detect_sources(job, sources, request)
        formats.write(table, output, format, inputs=sources.values())
        frames = len(table.filter(["video", "frame"]).drop_duplicates())
        print(f"Wrote {len(table):,} boxes in {frames:,} frames to {output}.")
