"""Compiled code is never stale, and needs no writable folder. Each run is a new process, on a miniature package."""

import os
import shutil
import subprocess
import sys

import pytest

from samples import saved
from scenes import ROOT

KERNEL = """
from tubelets.kernels import compiled
from tubelets.middle import (
    scaled,
)

@compiled
def outer(x):
    return scaled(x) + 1
"""
MIDDLE = (
    "from tubelets import inner\nfrom tubelets.kernels import inlined\n@inlined\ndef scaled(x):\n    return x * inner.K"
)
SHOW = "from tubelets.outer import outer; print(outer(10), sum(outer.stats.cache_hits.values()))"


@pytest.fixture
def run(tmp_path):
    for name, text in {"__init__": "", "outer": KERNEL, "middle": MIDDLE, "inner": "K = 2"}.items():
        saved(tmp_path / "tubelets" / f"{name}.py", text)
    for name in ("kernels.py", "console.py"):
        shutil.copy(ROOT / "lib" / "tubelets" / name, tmp_path / "tubelets")

    def run(before="", **environment):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
        command = [sys.executable, "-B", "-c", before + SHOW]
        done = subprocess.run(command, cwd=tmp_path, env=inherited | environment, capture_output=True, text=True)
        return done.stdout.strip(), done.stderr

    return run


def test_only_an_edit_of_what_a_kernel_imports_compiles_it_again(run, tmp_path):
    assert run() == ("21 0", "")
    saved(tmp_path / "tubelets" / "unrelated.py", "K = 5")
    assert run() == ("21 1", "")
    saved(tmp_path / "tubelets" / "inner.py", "K = 3")
    assert run() == ("31 0", "")


def test_with_nowhere_to_write_it_runs_and_says_why_it_waits(run, tmp_path):
    # Permissions do not hold root back, but a file in a folder's place does.
    blocked = saved(tmp_path / "tubelets" / "__pycache__", "")
    printed, said = run("import sys; sys.modules['ipykernel'] = sys; ", HOME=str(blocked), XDG_CACHE_HOME=str(blocked))
    assert printed == "21 0"
    assert said.count("Compiling") == 1 and "NUMBA_CACHE_DIR" in said
