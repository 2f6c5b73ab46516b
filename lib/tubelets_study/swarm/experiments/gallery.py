"""Pictures of boxes in their surroundings."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tubelets.swarm.patches import cut
from tubelets.swarm.windows import around, centres, sides
from tubelets_study.style import PAGE, VERMILION, panels


def outline(axes: Axes, boxes: np.ndarray, colour: str, width: float = 0.6) -> None:
    for box in boxes:
        axes.add_patch(Rectangle(box[:2], *sides(box), fill=False, edgecolor=colour, linewidth=width))


def close_up(axes: Axes, image: np.ndarray, box: np.ndarray, reach: float = 2.0) -> None:
    """Show the square of `reach` times a box's longer side, in the image's own coordinates."""
    view = around(centres(box), np.full(2, reach * sides(box).max()))
    axes.imshow(cut(image, view, (96, 96)), extent=view[[0, 2, 3, 1]].tolist())


def gallery(boxes: Sequence[tuple[np.ndarray, np.ndarray]], columns: int = 10, reach: float = 2.0) -> Figure:
    """Each (image, box) as a close-up with its box drawn."""
    figure, grid = panels(max(1, math.ceil(len(boxes) / columns)), columns, height=PAGE / columns, squeeze=False)
    for axes in grid.flat:
        axes.set_axis_off()
    for axes, (image, box) in zip(grid.flat, boxes, strict=False):
        close_up(axes, image, box, reach)
        outline(axes, box[None], VERMILION, 0.8)
    if not boxes:
        figure.text(0.5, 0.5, "none", ha="center")
    return figure
