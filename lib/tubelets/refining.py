"""`refine` as users call it: boxes, perhaps their video, and a choice of objects."""

import logging
from collections.abc import Collection, Hashable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets import alignment, refinement, tracks
from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.refinement.functions import TableMethod
from tubelets.refinement.methods import DEFAULT_METHOD, Model, Setting, configured
from tubelets.refinement.summary import by_class
from tubelets.refinement.timeline import Timeline
from tubelets.table import NO_OBJECT, FrameRate, ImageSize, check, fact, of_video

log = logging.getLogger("tubelets")


def refine(
    table: pd.DataFrame,
    method: str | TableMethod | None = None,
    *,
    model: Model | None = None,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    video: str | Path | None = None,
    cuts: Sequence[int] = (),
    frame_step: int | None = None,
    fill_skipped: bool = False,
    labels: Collection[str] = (),
    min_score: float | None = None,
    min_duration: float | None = None,
    keep_embeddings: bool = False,
    **settings: Setting,
) -> pd.DataFrame:
    """Find the objects among a detector's boxes, and make those boxes steadier and more accurate.

    Args:
        table: One row per detection. Videos in a `video` column never link to each other.
        method: "stitch" (the default), "repp", "seq-nms" or "seq-bbox-matching"; or a function from one video's
            `(table, fps, image_size)` to its result.
        model: A model's name or file, for the methods that learn.
        fps: Frame numbers per second, or a dict of them by video. By default the video's, or that in `table.attrs`.
        image_size: The (width, height) that the boxes were made for, or a dict of them by video. By default that in
            `table.attrs`, or the video's.
        video: The boxes' video or folder of images, which shows cuts, the camera's motion and each object's look.
        cuts: The first frame of each new shot, if known.
        frame_step: N, if the detector saw only each Nth frame. By default it is read off the frame numbers.
        fill_skipped: Give objects a box in the frames that the detector skipped, too.
        labels: Only these classes.
        min_score: The least score of an object. Below 0.5, it also says that the detector's scores run that low.
        min_duration: The least seconds that an object lasts.
        keep_embeddings: Give the `embedding_` columns back.
        **settings: The method's own.

    Returns:
        The boxes in order of video and frame. Objects have a `track_id` from 1, and all other rows -1. `filled` marks
        the boxes that no detector saw. `attrs["summary"]` counts the objects, and what a named method changed.

    Example:
        >>> seen = [frame for frame in range(30) if frame != 15]
        >>> walker = pd.DataFrame({"frame": seen, "x1": seen, "y1": 50, "y2": 150, "score": 0.9, "label": "person"})
        >>> refined = refine(walker.assign(x2=walker["x1"] + 40), fps=30, image_size=(640, 360))
        >>> refined.loc[refined["filled"], ["frame", "track_id"]].to_numpy().tolist()
        [[15, 1]]
    """
    settings = for_scores_from(min_score, method, settings)
    table, evidence = with_cuts(check(table), cuts), None
    if video is not None:
        if not callable(method):
            configured(method, model, settings)  # fails sooner than the video is read
        table, evidence = with_video(table, Path(video), method, fps, image_size, frame_step, fill_skipped)
    refined = refinement.refine(
        table,
        method,
        model=model,
        fps=fps,
        image_size=image_size,
        frame_step=frame_step,
        fill_skipped=fill_skipped,
        keep_embeddings=keep_embeddings,
        evidence=evidence,
        **settings,
    )
    return chosen(refined, [labels] if isinstance(labels, str) else labels, min_score, min_duration)


def for_scores_from(
    min_score: float | None, method: str | TableMethod | None, settings: dict[str, Setting]
) -> dict[str, Setting]:
    """The default method stands behind no faint track, unless it is told that the detector's scores run low."""
    if min_score is not None and not (isinstance(min_score, int | float | np.number) and 0 <= min_score <= 1):
        raise InputError(f"min_score must lie in 0-1, not {min_score!r}")
    runs_low = min_score is not None and min_score < CONFIDENT and method in (None, DEFAULT_METHOD)
    return settings | {"min_score": min_score} if runs_low else settings


def with_cuts(table: pd.DataFrame, cuts: Sequence[int]) -> pd.DataFrame:
    if not len(cuts):
        return table
    if "video" in table and table["video"].nunique() > 1:
        raise InputError("cuts are of one video, but the boxes are of several: put a dict by video in attrs['cuts']")
    return alignment.with_facts(table, cuts=sorted(map(int, cuts)))


def uses_pixels(method: str | TableMethod | None, fill_skipped: bool) -> bool:
    return method in (None, DEFAULT_METHOD) or (fill_skipped and not callable(method))


def with_video(
    table: pd.DataFrame,
    path: Path,
    method: str | TableMethod | None,
    fps: FrameRate | None,
    image_size: ImageSize | None,
    frame_step: int | None,
    fill_skipped: bool,
) -> tuple[pd.DataFrame, dict[Hashable, Evidence]]:
    """The checked table with what its video says of itself, and what the pixels say about the boxes."""
    from tubelets.vision.observing import observe
    from tubelets.vision.video import ImageFolder, open_video

    video, names = open_video(path), table["video"].unique() if "video" in table else [None]
    if len(names) > 1:
        log.warning("The boxes are of several videos, so %s serves only for drawing.", path)
        return table, {}
    name = next(iter(names), None)
    size, count = of_video(image_size, name), video.frame_count if video.times is None else len(video.times)
    table = alignment.in_pixels(alignment.settled(table), size or video.size)
    table = alignment.with_facts(
        table,
        fps=of_video(fps, name) or video.fps or fact(table, "fps"),
        image_size=size or fact(table, "image_size") or video.size,
        frame_count=count,
        video_file=path.name,
    )
    images = video.images if isinstance(video, ImageFolder) else ()
    placed = alignment.pictures(table, frame_count=count, times=video.times, images=images)
    if placed.doubt:
        raise InputError(f"{path}: {placed.doubt}")
    if fact(table, "numbering") == alignment.FROM_TIME:
        table = alignment.with_facts(table.assign(frame=placed.number), numbering=None, first_frame=0)
    firsts = np.unique(table["frame"].to_numpy() - placed.number).tolist()
    if len(firsts) != 1:  # no boxes, or images that are named by number with some missing
        return table, {}
    if not placed.presumed:
        table = alignment.with_facts(table, first_frame=firsts[0], presumed_first_frame=None)
    boxes = table[(table["x2"] > table["x1"]) & (table["y2"] > table["y1"])]
    if boxes.empty or not uses_pixels(method, fill_skipped):
        return table, {}
    return table, {name: observe(boxes, video, firsts[0], _detected(boxes, frame_step))}


def _detected(boxes: pd.DataFrame, frame_step: int | None) -> np.ndarray | None:
    """The frames that the detector saw, if it skipped some."""
    line = Timeline.of(np.sort(boxes["frame"].to_numpy()), 1, None, frame_step, fact(boxes, "sampled_frames"))
    skipped_some = line.steps[-1] < line.frames[-1] - line.frames[0]
    return line.frame(np.arange(line.steps[-1] + 1)) if skipped_some else None


def chosen(
    refined: pd.DataFrame, labels: Collection[str], min_score: float | None, min_duration: float | None
) -> pd.DataFrame:
    """The objects that are asked for, numbered from 1 again, with a summary that counts those."""
    part = tracks.select(refined, labels=labels, min_score=min_score, min_duration=min_duration)
    if part is refined:
        return refined
    part = tracks.renumbered(part)
    if "summary" in part.attrs:
        listed, filled = tracks.objects(part), int((part["filled"] & (part["track_id"] != NO_OBJECT)).sum())
        part.attrs["summary"] |= {"tracks": len(listed), "objects": by_class(listed["label"]), "filled": filled}
    return part
