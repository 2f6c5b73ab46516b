"""Review a video's boxes and objects in JupyterLab."""

from tubelets.explore.explorer import Explorer
from tubelets.explore.footage import Footage, own_footage

__all__ = ["Explorer", "Footage", "own_footage"]
