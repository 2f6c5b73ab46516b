"""What must hold whatever the format."""

import random
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from samples import COLUMNS, OUTPUTS, SIZE, refused, rows, saved, street, street_truth
from tubelets import InputError, formats, read, refine, write
from tubelets.alignment import first_frame_of, renumbered

each_format = pytest.mark.parametrize("name", OUTPUTS)
seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)

AWKWARD = [
    "=1+1",
    "'=x",
    "-a",
    "007",
    "3",
    "NA",
    "a,b;c",
    'say "hi"',
    "<b>&amp;",
    "50%20",
    "two words",
    " é ",
    "猫",
    "true",
]
TEXT = st.sampled_from(AWKWARD) | st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=6)
PIXELS = st.integers(-5000, 500_000).map(lambda hundredths: hundredths / 100)


@st.composite
def tables(draw, labels):
    sides = st.integers(200, 50_000).map(lambda hundredths: hundredths / 100)
    frames = st.integers(0, 5) | st.just(10**9)
    boxes = draw(
        st.lists(st.tuples(frames, PIXELS, PIXELS, sides, sides, st.floats(0, 1), labels), min_size=1, max_size=6)
    )
    table = pd.DataFrame(
        [(f, x, y, x + w, y + h, score, label) for f, x, y, w, h, score, label in boxes], columns=COLUMNS
    )
    table.attrs = {"image_size": SIZE}
    return table


def through(name, table, folder):
    write(table, folder / OUTPUTS[name], name)
    return numbered_as(table, read(folder / OUTPUTS[name]), name)


def numbered_as(table, back, name):
    return back if formats.FORMATS[name].first_frame is None else renumbered(back, first_frame_of(table))


@each_format
@seeded
@given(data=st.data())
def test_round_trip(name, tmp_path_factory, data):
    table = data.draw(tables(st.sampled_from(["dog", "red_panda"]) if name == "vid" else TEXT))
    back = through(name, table, tmp_path_factory.mktemp(name))
    assert (rows(back), back.attrs["format"]) == (rows(table), name)


@each_format
def test_no_boxes(name, tmp_path):
    assert len(refine(through(name, street()[:0], tmp_path))) == 0


@each_format
def test_same_result_whatever_the_format_and_row_order(name, tmp_path):
    context = {"fps": 10, "image_size": SIZE}
    expected = rows(refine(street(), **context), [*COLUMNS, "track_id", "filled"])
    shuffled = through(name, street().sample(frac=1, random_state=1), tmp_path)
    assert rows(refine(shuffled, **context), [*COLUMNS, "track_id", "filled"]) == expected


@pytest.mark.parametrize("name", ["csv", "parquet", "coco", "coco-results", "cvat"])
def test_extra_columns_survive(name, tmp_path):
    extra = {"track_id": [5, 9], "filled": [True, False], "note": ['a "b",\n<c>', "007"], "speed": [1.5, -2.25]}
    table = street(1).assign(**extra)
    assert rows(through(name, table, tmp_path), list(table.columns)) == rows(table, list(table.columns))


@pytest.mark.parametrize("name", ["csv", "parquet", "mot", "kitti", "coco", "cvat"])
def test_labels_survive(name, tmp_path):
    truth = street_truth(3).assign(ignore=[True, *[False] * 5])
    back = through(name, truth, tmp_path)
    assert "score" not in back
    assert rows(back, list(truth.columns)) == rows(truth, list(truth.columns))


@pytest.mark.parametrize("name", sorted(set(OUTPUTS) - {"vid"}))
def test_videos_stay_apart(name, tmp_path):
    table = pd.concat([street(2).assign(video="0007"), street(2).assign(video="b/c d", frame=lambda t: t["frame"] + 2)])
    path = tmp_path / OUTPUTS[name]
    if formats.FORMATS[name].one_video:
        with refused("holds one video"):
            write(table, path, name)
        path = tmp_path / "folder"
    write(table, path, name)
    assert rows(numbered_as(table, read(path), name), ["video", *COLUMNS]) == rows(table, ["video", *COLUMNS])
    assert refine(read(path), "seq-nms").groupby("track_id")["video"].nunique().max() == 1


@each_format
def test_an_interrupted_write_leaves_the_earlier_result(name, tmp_path, monkeypatch):
    earlier, whole = rows(through(name, street(2), tmp_path)), formats.FORMATS[name]
    files = sorted(tmp_path.rglob("*"))

    def interrupted(table, path):
        whole.write(table, path)
        raise KeyboardInterrupt

    monkeypatch.setitem(formats.FORMATS, name, replace(whole, write=interrupted))
    with pytest.raises(KeyboardInterrupt):
        write(street(5), tmp_path / OUTPUTS[name], name)
    assert (rows(numbered_as(street(), read(tmp_path / OUTPUTS[name]), name)), sorted(tmp_path.rglob("*"))) == (
        earlier,
        files,
    )


SPLINTERS = [
    b"",
    b"\n",
    b",",
    b" ",
    b'"',
    b"-",
    b"x",
    b"\xff",
    b"\0",
    b"1e999",
    b"9" * 30,
    b"null",
    b"[]",
    b"{}",
    b"<",
    b".",
]


def damaged(content, chance):
    start = chance.randrange(len(content))
    stop = start + chance.choice([0, 1, 1, 2, 5, 20, len(content)])
    return content[:start] + chance.choice(SPLINTERS) + content[stop:]


@each_format
def test_damage_gives_a_valid_table_or_one_line(name, tmp_path, runs=60):
    through(name, street(2).assign(track_id=[1, 2, 1, 2]), tmp_path)
    originals = {file: file.read_bytes() for file in sorted(tmp_path.rglob("*")) if file.is_file()}
    chance = random.Random(0)
    for _ in range(runs):
        file = chance.choice(list(originals))
        saved(file, damaged(originals[file], chance))
        try:
            table = read(tmp_path / OUTPUTS[name])
        except InputError as error:
            assert "\n" not in str(error) and str(tmp_path) in str(error)
        else:
            assert table[COLUMNS[:5]].abs().lt(2**41).all(axis=None)
        saved(file, originals[file])
