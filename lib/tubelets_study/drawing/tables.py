"""A table as Markdown or LaTeX, with real minus signs and its best values in bold."""

import re
from collections.abc import Sequence

import pandas as pd

_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "|": r"\textbar{}",
    "<": r"\textless{}", ">": r"\textgreater{}", "[": "{[}", "]": "{]}", "*": "{*}", "≥": r"$\geq$", "≤": r"$\leq$",
    "−": "$-$", "→": r"$\rightarrow$",
}  # fmt: skip


class Best(str):
    """A cell to print in bold."""


def with_minus_signs(text: str) -> str:
    """The hyphen of `-0.5` is a minus sign, and that of `table-1` is not."""
    return re.sub(r"(?<![^\s\[(])-(?=\d)", "−", text)


def markdown_text(value: object) -> str:
    text = re.sub(r"([\\`*_|<>&$]|\](?=\())", r"\\\1", with_minus_signs(" ".join(str(value).split())))
    return f"**{text}**" if isinstance(value, Best) else text


def latex_text(value: object) -> str:
    text = with_minus_signs(" ".join(str(value).split())).translate(str.maketrans(_LATEX))
    text = re.sub("-(?=-)", "-{}", text)  # or LaTeX would join them into a dash
    return rf"{{\bfseries\boldmath {text}}}" if isinstance(value, Best) else text


def as_cells(
    table: pd.DataFrame,
    decimals: int = 2,
    *,
    highest: Sequence[str] = (),
    lowest: Sequence[str] = (),
    within: str | None = None,
    across: bool = False,
) -> pd.DataFrame:
    """Text for each value, with the best of the `highest` and `lowest` columns marked.

    A column's rows compete, in groups that share the column `within`; with `across`, a row's columns do. A cell counts
    by the number that it starts with, as printed, so that equal cells are bold alike.
    """

    def cell(value: object) -> str:
        if pd.isna(value):
            return "–"
        return f"{value:z.{decimals}f}" if isinstance(value, float) else str(value)

    cells = table.reset_index(drop=True).astype(object).map(cell).astype(object)
    for columns, sign in ((list(highest), 1), (list(lowest), -1)):
        if not columns:
            continue
        merit = sign * cells[columns].apply(lambda texts: texts.str.extract(r"^([-+]?\d+\.?\d*)")[0]).astype(float)
        if across:
            best = merit.eq(merit.max(axis=1), axis=0)
        else:
            best = merit.eq(merit.groupby(cells[within]).transform("max") if within else merit.max())
        for column in columns:
            marked = [Best(text) if wins else text for text, wins in zip(cells[column], best[column], strict=True)]
            cells[column] = pd.Series(marked, dtype=object)
    return cells


def _numeric(cells: pd.DataFrame) -> list[bool]:
    """The columns with no letters, which align on the right."""
    return [not any(re.search(r"[^\W\d]", str(text)) for text in texts) for _, texts in cells.items()]


def markdown_table(cells: pd.DataFrame) -> str:
    header, *body = ([markdown_text(cell) for cell in row] for row in [cells.columns, *cells.to_numpy()])
    rule = ["---:" if numeric else "---" for numeric in _numeric(cells)]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, rule, *body]) + "\n"


def latex_table(cells: pd.DataFrame, within: str | None = None) -> str:
    """A `tabular` for the booktabs package. Rows that share the column `within` name it once, under a rule."""

    def line(row: Sequence[object]) -> str:
        return " & ".join(map(latex_text, row)) + r" \\"

    alignment = "".join("r" if numeric else "l" for numeric in _numeric(cells))
    lines = [rf"\begin{{tabular}}{{@{{}}{alignment}@{{}}}}", r"\toprule", line(list(cells.columns))]
    for group in [rows for _, rows in cells.groupby(within, sort=False)] if within else [cells]:
        rows = group.to_numpy(object, copy=True)
        if within:
            rows[1:, list(cells.columns).index(within)] = ""
        lines += [r"\midrule", *map(line, rows)]
    return "\n".join([*lines, r"\bottomrule", r"\end{tabular}", ""])
