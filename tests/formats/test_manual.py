"""The examples in the pages on annotation tools and supervision run as written."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from samples import street, street_frames
from tubelets import read, write
from tubelets.cli import app


def examples(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S))


def test_annotation(tmp_path, monkeypatch):
    video = pytest.importorskip("tubelets.vision.video")
    monkeypatch.chdir(tmp_path)
    write(street(), "boxes.csv")
    video.write_video("clip.mp4", street_frames(), 10)
    for line in examples("annotation.md", "sh").splitlines():
        result = CliRunner().invoke(app, shlex.split(line)[1:], catch_exceptions=False)
        assert result.exit_code == 0, result.output
    assert len(read("labels.csv")) == len(read("tasks.json")) == 40
    assert 'outside="1"' not in Path("cvat.xml").read_text()  # both objects stay to the last frame


def test_supervision():
    pytest.importorskip("supervision")
    names = {}
    exec(examples("supervision.md", "python"), names)
    assert len(names["by_frame"]) == 20
