"""Charts of scores."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from tubelets.metrics import overlaps
from tubelets.metrics.pairing import Pairing
from tubelets_study.drawing.style import GREY, look, panels, shared_legend

_RECALL = np.linspace(0, 1, 201)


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


def precision_recall_chart(pairings: Mapping[str, Mapping[str, Pairing]]) -> Figure:
    """A panel for each set and a curve for each method, at IoU 0.5 and averaged over classes."""
    figure, grid = panels(-(-len(pairings) // 3), 3, height=1.9, squeeze=False)
    for axes in grid.flat[len(pairings) :]:
        axes.set_visible(False)
    for axes, (name, methods) in zip(grid.flat, pairings.items(), strict=False):
        for method, pairing in methods.items():
            curves = (one.curve() for one in overlaps.judge(pairing).values())
            precision = np.mean([np.r_[p, 0][np.searchsorted(r, _RECALL)] for r, p in curves], axis=0)
            axes.plot(100 * _RECALL, 100 * precision, label=method, linewidth=1, markevery=25, **look(method))
        axes.set(xlabel="recall (%)", ylabel="precision (%)", xlim=(0, 100), ylim=(40, 101))
        axes.set_title(name, parse_math=False)
    shared_legend(figure)
    return figure


def reliability(pairing: Pairing, bins: int = 10) -> pd.DataFrame:
    """For each band of scores: the `share` of the judged boxes in it, their mean `score`, and how many are `right`."""
    taken, miss = (verdicts[0] for verdicts in overlaps.match(pairing))
    judged = ((taken >= 0) | miss) & (pairing.found.label < len(pairing.classes))
    boxes = pd.DataFrame({"score": pairing.score, "right": taken >= 0})[judged]
    bands = boxes.groupby((boxes["score"] * bins).clip(upper=bins - 1).astype(int))
    return bands.mean().assign(share=bands.size() / max(len(boxes), 1))


def calibration_error(bands: pd.DataFrame) -> float:
    """The mean gap between score and hit rate, in points."""
    return 100 * float((bands["score"] - bands["right"]).abs() @ bands["share"])


def reliability_chart(bands: Mapping[str, Mapping[str, pd.DataFrame]]) -> Figure:
    """A panel for each set and a line for each method. A marker's area is its band's share of the boxes."""
    figure, grid = panels(-(-len(bands) // 3), 3, height=1.9, squeeze=False)
    for axes in grid.flat[len(bands) :]:
        axes.set_visible(False)
    for axes, (name, methods) in zip(grid.flat, bands.items(), strict=False):
        axes.plot([0, 1], [0, 1], ":", color=GREY, linewidth=0.7)
        for method, one in methods.items():
            axes.plot(one["score"], one["right"], color=look(method)["color"], linewidth=1, label=method)
            axes.scatter(one["score"], one["right"], 2 + 80 * one["share"], look(method)["color"])
        axes.set(xlabel="score", ylabel="share right at IoU 0.5")
        axes.set_title(name, parse_math=False)
    shared_legend(figure)
    return figure
