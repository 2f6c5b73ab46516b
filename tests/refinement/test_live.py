import re

import pandas as pd
import pytest

from samples import refused
from scenes import ROOT, VIDEO, boxes, scene
from tubelets import Stream, refine


def walker(frame):
    return boxes([frame, 100 + frame / 2, 100, 160 + frame / 2, 220, 0.9])


def play(table, delay, frames):
    stream = Stream(**VIDEO, delay=delay)
    return [stream.push(table[table["frame"] == frame], frame) for frame in range(frames)], stream.close()


@pytest.mark.parametrize("delay", [0, 0.1, 0.5])
@pytest.mark.parametrize("seed", range(3))
def test_each_frame_comes_back_once_and_on_time(delay, seed):
    table = scene(seed)[0]
    pushed, rest = play(table.assign(name=table.index), delay, 60)
    assert all(set(rows["frame"]) <= {frame - round(30 * delay)} for frame, rows in enumerate(pushed))
    result = pd.concat([*pushed, rest])
    assert sorted(result["name"].dropna()) == list(table.index)
    assert not result.query("track_id > 0").duplicated(["frame", "track_id"]).any()


def test_a_delay_longer_than_the_video_gives_the_offline_result():
    table = scene(0)[0].query("frame > 0")
    last = table["frame"].max()
    live, offline = (
        rows.drop(columns="track_id").sort_values(["frame", "x1", "y1"], ignore_index=True)
        for rows in (play(table, 10, last + 1)[1], refine(table, **VIDEO))
    )
    pd.testing.assert_frame_equal(live, offline)


@pytest.mark.parametrize("delay", [0, 1])
def test_an_id_outlives_the_window_and_its_gaps_while_memory_stays_bounded(delay):
    stream = Stream(**VIDEO, delay=delay)
    pushed = [stream.push(walker(frame) if frame % 50 < 45 else None) for frame in range(395)]
    assert len(stream._window) <= 30 * (4 + delay) + 10
    result = pd.concat([*pushed, stream.close()])
    assert (result["frame"].tolist(), set(result["track_id"])) == (list(range(395)), {1})


def test_a_refused_frame_loses_nothing():
    stream = Stream(**VIDEO)
    stream.push(walker(5))
    for bad, message in [
        (walker(5), "cannot follow frame 5"),
        (pd.concat([walker(6), walker(7)]), "one frame at a time"),
        (walker(6).assign(score=7), "frame 6: row 0, column 'score'"),
        (walker(6).assign(embedding_0=1.0), "other score or embedding columns"),
    ]:
        with refused(message):
            stream.push(bad)
    stream.push(walker(6))
    assert stream.close()["frame"].tolist() == [5, 6]
    with refused("closed"):
        stream.push(None)


def test_a_stream_with_no_boxes():
    stream = Stream(**VIDEO, delay=0)
    assert [len(stream.push(None)), len(stream.push(boxes(), 10**9)), len(stream.close())] == [0, 0, 0]


def test_the_manuals_example():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "live.md").read_text(), re.S)
    shown = []
    exec(example, {"camera": range(40), "detector": lambda k: walker(k).drop(columns="frame"), "use": shown.append})
    assert pd.concat(shown)["frame"].tolist() == list(range(40))
