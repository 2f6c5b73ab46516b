import numpy as np
import pytest

from samples import SIZE, refused, rows, saved, street
from tubelets import read, write
from tubelets.formats import read_detections


def test_a_run_of_ultralytics(tmp_path):
    saved(tmp_path / "labels" / "my_clip_1.txt", "1 0.5 0.5 0.2 0.4 0.9\n")
    saved(tmp_path / "labels" / "my_clip_10.txt", "\ufeff0 0.25 0.5 0.5 1 0.8 7\r\n\r\n")
    saved(tmp_path / "labels" / "other_1.txt", "0 0.5 0.5 1 1 0.7\n")
    saved(tmp_path / "data.yaml", "names: [cat, dog]\n")
    table = read(tmp_path, image_size=(200, 100))
    assert rows(table)[1:] == [[1, 80, 30, 120, 70, 0.9, "dog"], [10, 0, 0, 100, 100, 0.8, "cat"]]
    assert table["video"].tolist() == ["my_clip", "my_clip", "other"]
    assert (table["track_id"].fillna(-1).tolist(), table.attrs["first_frame"]) == ([-1, 7, -1], 1)


def test_fractions_stay_fractions_until_a_size_is_given(tmp_path):
    saved(tmp_path / "in" / "000003.txt", "4 0.5 0.5 0.5 1 0.7\n")
    write(read(tmp_path / "in"), tmp_path / "out.csv")
    assert rows(read(tmp_path / "out.csv")) == [[3, 0.25, 0, 0.75, 1, 0.7, "4"]]
    assert rows(read(tmp_path / "out.csv", image_size=(200, 100))) == [[3, 50, 0, 150, 100, 0.7, "4"]]
    with refused("fractions: give --image-size"):
        write(read(tmp_path / "out.csv"), tmp_path / "out.txt")


@pytest.mark.parametrize("names", [["clip_9.txt", "clip_10.txt"], ["frame0009.txt", "frame1000.txt"]])
def test_files_are_written_back_under_their_names(tmp_path, names):
    for name in names:
        saved(tmp_path / "in" / name, "4 0.5 0.25 0.5 0.125 0.7\n")
    write(read(tmp_path / "in"), tmp_path / "out")
    written = {file.name: file.read_text() for file in (tmp_path / "out").glob("*.txt")}
    assert written == dict.fromkeys(names, "4 0.5 0.25 0.5 0.125 0.7\n")


def test_a_track_id_is_no_confidence(tmp_path):
    saved(tmp_path / "clip_1.txt", "0 0.5 0.5 1 1 1\n0 0.5 0.5 1 1 2\n")
    assert read(tmp_path)["track_id"].tolist() == [1, 2]
    with refused("save_conf=True"):
        read_detections(tmp_path)


@pytest.mark.parametrize(
    ("line", "message"),
    [("0 0.5 0.5", "clip_2.txt: row 2 has 3 fields"), ("0 0.5 x 1 1 0.5", "row 2 of clip_2.txt, column 'y1'")],
)
def test_bad_rows_are_named(tmp_path, line, message):
    saved(tmp_path / "clip_2.txt", f"0 0.5 0.5 1 1 0.5\n{line}\n")
    with refused(message):
        read(tmp_path)


def test_writing_again_leaves_no_stale_frame(tmp_path):
    write(street(), tmp_path / "labels")
    write(street().query("frame == 3"), tmp_path / "labels")
    assert sorted(file.name for file in (tmp_path / "labels").iterdir()) == ["000003.txt", "data.yaml"]


def test_a_folder_that_is_not_ours_is_left_alone(tmp_path):
    theirs = saved(tmp_path / "labels" / "000003.txt", "0 0.5 0.5 1 1\n")
    with refused("new or empty folder"):
        write(street(), tmp_path / "labels")
    assert theirs.read_text() == "0 0.5 0.5 1 1\n"


def test_a_video_name_cannot_leave_the_folder(tmp_path):
    write(street().assign(video="../up"), tmp_path / "labels")
    assert [file.name for file in tmp_path.iterdir()] == ["labels"]
    assert set(read(tmp_path / "labels")["video"]) == {"../up"}


def test_supervision_reads_what_we_write(tmp_path):
    supervision = pytest.importorskip("supervision")
    (tmp_path / "images").mkdir()
    pytest.importorskip("PIL.Image").new("RGB", SIZE).save(tmp_path / "images" / "000000.jpg")
    table = street(1).drop(columns="score")
    write(table, tmp_path / "labels")
    paths = (str(tmp_path / name) for name in ("images", "labels", "labels/data.yaml"))
    dataset = supervision.DetectionDataset.from_yolo(*paths)
    (found,) = dataset.annotations.values()
    np.testing.assert_allclose(found.xyxy, table[["x1", "y1", "x2", "y2"]], atol=1e-3)
    assert [dataset.classes[number] for number in found.class_id] == ["car", "dog"]


SQUARE = [25, 25, 75, 75]
SKELETON = [[30 + 2.5 * k, 70 - 2.5 * k, 0.5] for k in range(17)]
SHAPED = {
    "segment": (
        "0.25 0.25 0.75 0.3 0.7 0.75 0.4 0.5 0.3 0.4",
        "polygon",
        [[25, 25], [75, 30], [70, 75], [40, 50], [30, 40]],
    ),
    "four points": ("0.25 0.25 0.75 0.3 0.7 0.75 0.5 0.5", "polygon", [[25, 25], [75, 30], [70, 75], [50, 50]]),
    "oriented": ("0.5 0.25 0.75 0.5 0.5 0.75 0.25 0.5", "oriented_box", [[50, 25], [75, 50], [50, 75], [25, 50]]),
    "pose": (
        "0.5 0.5 0.5 0.5 " + " ".join(f"{x / 100:g} {y / 100:g} {c}" for x, y, c in SKELETON),
        "keypoints",
        SKELETON,
    ),
    "flat pose": ("0.5 0.5 0.5 0.5 0.3 0.3 0.7 0.35 0 0 0.6 0.7", "keypoints", [[30, 30], [70, 35], [0, 0], [60, 70]]),
}


@pytest.mark.parametrize("ending", ["", " 0.9", " 0.9 1", " 0.9 12"])
@pytest.mark.parametrize("kind", SHAPED)
def test_shapes_are_read_and_written_back(tmp_path, kind, ending):
    fields, column, points = SHAPED[kind]
    for frame in (1, 2, 3):
        saved(tmp_path / "in" / f"clip_{frame}.txt", f"7 {fields}{ending}\n")
    table = read(tmp_path / "in", image_size=(100, 100))
    assert table.loc[0, ["x1", "y1", "x2", "y2", column]].tolist() == [*SQUARE, points]
    assert table.filter(["score", "track_id"]).iloc[0].tolist() == list(map(float, ending.split()))
    write(table, tmp_path / "out")
    assert (tmp_path / "out" / "clip_2.txt").read_text() == f"7 {fields}{ending}\n"
    assert read(tmp_path / "out")[column][0] == points


def test_polygons_of_any_length_and_a_filled_row(tmp_path):
    saved(tmp_path / "in" / "clip_1.txt", f"0 0.1 0.1 0.2 0.1 0.2 1 0.8\n0 {SHAPED['segment'][0]} 0.9 1\n")
    table = read(tmp_path / "in")
    assert (table["polygon"].map(len).tolist(), table["score"].tolist()) == ([3, 5], [0.8, 0.9])
    write(table.assign(polygon=[None, table["polygon"][1]]), tmp_path / "out")
    assert rows(read(tmp_path / "out")) == rows(table)


@pytest.mark.parametrize("shape", [(17, 3), (4, 3), (4, 2), (21, 3)])
def test_poses_of_any_skeleton_are_no_polygons(tmp_path, shape):
    chance = np.random.default_rng(0)
    for frame in range(1, 21):
        centre, size, points = chance.uniform(0.2, 0.8, 2), chance.uniform(0.05, 0.4, 2), chance.random(shape)
        points[:, :2] = centre + size * (points[:, :2] - 0.5)
        saved(tmp_path / f"clip_{frame}.txt", " ".join(f"{x:g}" for x in [0, *centre, *size, *points.ravel(), 0.9]))
    assert set(read(tmp_path)["keypoints"].map(np.shape)) == {shape}
