"""Train a Haar cascade, mining each stage's negatives with OpenCV's scanner, and write OpenCV's format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import cv2
import numpy as np

from tubelets.errors import InputError
from tubelets.swarm.cascade import LIFT_NODE, lifted_grey
from tubelets.swarm.patches import cut
from tubelets.swarm.windows import jitter
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import stage_background, stage_still
from tubelets_study.swarm.training.boosting import Stage, contrast, random_features, train_stage

FLAT = 10  # OpenCV skips a window of this contrast or less
VIEW = (640, 400)
LEVEL_STEP = 1.15


def cascade_xml(stages: list[Stage], window: tuple[int, int], lift: float) -> str:
    def add(parent: ElementTree.Element, tag: str, *values: object) -> ElementTree.Element:
        node = ElementTree.SubElement(parent, tag)
        node.text = " ".join(f"{value:.8e}" if isinstance(value, float) else str(value) for value in values)
        return node

    root = ElementTree.Element("opencv_storage")
    cascade = ElementTree.SubElement(root, "cascade", type_id="opencv-cascade-classifier")
    header = {"stageType": "BOOST", "featureType": "HAAR", "height": window[1], "width": window[0]}
    for tag, value in header.items():
        add(cascade, tag, value)
    add(add(cascade, "stageParams"), "maxWeakCount", max(len(stage.stumps) for stage in stages))
    add(add(cascade, "featureParams"), "maxCatCount", 0)
    add(cascade, "stageNum", len(stages))
    stage_list, feature_list = add(cascade, "stages"), add(cascade, "features")
    for stage in stages:
        entry = add(stage_list, "_")
        add(entry, "maxWeakCount", len(stage.stumps))
        add(entry, "stageThreshold", stage.threshold)
        stump_list = add(entry, "weakClassifiers")
        for stump in stage.stumps:
            tree = add(stump_list, "_")
            add(tree, "internalNodes", 0, -1, len(feature_list), stump.split)
            add(tree, "leafValues", stump.below, stump.above)
            rectangles = add(add(feature_list, "_"), "rects")
            for rectangle in stump.feature:
                add(rectangles, "_", *rectangle)
    add(root, LIFT_NODE, float(lift))
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0"?>\n{ElementTree.tostring(root, "unicode", short_empty_elements=False)}\n'


def positive_patches(material: Material, settings: dict[str, Any], count: int, rng: np.random.Generator) -> np.ndarray:
    """Grey windows on staged objects, misplaced by as much as the scanner's steps misplace them."""
    patches: list[np.ndarray] = []
    while len(patches) < count:
        still = stage_still(material, rng)
        grey = lifted_grey(still.image, settings["shadow_lift"])
        for box in jitter(still.boxes.repeat(2, axis=0), settings["shift"], settings["stretch"], rng):
            patches.append(cut(grey, box, tuple(settings["window"])))
    stack = np.array(patches[:count])
    # An object too dark to make out owes its contrast to the scene behind it, and would teach nothing.
    height, width = stack.shape[1:]
    middle = stack[:, height // 5 : -(height // 5), width // 5 : -(width // 5)]
    return stack[(contrast(stack) > FLAT) & (contrast(middle) > FLAT)]


def mine_negatives(
    material: Material, stages: list[Stage], settings: dict[str, Any], rng: np.random.Generator
) -> tuple[np.ndarray, float]:
    """Background windows that pass `stages`, and the share of all windows that do."""
    width, height = window = tuple(settings["window"])
    scanner = cv2.CascadeClassifier()
    if stages:
        storage = cv2.FileStorage(cascade_xml(stages, window, 0), cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        scanner.read(storage.getFirstTopLevelNode())
    found: list[np.ndarray] = []
    passed = tried = 0
    for _ in range(settings["maximum_views"]):
        level = lifted_grey(stage_background(material, VIEW, rng), settings["shadow_lift"])
        in_view = []
        while level.shape[0] > 2 * height and level.shape[1] > 2 * width:
            # One scale at a time, so that each negative is exactly the pixels that fooled the cascade.
            windows = np.lib.stride_tricks.sliding_window_view(level, (height, width))
            tried += windows[::2, ::2, 0, 0].size
            if stages:
                corners = np.reshape(scanner.detectMultiScale(level, 2, 0, maxSize=window), (-1, 4)).astype(int)
                x, y = corners[np.lexsort(corners.T), :2].T
            else:
                y, x = 2 * np.indices(windows[::2, ::2].shape[:2]).reshape(2, -1)
            passed += len(x)
            in_view.append(windows[y, x])
            level = cv2.resize(level, None, fx=1 / LEVEL_STEP, fy=1 / LEVEL_STEP)
        patches = np.concatenate(in_view)
        # A cap on each view keeps one busy tree from filling the set.
        patches = patches[rng.permutation(len(patches))[: settings["negatives"] // settings["minimum_views"]]]
        found.extend(patches[contrast(patches) > FLAT])
        if len(found) >= settings["negatives"]:
            break
    return np.array(found), passed / tried


def train_cascade(material: Material, settings: dict[str, Any], folder: Path) -> Iterator[dict[str, float]]:
    """Write `cascade.xml`, and yield each stage's figures as it is trained.

    `loose.xml` is the cascade as it stood at `loose_rate`: the filter learns from its more plentiful mistakes.
    """
    rng = np.random.default_rng(settings["seed"])
    window, count = tuple(settings["window"]), settings["positives"]
    pool = positive_patches(material, settings, 3 * count, rng)
    stages: list[Stage] = []
    negatives, false_rate = mine_negatives(material, stages, settings, rng)
    if not len(pool) or not len(negatives):
        raise InputError("the crops or the background scenes have too little contrast to train on")
    at_first = len(pool)
    while len(stages) < settings["maximum_stages"] and false_rate > settings["final_rate"] and len(negatives):
        # The threshold is set on positives that the stage was not fitted to.
        fitted, calibration = np.split(rng.permutation(pool), [len(pool) // 3])
        stage = train_stage(
            fitted,
            negatives,
            calibration,
            random_features(window, settings["features"], rng),
            hit_rate=settings["stage_hit_rate"],
            false_rate=settings["stage_false_rate"],
            # Every window pays for the first stages, so they stay short.
            maximum_stumps=min(settings["first_stumps"] * 2 ** len(stages), settings["maximum_stumps"]),
        )
        stages.append(stage)
        pool = pool[stage.passes(pool)]
        for name in ["cascade.xml", "loose.xml"] if false_rate > settings["loose_rate"] else ["cascade.xml"]:
            (folder / name).write_text(cascade_xml(stages, window, settings["shadow_lift"]), encoding="utf-8")
        negatives, false_rate = mine_negatives(material, stages, settings, rng)
        yield {"stage": len(stages), "stumps": len(stage.stumps), "hits": len(pool) / at_first, "false": false_rate}
