"""Scores on single images: the paper's Table 1."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tubelets.metrics.localisation import ImageScore, best_responses, score_images
from tubelets.swarm.bootstrap import BootstrapFilter
from tubelets.swarm.windows import Responses, distances, group
from tubelets_study.swarm.data.stills import Still


def score_scenes(scenes: list[Still], responses: list[dict[str, Responses]]) -> dict[str, ImageScore]:
    truths = [scene.boxes for scene in scenes]
    return {name: score_images((found[name][0] for found in responses), truths) for name in responses[0]}


def score_table(scores: dict[str, ImageScore]) -> pd.DataFrame:
    rows = {
        name: [100 * score.recall, score.false_per_image, *pd.Series(score.errors).agg(["mean", "median"])]
        for name, score in scores.items()
    }
    columns = ["recall %", "false per image", "mean error", "median error"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("configuration")


def operating_points(
    stills: list[Still], raw: list[np.ndarray], bootstrap: BootstrapFilter, shifts: dict[float, float], sizes: list[int]
) -> pd.DataFrame:
    """Recall and false alarms after grouping. `shifts` gives, for each threshold, how far it is above the filter's."""
    tables, truths = {}, [still.boxes for still in stills]
    for threshold, shift in shifts.items():
        shifted = replace(bootstrap, judge=bootstrap.judge.shifted(-shift))
        found = [shifted(still.image, windows)[0] for still, windows in zip(stills, raw, strict=True)]
        scores = {str(size): score_images((group(boxes, size)[0] for boxes in found), truths) for size in sizes}
        tables[threshold] = score_table(scores)
    return pd.concat(tables, names=["threshold", "neighbours"]).reset_index()


def false_positives(scenes: list[Still], responses: list[Responses]) -> list[tuple[np.ndarray, np.ndarray]]:
    """The image and the box of the responses that touch no object, surest first and one for each place."""
    found = []
    for scene, (windows, scores) in zip(scenes, responses, strict=True):
        false = distances(windows, scene.boxes).min(axis=1, initial=np.inf) >= 1
        windows, scores = windows[false], scores[false]
        while len(windows):
            best = scores.argmax()
            found.append((scores[best], scene.image, windows[best]))
            elsewhere = distances(windows, windows[[best]])[:, 0] >= 1
            windows, scores = windows[elsewhere], scores[elsewhere]
    return [(image, box) for _, image, box in sorted(found, key=lambda entry: -entry[0])]


def best_boxes(scenes: list[Still], responses: list[dict[str, Responses]]) -> pd.DataFrame:
    """Each object's best response under each configuration that finds it. A scene's number is its `frame`."""
    rows = []
    for number, (scene, found) in enumerate(zip(scenes, responses, strict=True)):
        for name, (windows, _) in found.items():
            best = best_responses(windows, scene.boxes)[0]
            rows += [[name, number, index, *windows[best[index]]] for index in np.flatnonzero(best >= 0)]
    return pd.DataFrame(rows, columns=["configuration", "frame", "object", "x1", "y1", "x2", "y2"])
