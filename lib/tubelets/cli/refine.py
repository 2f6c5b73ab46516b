import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tubelets.cli import detecting, jobs, options
from tubelets.errors import InputError

if TYPE_CHECKING:
    from tubelets.refinement.methods import Method

SUMMARY = "Tracks: {tracks:,}. Boxes filled: {filled:,}. Labels corrected: {relabelled:,}. Boxes demoted: {demoted:,}."


def refine(
    inputs: Annotated[
        list[Path],
        Argument(metavar="DETECTIONS_OR_VIDEO...", help="Boxes, videos, folders of images, or folders of these."),
    ],
    outputs: Annotated[
        list[Path],
        Option(
            "--output", "-o", metavar="PATH", help="Its name chooses the format; .mp4 draws the result. Repeatable."
        ),
    ],
    method: Annotated[
        str | None, Option(metavar="NAME", help="stitch, repp, seq-nms or seq-bbox-matching.  [default: stitch]")
    ] = None,
    model: Annotated[
        str | None, Option(metavar="NAME_OR_PATH", help="What `fit` wrote, or `published` for repp.")
    ] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="A setting of the method. Repeatable.")
    ] = None,
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    scores: options.Scores = None,
    index: options.Index = None,
    format: options.Format = None,
    detector: detecting.Detector = None,
    input_size: detecting.InputSize = None,
    every: Annotated[
        int, Option(min=1, metavar="N", help="The detector sees each Nth frame only; fill in the rest.")
    ] = 1,
    video: Annotated[Path | None, Option(help="The video of a file of boxes, for its rate, size and pictures.")] = None,
    side_by_side: Annotated[bool, Option("--side-by-side", help="Draw the raw boxes beside the result.")] = False,
    blur: options.Blur = False,
    labels: options.Labels = None,
    minimum_score: options.MinimumScore = None,
    first_frame: options.FirstFrame = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Link, steady and rescore boxes. On a video, detect them first."""
    from tubelets import formats
    from tubelets.batch.refinement import OnJob, read_sources
    from tubelets.batch.sources import are_videos, find_sources
    from tubelets.refinement.driver import Refinement
    from tubelets.refinement.methods import configured

    # All that can be wrong with the request comes up before the detector has run for an hour.
    sources = find_sources(inputs, boxes=True)
    source, detects = inputs[0], are_videos(sources)
    video = sources.get(None) if detects else video
    size = options.size_of(image_size)
    drawn = [output for output in outputs if options.is_mp4(output)]
    for output in outputs:
        options.protect(output, *inputs, *sources.values(), video, index)
        if output not in drawn:
            jobs.check_room(output, formats.output_format(output, format), len(sources))
    if drawn and detects and video is None:
        raise InputError(f"{drawn[0]}: it can show one video: give that video's own path")
    if drawn and video is None:
        raise InputError(f"{drawn[0]}: to draw a file's boxes, name their video with --video")
    if not drawn and (blur or side_by_side or labels or minimum_score is not None):
        raise InputError("--blur, --side-by-side, --label and --min-score need an output that ends in .mp4")
    if detector and not detects:
        raise InputError(f"{source}: --detector needs a video, but this holds boxes")
    chosen = configured(method, model, _parsed(settings or []))
    _rehearse(chosen)
    if video is not None:
        from tubelets.vision.video import open_video

        opened = open_video(video)
        fps = fps or opened.fps

    step = every if detects or every > 1 else None
    with jobs.job_for(outputs[0], scheduler) as job:
        if detects:
            from tubelets.batch.detection import Request, detect_sources

            raw, first_frame = detect_sources(job, sources, Request(detector, input_size, every)), 0
        else:
            known_size = size or (opened.size if video else None)
            raw = read_sources(job, sources, image_size=known_size, scores=scores, index=index)

        with options.about(source):
            result = Refinement(
                raw, chosen, fps=fps, image_size=size, frame_step=step, fill_skipped=every > 1, runner=OnJob(job)
            )
        if len(outputs) == 1 and not drawn:
            formats.write_pieces(result.pieces(), outputs[0], format, result.classes)
        else:
            refined = result.whole()
            for output in outputs:
                if output not in drawn:
                    formats.write(refined, output, format)
        for output in drawn:
            from tubelets.vision.render import render

            render(
                opened.path,
                refined,
                output,
                compare=raw,  # what a method drops must be blurred too
                side_by_side=side_by_side,
                blur=blur,
                labels=labels or (),
                minimum_score=minimum_score,
                first_frame=first_frame,
                fps=fps,
            )
        print(f"Wrote {result.size:,} boxes to {' and '.join(map(str, outputs))}.")
        print(SUMMARY.format(**result.summary))


def _parsed(settings: list[str]) -> dict[str, Any]:
    parsed = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        name = name.strip().replace("-", "_")
        if not equals or name in ("table", "method", "model", "fps", "image_size", "frame_step", "fill_skipped"):
            raise InputError(f"--set takes a method's setting as NAME=VALUE, such as threshold=0.5, not {setting!r}")
        try:
            parsed[name] = json.loads(text.lower())
        except ValueError:
            parsed[name] = float(text) if text.replace(".", "", 1).isdecimal() else text
    return parsed


def _rehearse(method: "Method") -> None:
    """Refine one box, which raises what is wrong with the values of the settings."""
    import pandas as pd

    from tubelets.refinement.driver import Refinement

    box = pd.DataFrame([{"frame": 0, "x1": 0.0, "y1": 0.0, "x2": 9.0, "y2": 9.0, "score": 1.0, "label": "box"}])
    Refinement(box, method, fps=1, image_size=(9, 9)).whole()
