"""Charts of scores."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from tubelets_study.drawing.style import GREY, look, panels, shared_legend

# On top of the methods' lines, or one that changes little would hide it.
RAW_LINE: dict[str, Any] = {"color": "black", "linestyle": (0, (3, 2)), "linewidth": 1, "zorder": 3}


def gain_chart(gains: pd.DataFrame, rows: str = "set", series: str = "method", like: str | None = None) -> Figure:
    """A panel for each metric of `Scores.gains`, with a dot and its 95% interval for each row and series.

    A series is a method in its own colour. With `like`, all are drawn in that method's, and told apart by marker.
    """
    names, kinds, metrics = (list(gains[column].unique()) for column in (rows, series, "metric"))
    height = 0.7 + len(names) * (0.08 + 0.06 * len(kinds))
    figure, grid = panels(1, len(metrics), height=height, sharey=True, squeeze=False)
    for axes, metric in zip(grid[0], metrics, strict=True):
        for k in range(0, len(names), 2):
            axes.axhspan(k - 0.5, k + 0.5, color="0.95", linewidth=0)
        axes.axvline(0, color=GREY, linewidth=0.7)
        for k, kind in enumerate(kinds):
            some = gains[(gains["metric"] == metric) & (gains[series] == kind)]
            place = some[rows].map(names.index) + 0.8 * ((k + 0.5) / len(kinds) - 0.5)
            style = (
                look(like) | {"marker": "osD^vP"[k % 6], "markerfacecolor": "white" if k % 2 else None}
                if like
                else look(kind)
            )
            axes.hlines(place, some["low"], some["high"], color=style["color"], linewidth=0.9)
            axes.plot(some["value"], place, linestyle="", label=kind, **style)
        axes.set(xlabel=f"change in {metric} (points)", ylim=(len(names) - 0.5, -0.5))
    grid[0, 0].set_yticks(range(len(names)), names, parse_math=False)
    shared_legend(figure)
    return figure


def set_panels(names: list[str]) -> tuple[Figure, dict[str, Axes]]:
    """A titled panel for each set, three to a row."""
    figure, grid = panels(-(-len(names) // 3), 3, height=1.9, squeeze=False)
    for axes in grid.flat[len(names) :]:
        axes.set_visible(False)
    for axes, name in zip(grid.flat, names, strict=False):
        axes.set_title(name, parse_math=False)
    return figure, dict(zip(names, grid.flat, strict=False))
