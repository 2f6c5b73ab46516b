"""The shipped models and the command, on drawn signs and a photograph that they never saw."""

import shutil

import cv2
import numpy as np
import pandas as pd
import pytest
import skimage.data
import typer
from PIL import Image
from typer.testing import CliRunner

from tubelets.cli.swarm import swarm
from tubelets.errors import InputError
from tubelets.models import SHIPPED
from tubelets.swarm import detect_signs, track_objects
from tubelets.table import CORNERS, check
from tubelets.vision.video import write_video
from tubelets_study.swarm import shipping
from tubelets_study.swarm.data.drawn import draw_crops, draw_scenes
from tubelets_study.swarm.data.drives import stage_drives
from tubelets_study.swarm.data.material import Material
from tubelets_study.swarm.localisation import match_tracks, score_images

FACES = cv2.data.haarcascades + "haarcascade_frontalface_default.xml"


@pytest.fixture(scope="module")
def drive(tmp_path_factory, triangle):
    """The path and the truth of a drive past a sign."""
    rng = np.random.default_rng(0)
    material = Material(draw_crops(1, rng)[:3], draw_scenes(1, rng), triangle)
    (clip,) = stage_drives(material, 1, {"frames": 50, "frame_size": [400, 224]}, seed=0)
    path = tmp_path_factory.mktemp("drive") / "drive.mp4"
    write_video(path, clip.frames(), clip.fps)
    return path, clip.truth


def run_command(*arguments):
    app = typer.Typer()
    app.command()(swarm)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_command_tracks_a_sign(drive, tmp_path):
    path, truth = drive
    assert "1 track," in run_command(path, "-o", tmp_path / "signs.csv").output
    tracks = check(pd.read_csv(tmp_path / "signs.csv"))
    assert tracks[["track_id", "label"]].drop_duplicates().to_numpy().tolist() == [[1, "warning"]]
    assert tracks["kind"].nunique() == 1
    assert len(tracks) > len(truth) / 2
    assert match_tracks(tracks, truth)["error"].mean() < 0.12


@pytest.mark.parametrize("kind", ["danger", "traffic-signals"])
def test_the_kind_of_a_drawn_sign_is_recognised_though_the_camera_stands(tmp_path, kind):
    image = np.full((260, 260, 3), (90, 120, 90), np.uint8)
    corners = np.array([[130, 52], [217, 207], [43, 207]])
    cv2.fillPoly(image, [corners], (235, 235, 230))
    cv2.polylines(image, [corners], True, (200, 35, 40), 22)
    if kind == "danger":
        cv2.fillPoly(image, [np.array([[122, 105], [138, 105], [133, 166], [127, 166]])], (15, 15, 15))
        cv2.circle(image, (130, 181), 8, (15, 15, 15), -1)
    else:
        for y, colour in [(118, (190, 30, 30)), (148, (220, 160, 20)), (178, (20, 110, 70))]:
            cv2.circle(image, (130, y), 13, colour, -1)
    for frame in range(6):
        Image.fromarray(image).reduce(3).save(tmp_path / f"{frame}.png")
    assert track_objects(tmp_path)["kind"].tolist() == [kind] * 6


def test_detect_gives_ungrouped_responses_in_every_nth_frame(drive):
    path, truth = drive
    table = check(detect_signs(path, every=5))
    assert set(table["frame"] % 5) == {0}
    assert table.groupby("frame").size().max() > 3
    clear = truth[(truth["frame"] % 5 == 0) & (truth["x2"] - truth["x1"]).between(22, 40)]
    found = [table.loc[table["frame"] == frame, CORNERS].to_numpy() for frame in clear["frame"]]
    assert score_images(found, clear[CORNERS].to_numpy()[:, None]).recall == 1


def test_opencvs_face_cascade_follows_a_face(tmp_path):
    for frame in range(10):
        Image.fromarray(skimage.data.astronaut()[20:220, 130 - 4 * frame : 350 - 4 * frame]).save(
            tmp_path / f"{frame}.png"
        )
    run_command(tmp_path, "-o", tmp_path / "faces.csv", "--cascade", FACES, "--label", "face")
    tracks = pd.read_csv(tmp_path / "faces.csv").query("score > 0.5")
    assert tracks["frame"].tolist() == list(range(10))
    assert set(tracks["label"]) == {"face"}
    # Her nose is at about (224, 122) in the photograph.
    np.testing.assert_allclose((tracks["x1"] + tracks["x2"]) / 2, 94 + 4 * tracks["frame"], atol=5)


def test_frames_without_signs_give_empty_tables_with_every_column(tmp_path):
    Image.new("RGB", (64, 48)).save(tmp_path / "0.png")
    Image.new("RGB", (8, 8)).save(tmp_path / "1.png")
    tracks, responses = track_objects(tmp_path), detect_signs(tmp_path)
    assert tracks.empty and responses.empty
    assert list(responses) == ["frame", *CORNERS, "score", "label"]
    assert list(tracks) == [*responses, "kind", "track_id", "filled"]


def test_bad_settings_are_named(drive, tmp_path):
    with pytest.raises(InputError, match="fps"):
        track_objects(drive[0], fps=0)
    with pytest.raises(InputError, match="swarm.json"):
        track_objects(drive[0], models=tmp_path)
    shutil.copytree(SHIPPED / "warning-signs", tmp_path / "models")
    settings = tmp_path / "models" / "swarm.json"
    settings.write_text(settings.read_text().replace("new_track", "new_trick"))
    with pytest.raises(InputError, match="new_trick"):
        track_objects(drive[0], models=tmp_path / "models")


def test_shipping_lists_exactly_the_shipped_files():
    assert sorted(SHIPPED / place for place in shipping.SHIPPED.values()) == sorted(SHIPPED.glob("warning-signs/*"))
