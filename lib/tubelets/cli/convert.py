from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.cli import options, reading


def convert(
    source: Annotated[Path, Argument(metavar="IN", help="A file or folder of detections or labels.")],
    output: options.Output,
    format: options.Format = None,
    truth: Annotated[bool, Option("--truth", help="Read the input as labels, where it does not show that.")] = False,
    shift: Annotated[
        int, Option(min=-(2**40), max=2**40, metavar="N", help="Write every frame number with just this added.")
    ] = 0,
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
    index: options.Index = None,
    columns: reading.Columns = None,
    vid_stride: reading.VidStride = None,
    first_frame: options.FirstFrame = None,
    video: Annotated[Path | None, Option(help="The boxes' video, for its rate, size and length.")] = None,
    frame_count: reading.FrameCount = None,
    labels: options.Labels = None,
    minimum_score: options.MinimumScore = None,
    minimum_duration: options.MinimumDuration = None,
    all_rows: options.AllRows = False,
    keyframe_iou: reading.KeyframeIou = None,
) -> None:
    """Write boxes in another format."""
    from tubelets import alignment, formats
    from tubelets.tracks import select

    size = options.size_of(image_size)
    if video is not None:
        from tubelets.vision.video import open_video

        opened = open_video(video)
        size, fps = size or opened.size, fps or opened.fps
        frame_count = frame_count or (opened.frame_count if opened.times is None else len(opened.times))
    table = formats.read(
        source,
        truth=truth or None,
        image_size=size,
        scores=scores,
        index=index,
        columns=columns,
        first_frame=first_frame,
        vid_stride=vid_stride,
        fps=fps,
    )
    given = {
        "fps": fps,
        "image_size": image_size and size,
        "frame_count": frame_count,
        "video_file": video and video.name,
    }
    table.attrs |= {name: value for name, value in given.items() if value}
    table = select(table, labels=labels or (), min_score=minimum_score, min_duration=minimum_duration, fps=fps)
    format = formats.output_format(output, format, table.attrs.get("format"))
    if shift:
        fixed = formats.FORMATS[format].first_frame
        first = alignment.first_frame_of(table) + shift if fixed is None else fixed
        table = alignment.with_facts(alignment.shifted(table, shift), first_frame=first, presumed_first_frame=None)
    formats.write(table, output, format, all_rows, keyframe_iou=keyframe_iou, inputs=[source, index, video])
    print(f"Wrote {formats.rows_written(table, format, all_rows):,} boxes to {output} as {format}.")
