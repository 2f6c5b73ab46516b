"""Which boxes of the next frame lie near each box, so that a crowd need not be compared all against all."""

import numpy as np

from tubelets.boxes import counting_sort
from tubelets.kernels import compiled, inlined

CROWD = 64  # boxes in a frame, below which comparing all is quicker
GRADES = 64


@compiled
def neighbourhoods(
    frames: np.ndarray, box: np.ndarray, score: np.ndarray, reach: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """For rows of `adjacent_frames`: the earlier boxes, and for each a slice `start:stop` of the last array.

    The slice holds every later box that overlaps it or has its centre within `reach`, and some others.
    """
    size, room = 0, 0
    for first, middle, last in frames:
        size, room = size + middle - first, room + (last - middle) * _grid(middle - first)[1]
    asking, starts, stops = np.empty((3, size), np.uint32)
    members = np.empty(room, np.uint32)
    done = used = 0
    for first, middle, last in frames:
        if middle - first >= CROWD:
            part = slice(done, done + middle - first)
            asking[part] = first + _best_first(score[first:middle])
            used = _narrow(box, first, middle, last, reach, asking[part], starts[part], stops[part], members, used)
        else:
            for k in range(middle - first):
                asking[done + k], starts[done + k], stops[done + k] = first + k, used, used + last - middle
            for j in range(middle, last):
                members[used] = j
                used += 1
        done += middle - first
    return asking, starts, stops, members[:used]


@compiled
def _best_first(score: np.ndarray) -> np.ndarray:
    """A rough order by falling score. It changes no result, but halves how often a greedy match is outbid."""
    return counting_sort(((1 - score) * GRADES).astype(np.int64), GRADES + 1)[0]


@inlined
def _grid(boxes: int) -> tuple[int, int]:
    """The numbers of columns and of level strips."""
    side = int(np.sqrt(boxes))
    return 2 * side, max(side // 3, 1)


@compiled
def _narrow(
    box: np.ndarray,
    first: int,
    middle: int,
    last: int,
    reach: float,
    asking: np.ndarray,
    starts: np.ndarray,
    stops: np.ndarray,
    members: np.ndarray,
    used: int,
) -> int:
    """List each later box in every strip that it can reach, by column. Returns the new number of `members`."""
    columns, strips = grid = _grid(middle - first)
    # For each box and axis: the cell of its centre, and the first and last cells in which a neighbour's can lie.
    cells = np.empty((2, 3, last - first), np.int64)
    for axis in range(2):
        low, high, largest = np.inf, -np.inf, 0.0
        for i in range(first, last):
            centre = (box[i, axis] + box[i, axis + 2]) / 2
            low, high, largest = min(low, centre), max(high, centre), max(largest, box[i, axis + 2] - box[i, axis])
        per_pixel = grid[axis] / (high - low + 1)
        for k in range(last - first):
            near, far = box[first + k, axis], box[first + k, axis + 2]
            centre, radius = (near + far) / 2 - low, max(reach, (far - near + largest) / 2)
            cells[axis, 0, k] = int(centre * per_pixel)
            cells[axis, 1, k] = int(max(centre - radius, 0) * per_pixel)
            cells[axis, 2, k] = int(min(centre + radius, high - low) * per_pixel)
    # A counting sort by cell, after which cell c is `members[ends[c] : ends[c + 1]]`.
    ends = np.zeros(columns * strips + 2, np.int64)
    for k in range(middle - first, last - first):
        for strip in range(cells[1, 1, k], cells[1, 2, k] + 1):
            ends[strip * columns + cells[0, 0, k] + 2] += 1
    ends[0] = used
    ends = np.cumsum(ends)
    for k in range(middle - first, last - first):
        for strip in range(cells[1, 1, k], cells[1, 2, k] + 1):
            cell = strip * columns + cells[0, 0, k] + 1
            members[ends[cell]] = first + k
            ends[cell] += 1
    for a in range(middle - first):
        k = asking[a] - first
        row = cells[1, 0, k] * columns
        starts[a], stops[a] = ends[row + cells[0, 1, k]], ends[row + cells[0, 2, k] + 1]
    return ends[-1]
