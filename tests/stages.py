"""What each stage of dvc.yaml declares, and what its notebook really imports."""

import ast
import re
from functools import cache

import nbformat
import yaml

import tubelets
from scenes import ROOT

STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_bytes())["stages"]
# It only says where each public name lives, and `imports` follows those names.
INDEX = "lib/tubelets/__init__.py"


def draws(stage):
    return stage.startswith("plot") or stage == "report"


def code(stage):
    (notebook,) = re.findall(r"notebooks/\S+", STAGES[stage]["cmd"])
    return "\n".join(cell.source for cell in nbformat.read(ROOT / notebook, 4).cells if cell.cell_type == "code")


def holds(folder, path):
    return f"{path}/".startswith(f"{folder}/")


def module_file(name):
    stem = f"lib/{name.replace('.', '/')}"
    return next((path for path in (f"{stem}/__init__.py", f"{stem}.py") if (ROOT / path).is_file()), None)


@cache
def imports(source):
    """The dotted names that some code imports anywhere in it, with their parents."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(aliases):
                names |= {alias.name for alias in aliases}
            case ast.ImportFrom(module, aliases):
                names |= {f"{module}.{alias.name}" for alias in aliases}
            case ast.Attribute(ast.Name("tubelets"), name):
                names.add(f"tubelets.{name}")
    names |= {getattr(tubelets, name).__module__ for name in tubelets.__all__ if f"tubelets.{name}" in names}
    return {name.rsplit(".", up)[0] for name in names for up in range(name.count(".") + 1)}


@cache
def reach(stage):
    """The names that a stage imports, directly or not, and the files of ours that hold code for them."""
    waiting, names, files = set(imports(code(stage))), set(), set()
    if '"-m", "tubelets"' in code(stage):
        waiting.add("tubelets.__main__")
    if "tubelets_study.experiment" in waiting and "methods" in STAGES[stage]["params"]:  # named in params.yaml
        waiting |= {f"tubelets_study.methods.{file.stem}" for file in ROOT.glob("lib/tubelets_study/methods/*.py")}
    while waiting:
        names.add(name := waiting.pop())
        if (file := module_file(name)) and file != INDEX:
            source = (ROOT / file).read_text(encoding="utf-8")
            waiting |= imports(source) - names
            if not all(isinstance(statement, ast.Expr) for statement in ast.parse(source).body):
                files.add(file)
    return names, files


def rerun_by(path):
    """The stages that list a file, or a folder that holds it."""
    assert (ROOT / path).exists()
    return {name for name, stage in STAGES.items() if any(holds(dep, path) for dep in stage["deps"])}
