"""Gather the stages' sections into `reports/<study>`."""

import json
import shutil
from pathlib import Path

import pandas as pd
import yaml

from tubelets_study.drawing.report import markdown_table
from tubelets_study.project import Study, find_root

_PREFACES = {
    "sample": "**Staged data.** These videos were made from a seed, to show that the study runs. Quote nothing from "
    "this page: the real results are in [the benchmarks report](../benchmarks/README.md).",
    "benchmarks": "Real videos, unless a caption says staged. A paper's own figures are marked as quoted.",
}
_METHOD = """Written by `dvc repro` with [these settings](params.yaml). Scores are in percent. Brackets hold 95%
intervals from a paired bootstrap over videos; a claim is undecided where its interval holds zero, or where our data
cannot test it. Learned methods are scored on videos that their models did not see.
[docs/study.md](../../docs/study.md) gives the method."""


def publish(study: Study) -> Path:
    """Copy every stage's tables and figures, in the order of dvc.yaml, and write the page that shows them."""
    stages = yaml.safe_load((find_root() / "dvc.yaml").read_text(encoding="utf-8"))["stages"]
    folders = [folder for stage in stages if (folder := find_root() / "work" / study.name / stage / "report").is_dir()]
    sections = [json.loads((folder / "section.json").read_bytes()) for folder in folders]
    for kind in ("tables", "figures", "frames"):
        shutil.rmtree(study.reports / kind, ignore_errors=True)
        (study.reports / kind).mkdir(parents=True)
        for file in (file for folder in folders for file in (folder / kind).glob("*")):
            shutil.copyfile(file, study.reports / kind / file.name)
    shutil.copyfile(study.folder("evaluate") / "metrics.json", study.reports / "metrics.json")
    (study.reports / "params.yaml").write_text(yaml.safe_dump(study.settings(), sort_keys=False), encoding="utf-8")

    claims = pd.DataFrame(
        {"claim": claim} | about for section in sections for claim, about in section["claims"].items()
    )
    claims.to_csv(study.reports / "tables" / "claims.csv", index=False)
    page = [f"# Results: {study.name}", _PREFACES[study.name], _METHOD]
    for paper, some in claims.groupby("paper", sort=False):
        counts = ", ".join(f"{count} {verdict}" for verdict, count in some["verdict"].value_counts().items())
        page += [f"## Claims: {paper}", f"{counts}.", markdown_table(some[["claim", "measurement", "verdict"]])]
    for section in sections:
        page += [f"## {section['title']}", *section["blocks"].values()]
    (study.reports / "README.md").write_text("\n\n".join(map(str.strip, page)) + "\n", encoding="utf-8")
    return study.reports / "README.md"
