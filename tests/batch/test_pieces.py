import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from samples import street
from tubelets import read, refine
from tubelets.batch.pieces import refine_to_file, suits


@pytest.mark.parametrize(("format", "every"), [("csv", 1), ("parquet", 3)])
def test_pieces_make_up_the_whole_result(tmp_path, format, every):
    table = street(900).query("frame != 700").sample(frac=1, random_state=0, ignore_index=True)
    table = table.assign(frame=table["frame"] * every + 5, serial=range(len(table)), note="=a, b")
    table[["x1", "x2"]] += 2000
    options = {"fps": 4 * every, "image_size": (6000, 240), "fill_skipped": every > 1}
    counts = refine_to_file(table, tmp_path / f"out.{format}", format, boxes=400, **options)
    whole = refine(table, **options)
    assert counts | {"dropped": 0} == whole.attrs["summary"] | {"boxes": len(whole)}
    exact = ["frame", "label", "track_id", "filled", "serial", "note"]
    written = read(tmp_path / f"out.{format}")
    assert_frame_equal(written[exact], whole[exact], check_exact=True)
    assert_frame_equal(written, whole, rtol=0, atol=0.5)


def test_pieces_of_a_mot_file_number_their_classes_alike(tmp_path, caplog):
    table = street(900).assign(note="x")
    table["label"] = np.where(table["frame"] < 450, "person", "bus")
    table = table[~table["frame"].between(430, 470)]
    options = {"fps": 4, "image_size": (6000, 240)}
    refine_to_file(table, tmp_path / "out.txt", "mot", boxes=400, **options)
    assert caplog.text.count("has no place for") == 1
    written, whole = read(tmp_path / "out.txt"), refine(table, **options)
    assert set(written["label"]) == {"person", "bus"}
    assert_frame_equal(written, whole[written.columns], rtol=0, atol=0.5, check_dtype=False)


def test_only_one_video_by_the_default_method_goes_in_pieces(tmp_path, videos, monkeypatch):
    monkeypatch.setattr("tubelets.batch.pieces.LONG", 10)
    output = tmp_path / "out.csv"
    assert suits(street(), None, output, "csv")
    assert not any([suits(videos, None, output, "csv"), suits(street(), "repp", output, "csv")])
    assert not any([suits(street(), None, output, "coco"), suits(street(), None, tmp_path, "csv")])
