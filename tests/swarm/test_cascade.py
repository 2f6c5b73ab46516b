import cv2
import numpy as np
import pytest

from notebooks import definitions
from tubelets.errors import InputError
from tubelets.swarm.cascade import Cascade, lifted_grey
from tubelets_study.swarm.data.drawn import draw_crops, draw_scenes
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.data.stills import stage_still
from tubelets_study.swarm.localisation import score_images

notebook = definitions("swarm/01-train-cascade")

WINDOW = (12, 10)


def test_a_feature_worked_on_paper():
    patch = np.zeros((1, 4, 4), np.uint8)
    patch[:, :, 2:] = 100
    # The right half outweighs the left by 800. The inner 2×2 pixels deviate by 50.
    assert notebook.feature_values([[(0, 0, 4, 4, -1.0), (2, 0, 2, 4, 2.0)]], patch)[0, 0] == pytest.approx(
        800 / (4 * 50)
    )


def test_opencv_passes_the_windows_that_our_stages_pass(tmp_path):
    rng = np.random.default_rng(0)

    def patches(count, brighter):
        noise = rng.integers(0, 200, (count, WINDOW[1], WINDOW[0]), dtype=np.uint8)
        noise[:, 2:7, 3:8] += brighter
        return noise

    stages = [
        notebook.train_stage(
            patches(300, 40), patches(300, 0), patches(300, 40), notebook.random_features(WINDOW, 100, rng),
            hit_rate=0.9, false_rate=0.2, maximum_stumps=8,
        )
        for _ in range(2)
    ]  # fmt: skip
    (tmp_path / "cascade.xml").write_text(notebook.cascade_xml(stages, WINDOW, 3))
    cascade = Cascade(tmp_path / "cascade.xml")
    assert (cascade.window, cascade.lift) == (WINDOW, 3)

    trials = np.concatenate([patches(200, 40), patches(200, 0)])
    ours = stages[0].passes(trials) & stages[1].passes(trials)
    # With one more row and column, the scanner has room for exactly one window.
    padded = np.pad(trials, [(0, 0), (0, 1), (0, 1)])
    theirs = [len(cascade.classifier.detectMultiScale(patch, 2, 0)) == 1 for patch in padded]
    assert ours.tolist() == theirs
    assert ours[:200].mean() > 0.7 > 0.3 > ours[200:].mean()


def test_a_trained_cascade_finds_signs_that_it_never_saw(tmp_path, triangle):
    rng = np.random.default_rng(0)
    material = Material(draw_crops(2, rng), draw_scenes(6, rng), triangle)
    training, held_back = material.split(0.5, 0)
    settings = {
        "seed": 0, "window": [20, 18], "shadow_lift": 16, "shift": 0.045, "stretch": 0.06,
        "positives": 300, "negatives": 400, "features": 300, "stage_hit_rate": 0.99, "stage_false_rate": 0.3,
        "first_stumps": 4, "maximum_stumps": 20, "maximum_stages": 6, "minimum_views": 4, "maximum_views": 8,
        "loose_rate": 0.01, "final_rate": 0.0001,
    }  # fmt: skip
    history = list(notebook.train_cascade(training, settings, tmp_path))
    assert history[-1]["false"] < history[0]["false"] / 30
    stills = [stage_still(held_back, rng) for _ in range(2)]
    cascade = Cascade(tmp_path / "cascade.xml")
    score = score_images((cascade.scan(still.image) for still in stills), (still.boxes for still in stills))
    assert score.recall > 0.75
    assert score.errors.mean() < 0.15


def test_the_lift_spreads_shadows_and_keeps_the_ends():
    image = np.array([[[0] * 3, [10] * 3, [30] * 3, [255] * 3]], np.uint8)
    assert lifted_grey(image, 0).tolist() == [[0, 10, 30, 255]]
    assert lifted_grey(image, 255).tolist() == [[0, 110, 158, 255]]  # 255 ln(1 + grey) / ln 256


def test_opencvs_own_cascades_see_plain_grey():
    assert Cascade(cv2.data.haarcascades + "haarcascade_frontalface_default.xml").lift == 0


@pytest.mark.parametrize(
    "text", [None, "", "no XML", '<?xml version="1.0"?>\n<opencv_storage><a>1</a></opencv_storage>']
)
def test_a_file_that_is_no_cascade_is_refused(tmp_path, text):
    path = tmp_path / "bad.xml"
    if text is not None:
        path.write_text(text)
    with pytest.raises(InputError, match="bad.xml"):
        Cascade(path)
