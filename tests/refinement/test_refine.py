"""What holds for every method."""

import numpy as np
import pandas as pd
import pytest

from samples import refused
from scenes import VIDEO, boxes, scene, tracks_of
from tubelets import read, refine, write
from tubelets.refinement import METHODS
from tubelets.table import CORNERS

every_method = pytest.mark.parametrize("method", METHODS)
RESULT = ["frame", *CORNERS, "score", "label", "track_id", "filled", "detector_label", "detector_score"]


def walk(frames):
    return boxes(*([frame, 100 + k, 100, 160 + k, 220, 0.9] for k, frame in enumerate(frames)))


@every_method
def test_no_boxes_and_one_box(method):
    assert list(refine(boxes(), method).columns) == RESULT
    assert len(refine(walk([7]), method, **VIDEO)) == (method != "repp")


@every_method
@pytest.mark.parametrize("seed", range(4))
def test_row_order_does_not_matter_and_the_input_is_untouched(method, seed):
    table = scene(seed)[0]
    shuffled = table.sample(frac=1, random_state=seed)
    copy = shuffled.copy()
    pd.testing.assert_frame_equal(refine(shuffled, method, **VIDEO), refine(table, method, **VIDEO))
    pd.testing.assert_frame_equal(shuffled, copy)


@every_method
def test_videos_never_link(method):
    table = pd.concat([walk(range(5)).assign(video="b"), walk(range(5, 10)).assign(video="a")])
    assert tracks_of(refine(table, method, **VIDEO), "video") == {frozenset("a"), frozenset("b")}


@every_method
def test_frame_numbers_are_kept_however_far_apart(method):
    frames = [*range(-20, 0), *range(10**9, 10**9 + 20)]
    result = refine(walk(frames), method, **VIDEO)
    assert result.loc[~result["filled"], "frame"].tolist() == frames
    assert result.loc[~result["filled"], "track_id"].tolist() == [1] * 20 + [2] * 20


@every_method
def test_every_third_frame_is_recognised_and_filled_on_request(method):
    table = walk(range(1, 31, 3))
    assert refine(table, method, **VIDEO)["frame"].tolist() == list(range(1, 31, 3))
    result = refine(table, method, **VIDEO, fill_skipped=True)
    assert result["filled"].tolist() == [frame % 3 != 1 for frame in range(1, 29)]


def test_other_columns_are_carried_and_filled_rows_take_those_that_are_constant():
    masks = [np.full((2, 2), k) for k in range(5)]
    table = walk([0, 1, 2, 4, 5]).assign(serial=2**60 + np.arange(5), team="red", mask=masks, time=[7, 8, 9, 13, 14])
    result = refine(table, "seq-bbox-matching", **VIDEO)
    assert result["serial"].tolist() == [2**60, 2**60 + 1, 2**60 + 2, pd.NA, 2**60 + 3, 2**60 + 4]
    assert (result["team"].tolist(), result["time"].tolist()) == (["red"] * 6, [7, 8, 9, 11, 13, 14])
    assert [mask[0, 0] for mask in result["mask"].dropna()] == [0, 1, 2, 3, 4]


def test_no_earlier_id_is_displaced():
    table = walk(range(3)).assign(track_id=5, input_track_id=6, input_input_input_track_id=7)
    ids = refine(table, "repp", **VIDEO).filter(like="track_id").iloc[0].to_dict()
    assert ids == {"track_id": 1, "input_track_id": 5, "input_input_track_id": 6, "input_input_input_track_id": 7}


def test_a_corrected_label_keeps_the_detectors_and_takes_the_users_class_id():
    table = walk(range(30)).assign(label="car", class_id=7)
    table.loc[15, ["label", "class_id", "score"]] = "truck", 3, 0.6
    result = refine(table.drop(index=20), **VIDEO)
    assert set(zip(result["label"], result["class_id"], strict=True)) == {("car", 7)}
    for again in (result, refine(result, **VIDEO)):
        assert again.loc[15, ["detector_label", "detector_score"]].tolist() == ["truck", 0.6]
    assert result.attrs["summary"] == {
        "tracks": 1,
        "objects": {"car": 1},
        "filled": 1,
        "relabelled": 1,
        "demoted": 0,
        "dropped": 0,
    }


def test_embeddings_come_back_on_request():
    table = walk([0, 1, 2, 4, 5]).assign(embedding_0=1.0, embedding_1=np.arange(5) / 8)
    assert "embedding_0" not in refine(table, "seq-bbox-matching", **VIDEO)
    kept = refine(table, "seq-bbox-matching", **VIDEO, keep_embeddings=True)
    assert kept["embedding_1"].fillna(-1).tolist() == [0, 0.125, 0.25, -1, 0.375, 0.5]


def test_repp_trusts_only_embeddings_of_our_own_origin():
    looks = pd.DataFrame(np.random.default_rng(0).normal(size=(8, 256))).add_prefix("embedding_")
    table = walk(range(8)).join(looks)
    assert len(refine(table, "repp", **VIDEO)) == 8
    table.attrs["embedder"] = "tubelets:facebook/detr-resnet-50"
    assert refine(table, "repp", **VIDEO).empty


@every_method
def test_a_few_frames_a_billion_apart_cost_nothing(method):
    result = refine(walk(range(0, 4 * 10**9, 10**9)), method, **VIDEO)
    assert result["frame"].tolist() == list(range(0, 4 * 10**9, 10**9))


def test_boxes_with_no_area_are_dropped_and_counted(caplog):
    result = refine(pd.concat([walk(range(5)), boxes([2, 9, 9, 9, 20, 0.9])]), **VIDEO)
    assert (len(result), result.attrs["summary"]["dropped"]) == (5, 1)
    assert caplog.messages == ["Dropped 1 box with no area."]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"method": "sort"}, "unknown method 'sort'"),
        ({"treshold": 1}, "no setting 'treshold'"),
        ({"method": "repp", "threshold": "high"}, "must be a number"),
        ({"model": "published"}, "belongs to the method repp"),
        ({"model": __file__}, "not a model for stitch"),
        ({"fps": 0}, "fps must be"),
        ({"image_size": (100,)}, "image_size must be"),
        ({"frame_step": 2}, "not all a multiple"),
        ({"table": walk(range(3)).assign(x1=[0, np.inf, 0])}, "row 1, column 'x1'"),
        ({"table": walk(range(3)).drop(columns="y2")}, "no column 'y2'"),
        ({"table": walk([0] * 5001)}, "5,001 boxes"),
    ],
)
def test_bad_requests(change, message):
    with refused(message):
        refine(**{"table": walk(range(3))} | VIDEO | change)


def test_what_the_detector_said_survives_a_csv_file(tmp_path):
    result = refine(walk([0, 1, 2, 4, 5]).assign(label="007", score=1.0), "seq-bbox-matching", **VIDEO)
    write(result, tmp_path / "result.csv")
    pd.testing.assert_frame_equal(read(tmp_path / "result.csv"), result)
