from pathlib import Path
from typing import Annotated

from typer import Option

from tubelets.cli import options


def fit(
    detections: options.Detections,
    truth: options.Truth,
    output: Annotated[Path, Option("--output", "-o", help="The model file, for `refine --model`.")],
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
) -> None:
    """Adapt the default method to your detector and labels."""
    from tubelets.datasets.paired import read_both
    from tubelets.files import atomic
    from tubelets.training import adapt

    options.protect(output, detections, truth)
    size = options.size_of(image_size)
    found, true = read_both(detections, truth, size, scores)
    known = true.attrs | found.attrs
    with options.about(f"{detections} against {truth}"):
        model, gain = adapt.fit(found, true, fps=fps or known.get("fps"), image_size=size or known.get("image_size"))
    with atomic(output) as draft:
        model.save(draft)
    print(f"Wrote {output}. On labels held out from fitting:")
    for name, value in gain.items():
        print(f"{name:<14}{value:>7.2f}" if isinstance(value, float) else f"{name:<14}{value!s:>7}")
