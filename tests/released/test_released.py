"""What users stored with a released version still opens. `format-1` is commit 81a9a2e's output for staged input."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tubelets import evaluate, read, refine
from tubelets.table import CORNERS, class_columns, embedding_columns

FOLDER = Path(__file__).parent / "format-1"
RESULTS = [f"refined.{ending}" for ending in ("csv", "json", "parquet", "txt", "xml")]


def test_no_file_goes_untested():
    others = ["boxes.csv", "detected.parquet", "fitted.safetensors", "truth.csv"]
    assert {file.name for file in FOLDER.iterdir()} == {*RESULTS, *others}


def test_a_fitted_model_keeps_what_it_learned():
    found, truth = read(FOLDER / "boxes.csv"), read(FOLDER / "truth.csv", truth=True)
    refined = refine(found, model=FOLDER / "fitted.safetensors", fps=10, image_size=(1280, 720))
    assert evaluate(refined, truth, tracking=False)["ap50"] >= 97  # 99.8 at release, and 83.0 with the default model


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_is_one_track_of_thirty_boxes(name):
    table, plain = read(FOLDER / name), pd.read_csv(FOLDER / "refined.csv")
    assert table[["frame", "track_id", "label"]].to_numpy().tolist() == [[frame, 1, "person"] for frame in range(30)]
    np.testing.assert_allclose(table[[*CORNERS, "score"]], plain[[*CORNERS, "score"]], atol=1e-6)
    assert name == "refined.txt" or table["filled"].tolist() == plain["filled"].tolist()  # MOT has no such column


def test_detections_keep_their_class_vectors_and_embeddings():
    table, plain = read(FOLDER / "detected.parquet"), pd.read_parquet(FOLDER / "detected.parquet")
    assert len(table) == 39 and "score_person" in class_columns(table) and len(embedding_columns(table)) == 256
    pd.testing.assert_frame_equal(table[plain.columns], plain, check_dtype=False)


@pytest.mark.parametrize("method", ["stitch", "repp"])
def test_the_stored_appearance_is_used(method):
    """The stored boxes are too faint to link, so two of their looks are lent to objects that hide and come back."""
    stored = read(FOLDER / "detected.parquet")
    looks = stored[embedding_columns(stored)]
    unlike = np.unravel_index(np.argmin(looks.to_numpy() @ looks.to_numpy().T), (len(looks), len(looks)))
    hidden = range(15, 25) if method == "stitch" else []  # repp bridges no gap
    frame, side = np.array([(k, side) for k in range(40) if k not in hidden for side in (0, 1)]).T
    left = 100.0 + 10 * side
    table = pd.DataFrame({"frame": frame, "x1": left, "y1": 50.0, "x2": left + 40, "y2": 150.0, "score": 0.9})

    def ends_where_it_began(look):
        lent = looks.iloc[np.take(unlike, look)].reset_index(drop=True)
        boxes = table.assign(label="person", side=side).join(lent)
        boxes.attrs["embedder"] = stored.attrs["embedder"]
        refined = refine(boxes, method, fps=10, image_size=(640, 480))
        first = refined.dropna(subset="side").query("track_id == track_id.iloc[0]")
        assert first["frame"].iloc[-1] == 39
        return first["side"].iloc[0] == first["side"].iloc[-1]

    assert ends_where_it_began(side)
    assert not ends_where_it_began(side ^ (frame >= 20))
