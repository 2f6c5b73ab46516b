"""Table in, table out: link detections over time, and use the links to improve them."""

import pandas as pd

from tubelets.errors import InputError
from tubelets.refinement.driver import Refinement
from tubelets.refinement.functions import TableMethod, refine_by
from tubelets.refinement.methods import DEFAULT_METHOD, METHODS, Model, Setting, configured
from tubelets.table import FrameRate, ImageSize

__all__ = ["DEFAULT_METHOD", "METHODS", "refine"]


def refine(
    table: pd.DataFrame,
    method: str | TableMethod | None = None,
    *,
    model: Model | None = None,
    fps: FrameRate | None = None,
    image_size: ImageSize | None = None,
    frame_step: int | None = None,
    fill_skipped: bool = False,
    **settings: Setting,
) -> pd.DataFrame:
    """Return steadier, rescored boxes with a `track_id`, and `filled` where no detector saw the box.

    Args:
        table: One row per detection. Videos in a `video` column never link to each other.
        method: A name in `METHODS`, or a function from one video's `(table, fps, image_size)` to its result.
        model: A model file or name, for the methods that learn.
        fps: Frame numbers per second, or a dict of them by video. By default, that in the table's `attrs`.
        image_size: (width, height), or a dict of them by video. By default, that in the table's `attrs`.
        frame_step: N, if the detector saw only each Nth frame. By default it is read off the frame numbers.
        fill_skipped: Interpolate the frames that the detector skipped, too.
        **settings: The method's keyword arguments.

    Returns:
        The boxes in order of video, frame and track. `attrs["summary"]` counts what a named method changed.

    Example:
        >>> seen = [frame for frame in range(30) if frame != 15]
        >>> walker = pd.DataFrame({"frame": seen, "x1": seen, "y1": 50, "y2": 150, "score": 0.9, "label": "person"})
        >>> refined = refine(walker.assign(x2=walker["x1"] + 40), fps=30, image_size=(640, 360))
        >>> refined.loc[refined["filled"], ["frame", "track_id"]].to_numpy().tolist()
        [[15, 1]]
    """
    if callable(method):
        if model is not None or frame_step is not None or fill_skipped:
            raise InputError("model, frame_step and fill_skipped are for the named methods, not for a function")
        return refine_by(method, table, fps, image_size, settings)
    chosen = configured(method, model, settings)
    return Refinement(
        table, chosen, fps=fps, image_size=image_size, frame_step=frame_step, fill_skipped=fill_skipped
    ).whole()
