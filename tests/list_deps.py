"""Rewrite the source files among each stage's `deps` in dvc.yaml, from its notebook's imports. Run by `make deps`."""

import re
import textwrap
from pathlib import PurePosixPath

from scenes import ROOT
from stages import STAGES, holds, reach

# Most of a package stands for all of it, but for these, whose other parts change for unrelated reasons.
NEVER_WHOLE = {
    "lib/tubelets",
    "lib/tubelets/models",
    "lib/tubelets/vision",
    "lib/tubelets_study",
    "lib/tubelets_study/datasets",
}
MOST = 0.7


def sources(stage):
    files = reach(stage)[1]
    folders = {str(PurePosixPath(file).parent) for file in files} - NEVER_WHOLE
    whole = sorted(
        folder
        for folder in folders
        if sum(holds(folder, file) for file in files)
        >= max(MOST * sum(file.stem != "__init__" for file in (ROOT / folder).rglob("*.py")), 2)
    )
    return {next((folder for folder in whole if holds(folder, file)), file) for file in files}


def deps(stage):
    notebook, *listed = STAGES[stage]["deps"]
    data = [f'"{dep}"' if "$" in dep else dep for dep in listed if not holds("lib", dep)]
    # No import shows that a stage reads a model, or runs the command.
    given = {dep for dep in listed if holds("lib", dep) and PurePosixPath(dep).suffix not in ("", ".py")}
    given |= {"lib/tubelets", "lib/tubelets/models/warning-signs"}.intersection(listed)
    code = sources(stage) | given
    code = sorted(dep for dep in code if not any(other != dep and holds(other, dep) for other in code))
    lines = (
        textwrap.wrap(", ".join(part) + ",", 114, break_on_hyphens=False) for part in ([notebook, *code], data) if part
    )
    return "    deps: [\n" + "".join(f"      {line}\n" for part in lines for line in part) + "    ]\n"


if __name__ == "__main__":
    text = (ROOT / "dvc.yaml").read_text(encoding="utf-8")
    for stage in STAGES:
        listing = re.compile(r"    deps: \[[^\]]*\]\n").search(text, text.index(f"\n  {stage}:\n"))
        text = text[: listing.start()] + deps(stage) + text[listing.end() :]
    (ROOT / "dvc.yaml").write_text(text, encoding="utf-8")
