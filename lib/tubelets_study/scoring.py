"""Scores with error bars, from a paired bootstrap over videos."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets.metrics import motion, overlaps
from tubelets.metrics.identity import count_identities
from tubelets.metrics.pairing import Pairing, one_row_per_class, pair
from tubelets.metrics.precision import Verdicts, mean_over_classes
from tubelets.metrics.steadiness import steadiness
from tubelets.table import objects_only
from tubelets_study.datasets.benchmark import Benchmark


def line_up(benchmark: Benchmark, table: pd.DataFrame) -> Pairing:
    """The rows that the set's labels can judge, paired with those labels."""
    if benchmark.partial:
        table = one_row_per_class(table)
        table = table[benchmark.is_scored(table)]
    return pair(table, benchmark.truth, benchmark.videos.index)


@dataclass
class Scorer:
    """Figures by set, method and metric. Each is an array: the exact value, then one for each resample.

    Sets that share videos share resamples, so differences are paired across both methods and sets.
    """

    draws: int = 0
    seed: int = 0
    figures: dict[tuple[str, str, str], np.ndarray] = field(default_factory=dict)

    def add(self, benchmark: Benchmark, method: str, table: pd.DataFrame, kinds: Iterable[str] = ("ap",)) -> Pairing:
        """Score a table. `kinds` are among `ap`, `ap50` alone, `motion`, `map` alone, `identity` and `steadiness`.

        AP is over all rows. Identities are over the rows of objects, whatever their scores.
        """
        pairing, count = line_up(benchmark, table), len(benchmark.videos)
        random = np.random.default_rng([self.seed, zlib.crc32(benchmark.source.encode())])
        weights = random.multinomial(count, np.full(count, 1 / count), self.draws).astype(float)
        found: dict[str, np.ndarray] = {}
        if "ap" in kinds:
            by_threshold = _mean_ap(overlaps.judge(pairing), weights)
            found |= {"ap50": by_threshold[:, 0], "ap": by_threshold.mean(axis=1)}
        if "ap50" in kinds:
            found["ap50"] = _mean_ap(overlaps.judge(pairing), weights, ways=1)[:, 0]
        if "motion" in kinds or "map" in kinds:
            verdicts = motion.judge(pairing, benchmark.videos["frames"].sum())
            by_range = _mean_ap(verdicts, weights, None if "motion" in kinds else 1)
            found |= dict(zip(motion.RANGES, by_range.T, strict=False))
        if "identity" in kinds and "track_id" in table:
            objects = line_up(benchmark, objects_only(table))
            found |= count_identities(objects, 0).scores(np.vstack([np.ones(count), weights]))
        if "steadiness" in kinds:
            found |= steadiness(pairing, np.vstack([np.ones(count), weights]))
        if count == 1:  # every resample is the same video, which gives no interval
            found = {metric: np.r_[values[0], np.full(self.draws, np.nan)] for metric, values in found.items()}
        self.figures |= {(benchmark.name, method, metric): values for metric, values in found.items()}
        return pairing

    def exact(self, metric: str) -> pd.DataFrame:
        """A row for each set and a column for each method."""
        rows = [(*key[:2], values[0]) for key, values in self.figures.items() if key[2] == metric]
        return pd.DataFrame(rows, columns=["set", "method", metric]).pivot_table(metric, "set", "method", sort=False)

    def save(self, path: Path) -> None:
        keys = pd.DataFrame(list(self.figures), columns=["set", "method", "metric"])
        keys.assign(values=list(self.figures.values())).to_parquet(path)


def _mean_ap(verdicts: dict[str, Verdicts], weights: np.ndarray, ways: int | None = None) -> np.ndarray:
    """For the first `ways` ways of judging. Each class is resampled over only the videos that it occurs in."""
    by_class = []
    for one in verdicts.values():
        occurs = one.positives.sum(axis=0) > 0
        occurs[one.video] = True
        own = Verdicts(one.hit[:ways], one.miss[:ways], (occurs.cumsum() - 1)[one.video], one.positives[:ways, occurs])
        by_class.append(np.vstack([own.average_precision(), own.resampled(weights[:, occurs])]))
    return mean_over_classes(by_class)
