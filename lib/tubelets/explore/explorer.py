"""The widgets, and what each one changes."""

from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets
import pandas as pd

from tubelets.boxes import CONFIDENT
from tubelets.errors import InputError
from tubelets.explore import views
from tubelets.explore.footage import Footage, own_footage
from tubelets.explore.mistakes import worst_frames
from tubelets.metrics import evaluate
from tubelets.refinement import DEFAULT_METHOD, METHODS, refine
from tubelets.table import with_best_class
from tubelets.vision.render import BoxesByFrame

_WIDE_NAME = {"description_width": "initial"}


def _control(name: str, default: Any) -> widgets.ValueWidget | None:
    """A widget for a method's setting, if it is a switch or a number."""
    if isinstance(default, bool):
        return widgets.Checkbox(default, description=name, indent=False, layout={"width": "auto"})
    shared = {"description": name, "continuous_update": False, "style": _WIDE_NAME}
    if isinstance(default, int):
        return widgets.IntSlider(default, max=max(4 * default, 10), **shared)
    if isinstance(default, float):
        most = 1 if default < 1 else 4 * default
        return widgets.FloatSlider(default, max=most, step=0.005, readout_format=".3f", **shared)
    return None


class Explorer(widgets.VBox):
    """Pick a video, scrub through it, and move a method's settings. `refined` is the table on show."""

    def __init__(self, footage: Iterable[Footage] = ()) -> None:
        self.footage = {one.name: one for one in footage}
        self.refined: pd.DataFrame | None = None
        self.video = widgets.Dropdown(options=list(self.footage), description="Video", layout={"width": "30em"})
        self.method = widgets.Dropdown(options=list(METHODS), value=DEFAULT_METHOD, description="Method")
        self.settings = widgets.HBox(layout={"flex_flow": "row wrap", "grid_gap": "0 1.5em"})
        self.paths = {
            name: widgets.Text(placeholder=f"path of {what}", layout={"flex": "1"})
            for name, what in [
                ("detections", "detections"),
                ("truth", "labels (optional)"),
                ("video", "video (optional)"),
            ]
        }
        self.open_button = widgets.Button(description="Open")
        self.message = widgets.HTML()
        self.pictures = [widgets.Image(format="jpeg", layout={"width": "100%", "margin": "0"}) for _ in range(2)]
        self.frame = widgets.IntSlider(description="Frame", layout={"flex": "1"})
        self.minimum_score = widgets.FloatSlider(
            CONFIDENT, max=1, step=0.01, description="Lowest score", continuous_update=False, style=_WIDE_NAME
        )
        self.timeline, self.figures, self.worst_title = widgets.HTML(), widgets.HTML(), widgets.Label()
        self.worst = widgets.HBox(layout={"flex_flow": "row wrap"})
        titles = "Raw (true boxes are thin and white)", "Refined (filled boxes are dashed)"
        sides = [
            widgets.VBox([widgets.Label(title), picture], layout={"width": "49.5%"})
            for title, picture in zip(titles, self.pictures, strict=True)
        ]
        self.view = widgets.VBox(
            [
                widgets.HBox(sides, layout={"justify_content": "space-between"}),
                widgets.HBox([self.frame, self.minimum_score]),
                self.timeline,
                self.settings,
                self.figures,
                self.worst_title,
                self.worst,
            ],
            layout={"display": "none"},
        )
        own = widgets.HBox([*self.paths.values(), self.open_button])
        super().__init__([own, widgets.HBox([self.video, self.method]), self.message, self.view])

        self.open_button.on_click(self._guarded(self._open))
        self.video.observe(self._guarded(self._load), "value")
        self.method.observe(self._guarded(self._choose_method), "value")
        self.minimum_score.observe(self._guarded(self._judge), "value")
        self.frame.observe(self._guarded(self._draw), "value")
        self._guarded(self._choose_method)(None)
        self._guarded(self._load)(None)

    def _guarded(self, action: Callable[[], None]) -> Callable[[Any], None]:
        """JupyterLab hides a callback's errors in its log, so show them on the page."""

        def callback(_: Any) -> None:
            self.message.value = ""
            try:
                action()
            except (InputError, OSError) as error:
                self.message.value = f'<b style="color:var(--jp-error-color1)">{escape(str(error))}</b>'

        return callback

    def _open(self) -> None:
        paths = {name: Path(text).expanduser() for name, box in self.paths.items() if (text := box.value.strip(' "'))}
        if "detections" not in paths:
            raise InputError("Give the path of a file or folder of detections.")
        added = {one.name: one for one in own_footage(**paths)}
        self.footage = added | {name: one for name, one in self.footage.items() if name not in added}
        self.video.value = None
        self.video.options = list(self.footage)
        self.video.index = 0

    def _load(self) -> None:
        self.refined, self.view.layout.display = None, "none"
        if self.video.value is None:
            self.message.value = "Open your own files above, or run `make study` for the sample's videos."
            return
        shown = self.footage[self.video.value]
        boxes = pd.concat([shown.detections, shown.truth]).filter(["frame", "x2", "y2"])
        if boxes.empty:
            raise InputError(f"{shown.name} has no boxes.")
        self.screen = views.Screen(shown.video, shown.size or tuple(boxes[["x2", "y2"]].max().clip(lower=1)))
        first, last = int(boxes["frame"].min()), int(boxes["frame"].max())
        if self.screen.video:
            first, last = 0, max(last, (self.screen.video.frame_count or 0) - 1)
        with self.frame.hold_trait_notifications():
            self.frame.min, self.frame.max, self.frame.value = first, last, first
        self._refine()

    def _choose_method(self) -> None:
        defaults = METHODS[self.method.value].__kwdefaults__ or {}
        controls = [control for name in defaults if (control := _control(name, defaults[name]))]
        for control in controls:
            control.observe(self._guarded(self._refine), "value")
        self.settings.children = controls
        if self.refined is not None:
            self._refine()

    def _refine(self) -> None:
        shown = self.footage[self.video.value]
        settings = {control.description: control.value for control in self.settings.children}
        self.refined = refine(shown.detections, self.method.value, fps=shown.fps, image_size=shown.size, **settings)
        self.view.layout.display = None
        self.figures.value = ""
        self._judge()
        self.figures.value = ", ".join(f"{count:,} {what}" for what, count in self.refined.attrs["summary"].items())
        if shown.truth is not None:
            tables = {
                "raw": with_best_class(shown.detections) if shown.is_scored else shown.detections,
                "refined": self.refined,
            }
            self.figures.value += views.figures_table(
                {name: evaluate(self._scored(table), shown.truth) for name, table in tables.items()}
            )

    def _scored(self, table: pd.DataFrame) -> pd.DataFrame:
        is_scored = self.footage[self.video.value].is_scored
        return table[is_scored(table)] if is_scored else table

    def _judge(self) -> None:
        shown = self.footage[self.video.value]
        raw, refined = (with_best_class(table) for table in (shown.detections, self.refined))
        raw, refined = (table[table["score"] >= self.minimum_score.value] for table in (raw, refined))
        self.boxes = [BoxesByFrame(table) for table in (raw, refined)]
        self.truth = None if shown.truth is None else BoxesByFrame(shown.truth)
        self.tracks = views.timeline(refined, self.frame.min, self.frame.max)
        self._draw()
        if shown.truth is None:
            self.worst_title.value = "There are no labels, so these are the frames that refining changed most:"
            worst, wording = worst_frames(refined, raw), "{}: {} gone, {} new"
        else:
            self.worst_title.value = "The frames with the worst errors left:"
            worst, wording = worst_frames(self._scored(refined), shown.truth), "{}: {} missed, {} false"
        self.worst.children = [self._jump(row[0], wording.format(*row)) for row in worst.itertuples()]
        if worst.empty:
            self.worst_title.value += " none."

    def _jump(self, frame: int, text: str) -> widgets.Button:
        button = widgets.Button(description=text, layout={"width": "auto"})
        button.on_click(lambda _: setattr(self.frame, "value", frame))
        return button

    def _draw(self) -> None:
        if self.refined is None:
            return
        frame = self.frame.value
        for picture, boxes in zip(self.pictures, self.boxes, strict=True):
            picture.value = self.screen.picture(frame, boxes[frame], self.truth[frame] if self.truth else [])
        share = (frame - self.frame.min + 0.5) / (self.frame.max - self.frame.min + 1)
        self.timeline.value = views.with_cursor(self.tracks, share)
