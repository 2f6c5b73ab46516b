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
from tubelets import write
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
        page = browser.new_page(viewport={"width": 1400, "height": 1400})
        page.set_default_timeout(60_000)
        playwright.expect.set_options(timeout=60_000)
        yield page
        browser.close()


@pytest.fixture
def notebook_url(tmp_path):
    """explore.ipynb in a project of its own, served on a free loopback port."""
    saved(tmp_path / "params.yaml", "{}")
    saved(tmp_path / "notebooks" / "explore.ipynb", (ROOT / "notebooks" / "explore.ipynb").read_bytes())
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


def test_exploring_own_files(page, notebook_url, tmp_path):
    write(street(), tmp_path / "boxes.csv")
    write(street_truth(), tmp_path / "truth.xml")
    write_video(tmp_path / "street.mp4", street_frames(), 10)
    page.goto(notebook_url)
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu-item[data-command="runmenu:run-all"]').click()
    for what, name in [("detections", "boxes.csv"), ("labels", "truth.xml"), ("video", "street.mp4")]:
        page.get_by_placeholder(f"path of {what}").fill(f"../{name}")
    page.get_by_role("button", name="Open", exact=True).click()
    playwright.expect(page.locator("img.widget-image").last).to_be_visible()
    page.get_by_label("Method").select_option("seq-bbox-matching")
    playwright.expect(page.get_by_role("row").filter(has_text="refined").get_by_role("cell").first).to_have_text(
        "100.00"
    )

    kappa = page.locator(".widget-slider", has_text="kappa").locator(".widget-readout")
    kappa.fill("1")
    kappa.press("Enter")
    # Without joins, 19 of 20 cars and all dogs are found.
    playwright.expect(page.get_by_role("row").filter(has_text="refined").get_by_role("cell").first).to_have_text(
        "97.50"
    )
    page.get_by_role("button", name="8: 1 missed, 0 false").click()
    playwright.expect(page.locator(".widget-slider", has_text="Frame").locator(".widget-readout")).to_have_text("8")
    playwright.expect(page.locator(".widget-html svg title")).to_have_count(3)
    page.screenshot(path=tmp_path / "explorer.png")


def test_a_rendered_video_plays(page, tmp_path):
    write_video(tmp_path / "street.mp4", (frame[:239, :319] for frame in street_frames(5)), 10)
    render(tmp_path / "street.mp4", street(5), tmp_path / "drawn.mp4")
    page.goto(saved(tmp_path / "page.html", '<video src="drawn.mp4" muted autoplay></video>').as_uri())
    page.wait_for_function("(video = document.querySelector('video')) && (video.ended || video.error)")
    assert page.evaluate("[video.error, video.videoWidth, video.duration]") == [None, 320, 0.5]
