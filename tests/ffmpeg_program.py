"""The ffmpeg program, as the maker of test videos and the independent answer."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

VIDEOS = Path(__file__).with_name("videos")  # staged: a red patch above the frame's number in binary
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="the ffmpeg program is not installed")


def ffmpeg(arguments, *paths):
    """Each {} in the arguments is a path."""
    places = iter(paths)
    words = [str(next(places)) if word == "{}" else word for word in arguments.split()]
    return subprocess.run(["ffmpeg", "-v", "error", "-y", *words], check=True, capture_output=True).stdout


def probe(path, *options):
    command = ["ffprobe", "-v", "error", "-of", "json", *options, str(path)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def shown(path, size):
    raw = ffmpeg("-i {} -an -vsync passthrough -f rawvideo -pix_fmt rgb24 -", path)
    return np.frombuffer(raw, np.uint8).reshape(-1, size[1], size[0], 3)


def frame_times(path):
    frames = probe(path, "-select_streams", "v:0", "-show_entries", "frame=best_effort_timestamp_time")["frames"]
    return np.array([float(frame.get("best_effort_timestamp_time", "nan")) for frame in frames])
