"""Refine one long video from table to file, a window at a time, so that its result is never whole in memory."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from tubelets import formats
from tubelets.refinement import DEFAULT_METHOD, configured, in_frames, result_attrs, summary
from tubelets.refinement.tables import as_table, frame_grid, in_table_order, split
from tubelets.refinement.windows import Identities, windows
from tubelets.table import CLASS_PREFIX, class_columns, drop_empty_boxes

LONG, PIECE = 1_000_000, 100_000  # boxes


def suits(table: pd.DataFrame, method: str | None, output: Path, format: str) -> bool:
    """The papers' methods need the whole video, and the other formats the whole result."""
    return (
        len(table) > LONG
        and method in (None, DEFAULT_METHOD)
        and format in formats.WRITTEN_IN_PIECES
        and bool(output.suffix and not output.is_dir())
        and ((table["x2"] > table["x1"]) & (table["y2"] > table["y1"])).any()
        and ("video" not in table or table["video"].nunique() == 1)
        and not any(pd.api.types.is_object_dtype(table[name]) for name in table if name not in ("video", "label"))
    )


def refine_to_file(
    table: pd.DataFrame,
    output: Path,
    format: str,
    *,
    fps: Any = None,
    image_size: Any = None,
    frame_step: int | None = None,
    fill_skipped: bool = False,
    boxes: int = PIECE,
    **settings: Any,
) -> dict[str, int]:
    """Write what `refine` gives for a checked table of one video. Returns its summary, with the count of `boxes`."""
    run, attrs = configured(DEFAULT_METHOD, settings), result_attrs(table, fps, image_size)
    table = drop_empty_boxes(table)
    order = None if table["frame"].is_monotonic_increasing else table["frame"].to_numpy().argsort(kind="stable")
    frame = table["frame"].to_numpy() if order is None else table["frame"].to_numpy()[order]
    first, step = frame[0], frame_grid(frame, frame_step)[1]
    # The outermost boxes settle the rate and size for all windows.
    (whole,), _ = split(table.iloc[[table["x2"].argmax(), table["y2"].argmax()]], fps, image_size, 1)
    rate, size = whole.clip.steps_per_second, whole.clip.image_size
    plan = list(windows((frame - first) // step, rate / step, boxes))
    # Every piece must have the same types, whether or not it has filled boxes, whose other columns are empty.
    counted = [name for name in table if table[name].dtype.kind in "iub" and name not in ("frame", "filled")]
    nullable = table[counted][:0].convert_dtypes().dtypes.to_dict()
    labels = [name.removeprefix(CLASS_PREFIX) for name in class_columns(table)] or table["label"].unique()
    counts: Counter[str] = Counter()

    def pieces() -> Iterator[pd.DataFrame]:
        identities = Identities()
        for low, high, *due in plan:
            start, stop = (first + edge * step for edge in due)
            window = table.iloc[slice(low, high) if order is None else order[low:high]]
            (video,), classes = split(window, rate, size, step)
            rows = in_table_order([in_frames(run(video.clip), video, fill_skipped)])
            rows = identities.finish(rows, low, high - low, start, stop)
            rows = replace(rows, track=rows.track + 1).take(np.lexsort((rows.track, rows.step)))
            finished = video.clip.take(slice(*np.searchsorted(frame[low:high], [start, stop])))
            changes = summary([finished], rows, high - low)
            counts["tracks"] = max(counts["tracks"], changes.pop("tracks"))
            counts.update(changes | {"boxes": len(rows)})
            piece = as_table(window.astype(nullable), rows, classes)
            piece.attrs = attrs
            yield piece

    with threadpool_limits(1, "blas"):  # on matrices this small, more threads only spin
        formats.write_pieces(pieces(), output, format, labels)
    return dict(counts)
