"""What an annotation tool shows, when it is given only our keyframes."""

import json
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pandas as pd
import pytest

from samples import refused
from tubelets import read, refine, write
from tubelets.formats.keyframes import KEYFRAME_IOU
from tubelets.table import CORNERS

DATA = Path(__file__).parents[2] / "data"
SIZE = (1280, 720)


def outline(centre, sides, degrees):
    return cv2.boxPoints((tuple(centre), tuple(sides), degrees))


def wandering(seed, turning):
    """Three objects that drift, grow and shake, each hidden for a while. Oriented boxes start at any corner."""
    chance, boxes = np.random.default_rng(seed), []
    for track in (1, 2, 3):
        path = [600, 300, 90, 160, 0] + chance.normal(0, [0.3, 0.3, 0.02, 0.02, 0.2], (120, 5)).cumsum(0).cumsum(0)
        path += chance.normal(0, 0.5, path.shape)
        for frame in np.delete(np.arange(120), range(30 * track, 30 * track + 5)):
            corners = outline(path[frame, :2], path[frame, 2:4], path[frame, 4] * turning).astype(float)
            corners = np.roll(corners, chance.integers(4), axis=0)
            boxes.append([frame, *corners.min(axis=0), *corners.max(axis=0), 0.9, "ship", track, corners])
    table = pd.DataFrame(boxes, columns=["frame", *CORNERS, "score", "label", "track_id", "oriented_box"])
    table.attrs = {"fps": 30, "image_size": SIZE, "frame_count": 130}
    return table


def shown_by_cvat(path):
    """It imports only keyframes, moves the corners, and turns the box about its centre, the short way."""
    shown, count = {}, 0
    for track in ElementTree.parse(path).iter("track"):
        keys = [box for box in track if box.get("keyframe") == "1"]
        assert keys[-1].get("outside") == "1"
        for one, other in zip(keys, keys[1:], strict=False):
            a, b = (
                np.array([box.get(k, 0) for k in ("frame", "xtl", "ytl", "xbr", "ybr", "rotation")], float)
                for box in (one, other)
            )
            b[5] = a[5] + (b[5] - a[5] + 180) % 360 - 180
            count += one.get("outside") == "0"
            for frame in range(int(a[0]), int(b[0])) if one.get("outside") == "0" else []:
                now = a + (b - a) * (frame - a[0]) / (b[0] - a[0])
                shown[int(track.get("id")), frame] = outline((now[1:3] + now[3:5]) / 2, now[3:5] - now[1:3], now[5])
    return shown, count


def shown_by_label_studio(path):
    """Its editor moves a box's top left corner and sides, and turns it about that corner."""
    shown, count = {}, 0
    for region in json.loads(path.read_text())[0]["predictions"][0]["result"]:
        keys = region["value"]["sequence"]
        count += len(keys)
        for a, b in zip(keys, [*keys[1:], None], strict=True):
            for frame in range(a["frame"], b["frame"] if a["enabled"] else a["frame"] + 1):
                share = (frame - a["frame"]) / (b["frame"] - a["frame"]) if a["enabled"] else 0
                x, y, w, h, degrees = (
                    a[k] + share * ((b or a)[k] - a[k]) for k in ("x", "y", "width", "height", "rotation")
                )
                corner, sides = np.multiply([x, y], SIZE) / 100, np.multiply([w, h], SIZE) / 100
                centre = corner + cv2.getRotationMatrix2D((0, 0), -degrees, 1)[:, :2] @ sides / 2
                shown[int(region["id"].removeprefix("track-")), frame - 1] = outline(centre, sides, degrees)
    return shown, count


def iou(one, other):
    shared, _ = cv2.intersectConvexConvex(np.float32(one), np.float32(other))
    return shared / (cv2.contourArea(np.float32(one)) + cv2.contourArea(np.float32(other)) - shared)


@pytest.mark.parametrize(("name", "shown_by"), [("cvat", shown_by_cvat), ("label-studio", shown_by_label_studio)])
@pytest.mark.parametrize(
    ("seed", "turning", "least"), [(0, False, None), (1, False, 0.95), (2, True, None), (3, True, 0.7)]
)
def test_the_tool_shows_each_box_within_the_overlap(tmp_path, name, shown_by, seed, turning, least):
    table = wandering(seed, turning)
    write(table if turning else table.drop(columns="oriented_box"), tmp_path / "out.x", name, keyframe_iou=least)
    shown, count = shown_by(tmp_path / "out.x")
    ours = table.set_index(["track_id", "frame"])["oriented_box"]
    assert set(shown) == set(ours.index) and count < len(table) / 3
    # Nudged, since OpenCV misjudges polygons whose edges coincide.
    assert min(iou(shown[key] + 0.01, corners) for key, corners in ours.items()) >= (least or KEYFRAME_IOU) - 1e-3


def test_the_overlap_is_checked(tmp_path):
    with refused("keyframe_iou must be above 0 and up to 1, not 90"):
        write(wandering(0, False), tmp_path / "out.xml", keyframe_iou=90)


@pytest.mark.skipif(not (DATA / "mot17").exists(), reason="needs data/")
def test_a_fifth_of_real_boxes_or_fewer_are_keyframes(tmp_path):
    """`pytest -s` prints the shares that the manual quotes."""
    videos = {
        "mot15/detections/frcnn/PETS09-S2L1/det/det.txt": (7, (768, 576)),
        "mot17/detections/frcnn/MOT17-02-FRCNN/det/det.txt": (30, (1920, 1080)),
        "mot17/detections/frcnn/MOT17-10-FRCNN/det/det.txt": (30, (1920, 1080)),
        "dancetrack/detections/yolox/dancetrack0004.txt": (20, (1920, 1080)),
    }
    counts = []
    for file, (fps, size) in videos.items():
        refined = refine(read(DATA / file), fps=fps, image_size=size)
        refined.attrs["frame_count"] = int(refined["frame"].max())
        keyframes = {}
        for least in (0.7, KEYFRAME_IOU, 0.9):
            write(refined, tmp_path / "out.xml", keyframe_iou=least)
            keyframes[least] = (tmp_path / "out.xml").read_text().count('keyframe="1" outside="0"')
        boxes = (refined["track_id"] > 0).sum()
        counts.append((keyframes[KEYFRAME_IOU], boxes))
        print(file, boxes, {least: f"{count / boxes:.0%}" for least, count in keyframes.items()})
    keyframes, boxes = np.sum(counts, axis=0)
    assert keyframes / boxes <= 0.2
