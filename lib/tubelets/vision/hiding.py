"""Which rows of a table to blur, and which stretches of the result a person should look at."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from tubelets.errors import InputError
from tubelets.table import CORNERS, NO_OBJECT, fact
from tubelets.vision.cover import (
    HOLD,
    MARGIN,
    SHORT,
    Boxes,
    Pace,
    chains,
    covered_share,
    regions,
    rival_paths,
    sizes,
    with_margin,
)

FAIRLY_SURE = 0.3
DOUBTFUL = 0.05  # below this, detectors' boxes cover most of the picture
FAINT_AREA = 0.05  # the share of the picture that is spent on a raw table's faint boxes
BEST_FRAMES = 10  # whose scores show how high this detector's go
MOSTLY = 0.7  # of a box, hidden
SMALLER_COPY = 2 / 3  # as 1280x720 is of 1920x1080
COLUMNS = ["frame", *CORNERS, "score", "label", "track_id", "filled", "detector_score", "detector_label"]
MOST_LISTED = 5  # stretches for each reason

Span = tuple[int, int, float]  # the first and last frame, and a weight: large objects and long spells matter most


@dataclass(frozen=True)
class Stretch:
    """Frames that deserve a look, counted from the video's first as 0. `start` and `end` are in seconds."""

    first: int
    last: int
    start: float
    end: float
    reason: str


def listed(stretches: list[Stretch]) -> str:
    """The first few stretches for each reason, which matter most, as lines of text."""
    lines = ["Watch the result before you share it: what was never detected is not blurred."]
    for reason in dict.fromkeys(stretch.reason for stretch in stretches):
        own = [one for one in stretches if one.reason == reason]
        lines.append(f"{reason}:")
        for one in sorted(own[:MOST_LISTED], key=lambda one: one.first):
            lines.append(f"  {_clock(one.start)} to {_clock(one.end)}  frames {one.first}-{one.last}")
        if len(own) > MOST_LISTED:
            lines.append(f"  and {len(own) - MOST_LISTED:,} lesser ones")
    return "\n".join(lines)


def _clock(seconds: float) -> str:
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def _boxes(rows: pd.DataFrame) -> Boxes:
    return Boxes(rows["frame"].to_numpy(), rows[CORNERS].to_numpy(float))


def _is_filled(rows: pd.DataFrame) -> pd.Series:
    return rows["filled"].fillna(False).astype(bool) if "filled" in rows else pd.Series(False, rows.index)


class Hiding:
    """The regions to blur, from a table in the video's pixels whose frames count from 0."""

    def __init__(
        self, table: pd.DataFrame, size: tuple[int, int], fps: float, labels: Collection[str], minimum: float | None
    ) -> None:
        self.size, self.minimum = size, minimum
        self.pace = Pace(fps, _step(table, fps), float(np.hypot(*size)))
        # Where the first frame's number is not known, every reading of it is covered.
        self.shifts = (-1, 0, 1) if table.attrs.get("presumed") else (0,)
        rows, self.faint = _chosen(table, size, labels, minimum)
        seen, filled = rows[~_is_filled(rows)], rows[_is_filled(rows)]
        self.chains = chains(_boxes(seen), seen["track"].to_numpy(), self.pace)
        self.cover = Boxes.joined(
            [
                *(regions(chain, self.pace).on_any_of(self.shifts) for chain in self.chains),
                *(
                    path.shifted(by)
                    for path in rival_paths(_boxes(seen[seen["track"] < 0]), self.pace)
                    for by in self.shifts
                ),
                *(with_margin(_boxes(filled)).shifted(by) for by in self.shifts),
            ]
        )
        extent = table[["x2", "y2"]].max().to_numpy(float)
        fits_smaller, fits_turned = (extent <= np.multiply(size, SMALLER_COPY)).all(), extent.max() <= size[0] < size[1]
        self.size_in_doubt = "image_size" not in table.attrs and bool(fits_smaller or fits_turned)

    def add_missing(self, table: pd.DataFrame, labels: Collection[str]) -> None:
        """Also hide what another table is fairly sure of and would show, such as the boxes that a method dropped."""
        rows = _chosen(table, self.size, labels, FAIRLY_SURE if self.minimum is None else self.minimum)[0]
        rows = rows[covered_share(_boxes(rows), self.cover) < MOSTLY]
        found = chains(_boxes(rows), rows["track"].to_numpy(), self.pace)
        self.cover = Boxes.joined([self.cover, *(regions(chain, self.pace).on_any_of(self.shifts) for chain in found)])

    def stretches(self, times: np.ndarray) -> list[Stretch]:
        """`times` are the seconds at which each frame begins, and the last ends."""
        count, step = len(times) - 1, self.pace.step
        bare = np.setdiff1d(np.arange(count), self.cover.frames)
        faint = _boxes(self.faint)
        shows = covered_share(faint, self.cover) < MOSTLY
        spans = {
            "All boxes lie at the top left; if they are of a smaller or turned copy, give --image-size": (
                [(0, count, 1.0)] if self.size_in_doubt else []
            ),
            "Nothing is blurred": _runs(bare, np.ones(len(bare)), 1),
            "An object appears or vanishes inside the picture": self._sudden_ends(count),
            "The detector lost an object, so its place is a guess": [
                (start + 1, stop - 1, (stop - start) * size)
                for chain in self.chains
                for start, stop, size in zip(chain.frames, chain.frames[1:], sizes(chain.corners), strict=False)
                if stop - start > self.pace.frames(HOLD)
            ],
            "A faint box is not blurred": _runs(faint.frames[shows], sizes(faint.corners[shows]), step),
        }
        stretches = []
        for reason, own in spans.items():
            for start, stop, _ in sorted(own, key=lambda span: -span[2]):
                first, last = max(int(start), 0), min(int(stop), count - 1)
                if first <= last:
                    stretches.append(Stretch(first, last, float(times[first]), float(times[last + 1]), reason))
        return list(dict.fromkeys(stretches))

    def _sudden_ends(self, count: int) -> Iterator[Span]:
        """Where an object that stayed on, away from the picture's edges, would show."""
        for chain in self.chains:
            for end, way in ((0, -1), (-1, 1)):
                box, frame = chain.corners[end], int(chain.frames[end])
                clearance = np.minimum(box[:2], self.size - box[2:]) / (box[2:] - box[:2])
                later = Boxes(np.array([frame + way * (self.pace.frames(HOLD) + len(self.shifts))]), box[None])
                if (
                    clearance.min() > MARGIN
                    and 0 <= later.frames[0] < count
                    and covered_share(later, self.cover) < MOSTLY
                ):
                    first, last = sorted((frame + way, frame + way * self.pace.frames(SHORT / 2)))
                    yield first, last, float(sizes(box)) * min(len(chain.frames), self.pace.frames(SHORT))


def _runs(frames: np.ndarray, weights: np.ndarray, step: int) -> list[Span]:
    starts = np.flatnonzero(np.diff(frames, prepend=-np.inf) > step).tolist()
    return [(frames[a], frames[b - 1] + step - 1, weights[a:b].sum()) for a, b in pairwise([*starts, len(frames)])]


def _step(table: pd.DataFrame, fps: float) -> int:
    """The usual number of frames from one that the detector saw to the next, on the long side."""
    sampled = fact(table, "sampled_frames")
    steps = np.diff(np.unique(table["frame"][~_is_filled(table)] if sampled is None else sampled))
    if not len(steps):
        return 1
    # Boxes that are far apart, but at no steady pace, are the few that were found.
    is_steady = len(steps) > 1 and (steps % steps.min() <= steps // steps.min()).all()
    if steps.min() > max(SHORT * fps, 1) + 1 and (sampled is not None or is_steady):
        raise InputError(
            f"the boxes are at least {steps.min() / fps:.1f} s apart, and an object may be anywhere in between: "
            f"to blur, run the detector on at least every {max(round(SHORT * fps), 1)} frames"
        )
    if sampled is None:  # the long ones had nothing in view
        steps = steps[steps <= 2 * np.quantile(steps, 0.5, method="lower")]
    return int(min(np.quantile(steps, 0.9, method="higher"), max(SHORT * fps, 1)))


def _chosen(
    table: pd.DataFrame, size: tuple[int, int], labels: Collection[str], minimum: float | None
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows to hide, each with a `track` number or -1, and the rows that only just fell short."""
    has_area = (table["x2"] > table["x1"]) & (table["y2"] > table["y1"])
    table = table.filter(COLUMNS)[has_area].sort_values("frame", kind="stable").reset_index(drop=True)
    table.attrs = {}
    ids = table["track_id"] if "track_id" in table else pd.Series(np.nan, table.index)
    track = pd.Series(pd.factorize(ids.mask(ids.isin([NO_OBJECT, str(NO_OBJECT)])))[0], table.index)
    table = table.assign(track=track)
    if labels:
        wanted = [label.casefold() for label in labels]
        named = table.filter(["label", "detector_label"]).apply(lambda names: names.astype(str).str.casefold())
        is_wanted = named.isin(wanted).any(axis=1)
        table = table[is_wanted | ((track >= 0) & is_wanted.groupby(track).transform("any"))]
    if table.empty:
        return table, table
    is_result, tracked = "detector_score" in table, table["track"] >= 0
    scores = table.filter(["score", "detector_score"]).astype(float).max(axis=1).fillna(1.0)
    # Outside the objects, refining's own score only ranks; what counts is what the detector said.
    said = table["detector_score"].astype(float).fillna(0.0) if is_result else scores
    if minimum is None:
        # A detector whose best scores are low is fairly sure at half of those.
        best = said.groupby(table["frame"]).max().nlargest(BEST_FRAMES).median()
        sure = min(FAIRLY_SURE, best / 2)
        if not is_result:
            sure = min(sure, _affordable(table[~tracked], said[~tracked], size))
        of_track = 0.0 if is_result else min(DOUBTFUL, sure)
    else:
        sure = of_track = minimum
    hidden = (scores.groupby(table["track"]).transform("max") >= of_track).where(tracked, said >= sure).astype(bool)
    return table[hidden], table[~hidden & (said >= sure / 2)]


def _affordable(rows: pd.DataFrame, scores: pd.Series, size: tuple[int, int]) -> float:
    """Nothing has told a raw table's faint objects from its noise, so they are hidden for as long as that is cheap."""
    faint = scores[scores.between(DOUBTFUL, FAIRLY_SURE, "left")]
    areas = ((rows["x2"] - rows["x1"]) * (rows["y2"] - rows["y1"]))[faint.index].groupby(faint).sum()[::-1]
    too_dear = areas.index[areas.cumsum() > FAINT_AREA * size[0] * size[1] * rows["frame"].nunique()]
    return float(np.nextafter(too_dear[0], 1)) if len(too_dear) else DOUBTFUL
