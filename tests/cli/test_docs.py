"""The manual's examples run as written, in a folder with boxes.csv, truth.csv and clip.mp4."""

import re
from pathlib import Path

import pytest
import yaml

from notebooks import definitions
from samples import street, street_frames, street_truth
from tubelets import refine, write
from tubelets.vision.video import write_video

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.M | re.S)
    assert blocks
    return blocks


@pytest.mark.parametrize("page", ["command-line.md", "own-data.md", "video.md"])
def test_commands(page, run, detector):
    write(street(52), "boxes.csv")  # enough to fit to
    write(refine(street(52), fps=10, image_size=(320, 240)), "refined.csv")
    write(street_truth(52), "truth.csv")
    write_video("clip.mp4", street_frames(52), 10)
    for line in "".join(examples(page, "sh")).splitlines():
        printed = run(line.removeprefix("tubelets "))
        assert re.match(r'Wrote |\{?"?ap50', str(printed)), f"{line}: {printed}"
        assert all(Path(output).exists() for output in re.findall(r"-o (\S+)", line))


def test_python(run, detector):
    exec("".join(examples("python.md", "python")), {})
    assert Path("compared.mp4").exists()


def test_the_entry_for_params_yaml(run):
    (entry,) = examples("own-data.md", "yaml")
    own = definitions("repp/00-prepare").load_own(
        "street", yaml.safe_load(entry)["prepare"]["own"]["street"], Path.cwd(), folds=3
    )
    assert own.videos.loc["street", ["fps", "width", "frames"]].tolist() == [10, 320, 20]
    assert (len(own.truth), len(own.detections)) == (40, 39)
