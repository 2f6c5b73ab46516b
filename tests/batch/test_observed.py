"""Detections and evidence of many videos, from one pass over each."""

from dataclasses import asdict

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from samples import street_frames
from tubelets.batch.detection import Request, observe_sources
from tubelets.batch.job import Job
from tubelets.vision import detection, sampling
from tubelets.vision.detectors import load_detector
from tubelets.vision.observing import detect_and_follow
from tubelets.vision.video import open_video, write_video


@pytest.mark.parametrize("every", [1, 3, "auto"])
def test_evidence_comes_whole_from_a_cluster_and_from_an_earlier_run(tmp_path, tiny_detector, scheduler, every, caplog):
    sources = {name: tmp_path / f"{name}.mp4" for name in "ab"}
    for frames, path in zip((7, 5), sources.values(), strict=True):
        write_video(path, street_frames(frames), 10)
    detector = load_detector(tiny_detector, input_size=64)
    for address in (scheduler, None):
        table, evidence = observe_sources(Job(address, tmp_path / "kept"), sources, Request(tiny_detector, 64, every))
        for name, path in sources.items():
            alone, seen = detect_and_follow(open_video(path), lambda _, picture: detector(picture), every)
            own = table[table["video"] == name].drop(columns="video").reset_index(drop=True)
            assert_frame_equal(own, alone, atol=1e-3)
            assert evidence[name].image_size == seen.image_size
            np.testing.assert_equal(asdict(evidence[name])["forward"]["length"], seen.forward.length)
            for part in ("cuts", "camera", "looks", "detected", "followed"):
                np.testing.assert_allclose(getattr(evidence[name], part), getattr(seen, part), atol=1e-2)
    assert "Reused 2 of 2" in caplog.text


def test_a_long_run_says_once_what_auto_would_save(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(sampling, "saving", lambda frames, seconds, fps: f"{frames} frames at {fps:g}")
    write_video(tmp_path / "a.mp4", street_frames(30), 10)
    detector = load_detector(lambda _: [])
    for every in (2, 1, 1):
        detection.detect(tmp_path / "a.mp4", detector, every=every)
        assert caplog.messages == ["30 frames at 10"] * (every == 1)
