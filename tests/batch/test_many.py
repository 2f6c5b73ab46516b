import os
import shutil
import signal
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from PIL import Image
from safetensors.numpy import load_file, save_file

import tubelets
from samples import refused, saved, street, street_frames
from tubelets import VideosFailed, cli, detect_many, read, refine, refine_many, write
from tubelets.batch import job, refinement
from tubelets.batch.sources import find_sources
from tubelets.batch.spread import spread
from tubelets.refinement import METHODS
from tubelets.refinement.stitch.model import find_model
from tubelets.vision.detection import detect
from tubelets.vision.video import write_video


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command line. Gives its error, if any."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["tubelets", *line.split()])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code

    return run


@pytest.fixture
def refined_sizes(monkeypatch):
    """The number of boxes in each clip that the default method is run on."""
    sizes, stitch = [], METHODS["stitch"]

    def counting(clip, **settings):
        sizes.append(len(clip))
        return stitch(clip, **settings)

    counting.__kwdefaults__ = stitch.__kwdefaults__
    monkeypatch.setitem(METHODS, "stitch", counting)
    return sizes


def test_threads_run_at_once_and_results_keep_their_order():
    both, failures = threading.Barrier(2, timeout=20), {}

    def halve(number):
        both.wait()
        return 2 / number

    results = spread(halve, {"z": 1, "y": 0, "x": 2, "w": 4}, threads=2, failures=failures)
    assert list(results.items()) == [("z", 2), ("x", 1), ("w", 0.5)]
    assert {name: type(error) for name, error in failures.items()} == {"y": ZeroDivisionError}
    with pytest.raises(ZeroDivisionError):
        spread(halve, {"y": 0, "z": 1}, threads=2)


def test_a_killed_worker_loses_nothing(scheduler, tmp_path):
    def square(number):
        if number == 3 and not (tmp_path / "killed").exists():
            (tmp_path / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return number**2

    assert spread(square, {k: k for k in range(5)}, scheduler) == {0: 0, 1: 1, 2: 4, 3: 9, 4: 16}
    assert (tmp_path / "killed").exists()


@pytest.mark.parametrize("method", METHODS)
def test_threads_and_kept_results_equal_the_serial_run(videos, method, tmp_path, monkeypatch):
    monkeypatch.setattr(refinement, "BOXES_WORTH_A_THREAD", 0)
    videos = videos.query("frame % 2 == 1")
    serial = refine(videos, method, fill_skipped=True)
    for _ in range(2):
        many = refine_many(videos, method, fill_skipped=True, resume=tmp_path)
        assert_frame_equal(many, serial, check_exact=True)
        assert many.attrs == serial.attrs


def test_a_cluster_equals_the_serial_run(videos, scheduler, monkeypatch):
    assert_frame_equal(refine_many(videos, scheduler=scheduler), refine(videos), check_exact=True)
    monkeypatch.setattr(job.Job, "map", lambda self, plan, items, _: {"a": job._attempt(plan, "other", frozenset(), 0)})
    with refused("another version of tubelets"):
        refine_many(videos)


def test_only_results_of_the_same_causes_are_reused(videos, tmp_path, refined_sizes, monkeypatch):
    def redone(table=videos, **options):
        refined_sizes.clear()
        result = refine_many(table, resume=tmp_path / "kept", **options)
        sizes = sorted(refined_sizes)
        assert_frame_equal(result, refine(table, **options), check_exact=True)
        return sizes

    everything, model = [23, 33, 43], find_model(None)
    assert (redone(), redone(), redone(videos.query("video != 'a'"))) == (everything, [], [])
    for file in (tmp_path / "kept").iterdir():
        file.write_bytes(file.read_bytes()[:100])
    assert redone() == everything
    assert redone(videos.assign(x1=videos["x1"] + 1e-6 * (videos["video"] == "b"))) == [33]
    assert redone(fps=25) == redone(image_size=(640, 480)) == redone(longest_gap=1) == everything
    model.save(tmp_path / "model")
    assert (redone(model=tmp_path / "model"), redone(model=tmp_path / "model")) == (everything, [])
    replace(model, edge=replace(model.edge, layers=tuple(layer / 2 for layer in model.edge.layers))).save(
        tmp_path / "model"
    )
    assert redone(model=tmp_path / "model") == everything
    monkeypatch.setattr(job, "_running_code", lambda: "edited")
    assert redone() == everything


def test_the_code_fingerprint_follows_source_and_models(tmp_path, monkeypatch):
    from tubelets.batch import fingerprint

    monkeypatch.setattr(fingerprint, "PACKAGE", tmp_path)
    seen = set()
    for name, text in [("a/b.py", "1"), ("a/b.py", "2"), ("models/m.json", "1"), ("models/m.json", "2")]:
        saved(tmp_path / name, text)
        seen.add(fingerprint.code_fingerprint())
    assert len(seen) == 4


def test_an_interrupted_command_resumes(run, videos, refined_sizes, monkeypatch):
    write(videos, "all.parquet")
    keep = job.Job._keep

    def interrupt(self, name, outcome):
        keep(self, name, outcome)
        if name == "b":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(job.Job, "_keep", interrupt)
        assert run("refine all.parquet -o out.parquet") and not Path("out.parquet").exists()
    refined_sizes.clear()
    assert not run("refine all.parquet -o out.parquet")
    assert refined_sizes == [43]
    assert_frame_equal(read("out.parquet"), refine(read("all.parquet")), check_exact=True)
    assert sorted(file.name for file in Path().iterdir()) == ["all.parquet", "out.parquet"]


def test_bad_files_are_named_and_the_others_written(run):
    for name in ("good/a.csv", "good/b.csv", "mixed/a.csv", "mixed/b.csv"):
        write(street(), name)
    saved(Path("mixed/binary.txt"), b"\xff\xfe\x00")
    write(pd.concat([street(1)] * 2501), "mixed/crowd.csv")
    write(street().assign(embedding_0=1.0), "mixed/embedded.csv")
    errors = run("refine mixed -o out.parquet").splitlines()
    assert [line.split(": ")[1] for line in errors] == ["video binary", "video crowd", "video embedded"]
    assert_frame_equal(read("out.parquet"), refine(read("good")), check_exact=True)
    with pytest.raises(VideosFailed, match="1 video failed: video absent: absent.csv: no such file") as failed:
        refine_many(["absent.csv", "good/a.csv"])
    assert failed.value.result["video"].unique().tolist() == ["good/a"]
    assert "no such file" in run("refine absent.csv gone.csv -o none.csv") and not Path("none.csv").exists()
    assert "would replace an input" in run("refine good -o good/a.csv")
    assert "looks like tcp://" in run("refine good -o out.csv --scheduler 127.0.0.1:port")
    assert "name a folder" in run("refine good -o out.xml")


def test_what_paths_stand_for(tmp_path):
    for name in ("a.mp4", "a.jpg", "day/b.v2/1.png", "day/b.v2/2.png", "c/img1/1.jpg", ".d/e.mp4", "notes.txt"):
        saved(tmp_path / name, "")
    (tmp_path / "day/loop").symlink_to(tmp_path)
    assert list(find_sources(tmp_path, boxes=True)) == ["a", "c", "day/b.v2"]
    assert find_sources(tmp_path / "day/b.v2", boxes=True) == {None: tmp_path / "day/b.v2"}
    assert list(find_sources(["x/clip.mp4", "y/clip.mp4"], boxes=False)) == ["x/clip", "y/clip"]
    with refused("are both video 'clip'"):
        find_sources(["clip.mp4", "clip.avi"], boxes=False)


def test_detection(run, tiny_detector, caplog):
    shutil.copytree(tiny_detector, "tiny")
    write_video("in/a.mp4", street_frames(4), 10)
    Path("in/b").mkdir()
    for number, frame in enumerate(street_frames(3)):
        Image.fromarray(frame).save(f"in/b/{number}.png")
    saved(Path("in/bad.mp4"), "words")
    line = "detect in -o out.parquet --detector tiny --input-size 64"

    def reused(line=line):
        caplog.clear()
        assert run(line).startswith("error: video bad: ")
        return [message[:8] for message in caplog.messages if message.startswith("Reused")]

    assert (reused(), reused()) == ([], ["Reused 2"])
    found = read("out.parquet")
    assert (found.attrs["fps"], found.attrs["image_size"]["b"]) == ({"a": 10}, (320, 240))
    for name, path in (("a", "in/a.mp4"), ("b", "in/b")):
        alone = detect(path, "tiny", input_size=64)
        assert len(alone) and (found[found["video"] == name][alone.columns].to_numpy() == alone.to_numpy()).all()
    Image.fromarray(street_frames(9)[8]).save("in/b/0.png")
    assert (reused(), reused(line + " --every 2")) == (["Reused 1"], [])
    weights = load_file("tiny/model.safetensors")
    save_file({name: weight * 2 for name, weight in weights.items()}, "tiny/model.safetensors", {"format": "pt"})
    assert reused() == []
    Path("in/bad.mp4").unlink()
    assert not run(line.replace("detect in", "refine in"))
    assert set(tubelets.read("out.parquet")["video"]) == {"a", "b"}


def test_detection_on_a_cluster(tmp_path, tiny_detector, scheduler):
    for frames in (2, 3):
        write_video(tmp_path / f"{frames}.mp4", street_frames(frames), 10)
    here, there = (detect_many(tmp_path, str(tiny_detector), input_size=64, scheduler=s) for s in (None, scheduler))
    assert_frame_equal(here, there)
    assert here.groupby("video")["frame"].max().to_dict() == {"2": 1, "3": 2}
