import numpy as np
import pandas as pd
import pytest

from notebooks import definitions
from samples import refused
from scenes import boxes, labels, outside, scene
from tubelets import evaluate
from tubelets.formats import vid
from tubelets.metrics import motion, overlaps
from tubelets.metrics.pairing import pair
from tubelets_study.datasets import imagenet_vid, public

A, B, FAR = [0, 0, 100, 100], [200, 0, 300, 100], [500, 500, 600, 600]


def test_ap_by_hand():
    # Hit, miss, then a hit at IoU 0.72: (1 + 2/3) / 2 at five thresholds, and 1/2 at the other five.
    found = boxes([0, *A, 0.9], [0, *FAR, 0.8], [0, 200, 0, 272, 100, 0.7])
    scores = evaluate(found, labels([0, *A, 1], [0, *B, 2]), tracking=False)
    assert scores == pytest.approx({"ap50": 500 / 6, "ap": 200 / 3})


@pytest.mark.parametrize(
    ("ignored", "ap50"),
    [
        ([*FAR, 2, "car", True], 100),
        ([*FAR, 2, "dog", True], 50),
        ([400, 400, 560, 900, -1, "", True], 100),
        ([400, 400, 550, 900, -1, "", True], 50),
    ],
)
def test_ignored_objects_and_regions(ignored, ap50):
    found = boxes([0, *FAR, 0.9], [0, *A, 0.8, "Car"])
    assert evaluate(found, labels([0, *A, 1], [0, *ignored]))["ap50"] == ap50


@pytest.mark.parametrize("seed", range(5))
def test_the_coco_protocol_equals_pycocotools(seed):
    found, truth = scene(seed)
    crowd = pd.concat([found.iloc[[0]].assign(score=0.995)] * 110)  # past the limit of 100 an image
    found = pd.concat([found, crowd]).assign(score=lambda rows: rows["score"].round(2))
    truth["ignore"] = np.arange(len(truth)) % 7 == 0
    truth.loc[::21, "label"] = ""
    theirs = definitions("tool/01-time").pycocotools_task(found, truth)()
    assert list(evaluate(found, truth, "coco").values()) == pytest.approx(theirs, abs=1e-6)


def test_the_vid_protocol_by_hand():
    # One object stands still and one jumps. In "slow", the miss lies on the fast one, and so is left out.
    truth = labels([0, *A, 1], [1, *A, 1], [0, *B, 2], [1, *FAR, 2])
    found = boxes([0, 280, 0, 380, 100, 0.9], [0, *A, 0.8], [1, *A, 0.7], [1, *FAR, 0.6])
    assert evaluate(found, truth, "vid") == pytest.approx({"map": 56.25, "slow": 100, "medium": None, "fast": 25})


def test_a_small_box_is_hit_at_a_lower_overlap_in_the_vid_protocol():
    found, truth = boxes([0, 5, 0, 14, 9, 0.9]), labels([0, 0, 0, 9, 9, 1])  # IoU 1/3, and 100 / 400 is needed
    assert (evaluate(found, truth, "vid")["map"], evaluate(found, truth)["ap50"]) == (100, 0)


def test_identity_and_steadiness_by_hand():
    # One switch halfway: DetA is 1 and AssA is 1/2.
    truth = labels(*([frame, *A, 1] for frame in range(4)), [0, *B, 2, "car", True])
    found = boxes(*([frame, *A, 0.9] for frame in range(4)), [0, *B, 0.9], [1, *FAR, 0.4])
    scores = evaluate(found.assign(track_id=[1, 1, 2, 2, 3, 4]), truth)
    assert (scores["hota"], scores["idf1"], scores["jitter"]) == pytest.approx((100 / 2**0.5, 50, 0))

    shaky = boxes([0, *A, 0.9], [1, 8, 0, 108, 100, 0.9, "van"], [3, *A, 0.9])
    scores = evaluate(shaky, truth)
    assert (scores["jitter"], scores["flicker"], scores["label_changes"]) == pytest.approx((4, 200 / 3, 100))


def test_resampled_ap_equals_ap_on_repeated_videos():
    found, truth = zip(*(scene(seed, 30) for seed in range(3)), strict=True)

    def judged(videos):
        tables = (
            pd.concat(side[v].assign(video=k, label="x") for k, v in enumerate(videos)) for side in (found, truth)
        )
        return overlaps.judge(pair(*tables))["x"]

    resampled = judged([0, 1, 2]).resampled(np.array([[2.0, 0, 1]]))[0]
    assert resampled == pytest.approx(judged([0, 0, 2]).average_precision(), abs=0.003)
    large = overlaps.judge(pair(*(table.assign(label="x") for table in scene(0, 600))))["x"]
    assert len(large.video) > 1000
    assert large.resampled(np.ones((1, 1)))[0] == pytest.approx(large.average_precision(), abs=1e-12)


def test_no_detections_score_nothing():
    assert evaluate(boxes(), labels([0, *A, 1]), tracking=False) == {"ap50": 0, "ap": 0}


@pytest.mark.parametrize(
    ("found", "message"),
    [
        (boxes([0, *A, 0.9, "auto"]), "no label of the detections"),
        (boxes([0, *A, 0.9], [0, *A, 0.9]).assign(video=["a", "b"]), "several videos"),
    ],
)
def test_tables_that_do_not_belong_together(found, message):
    with refused(message):
        evaluate(found, labels([0, *A, 1]))


def test_the_six_sets_give_their_known_raw_scores():
    known = {
        "kitti-yolov3": (86.40, 65.02), "kitti-yolox": (81.14, 43.96), "kitti-pointrcnn": (80.04, 48.64),
        "mot17-frcnn": (53.43, 40.61), "mot17-yolox": (90.04, 62.67), "dancetrack-yolox": (95.28, 78.87),
    }  # fmt: skip
    sets = {one.name: one for one in public.load_public(outside("data"), 3)}
    for name, expected in known.items():
        scores = evaluate(sets[name].detections, sets[name].truth, tracking=False)
        assert tuple(scores.values()) == pytest.approx(expected, abs=0.01)


def test_parity_with_the_official_vid_evaluator():
    from scipy.io import loadmat

    folder = outside("data/imagenet-vid")
    found, truth = vid.read_results(folder / "sparse_detections.txt"), imagenet_vid.validation_truth(folder)
    assert list(evaluate(found, truth, "vid").values()) == pytest.approx([11.25, 14.11, 10.67, 6.19], abs=0.02)

    true, cells = pair(found, truth).true, loadmat(folder / "motion_iou.mat")["motion_iou"]
    official = np.concatenate([sorted(cell.item() for cell in cells[k - 1, 0]) for k in np.unique(true.frame)])
    ours = motion.motion_iou(true)
    assert np.isclose(ours[np.lexsort((ours, true.frame))], official, atol=1e-4).mean() > 0.9999
