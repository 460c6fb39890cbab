"""The page for a Rocky who has a microphone of his own, no camera, and a link to the robot app."""

import asyncio
import os
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace
from unittest import mock

import pytest

from rocky_bringup.running_graph import isolated, started
from rocky_client.client import Client
from rocky_common import network
from rocky_common.names import attention
from rocky_testing.sound_card import SoundCard

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import address, button, chromium, expect_shown, show_panel, window

pytestmark = [
    pytest.mark.heavy,
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs apt install pulseaudio"),
]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The robot app's own server. The codes that it would say aloud are listed."""
    codes, port, loop = [], network.free_port(), asyncio.new_event_loop()
    # The app is no ROS package, so only a clone has it.
    pairing = pytest.importorskip("rocky_app.pairing").Pairing(tmp_path_factory.mktemp("robot"))
    server = pytest.importorskip("rocky_app.server").Server(pairing, lambda _: None, codes.append)
    listener = loop.run_until_complete(server.listen(network.LOOPBACK, port))
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield SimpleNamespace(host=f"app://{network.LOOPBACK}:{port}", codes=codes, pairing=pairing)
    loop.call_soon_threadsafe(listener.close)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()


@pytest.fixture(scope="module")
def client(app, tmp_path_factory):
    card = SoundCard(tmp_path_factory.mktemp("pulse"))
    card.plug_in()
    arguments = {"models": "scripted", "audio": "soundcard", "camera": "none"}
    arguments |= {"listen": "addressed", "robot_host": app.host}
    with mock.patch.dict(os.environ, card.variables), isolated() as home:
        pair_from_the_command_line(app)  # until then, the graph is not ready
        with started(home, arguments), Client() as connected:
            yield connected
    card.pull_out()


@pytest.fixture
def page(client, screen):
    with chromium() as browser, window(browser, screen) as context:
        opened = context.new_page()
        opened.goto(address(client))
        yield opened


def pair_from_the_command_line(app):
    command = [sys.executable, "-m", "rocky_cli", "pair", app.host]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as pairing:
        pairing.stderr.readline()
        pairing.communicate(app.codes[-1])
    assert app.pairing.is_paired


def test_the_page_says_whom_he_is_listening_to(client, page):
    mood, request = page.locator("#mood"), attention.SET_ATTENTION.type.Request
    expect(mood).to_have_text("Say “Rocky”")
    client.call(attention.SET_ATTENTION, mode=request.STANDBY)
    expect(mood).to_have_text("Resting")
    button(page, "Mute").click()
    expect(mood).to_have_text("Muted")
    button(page, "Unmute").click()  # whoever pressed it need not say his name
    expect(mood).to_have_text("Listening")
    client.call(attention.SET_ATTENTION, mode=request.ATTEND, duration=0.0)
    expect(mood).to_have_text("Say “Rocky”")


def test_having_no_camera_is_said_and_is_no_alarm(page):
    show_panel(page, "Health")
    expect(page.locator(".node", has_text="He has no camera")).to_have_attribute("data-level", "ok")
    expect(page.locator("#camera")).to_be_hidden()
    show_panel(page, "Settings")
    expect(page.get_by_role("switch", name="Camera")).to_be_disabled()
    expect(page.get_by_role("switch", name="Camera")).not_to_be_checked()


def test_the_robot_is_unpaired_and_paired_by_the_code_that_it_says(app, page):
    show_panel(page, "Settings")
    button(page, "Unpair").click()
    expect_shown(page, "Unpaired")
    assert not app.pairing.is_paired
    expect(page.locator("#mood")).to_have_text("Not paired")

    show_panel(page, "Talk")
    page.get_by_role("link", name="Pair them").click()
    button(page, "Say a code").click()
    expect_shown(page, "Listen")
    right = app.codes[-1]
    wrong = f"{(int(right) + 1) % 10**6:06}"
    for code, answer in [("12", "6 digits"), (wrong, "not the code"), (right, "^Paired")]:
        page.get_by_label("The code").fill(code)
        button(page, "Pair").click()
        expect_shown(page, answer)
    expect(page.locator("#pairing")).to_contain_text(f"Connected to {network.LOOPBACK}")
    expect(page.locator("#pairing-notice")).to_be_hidden()
