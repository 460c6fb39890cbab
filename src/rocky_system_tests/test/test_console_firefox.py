"""The page's main jobs in Firefox, over WebDriver, since Playwright drives only its own build."""

import contextlib
import os
import shutil
import subprocess

import httpx
import pytest

from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common import network
from rocky_common.names import camera, sound

pytest.importorskip("playwright")

from rocky_testing.browser import address
from rocky_testing.sound_card import SoundCard

pytestmark = [
    pytest.mark.heavy,
    pytest.mark.skipif(not shutil.which("geckodriver"), reason="needs Firefox and geckodriver"),
]
ENTER = "\ue007"
FAKE_DEVICES = {"media.navigator.streams.fake": True, "media.navigator.permission.disabled": True}


class Firefox:
    def __init__(self, driver):
        options = {"args": ["-headless"], "prefs": FAKE_DEVICES}
        wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 40_000}}
        self._driver, self.session = driver, "/session"
        self.session += "/" + self.post("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def post(self, path, **content):
        answer = self._driver.post(self.session + path, json=content)
        assert answer.is_success, (content, answer.text[:300])
        return answer.json()["value"]

    def find(self, xpath):
        """Waits for it."""
        [found] = self.post("/element", using="xpath", value=xpath).values()
        return f"/element/{found}"

    def shows(self, within, text):
        self.find(f"//*[@id='{within}'][contains(., '{text}')]")

    def click(self, name):
        named = f"normalize-space()='{name}' or @aria-label='{name}'"
        hidden = "ancestor-or-self::*[@hidden or @disabled] or ancestor::dialog[not(@open)]"
        self.post(self.find(f"(//button[{named}][not({hidden})])[last()]") + "/click")

    def type(self, field, text):
        self.post(self.find(f"//*[@id='{field}'][not(@disabled)]") + "/value", text=text)


@contextlib.contextmanager
def firefox(card):
    """Without a sound card, Firefox runs no audio at all."""
    card.plug_in()
    port = network.free_port()
    transport = httpx.HTTPTransport(retries=8)  # until the driver listens
    with (
        subprocess.Popen(
            ["geckodriver", f"--port={port}"], env=os.environ | card.variables
        ) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=90
        ) as driver,
        contextlib.ExitStack() as ending,
    ):
        ending.callback(card.pull_out)
        ending.callback(process.terminate)
        browser = Firefox(driver)
        ending.callback(driver.delete, browser.session)
        yield browser


def test_the_main_jobs_work_in_firefox(tmp_path):
    card = SoundCard(tmp_path)
    with running_graph(models="scripted"), Client() as client, firefox(card) as page:
        page.post("/url", url=address(client))
        page.shows("mood", "Curious about you")
        page.type("message", f"My cat is Miso.{ENTER}")
        page.shows("transcript", "Learned My cat is Miso")
        page.click("Stop")
        page.click("Release")

        pictures, heard = client.collect(camera.IMAGE), client.collect(sound.MIC_AUDIO)
        page.click("Let him see")
        page.click("Talk to Rocky")
        client.wait(lambda: pictures, "a picture")
        client.wait(lambda: heard, "sound")
        page.click("Mute")
        page.shows("mood", "Muted")

        page.click("Memory")
        page.click("Confirm")
        page.shows("entries", "confirmed")
        page.click("Forget")
        page.click("Forget")  # the dialog's
        page.shows("growth", "0 facts")
        page.click("Play")
        page.click("Keep watch")
        page.click("End the watch")
        page.click("Health")
        page.shows("nodes", "Ready to think")
        page.shows("latency-summary", "The median is")
        page.click("Settings")
        page.type("set-emergency-number", f"999{ENTER}")
        page.shows("toast", "Emergency number saved")
        page.click("Edit the character")
        page.type("character-name", f" Two{ENTER}")
        page.shows("name", "Two")
