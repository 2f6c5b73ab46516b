"""What a drawing stage adds to the report: tables, figures and verdicts on a paper's claims.

They stay in the stage's own folder until the last stage publishes them, so a failed run never damages `reports/`.
"""

import json
import re
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from tubelets_study.project import Study


def markdown_text(value: object) -> str:
    return re.sub(r"([\\`*_|<>&$]|\](?=\())", r"\\\1", " ".join(str(value).split()))


def markdown_table(cells: pd.DataFrame) -> str:
    rows = [[markdown_text(cell) for cell in row] for row in [cells.columns, *cells.to_numpy()]]
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * cells.shape[1], *rows[1:]]) + "\n"


_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}", "≥": r"$\geq$", "≤": r"$\leq$",
}  # fmt: skip


def latex_table(cells: pd.DataFrame) -> str:
    """A `tabular` for the booktabs package."""
    escapes = str.maketrans(_LATEX)
    header, *body = (
        " & ".join(" ".join(str(cell).split()).translate(escapes) for cell in row) + r" \\"
        for row in [cells.columns, *cells.to_numpy()]
    )
    begin = rf"\begin{{tabular}}{{l{'r' * (cells.shape[1] - 1)}}}"
    return "\n".join([begin, r"\toprule", header, r"\midrule", *body, r"\bottomrule", r"\end{tabular}", ""])


def _cell(value: object, decimals: int) -> str:
    if pd.isna(value):
        return "–"
    return f"{value:z.{decimals}f}" if isinstance(value, float) else str(value)


def _not_a_formula(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r")) else value


class Report:
    """One section. Its title, and the names of its tables and figures (file stems), must be unique across stages."""

    def __init__(self, study: Study, stage: str, title: str) -> None:
        self.staged = study.staged
        self.folder = study.folder(stage) / "report"
        for kind in ("tables", "figures", "frames"):
            (self.folder / kind).mkdir(parents=True, exist_ok=True)
        self.title = title
        self.section: dict[str, Any] = {"blocks": {}, "claims": {}}

    def table(
        self, name: str, table: pd.DataFrame, caption: str, *, decimals: int = 2, shown: pd.DataFrame | None = None
    ) -> pd.DataFrame:
        """Save the columns (not the index) as CSV, Markdown and LaTeX. `shown` is another layout for the last two."""
        cells = (table if shown is None else shown).astype(object).map(_cell, decimals=decimals)
        stem = self.folder / "tables" / name
        table.round(decimals + 2).map(_not_a_formula).to_csv(stem.with_suffix(".csv"), index=False)
        stem.with_suffix(".md").write_text(markdown_table(cells), encoding="utf-8")
        stem.with_suffix(".tex").write_text(latex_table(cells), encoding="utf-8")
        links = f"[CSV](tables/{name}.csv), [LaTeX](tables/{name}.tex)"
        self.text(f"table {name}", f"{caption} ({links})\n\n{markdown_table(cells)}")
        return cells

    def figure(self, name: str, figure: Figure, caption: str, *, shows_data: bool = False) -> None:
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
            self.text(f"figure {name}", f"{caption} {where}; see [the staged one](../sample/figures/{name}.png).")
        else:
            self.text(f"figure {name}", f"![{name}](figures/{name}.png)\n\n{caption} ([PDF](figures/{name}.pdf))")

    def claim(self, paper: str, claim: str, measurement: str, held: bool | None) -> None:
        """Record a claim of `paper`, or a target of ours. `held` is None where the data cannot decide."""
        verdict = "undecided" if held is None else "held" if held else "failed"
        self.section["claims"][claim] = {"paper": paper, "measurement": measurement, "verdict": verdict}
        self._save()
        print(f"{verdict.upper()}: {claim}\n  {measurement}")

    def text(self, name: str, markdown: str) -> None:
        """Add a paragraph. Running a cell again replaces the block of the same name."""
        self.section["blocks"][name] = markdown.strip()
        self._save()

    def _save(self) -> None:
        path = self.folder / "sections.json"
        sections = json.loads(path.read_bytes()) if path.exists() else {}
        path.write_text(json.dumps(sections | {self.title: self.section}, indent=1), encoding="utf-8")
