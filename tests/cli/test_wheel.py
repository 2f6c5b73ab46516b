import re
import zipfile
from pathlib import Path

import grimp
import pytest
from hatchling.builders.wheel import WheelBuilder

from tubelets.models import SHIPPED

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("wheel")), versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_the_wheel_ships_the_models_and_needs_no_torch(wheel):
    names = wheel.namelist()
    metadata = wheel.read(next(name for name in names if name.endswith("/METADATA"))).decode()
    assert {f"tubelets/models/{file.name}" for file in SHIPPED.iterdir() if file.is_file()} <= set(names)
    required = [line for line in metadata.splitlines() if line.startswith("Requires-Dist") and "extra ==" not in line]
    assert required and not any("torch" in line for line in required)


def test_the_wheel_holds_only_what_the_commands_and_the_documented_names_reach(wheel):
    graph = grimp.build_graph("tubelets", cache_dir=None)
    manual = "\n".join(page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    documented = re.findall(r"from (tubelets[\w.]*) import", manual) + re.findall(r"\b(tubelets[\w.]*)\.\w+\(", manual)
    entries = {"tubelets", "tubelets.__main__", *documented} & graph.modules
    reached = entries.union(*map(graph.find_upstream_modules, entries))
    packages = {module.rpartition(".")[0] for module in reached}
    files = [name.removesuffix(".py") for name in wheel.namelist() if name.endswith(".py")]
    assert {name.removesuffix("/__init__").replace("/", ".") for name in files} - reached - packages == set()
