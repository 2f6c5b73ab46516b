"""REPP and its two baselines, against answers worked out by hand."""

import numpy as np
import pandas as pd
import pytest
from scipy.ndimage import convolve1d
from scipy.special import expit

from samples import refused
from scenes import VIDEO, boxes, scene, tracks_of
from tubelets import refine
from tubelets.boxes import iou_matrix
from tubelets.refinement.linker import PUBLISHED, Coefficients, Linker
from tubelets.table import CORNERS

NOT_A_NUMBER = (
    '{"kind": "repp", "format_version": "1", "geometry": {"iou": NaN}, "appearance": null, "embedding_size": 1}'
)


def repp(table, **settings):
    return refine(table, "repp", **VIDEO, **{"model": "published"} | settings)


@pytest.mark.parametrize(("apart", "linked"), [(159, True), (160, False)])
def test_equal_boxes_link_up_to_the_distance_that_the_coefficients_give(apart, linked):
    # (3.59722 + 2.42991 - 4.09121 - logit(0.7)) / 8.72577 × 1280 = 159.7 px
    assert len(repp(boxes([0, 0, 0, 50, 50, 0.9], [1, apart, 0, apart + 50, 50, 0.9]))) == 2 * linked


@pytest.mark.parametrize(
    ("weights", "threshold", "largest"),
    [
        (PUBLISHED.geometry, 0.7, 45),
        (PUBLISHED.geometry, 0.7, 600),  # boxes that overlap from further than the distance alone allows
        (PUBLISHED.geometry, 0.9, 150),  # only overlap can reach the threshold
        (PUBLISHED.geometry, 0.0, 45),
        (PUBLISHED.appearance, 0.9, 80),
        (Coefficients(3, -1, -2, 2, 0, -1), 0.7, 80),
        (Coefficients(-20, 1, 1, -1, 2, -1), 0.7, 80),
    ],
)
def test_a_crowd_links_as_if_all_pairs_were_ranked(weights, threshold, largest):
    random, count = np.random.default_rng(largest), 150
    corner, sides = random.uniform(0, (1280, 720), (2, count, 2)), random.uniform(40, largest, (2, count, 2))
    box, looks = np.dstack([corner, corner + sides]), random.normal(0, 0.3, (2, count, 3)).astype(np.float32)
    score, label = random.uniform(0.1, 1, (2, count)), random.choice(["car", "van"], (2, count), p=[0.9, 0.1])

    def distances(points):
        return np.linalg.norm(points[0][:, None] - points[1], axis=2)

    ratios = np.minimum(sides[0][:, None], sides[1]) / np.maximum(sides[0][:, None], sides[1])
    logit = weights.intercept + weights.centre_distance * distances(corner + sides / 2) / 1280
    logit += weights.width_ratio * ratios[..., 0] + weights.height_ratio * ratios[..., 1]
    probability = expit(logit + weights.iou * iou_matrix(*box) + weights.embedding_distance * distances(looks))
    worth = probability * np.outer(*score) * (label[0][:, None] == label[1])
    worth[probability < threshold], expected = -1, set()
    while worth.max() >= 0:
        i, j = divmod(worth.argmax(), count)
        worth[i], worth[:, j] = -1, -1
        expected.add(frozenset((i, count + j)))

    table = pd.DataFrame(
        np.dstack([box, looks]).reshape(-1, 7), columns=[*CORNERS, *(f"embedding_{k}" for k in range(3))]
    ).assign(frame=np.arange(2).repeat(count), score=score.ravel(), label=label.ravel(), name=range(2 * count))
    result = refine(table, "repp", model=Linker(weights), threshold=threshold, fps=30, image_size=(1280, 720))
    assert len(expected) > 10 and tracks_of(result) == expected


def test_classes_are_averaged_and_lone_boxes_dropped():
    square = [0, 0, 50, 50]
    result = repp(boxes([0, *square, 0.9], [1, *square, 0.6, "van"], [2, *square, 0.3], [4, *square, 0.9]))
    assert result["frame"].tolist() == [0, 0, 1, 1, 2, 2]
    assert result.groupby("label")["score"].mean().to_dict() == pytest.approx({"car": 0.4, "van": 0.2})
    assert result.attrs["summary"] == {
        "tracks": 1,
        "objects": {"car": 1},
        "filled": 0,
        "relabelled": 1,
        "demoted": 3,
        "dropped": 0,
    }


def test_a_tie_goes_to_the_earlier_row():
    table = boxes([0, 100, 0, 150, 50, 0.9], [1, 110, 0, 160, 50, 0.9], [1, 90, 0, 140, 50, 0.9])
    assert tracks_of(repp(table.assign(name=list("abc")))) == {frozenset("ab")}


@pytest.mark.parametrize("length", [2, 5, 40])
def test_smoothing_is_a_reflected_gaussian(length):
    left = np.random.default_rng(0).uniform(0, 5, length)
    taps = np.exp(-0.5 * (np.arange(1 - length, length) / 1.5) ** 2)
    result = repp(boxes(*([k, x, 0, 100, 100, 0.9] for k, x in enumerate(left))))
    assert result["x1"].to_numpy() == pytest.approx(convolve1d(left, taps / taps.sum(), mode="reflect"), abs=1e-6)


@pytest.mark.parametrize(("fps", "step", "sigma"), [(25, 1, 1.5), (50, 1, 3), (50, 5, 0.6), (1, 2, 0.03)])
def test_smoothing_spans_sixty_milliseconds_at_any_rate(fps, step, sigma):
    left = np.random.default_rng(0).uniform(0, 5, 20)
    taps = np.exp(-0.5 * (np.arange(-19, 20) / sigma) ** 2)
    table = boxes(*([k * step, x, 0, 100, 100, 0.9] for k, x in enumerate(left)))
    result = refine(table, "repp", **VIDEO | {"fps": fps})
    assert result["x1"].to_numpy() == pytest.approx(convolve1d(left, taps / taps.sum(), mode="reflect"), abs=1e-6)


def test_without_rescoring_each_box_keeps_its_own_classes():
    table = boxes([0, 0, 0, 50, 50, 0.9, "van"], [1, 0, 0, 50, 50, 0.6, "car"])
    assert repp(table, rescore=False)[["score", "label", "track_id"]].to_numpy().tolist() == [
        [0.9, "van", 1],
        [0.6, "car", 1],
    ]


def test_the_appearance_linker_serves_only_embeddings_of_its_size(tmp_path):
    Linker(PUBLISHED.geometry, Coefficients(embedding_distance=-10, intercept=5), 2).save(tmp_path / "linker.json")
    table = boxes([0, 0, 0, 50, 50, 0.9], [1, 0, 0, 50, 50, 0.9]).assign(embedding_0=[0, 1], embedding_1=[1, 0])
    table.attrs["embedder"] = "tubelets:any"
    assert len(repp(table, model=tmp_path / "linker.json")) == 0
    assert len(repp(table.assign(embedding_2=0), model=tmp_path / "linker.json")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1", "not a model"),
        (NOT_A_NUMBER, "not a model"),
        ('{"kind": "repp", "format_version": "9"}', "format 9 is unknown"),
    ],
)
def test_a_bad_linker_file_is_refused(tmp_path, text, message):
    (tmp_path / "linker.json").write_text(text)
    with refused(message):
        repp(boxes([0, 0, 0, 5, 5, 0.9]), model=tmp_path / "linker.json")


def plain_seq_nms(table):
    """Han et al.'s loop as they state it, solving the whole problem again after each path."""
    scores, frame, box = {}, table["frame"].to_numpy(), np.array(table[CORNERS], order="C")
    overlap, own = iou_matrix(box, box), table["score"].to_numpy()
    for label in table["label"].unique():
        alive = (table["label"] == label).to_numpy().copy()
        while alive.any():
            paths = {}
            for j in np.flatnonzero(alive):
                before = np.flatnonzero(alive & (frame == frame[j] - 1) & (overlap[j] >= 0.5))
                paths[j] = [*max((paths[i] for i in before), key=lambda path: own[path].sum(), default=[]), j]
            best = max(paths.values(), key=lambda path: own[path].sum())
            for j in best:
                scores[j] = own[best].mean()
                alive &= ~((frame == frame[j]) & (overlap[j] >= 0.3))
    return scores


@pytest.mark.parametrize("seed", range(5))
def test_seq_nms_equals_the_plain_algorithm(seed):
    table = scene(seed, frames=20)[0]
    result = refine(table.assign(name=table.index), "seq-nms", **VIDEO)
    assert dict(zip(result["name"], result["score"], strict=True)) == pytest.approx(plain_seq_nms(table))


@pytest.mark.parametrize(("kappa", "frames"), [(4, [0, 1, 2, 3, 4, 5]), (3, [0, 1, 5])])
def test_seq_bbox_matching_joins_within_kappa(kappa, frames):
    table = boxes([0, 0, 0, 50, 50, 0.9], [1, 0, 0, 50, 50, 0.6], [5, 8, 0, 58, 50, 0.3])
    result = refine(table, "seq-bbox-matching", **VIDEO, kappa=kappa)
    assert result["frame"].tolist() == frames
    assert result["score"].tolist() == pytest.approx([0.6] * 6 if kappa == 4 else [0.75, 0.75, 0.3])
    assert result.loc[result["filled"], "x1"].tolist() == ([2, 4, 6] if kappa == 4 else [])
