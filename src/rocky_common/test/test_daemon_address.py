from urllib.request import proxy_bypass

import pytest

from rocky_common.daemon_address import DaemonAddress

WIRELESS = DaemonAddress("reachy-mini.local", 8000)


def test_the_robot_is_reached_past_a_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost")
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:3128")
    assert not proxy_bypass(str(WIRELESS))
    WIRELESS.bypass_proxy()
    assert proxy_bypass(str(WIRELESS))
    assert proxy_bypass("localhost")


@pytest.mark.parametrize(
    ("host", "advice"),
    [
        ("robot.lan", ".local name"),
        ("robot.local.", "robot on"),
        ("192.0.2.7", "robot on"),
        ("app://robot.lan", "app started"),
    ],
)
def test_a_robot_that_does_not_answer_is_given_its_likely_cause(host, advice):
    assert advice in DaemonAddress.parse(host).unreachable
