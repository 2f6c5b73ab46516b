"""Look through a video's raw and refined boxes in JupyterLab."""

from tubelets.explore.explorer import Explorer
from tubelets.explore.footage import own_footage, study_footage

__all__ = ["Explorer", "own_footage", "study_footage"]
