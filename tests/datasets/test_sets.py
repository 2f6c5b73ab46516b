import numpy as np
import pandas as pd

from ilsvrc import write_ilsvrc
from notebooks import definitions
from scenes import boxes, labels
from tubelets import evaluate
from tubelets.formats import vid
from tubelets_study.datasets import imagenet_vid
from tubelets_study.datasets.benchmark import Benchmark, describe_videos

SQUARE = [0, 0, 50, 50]


def one_video(truth, found, fps=25, **options):
    videos = describe_videos({"v": (fps, (640, 480), 26, "")}, 3)
    return Benchmark("set", "set", videos, truth.assign(video="v"), found.assign(video="v"), **options)


def test_the_official_layout_with_results_by_image_id(tmp_path):
    root = write_ilsvrc(tmp_path)
    truth = imagenet_vid.validation_truth(root)
    assert truth["image_id"].tolist() == [1, 2, 3, 4, 5, 7, 8, 9, 10, 11]
    assert evaluate(vid.read_results(root / "results.txt"), truth, "vid")["map"] == 50

    benchmark = imagenet_vid.validation_set(root, root / "results.txt", 3)
    assert benchmark.videos[["width", "frames"]].to_numpy().tolist() == [[320, 6]] * 2
    assert evaluate(benchmark.detections, benchmark.truth, "vid")["map"] == 50


def test_a_sparse_set_is_scored_on_its_own_frames_by_motion_at_the_full_rate():
    truth = labels(*([frame, frame, 0, frame + 50, 50, 1] for frame in range(26))).assign(ignore=False)
    found = boxes(*([frame, frame, 0, frame + 50, 50, 0.9] for frame in (25, 0, 5, 10)))
    sparse = imagenet_vid.sparse_set(one_video(truth, found), {})
    assert sparse.detections[["frame", "x1", "time"]].to_numpy().tolist() == [
        [0, 0, 0],
        [1, 5, 0.2],
        [2, 10, 0.4],
        [3, 25, 1],
    ]
    assert sparse.truth[["frame", "x1"]].to_numpy().tolist() == [[0, 0], [1, 5], [2, 10], [3, 25]]
    assert sparse.videos[["fps", "frames"]].to_numpy().tolist() == [[5, 4]]
    assert np.isclose(sparse.truth["motion_iou"].iloc[0], np.mean([(51 - k) / (51 + k) for k in range(1, 11)]))


def test_partial_labels_judge_only_boxes_of_their_class_that_touch_them():
    found = boxes([0, 40, 40, 90, 90, 0.9], [0, 60, 0, 90, 50, 0.9], [0, *SQUARE, 0.9, "dog"], [1, *SQUARE, 0.9])
    benchmark = one_video(labels([0, *SQUARE, 1]), found, partial=True)
    assert benchmark.is_scored(benchmark.detections).tolist() == [True, False, False, False]


def test_sampling_takes_the_nearest_frames_and_ignores_tracks_of_one_box():
    truth = labels(*([frame, frame, 0, 50, 50, 1] for frame in range(26)), [0, *SQUARE, 2], [1, *SQUARE, 2])
    sampled = definitions("repp/07-sample-frames").sampled
    thinned = sampled(one_video(truth, boxes([7, *SQUARE, 0.9], [6, *SQUARE, 0.9])), 270)  # 6.75 frames apart
    assert thinned.truth.query("not ignore")[["frame", "x1"]].to_numpy().tolist() == [[0, 0], [1, 7], [2, 14], [3, 20]]
    assert (thinned.truth.query("ignore")["track_id"].tolist(), thinned.detections["frame"].tolist()) == ([2], [1])


def test_folds_share_out_the_videos_with_frames_first():
    lengths = {"a": (10, "x"), "b": (99, ""), "c": (30, "x"), "d": (20, "x")}
    videos = describe_videos({name: (25, (9, 9), *about) for name, about in lengths.items()}, 3)
    assert videos["fold"].to_dict() == {"a": 2, "b": 0, "c": 0, "d": 1}


def test_staging_depends_only_on_the_seed():
    staged_sets = definitions("repp/00-prepare").staged_sets
    first, again, other = (staged_sets(np.random.default_rng(seed), 3, 20, 3)[0].detections for seed in (1, 1, 2))
    pd.testing.assert_frame_equal(first, again)
    assert not first.equals(other)
