import json
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from tubelets.cli import detecting, jobs, options, reading
from tubelets.errors import InputError

if TYPE_CHECKING:
    import pandas as pd

    from tubelets.evidence import Evidence
    from tubelets.refinement.methods import Method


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
    objects: Annotated[
        Path | None, Option(metavar="PATH", help="Also write a row for each object, as .csv or .parquet.")
    ] = None,
    video: Annotated[
        Path | None, Option(help="The video of a file of boxes. It shows cuts, camera motion and looks.")
    ] = None,
    fps: options.Fps = None,
    image_size: options.ImageSize = None,
    labels: options.Labels = None,
    minimum_score: options.MinimumScore = None,
    minimum_duration: options.MinimumDuration = None,
    all_rows: options.AllRows = False,
    blur: options.Blur = False,
    side_by_side: Annotated[bool, Option("--side-by-side", help="Draw the raw boxes beside the result.")] = False,
    every: Annotated[
        str,
        Option(metavar="N|auto", help="The detector sees each Nth frame, or frames that are chosen; fill in the rest."),
    ] = "1",
    detector: detecting.Detector = None,
    input_size: detecting.InputSize = None,
    exact: detecting.Exact = False,
    method: Annotated[
        str | None, Option(metavar="NAME", help="stitch, repp, seq-nms or seq-bbox-matching.  [default: stitch]")
    ] = None,
    model: Annotated[
        str | None,
        Option(metavar="NAME_OR_PATH", help="What `fit` wrote; `staged` for stitch, or `published` for repp."),
    ] = None,
    settings: Annotated[
        list[str] | None, Option("--set", metavar="NAME=VALUE", help="A setting of the method. Repeatable.")
    ] = None,
    cuts: Annotated[
        list[int] | None, Option("--cut", metavar="FRAME", help="A frame that begins a new shot. Repeatable.")
    ] = None,
    keep_embeddings: Annotated[bool, Option("--keep-embeddings", help="Give the embedding_ columns back.")] = False,
    format: options.Format = None,
    columns: reading.Columns = None,
    scores: options.Scores = None,
    index: options.Index = None,
    first_frame: options.FirstFrame = None,
    vid_stride: reading.VidStride = None,
    frame_count: reading.FrameCount = None,
    keyframe_iou: reading.KeyframeIou = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Find the objects among boxes, and steady them. On a video, detect them first."""
    from tubelets import formats, refining, tracks
    from tubelets.batch.refinement import OnJob, read_sources
    from tubelets.batch.sources import are_videos, find_sources
    from tubelets.formats import listing
    from tubelets.refinement.driver import Refinement
    from tubelets.refinement.methods import configured

    # All that can be wrong with the request comes up before the detector has run for an hour.
    sources = find_sources(inputs, boxes=True)
    source, detects, size, step = inputs[0], are_videos(sources), options.size_of(image_size), _step(every)
    video, skips = sources.get(None) if detects else video, step != 1
    protected = [*inputs, *sources.values(), video, index, Path(model) if model else None]
    drawn = [output for output in outputs if options.is_mp4(output)]
    files = [output for output in outputs if output not in drawn]
    for output in files:
        formats.check_output(output, format, inputs=protected, videos=list(sources))
    for output in drawn:
        options.protect(output, *protected)
    if objects:
        options.protect(objects, *protected)
        listing.check_name(objects, outputs)
    if drawn and video is None:
        cause = "it can show one video: give that video's own path" if detects else "name the boxes' video with --video"
        raise InputError(f"{drawn[0]}: {cause}")
    if not drawn and (blur or side_by_side):
        raise InputError("--blur and --side-by-side need an output that ends in .mp4")
    if (detector or exact) and not detects:
        raise InputError(f"{source}: --detector and --exact need a video, but this holds boxes")
    chosen = configured(method, model, refining.for_scores_from(minimum_score, method, _parsed(settings or [])))
    frame_step = step if skips else None

    with jobs.job_for(outputs[0], scheduler) as job:
        evidence: Mapping[Hashable, Evidence] = {}
        if detects:
            from tubelets.batch.detection import Request, detect_sources, observe_sources

            _rehearse(chosen)
            request = Request(detector, input_size, every, exact)
            if refining.uses_pixels(method, skips):
                raw, evidence = observe_sources(job, sources, request)
            else:
                raw = detect_sources(job, sources, request)
            frame_step = None if "sampled_frames" in raw.attrs else step
        else:
            hints = {"columns": columns, "first_frame": first_frame, "vid_stride": vid_stride}
            raw = read_sources(job, sources, image_size=size, scores=scores, index=index, fps=fps, **hints)
            if video:
                raw, evidence = refining.with_video(raw, video, method, fps, size, frame_step, skips)
        raw.attrs |= {"frame_count": frame_count} if frame_count else {}
        with options.about(source):
            result = Refinement(
                refining.with_cuts(raw, cuts or ()),
                chosen,
                fps=fps,
                image_size=size,
                frame_step=frame_step,
                fill_skipped=skips,
                keep_embeddings=keep_embeddings,
                evidence=evidence,
                runner=OnJob(job),
            )

        notes, best_score, compared = [], _best_score(raw), raw if drawn else None
        del raw  # the refinement keeps what it needs, which for a long video is far less
        if (
            len(outputs) == 1
            and not (drawn or objects or labels or minimum_duration or keyframe_iou)
            and minimum_score is None
        ):
            formats.write_pieces(result.pieces(), files[0], format, result.classes, all_rows, inputs=protected)
            summary = result.summary
        else:
            refined = result.whole()
            part = refining.chosen(refined, labels or (), minimum_score, minimum_duration)
            summary = part.attrs["summary"]
            for output in files:
                formats.write(part, output, format, all_rows, keyframe_iou=keyframe_iou, inputs=protected)
            if objects:
                listing.write(tracks.objects(part), objects)
            for output in drawn:
                from tubelets.vision import hiding, render

                # Blurring chooses for itself, by the detector's labels too. Drawing shows the ids of the files.
                stretches = render.render(
                    str(video),
                    refined if blur else part,
                    output,
                    compare=compared,
                    side_by_side=side_by_side,
                    blur=blur,
                    labels=labels or (),
                    minimum_score=minimum_score,
                    minimum_duration=minimum_duration,
                    all_rows=all_rows,
                    fps=fps,
                )
                notes = [hiding.listed(stretches)] if blur else []
        print(f"Wrote {', '.join(map(str, [*outputs, *filter(None, [objects])]))}.")
        print(_described(summary), *_advice(best_score, summary, minimum_score), *notes, sep="\n")


def _described(summary: Mapping[str, Any]) -> str:
    classes = ", ".join(f"{count:,} {label}" for label, count in summary["objects"].items())
    changes = "Boxes filled: {filled:,}. Labels corrected: {relabelled:,}. Boxes demoted: {demoted:,}."
    return f"Objects: {summary['tracks']:,}{f' ({classes})' if classes else ''}. {changes.format(**summary)}"


def _best_score(raw: "pd.DataFrame") -> float:
    """NaN if there is no box."""
    from tubelets.table import class_columns

    return raw.filter(class_columns(raw) or ["score"]).max().max()


def _advice(best_score: float, summary: Mapping[str, Any], minimum_score: float | None) -> list[str]:
    from tubelets.boxes import CONFIDENT

    if best_score < CONFIDENT and not summary["tracks"] and minimum_score is None:
        return [f"The best box scored {best_score:.2f}. If the detector's scores run low, give --min-score."]
    return []


def _step(every: str) -> int | None:
    """None where the frames are chosen one by one."""
    if every.strip().lower() == "auto":
        return None
    if not every.strip().isdecimal() or int(every) < 1:
        raise InputError(f"--every must be auto or a whole number of 1 or more, not {every!r}")
    return int(every)


def _parsed(settings: list[str]) -> dict[str, Any]:
    parsed = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        name = name.strip().replace("-", "_")
        if not equals or name == "model":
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
