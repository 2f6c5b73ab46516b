"""Figures that show frames and their boxes."""

from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tubelets.table import CORNERS, with_best_class
from tubelets.vision.video import open_video
from tubelets_study.drawing.style import GREEN, ORANGE, PAGE, PURPLE, SKY, VERMILION, YELLOW, panels
from tubelets_study.project import find_root

_TRACK_COLOURS = [SKY, ORANGE, GREEN, PURPLE, YELLOW, VERMILION]


def read_frames(path: str | Path, numbers: Iterable[int]) -> dict[int, np.ndarray]:
    wanted = set(numbers)
    frames = islice(open_video(find_root() / path).frames(), max(wanted) + 1)
    return {number: pixels for number, pixels in enumerate(frames) if number in wanted}


def draw_boxes(axes: Axes, boxes: pd.DataFrame, colour: str = "white", captions: bool = True) -> None:
    """Tracks get their own colours, and filled boxes a dashed line. Captions that would collide are left out."""
    width, placed = abs(np.ptp(axes.get_xlim())), np.zeros((0, 2))
    for box in boxes.iloc[np.argsort(boxes["y1"] - boxes["y2"], kind="stable")].to_dict("records"):
        x1, y1, x2, y2 = (box[name] for name in CORNERS)
        tracked = captions and "track_id" in box
        own = _TRACK_COLOURS[box["track_id"] % len(_TRACK_COLOURS)] if tracked else colour
        line = "--" if box.get("filled") else "-"
        axes.add_patch(Rectangle((x1, y1), x2 - x1, y2 - y1, fill=False, edgecolor=own, linewidth=1, linestyle=line))
        if captions and not (np.abs(placed - (x1, y1)) < (0.24 * width, 0.04 * width)).all(axis=1).any():
            placed = np.vstack([placed, (x1, y1)])
            words = [box["label"], f"{box['score']:.2f}".lstrip("0")] if "score" in box else [box["label"]]
            caption = " ".join([*([f"#{box['track_id']}"] if tracked else []), *words])
            patch = {"facecolor": own, "edgecolor": "none", "pad": 0.5, "alpha": 0.85}
            side = "bottom" if y1 - min(axes.get_ylim()) > 0.04 * width else "top"  # above the box, if there is room
            axes.text(x1, y1, caption, size=4.5, color="black", va=side, bbox=patch, clip_on=True, parse_math=False)


def strip(path: str | Path, rows: Mapping[str, pd.DataFrame], frames: list[int], minimum_score: float = 0.5) -> Figure:
    """A row of these frames for each table, showing its confident boxes."""
    pixels = read_frames(path, frames)
    height, width = pixels[frames[0]].shape[:2]
    figure, grid = panels(len(rows), len(frames), height=PAGE / len(frames) * height / width + 0.08, squeeze=False)
    for line, (title, table) in zip(grid, rows.items(), strict=True):
        table = with_best_class(table[table["frame"].isin(frames)])
        table = table[table["score"] >= minimum_score] if "score" in table else table
        line[0].set_ylabel(title)
        for axes, frame in zip(line, frames, strict=True):
            show(axes, pixels[frame])
            draw_boxes(axes, table[table["frame"] == frame])
    for axes, frame in zip(grid[0], frames, strict=True):
        axes.set_title(f"frame {frame}", pad=2)
    return figure


def show(axes: Axes, pixels: np.ndarray) -> None:
    axes.imshow(pixels)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(False)


def troubled_frames(table: pd.DataFrame, count: int = 3) -> tuple[str, list[int]]:
    """The video and run of frames in which the numbers and classes of the confident boxes change most."""
    confident = with_best_class(table).query("score >= 0.5")
    best = (-1.0, str(table["video"].iloc[0]), 0)
    for video, rows in confident.groupby("video"):
        counts = pd.crosstab(rows["frame"], rows["label"]).reindex(range(rows["frame"].max() + 1), fill_value=0)
        change = (counts.diff().abs().sum(axis=1) / (counts.sum(axis=1) + 3))[1:].rolling(count - 1).sum().dropna()
        if len(change):
            best = max(best, (change.max(), str(video), change.idxmax() - count + 1))
    return best[1], list(range(best[2], best[2] + count))
