"""What a video's pixels say about a table of its boxes, as plain arrays."""

from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True)
class Paths:
    """Where boxes were followed to, a frame at a time, in one direction of time.

    Row i's path is `box[first[i] : first[i] + length[i]]`, beginning with its own box. It ends on the
    neighbouring frame that the detector saw, or sooner if the box was lost. A row that was not followed has length 0.
    """

    first: np.ndarray  # (rows,)
    length: np.ndarray  # (rows,)
    box: np.ndarray  # (k, 4)

    def take(self, rows: np.ndarray | slice) -> "Paths":
        return Paths(self.first[rows], self.length[rows], self.box)


@dataclass(frozen=True)
class Evidence:
    """One video's. Frames go by the table's numbers, rows are positions in it, and lengths are in its pixels."""

    first_frame: int  # the number of the video's first picture
    image_size: tuple[float, float]
    cuts: np.ndarray  # the first frame of each shot but the first
    # (frames, 2, 3) for each picture, the affine map that takes the background of the one before to it; NaN if unknown
    camera: np.ndarray
    looks: np.ndarray  # (rows, d) vectors whose direction is the look; bytes, since they are most of the memory
    detected: np.ndarray  # the frames that the detector saw, rising
    followed: np.ndarray  # (rows, 4) where each box is in the next of those frames; NaN if unknown
    forward: Paths
    backward: Paths

    @property
    def frames(self) -> np.ndarray:
        return self.first_frame + np.arange(len(self.camera))

    def take(self, rows: np.ndarray | slice) -> "Evidence":
        """Of these rows alone."""
        forward, backward = self.forward.take(rows), self.backward.take(rows)
        return replace(self, looks=self.looks[rows], followed=self.followed[rows], forward=forward, backward=backward)

    def resized(self, image_size: tuple[float, float]) -> "Evidence":
        """For a copy of the video that has this size."""
        scale = np.divide(image_size, self.image_size)
        corners = np.tile(scale, 2)
        forward, backward = (replace(paths, box=paths.box * corners) for paths in (self.forward, self.backward))
        camera = scale[:, None] * self.camera / [*scale, 1]
        followed = self.followed * corners
        return replace(
            self, image_size=image_size, camera=camera, followed=followed, forward=forward, backward=backward
        )
