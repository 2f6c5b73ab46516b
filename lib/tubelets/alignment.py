"""The one rule that keeps a box on its picture: which picture a frame number means, and at what size.

`attrs["first_frame"]` is the number of the video's first picture, where a format, a file or the user gave it. A table
that does not say counts from 1 if its lowest frame is 1, and otherwise from 0.

`attrs["numbering"]` is there if frame numbers may not count the video's pictures. Boxes whose `attrs["image_size"]` is
`FRACTIONS` are fractions of an image of unknown size.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.files import ending_number
from tubelets.table import CORNERS, ImageSize, fact, of_video

FRACTIONS = (1, 1)
KEPT_FRAMES = "kept frames"  # Ultralytics' numbers, which pass over the frames that a `vid_stride` skipped
STRIDE_APPLIED = "all frames"  # those numbers, once `vid_stride` was given
FROM_TIME = "time"  # counted off the `time` column at the table's own rate, for want of the video's
FROM_CLOCK = "clock"  # the same, from times of day, which do not say when the video began
SHAPES = ("polygon", "keypoints", "oriented_box")  # columns whose cells are lists of points


class Pictures(NamedTuple):
    """Each row's picture, from 0.

    `presumed`: nothing gave the first frame, so every row may be one picture off.
    `doubt`: why the rows may belong to quite other pictures, and the option that settles it; or None.
    """

    number: np.ndarray
    presumed: bool
    doubt: str | None


def pictures(
    table: pd.DataFrame,
    first_frame: int | None = None,
    *,
    frame_count: int | None = None,
    times: np.ndarray | None = None,
    images: Sequence[Path] = (),
) -> Pictures:
    """Which picture of their video the rows of one video belong to.

    Args:
        first_frame: The user's word, which beats the table's.
        frame_count: The video's length.
        times: Each picture's time, in seconds from the first. Only a table numbered `FROM_TIME` needs them.
        images: The files of a folder of images, in order.
    """
    frames, numbering = table["frame"].to_numpy(np.int64), fact(table, "numbering")
    if not len(frames):
        return Pictures(frames, False, None)
    if numbering == FROM_TIME and times is not None:
        seconds = table["time"].to_numpy(float, na_value=np.nan)
        seconds = np.where(np.isnan(seconds), frames / fact(table, "fps"), seconds)
        ends = np.r_[(times[1:] + times[:-1]) / 2, times[-1] + np.diff(times).max(initial=0)]
        return Pictures(np.searchsorted(ends, seconds), False, None)
    if numbering in (FROM_TIME, FROM_CLOCK):
        advice = "give --fps" if numbering == FROM_TIME else "give them in seconds from the video's start"
        return Pictures(frames, True, f"the boxes have times and no frame numbers: {advice}")
    if first_frame is None and "file_names" in table.attrs:  # labels pair with images by name
        named = pd.Index([ending_number(image.stem) for image in images])
        if named.is_unique and (places := named.get_indexer(frames)).min() >= 0:
            return Pictures(places, False, None)
    presumed = first_frame is None and known_first_frame(table) is None
    if first_frame is None:
        # Boxes in the frame after the last can only be counted from 1.
        overrun = presumed and frames.min() > 0 and frames.max() == frame_count
        first_frame, presumed = (1, False) if overrun else (first_frame_of(table), presumed)
    number, doubt = frames - first_frame, None
    if numbering == KEPT_FRAMES and frame_count and number.max() < frame_count // 2:
        doubt = (
            f"the boxes end by frame {number.max() + 1} of {frame_count}, and Ultralytics numbers only the frames "
            "that it kept: give its --vid-stride, which is 1 if it kept all"
        )
    return Pictures(number, presumed, doubt)


def known_first_frame(table: pd.DataFrame, video: Any = None) -> int | None:
    """The number of the first picture of the table's only or named video, if it is certain."""
    recorded, frames = fact(table, "first_frame", video), table["frame"]
    if recorded == 0:
        return 0
    if video is not None and isinstance(table.attrs.get("first_frame"), Mapping):
        frames = frames[table["video"] == video]
    lowest = frames.min()
    # A frame before the first shows that the table was renumbered since.
    return int(recorded) if recorded is not None and not lowest < recorded else 0 if lowest <= 0 else None


def first_frame_of(table: pd.DataFrame, video: Any = None) -> int:
    """The number of the video's first picture: known, or else presumed."""
    if (known := known_first_frame(table, video)) is not None:
        return known
    return int(fact(table, "presumed_first_frame", video) or table["frame"].min() == 1)


def settled(table: pd.DataFrame) -> pd.DataFrame:
    """With what its lowest frame shows in `attrs`, so that leaving rows out cannot move the others."""
    if "first_frame" in table.attrs or not (lowest := table["frame"].min()) <= 1:
        return table
    return with_facts(table, **{"presumed_first_frame": 1} if lowest == 1 else {"first_frame": 0})


def with_facts(table: pd.DataFrame, **facts: Any) -> pd.DataFrame:
    """A shallow copy with these `attrs`. None removes one."""
    table = table.copy(deep=False)
    table.attrs = {name: value for name, value in (table.attrs | facts).items() if value is not None}
    return table


def renumbered(table: pd.DataFrame, first_frame: int) -> pd.DataFrame:
    """The same boxes on the same pictures, with each video's first picture numbered `first_frame`."""
    shifts: Any = first_frame - first_frame_of(table)
    facts = (table.attrs.get(name) for name in ("first_frame", "presumed_first_frame"))
    if "video" in table and any(isinstance(value, Mapping) for value in facts):
        shifts = {video: first_frame - first_frame_of(rows, video) for video, rows in _frames_by_video(table)}
    return with_facts(shifted(table, shifts), first_frame=first_frame, presumed_first_frame=None)


def _frames_by_video(table: pd.DataFrame) -> Any:
    return table[["video", "frame"]].groupby("video", sort=False)


def shifted(table: pd.DataFrame, shifts: int | Mapping[Any, int]) -> pd.DataFrame:
    """With a number added to every frame, or one for each video. The caller says what the first frame then is."""
    if not (any(shifts.values()) if isinstance(shifts, Mapping) else shifts):
        return table
    sampled = table.attrs.get("sampled_frames")
    if isinstance(sampled, Mapping):
        sampled = {video: np.add(seen, of_video(shifts, video) or 0).tolist() for video, seen in sampled.items()}
    elif sampled is not None:
        sampled = None if isinstance(shifts, Mapping) else np.add(sampled, shifts).tolist()
    by_row = table["video"].map(shifts).to_numpy(np.int64) if isinstance(shifts, Mapping) else shifts
    return with_facts(table.assign(frame=table["frame"] + by_row), sampled_frames=sampled, coco=None)


def with_stride(table: pd.DataFrame, vid_stride: int) -> pd.DataFrame:
    """With the video's own frame numbers, from 1. Ultralytics keeps the last frame of every `vid_stride`."""
    if vid_stride < 1:
        raise InputError(f"vid_stride must be 1 or more, not {vid_stride}")
    if fact(table, "numbering") == STRIDE_APPLIED:
        return table
    if vid_stride > 1:
        table = renumbered(table, 1)
        table = with_facts(table.assign(frame=table["frame"] * vid_stride), frame_count=None, sampled_frames=None)
    return with_facts(table, numbering=STRIDE_APPLIED)


def in_fractions(table: pd.DataFrame) -> bool:
    """Whether any video's boxes are fractions of an image of unknown size."""
    return _has_fractions(table.attrs.get("image_size"))


def _has_fractions(size: ImageSize | None) -> bool:
    return any(_is_fractions(one) for one in (size.values() if isinstance(size, Mapping) else [size]))


def _is_fractions(size: Any) -> bool:
    return size is not None and tuple(size) == FRACTIONS


def in_pixels(table: pd.DataFrame, image_size: ImageSize | None) -> pd.DataFrame:
    """With fractions as pixels of `image_size`, for each video that it gives. Pixels stay as they are."""
    if image_size is None or not in_fractions(table):
        return table
    sizes = table.attrs["image_size"]
    if isinstance(sizes, Mapping) or isinstance(image_size, Mapping):
        own = {video: of_video(sizes, video) for video in (table["video"].unique() if "video" in table else [None])}
        image_size = {
            video: (of_video(image_size, video) or size) if _is_fractions(size) else size
            for video, size in own.items()
            if size is not None
        }
    return resized(table, image_size)


def in_pixels_of(table: pd.DataFrame, other: pd.DataFrame) -> pd.DataFrame:
    """With fractions as pixels of the size that another table of the same videos knows."""
    one_video = "video" not in other or other["video"].nunique() == 1
    return in_pixels(table, fact(other, "image_size") if one_video else other.attrs.get("image_size"))


def resized(table: pd.DataFrame, image_size: ImageSize) -> pd.DataFrame:
    """The boxes and their shapes on a copy of the video of another size. Those of unknown size stay as they are."""
    scale = sizes_by_row(table, image_size) / sizes_by_row(table, table.attrs.get("image_size"))
    scale = np.broadcast_to(np.nan_to_num(scale, nan=1.0), (len(table), 2))
    moved: dict[str, Any] = {name: table[name] * scale[:, at % 2] for at, name in enumerate(CORNERS)}
    # Rounding undoes the error of the product, so that 0.1 of 200 is 20.
    digits = 15 if _has_fractions(image_size) else 7
    moved = {name: column.round(digits) for name, column in moved.items()}
    for name in SHAPES:
        if name in table:
            moved[name] = pd.Series(map(_scaled, table[name], scale, repeat(digits)), table.index, object)
    if "segmentation" in table:
        outlines = map(_scaled_outlines, table["segmentation"], scale, repeat(digits))
        moved["segmentation"] = pd.Series(outlines, table.index, object)
    return with_facts(table.assign(**moved), image_size=image_size)


def _scaled(points: Any, scale: np.ndarray, digits: int) -> Any:
    if not isinstance(points, list | np.ndarray) or not len(points):
        return points
    scaled = np.array([*points], float)
    scaled[:, :2] *= scale
    return scaled.round(digits).tolist()


def _scaled_outlines(outlines: Any, scale: np.ndarray, digits: int) -> Any:
    """COCO's flat polygons. A run-length mask has its own size."""
    if not isinstance(outlines, list):
        return outlines
    return [np.ravel(_scaled(np.reshape(flat, (-1, 2)), scale, digits)).tolist() for flat in outlines]


def sizes_by_row(table: pd.DataFrame, image_size: ImageSize | None) -> np.ndarray:
    """(width, height), for all rows or for each. NaN where it is not known."""
    unknown = (np.nan, np.nan)
    if not isinstance(image_size, Mapping):
        return np.array(unknown if image_size is None else image_size, float)
    codes, videos = pd.factorize(table["video"]) if "video" in table else (np.zeros(len(table), int), [None])
    return np.array([image_size.get(video, unknown) for video in videos], float).reshape(-1, 2)[codes]
