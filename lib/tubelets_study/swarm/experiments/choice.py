"""Choose a setting for each video without looking at it."""

import pandas as pd

from tubelets.metrics import evaluate


def chosen_on_the_others(boxes: pd.DataFrame, truth: pd.DataFrame) -> pd.DataFrame:
    """Each video's rows under the `setting` with the best AP50 on the other videos."""
    chosen = []
    for video in truth["video"].unique():
        others = truth[truth["video"] != video]
        scores = {
            setting: evaluate(own[own["video"] != video], others, tracking=False)["ap50"] or 0
            for setting, own in boxes.groupby("setting")
        }
        best = max(scores, key=scores.__getitem__, default="")
        chosen.append(boxes[(boxes["video"] == video) & (boxes["setting"] == best)])
    return pd.concat(chosen, ignore_index=True)
