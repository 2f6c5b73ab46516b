from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tubelets.cli import options


def swarm(
    video: Annotated[Path, Argument(metavar="VIDEO", help="A video, or a folder of its frames.")],
    output: options.Output,
    cascade: Annotated[
        Path | None, Option(metavar="XML", help="Any OpenCV cascade. Without --models it runs unfiltered.")
    ] = None,
    models: Annotated[
        str | None, Option(metavar="NAME_OR_FOLDER", help="warning-signs, or a folder that the study trained.")
    ] = None,
    label: Annotated[str | None, Option(metavar="NAME", help="What to call the objects.")] = None,
    context: Annotated[bool, Option(help="Drop doubtful tracks that do not move as signs on a drive do.")] = True,
    fps: options.Fps = None,
    format: options.Format = None,
) -> None:
    """Track and recognise warning signs, or what any cascade finds."""
    from tubelets import formats
    from tubelets.swarm import track_objects

    options.protect(output, video, cascade)
    format = formats.output_format(output, format)
    tracks = track_objects(video, cascade=cascade, models=models, label=label, fps=fps, context=context)
    formats.write(tracks, output, format)
    count = tracks["track_id"].nunique()
    print(f"Wrote {count:,} {'track' if count == 1 else 'tracks'}, {len(tracks):,} boxes in all, to {output}.")
