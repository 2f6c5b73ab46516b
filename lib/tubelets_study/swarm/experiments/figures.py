"""The paper's Figures 5, 7, 9 and 11."""

import math
from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from tubelets.swarm.hypotheses import Swarm
from tubelets.swarm.tracker import integral
from tubelets.swarm.windows import Responses
from tubelets_study.style import BLUE, PAGE, SKY, VERMILION, panels
from tubelets_study.swarm.experiments.gallery import close_up, outline


def error_histograms(errors: Mapping[str, np.ndarray], counted: str) -> Figure:
    """Two panels to a row. The last bin takes every larger error."""
    figure, grid = panels(math.ceil(len(errors) / 2), 2, height=1.5, sharex=True, sharey=True, squeeze=False)
    for axes, (name, values) in zip(grid.flat, errors.items(), strict=True):
        axes.set_title(f"{name} (n = {len(values):,})")
        if len(values):
            axes.hist(np.minimum(values, 0.39), np.linspace(0, 0.4, 21), color=BLUE, edgecolor="white")
            axes.axvline(values.mean(), color=VERMILION, label=f"mean {values.mean():.3f}")
            axes.legend(loc="upper right")
    figure.supxlabel("localisation error", size="medium")
    figure.supylabel(counted, size="medium")
    return figure


def before_and_after(scenes: list[tuple[np.ndarray, np.ndarray, np.ndarray]]) -> Figure:
    """Each (image, raw responses, accepted responses), in blue and red."""
    height, width = scenes[0][0].shape[:2]
    figure, grid = panels(math.ceil(len(scenes) / 2), 2, height=PAGE / 2 * height / width, squeeze=False)
    for axes in grid.flat:
        axes.set_axis_off()
    for axes, (image, raw, accepted) in zip(grid.flat, scenes, strict=False):
        axes.imshow(image, extent=(0, image.shape[1], image.shape[0], 0))
        outline(axes, raw, SKY)
        outline(axes, accepted, VERMILION)
    return figure


def lattice(swarm: Swarm, frames: Iterable[tuple[np.ndarray, Responses]], rows: int = 6, columns: int = 10) -> Figure:
    """The responses that confirm the hypotheses of the best-supported cluster, in its busiest run of frames."""
    entries = []
    for frame, (image, responses) in enumerate(frames):
        swarm.step(integral(image), *responses)
        for confirmed in swarm.hypotheses[swarm.hypotheses["unconfirmed_for"] == 0]:
            entries.append((frame, confirmed["cluster"], confirmed["id"], image, confirmed["response"].copy()))
    table = pd.DataFrame(entries, columns=["frame", "cluster", "id", "image", "response"])
    figure, grid = panels(rows, columns, height=PAGE / columns, subplot_kw={"xticks": [], "yticks": []})
    for axes in grid.flat:
        axes.spines[:].set(visible=True, color="0.8")
    if table.empty:
        return figure
    table = table[table["cluster"] == table["cluster"].mode()[0]]
    first = int(np.convolve(np.bincount(table["frame"], minlength=columns), np.ones(columns), "valid").argmax())
    table = table[table["frame"].between(first, first + columns - 1)]
    counts = table["id"].value_counts(sort=False).sort_values(ascending=False, kind="stable")
    # From the most confirmed to the least, then in the order of their seeding.
    shown = counts.iloc[np.unique(np.linspace(0, len(counts) - 1, rows).round().astype(int))].sort_index()
    for line, (identity, count) in zip(grid, shown.items(), strict=False):
        line[0].set_ylabel(f"{count} of {columns}")
        for entry in table[table["id"] == identity].to_dict("records"):
            close_up(line[entry["frame"] - first], entry["image"], entry["response"], reach=1)
    for column, axes in enumerate(grid[0]):
        axes.set_title(str(first + column))
    return figure
