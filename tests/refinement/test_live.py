"""`Stream.push`, and what the live method makes of each kind of scene."""

import numpy as np
import pandas as pd
import pytest

import staged_cases
from samples import refused
from scenes import VIDEO, boxes, scene
from tubelets import Stream, refine
from tubelets.refinement.live.tracker import Tracker


def walker(frame):
    return boxes([frame, 100 + frame / 2, 100, 160 + frame / 2, 220, 0.9])


def play(table, delay, frames, **settings):
    stream = Stream(**VIDEO | settings, delay=delay)
    return [stream.push(table[table["frame"] == frame], frame) for frame in frames], stream.close()


@pytest.mark.parametrize("delay", [0, 0.1, 0.5])
def test_each_frame_comes_back_once_and_on_time_with_the_columns_of_refine(delay):
    table = scene(0, 30)[0]
    table = table.assign(name=table.index)
    pushed, rest = play(table, delay, range(30))
    assert all(set(rows["frame"]) <= {frame - round(30 * delay)} for frame, rows in enumerate(pushed))
    result = pd.concat([*pushed, rest])
    assert sorted(result["name"][~result["filled"]]) == list(table.index)
    assert list(result.columns) == list(refine(table, **VIDEO).columns)
    objects = result[result["track_id"] != -1]
    assert not objects.duplicated(["frame", "track_id"]).any()
    assert objects["track_id"].unique().tolist() == list(range(1, objects["track_id"].max() + 1))


def test_push_waits_a_second_by_default_and_fills_skipped_frames_with_constant_attributes():
    table = pd.concat([walker(frame).assign(zone="gate", serial=frame) for frame in range(45) if not 20 <= frame < 23])
    pushed, rest = play(table, None, table["frame"])
    assert [len(rows) for rows in pushed] == [0] * 27 + [1] * 15
    result = pd.concat([*pushed, rest])
    assert (result["frame"].tolist(), set(result["track_id"])) == (list(range(45)), {1})
    filled = result[result["filled"]]
    assert filled["zone"].tolist() == ["gate"] * 3 and filled["serial"].isna().all()
    np.testing.assert_allclose(filled["x1"], [110, 110.5, 111], atol=0.5)


@pytest.mark.parametrize("settings", [{}, {"frame_step": 5}])
def test_frames_that_the_detector_never_saw_get_no_boxes(settings):
    table = pd.concat(map(walker, range(0, 60, 5)))
    pushed, rest = play(table, 0.5, table["frame"], **settings)
    result = pd.concat([*pushed, rest])
    assert (result["frame"].tolist(), set(result["track_id"])) == (list(range(0, 60, 5)), {1})


@pytest.mark.parametrize("lag", [0, 10])
def test_an_id_outlives_the_arrays_and_its_gaps_while_memory_stays_flat(lag):
    tracker, ids, rooms = Tracker(10.0, (1280.0, 720.0), lag), set(), set()
    box = 100.0 * np.array([[k, 1, k + 0.5, 2] for k in range(1, 11)])
    for step in range(500):
        seen = 10 - 3 * (step % 50 > 45)
        tracker.add(step / 10, box[:seen] + np.sin(step), np.full(seen, 0.9), np.zeros(seen, np.int64))
        ids |= set(tracker.release(step - lag).track.tolist())
        rooms.add(len(tracker._results._linker.detections))
    assert ids - {-1} == set(range(1, 11))
    assert max(rooms) < 2000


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


@pytest.mark.parametrize("delay", [0, 1])
def test_a_stream_with_no_boxes(delay):
    stream = Stream(**VIDEO, delay=delay)
    pushed = [stream.push(None), stream.push(None), stream.push(boxes(), 10**9), stream.close()]
    assert [len(rows) for rows in pushed] == [0] * 4


def tracked(table, fps, delay):
    """The table's result, without the cost of a table for each frame."""
    frames, (label, names) = np.unique(table["frame"]), table["label"].factorize()
    frames = frames if np.median(np.diff(frames)) > 1 else np.arange(frames[0], frames[-1] + 1)
    box, score, lag = table[["x1", "y1", "x2", "y2"]].to_numpy(), table["score"].to_numpy(), round(delay * fps)
    tracker, parts = Tracker(float(fps), (1280.0, 720.0), lag), []
    for step, frame in enumerate(frames):
        own = table["frame"].to_numpy() == frame
        tracker.add(frame / fps, np.ascontiguousarray(box[own]), score[own], label[own])
        parts.append(tracker.release(step - lag))
    rows = parts[0].end_to_end([part for part in [*parts, *([tracker.release(step)] if lag else [])] if len(part)])
    columns = {"frame": frames[rows.step], "score": rows.score, "label": names[rows.label], "track_id": rows.track}
    return pd.DataFrame(rows.box, columns=["x1", "y1", "x2", "y2"]).assign(**columns)


@pytest.mark.parametrize("delay", [0, 1])
@pytest.mark.parametrize("kind", staged_cases.KINDS, ids=lambda kind: kind.__name__)
def test_each_kind_of_scene_gives_the_true_objects(kind, delay):
    stage = staged_cases.Stage(1, 1, 30)
    kind(stage)
    found, truth = stage.tables()
    faults = staged_cases.faults(tracked(found, stage.fps, delay), truth)
    # With no delay, an object's first box has no id yet, and a change of class must last before it is believed.
    excused = set() if delay else {"confident rows of no object", "detections lost", "wrong labels"}
    assert set(faults) <= excused
