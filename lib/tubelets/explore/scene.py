"""What the page draws: copies of the boxes, on their pictures and in fractions of them. Results are never changed."""

from typing import Any

import numpy as np
import pandas as pd

from tubelets import alignment
from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.explore.footage import Footage, part_of
from tubelets.explore.mistakes import mistakes, scope
from tubelets.explore.review import Review
from tubelets.explore.settings import Recipe
from tubelets.metrics import evaluate
from tubelets.metrics.pairing import lined_up
from tubelets.refinement import DEFAULT_METHOD
from tubelets.refinement.tables import ASSUMED_FPS, timestamps
from tubelets.table import CORNERS, NO_OBJECT, check, fact, with_best_class
from tubelets.vision.video import ImageFolder

SHAPE_OF_FRACTIONS = 16 / 9


class Scene:
    """One video's `layers`: the raw boxes, the objects, and perhaps the truth. `problem` says why that is left out."""

    def __init__(self, footage: Footage, review: Review, recipe: Recipe, refined: pd.DataFrame) -> None:
        self._footage, self._review, self._recipe = footage, review, recipe
        self._raw, self._refined = (part_of(table, footage.part) for table in (review.table, refined))
        self._size = fact(self._refined, "image_size") or fact(self._raw, "image_size")
        if review.video and (self._size is None or tuple(self._size) == alignment.FRACTIONS):
            self._size = review.video.size
        self._raw = alignment.in_pixels(self._raw, self._size)
        self._refined = alignment.in_pixels(self._refined, self._size)
        self._extent = self._size or tuple(self._raw[["x2", "y2"]].max().clip(lower=1))
        self._placed = alignment.pictures(self._raw, frame_count=review.length)
        self._first = int(self._raw["frame"].iloc[0] - self._placed.number[0])
        self._lowest = CONFIDENT if recipe.min_score is None else recipe.min_score

        raw, objects = _with_area(with_best_class(self._raw)), self._refined[self._refined["track_id"] != NO_OBJECT]
        if recipe.method != DEFAULT_METHOD:  # the papers' methods give every box a track
            objects = objects[objects["score"] >= self._lowest]
        raw = raw[raw["score"] >= self._lowest].filter(["video", "frame", *CORNERS, "score", "label"])
        if recipe.labels:
            raw = raw[raw["label"].str.casefold().isin([label.casefold() for label in recipe.labels])]
        self.layers = {"raw": raw, "refined": _with_area(objects)}
        self.notes: list[str] = []
        self.problem: str | None = None
        self._truth: pd.DataFrame | None = None
        if footage.truth is not None:
            try:
                self._judge(check(part_of(footage.truth, footage.part), "labels", scored=False))
            except InputError as error:
                self.problem = f"The labels are left out: {error}"

    def _judge(self, truth: pd.DataFrame) -> None:
        if truth.empty:
            raise InputError("they have no box for this video")
        if "video" in truth and "video" in self._raw and truth["video"].nunique() > 1:
            truth = part_of(truth, self._raw["video"].iloc[0])
        truth = alignment.in_pixels(truth, self._size)
        evaluate(self._raw, truth, tracking=False)  # refuses labels of other classes or videos
        lined = lined_up(self._raw, truth)
        shift, size = int(lined["frame"].iloc[0] - self._raw["frame"].iloc[0]), fact(truth, "image_size")
        moved = alignment.shifted(truth, -shift)
        moved = alignment.resized(moved, self._size) if size and self._size else moved
        if "label" in lined and not lined["label"].iloc[:1].equals(self._raw["label"].iloc[:1]):
            moved = moved.assign(label=moved["label"].where(moved["label"] == "", self._raw["label"].iloc[0]))
        classes, is_sparse, self.notes = scope(self._raw, self.layers["refined"], moved)
        if self._recipe.labels:
            classes &= {label.casefold() for label in self._recipe.labels}
        verdicts, is_scored = {}, self._footage.is_scored
        for name, table in self.layers.items():
            judged = np.asarray(is_scored(table)) if is_scored else np.ones(len(table), bool)
            judged = judged & table["frame"].isin(moved["frame"]).to_numpy() if is_sparse else judged
            found, verdicts[name], switched_from = mistakes(table, moved, classes, judged)
            self.layers[name] = table.assign(verdict=found, switched_from=switched_from)
        self.layers["truth"] = moved.assign(verdict=verdicts["refined"], raw_verdict=verdicts["raw"])
        self._truth = truth

    def figures(self) -> dict[str, dict[str, float | None]]:
        """As `evaluate` scores this video. Formats for tracks hold the objects only."""
        if self._truth is None:
            return {}
        is_scored, objects = self._footage.is_scored, self._refined[self._refined["track_id"] != NO_OBJECT]
        tables = {"Raw": self._raw, "All rows": self._refined, "Objects": objects}
        if is_scored:
            tables = {name: (best := with_best_class(table))[is_scored(best)] for name, table in tables.items()}
        return {name: evaluate(table, self._truth, tracking=name != "All rows") for name, table in tables.items()}

    def for_page(self) -> dict[str, Any]:
        video, layers = self._review.video, {name: self._packed(table) for name, table in self.layers.items()}
        frames = np.concatenate([self._pictures(table) for table in (self._raw, *self.layers.values())])
        start, end = int(frames.min()), int(frames.max())
        if video:
            start, end = min(start, 0), max(end, (self._review.length or video.frame_count or 0) - 1)
            shape = float(video.size[0] * video.pixel_aspect / video.size[1])
        else:
            shape = SHAPE_OF_FRACTIONS if alignment.in_fractions(self._raw) else self._extent[0] / self._extent[1]
        return {
            "layers": layers,
            "start": start,
            "end": end,
            "first": self._first,
            "shape": shape,
            "rate": self._rate()[0],
            "hasVideo": video is not None,
            "facts": self._facts(),
        }

    def _pictures(self, table: pd.DataFrame) -> np.ndarray:
        video = self._review.video
        if isinstance(video, ImageFolder) and "file_names" in self._raw.attrs:  # these pair with images by name
            frames = alignment.with_facts(table[["frame"]], file_names=True, first_frame=self._first)
            return alignment.pictures(frames, images=video.images).number
        return table["frame"].to_numpy() - self._first

    def _packed(self, table: pd.DataFrame) -> dict[str, Any]:
        """Columns as bytes, in order of frame."""
        table = table.sort_values("frame", kind="stable")
        codes, labels = pd.factorize(table["label"].astype(str))
        numbers = table.filter(["score", "filled", "link_score", "verdict", "raw_verdict", "switched_from"])
        columns = {name: numbers[name].to_numpy(float, na_value=np.nan) for name in numbers} | {"label": codes}
        columns |= {name: table[name].to_numpy(float) / self._extent[at % 2] for at, name in enumerate(CORNERS)}
        if "track_id" in table:
            ids = table["track_id"]
            columns["track"] = ids.fillna(NO_OBJECT) if ids.dtype.kind in "iuf" else pd.factorize(ids)[0]
        return {
            "frame": self._pictures(table).astype("<f8").tobytes(),
            "columns": {name: np.asarray(values, "<f4").tobytes() for name, values in columns.items()},
            "labels": labels.tolist(),
        }

    def _source(self, option: str, otherwise: str) -> str:
        origin = self._footage.origin
        if origin and option in origin.given:
            return "given"
        return "from the labels" if origin and option in origin.supplied else otherwise

    def _rate(self) -> tuple[float, str]:
        video, stamps = self._review.video, timestamps(self._raw)
        if self._footage.fps:
            return self._footage.fps, self._source("fps", "given")
        if rate := fact(self._raw, "fps"):
            return rate, "from the video" if video and video.fps == rate else "from the boxes"
        if stamps is not None and (seconds := np.nanmax(stamps) - np.nanmin(stamps)) > 0:
            return float(max(np.ptp(self._raw["frame"].to_numpy()), 1) / seconds), "from the times"
        return ASSUMED_FPS, "assumed"

    def _facts(self) -> list[tuple[str, str]]:
        """What the result rests on, and where each fact came from."""
        (rate, rate_source), read, origin = self._rate(), self._footage.detections, self._footage.origin
        size = "{:.0f}×{:.0f}".format(*self._extent)
        if alignment.in_fractions(self._raw):
            size, size_source = "16:9", "assumed"
        elif self._footage.size:
            size_source = self._source("image_size", "given")
        elif read.attrs.get("image_size") is not None and not alignment.in_fractions(read):
            size_source = "from the boxes"
        elif self._review.video and not self._review.unfit:
            size_source = "from the video"
        else:
            size, size_source = "an image just large enough for the boxes", "assumed"
        first_source = "assumed" if self._placed.presumed else self._source("first_frame", "from the boxes")
        scale = origin.given.get("scores") if origin else None
        return [
            (f"{rate:.4g} fps", rate_source),
            (f"first frame {self._first}", first_source),
            (size, size_source),
            (f"scores in {scale or '0–1'}", f"raw boxes drawn from {self._lowest:g}"),
        ]


def _with_area(table: pd.DataFrame) -> pd.DataFrame:
    return table[(table["x2"] > table["x1"]) & (table["y2"] > table["y1"])]
