import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from samples import refused, street
from tubelets import formats, read, refine
from tubelets.refinement.driver import Refinement
from tubelets.refinement.methods import configured


def write_in_pieces(table, path, **options):
    result = Refinement(table, configured(None, None, {"window_boxes": 400}), **options)
    pieces = list(result.pieces(300))
    assert len(pieces) > 2
    formats.write_pieces(iter(pieces), path, None, result.classes)
    return result


@pytest.mark.parametrize(("suffix", "every"), [("csv", 1), ("parquet", 3), ("json", 1)])
def test_windows_and_pieces_make_up_the_whole_result(tmp_path, suffix, every):
    table = street(900).query("frame != 700").sample(frac=1, random_state=0, ignore_index=True)
    table = table.assign(frame=table["frame"] * every + 5, serial=range(len(table)), note="=a, b")
    table[["x1", "x2"]] += 2000
    options = {"fps": 4 * every, "image_size": (6000, 240), "fill_skipped": every > 1}
    result = write_in_pieces(table, tmp_path / f"out.{suffix}", **options)
    whole = refine(table, **options)
    assert (result.summary, result.size) == (whole.attrs["summary"], len(whole))
    exact = ["frame", "label", "track_id", "filled", "serial", "note"]
    written = read(tmp_path / f"out.{suffix}").astype({"serial": "Int64"})
    assert_frame_equal(written[exact], whole[exact], check_exact=True, check_dtype=suffix != "json")
    assert_frame_equal(written[whole.columns], whole, rtol=0, atol=0.5, check_dtype=False)


def test_pieces_of_a_mot_file_number_their_classes_alike(tmp_path, caplog):
    table = street(900).assign(note="x")
    table["label"] = np.where(table["frame"] < 450, "person", "bus")
    table = table[~table["frame"].between(430, 470)]
    options = {"fps": 4, "image_size": (6000, 240)}
    write_in_pieces(table, tmp_path / "out.txt", **options)
    assert caplog.text.count("has no place for") == 1
    written, whole = read(tmp_path / "out.txt"), refine(table, **options).query("track_id > 0").reset_index()
    written["frame"] -= 1  # MOTChallenge counts from 1
    assert set(written["label"]) == {"person", "bus"}
    assert_frame_equal(written, whole[written.columns], rtol=0, atol=0.5, check_dtype=False)


def test_a_function_as_the_method_gets_each_video_and_its_ids_are_kept_apart():
    calls = []

    def one_track(table, fps, image_size, gain):
        calls.append((len(table), fps, image_size))
        return table.assign(score=table["score"] * gain, track_id=np.where(table["frame"] == 0, -1, 40))

    box = {"x1": 0, "y1": 0, "x2": 9, "y2": 9, "score": 0.8, "label": "car"}
    table = pd.DataFrame({"video": list("bbaaa"), "frame": [0, 1, 0, 1, 2]} | box)
    result = refine(table, one_track, fps={"a": 10, "b": 25}, image_size=(64, 48), gain=0.5)
    assert calls == [(3, 10, (64, 48)), (2, 25, (64, 48))]
    assert result[["video", "track_id"]].to_numpy().tolist() == [["a", -1], ["a", 1], ["a", 1], ["b", -1], ["b", 2]]
    assert set(result["score"]) == {0.4} and not result["filled"].any()
    with refused("the result of one_track: row 0, column 'score'"):
        refine(table, one_track, fps=10, image_size=(64, 48), gain=2)
