"""The whole product's time against OpenCV's bare scan."""

import time
from pathlib import Path

import cv2
import pandas as pd

from tubelets.swarm.cascade import SCALE_STEP
from tubelets.swarm.running import track_objects
from tubelets.vision.video import open_video


def time_against_bare_scan(video: Path, models: Path) -> tuple[pd.DataFrame, float, float]:
    """The product's tracks, and the CPU seconds per frame of the product and of the bare scan.

    The product's time includes loading its models and decoding the video twice. The scan's is `detectMultiScale` alone,
    on plain grey frames, with the same cascade and scales.
    """
    began = time.process_time()
    tracks = track_objects(video, models=models)
    product = time.process_time() - began
    scanner, scans = cv2.CascadeClassifier(str(models / "cascade.xml")), []
    for image in open_video(video).frames():
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        began = time.process_time()
        scanner.detectMultiScale(grey, SCALE_STEP, minNeighbors=0)
        scans.append(time.process_time() - began)
    return tracks, product / len(scans), sum(scans) / len(scans)
