"""The way to a Wireless, with a stand-in for the SDK, whose WebRTC needs a robot."""

import sys
from unittest.mock import MagicMock, call
from urllib.request import proxy_bypass

import pytest

from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError

WIRELESS = DaemonAddress("reachy-mini.local", 8000)


@pytest.fixture
def sdk(monkeypatch):
    sdk = MagicMock()
    for module in ("webrtc_client_gstreamer", "webrtc_utils"):
        monkeypatch.setitem(sys.modules, f"reachy_mini.media.{module}", sdk)
    monkeypatch.setenv("no_proxy", "localhost")
    return sdk


def test_the_stream_asks_no_server_outside_and_leaves_nothing_running(sdk):
    with WIRELESS.stream() as client:
        assert client.mock_calls == [call._webrtcsrc.set_property("stun-server", None), call.open()]
    assert client.mock_calls[2:] == [call.close(), call.cleanup(), call._loop.quit()]


def test_the_robot_is_reached_past_a_proxy(sdk, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:3128")
    assert not proxy_bypass(str(WIRELESS))
    with WIRELESS.stream():
        assert proxy_bypass(str(WIRELESS))
        assert proxy_bypass("localhost")


def test_a_stream_that_cannot_be_had_says_why(sdk):
    sdk.find_producer_peer_id_by_name.side_effect = ConnectionRefusedError("refused")
    with pytest.raises(RockyError, match="refused"), WIRELESS.stream():
        pass
    sdk.Gst.ElementFactory.find.return_value = None
    with pytest.raises(RockyError, match="webrtcsrc"), WIRELESS.stream():
        pass


@pytest.mark.parametrize(
    ("host", "advice"),
    [("robot.lan", ".local name"), ("robot.local.", "robot on"), ("192.0.2.7", "robot on")],
)
def test_a_name_that_the_daemon_refuses_is_given_as_the_cause(host, advice):
    assert advice in DaemonAddress.parse(host).unreachable
