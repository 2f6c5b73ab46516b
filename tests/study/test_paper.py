"""The paper builds from the committed report alone."""

import shutil
import subprocess
import sys

import pytest

from scenes import ROOT


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_paper_builds_with_every_reference_and_within_its_margins(tmp_path):
    for folder in ("notebooks/paper", "reports/benchmarks", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("paper.pdf"))
    shutil.copy(ROOT / "params.yaml", tmp_path)
    command = [sys.executable, "-m", "papermill", "-k", "python3", "notebooks/paper/build.ipynb", "built.ipynb"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    assert (tmp_path / "reports/benchmarks/paper.pdf").read_bytes().startswith(b"%PDF")
    log = (tmp_path / "work/benchmarks/paper/paper.log").read_text(errors="replace")
    assert "undefined" not in log and "Overfull" not in log
