import numpy as np
import pandas as pd
import pytest
from safetensors.numpy import save_file

from notebooks import definitions
from tubelets.errors import InputError
from tubelets.swarm.context import in_context, track_features
from tubelets.swarm.network import Network
from tubelets.swarm.recognition import track_kinds
from tubelets_study.swarm.networks import fit_network

SETTINGS = {"seed": 0, "hidden": 16, "decay": 0.001, "epochs": 150, "svm_cost": 1}


def test_networks_learn_known_functions_of_badly_scaled_features(tmp_path):
    points = np.random.default_rng(0).uniform(-1, 1, (1500, 2))
    features = points * [100, 0.1] + [500, 3]
    crossed, level = points.prod(axis=1) > 0, points @ [[3.0, 1], [-2, 0]]
    fit_network(features[:1000], crossed[:1000], SETTINGS).save(tmp_path / "network.safetensors")
    loaded = Network.load(tmp_path / "network.safetensors")
    assert np.mean((loaded(features[1000:])[:, 0] > 0) == crossed[1000:]) > 0.9
    assert np.abs(fit_network(features[:1000], level[:1000], SETTINGS)(features[1000:]) - level[1000:]).mean() < 0.1
    svm = definitions("swarm/02-train-filter").fit_svm(points, level[:, 0] > 0, SETTINGS)
    assert (svm(np.array([[1.0, 0], [0, 1]]))[:, 0] > 0).tolist() == [True, False]


def test_other_files_are_refused(tmp_path):
    path = tmp_path / "other.safetensors"
    path.write_text("text")
    with pytest.raises(InputError, match="not a model for the swarm"):
        Network.load(path)
    save_file({"weights0": np.ones(1)}, path, {"tubelets": '{"kind": "the swarm", "format_version": "99"}'})
    with pytest.raises(InputError, match="99"):
        Network.load(path)


def two_tracks(support):
    """The first doubles as it moves up and out on the left; the second stands still."""
    rows = [[1, 30, 40, 40, 50], [1, 10, 20, 30, 40], [2, 60, 60, 70, 70], [2, 60, 60, 70, 70]]
    return pd.DataFrame(rows, columns=["track_id", "x1", "y1", "x2", "y2"]).assign(support=support, filled=False)


def test_context_features_worked_on_paper():
    expected = [0.125, 0.225, np.log(0.15), np.log(2), np.arcsinh(1), np.arcsinh(1)]
    np.testing.assert_allclose(track_features(two_tracks(1.0), (100, 100)).loc[1], expected)


@pytest.mark.parametrize(("support", "filtered", "kept"), [(0.9, True, [1]), (0.999, True, [1, 2]), (1.0, False, [1])])
def test_context_drops_a_still_track_unless_the_filter_is_sure(support, filtered, kept):
    wants_growth = Network.of([(np.array([[0, 0, 0, 100, 0, 0]]).T, np.array([-20]))])
    assert (
        in_context(two_tracks(support), wants_growth, (100, 100), filtered=filtered)["track_id"].unique().tolist()
        == kept
    )


def test_a_large_box_outvotes_small_ones():
    tracks = pd.DataFrame({"track_id": [1, 1, 1, 2], "x1": 0, "x2": [20, 20, 100, 20]})
    evidence = np.log(pd.DataFrame({"ice": [0.9, 0.9, 0.1, 0.9], "danger": [0.1, 0.1, 0.9, 0.1]}))
    assert track_kinds(evidence, tracks).tolist() == ["danger", "danger", "danger", "ice"]
