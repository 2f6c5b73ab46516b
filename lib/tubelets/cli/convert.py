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
    all_rows: Annotated[bool, Option("--all-rows", help="Give formats for tracks the rows of no object too.")] = False,
) -> None:
    """Write boxes in another format."""
    from tubelets import alignment, formats

    size = options.size_of(image_size)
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
    table.attrs |= {name: value for name, value in [("fps", fps), ("image_size", size)] if value}
    format = formats.output_format(output, format, table.attrs.get("format"))
    if shift:
        fixed = formats.FORMATS[format].first_frame
        first = alignment.first_frame_of(table) + shift if fixed is None else fixed
        table = alignment.with_facts(alignment.shifted(table, shift), first_frame=first, presumed_first_frame=None)
    formats.write(table, output, format, all_rows, inputs=[source, index])
    print(f"Wrote {formats.rows_written(table, format, all_rows):,} boxes to {output} as {format}.")
