"""Table in, table out: link detections over time, and use the links to improve them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.refinement import repp, seq_bbox_matching, seq_nms, stitch
from tubelets.refinement.clip import Clip, Tubelets
from tubelets.refinement.steps import fill_gaps
from tubelets.refinement.tables import Video, as_table, in_table_order, split
from tubelets.table import check, drop_empty_boxes

METHODS: dict[str, Callable[..., Tubelets]] = {
    "stitch": stitch.stitch,
    "repp": repp.repp,
    "seq-nms": seq_nms.seq_nms,
    "seq-bbox-matching": seq_bbox_matching.seq_bbox_matching,
}
DEFAULT_METHOD = "stitch"


def refine(
    table: pd.DataFrame,
    method: str | None = None,
    *,
    model: Any = None,
    fps: Any = None,
    image_size: Any = None,
    frame_step: int | None = None,
    fill_skipped: bool = False,
    **settings: Any,
) -> pd.DataFrame:
    """Return steadier, rescored boxes with a `track_id`, and `filled` where no detector saw the box.

    Args:
        table: One row per detection. Videos in a `video` column never link to each other.
        method: A name in `METHODS`. `settings` are that method's keyword arguments.
        model: A model file or name, for the methods that learn.
        fps: Frame numbers per second. Like `image_size` (width, height), it may be a dict by video,
            and defaults to the table's `attrs`.
        frame_step: N, if the detector saw only each Nth frame. By default it is read off the frame numbers.
        fill_skipped: Interpolate the frames that the detector skipped, too.

    The result's `attrs["summary"]` counts what changed.
    """
    run = configured(method or DEFAULT_METHOD, settings if model is None else settings | {"model": model})

    def one_by_one(clips: dict[Any, Clip]) -> dict[Any, Tubelets]:
        return {name: run(clip) for name, clip in clips.items()}

    return refine_with(one_by_one, table, fps, image_size, frame_step, fill_skipped)


def refine_with(
    run_all: Callable[[dict[Any, Clip]], dict[Any, Tubelets]],
    table: pd.DataFrame,
    fps: Any,
    image_size: Any,
    frame_step: int | None,
    fill_skipped: bool,
    failures: dict[Any, Exception] | None = None,
) -> pd.DataFrame:
    """`refine`, where `run_all` takes each video's clip to its tubelets, and may leave out videos that fail."""
    checked = check(table)
    usable = drop_empty_boxes(checked)
    videos, classes = split(usable, fps, image_size, frame_step, failures)
    results = run_all({video.name: video.clip for video in videos})
    videos = [video for video in videos if video.name in results]
    rows = in_table_order([in_frames(results.pop(video.name), video, fill_skipped) for video in videos])
    refined = as_table(usable, rows, classes)
    counts = summary([video.clip for video in videos], rows, len(usable)) | {"dropped": len(checked) - len(usable)}
    refined.attrs = result_attrs(table, fps, image_size) | {"summary": counts}
    return refined


def in_frames(tubelets: Tubelets, video: Video, fill_skipped: bool) -> Tubelets:
    """With the video's frame numbers as steps."""
    tubelets = replace(tubelets, step=tubelets.step * video.frame_step + video.first_frame)
    return fill_gaps(tubelets, longest=video.frame_step) if fill_skipped else tubelets


def result_attrs(table: pd.DataFrame, fps: Any, image_size: Any) -> dict[Any, Any]:
    given = {name: value for name, value in [("fps", fps), ("image_size", image_size)] if value is not None}
    return {name: value for name, value in table.attrs.items() if name != "summary"} | given


def configured(method: str, settings: dict[str, Any]) -> Callable[..., Tubelets]:
    if method not in METHODS:
        raise InputError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    defaults = METHODS[method].__kwdefaults__ or {}
    for name, value in settings.items():
        if name not in defaults:
            raise InputError(f"{method} has no setting {name!r}: it takes {', '.join(defaults)}")
        if isinstance(defaults[name], bool) and not isinstance(value, bool | np.bool_):
            raise InputError(f"{name} must be true or false, not {value!r}")
        if type(defaults[name]) in (int, float) and not (isinstance(value, int | float | np.number) and value >= 0):
            raise InputError(f"{name} must be a number of 0 or more, not {value!r}")
    return lambda clip: METHODS[method](clip, **settings)


def summary(clips: list[Clip], rows: Tubelets, size: int) -> dict[str, int]:
    """What `rows` changed in `clips`, which are parts of a table of `size` rows.

    A box is relabelled if its best class changed, and demoted if it was confident and now is not, or is gone.
    """
    old_score, old_label = np.zeros(size), np.zeros(size, np.int64)
    for clip in clips:
        old_score[clip.row], old_label[clip.row] = clip.score, clip.label
    seen_score = np.where(rows.filled, -1.0, rows.score)
    best = np.full(size, -1.0)
    np.maximum.at(best, rows.row, seen_score)
    other = np.flatnonzero((rows.label != old_label[rows.row]) & ~rows.filled)
    return {
        "tracks": int(rows.track.max(initial=0)),
        "filled": int(rows.filled.sum()),
        "relabelled": len(np.unique(rows.row[other[seen_score[other] == best[rows.row[other]]]])),
        "demoted": int(((old_score >= CONFIDENT) & (best < CONFIDENT)).sum()),
    }
