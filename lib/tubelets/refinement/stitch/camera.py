"""What the camera did: cuts, jolts and drift, from the pixels where they are known and from the boxes otherwise."""

from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tubelets.boxes import CONFIDENT, run_starts
from tubelets.refinement.clip import Clip
from tubelets.refinement.stitch import constants
from tubelets.refinement.stitch.detections import Shot, as_detections
from tubelets.refinement.stitch.tracklets import sure_links

VOTERS = 40  # boxes on each side of a jolt, which bounds the cost in a crowd
SAME_SIZE, SAME_PLACE = 0.2, 0.2  # box sizes, for a box that a jolt has carried along


def split_into_shots(clip: Clip, use_camera: bool = True) -> Iterator[Shot]:
    """The shots of a clip in canonical order, with their jolts taken out."""
    detections, starts = as_detections(clip), run_starts(clip.step)
    steps, counts = clip.step[starts[:-1]], np.diff(starts)
    drift = _filmed_path(clip, starts) if use_camera else None
    if drift is not None:
        detections["camera"] = drift.repeat(counts, axis=0)
    jolts, cuts = _breaks(detections[detections["score"] >= CONFIDENT], clip.steps_per_second)
    if jolts and use_camera:
        shifts, at = np.zeros((len(steps), 2)), np.searchsorted(steps, list(jolts))
        shifts[at] = list(jolts.values())
        detections["jolt"] = shifts.cumsum(axis=0).repeat(counts, axis=0)
        detections["box"] -= np.tile(detections["jolt"], 2)
        if drift is not None:
            moves = np.diff(drift, axis=0, prepend=drift[:1])
            moves[at] = 0
            detections["camera"] = moves.cumsum(axis=0).repeat(counts, axis=0)
    first, last = clip.step[0], max(clip.step[-1], clip.last_step)
    given = clip.step_of(np.asarray(clip.camera.cuts, np.int64))
    bounds = np.unique(np.r_[first, given, cuts, last + 1].astype(np.int64).clip(first, last + 1))
    rows = np.searchsorted(clip.step, bounds)
    for start, stop, begin, end in zip(rows[:-1], rows[1:], bounds[:-1], bounds[1:], strict=True):
        if stop > start:
            part = clip.take(slice(start, stop))
            yield Shot(part, detections[start:stop], int(begin), int(end) - 1, drift is not None or not use_camera)


def _filmed_path(clip: Clip, starts: np.ndarray) -> np.ndarray | None:
    """For each frame with boxes, how far the pixels say that the picture has shifted where the boxes are."""
    if len(clip.camera.frames) == 0:
        return None
    steps, at = clip.step[starts[:-1]], clip.step_of(clip.camera.frames)
    within = (at > steps[0]) & (at <= steps[-1])
    motion, frame = clip.camera.motion[within], np.searchsorted(steps, at[within])
    centres = np.add.reduceat(clip.box[:, :2] + clip.box[:, 2:], starts[:-1]) / (2 * np.diff(starts))[:, None]
    moves = np.einsum("kij,kj->ki", motion[:, :, :2], centres[frame]) + motion[:, :, 2] - centres[frame]
    return np.column_stack([np.bincount(frame, move, len(steps)) for move in np.nan_to_num(moves).T]).cumsum(axis=0)


def _breaks(strong: np.ndarray, rate: float) -> tuple[dict[int, np.ndarray], list[int]]:
    """Where all tracks break at once: each jolt's shift by the step after it, and the step after each cut."""
    starts = run_starts(strong["step"].copy())
    if len(starts) < 5:
        return {}, []
    _, velocity, fit = sure_links(strong, rate)
    counts = np.diff(starts)
    # Objects come and go, so the side with fewer boxes says how well two frames agree.
    forwards, backwards = (np.add.reduceat(fit, starts[:-1]) / counts[:, None]).T
    agreement = np.maximum(forwards[:-1], backwards[1:])
    reach = max(round(constants.JOLT_SECONDS * rate), 2)
    best = sliding_window_view(np.pad(np.nan_to_num(agreement), reach), reach).max(axis=1)
    before, after = best[: len(agreement)], best[reach + 1 :]
    usual = np.minimum(before, after)
    # Only boxes that were on a track, or go on to be, can show a break.
    going_on, arrived = np.add.reduceat(fit >= constants.COHERENT, starts[:-1], dtype=np.int64).T
    ending, beginning = arrived[:-1], going_on[1:]
    fewer = np.minimum(ending, beginning)
    all_break = ((fewer >= 2) | (fewer * (ending + beginning) >= 5)) & (
        going_on[:-1] <= constants.CUT_SURVIVORS * fewer
    )
    fewest = np.add.reduceat(fit[:, 0] >= constants.STAYING_IOU, starts[:-1], dtype=np.int64) + 2
    several = all_break | (np.minimum(counts[:-1], counts[1:]) >= fewest[:-1])
    jolts, cuts = {}, []
    for k in np.flatnonzero(several & (usual >= constants.COHERENT) & (agreement < constants.JOLT_SHARE * usual)):
        earlier, later = strong[starts[k] : starts[k + 1]], strong[starts[k + 1] : starts[k + 2]]
        moved = velocity[starts[k] : starts[k + 1]] * (later["time"][0] - earlier["time"][0])
        shift = common_shift(
            earlier["box"] + np.tile(moved, 2), earlier["label"], later["box"], later["label"], fewest[k]
        )
        step = int(later["step"][0])
        if shift is not None:
            jolts[step] = shift
        elif all_break[k] and agreement[k] < constants.CUT_SHARE * usual[k]:
            cuts.append(step)
    return jolts, cuts


def common_shift(
    expected: np.ndarray, label: np.ndarray, found: np.ndarray, found_label: np.ndarray, fewest: int = 2
) -> np.ndarray | None:
    """Any shift that brings most `expected` boxes, and `fewest` at least, onto `found` ones of their class and size."""
    voters = slice(None, None, -(-len(expected) // VOTERS))
    expected, label = expected[voters], label[voters]
    size, found_size = expected[:, 2:] - expected[:, :2], found[:, 2:] - found[:, :2]
    alike = (np.abs(found_size / size[:, None] - 1) < SAME_SIZE).all(axis=2) & (label[:, None] == found_label)
    first, second = np.nonzero(alike)
    shifts = (found[second, :2] + found[second, 2:] - expected[first, :2] - expected[first, 2:]) / 2
    nearest = np.argsort(np.abs(shifts).sum(axis=1), kind="stable")[: VOTERS * VOTERS]
    first, shifts = first[nearest], shifts[nearest]
    agree = (np.abs(shifts[:, None] - shifts) < SAME_PLACE * size[first]).all(axis=2)
    votes = agree.sum(axis=1)
    if votes.max(initial=0) < max(constants.JOLT_AGREEMENT * min(len(expected), len(found)), min(fewest, VOTERS // 2)):
        return None
    return np.median(shifts[agree[votes.argmax()]], axis=0)


def drift_of_links(detections: np.ndarray, successor: np.ndarray) -> np.ndarray:
    """For each detection, how far the picture has shifted since the start: the sum of each frame's typical move."""
    step, box = detections["step"].copy(), detections["box"]
    starts = run_starts(step)
    frames, counts, time = len(starts) - 1, np.diff(starts), detections["time"][starts[:-1]]
    frame = np.arange(frames).repeat(counts)
    linked = np.flatnonzero((successor >= 0) & (frame[successor] - frame == 1))
    frame, later = frame[linked], successor[linked]
    voters, path = np.bincount(frame, minlength=frames), np.zeros((frames, 2))
    known, elapsed = np.flatnonzero(voters >= constants.CAMERA_BOXES), np.diff(time)
    if len(known) == 0:
        return path.repeat(counts, axis=0)
    # Where too few boxes are linked, the camera goes on as it did nearby.
    nearest = known[np.rint(np.interp(time[:-1], time[known], np.arange(len(known)))).astype(int)]
    away = np.maximum(np.abs(time[:-1] - time[nearest]), np.abs(time[1:] - time[nearest + 1]))
    for axis in range(2):
        centre = (box[:, axis] + box[:, axis + 2]) / 2
        moves = centre[later] - centre[linked]
        # One step of a robust mean: the boxes that move unlike the rest count less.
        weight = 1 / (1 + np.abs(moves - np.bincount(frame, moves)[frame] / voters[frame]))
        typical = np.bincount(frame, weight * moves)[known] / np.bincount(frame, weight)[known]
        velocity = np.interp(time[:-1], time[known], typical / elapsed[known])
        path[1:, axis] = np.cumsum(velocity * elapsed / (1 + (away / constants.CAMERA_SECONDS) ** 4))
    return path.repeat(counts, axis=0)
