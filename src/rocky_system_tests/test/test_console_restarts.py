"""The console's 3D view, and what it keeps when a node or the whole graph restarts."""

import json
import socket
import subprocess
import sys

import cv2
import httpx
import numpy as np
import psutil
import pytest

from rocky_bringup.running_graph import isolated, running_graph
from rocky_client.client import Client
from rocky_common import network
from rocky_common.names import body, recording

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import address, button, chromium, expect_shown, window


def wait_for_volume(client, volume):
    announced = client.collect(recording.NODE_SETTINGS)
    client.wait(
        lambda: volume in [json.loads(each.values).get("volume") for each in announced],
        "the saved volume",
    )


def test_a_setting_and_the_open_page_survive_a_crash_and_a_restart(tmp_path):
    port = str(network.free_port())
    arguments = {"models": "scripted", "console_port": port}
    with chromium() as browser, window(browser) as context:
        page = context.new_page()
        with running_graph(tmp_path, **arguments) as graph:
            page.goto(f"http://127.0.0.1:{port}/#settings")
            page.get_by_label("Volume").fill("0.35")
            expect_shown(page, "Volume saved")
            page.get_by_role("button", name="Talk to Rocky").click()
            page.get_by_role("button", name="Mute", exact=True).click()
            expect(page.locator("#mood")).to_have_text("Muted")

            children = psutil.Process(graph.process.pid).children()
            [audio_io] = [child for child in children if child.name() == "audio_io"]
            audio_io.terminate()
            audio_io.wait()
            with Client() as client:
                client.wait_until_ready(["audio_io"])
                client.wait(lambda: client.health["audio_io"].values["muted"] == "true", "the mute")
                wait_for_volume(client, 0.35)

        expect(page.get_by_text("This page will find him again")).to_be_visible()
        page.get_by_role("tab", name="Memory").click()
        with running_graph(tmp_path, **arguments), Client() as client:
            wait_for_volume(client, 0.35)
            expect(page.locator("#mood")).to_have_text("Curious about you")
            page.get_by_label("New fact").fill("Rocky came back")
            page.keyboard.press("Enter")
            expect(page.locator("#growth")).to_contain_text("1 fact ")  # told over the WebSocket
            page.reload()
            page.get_by_role("tab", name="Settings").click()
            expect(page.get_by_label("Volume")).to_have_value("0.35")


def test_he_is_drawn_and_follows_a_tap_on_a_phone_on_the_local_network():
    port, phone = network.free_port(), {"width": 390, "height": 800}
    with (
        running_graph(models="scripted", console_port=str(port), console_lan="true") as graph,
        Client() as client,
        chromium(draws=True) as browser,
        window(browser, phone, color_scheme="dark", ignore_https_errors=True) as context,
    ):
        [link] = [line.split()[-1] for line in graph.log if "?token=" in line]
        token = link.partition("?token=")[2]
        local = f"https://127.0.0.1:{port}"
        assert httpx.get(local, verify=False, trust_env=False).status_code == 403
        client.wait_until_ready(["console"])
        assert token not in str(client.health)

        page = context.new_page()
        page.goto(f"{local}/?token={token}")
        expect(page.locator("#robot")).to_have_css("opacity", "1")
        assert token not in page.url
        assert page.evaluate("isSecureContext && document.body.scrollWidth <= innerWidth")
        picture = page.locator("#scene").screenshot()
        grey = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE)
        assert (grey[:, 130:260] > 160).mean() > 0.15  # a white robot against the night

        gazes = []
        client.node.subscribe(body.GAZE, gazes.append)
        # A glance is short, so a busy machine may need several taps to draw one.
        while not (gazes and page.locator("#gaze circle").get_attribute("cx")):
            with page.expect_response("**/api/gaze"):
                page.locator("#scene").click(position={"x": 380, "y": 150})
        assert gazes[0].direction.y > 0.1  # the viewer's right is his left


@pytest.mark.heavy
def test_no_gaze_line_is_drawn_while_he_is_stopped(screen):
    with (
        running_graph(models="scripted"),
        Client() as client,
        chromium(draws=True) as browser,
        window(browser, screen) as context,
    ):
        page, gazes = context.new_page(), []
        client.node.subscribe(body.GAZE, gazes.append)
        page.goto(address(client))
        expect(page.locator("#robot")).to_have_css("opacity", "1")
        button(page, "Stop").click()
        expect(page.locator("#mood")).to_have_text("Holding still")
        page.locator("#scene").click()
        expect_shown(page, "Press Release")
        assert gazes == []

        # Another program may ask for a gaze too. This one outlasts the test.
        asked = body.GAZE.type(header=client.node.header(body.BASE_FRAME))
        asked.source, asked.direction.x, asked.hold.sec = asked.REQUEST, 1.0, 600
        client.publish(body.GAZE, asked)
        page.wait_for_timeout(3000)  # for a few frames to be drawn
        assert page.locator("#gaze circle").get_attribute("cx") is None

        button(page, "Release").click()
        expect(page.locator("#release")).to_be_hidden()
        client.publish(body.GAZE, asked)
        expect(page.locator("#gaze")).to_have_class("fresh")
        button(page, "Stop").click()
        expect(page.locator("#gaze")).to_have_css("opacity", "0")


def test_a_busy_port_stops_the_graph_with_one_line():
    with socket.create_server((network.LOOPBACK, 0)) as taken, isolated():
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "rocky_cli", "sim", "models:=scripted"]
        ended = subprocess.run([*command, f"console_port:={port}"], capture_output=True, text=True)
    assert ended.returncode != 0
    assert f"port {port} is in use" in ended.stderr.splitlines()[-1]
