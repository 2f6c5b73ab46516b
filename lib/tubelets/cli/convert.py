from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.cli import options


def convert(
    source: Annotated[Path, Argument(metavar="IN", help="A file or folder of detections or labels.")],
    output: options.Output,
    format: options.Format = None,
    truth: Annotated[bool, Option("--truth", help="Read the input as labels, where it does not show that.")] = False,
    shift: Annotated[int, Option(min=-(2**40), max=2**40, metavar="N", help="Add this to every frame number.")] = 0,
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
    index: options.Index = None,
) -> None:
    """Write boxes in another format."""
    from tubelets import formats

    options.protect(output, source, index)
    size = options.size_of(image_size)
    table = formats.read(source, truth=truth or None, image_size=size, scores=scores, index=index)
    table.attrs |= {name: value for name, value in [("fps", fps), ("image_size", size)] if value}
    if shift:
        table["frame"] += shift
        table.attrs = {name: table.attrs[name] for name in table.attrs.keys() - {"first_frame", "frame_count", "coco"}}
    format = formats.output_format(output, format, table.attrs.get("format"))
    formats.write(table, output, format)
    print(f"Wrote {len(table):,} boxes to {output} as {format}.")
