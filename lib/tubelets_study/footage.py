"""The study's videos, for the explorer."""

from tubelets.explore import Footage
from tubelets_study.datasets.benchmark import load_all
from tubelets_study.project import Study, find_root


def study_footage(study_name: str) -> list[Footage]:
    """The videos of the sets that the study has made so far, those with pixels first."""
    study = Study(study_name)
    sets = load_all(study.folder("prepare") / "detected", study.folder("detect") / "sets")
    footage = []
    for one in sets.values():
        for name, video in one.videos.iterrows():
            only, path = one.only([name]), find_root() / video["path"] if video["path"] else None
            about = path, float(video["fps"]), (int(video["width"]), int(video["height"]))
            footage.append(
                Footage(
                    f"{one.name}: {name}", only.detections, only.truth, *about, only.is_scored if one.partial else None
                )
            )
    return sorted(footage, key=lambda one: one.video is None)
