"""Settings and Health while the link to the robot's host is cut, in private namespaces."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from rocky_bringup.running_graph import isolated, started
from rocky_system_tests.drills import SANDBOX
from rocky_system_tests.drills.network_link import CUT, PC, ROBOT, Conditions, second_host

pytest.importorskip("playwright")

from playwright.sync_api import expect

from rocky_testing.browser import DESKTOP, PHONE, chromium, expect_shown, show_panel, window

ON_THE_ROBOT = ["Sound", "Motion", "Body", "Camera"]


@pytest.mark.heavy
def test_settings_and_health_stay_true_across_a_cut_link():
    if subprocess.run([*SANDBOX, "test", "-e", "/dev/net/tun"], check=False).returncode:
        pytest.skip("this system allows no namespaces, or has no TUN devices")
    subprocess.run([*SANDBOX, sys.executable, __file__], check=True)


def watch(page, wire, loudness):
    volume, camera = page.get_by_label("Volume"), page.get_by_role("switch", name="Camera")
    expect(page.locator("#mood")).to_have_text("Curious about you")
    volume.fill(loudness)
    expect_shown(page, "Volume saved")

    wire.conditions = CUT
    volume.fill("0.2")
    expect(page.locator("#setting-list")).to_contain_text("Camera is not answering")
    expect(volume).to_have_value(loudness)
    expect(volume).to_be_disabled()
    expect(camera).to_be_checked()
    expect(page.get_by_label("Emergency number")).to_be_enabled()
    show_panel(page, "Health")
    expect(page.locator(".node[data-level=down] b")).to_have_text(ON_THE_ROBOT)
    expect(page.locator(".node:is([data-level=warn], [data-level=error])")).to_have_count(0)
    page.wait_for_timeout(15_000)  # longer than a frozen node is given

    wire.conditions = Conditions()
    expect(page.locator("#health-tab")).to_have_attribute("data-trouble", "false")
    show_panel(page, "Settings")
    expect(volume).to_be_enabled()
    expect(volume).to_have_value(loudness)
    camera.uncheck()
    expect_shown(page, "Camera saved")
    camera.check()
    expect(page.get_by_role("button", name="Let him see")).to_be_enabled()


def main():
    both = {"models": "scripted", "console_port": "8042"}
    with (
        second_host(ROBOT) as wire,
        isolated() as home,
        tempfile.TemporaryDirectory() as robot_home,
        started(Path(robot_home), both | {"host": "robot", "peer": PC}, wire.on_second_host),
        started(home, both | {"host": "pc", "peer": ROBOT}),
        chromium() as browser,
    ):
        for screen, loudness in [(DESKTOP, "0.6"), (PHONE, "0.7")]:
            with window(browser, screen) as context:
                page = context.new_page()
                page.goto("http://127.0.0.1:8042/#settings")
                watch(page, wire, loudness)


if __name__ == "__main__":
    main()
