"""A user's labelled videos, from an entry of `prepare.own` in params.yaml."""

from pathlib import Path
from typing import Any

import pandas as pd

from tubelets.errors import InputError
from tubelets.formats import read_truth
from tubelets.formats.paired import read_both
from tubelets.formats.recognise import is_video
from tubelets.table import of_video
from tubelets.vision.video import open_video
from tubelets_study.datasets.benchmark import Benchmark, describe_videos

_KEYS = {"truth", "detections", "videos", "fps", "image_size", "first_frame"}


def load_own(name: str, entry: dict[str, Any], root: Path, folds: int) -> Benchmark:
    """Read `truth`, and `detections` or `videos` or both. Paths start from `root`.

    `videos` is one video or image folder; for several, a folder with one of those named after each video.
    `first_frame` is the number that the files give to a video's first frame.
    """
    if not set(entry) <= _KEYS or "truth" not in entry or not {"detections", "videos"} & set(entry):
        raise InputError(f"own set {name!r} needs truth, and detections or videos; it may have {sorted(_KEYS)}")
    size = entry.get("image_size")
    if size is None and "videos" in entry and is_video(root / entry["videos"]):
        size = open_video(root / entry["videos"]).size
    if "detections" in entry:
        found, truth = read_both(root / entry["detections"], root / entry["truth"], size and tuple(size))
    else:
        found, truth = None, read_truth(root / entry["truth"], image_size=size and tuple(size))
    if "track_id" not in truth:
        raise InputError(f"{entry['truth']}: the study needs a 'track_id' column in the truth")
    sources = [entry, truth.attrs, found.attrs if found is not None else {}]
    tables = [table for table in (truth, found) if table is not None]
    single = "video" not in truth or truth["video"].nunique() == 1
    if not single and any("video" not in table for table in tables):
        raise InputError(f"{entry['detections']}: the truth has several videos, so this needs a 'video' column too")
    only = str(truth["video"].iloc[0]) if "video" in truth else name
    tables = [table.assign(video=only if single else table["video"].astype(str)) for table in tables]
    for table in tables:
        first = {video: _known(sources, "first_frame", video) or 0 for video in table["video"].unique()}
        table["frame"] -= table["video"].map(first).astype(int)
    last_frames = pd.concat([table[["video", "frame"]] for table in tables]).groupby("video")["frame"].max()

    videos = {}
    for video, last in last_frames.items():
        fps, size = (_known(sources, key, video) for key in ("fps", "image_size"))
        path, frames = "", last + 1
        if "videos" in entry:
            path = str(_find_video(root / entry["videos"], str(video), single))
            opened = open_video(path)
            fps, size, frames = fps or opened.fps, size or opened.size, opened.frame_count or frames
            if last >= frames:
                raise InputError(f"{path} has {frames} frames, but there are boxes in frame {last}: set first_frame")
        if not fps or not size:
            raise InputError(f"own set {name!r}: its files give no frame rate or size; add fps and image_size")
        videos[str(video)] = fps, tuple(size), frames, path
    for table in tables:
        table.attrs = {}
    truth = tables[0] if "ignore" in truth else tables[0].assign(ignore=False)
    found = pd.DataFrame() if found is None else tables[1]
    return Benchmark(name, name, describe_videos(videos, folds), truth, found, trains=False)


def _known(sources: list[Any], key: str, video: Any) -> Any:
    """What the first source that knows says of a video."""
    values = (of_video(source.get(key), video) for source in sources)
    return next((value for value in values if value is not None), None)


def _find_video(path: Path, video: str, single: bool) -> Path:
    named = [child for child in path.iterdir() if video in (child.name, child.stem)] if path.is_dir() else []
    if not named and not single:
        raise InputError(f"{path} holds no video or image folder named {video!r}")
    return named[0] if named else path
