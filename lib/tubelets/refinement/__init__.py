"""Table in, table out: link detections over time, and use the links to improve them."""

from collections.abc import Hashable, Mapping

import pandas as pd

from tubelets.errors import InputError
from tubelets.evidence import Evidence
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
    keep_embeddings: bool = False,
    evidence: Evidence | Mapping[Hashable, Evidence] | None = None,
    **settings: Setting,
) -> pd.DataFrame:
    """`tubelets.refine` for boxes alone: in place of a video, it takes the `evidence` that each video's pixels gave."""
    if callable(method):
        if model is not None or frame_step is not None or fill_skipped:
            raise InputError("model, frame_step and fill_skipped are for the named methods, not for a function")
        return refine_by(method, table, fps, image_size, settings)
    chosen = configured(method, model, settings)
    return Refinement(
        table,
        chosen,
        fps=fps,
        image_size=image_size,
        frame_step=frame_step,
        fill_skipped=fill_skipped,
        keep_embeddings=keep_embeddings,
        evidence=evidence,
    ).whole()
