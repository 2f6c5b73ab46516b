"""Time our detection beside the loop that transformers' documentation suggests."""

import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import pandas as pd
import torch
from PIL import Image
from transformers import AutoImageProcessor, AutoModelForObjectDetection

from tubelets.vision.detection import detect, find_embedder
from tubelets.vision.networks import load_network
from tubelets.vision.video import open_video


def detection_seconds(path: Path, detector: str, input_size: int, frames: int, folder: Path) -> pd.Series:
    """Seconds a frame on the clock: ours with embeddings, and a plain transformers loop that gives only boxes."""
    for k, pixels in enumerate(islice(open_video(path).frames(), frames)):
        Image.fromarray(pixels).save(folder / f"{k}.jpg", quality=90)
    files = sorted(folder.glob("*.jpg"))
    network, embedder = load_network(detector, input_size), find_embedder(True, detector) or False
    model = AutoModelForObjectDetection.from_pretrained(detector).eval().to(network.device)
    processor = AutoImageProcessor.from_pretrained(
        detector, size={"shortest_edge": input_size, "longest_edge": input_size * 5 // 3}
    )

    @torch.inference_mode()
    def plain() -> None:
        for image in map(Image.open, files):
            output = model(**processor(images=image, return_tensors="pt").to(network.device))
            processor.post_process_object_detection(output, 0.005, [image.size[::-1]])[0]["boxes"].cpu()

    tasks: dict[str, Callable[[], object]] = {
        "tubelets": lambda: detect(folder, network, embedder=embedder),
        "plain loop": plain,
    }
    seconds = {}
    for name, task in [*tasks.items()] * 2:  # the first round warms up
        started = time.perf_counter()
        task()
        seconds[name] = (time.perf_counter() - started) / len(files)
    return pd.Series(seconds)
