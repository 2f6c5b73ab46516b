"""Stored scores as gains with intervals, laid out for reading."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

TITLES = {
    "ap50": "AP50", "ap": "AP50:95", "map": "mAP", "hota": "HOTA", "idf1": "IDF1", "jitter": "jitter (% of size)",
    "flicker": "flicker (%)", "label_changes": "label changes (%)", "f1": "F1", "objects": "objects / true",
}  # fmt: skip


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


@dataclass(frozen=True)
class Scores:
    """What a `Scorer` saved: by set, method and metric, the exact value and then one for each resample."""

    figures: dict[tuple[str, str, str], np.ndarray]

    @staticmethod
    def load(path: Path) -> "Scores":
        return Scores(pd.read_parquet(path).set_index(["set", "method", "metric"])["values"].to_dict())

    @property
    def methods(self) -> list[str]:
        """In the order that they were scored."""
        return list(dict.fromkeys(method for _, method, _ in self.figures))

    def _mean(self, sets: str | list[str], method: str, metric: str) -> np.ndarray:
        """Over the sets where it was measured. A set of one video has no resamples, and counts at its exact value."""
        missing = np.full(len(next(iter(self.figures.values()))), np.nan)
        names = [sets] if isinstance(sets, str) else sets
        values = np.array([self.figures.get((name, method, metric), missing) for name in names])
        if len(names) > 1 and np.isfinite(values[:, 1:]).any():
            values = np.where(np.isnan(values), values[:, :1], values)
        with np.errstate(invalid="ignore"):
            return np.nansum(values, axis=0) / np.isfinite(values).sum(axis=0)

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
