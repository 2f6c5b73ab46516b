"""Figures that were measured elsewhere, shown beside ours and always marked as quoted."""

import numpy as np
import pandas as pd

# Sabater, Montesano and Murillo (2020), Tables I and II: ImageNet VID validation.
TABLE_1 = pd.DataFrame(
    [
        ("raw", 68.59, 76.79, 66.45, 45.79, np.nan),
        ("repp", 75.06, 82.54, 74.29, 56.58, 2.58),
        ("seq-nms", 71.51, 79.99, 70.01, 50.95, 10.41),
        ("seq-bbox-matching", 74.19, 81.13, 73.22, 54.39, 0.40),
    ],
    columns=["method", "mAP", "slow", "medium", "fast", "ms per frame"],
).assign(set="ImageNet VID, YOLOv3 (quoted)")
TABLE_2 = pd.DataFrame(
    [
        ("ImageNet VID, YOLOv3 (quoted)", 68.59, 75.06),
        ("ImageNet VID, FGFA (quoted)", 77.1, 80.09),
        ("ImageNet VID, SELSA (quoted)", 82.69, 84.21),
        ("ImageNet VID, TCD (quoted)", 83.5, np.nan),
    ],
    columns=["set", "raw", "repp"],
)
# Both tables, for the detectors whose output the authors published.
AUTHORS = pd.DataFrame(
    [
        *(("YOLOv3", *row) for row in TABLE_1[["method", "mAP", "slow", "medium", "fast"]].to_numpy()),
        ("FGFA", "raw", 77.1, 85.9, 75.7, 56.1),
        ("FGFA", "repp", 80.09, 87.42, 79.1, 61.38),
        ("SELSA", "raw", 82.69, 88.02, 81.34, 67.17),
        ("SELSA", "repp", 84.21, 88.72, 83.32, 71.09),
    ],
    columns=["detector", "method", "mAP", "slow", "medium", "fast"],
)
