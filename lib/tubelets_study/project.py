"""A study's settings and folders."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tubelets.errors import InputError

STUDIES = {"sample", "benchmarks"}


def find_root() -> Path:
    """The project folder: the nearest one, at or above the working directory, with `params.yaml` and `notebooks`."""
    for folder in [Path.cwd(), *Path.cwd().parents]:
        if (folder / "params.yaml").is_file() and (folder / "notebooks").is_dir():
            return folder
    raise InputError(f"{Path.cwd()} is not inside the project: no folder above it has params.yaml and notebooks")


@dataclass(frozen=True)
class Study:
    """`sample` (staged videos) or `benchmarks` (real ones). Each has its own working and report folders."""

    name: str

    def __post_init__(self) -> None:
        if self.name not in STUDIES:
            raise InputError(f"unknown study {self.name!r}: choose from {', '.join(sorted(STUDIES))}")

    @property
    def staged(self) -> bool:
        return self.name == "sample"

    @property
    def data(self) -> Path:
        return find_root() / "data"

    @property
    def reports(self) -> Path:
        return find_root() / "reports" / self.name

    def folder(self, stage: str, *, fresh: bool = False) -> Path:
        """Where a stage keeps its outputs. A stage asks for its own `fresh`, as DVC would leave it."""
        folder = find_root() / "work" / self.name / stage
        if fresh and folder.exists():
            shutil.rmtree(folder)
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def settings(self, section: str | None = None) -> Any:
        """A section of params.yaml, or all of it, with each `{sample: a, benchmarks: b}` resolved for this study."""
        everything = self._resolve(yaml.safe_load((find_root() / "params.yaml").read_text(encoding="utf-8")))
        return everything if section is None else everything[section]

    def _resolve(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        if set(value) == STUDIES:
            return self._resolve(value[self.name])
        return {key: self._resolve(item) for key, item in value.items()}
