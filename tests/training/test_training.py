import numpy as np
import pandas as pd
import pytest
import torch

from notebooks import definitions
from samples import refused
from scenes import VIDEO, labels, scene
from tubelets import evaluate, refine
from tubelets.fitting import adapt
from tubelets.fitting.networks import fit_network, new_network
from tubelets.fitting.stitch import Schedule, train_from_nothing
from tubelets.refinement.stitch.model import find_model
from tubelets.vision.embedder import Embedder
from tubelets_study.training import curriculum

PREPARE, TRIPLETS = definitions("repp/00-prepare"), definitions("repp/02-build-triplets")
EMBEDDER, LINKER = definitions("repp/03-train-embedder"), definitions("repp/04-train-linker")


def test_triplets_follow_the_papers_rules():
    boxes = TRIPLETS.labelled_boxes([PREPARE.staged_tracks("t", np.random.default_rng(0), 12, 80, 25, 3)]).query(
        "fold != 0"
    )
    triplets = TRIPLETS.draw_triplets(boxes, 5000, np.random.default_rng(0))
    anchor, positive, negative = (boxes.loc[rows].reset_index() for rows in triplets.T)
    track = ["video", "track_id"]
    assert (anchor[track] == positive[track]).all(axis=None) and (anchor[track] != negative[track]).any(axis=1).all()
    assert set((anchor["frame"] - positive["frame"]).abs()) == set(range(1, 26))


def test_tracks_are_drawn_evenly_and_negatives_nearby():
    rows = [[frame, 0, 0, 9, 9, track] for track, length in enumerate([100, 100, 5]) for frame in range(length)]
    boxes = pd.concat([labels(*rows).assign(set="s", video=video) for video in "ab"], ignore_index=True)
    triplets = TRIPLETS.draw_triplets(boxes, 20_000, np.random.default_rng(0))
    assert (boxes["track_id"][triplets[:, 0]] == 2).mean() == pytest.approx(1 / 3, abs=0.02)
    assert TRIPLETS.describe_triplets(boxes, triplets)["negative in frame (%)"] == pytest.approx(90, abs=1)


def test_link_features_by_hand():
    boxes = labels([0, 0, 0, 40, 20, 1], [1, 20, 0, 40, 40, 1], [0, 0, 0, 40, 20, 2]).assign(longer_side=100)
    pairs = LINKER.LabelledPairs.of(boxes, np.array([[0, 1, 2]]), np.array([[0, 0], [3, 4], [0, 0]], np.float32))
    assert pairs.features.to_numpy() == pytest.approx(np.array([[2**0.5 / 10, 0.5, 1 / 3, 0.5, 5], [0, 1, 1, 1, 0]]))
    assert pairs.same.tolist() == [True, False]


def test_the_embedder_learns_to_ignore_noise_and_survives_saving(tmp_path):
    random = np.random.default_rng(0)
    identity = np.arange(600) % 20
    pooled = torch.tensor(np.c_[random.normal(size=(20, 4))[identity], random.normal(size=(600, 40))]).float() + 3
    rows = random.integers(0, 300, 4000)
    others = rows + 20 * random.integers(1, 15, 4000), rows + random.integers(1, 20, 4000)
    training, validation = (np.c_[rows, *others] % 300 + start for start in (0, 300))
    settings = {"size": 8, "margin": 0.2, "epochs": 10, "batch_size": 256, "learning_rate": 0.01, "seed": 0}
    embedder, history = EMBEDDER.train_embedder(pooled, training, validation, "some/detector", **settings)
    assert history["accuracy"].iloc[0] < 80 < 92 < history["accuracy"].iloc[-1]
    embedder.save(tmp_path / "embedder")
    embeddings = torch.tensor(Embedder.load(tmp_path / "embedder")(pooled))
    assert (EMBEDDER.triplet_gap(embeddings, torch.tensor(validation)) < 0).float().mean() > 0.92


def test_a_fitted_network_gives_its_function_on_unscaled_inputs():
    random = np.random.default_rng(0)
    inputs = random.uniform(100, 104, (2000, 2)).astype(np.float32)
    wanted = np.abs(inputs[:, 0] - inputs[:, 1])
    start = new_network(["a", "b"], [16, 16, 1], random)
    start.layers[0][-1] -= inputs.mean(0) @ start.layers[0][:-1]
    settings = {"steps": 500, "batch_size": 128, "learning_rate": 0.01, "weight_decay": 0}
    network = fit_network(start, inputs, [wanted], lambda out, y: (out[:, 0] - y) ** 2, random, **settings)
    assert np.abs(network(inputs)[:, 0] - wanted).mean() < 0.05


def test_stitch_learns_from_nothing():
    lessons = curriculum.lessons(curriculum.staged_entries(40, np.random.default_rng(0)), {})
    model = train_from_nothing(lessons, Schedule(rows=20_000, steps=300), np.random.default_rng(0))
    gains = [
        evaluate(refine(found, model=model, **VIDEO), truth, tracking=False)["ap"] - evaluate(found, truth)["ap"]
        for found, truth in map(scene, range(6))
    ]
    assert np.mean(gains) > 5


def inverted(seeds):
    """A detector whose false boxes stand still and score high, which the default takes for parked objects."""
    found, truth = [], []
    for seed in seeds:
        some, true = scene(seed, 90)
        ghost = some.iloc[[0] * 90].assign(frame=range(90), x1=5.0, y1=5.0, x2=400.0, y2=40.0, score=0.97, label="x")
        found.append(pd.concat([some.assign(label="x"), ghost]).assign(video=seed))
        truth.append(true.assign(video=seed, label="x"))
    return pd.concat(found), pd.concat(truth)


def test_fitting_learns_a_detectors_own_fault():
    model, report = adapt.fit(*inverted(range(6)), **VIDEO)
    found, truth = inverted(range(6, 10))
    default, fitted = (
        evaluate(refine(found, model=one, **VIDEO), truth, tracking=False)["ap50"] for one in (None, model)
    )
    assert report["gain_ap50"] > 1 and fitted > default + 1


def test_fitting_that_gains_nothing_keeps_the_default():
    truth = labels(*([frame, 100, 100, 200, 200, 1] for frame in range(150)))
    model, report = adapt.fit(truth.drop(columns=["track_id", "ignore"]).assign(score=0.9), truth, **VIDEO)
    assert model is find_model(None) and report["fitted_ap"] == 100


def test_fitting_needs_enough_labels():
    found, truth = scene(0)
    with refused("at least 100"):
        adapt.fit(found, truth[:20], **VIDEO)
