"""Run the models over a video or an image folder, as a stream."""

import math
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
from rich.console import Console
from rich.markup import escape
from rich.progress import track

from tubelets.errors import InputError
from tubelets.swarm.context import in_context
from tubelets.swarm.hypotheses import run_swarm
from tubelets.swarm.models import load_models
from tubelets.swarm.recognition import kind_evidence, track_kinds
from tubelets.table import CORNERS
from tubelets.vision.video import Video, open_video

ASSUMED_FPS = 30.0


def detect_signs(path: str | Path, every: int = 1) -> pd.DataFrame:
    """The filtered, ungrouped responses to warning signs in each `every`th frame. Frames count from 0."""
    if every < 1:
        raise InputError(f"every must be 1 or more, not {every}")
    models, video = load_models(), open_video(path)
    rows = [np.empty((0, 6))]
    for frame, image in islice(enumerate(_frames(video)), 0, None, every):
        windows, scores = models.respond(image)
        rows.append(np.column_stack([np.full(len(windows), frame), windows, scores]))
    table = pd.DataFrame(np.vstack(rows), columns=["frame", *CORNERS, "score"]).astype({"frame": int})
    return _finished(table.assign(label=models.label), video, video.fps)


def track_objects(
    path: str | Path,
    *,
    cascade: str | Path | None = None,
    models: str | Path | None = None,
    label: str | None = None,
    fps: float | None = None,
    context: bool = True,
) -> pd.DataFrame:
    """One track for each object in a video: by default warning signs, each with its `kind`. Frames count from 0.

    `cascade` is any OpenCV cascade; `models` is "warning-signs" or a folder that the study wrote. `context=False` keeps
    the tracks that do not move as signs on a drive do.
    """
    if fps is not None and not 0 < fps < math.inf:
        raise InputError(f"fps must be a positive number, not {fps}")
    parts, video = load_models(models, cascade), open_video(path)
    fps = fps or video.fps
    frames = ((image, parts.respond(image, refined=True)) for image in _frames(video))
    tracks = run_swarm(frames, parts.settings, fps or ASSUMED_FPS)
    if context and parts.context:
        tracks = in_context(tracks, parts.context, video.size)
        tracks["track_id"] = pd.factorize(tracks["track_id"])[0] + 1
    tracks["label"] = label or parts.label
    if parts.recogniser:
        # A track's boxes are known only once it has ended, so they are read in a second pass.
        tracks["kind"] = track_kinds(kind_evidence(parts.recogniser, video.frames(), tracks), tracks)
    columns = ["frame", *CORNERS, "score", "label", "kind", "track_id", "filled"]
    return _finished(tracks.filter(columns), video, fps)


def _frames(video: Video) -> Iterable[np.ndarray]:
    console = Console(stderr=True)
    title = escape(video.path.name)
    return track(
        video.frames(), title, video.frame_count, console=console, transient=True, disable=not console.is_terminal
    )


def _finished(table: pd.DataFrame, video: Video, fps: float | None) -> pd.DataFrame:
    table = table.round(dict.fromkeys(CORNERS, 2) | {"score": 6})
    table.attrs = {"image_size": video.size, "first_frame": 0} | ({"fps": fps} if fps else {})
    return table
