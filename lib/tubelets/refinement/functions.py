"""A user's own function as the method."""

from collections.abc import Callable, Mapping

import pandas as pd

from tubelets.refinement.driver import result_attrs
from tubelets.refinement.methods import Setting
from tubelets.refinement.tables import ASSUMED_FPS, split
from tubelets.table import FrameRate, ImageSize, check, drop_empty_boxes, fact, of_video

TableMethod = Callable[..., pd.DataFrame]  # (one video's table, fps, image_size, **settings)


def refine_by(
    function: TableMethod,
    table: pd.DataFrame,
    fps: FrameRate | None,
    image_size: ImageSize | None,
    settings: Mapping[str, Setting],
) -> pd.DataFrame:
    """Call it for each video, check what it gives, and keep the videos' track ids apart."""
    usable = drop_empty_boxes(check(table))
    results, tracks = [], 0
    for video in split(usable, fps, image_size, frame_step=1)[0]:
        boxes = usable.take(video.clip.row).drop(columns="video", errors="ignore").reset_index(drop=True)
        boxes.attrs = {}
        result = function(
            boxes,
            of_video(fps, video.name) or fact(usable, "fps", video.name) or ASSUMED_FPS,
            video.clip.image_size,
            **settings,
        )
        result = check(result, f"the result of {getattr(function, '__name__', 'the method')}")
        given = result["track_id"] if "track_id" in result else pd.Series(-1, result.index)
        codes, ids = pd.factorize(given.where(given != -1))
        result = result.assign(track_id=codes + (codes >= 0) * (tracks + 1), filled=result.get("filled", False))
        results.append(result if video.name is None else result.assign(video=video.name))
        tracks += len(ids)
    refined = pd.concat(results or [usable.assign(track_id=-1, filled=False)], ignore_index=True)
    refined.attrs = result_attrs(table, fps, image_size)
    return refined
