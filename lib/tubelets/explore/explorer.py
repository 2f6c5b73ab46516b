"""The widget: what the page may ask for, and what it is told."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import anywidget
import pandas as pd
import traitlets

from tubelets import formats
from tubelets.errors import InputError
from tubelets.explore.footage import Footage, own_footage
from tubelets.explore.notes import collected
from tubelets.explore.pictures import Pictures
from tubelets.explore.review import Review
from tubelets.explore.scene import Scene
from tubelets.explore.settings import Recipe, defaults_of, fields_of
from tubelets.refinement import METHODS
from tubelets.refinement.methods import configured

PAGE = Path(__file__).with_name("page")
# They make one module, in this order, since a widget's module cannot import the files beside it.
SCRIPTS = ["dom", "scene", "frames", "player", "stage", "timeline", "lists", "forms", "main"]


class Explorer(anywidget.AnyWidget):
    """Play a video with its objects, look at the errors and the doubtful joins, change settings, and save.

    `refined` is what `tubelets refine` gives for the footage on show, and `command` is that command.
    """

    _esm = "\n".join((PAGE / f"{name}.js").read_text(encoding="utf-8") for name in SCRIPTS)
    _css = (PAGE / "style.css").read_text(encoding="utf-8")

    scene = traitlets.Dict().tag(sync=True)
    form = traitlets.Dict().tag(sync=True)
    figures = traitlets.Dict().tag(sync=True)
    problems = traitlets.Dict().tag(sync=True)  # by subject; each stays until its own subject is put right
    notes = traitlets.List(traitlets.Unicode()).tag(sync=True)
    saving = traitlets.Dict().tag(sync=True)
    busy = traitlets.Unicode().tag(sync=True)

    def __init__(self, footage: Iterable[Footage] = ()) -> None:
        super().__init__()
        self.footage: dict[str, Footage] = {}
        self.refined: pd.DataFrame | None = None
        self._shown: str | None = None
        self._review: Review | None = None
        self._readers: dict[str, Pictures] = {}
        self._recipe, self._remembered = Recipe(), dict[str, dict[str, Any]]()
        self._output: tuple[Path, str | None] = Path("refined.csv"), None
        self._inputs: set[Path | None] = set()
        self._reviews: dict[str, Review] = {}
        self._revisions = count()
        self.on_msg(self._answer)
        self.footage = self._with(list(footage))
        with self._on_page("files"):
            if self.footage:
                self.show(next(iter(self.footage)))

    @property
    def command(self) -> str | None:
        output, format = self._output
        return self._review.command(self._recipe, output.expanduser().absolute(), format) if self._review else None

    def open_files(self, detections: str | Path, **others: Any) -> None:
        """Add the footage that `own_footage` gives, and show it. Bad files change nothing."""
        if not detections:
            raise InputError("Give the path of a file or folder of detections.")
        self.busy = "Reading the files…"
        added = own_footage(detections, **others)
        offered = self._with(added)
        self._show(next(name for name, one in offered.items() if one is added[0]), self._recipe, offered)

    def show(self, name: str) -> None:
        """Turn to another of `footage`."""
        self._show(name, self._recipe, self.footage)

    def choose(self, method: str | None = None, **changes: Any) -> None:
        """Change the method, its settings, `labels`, `min_score` or `min_duration`. None restores a default."""
        method = method or self._recipe.method
        configured(method, None, {})  # refuses an unknown name
        choice = {name: changes.pop(name) for name in ("labels", "min_score", "min_duration") if name in changes}
        if "labels" in choice:
            choice["labels"] = (labels,) if isinstance(labels := choice["labels"], str) else tuple(labels or ())
        if (choice.get("min_duration") or 0) < 0:
            raise InputError(f"min_duration must be 0 or more, not {choice['min_duration']}")
        defaults, settings = defaults_of(method), self._remembered.get(method, {}) | changes
        settings = {name: value for name, value in settings.items() if value not in (None, defaults.get(name))}
        recipe = replace(self._recipe, method=method, settings=settings, **choice)
        if self._shown is not None:
            self._show(self._shown, recipe, self.footage)
        self._recipe, self._remembered[method] = recipe, settings
        self._tell()

    def save(self, path: str | Path, format: str | None = None) -> None:
        """Write `refined` as `command` would. No file that the explorer has opened is replaced."""
        if self.refined is None:
            raise InputError("There is nothing to save: open a file of detections first.")
        self._output = Path(path), format
        formats.write(self.refined, Path(path).expanduser(), format, inputs=self._protected())

    def _protected(self) -> list[Path | None]:
        models = (settings.get("model") for settings in self._remembered.values())
        return [*self._inputs, *(Path(model) for model in models if isinstance(model, str | Path))]

    def _with(self, added: list[Footage]) -> dict[str, Footage]:
        """The footage on offer with these too. Only the same file, opened again, takes another's place."""
        offered = dict(self.footage)
        for one in added:
            names = (one.name if number == 1 else f"{one.name} ({number})" for number in count(1))
            offered[next(name for name in names if name not in offered or _same_boxes(offered[name], one))] = one
            self._inputs.add(one.video)
            if origin := one.origin:
                index = origin.given.get("index")
                self._inputs |= {origin.detections, origin.truth, Path(index) if index else None}
        return offered

    def _show(self, name: str, recipe: Recipe, offered: dict[str, Footage]) -> None:
        """All that can fail comes first, so that a failure leaves the page and `refined` as they were."""
        footage = offered[name]
        if footage.detections.empty:
            raise InputError(f"{name} has no boxes.")
        review = next((one for one in self._reviews.values() if one.serves(footage)), None)
        review = review or Review(footage, lambda work: setattr(self, "busy", work))
        refined, warnings = review.refine(recipe)
        with collected() as notes:
            scene = Scene(footage, review, recipe, refined)
            page = scene.for_page()

        is_other = review is not self._review or name != self._shown
        if is_other:
            video, seekable = review.video, review.length is not None
            self._readers = {use: Pictures(video, seekable) for use in ("frames", "cuttings")} if video else {}
            self._set_problem("frames", None)
        self.footage, self._shown, self._review, self._recipe, self.refined = offered, name, review, recipe, refined
        self._reviews[name] = review
        notes += [*(footage.origin.notes if footage.origin else ()), *review.notes, *warnings, *scene.notes]
        if not len(scene.layers["refined"]):
            notes.append("No object was found. If the detector's scores run low, give a lower min_score in Settings.")
        with self.hold_sync():
            self.scene = page | {"key": next(self._revisions) if is_other else self.scene["key"]}
            # The page has a line of its own for what was assumed.
            self.notes = [note for note in dict.fromkeys(notes) if not note.startswith("Assumed ")]
            self._set_problem("video", review.unfit)
            self._set_problem("labels", scene.problem)
            self.figures, self.busy = {}, "Scoring…"
            self._tell()
        try:
            with collected():  # the same warnings again
                self.figures = scene.figures()
        except InputError as error:
            self._set_problem("labels", f"No figures: {error}")
        self.busy = ""

    def _tell(self, saved: str = "", exists: bool = False) -> None:
        """Give the page's fields the values that `refined` was made with."""
        footage = self.footage.get(self._shown or "")
        files = {}
        if footage and (origin := footage.origin):
            paths = {"detections": origin.detections, "truth": origin.truth, "video": origin.video}
            files = {name: str(one) if isinstance(one, Path) else one for name, one in (paths | origin.given).items()}
        recipe, (output, format) = self._recipe, self._output
        self.form = {
            "revision": next(self._revisions),  # so that a refused value is taken back
            "names": list(self.footage),
            "shown": self._shown,
            "files": files,
            "methods": list(METHODS),
            "method": recipe.method,
            "settings": fields_of(recipe),
            "choice": {"labels": recipe.labels, "min_score": recipe.min_score, "min_duration": recipe.min_duration},
            "formats": list(formats.FORMATS),
        }
        self.saving = {"path": str(output), "format": format, "command": self.command, "saved": saved, "exists": exists}

    def _set_problem(self, subject: str, text: str | None) -> None:
        others = {name: told for name, told in self.problems.items() if name != subject}
        self.problems = others | ({subject: text} if text else {})

    @contextmanager
    def _on_page(self, subject: str) -> Iterator[None]:
        """JupyterLab hides a callback's errors in its log, so show them on the page."""
        self._set_problem(subject, None)
        try:
            yield
        except (InputError, OSError) as error:
            self._set_problem(subject, str(error))
        except Exception as error:
            self._set_problem(subject, f"{type(error).__name__}: {error}")
            raise
        finally:
            self.busy = ""
            if subject != "saving" or subject in self.problems:
                self._tell()

    def _answer(self, _: object, request: dict[str, Any], buffers: object) -> None:
        match request:
            case {"ask": "frames" | "cuttings"}:
                self._send_pictures(request)
            case {"ask": "open", "files": files}:
                with self._on_page("files"):
                    self.open_files(**files)
            case {"ask": "show", "name": name}:
                with self._on_page("files"):
                    self.show(name)
            case {"ask": "choose", "changes": changes}:
                with self._on_page("settings"):
                    self.choose(**changes)
            case {"ask": "name", "path": path, "format": format}:
                self._output = Path(path), format
                self._tell()
            case {"ask": "save", "path": path, "format": format, "replace": may_replace}:
                with self._on_page("saving"):
                    self._save_asking(path, format, may_replace)
            case {"ask": "dismiss", "subject": subject}:
                self._set_problem(subject, None)

    def _save_asking(self, text: str, format: str | None, may_replace: bool) -> None:
        if not text:
            raise InputError("Give the name of the file to save.")
        self._output, path = (Path(text), format), Path(text).expanduser().absolute()
        formats.check_output(path, format, inputs=self._protected())
        if path.exists() and not may_replace:
            return self._tell(f"{path} exists already.", exists=True)
        self.busy = "Saving…"
        with collected() as notes:
            self.save(text, format)
        self._tell(" ".join([f"Wrote {path}.", *notes]))

    def _send_pictures(self, request: dict[str, Any]) -> None:
        """Always answers, since the page waits for it. A picture that cannot be had is empty."""
        reader = self._readers.get(request["ask"]) if request["key"] == self.scene.get("key") else None
        pictures: list[bytes] = []
        try:
            if reader and request["ask"] == "frames":
                pictures.extend(reader.frame(number, request["whole"]) for number in request["wanted"])
            elif reader:
                pictures.extend(reader.cutting(number, box) for number, *box in request["wanted"])
        except (InputError, OSError) as error:
            self._set_problem("frames", str(error))
        finally:
            self.send({"answer": request["id"]}, pictures + [b""] * (len(request["wanted"]) - len(pictures)))


def _same_boxes(one: Footage, other: Footage) -> bool:
    return bool(one.origin and other.origin and one.origin.detections == other.origin.detections)
