"""One look for every figure: column width, colour-blind safe, and the same colour for a method everywhere."""

import zlib
from typing import Any

import matplotlib.pyplot as plt
import seaborn as sns
from matplotlib.figure import Figure

COLUMN, PAGE = 3.5, 7.2  # inches, as in a two-column paper

# Okabe and Ito's palette. Markers differ too, for print in grey.
BLUE, SKY, GREEN, ORANGE, VERMILION, PURPLE, YELLOW, GREY = (
    "#0072B2", "#56B4E9", "#009E73", "#E69F00", "#D55E00", "#CC79A7", "#F0E442", "#555555",
)  # fmt: skip
_METHODS = {
    "raw": (GREY, "."),
    "stitch": (VERMILION, "o"),
    "repp": (BLUE, "s"),
    "seq-nms": (GREEN, "^"),
    "seq-bbox-matching": (ORANGE, "v"),
    "bytetrack": (PURPLE, "D"),
    "botsort": (SKY, "P"),
    "swarm": ("#000000", "*"),
}
_SPARE = [("#332288", "X"), ("#999933", "p"), ("#882255", "h"), ("#44AA99", "<"), ("#661100", ">")]


def look(method: str) -> dict[str, Any]:
    """`color` and `marker` for a method. One that is not listed gets a spare pair, chosen by its name."""
    colour, marker = _METHODS.get(method) or _SPARE[zlib.crc32(method.encode()) % len(_SPARE)]
    return {"color": colour, "marker": marker}


def panels(rows: int = 1, columns: int = 1, *, height: float = 2.3, **options: Any) -> tuple[Figure, Any]:
    """A figure one column wide, or a page wide if it has several columns of panels. `height` is per row, in inches."""
    sns.set_theme(
        context="paper",
        style="ticks",
        palette=[BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, GREY, YELLOW],
        font_scale=0.85,
        rc={
            "axes.spines.top": False,
            "axes.spines.right": False,
            "legend.frameon": False,
            "lines.markersize": 3.5,
            "pdf.fonttype": 42,
            "text.hinting": "no_hinting",  # or text is wider in the saved file than in the layout, and is cut off
        },
    )
    size = (COLUMN if columns == 1 else PAGE, height * rows)
    return plt.subplots(rows, columns, figsize=size, layout="constrained", **options)


def shared_legend(figure: Figure, columns: int = 7) -> None:
    """One legend under the panels, with each label once."""
    pairs = (zip(*axes.get_legend_handles_labels(), strict=True) for axes in figure.axes)
    entries = {label: handle for pair in pairs for handle, label in pair}
    figure.legend(entries.values(), entries, loc="outside lower center", ncols=columns, columnspacing=1.2)
