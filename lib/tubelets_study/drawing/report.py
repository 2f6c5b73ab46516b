"""What a drawing stage adds to the report: tables, figures, findings and verdicts.

They stay in the stage's own folder until the last stage publishes them, so a failed run never damages `reports/`.
"""

import json
import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from tubelets_study.drawing.tables import as_cells, latex_table, markdown_table, with_minus_signs
from tubelets_study.project import Study

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# The report's pages, in their order.
TOPICS = {
    "peers": "Against the trackers",
    "stitch": "The default method",
    "pixels": "Using the pixels",
    "live": "Live video",
    "speed": "Speed",
    "repp": "Reproducing REPP",
    "data": "The data, and REPP's models",
    "swarm": "Reproducing the swarm of hypotheses",
}
VERDICTS = ["held", "fails in its own setting", "does not carry over", "undecided", "not tested"]


def _not_a_formula(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value


class Report:
    """A section of the page `topic`, which is the stage's name after `plot_` unless given.

    Its title, and the names of its tables, figures and curves (file stems), must be unique across stages.
    """

    def __init__(self, study: Study, stage: str, title: str, topic: str | None = None) -> None:
        self.staged = study.staged
        self.folder = study.folder(stage) / "report"
        for kind in ("tables", "figures", "frames", "curves"):
            (self.folder / kind).mkdir(parents=True, exist_ok=True)
        self.title = title
        self.section: dict[str, Any] = {"topic": topic or stage.removeprefix("plot_")}
        self.section |= {kind: {} for kind in ("blocks", "claims", "targets", "findings", "headlines")}

    def table(
        self,
        name: str,
        table: pd.DataFrame,
        caption: str,
        *,
        decimals: int = 2,
        shown: pd.DataFrame | None = None,
        highest: Sequence[str] = (),
        lowest: Sequence[str] = (),
        within: str | None = None,
        across: bool = False,
    ) -> pd.DataFrame:
        """Save the columns (not the index) as CSV, Markdown and LaTeX. `shown` is another layout for the last two.

        The last four options put the best values in bold: see `as_cells`.
        """
        laid_out = table if shown is None else shown
        cells = as_cells(laid_out, decimals, highest=highest, lowest=lowest, within=within, across=across)
        stem = self.folder / "tables" / name
        table.round(decimals + 2).map(_not_a_formula).to_csv(stem.with_suffix(".csv"), index=False)
        stem.with_suffix(".md").write_text(markdown_table(cells), encoding="utf-8")
        stem.with_suffix(".tex").write_text(latex_table(cells, within), encoding="utf-8")
        links = f"[CSV](../tables/{name}.csv), [LaTeX](../tables/{name}.tex)"
        self.text(f"table {name}", f"{caption} ({links})\n\n{markdown_table(cells)}")
        return cells

    def figure(self, name: str, figure: "Figure", caption: str, *, shows_data: bool = False) -> None:
        """Save as PNG and PDF. A figure that `shows_data` (pixels of a real data set) goes where git ignores it."""
        private = shows_data and not self.staged
        kind = "frames" if private else "figures"
        if self.staged:
            figure.text(1, 1, "staged data", ha="right", va="bottom", fontsize=6, color="0.4")
        stem = self.folder / kind / name
        # The layout is worked out once, where each save and the notebook's display would repeat it.
        figure.draw_without_rendering()
        figure.set_layout_engine("none")
        bounds = figure.get_tightbbox().padded(0.1)
        figure.savefig(stem.with_suffix(".png"), dpi=130 if shows_data else 200, bbox_inches=bounds)
        figure.savefig(stem.with_suffix(".pdf"), dpi=130, bbox_inches=bounds, metadata={"CreationDate": None})
        if private:
            where = f"It shows third-party frames, so git ignores `frames/{name}.png`"
            self.text(f"figure {name}", f"{caption} {where}; see [the staged one](../../sample/figures/{name}.png).")
        else:
            self.text(f"figure {name}", f"![{name}](../figures/{name}.png)\n\n{caption} ([PDF](../figures/{name}.pdf))")

    def curve(self, name: str, points: pd.DataFrame) -> None:
        """Save a row for each x and a column for each line, for the `plots` of dvc.yaml."""
        points.round(3).to_csv(self.folder / "curves" / f"{name}.csv", index=False)

    def claim(self, paper: str, claim: str, measurement: str, held: bool | str | None) -> None:
        """Judge a claim of `paper` with one of `VERDICTS`, or by whether it held on other data than the paper's."""
        verdicts = {True: "held", False: "does not carry over", None: "undecided"} | {word: word for word in VERDICTS}
        self.section["claims"][claim] = {"paper": paper, "measurement": measurement, "verdict": verdicts[held]}
        self._save()
        print(f"{verdicts[held].upper()}: {claim}\n  {measurement}")

    def target(self, target: str, measurement: str, met: bool) -> None:
        """Judge a target of our own."""
        verdict = "met" if met else "missed"
        self.section["targets"][target] = {"measurement": measurement, "verdict": verdict}
        self._save()
        print(f"{verdict.upper()}: {target}\n  {measurement}")

    def finding(self, name: str, markdown: str) -> None:
        """Add a sentence or two to the report's first screen, and to the top of this topic's page."""
        self.section["findings"][name] = with_minus_signs(markdown)
        self._save()
        print(markdown)

    def headline(self, **figures: float) -> None:
        """Add figures to metrics.json, under this topic."""
        measured = {name: round(float(value), 3) for name, value in figures.items() if math.isfinite(value)}
        self.section["headlines"] |= measured
        self._save()

    def text(self, name: str, markdown: str) -> None:
        """Add a paragraph. Running a cell again replaces the block of the same name."""
        self.section["blocks"][name] = markdown.strip()
        self._save()

    def _save(self) -> None:
        path = self.folder / "sections.json"
        sections = json.loads(path.read_bytes()) if path.exists() else {}
        path.write_text(json.dumps(sections | {self.title: self.section}, indent=1), encoding="utf-8")
