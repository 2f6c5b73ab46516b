"""The ways to treat a frame's raw responses: filtered or not, grouped or not, and our alignment."""

import numpy as np

from tubelets.swarm.bootstrap import VIEW, BootstrapFilter, accept
from tubelets.swarm.network import Network
from tubelets.swarm.patches import describe
from tubelets.swarm.windows import Responses, group

RAW, GROUPED = "no filter, no grouping", "no filter, grouping"
FILTERED, FILTERED_GROUPED = "filter, no grouping", "filter, grouping"
ALIGNED, ALIGNED_GROUPED = "filter, alignment, no grouping", "filter, alignment, grouping"
SVM, SVM_GROUPED = "SVM, no grouping", "SVM, grouping"
GROUPED_FILTERED = "grouping, then filter"
PAPERS_FOUR = [RAW, GROUPED, FILTERED, FILTERED_GROUPED]


def configure(
    image: np.ndarray, windows: np.ndarray, bootstrap: BootstrapFilter, neighbours: int, svm: Network | None = None
) -> dict[str, Responses]:
    """The responses under each configuration. With an `svm`, also the two variants that the paper only mentions."""

    def unscored(boxes: np.ndarray) -> Responses:
        return boxes, np.ones(len(boxes))

    def grouped(boxes: np.ndarray) -> Responses:
        return unscored(group(boxes, neighbours)[0])

    features = describe(image, windows, VIEW)
    accepted, scores = accept(bootstrap.judge, features)
    aligned = bootstrap.align(image, windows[accepted], features[accepted])
    responses = {
        RAW: unscored(windows),
        GROUPED: grouped(windows),
        FILTERED: (windows[accepted], scores),
        FILTERED_GROUPED: grouped(windows[accepted]),
        ALIGNED: (aligned, scores),
        ALIGNED_GROUPED: grouped(aligned),
    }
    if svm is not None:
        accepted, scores = accept(svm, features)
        responses |= {SVM: (windows[accepted], scores), SVM_GROUPED: grouped(windows[accepted])}
        means = responses[GROUPED][0]
        accepted, scores = accept(bootstrap.judge, describe(image, means, VIEW))
        responses[GROUPED_FILTERED] = means[accepted], scores
    return responses
