import numpy as np
import pytest

from samples import refused
from scenes import VIDEO, boxes
from tubelets import refine
from tubelets.refinement.timeline import Timeline


def seen_frames(frames, **given):
    timeline = Timeline.of(np.array(frames), 30, **given)
    steps = np.arange(timeline.steps[-1] + 1)
    assert timeline.frame(timeline.step(np.array(frames))).tolist() == list(frames)
    return timeline.frame(steps[timeline.seen(steps)]).tolist()


def test_gaps_among_adjacent_frames_are_misses():
    assert seen_frames([3, 4, 5, 9, 10, 12]) == list(range(3, 13))


def test_one_stray_frame_leaves_a_fixed_step_as_it_is():
    grid = list(range(0, 100, 5))
    assert seen_frames(sorted({*grid, 52} - {25})) == sorted([*grid, 52])
    assert Timeline.of(np.array(sorted([*grid, 52])), 30).steps_per_second == 6


def test_no_frame_is_guessed_where_sampling_is_uneven():
    frames = [round(7.5 * k) for k in (*range(10), *range(20, 30))]
    assert seen_frames(frames) == frames
    assert np.diff(Timeline.of(np.array(frames), 30).steps).max() > 8


def test_the_rate_may_change_within_a_video():
    frames = [*range(40), *range(40, 400, 10)]
    assert seen_frames(frames) == frames


def test_what_is_given_is_not_inferred():
    assert seen_frames([0, 4, 8, 12], frame_step=2) == list(range(0, 13, 2))
    assert seen_frames([2, 3, 9], sampled_frames=[0, 2, 3, 7, 9]) == [0, 2, 3, 7, 9]


def test_timestamps_give_the_seconds_even_from_a_coarse_clock():
    assert Timeline.of(np.arange(4), 30, np.array([7, 7.5, 8, 11])).times.tolist() == [0, 0.5, 1, 4]
    assert Timeline.of(np.arange(12), 30, np.arange(12.0) // 4).times == pytest.approx(np.arange(12) / 4)
    with refused("runs backwards at frame 2"):
        Timeline.of(np.arange(3), 30, np.array([0, 2.0, 1]))


def test_steady_motion_at_uneven_times_is_not_smoothed_away():
    time = np.cumsum(np.tile([0.02, 0.1], 20))
    table = boxes(*([frame, 100 + 150 * t, 100, 160 + 150 * t, 220, 0.9] for frame, t in enumerate(time)))
    result = refine(table.assign(time=time).query("frame != 20"), image_size=VIDEO["image_size"])
    # Frame 20 has no stamp of its own, so it lies halfway between its neighbours.
    time[20] = (time[19] + time[21]) / 2
    assert result["x1"].to_numpy() == pytest.approx(100 + 150 * time, abs=0.3)
