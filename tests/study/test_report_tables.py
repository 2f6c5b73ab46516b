"""How the report prints a table."""

import pandas as pd

from tubelets_study.drawing.tables import as_cells, latex_table, markdown_table

SCORES = pd.DataFrame(
    {"set": ["a", "a", "b-1", "b-1"], "AP": [1.04, 0.96, -2.0, None], "gain": ["-1.0 [-3, +9]", "+0.5 [0, 1]"] * 2},
    index=[0, 0, 1, 1],
)


def test_the_best_of_each_group_is_bold_and_ties_are_as_printed():
    assert markdown_table(as_cells(SCORES, 1, highest=["AP"], lowest=["gain"], within="set")).splitlines() == [
        "| set | AP | gain |",
        "| --- | ---: | ---: |",
        "| a | **1.0** | **−1.0 [−3, +9]** |",
        "| a | **1.0** | +0.5 [0, 1] |",
        "| b-1 | **−2.0** | **−1.0 [−3, +9]** |",
        "| b-1 | – | +0.5 [0, 1] |",
    ]


def test_columns_can_compete_and_latex_names_a_group_once():
    lines = latex_table(as_cells(SCORES, 1, highest=["AP", "gain"], across=True), "set").splitlines()
    assert lines[6:9] == [
        r"\midrule",
        r"b-1 & $-$2.0 & {\bfseries\boldmath $-$1.0 {[}$-$3, +9{]}} \\",
        r" & – & {\bfseries\boldmath +0.5 {[}0, 1{]}} \\",
    ]


def test_hyphens_stay_apart_in_latex():
    assert "-{}-every a-{}-{}-b" in latex_table(pd.DataFrame({"option": ["--every a---b"]}))


def test_a_users_text_stays_text():
    cells = pd.DataFrame({"set": ["my_street & *co* 5% | [a](b)"]})
    assert r"my\_street \& \*co\* 5% \| [a\](b)" in markdown_table(cells)
    assert r"my\_street \& {*}co{*} 5\% \textbar{} {[}a{]}(b)" in latex_table(cells)
