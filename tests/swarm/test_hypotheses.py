"""Scenes with a textured square whose true box is known, and responses placed by the test."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from tubelets.swarm.hypotheses import Swarm, SwarmSettings, run_swarm
from tubelets.swarm.tracker import align, integral, read_patch

CORNERS = ["x1", "y1", "x2", "y2"]
PAPER = SwarmSettings(settle_seconds=0)
BOX = np.array([60.0, 50, 100, 90])
RIGHT = np.array([1.0, 0, 1, 0])


def picture(*boxes, gain=1.0, bias=0.0, seed=0):
    """Waves drawn by formula in each box, so that no resampling of ours makes the answer."""
    y, x = np.mgrid[:160, :240] + 0.5
    waves = np.random.default_rng(seed).normal(0, [7, 7, 3], (8, 3))
    grey = np.full(x.shape, 120.0)
    for x1, y1, x2, y2 in boxes:
        u, v = (x - x1) / (x2 - x1), (y - y1) / (y2 - y1)
        inside = (u >= 0) & (u <= 1) & (v >= 0) & (v <= 1)
        grey[inside] += 18 * sum(np.sin(a * u[inside] + b * v[inside] + c) for a, b, c in waves)
    return cv2.cvtColor(np.clip(gain * grey + bias, 0, 255).astype(np.uint8), cv2.COLOR_GRAY2RGB)


def responses(*windows):
    return np.array(windows, float).reshape(-1, 4), np.ones(len(windows))


def test_the_tracker_recovers_shift_and_scale_under_gain_and_bias():
    rng = np.random.default_rng(0)
    inner = np.array([8, 8, -8, -8])
    patch = read_patch(integral(picture(BOX)), BOX + inner)
    for _ in range(20):
        scale, shift = rng.uniform(0.93, 1.07), np.tile(rng.uniform(-2, 2, 2), 2)
        moved = [80, 70, 80, 70] + shift + scale * np.array([-20, -20, 20, 20])
        box, residual = align(integral(picture(moved, gain=0.5, bias=30)), patch, BOX + inner)
        np.testing.assert_allclose(box, moved + scale * inner, atol=0.25)
        assert residual < 0.01


def test_the_tracker_finds_nothing_in_a_flat_image_or_past_the_border():
    patch = read_patch(integral(picture(BOX)), BOX)
    assert align(integral(picture()), patch, BOX)[1] == 1
    assert align(integral(picture(BOX)), patch, BOX - 70)[1] == 1


def test_one_response_is_tracked_through_fourfold_growth_without_drift():
    widths = 1 / np.linspace(1 / 24, 1 / 96, 30)
    boxes = [[20 + width, 80 - width / 2, 20 + 2 * width, 80 + width / 2] for width in widths]
    frames = [(picture(box), responses(*boxes[:1] if frame == 0 else [])) for frame, box in enumerate(boxes)]
    tracks = run_swarm(frames, replace(PAPER, minimum_confirmations=1, unconfirmed_seconds=2), fps=30)
    np.testing.assert_allclose(tracks[CORNERS], boxes, atol=1)
    assert tracks["filled"].tolist() == [False] + [True] * 29


def test_the_best_supported_hypothesis_wins_where_a_mean_would_be_wrong():
    # The misplaced response comes first, and in half of the frames.
    frames = [(picture(BOX), responses(*[BOX + 10 * RIGHT] * (frame % 2 == 0), BOX)) for frame in range(12)]
    tracks = run_swarm(frames, PAPER, fps=30)
    np.testing.assert_allclose(tracks[CORNERS], [BOX] * 12, atol=0.01)
    assert tracks["score"].iloc[0] == pytest.approx(12 / (12 + PAPER.minimum_confirmations))


def test_seeding_follows_the_two_thresholds():
    swarm = Swarm(PAPER, fps=30)
    # Distances from the first: 0.05 (explained), 0.25 (same cluster), and disjoint (another).
    swarm.step(integral(picture(BOX)), *responses(BOX, BOX + 2 * RIGHT, BOX + 10 * RIGHT, BOX + 100 * RIGHT))
    assert swarm.hypotheses["box"][:, 0].tolist() == [60, 70, 160]
    first, near, far = swarm.hypotheses["cluster"]
    assert first == near != far


@pytest.mark.parametrize(("hidden", "expected"), [(4, [16]), (15, [8, 8])])
def test_a_lost_hypothesis_resumes_only_for_a_while(hidden, expected):
    seen = [(picture(BOX), responses(BOX))] * 8
    tracks = run_swarm([*seen, *[(picture(), responses())] * hidden, *seen], PAPER, fps=30)
    assert tracks.groupby("track_id").size().tolist() == expected


def test_responses_whose_appearance_does_not_last_make_no_track():
    assert run_swarm([(picture(BOX, seed=frame), responses(BOX)) for frame in range(12)], PAPER, fps=30).empty


def test_an_object_first_seen_at_speed_is_followed():
    boxes = [BOX + (16 * frame - 50) * RIGHT for frame in range(10)]
    tracks = run_swarm([(picture(box), responses(box)) for box in boxes], PAPER, fps=30)
    np.testing.assert_allclose(tracks[CORNERS], boxes, atol=0.2)


def test_settling_removes_the_misplacement_of_the_seed():
    frames = [(picture(BOX), responses(BOX + (3 if frame == 0 else 0) * RIGHT)) for frame in range(30)]
    assert run_swarm(frames, PAPER, fps=30)["x1"].iloc[-1] == pytest.approx(63, abs=0.01)
    assert run_swarm(frames, SwarmSettings(), fps=30)["x1"].iloc[-1] == pytest.approx(60, abs=0.01)


def test_a_flood_of_false_responses_neither_fills_memory_nor_drowns_the_object():
    rng = np.random.default_rng(0)
    swarm, sums = Swarm(replace(PAPER, maximum_hypotheses=20), fps=30), integral(picture(BOX))
    for _ in range(40):
        corners = rng.uniform([110, 0], [220, 140], (15, 2))
        swarm.step(sums, *responses(BOX, *np.hstack([corners, corners + 20])))
    assert swarm.seeded > 500
    assert swarm.peak == 20
    np.testing.assert_allclose(swarm.finish()[CORNERS], [BOX] * 40, atol=0.01)


def test_an_object_that_outstays_every_hypothesis_keeps_one_track():
    swarm, sums = Swarm(SwarmSettings(maximum_seconds=0.5), fps=30), integral(picture(BOX))
    for _ in range(60):
        swarm.step(sums, *responses(BOX))
    assert swarm.seeded == 4
    tracks = swarm.finish()
    assert tracks["track_id"].tolist() == [1] * 60
    np.testing.assert_allclose(tracks[CORNERS], [BOX] * 60, atol=0.01)
