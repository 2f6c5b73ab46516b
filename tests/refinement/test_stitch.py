"""The shipped default method, on the kinds of case that other tools get wrong."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

from scenes import VIDEO, boxes, outside, scene, tracks_of
from staged_cases import KINDS, Stage, faults
from tubelets import evaluate, read, refine
from tubelets.errors import InputError
from tubelets.refinement.stitch.model import StitchModel, find_model
from tubelets.refinement.stitch.series import faded_mean, line_fits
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


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("size", "speed", "fps"), [(0.6, 1.4, 30), (1.4, 0.6, 60), (1, 1, 10), (0.8, 0.8, 24)])
def test_each_kind_of_scene_gives_its_true_objects(kind, size, speed, fps):
    kind(stage := Stage(size, speed, fps))
    found, truth = stage.tables()
    assert faults(refine(found, **VIDEO | {"fps": stage.fps}), truth) == []


def test_the_shared_scenes():
    wrong = {}
    for file in outside("../shared/cases/scenes").glob("*fps.csv"):
        result = refine(read(file), **VIDEO | {"fps": int(file.stem.rpartition("-")[2].removesuffix("fps"))})
        wrong[file.stem] = faults(result, pd.read_csv(file.with_suffix(".truth.csv")))
    assert len(wrong) >= 15 and not any(wrong.values()), wrong


@pytest.mark.parametrize("score", [0.02, 0.2, 0.7, 0.9])
def test_an_object_is_as_sure_alone_as_in_company(score):
    own = mover(60, 1, 30, 60)[0].assign(score=score, name=1)
    others = [mover(50, -1, 30, 60, y=y, seed=y)[0].assign(score=s, name=0) for y, s in ((20, 0.999), (500, 0.05))]
    alone, among = (refine(table, **VIDEO).query("name == 1")["score"] for table in (own, pd.concat([own, *others])))
    assert among.to_numpy() == pytest.approx(alone.to_numpy(), abs=0.02)
    assert (alone >= 0.5).all() if score > 0.5 else (alone < 0.5).all()


def test_a_detector_whose_scores_are_all_low_is_served_by_min_score():
    table = pd.concat(mover(60, 1, 30, y=y, seed=y)[0].assign(score=s, name=s) for y, s in ((20, 0.08), (400, 0.01)))
    assert set(refine(table, **VIDEO)["track_id"]) == {-1}
    assert set(refine(table, **VIDEO, min_score=0.08).query("track_id > 0")["name"]) == {0.08}
    with pytest.raises(InputError, match="min_score must"):
        refine(table, **VIDEO, min_score=8)


def test_nothing_crosses_a_given_cut():
    table = mover(60, 1, 30, 60)[0].query("frame not in (29, 30)")
    table.attrs["cuts"] = [30]
    objects = confident(table)
    assert objects.groupby("track_id")["frame"].agg(["min", "max"]).to_numpy().tolist() == [[0, 28], [31, 59]]


def test_a_link_score_says_which_joins_are_doubtful():
    def link_scores(*sequels):
        after = [mover(60, 1, 30, 90, y=y, seed=y)[0][55:] for y in sequels]
        result = confident(pd.concat([mover(60, 1, 30, 90)[0][:40], *after], ignore_index=True))
        return result.query("track_id == 1").set_index("frame")["link_score"]

    straight, forked = link_scores(300), link_scores(265, 335)
    assert straight[[0, *range(40, 55)]].isna().all() and (straight.dropna() > 0.95).all()
    assert forked[55] < straight[55] and (forked.dropna().drop(55) == 1).all()


def test_the_staged_model_finds_objects_too():
    table = mover(60, 1, 30)[0].query("frame != 9")
    result = refine(table, model="staged", **VIDEO)
    assert result["track_id"].tolist() == [1] * 30
    assert not np.allclose(result["score"], refine(table, **VIDEO)["score"])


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
    assert not result.query("track_id > 0").duplicated(["frame", "track_id"]).any()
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
    starts, time = np.array([0, 12, 30]), time + random.uniform(-0.4, 0.4, 30)
    offsets, slopes = (array.T for array in line_fits(starts, time, box, weight, 3.0))
    means = faded_mean(starts, time, box.T, weight, 3.0).T
    for i in range(30):
        track = slice(0, 12) if i < 12 else slice(12, 30)
        near = weight[track] * np.exp(-np.abs(time[track] - time[i]) / 3)
        slope, level = np.polyfit(time[track] - time[i], box[track], 1, w=np.sqrt(near))
        assert offsets[i] == pytest.approx(level - box[i], abs=1e-3) and slopes[i] == pytest.approx(slope, abs=1e-3)
        assert means[i] == pytest.approx(np.average(box[track], axis=0, weights=near), rel=1e-4)
