"""The `swarm` command."""

from pathlib import Path
from typing import Annotated

import typer


def swarm(
    video: Annotated[Path, typer.Argument(help="A video file, or a folder of its frames.", show_default=False)],
    output: Annotated[Path, typer.Option("--output", "-o", help="Where to write the tracks.", show_default=False)],
    cascade: Annotated[
        Path | None, typer.Option(metavar="XML", help="Any OpenCV cascade. Without --models it runs unfiltered.")
    ] = None,
    models: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="warning-signs, or a folder that the study trained.")
    ] = None,
    label: Annotated[str | None, typer.Option(help="What to call the objects.")] = None,
    fps: Annotated[float | None, typer.Option(help="Frames per second; by default the video's, or 30.")] = None,
    context: Annotated[bool, typer.Option(help="Drop doubtful tracks that do not move as signs on a drive do.")] = True,
) -> None:
    """Track and recognise warning signs, or whatever a cascade finds, with a swarm of hypotheses."""
    from tubelets.formats import write
    from tubelets.swarm import track_objects

    tracks = track_objects(video, cascade=cascade, models=models, label=label, fps=fps, context=context)
    write(tracks, output)
    count = tracks["track_id"].nunique()
    typer.echo(f"{output}: {count} {'track' if count == 1 else 'tracks'}, {len(tracks):,} boxes", err=True)
