"""A gallery of a method's worst mistakes, on the sets that have frames."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from tubelets.metrics.overlaps import match
from tubelets.metrics.pairing import Pairing
from tubelets.table import CORNERS
from tubelets_study.datasets.benchmark import Benchmark
from tubelets_study.drawing.pictures import draw_boxes, read_frames, show
from tubelets_study.drawing.style import VERMILION, panels

KINDS = ["false box", "missed object", "identity switch"]


def mistakes(pairing: Pairing, minimum_score: float = 0.5) -> pd.DataFrame:
    """For each track and `kind` of mistake: how many `frames` it spoils, and the `video`, `frame` and box of one."""
    found, true = pairing.found, pairing.true
    taken, miss = (verdicts[0] for verdicts in match(pairing))
    confident = pairing.score >= minimum_score
    taker = np.full(len(true.row), -1)
    taker[taken[confident & (taken >= 0)]] = found.track[confident & (taken >= 0)]
    ours, theirs = (
        pd.DataFrame(side.box, columns=CORNERS).assign(
            video=pairing.videos[side.video], frame=side.frame, track=side.track
        )
        for side in (found, true)
    )
    followed = theirs.assign(taker=taker)[taker >= 0]
    changed = followed.groupby("track")["taker"].diff().fillna(0) != 0
    after_change = followed[changed.groupby(followed["track"]).cumsum() == 1]
    wrong = [
        ours[confident & miss & (found.label < len(pairing.classes))],
        theirs[(taker < 0) & ~pairing.ignore],
        after_change.drop(columns="taker"),
    ]
    rows = [
        some.iloc[0 if kind == KINDS[2] else len(some) // 2].to_dict() | {"kind": kind, "frames": len(some)}
        for kind, boxes in zip(KINDS, wrong, strict=True)
        for _, some in boxes.groupby("track")
    ]
    return pd.DataFrame(rows, columns=["kind", "frames", "video", "frame", *CORNERS])


def gallery(results: Mapping[str, tuple[Benchmark, pd.DataFrame, pd.DataFrame]], count: int = 4) -> Figure:
    """The longest-lasting of each kind, from each set's result and `mistakes`, with no video twice in a row."""
    everything = pd.concat(wrong.assign(set=name) for name, (_, _, wrong) in results.items())
    everything = everything.sort_values("frames", ascending=False, kind="stable").drop_duplicates(["kind", "video"])
    figure, grid = panels(len(KINDS), count, height=1.7)
    for line, kind in zip(grid, KINDS, strict=True):
        worst = everything[everything["kind"] == kind].to_dict("records")[:count]
        for axes in line[len(worst) :]:
            axes.set_axis_off()
        for axes, one in zip(line, worst, strict=False):
            benchmark, table, _ = results[one["set"]]
            pixels = read_frames(benchmark.videos.at[one["video"], "path"], [one["frame"]])[one["frame"]]
            show(axes, pixels)
            here = (table["video"] == one["video"]) & (table["frame"] == one["frame"]) & (table["score"] >= 0.5)
            draw_boxes(axes, table[here], captions=False)
            draw_boxes(axes, pd.DataFrame([one]), VERMILION, captions=False)
            height, width = pixels.shape[:2]
            half = min(0.9 * max(one["x2"] - one["x1"], one["y2"] - one["y1"], 80), height / 2, width / 2)
            x = np.clip((one["x1"] + one["x2"]) / 2, half, width - half)
            y = np.clip((one["y1"] + one["y2"]) / 2, half, height - half)
            axes.set(xlim=(x - half, x + half), ylim=(y + half, y - half))
            axes.set_title(f"{kind}, {one['frames']} frames\n{one['video']}", size=6.5, parse_math=False)
    return figure
