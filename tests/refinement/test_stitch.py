"""The shipped default method, on the kinds of case that other tools get wrong."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from scenes import VIDEO, boxes, outside, scene, tracks_of
from tubelets import evaluate, read, refine
from tubelets.refinement.stitch.joining import link
from tubelets.refinement.stitch.model import StitchModel, find_model
from tubelets.refinement.stitch.series import faded_mean, line_fits
from tubelets.refinement.stitch.tracklets import in_canonical_order
from tubelets.refinement.tables import split
from tubelets.table import CORNERS

kinds = pytest.mark.parametrize(("width", "speed", "fps"), list(product([24, 60, 150], [0.7, 2.5], [10, 30, 60])))


def mover(width, speed, fps, frames=30, start=None, y=300, noise=0.012, seed=0):
    """Detections and true corners of a box that moves `speed` widths a second, and is mid-image at mid-clip."""
    left = (600 if start is None else start) + (np.arange(frames) - frames // 2) * speed * width / fps
    true = np.c_[left, np.full(frames, y), left + width, np.full(frames, y + 2 * width)]
    shaken = true + np.random.default_rng(seed).normal(0, noise * width, true.shape)
    return boxes(*([frame, *box, 0.85] for frame, box in enumerate(shaken))), true


def confident(table, fps=30):
    return refine(table, **VIDEO | {"fps": fps}).query("score >= 0.5")


@kinds
def test_a_short_gap_is_filled(width, speed, fps):
    table, true = mover(width, speed, fps)
    result = confident(table.query("frame not in (14, 15, 16)"), fps)
    assert result["track_id"].nunique() == 1
    assert result.loc[result["filled"], "frame"].tolist() == [14, 15, 16]
    assert np.abs(result[CORNERS].to_numpy() - true).max() < width / 15


@kinds
def test_people_who_cross_keep_their_direction(width, speed, fps):
    right, left = mover(width, speed, fps, 40)[0], mover(width, -speed, fps, 40, y=304, seed=1)[0]
    table = pd.concat([right.assign(name="right"), left.query("frame not in (19, 20, 21)").assign(name="left")])
    result = confident(table, fps)
    assert result["track_id"].nunique() == 2
    assert tracks_of(result.query("abs(frame - 20) > 8")) == {frozenset(["right"]), frozenset(["left"])}


@kinds
@pytest.mark.parametrize("flipped", [[10, 11, 12], [5, 14, 22]])
def test_a_label_flip_is_corrected(width, speed, fps, flipped):
    table = mover(width, speed, fps)[0]
    table.loc[flipped, "label"] = "truck"
    result = confident(table, fps)
    assert (len(result), result["track_id"].nunique(), set(result["label"])) == (30, 1, {"car"})


@pytest.mark.parametrize(("width", "shake", "fps"), list(product([40, 160], [1, 2, 4], [10, 30, 60])))
def test_a_parked_box_stops_shaking(width, shake, fps):
    table = mover(width, 0, fps, 90, noise=shake / width / 1.5)[0]
    result = confident(table, fps)
    assert len(result) == 90
    assert result[CORNERS].diff().abs().mean(axis=None) < table[CORNERS].diff().abs().mean(axis=None) / 3


@pytest.mark.parametrize(("width", "pixels_a_frame"), [(10, 15), (12, 30), (20, 35)])
def test_a_small_fast_object_links_without_overlap(width, pixels_a_frame):
    result = confident(mover(width, 30 * pixels_a_frame / width, 30, noise=0.03)[0].query("frame != 20"))
    assert (len(result), result["track_id"].nunique()) == (30, 1)


def test_a_box_that_a_join_passed_over_is_no_second_track():
    def only_across_the_gap(proposal):
        return 1.0 * (proposal.gap == 2)

    table = mover(60, 1, 30)[0]
    table.loc[15, "x2"] += 60  # too unlike its neighbours for a sure link
    (video,), _ = split(table, **VIDEO)
    linked = link(in_canonical_order(video.clip)[0], only_across_the_gap)
    assert linked.successor.tolist() == [*range(1, 30), -1]


def test_different_objects_in_one_place_stay_apart():
    rider, bicycle = boxes([0, 100, 100, 160, 240, 0.9, "person"]), boxes([0, 90, 150, 180, 260, 0.8, "bicycle"])
    result = confident(pd.concat(one.assign(frame=frame) for frame in range(30) for one in (rider, bicycle)))
    assert result.groupby(["track_id", "label"]).size().tolist() == [30, 30]


def test_the_shared_cases():
    raw = {file.stem: read(file) for file in outside("../shared/cases").glob("*.csv")}
    whole, sure = (
        {name: run(table) for name, table in raw.items()} for run in (lambda t: refine(t, **VIDEO), confident)
    )
    for name, table in raw.items():
        assert whole[name].query("not filled")["frame"].tolist() == table["frame"].tolist()
    tracks = {name: result["track_id"].nunique() for name, result in sure.items()}
    assert (tracks["short-gap"], tracks["crossing"], tracks["label-flip"]) == (1, 2, 1)
    assert sure["short-gap"].query("filled")["frame"].tolist() == [14, 15, 16]
    assert all(rows.diff().dropna().gt(0).nunique() == 1 for _, rows in sure["crossing"].groupby("track_id")["x1"])
    assert sure["label-flip"]["label"].tolist() == ["car"] * 30
    after, before = (table["still-object"][CORNERS].diff().abs().mean(axis=None) for table in (sure, raw))
    assert len(sure["still-object"]) == 90 and after < before / 3


@pytest.mark.parametrize("seed", range(12))
def test_every_detection_stays_once_and_little_is_added(seed):
    table = scene(seed)[0]
    result = refine(table.assign(name=table.index), **VIDEO)
    assert sorted(result["name"].dropna()) == list(table.index)
    assert len(result) <= 1.5 * len(table)
    assert not result.duplicated(["frame", "track_id"]).any()
    assert result["score"].between(0, 1).all() and result["frame"].between(*table["frame"].agg(["min", "max"])).all()
    assert (result["x2"] > result["x1"]).all() and (result["y2"] > result["y1"]).all()


def test_it_helps_staged_detectors_that_it_never_saw():
    scenes = [scene(seed) for seed in range(60)]
    gains = [
        evaluate(refine(t, **VIDEO), truth, tracking=False)["ap"] - evaluate(t, truth)["ap"] for t, truth in scenes
    ]
    assert np.mean(gains) > 5 and sum(gain > 0 for gain in gains) >= 55


def test_frames_too_far_apart_keep_the_detectors_boxes_and_order():
    table = scene(0)[0]
    result = refine(table.assign(name=table.index), **VIDEO | {"fps": 0.5}).set_index("name").loc[table.index]
    assert result[[*CORNERS, "label"]].to_numpy().tolist() == table[[*CORNERS, "label"]].to_numpy().tolist()
    assert result["score"].rank().tolist() == table["score"].rank().tolist()


def test_windows_give_the_whole_videos_tracks():
    table = pd.concat(mover(60, 0.05, 30, 3000, y=y, seed=y)[0].assign(name=y) for y in (50, 400)).query(
        "frame % 97 > 2"
    )
    whole, cut = (refine(table, **VIDEO, window_boxes=size) for size in (10**6, 500))
    assert cut["track_id"].tolist() == whole["track_id"].tolist()
    assert np.abs(cut[[*CORNERS, "score"]] - whole[[*CORNERS, "score"]]).max(axis=None) < 0.05


def test_a_saved_model_gives_the_same_result(tmp_path):
    find_model(None).save(tmp_path / "model")
    table = scene(0)[0]
    pd.testing.assert_frame_equal(
        refine(table, model=StitchModel.load(tmp_path / "model"), **VIDEO), refine(table, **VIDEO)
    )


def test_the_recursive_filters_equal_direct_sums():
    random = np.random.default_rng(0)
    box, weight, time = random.uniform(0, 500, (30, 4)), random.uniform(0.1, 1, 30), np.arange(30)
    starts, memories = np.array([0, 12, 30]), np.array([0.7, 3.0])
    offsets, slopes = line_fits(starts, box, weight, memories)
    means = faded_mean(starts, time, box.astype(np.float32), weight.astype(np.float32), 3.0)
    for i in time:
        track = slice(0, 12) if i < 12 else slice(12, 30)
        near = weight[track] * np.exp(-np.abs(time[track] - i) / 3)
        slope, level = np.polyfit(time[track] - i, box[track], 1, w=np.sqrt(near))
        assert offsets[i, 4:] == pytest.approx(level - box[i], abs=1e-3) and slopes[i] == pytest.approx(slope, abs=1e-3)
        assert means[i] == pytest.approx(np.average(box[track], axis=0, weights=near), rel=1e-4)
