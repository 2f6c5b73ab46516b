"""Which of a set's true boxes are slow, medium and fast."""

from dataclasses import replace

from tubelets.metrics.motion import motion_iou
from tubelets.metrics.pairing import pair
from tubelets_study.datasets.benchmark import Benchmark


def with_motion(benchmark: Benchmark) -> Benchmark:
    """The set with each true box's motion IoU fixed, so that dropping frames does not change what counts as fast."""
    true = pair(benchmark.detections[:0], benchmark.truth, benchmark.videos.index).true
    return replace(benchmark, truth=benchmark.truth.assign(motion_iou=motion_iou(true)[true.row.argsort()]))
