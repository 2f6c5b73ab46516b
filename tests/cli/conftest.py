import signal
import sys

import numpy as np
import pytest

from samples import street, street_frames, street_truth
from tubelets import cli, write
from tubelets.vision.video import write_video


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in a folder with boxes.csv, truth.csv and clip.mp4. Gives what it printed, or its error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    write(street(), "boxes.csv")
    write(street_truth(), "truth.csv")
    write_video("clip.mp4", street_frames(), 10)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["tubelets", *line.split()])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code or capsys.readouterr().out

    return run


@pytest.fixture
def detector(monkeypatch):
    """Stands in for the network: it finds the street's boxes in the frames that it is shown."""
    from tubelets.vision import detectors

    # The videos are lossy, so a picture is known by the frame that it is nearest to.
    frames, boxes = np.array(street_frames(52), np.float32)[:, ::2, ::2, 0], street(52)

    def find(picture):
        frame = np.abs(frames - picture[::2, ::2, 0]).sum((1, 2)).argmin()
        return boxes[boxes["frame"] == frame]

    monkeypatch.setattr(detectors, "_load", lambda *_: detectors.Detector(detectors.OwnDetector(find)))
