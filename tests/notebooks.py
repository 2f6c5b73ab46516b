"""A notebook's definitions as a module, so that tests can call them without running its experiment."""

import ast
import sys
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
# numba reads a kernel's source from a file.
_SOURCES = TemporaryDirectory()


def _is_definition(statement):
    if isinstance(statement, ast.Assign):
        names = [node.id for node in ast.walk(statement.targets[0]) if isinstance(node, ast.Name)]
        return bool(names) and all(name[0].isupper() for name in names)
    return isinstance(statement, ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef)


@cache
def definitions(name):
    """The imports, functions, classes and capitalised names of a notebook such as "swarm/01-train-cascade"."""
    cells = nbformat.read(NOTEBOOKS / f"{name}.ipynb", as_version=4).cells
    tree = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    tree.body = list(filter(_is_definition, tree.body))
    path = Path(_SOURCES.name) / f"notebook_{name.replace('/', '_')}.py"
    path.write_text(ast.unparse(tree), encoding="utf-8")
    spec = spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
