"""Some footage's result, by the path that `tubelets refine` takes, with the pixels read only once."""

import shlex
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

import pandas as pd

from tubelets import alignment, refinement, refining
from tubelets.errors import InputError
from tubelets.evidence import Evidence
from tubelets.explore.footage import Footage, part_of
from tubelets.explore.notes import collected
from tubelets.explore.settings import Recipe
from tubelets.refinement.methods import configured
from tubelets.table import check, fact
from tubelets.vision.render import aligned
from tubelets.vision.video import Video, open_video


class Review:
    """`video` is there if the boxes can be drawn on it. `unfit` says why refining goes without the footage's video.

    `table` has the detections with what the video says of itself. `report` is told of slow work before it starts.
    """

    def __init__(self, footage: Footage, report: Callable[[str], None]) -> None:
        self.footage, self._report = footage, report
        self._inputs = _inputs(footage)
        self.table = self._read = alignment.settled(check(footage.detections))
        self.video: Video | None = None
        self.length: int | None = None
        self.unfit: str | None = None
        self.notes: list[str] = []
        self._evidence: dict[Hashable, Evidence] | None = None
        self._last: tuple[Recipe, pd.DataFrame, list[str]] | None = None
        if footage.video:
            report(f"Opening {footage.video.name}…")
            try:
                with collected() as self.notes:
                    self._open(footage.video)
            except (InputError, OSError) as error:
                self._go_without(error)

    def serves(self, footage: Footage) -> bool:
        """The videos of one file share a result, and so do the same boxes with other labels."""
        ours, theirs = self.footage.detections, footage.detections
        if _inputs(footage) != self._inputs:
            return False
        return ours is theirs or bool(footage.origin and not self.unfit and ours.equals(theirs))

    def _open(self, path: Path) -> None:
        video, own = open_video(path), part_of(self._read, self.footage.part)
        sized = alignment.in_pixels(own, self.footage.size or video.size)
        sized = alignment.with_facts(sized, image_size=self.footage.size or fact(sized, "image_size"))
        number = aligned(sized, video, strict=True)["frame"]
        self.video = video
        self.length = length = (video.frame_count or 0) if video.times is None else len(video.times)
        if number.min() < 0 or number.max() >= length:
            first = int(own["frame"].iloc[0] - number.iloc[0])
            raise InputError(
                f"{path}: its frames run from {first} to {first + length - 1}, but the boxes from "
                f"{own['frame'].min()} to {own['frame'].max()}: is it cut short, or another video?"
            )
        if (expected := fact(own, "frame_count")) and expected != length:
            self.notes.append(f"The boxes are of {expected:,} frames, but {path.name} has {length:,}: is it theirs?")
        elif not expected and number.max() < length // 2:
            self.notes.append(f"The boxes end after {number.max() + 1:,} of the {length:,} frames of {path.name}.")
        self.table = self._with_video(path, "seq-nms")[0]  # a method that needs no pixels

    def _with_video(self, path: Path, method: str) -> tuple[pd.DataFrame, dict[Hashable, Evidence]]:
        return refining.with_video(self._read, path, method, self.footage.fps, self.footage.size, None, False)

    def _go_without(self, error: Exception) -> None:
        self.table, self.unfit = self._read, f"Refined without the video. {error}"

    def refine(self, recipe: Recipe) -> tuple[pd.DataFrame, list[str]]:
        """The result, and the warnings that came with it."""
        if self._last and self._last[0] == recipe:
            return self._last[1:]
        settings = refining.for_scores_from(recipe.min_score, recipe.method, dict(recipe.settings))
        model: Any = settings.pop("model", None)
        configured(recipe.method, model, settings)  # fails sooner than the video is read
        with collected() as notes:
            evidence = self._observed() if refining.uses_pixels(recipe.method, False) else None
            self._report("Refining…")
            facts = {"fps": self.footage.fps, "image_size": self.footage.size, "evidence": evidence}
            refined = refinement.refine(self.table, recipe.method, model=model, **facts, **settings)  # type: ignore[arg-type]
            refined = refining.chosen(refined, recipe.labels, recipe.min_score, recipe.min_duration)
        self._last = recipe, refined, notes
        return refined, notes

    def _observed(self) -> dict[Hashable, Evidence] | None:
        if self._evidence is None and self.footage.video and not self.unfit:
            self._report(f"Reading the pixels of {self.length:,} frames, once…")
            try:
                self._evidence = self._with_video(self.footage.video, refinement.DEFAULT_METHOD)[1]
            except InputError as error:
                self._go_without(error)
        return self._evidence

    def command(self, recipe: Recipe, output: Path, format: str | None = None) -> str | None:
        """The line for a POSIX shell that writes the same file. None for tables that came from no file."""
        if not (origin := self.footage.origin):
            return None
        reading = origin.supplied | origin.given
        if "image_size" in reading:
            reading["image_size"] = "{:.0f}x{:.0f}".format(*reading["image_size"])
        if isinstance(columns := reading.get("columns"), dict | list | tuple):
            reading["columns"] = ",".join(map("=".join, columns.items()) if isinstance(columns, dict) else columns)
        options = [("video", None if self.unfit else origin.video), *reading.items(), *recipe.options()]
        words = ["tubelets", "refine", str(origin.detections), "-o", str(output)]
        for name, value in [*options, ("format", format)]:
            words += [] if value is None else [f"--{name.replace('_', '-')}", str(value)]
        return shlex.join(words)


def _inputs(footage: Footage) -> tuple[Any, ...]:
    """What a result depends on beside the boxes, and when its files last changed."""
    origin = footage.origin
    files = [footage.video, origin and origin.detections]
    changed = [file.stat().st_mtime_ns for file in files if file and file.exists()]
    return files, changed, footage.fps, footage.size, origin and origin.supplied | origin.given
