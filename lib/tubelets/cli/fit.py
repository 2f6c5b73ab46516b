from pathlib import Path
from typing import Annotated

from typer import Option

from tubelets.cli import options, reading


def fit(
    detections: options.Detections,
    truth: options.Truth,
    output: Annotated[Path, Option("--output", "-o", help="The model file, for `refine --model`.")],
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
    columns: reading.Columns = None,
    vid_stride: reading.VidStride = None,
    first_frame: options.FirstFrame = None,
) -> None:
    """Adapt the default method to your detector and labels."""
    from tubelets.fitting import adapt
    from tubelets.formats.paired import read_both

    options.protect(output, detections, truth)
    size = options.size_of(image_size)
    found, true = read_both(
        detections, truth, size, scores, columns=columns, vid_stride=vid_stride, first_frame=first_frame, fps=fps
    )
    with options.about(f"{detections} against {truth}"):
        model, gain = adapt.fit(found, true, fps=fps, image_size=size)
    model.save(output)
    print(f"Wrote {output}. On labels held out from fitting:\n{'':<8}{'ap50':>8}{'ap':>8}")
    for row in ("raw", "default", "fitted", "gain"):
        print(f"{row:<8}{gain[f'{row}_ap50']:>z8.2f}{gain[f'{row}_ap']:>z8.2f}")
