"""Table in, table out: link detections over time, and use the links to improve them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.refinement import repp, seq_bbox_matching, seq_nms, stitch
from tubelets.refinement.clip import Tubelets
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
    checked = check(table)
    usable = drop_empty_boxes(checked)
    videos, classes = split(usable, fps, image_size, frame_step)
    results = []
    for video in videos:
        tubelets = run(video.clip)
        tubelets = replace(tubelets, step=tubelets.step * video.frame_step + video.first_frame)
        results.append(fill_gaps(tubelets, longest=video.frame_step) if fill_skipped else tubelets)
    rows = in_table_order(results)
    refined = as_table(usable, rows, classes)
    refined.attrs = table.attrs | {"summary": _summary(videos, rows) | {"dropped": len(checked) - len(usable)}}
    refined.attrs |= {name: value for name, value in [("fps", fps), ("image_size", image_size)] if value is not None}
    return refined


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


def _summary(videos: list[Video], rows: Tubelets) -> dict[str, int]:
    """A box is relabelled if its best class changed, and demoted if it was confident and now is not, or is gone."""
    size = sum(len(video.clip) for video in videos)
    old_score, old_label = np.empty(size), np.empty(size, np.int64)
    for video in videos:
        old_score[video.clip.row], old_label[video.clip.row] = video.clip.score, video.clip.label
    seen_score = np.where(rows.filled, -1.0, rows.score)
    best = np.full(size, -1.0)
    np.maximum.at(best, rows.row, seen_score)
    other = np.flatnonzero(rows.label != old_label[rows.row])
    return {
        "tracks": int(rows.track.max(initial=0)),
        "filled": int(rows.filled.sum()),
        "relabelled": len(np.unique(rows.row[other[seen_score[other] == best[rows.row[other]]]])),
        "demoted": int(((old_score >= CONFIDENT) & (best < CONFIDENT)).sum()),
    }
