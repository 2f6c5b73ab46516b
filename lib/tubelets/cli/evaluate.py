import json
from typing import Annotated

from typer import Option

from tubelets.cli import options, reading


def evaluate(
    detections: options.Detections,
    truth: options.Truth,
    protocol: Annotated[
        str | None, Option(metavar="coco|vid", help="Score as pycocotools does, or as ImageNet VID does.")
    ] = None,
    labels: Annotated[
        list[str] | None, Option("--label", metavar="NAME", help="Score only this class. Repeatable.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
    fps: options.Fps = None,
    columns: reading.Columns = None,
    vid_stride: reading.VidStride = None,
    first_frame: options.FirstFrame = None,
    truth_columns: Annotated[str | None, Option(metavar="OURS=THEIRS,...", help="As --columns, for the truth.")] = None,
    truth_first_frame: Annotated[int | None, Option(metavar="N", help="As --first-frame, for the truth.")] = None,
) -> None:
    """Score boxes against labels, in percent."""
    from tubelets import metrics
    from tubelets.formats.paired import read_both

    found, true = read_both(
        detections,
        truth,
        options.size_of(image_size),
        scores,
        truth_columns=truth_columns,
        truth_first_frame=truth_first_frame,
        columns=columns,
        first_frame=first_frame,
        vid_stride=vid_stride,
        fps=fps,
    )
    with options.about(f"{detections} against {truth}"):
        figures = metrics.evaluate(found, true, protocol, classes=labels or None)
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name:<14}{'-' if value is None else f'{value:.2f}':>7}")
