import numpy as np
import pytest
from PIL import Image

from tubelets.errors import InputError
from tubelets_study.swarm.data.crops import Crop, read_crops, split_crops
from tubelets_study.swarm.data.drives import stage_drives
from tubelets_study.swarm.data.material import Material

SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


def test_any_folder_of_crops_is_read_and_split_by_physical_object(tmp_path):
    for kind in ("7", "stop"):
        (tmp_path / kind).mkdir()
        for name in (f"{number}_{frame}.png" for number in range(4) for frame in range(3)):
            Image.new("L", (30, 20)).save(tmp_path / kind / name)
    (tmp_path / "boxes.csv").write_text("Roi.X1,Roi.Y1,Roi.X2,Roi.Y2,Path\n5,4,24,15,7/0_0.png\n1,1,2,2,7/absent.png\n")
    crops = read_crops(tmp_path, tmp_path / "boxes.csv", {"7": "yield"})
    assert [crop.box.tolist() for crop in crops[:2]] == [[5, 4, 25, 16], [0, 0, 30, 20]]
    rest, held = split_crops(crops, 0.25, seed=0)
    assert sorted(crop.kind for crop in held) == ["stop"] * 3 + ["yield"] * 3
    assert not {crop.identity for crop in rest} & {crop.identity for crop in held}
    with pytest.raises(InputError, match="too few"):
        split_crops(crops[:3], 0.25, seed=0)


def test_a_folder_without_images_is_refused(tmp_path):
    with pytest.raises(InputError, match="no images"):
        read_crops(tmp_path)


def test_a_drive_repeats_and_its_truth_is_where_the_pixels_are():
    pixels = np.zeros((140, 140, 3), np.uint8)
    pixels[20:120, 20:120] = 200
    sign = Crop(pixels, np.array([20.0, 20, 120, 120]), "white", "white/0")
    material = Material([sign], [np.zeros((400, 640, 3), np.uint8)], SQUARE)
    for drive in stage_drives(material, 3, {"frames": 40, "frame_size": [480, 270]}, seed=0):
        frames = list(drive.frames())
        np.testing.assert_array_equal(frames, list(drive.frames()))
        widths = drive.truth["x2"] - drive.truth["x1"]
        assert widths.iloc[-1] > 2 * widths.iloc[0]
        for true in drive.truth.head(15).itertuples():
            white = frames[true.frame].mean(axis=2).clip(20) - 20
            y, x = np.indices(white.shape) + 0.5
            centre = np.average(x, weights=white), np.average(y, weights=white)
            assert centre == pytest.approx(((true.x1 + true.x2) / 2, (true.y1 + true.y2) / 2), abs=0.3)
            assert np.sqrt((white > 80).sum()) == pytest.approx(true.x2 - true.x1, rel=0.08)
