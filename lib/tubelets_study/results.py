"""The study's sets, and each method's stored result on them."""

from functools import cached_property
from typing import Any

import pandas as pd

from tubelets_study.datasets.benchmark import Benchmark, load_all
from tubelets_study.project import Study

RAW = "raw"
FILMED, READY_MADE = "filmed sets", "ready-made sets"


def load_sets(study: Study) -> tuple[dict[str, Benchmark], dict[str, Benchmark]]:
    """The sets that our detector ran on, and those that came with detections."""
    filmed = load_all(study.folder("train_embedder") / "sets")
    for one in filmed.values():
        # Without this, `repp` would take the embeddings for a stranger's and link by geometry alone.
        one.detections.attrs["embedder"] = "tubelets:study"
    return filmed, load_all(study.folder("prepare") / "detected")


class Results:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.filmed, self.ready_made = load_sets(study)
        self.sets = self.filmed | self.ready_made

    @cached_property
    def methods(self) -> dict[str, dict[str, Any]]:
        return {name: settings or {} for name, settings in self.study.settings("methods").items()}

    @property
    def groups(self) -> dict[str, list[str]]:
        """The sets whose mean is reported. One that nothing is trained on, such as a user's, stands alone."""
        pooled = {FILMED: self.filmed, READY_MADE: self.ready_made}
        groups = {title: [name for name, one in sets.items() if one.trains] for title, sets in pooled.items()}
        return groups | {name: [name] for name, one in self.sets.items() if not one.trains}

    def result(self, method: str, name: str) -> pd.DataFrame:
        """What the post-process stage stored."""
        if method == RAW:
            return self.sets[name].detections
        return pd.read_parquet(self.study.folder("postprocess") / "results" / method / f"{name}.parquet")
