"""Each kind of evidence that `stitch` uses, in a scene that comes out wrong without it."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from scenes import VIDEO, boxes
from tubelets import refine
from tubelets.boxes import iou_matrix
from tubelets.models.network import Network
from tubelets.refinement.clip import Camera
from tubelets.refinement.stitch import rescoring, stitch
from tubelets.refinement.stitch.camera import drift_of_links, split_into_shots
from tubelets.refinement.stitch.detections import as_detections, in_canonical_order, touching_pairs
from tubelets.refinement.stitch.joining import Linker
from tubelets.refinement.stitch.looks import Looks
from tubelets.refinement.stitch.model import find_model
from tubelets.refinement.stitch.stored import FEATURES
from tubelets.refinement.stitch.tracklets import Tracklets, sure_links
from tubelets.refinement.tables import split
from tubelets.table import CORNERS


def person(name, frames, x, y=300, score=0.9):
    frames, x = np.broadcast_arrays(frames, x)
    shake = np.random.default_rng([name, int(y)]).normal(0, 0.6, (len(x), 4))
    rows = (
        [frame, *np.add([left, y, left + 50, y + 120], off), score]
        for frame, left, off in zip(frames, x, shake, strict=True)
    )
    return boxes(*rows).assign(name=name)


def clip_of(table, fps=30):
    return split(table, fps, VIDEO["image_size"])[0][0].clip


def names_by_track(table, clip, **settings):
    result = stitch(clip, **settings)
    seen = result.take((result.track >= 0) & ~result.filled)
    return sorted(sorted(set(table["name"].to_numpy()[seen.row[seen.track == k]])) for k in np.unique(seen.track))


FRAME = np.arange(90)
HIDDEN = (FRAME > 30) & (FRAME < 60)
PAN = 120 * (1 - np.cos(np.pi * ((FRAME - 30) / 30).clip(0, 1))) / 2  # all of it while they are hidden


def row_of_three():
    """Standing as far apart as the camera pans, so that each comes back where its neighbour was."""
    return [person(k, FRAME[~HIDDEN], 300 + 120 * k + PAN[~HIDDEN]) for k in range(3)]


def test_other_boxes_reveal_the_cameras_motion():
    table = pd.concat([*row_of_three(), *(person(3 + k, FRAME, 100 + 200 * k + PAN, y=40) for k in range(4))])
    right = [[k] for k in range(7)]
    assert names_by_track(table, clip_of(table)) == right != names_by_track(table, clip_of(table), camera=False)


def test_the_cameras_motion_may_come_from_the_pixels():
    table = pd.concat(row_of_three())
    motion = np.tile(np.eye(2, 3), (90, 1, 1))
    motion[1:, 0, 2] = np.diff(PAN)
    filmed = replace(clip_of(table), camera=Camera(frames=FRAME, motion=motion))
    assert names_by_track(table, filmed) == [[0], [1], [2]] != names_by_track(table, clip_of(table))


def test_the_drift_of_links_is_the_pan():
    detections = as_detections(
        in_canonical_order(clip_of(pd.concat(person(k, FRAME, 200 * k + PAN) for k in range(5))))[0]
    )
    drift = drift_of_links(detections, sure_links(detections, 30)[0])
    assert drift[::5] == pytest.approx(np.c_[PAN, 0 * PAN], abs=3)


def with_looks(table):
    random = np.random.default_rng(0)
    looks = 1 + 2 * np.eye(8)[table["name"]] + random.normal(0, 0.15, (len(table), 8))
    return table.assign(**{f"embedding_{k}": looks[:, k] for k in range(8)})


def test_looks_tell_who_came_back_where():
    before, after = FRAME[:30], FRAME[60:]
    table = with_looks(
        pd.concat([person(0, before, 300), person(1, before, 380), person(0, after, 380), person(1, after, 300)])
    )
    assert names_by_track(table, clip_of(table)) == [[0], [1]]
    assert names_by_track(table, clip_of(table), appearance=False) == [[0, 1], [0, 1]]


def test_looks_find_an_object_again_much_later_and_elsewhere():
    early, late, always = np.arange(40), np.arange(560, 600), np.arange(600)
    cast = [person(0, early, 200 - 5 * early), person(1, early, 900 + 8 * early, y=500), person(2, always, 600, y=40)]
    table = with_looks(pd.concat([*cast, person(0, late, 1220 - 5 * (late - 560)), person(3, late, 5 * (late - 560))]))
    assert names_by_track(table, clip_of(table, 10)) == [[0], [1], [2], [3]]


def test_looks_show_that_two_people_turned_back_and_did_not_cross():
    apart = 3 * np.abs(FRAME - 44.5)
    table = with_looks(pd.concat([person(0, FRAME, 600 - apart), person(1, FRAME, 600 + apart)])).query(
        "not 40 < frame < 49"
    )
    assert names_by_track(table, clip_of(table)) == [[0], [1]]
    assert names_by_track(table, clip_of(table), appearance=False) == [[0, 1], [0, 1]]


def test_a_lasting_change_of_look_is_found_and_a_brief_one_is_not():
    table = pd.concat([person(0, FRAME[:45], 300), person(1, FRAME[45:], 300), person(2, FRAME, 700)])
    table = with_looks(table.assign(name=table["name"].mask(table["frame"].isin([20, 21]), 5)))
    (shot,) = split_into_shots(in_canonical_order(clip_of(table))[0])
    tracklets = Tracklets.of(sure_links(shot.detections, 30)[0])
    rows, mild = Looks.of(shot, tracklets).changes(tracklets, 30)
    assert (shot.clip.step[rows].tolist(), mild.tolist()) == ([44], [False])


def test_lookalikes_whose_looks_drift_together_keep_their_tracks():
    table = pd.concat([person(k, np.arange(200), 100 + 200 * k + np.arange(200)) for k in range(5)], ignore_index=True)
    random = np.random.default_rng(0)
    scenery = random.normal(0, 0.1, (200, 8)).cumsum(axis=0)
    looks = 2 + scenery[table["frame"]] + random.normal(0, 0.05, (len(table), 8))
    table = table.assign(**{f"embedding_{k}": looks[:, k] for k in range(8)})
    assert names_by_track(table, clip_of(table)) == [[0], [1], [2], [3], [4]]


def test_tracklets_are_trimmed_at_their_ends_only_and_ordered_by_their_new_heads():
    whole = Tracklets.of(np.array([3, 4, -1, 5, 6, 7, 8, 9, -1, -1]))  # 0-3-5-7-9, 1-4-6-8 and 2
    clear, kept = whole.trimmed(np.isin(np.arange(10), [1, 3, 6, 7]))
    assert [clear.order[a:b].tolist() for a, b in zip(clear.firsts, clear.stops, strict=True)] == [[1, 4, 6], [3, 5, 7]]
    assert kept.tolist() == [1, 0]


def test_boxes_followed_through_the_pixels_link_whatever_their_distance():
    places = np.array([[100, 700], [700, 100]] * 5, float)  # they trade places at every step
    table = pd.concat([person(k, np.arange(10), places[:, k]) for k in range(2)], ignore_index=True)
    clip, following = clip_of(table, 2), table.groupby("name")[CORNERS].shift(-1).to_numpy()
    assert names_by_track(table, replace(clip, followed=following[clip.row])) == [[0], [1]]


@pytest.mark.parametrize(("scores", "shares"), [((0.9, 0.3), [0, 1]), ((0.3, 0.9), [1, 0]), ((0.8, 0.8), [0.5, 0.5])])
def test_which_of_two_boxes_is_the_duplicate_depends_on_their_scores_and_not_their_order(scores, shares):
    table = boxes([0, 0, 0, 30, 10, scores[0]], [0, 10, 0, 40, 10, scores[1]])  # their IoU is a half
    assert as_detections(clip_of(table))["duplicate"] == pytest.approx(np.divide(shares, 2))


def test_a_box_on_a_stronger_one_is_described_as_a_duplicate():
    class NeverMerging(Linker):
        def judge_twins(self, found):
            return np.zeros(len(found.minor))

    second, elsewhere = (person(1, FRAME[30:60], x, y=320, score=0.6) for x in (305, 805))
    table = pd.concat([person(0, FRAME, 300), second, elsewhere])
    (shot,) = split_into_shots(in_canonical_order(clip_of(table))[0])
    tracks = NeverMerging(shot, find_model(None)).tracks(0)
    features, _ = rescoring.describe_boxes(tracks, tracks.rows.box)
    weaker = np.flatnonzero((tracks.rows.score == 0.6) & (tracks.rows.step == 45))
    assert features[list(rescoring.BOX_FEATURES).index("duplicate"), weaker] == pytest.approx([0.6, 0], abs=0.04)


@pytest.mark.parametrize(("x", "objects"), [(303, 1), (803, 2)])
def test_a_second_box_is_an_object_only_where_it_stands_apart(x, objects):
    table = pd.concat([person(0, FRAME, 300), person(1, FRAME[30:60], x, y=304, score=0.7)])
    assert refine(table, **VIDEO)["track_id"].max() == objects


def test_a_class_that_changes_twice_is_kept_while_flicker_is_not():
    wanted = np.repeat(["red", "green", "amber"], 30)
    table = person(0, FRAME, 300).assign(label=np.where(np.isin(FRAME, [7, 8, 40, 75]), "other", wanted))
    result = refine(table, **VIDEO)
    assert (result["label"].tolist(), set(result["track_id"])) == (wanted.tolist(), {1})


@pytest.mark.parametrize("least", [0.0, 0.3])
def test_touching_pairs_are_those_of_all_against_all(least):
    random = np.random.default_rng(0)
    corner, step = random.uniform(0, 100, (150, 2)), random.integers(3, size=150)
    box = np.c_[corner, corner + random.uniform(5, 80, (150, 2))]
    every, found = np.triu(iou_matrix(box, box) * (step[:, None] == step), 1), np.zeros((150, 150))
    a, b, iou = touching_pairs(step, box, least)
    found[np.minimum(a, b), np.maximum(a, b)] = iou
    assert found == pytest.approx(every * (every > least), abs=1e-6)


def test_weights_follow_their_features_names():
    layer = np.array([[1], [10], [100], [1000]], np.float32)
    network = Network((layer,), inputs=("a", "b", "c"), typical=np.array([2, 3, 4], np.float32))
    assert network.reading(["c", "new", "a"])(np.array([[5, 6, 7]], np.float32)).item() == 500 + 7 + 30 + 1000
    assert network.without(["a"])(np.array([[5, 6, 7]], np.float32)).item() == 2 + 60 + 700 + 1000


@pytest.mark.parametrize("name", ["default", "staged"])
def test_a_shipped_model_was_trained_on_todays_features(name):
    model = find_model(name)
    for network, features in FEATURES.items():
        first = getattr(model, network).layers[0]
        assert [one for one, weights in zip(features, first, strict=False) if not weights.any()] == []
