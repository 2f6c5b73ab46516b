"""`make pages`: the notebooks that `dvc repro` executed, as linked HTML pages."""

import sys
from pathlib import Path

import nbformat
import yaml
from nbconvert import HTMLExporter

from tubelets_study.project import STUDIES, find_root


def write_pages(executed: list[Path], folder: Path, title: str) -> Path:
    """A page for each notebook, and an index that gives each one's heading and first paragraph."""
    exporter, entries = HTMLExporter(), []
    folder.mkdir(exist_ok=True)

    def write(name: str, cells: list[nbformat.NotebookNode]) -> Path:
        html, _ = exporter.from_notebook_node(nbformat.v4.new_notebook(cells=cells), {"metadata": {"name": name}})
        (page := folder / f"{name}.html").write_text(html, encoding="utf-8")
        return page

    for path, following in zip(executed, [*executed[1:], None], strict=True):
        cells = nbformat.read(path, 4).cells
        opening = next(cell.source for cell in cells if cell.source.startswith("# "))
        heading, summary, *_ = f"{opening}\n\n".removeprefix("# ").split("\n\n")
        entries.append(f"### [{heading}]({path.stem}.html)\n\n`{path.stem}`. {summary}")
        links = "[All stages](index.html)" + (
            f" · [Next: {following.stem}]({following.stem}.html)" if following else ""
        )
        write(path.stem, [nbformat.v4.new_markdown_cell(links), *cells, nbformat.v4.new_markdown_cell(links)])
    return write("index", [nbformat.v4.new_markdown_cell("\n\n".join([f"# {title}", *entries]))])


def main() -> None:
    stages = yaml.safe_load((find_root() / "dvc.yaml").read_text(encoding="utf-8"))["stages"]
    indexes = []
    for study in sorted(STUDIES):
        work = find_root() / "work" / study
        if executed := [path for stage in stages if (path := work / f"{stage}.ipynb").exists()]:
            indexes.append(write_pages(executed, work / "pages", f"The {study} study, stage by stage"))
    if not indexes:
        sys.exit("No notebook has been executed here. Run `make study` or `make benchmarks` first.")
    print(*(index.as_uri() for index in indexes), sep="\n")


if __name__ == "__main__":
    main()
