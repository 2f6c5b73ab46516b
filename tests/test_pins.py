import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_each_dependency_has_a_plain_pin_that_it_allows():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+[=<]=\d[\w.]*", line)] == []
    pins = {canonicalize_name(name): version for name, version in (re.split("[=<]=", line) for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, sum(project["optional-dependencies"].values(), project["dependencies"])):
        if needed.name != "tubelets":
            version = pins.get(canonicalize_name(needed.name))
            assert version and version in needed.specifier, f"{needed}: install it in .venv, and run `make pins`"
