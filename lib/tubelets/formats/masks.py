"""Masks as COCO's run lengths, `{"size": [height, width], "counts": ...}`, which run down each column in turn.

A mask is worked on as a patch of its image, so that a small object costs little in a large one.
"""

from typing import Any

import numpy as np

from tubelets.errors import InputError

RunLengths = dict[str, Any]
MAX_PIXELS = 2**30
# In the text form, each count is split into groups of five bits, lowest first, and each group is a character.
_BITS, _GROUP, _SIGN, _MORE, _ZERO = 5, 0b011111, 0b010000, 0b100000, ord("0")


def encoded(mask: np.ndarray) -> RunLengths:
    patch, left, top = _cropped(np.asarray(mask, bool))
    return _encoded(patch, left, top, mask.shape)


def decoded(mask: RunLengths) -> np.ndarray:
    patch, left, top = _patch(mask)
    whole = np.zeros(mask["size"], bool)
    whole[top : top + patch.shape[0], left : left + patch.shape[1]] = patch
    return whole


def area(mask: RunLengths) -> int:
    return int(_counts(mask)[1::2].sum())


def extent(mask: RunLengths) -> np.ndarray:
    """The top left and bottom right corners."""
    patch, left, top = _patch(mask)
    return np.array([[left, top], [left + patch.shape[1], top + patch.shape[0]]])


def moved(mask: RunLengths, scale: np.ndarray, shift: np.ndarray) -> RunLengths:
    """With each point (x, y) at `(x, y) * scale + shift`."""
    return _resampled(*_patch(mask), scale, shift, mask["size"])


def unboxed(mask: np.ndarray, shape: tuple[int, int]) -> RunLengths:
    """A mask of a network's letterboxed input, as one of the image of this (height, width)."""
    padded, size = np.array(mask.shape[::-1]), np.array(shape[::-1])
    content = np.round(size * (padded / size).min())
    scale = size / content
    return _resampled(*_cropped(mask > 0.5), scale, -((padded - content) // 2) * scale, shape)


def _cropped(mask: np.ndarray) -> tuple[np.ndarray, int, int]:
    rows = np.flatnonzero(mask.any(axis=1))
    if not len(rows):
        return mask[:0, :0], 0, 0
    band = mask[rows[0] : rows[-1] + 1]
    columns = np.flatnonzero(band.any(axis=0))
    return band[:, columns[0] : columns[-1] + 1], int(columns[0]), int(rows[0])


def _resampled(patch: np.ndarray, left: int, top: int, scale: np.ndarray, shift: np.ndarray, shape: Any) -> RunLengths:
    corner = []
    for axis, start, factor, offset in zip((1, 0), (left, top), scale, shift, strict=True):
        source = np.floor((np.arange(shape[axis]) + 0.5 - offset) / factor).astype(int) - start
        covered = (source >= 0) & (source < patch.shape[axis])
        patch = patch.take(source[covered], axis)
        corner.append(int(covered.argmax()))
    return _encoded(patch, corner[0], corner[1], shape)


def _encoded(patch: np.ndarray, left: int, top: int, shape: Any) -> RunLengths:
    height, width = map(int, shape)
    column, row = np.nonzero(np.diff(patch.T, axis=1, prepend=False, append=False))
    edges, times = np.unique((left + column) * height + top + row, return_counts=True)
    edges = edges[(times == 1) & (edges < height * width)]  # a run may go on at the top of the next column
    counts = np.diff(edges, prepend=0, append=height * width)
    counts[3:] -= counts[1:-2].copy()
    rests = counts[:, None] >> _BITS * np.arange(8)
    groups = rests[:, :-1] & _GROUP
    more = rests[:, 1:] != np.where(groups & _SIGN, -1, 0)
    used = np.c_[np.ones(len(counts), bool), more[:, :-1]]
    return {
        "size": [height, width],
        "counts": (groups + more * _MORE + _ZERO)[used].astype(np.uint8).tobytes().decode(),
    }


def _counts(mask: RunLengths) -> np.ndarray:
    try:
        (height, width), counts = mask["size"], mask["counts"]
        if isinstance(counts, str | bytes):
            groups = np.frombuffer(counts.encode() if isinstance(counts, str) else counts, np.uint8).astype(int) - _ZERO
            lasts = np.flatnonzero(groups & _MORE == 0)
            firsts = np.r_[0, lasts[:-1] + 1]
            shifts = _BITS * (np.arange(len(groups)) - firsts.repeat(lasts + 1 - firsts))
            counts = np.add.reduceat((groups & _GROUP) << shifts, firsts)
            counts -= (groups[lasts] & _SIGN) << shifts[lasts] + 1
            counts[1::2], counts[2::2] = counts[1::2].cumsum(), counts[2::2].cumsum()
        counts = np.asarray(counts, np.int64)
        if counts.min() >= 0 and 0 < counts.sum() == height * width <= MAX_PIXELS:
            return counts
    except (KeyError, TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"a mask's run lengths do not fill its size: {str(mask)[:60]}")


def _patch(mask: RunLengths) -> tuple[np.ndarray, int, int]:
    height, edges = int(mask["size"][0]), _counts(mask).cumsum()
    edges = edges[: len(edges) // 2 * 2]
    if not len(edges):
        return np.zeros((0, 0), bool), 0, 0
    left, right = edges[0] // height, -(-edges[-1] // height)
    counts = np.diff(edges, prepend=left * height, append=right * height)
    patch, inset, top = _cropped((np.arange(len(counts)) % 2 == 1).repeat(counts).reshape(-1, height).T)
    return patch, int(left) + inset, top
