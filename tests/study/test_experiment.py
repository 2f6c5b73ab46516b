"""How the study runs and scores a method."""

import numpy as np
import pandas as pd
import pytest

from notebooks import definitions
from samples import saved
from scenes import boxes, labels
from tubelets.refinement.linker import PUBLISHED, Linker
from tubelets_study.datasets.benchmark import Benchmark, describe_videos, stack
from tubelets_study.experiment import Experiment
from tubelets_study.project import Study
from tubelets_study.scoring import Scorer

SQUARE, ELSEWHERE = [0, 0, 50, 50], [300, 300, 350, 350]


def benchmark(truths, found, **options):
    videos = describe_videos(dict.fromkeys(truths, (25, (640, 480), 2, "")), 3)
    return Benchmark("set", "set", videos, stack(truths).assign(ignore=False), stack(found), **options)


@pytest.fixture
def study(tmp_path, monkeypatch):
    saved(tmp_path / "params.yaml", "scheduler: null\nmethods: {repp: {}}")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path)
    study = Study("sample")
    Linker(PUBLISHED.geometry, PUBLISHED.appearance, 2).save(study.folder("train_linker") / "fold-0.json")
    return study


def unlike_boxes(**options):
    found = boxes([0, *SQUARE, 0.9], [1, *SQUARE, 0.9]).assign(embedding_0=[1.0, -1.0], embedding_1=0.0)
    return benchmark({"v": labels([0, *SQUARE, 1])}, {"v": found}, **options)


def test_repp_uses_appearance_on_the_filmed_sets(study):
    unlike_boxes().save(study.folder("train_embedder") / "sets")
    experiment = Experiment(study)
    filmed = experiment.sets["set"]
    for one in (filmed, filmed.only(["v"]).every(1), definitions("repp/07-sample-frames").sampled(filmed, 40)):
        assert [len(experiment.run("repp", one, appearance=used)) for used in (True, False)] == [0, 2]


def test_a_sets_own_settings_apply_unless_overridden(study):
    unlike_boxes(settings={"repp": {"threshold": 0.001}}).save(study.folder("train_embedder") / "sets")
    experiment = Experiment(study)
    assert len(experiment.run("repp", experiment.sets["set"])) == 2
    assert len(experiment.run("repp", experiment.sets["set"], threshold=0.7)) == 0


def test_identities_are_of_objects_however_faint_and_ap_of_all_rows():
    truth = labels([0, *SQUARE, 1], [1, *SQUARE, 1])
    found = boxes([0, *SQUARE, 0.2], [1, *SQUARE, 0.2], [0, *ELSEWHERE, 0.9]).assign(track_id=[1, 1, -1], filled=False)
    one, scores = benchmark({"v": truth}, {"v": found}), Scorer()
    scores.add(one, "method", one.detections, ["ap50", "identity"])
    assert [scores.exact(name).squeeze() for name in ("hota", "idf1", "ap50")] == pytest.approx([100, 100, 200 / 3])


def test_a_resample_counts_each_video_as_often_as_it_was_drawn():
    truths = {"a": labels([0, *SQUARE, 1]), "b": labels([0, *SQUARE, 1]).assign(label="dog")}
    found = {"a": boxes([0, *SQUARE, 0.9]), "b": boxes([0, *ELSEWHERE, 0.9, "dog"])}
    one, scores = benchmark(truths, found), Scorer(draws=50)
    scores.add(one, "method", one.detections, ["ap50"])
    values = scores.figures["set", "method", "ap50"]
    assert (values[0], set(np.round(values))) == (50, {0, 50, 100})


def test_a_fold_takes_the_settings_that_were_best_on_the_other_folds():
    """Each candidate is right on one of the two videos, so looking at a fold's own video would score 100."""
    truths = {name: labels([0, *SQUARE, 1]) for name in "ab"}
    right, wrong = boxes([0, *SQUARE, 0.9]), boxes([0, *ELSEWHERE, 0.9])
    candidates = [stack({"a": right, "b": wrong}), stack({"a": wrong, "b": right})]
    one = benchmark(truths, {"a": right, "b": right})
    table, chosen = definitions("repp/08-ablate").cross_validate(one, candidates)
    assert chosen == {0: 1, 1: 0}
    pd.testing.assert_frame_equal(table, stack({"a": wrong, "b": wrong}))
