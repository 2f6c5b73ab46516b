"""Scores with error bars, from a paired bootstrap over videos."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pandas as pd

from tubelets.metrics import motion, overlaps
from tubelets.metrics.identity import count_identities
from tubelets.metrics.pairing import Pairing, one_row_per_class, pair
from tubelets.metrics.precision import Verdicts, mean_over_classes
from tubelets.metrics.steadiness import steadiness
from tubelets_study.datasets.benchmark import Benchmark

TITLES = {
    "ap50": "AP50", "ap": "AP50:95", "map": "mAP", "hota": "HOTA", "idf1": "IDF1", "jitter": "jitter (% of size)",
    "flicker": "flicker (%)", "label_changes": "label changes (%)",
}  # fmt: skip


def line_up(benchmark: Benchmark, table: pd.DataFrame) -> Pairing:
    """The rows that the set's labels can judge, paired with those labels."""
    if benchmark.partial:
        table = one_row_per_class(table)
        table = table[benchmark.is_scored(table)]
    return pair(table, benchmark.truth, benchmark.videos.index)


def with_motion(benchmark: Benchmark) -> Benchmark:
    """The set with each true box's motion IoU fixed, so that dropping frames does not change what counts as fast."""
    true = pair(benchmark.detections[:0], benchmark.truth, benchmark.videos.index).true
    return replace(benchmark, truth=benchmark.truth.assign(motion_iou=motion.motion_iou(true)[true.row.argsort()]))


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        if np.isnan(self.value):
            return "–"
        return f"{self.value:+z.2f}" + ("" if np.isnan(self.low) else f" [{self.low:+z.2f}, {self.high:+z.2f}]")

    @property
    def positive(self) -> bool | None:
        """None where the interval holds zero."""
        return True if self.low > 0 else False if self.high < 0 else None


@dataclass
class Scores:
    """Figures by set, method and metric. Each is an array: the exact value, then one for each resample.

    Sets that share videos share resamples, so differences are paired across both methods and sets.
    """

    draws: int = 0
    seed: int = 0
    figures: dict[tuple[str, str, str], np.ndarray] = field(default_factory=dict)

    def add(self, benchmark: Benchmark, method: str, table: pd.DataFrame, kinds: Iterable[str] = ("ap",)) -> None:
        """Score a table. `kinds` are among `ap`, `motion`, `identity` and `steadiness`."""
        pairing, count = line_up(benchmark, table), len(benchmark.videos)
        random = np.random.default_rng([self.seed, zlib.crc32(benchmark.source.encode())])
        weights = random.multinomial(count, np.full(count, 1 / count), self.draws).astype(float)
        found: dict[str, np.ndarray] = {}
        if "ap" in kinds:
            by_threshold = _mean_ap(overlaps.judge(pairing), weights)
            found |= {"ap50": by_threshold[:, 0], "ap": by_threshold.mean(axis=1)}
        if "motion" in kinds:
            by_range = _mean_ap(motion.judge(pairing, benchmark.videos["frames"].sum()), weights)
            found |= dict(zip(motion.RANGES, by_range.T, strict=True))
        if "identity" in kinds and "track_id" in table:
            found |= count_identities(pairing).scores(np.vstack([np.ones(count), weights]))
        if "steadiness" in kinds:
            found |= steadiness(pairing, np.vstack([np.ones(count), weights]))
        self.figures |= {(benchmark.name, method, metric): values for metric, values in found.items()}

    def _mean(self, sets: str | list[str], method: str, metric: str) -> np.ndarray:
        missing = np.full(self.draws + 1, np.nan)
        names = [sets] if isinstance(sets, str) else sets
        return mean_over_classes([self.figures.get((name, method, metric), missing) for name in names]) / 100

    def value(self, sets: str | list[str], method: str, metric: str) -> float:
        """For one set, or the mean over several. NaN where it was not measured."""
        return float(self._mean(sets, method, metric)[0])

    def gain(self, sets: str | list[str], method: str, metric: str, over: str = "raw") -> Estimate:
        return _estimate(self._mean(sets, method, metric) - self._mean(sets, over, metric))

    def extra_gain(self, sets: list[str], method: str, metric: str, beyond: str) -> Estimate:
        """How much more the method gains on `metric` than on the metric `beyond`."""
        first, second = (self._mean(sets, method, name) - self._mean(sets, "raw", name) for name in (metric, beyond))
        return _estimate(first - second)

    def table(self, sets: Mapping[str, str | list[str]], methods: list[str], metrics: list[str]) -> pd.DataFrame:
        """A row for each set (or named mean of sets) and method."""
        return pd.DataFrame(
            {"set": title, "method": method}
            | {TITLES.get(metric, metric): self.value(names, method, metric) for metric in metrics}
            for title, names in sets.items()
            for method in methods
        )

    def gains(
        self, sets: Mapping[str, str | list[str]], methods: list[str], metrics: list[str], over: str = "raw"
    ) -> pd.DataFrame:
        """A row for each set, method and metric: the gain, and its interval."""
        return pd.DataFrame(
            {"set": title, "method": method, "metric": TITLES.get(metric, metric)}
            | vars(self.gain(names, method, metric, over))
            for title, names in sets.items()
            for method in methods
            for metric in metrics
        )

    def save(self, path: Path) -> None:
        keys = pd.DataFrame(list(self.figures), columns=["set", "method", "metric"])
        keys.assign(values=list(self.figures.values())).to_parquet(path)

    @staticmethod
    def load(path: Path) -> "Scores":
        stored = pd.read_parquet(path).set_index(["set", "method", "metric"])["values"]
        return Scores(len(stored.iloc[0]) - 1, figures=stored.to_dict())


def _mean_ap(verdicts: dict[str, Verdicts], weights: np.ndarray) -> np.ndarray:
    return mean_over_classes(
        [np.vstack([one.average_precision(), one.resampled(weights)]) for one in verdicts.values()]
    )


def _estimate(values: np.ndarray) -> Estimate:
    draws = values[1:][np.isfinite(values[1:])]
    low, high = np.percentile(draws, [2.5, 97.5]) if len(draws) else (np.nan, np.nan)
    return Estimate(float(values[0]), float(low), float(high))


def side_by_side(gains: pd.DataFrame, rows: list[str], columns: list[str]) -> pd.DataFrame:
    """`Scores.gains` laid out for reading, with "gain [low, high]" in each cell."""
    cells = [str(Estimate(*row)) for row in gains[["value", "low", "high"]].to_numpy()]
    heading = gains[columns].agg(", ".join, axis=1)
    wide = gains.assign(cell=cells, heading=heading).pivot_table("cell", rows, "heading", "first", sort=False)
    return wide.rename_axis(columns=None).reset_index()
