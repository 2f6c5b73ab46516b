"""`dvc repro` on a tiny copy of the project, with a user's set, a user's method and a miniature ILSVRC2015."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import pytest
import yaml

from ilsvrc import write_ilsvrc
from samples import saved, street_frames, street_truth
from scenes import ROOT
from stages import STAGES, draws, rerun_by
from tubelets import write
from tubelets.formats import FORMATS
from tubelets.vision.video import write_video
from tubelets_study.pages import write_pages
from tubelets_study.ship import MODELS


def merged(settings, changes):
    if not (isinstance(settings, dict) and isinstance(changes, dict)):
        return changes
    return settings | {name: merged(settings.get(name), value) for name, value in changes.items()}


def change_settings(project, changes):
    settings = merged(yaml.safe_load((project / "params.yaml").read_bytes()), changes)
    (project / "params.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))


def dvc(project, *arguments):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "PYTHONPATH": str(project / "lib")}
    command = [sys.executable, "-m", "dvc", *arguments]
    done = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-4000:]
    return done.stdout


def repro(project, *arguments):
    """The stages that ran."""
    return set(re.findall(r"Running stage '(\w+)'", dvc(project, "repro", *arguments)))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for name in ("lib", "notebooks"):
        shutil.copytree(ROOT / name, project / name)
    for name in ("dvc.yaml", "params.yaml", "study.yaml", ".dvcignore"):
        shutil.copy(ROOT / name, project)
    saved(project / ".dvc" / "config", "[core]\nno_scm = True\nanalytics = false\ncheck_update = false\n")
    saved(project / "reports" / "benchmarks" / "README.md", "the real results")
    for tiny in sorted((ROOT / "tests").glob("tiny*.yaml")):
        change_settings(project, yaml.safe_load(tiny.read_bytes()))

    write_ilsvrc(project / "ILSVRC2015")
    write(street_truth(4), project / "truth.csv")
    write_video(project / "clip.mp4", street_frames(4), 10)
    (method,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "study.md").read_text(encoding="utf-8"), re.S)
    saved(project / "lib" / "tubelets_study" / "methods" / "running_mean.py", method)

    # A stage that reads a shipped model without listing it fails here.
    ran = repro(project, "prepare")
    shipped = [f"lib/tubelets/models/{name}" for name in MODELS.values()]
    for file in shipped:
        (project / file).unlink()
    others = [stage for stage in STAGES if not draws(stage) and not any(stage in rerun_by(file) for file in shipped)]
    ran |= repro(project, "--single-item", *others)
    for file in shipped:
        shutil.copy(ROOT / file, project / file)
    assert ran | repro(project) == set(STAGES)
    return project


def test_the_report_has_the_users_sets_and_method(project):
    reports = project / "reports" / "sample"
    table = pd.read_csv(reports / "tables" / "table-1.csv", index_col=["set", "method"])["mAP"]
    assert table["imagenet-vid", "raw"] == 50
    for name in ("imagenet-vid", "my_street & co-detr"):
        assert {"raw", "stitch", "repp", "running-mean"} <= set(table[name].index)
    assert yaml.safe_load((reports / "params.yaml").read_bytes())["detect"]["input_size"] == 128
    assert (project / "reports" / "benchmarks" / "README.md").read_text() == "the real results"


def test_the_pages_show_every_figure_and_their_links_hold(project):
    reports = project / "reports" / "sample"
    links = {
        (page.parent / link).resolve()
        for page in [reports / "README.md", *reports.glob("topics/*")]
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    }
    inside = {link for link in links if link.is_relative_to(reports)}
    assert all(link.stat().st_size for link in inside)
    assert {*reports.glob("figures/*"), *reports.glob("topics/*")} <= inside


def test_the_summary_fits_a_screen_and_keeps_targets_from_claims(project):
    reports = project / "reports" / "sample"
    findings, _ = (reports / "README.md").read_text(encoding="utf-8").split("## Contents")
    assert 100 < len(findings.split()) < 520
    assert set(pd.read_csv(reports / "tables" / "claims.csv")["paper"]) == {"REPP", "Šegvić et al."}
    assert set(pd.read_csv(reports / "tables" / "targets.csv")["verdict"]) == {"met", "missed"}


def test_dvc_shows_a_few_headline_figures_and_every_curve(project):
    (metrics,) = json.loads(dvc(project, "metrics", "show", "--json"))[""]["data"].values()
    assert 10 < sum(map(len, metrics["data"].values())) <= 40
    plots = json.loads(dvc(project, "plots", "show", "--json"))
    assert "errors" not in plots
    assert {Path(name).name for name in plots["data"]} == {file.name for file in project.glob("reports/*/curves/*")}
    assert all(plot["content"]["data"]["values"] for (plot,) in plots["data"].values())


def test_executed_notebooks_become_linked_pages(project, tmp_path):
    executed = [project / "work" / "sample" / f"{stage}.ipynb" for stage in ("train_linker", "report")]
    index = write_pages(executed, tmp_path, "Stages").read_text(encoding="utf-8")
    assert re.findall(r'href="(\w+)\.html"', index) == ["train_linker", "report"]
    assert "topics/repp.md" in (tmp_path / "report.html").read_text(encoding="utf-8")  # a cell's output


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_tables_compile(project, tmp_path):
    tables = [*project.glob("reports/sample/tables/*.tex"), *ROOT.glob("reports/benchmarks/tables/*.tex")]
    body = "\n\n".join(table.read_text(encoding="utf-8") for table in tables)
    assert r"my\_street \& co" in body
    saved(
        tmp_path / "all.tex",
        rf"\documentclass{{article}}\usepackage{{booktabs}}\begin{{document}}{body}\end{{document}}",
    )
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "all.tex"], cwd=tmp_path, capture_output=True, errors="replace"
    )
    assert done.returncode == 0, done.stdout[-2000:]


def test_the_report_names_the_versions_that_ran(project):
    versions = pd.read_csv(project / "reports/sample/tables/versions.csv", index_col="library")["version"]
    assert versions["pandas"] == pd.__version__


def test_every_file_format_and_command_is_timed(project):
    tasks = pd.read_parquet(project / "work/sample/time/files.parquet")["task"]
    files = sum(bool(kind.suffix) for kind in FORMATS.values())
    assert tasks.str.split().str[0].value_counts()[["read", "write", "tubelets"]].tolist() == [files, files, 5]
    long = pd.read_parquet(project / "work/sample/time/long-video.parquet")
    assert (long.loc["boxes"] == 1500).all() and (long.loc["peak MB"] > 50).all()


def test_a_change_to_a_reader_stops_at_prepare(project):
    reader = project / "lib/tubelets/formats/cvat.py"
    reader.write_bytes(reader.read_bytes() + b"# changed\n")
    assert repro(project, "evaluate") == {"prepare"}


def test_training_again_gives_the_same_bytes(project):
    def outputs():
        return {file: file.read_bytes() for file in project.glob("work/sample/train_*/**/*.*")}

    before = outputs()
    assert len(repro(project, "--force", "--single-item", "train_embedder", "train_stitch")) == 2
    assert before and outputs() == before


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/**/[!.]*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_are_committed_without_outputs(path):
    assert not any(cell.get("outputs") for cell in nbformat.read(path, 4).cells)
