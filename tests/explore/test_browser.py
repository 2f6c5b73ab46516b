"""The notebook in JupyterLab, and a rendered video, in a real browser."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from samples import saved, street, street_frames, street_truth
from tubelets import read, write
from tubelets.vision.render import render
from tubelets.vision.video import write_video

playwright = pytest.importorskip("playwright.sync_api")
BROWSER = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium or Chrome on the PATH")
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def page():
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=BROWSER)
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(60_000)
        playwright.expect.set_options(timeout=60_000)
        yield page
        browser.close()


@pytest.fixture
def notebook_url(tmp_path):
    """explore.ipynb in a project of its own, served on a free loopback port."""
    saved(tmp_path / "params.yaml", "{}")
    saved(tmp_path / "notebooks" / "explore.ipynb", (ROOT / "notebooks" / "explore.ipynb").read_bytes())
    settings = tmp_path / "jupyter/lab/user-settings/@jupyterlab/apputils-extension"
    saved(settings / "notification.jupyterlab-settings", '{"fetchNews": "false"}')  # its question would cover the page
    folders = ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
    environment = os.environ | dict.fromkeys(folders, str(tmp_path / "jupyter")) | {"PYTHONPATH": str(ROOT / "lib")}
    offline = ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    offline += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", *offline]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        try:
            while not any((tmp_path / "jupyter").glob("jpserver-*-open.html")):
                assert server.poll() is None, "JupyterLab did not start"
                time.sleep(0.2)
            about = json.loads(next((tmp_path / "jupyter").glob("jpserver-*.json")).read_text())
            yield f"{about['url']}lab/tree/notebooks/explore.ipynb?token={about['token']}"
        finally:
            server.terminate()


def colour_at(canvas, x, y):
    """At shares of the canvas's width and height."""
    script = "(c, [x, y]) => [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"
    return canvas.evaluate(script, [x, y])


def test_reviewing_own_files(page, notebook_url, tmp_path):
    dog, expect, errors = "<img src=x>", playwright.expect, []
    for table, name in [(street(), "boxes.csv"), (street_truth(), "truth.csv")]:
        write(table.replace({"label": {"dog": dog}}), tmp_path / name)
    write_video(tmp_path / "street.mp4", street_frames(), 10)
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(notebook_url)
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
    explorer, stage = page.locator(".tubelets-explorer"), page.locator(".tubelets-stage")
    rows, lanes = explorer.locator(".tubelets-row:visible"), explorer.locator(".tubelets-lanes canvas")

    def enter(name, text):
        explorer.get_by_label(name, exact=True).fill(text)
        page.keyboard.press("Enter")

    def turn_to(name):
        explorer.get_by_role("tab", name=name).click()

    turn_to("Settings")
    explorer.get_by_label("Method").select_option("seq-bbox-matching")
    enter("kappa", "1")  # no joins, so the car, which is missed in frame 8, becomes two objects
    turn_to("Files")
    enter("detections", "<i>.csv")
    expect(explorer.get_by_role("alert")).to_contain_text("<i>.csv: no such file")
    explorer.get_by_label("truth", exact=True).fill("../truth.csv")
    explorer.get_by_label("video", exact=True).fill("../street.mp4")
    enter("detections", "../boxes.csv")
    expect(rows.locator("b")).to_have_text(["#1 car", f"#2 {dog}", "#3 car"])
    expect(explorer.locator(".tubelets-row:visible img[src^=blob]")).to_have_count(3)
    expect(explorer.get_by_role("alert")).to_be_empty()
    explorer.scroll_into_view_if_needed()
    assert explorer.bounding_box()["height"] < 620
    in_the_gap, beside_it = (colour_at(lanes, (frame + 0.5) / 20, 0.05)[3] for frame in (8, 7))
    assert (in_the_gap, beside_it) == (0, 255)

    rows.nth(2).click()
    expect(stage).to_have_attribute("data-frame", "9")
    expect(explorer.get_by_text("Let go of #3")).to_be_visible()
    page.keyboard.press("Space")
    expect(stage).to_have_attribute("data-frame", "19")

    turn_to("Errors")
    expect(rows).to_have_text(["#1 becomes #3frame 9"])
    expect(explorer.get_by_role("row").filter(has_text="AP50").first).to_have_text("AP5097.597.597.5")
    explorer.get_by_role("button", name="1 missed", exact=True).click()
    rows.click()
    expect(stage).to_have_attribute("data-frame", "8")
    page.keyboard.press("Escape")
    width, height = (stage.bounding_box()[side] for side in ("width", "height"))
    red, _, blue, _ = colour_at(stage, 0.5 + (92 - 160) / 240 * height / width, 65 / 240)
    assert red > blue + 30  # the grey picture is tinted where the missed car is

    turn_to("Save")
    enter("File", "../boxes.csv")
    explorer.get_by_label("Save the result").click()
    expect(explorer.get_by_role("alert")).to_contain_text("would replace an input")
    enter("File", "../my result.csv")
    explorer.get_by_label("Save the result").click()
    expect(explorer.get_by_text("Wrote ")).to_be_visible()
    expect(explorer.locator("code")).to_contain_text("my result.csv' --video")
    assert (read(tmp_path / "my result.csv")["track_id"].max(), errors) == (3, [])


def test_a_rendered_video_plays(page, tmp_path):
    write_video(tmp_path / "street.mp4", (frame[:239, :319] for frame in street_frames(5)), 10)
    render(tmp_path / "street.mp4", street(5), tmp_path / "drawn.mp4")
    page.goto(saved(tmp_path / "page.html", '<video src="drawn.mp4" muted autoplay></video>').as_uri())
    page.wait_for_function("(video = document.querySelector('video')) && (video.ended || video.error)")
    assert page.evaluate("[video.error, video.videoWidth, video.duration]") == [None, 320, 0.5]
