"""A Wireless's audio, with a stand-in for the SDK, whose WebRTC needs a robot."""

import contextlib
import sys
import threading
from unittest.mock import MagicMock

import numpy as np
import pytest

from rocky_audio.audio_io.devices import FRAME, reachy
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError


@pytest.fixture
def stream(monkeypatch):
    for module in ("", ".media.media_manager", ".media.audio_gstreamer"):
        monkeypatch.setitem(sys.modules, f"reachy_mini{module}", MagicMock())
    stream = MagicMock(_appsrc=None, get_audio_sample=lambda: None)
    monkeypatch.setattr(DaemonAddress, "stream", lambda _: contextlib.nullcontext(stream))
    return stream


def test_nothing_counts_as_played_before_the_stream_can_carry_it(stream):
    stopping, carried = threading.Event(), []

    def render():
        carried.append(stream._appsrc is not None)
        stopping.set()
        return np.ones(FRAME, np.float32)

    threading.Timer(0.1, setattr, (stream, "_appsrc", object())).start()
    reachy.ReachyDevice("reachy-mini.local").run(print, render, stopping)
    assert carried == [True]
    stream.push_audio_sample.assert_called_once()


def test_a_stream_that_never_connects_is_reported(stream, monkeypatch):
    monkeypatch.setattr(reachy, "_CONNECT_TIMEOUT", 0.0)
    with pytest.raises(RockyError, match="no sound gets through"):
        reachy.ReachyDevice("reachy-mini.local").run(print, pytest.fail, threading.Event())


def test_playback_is_reported_after_the_daemons_buffer(stream):
    near, far = reachy.ReachyDevice("127.0.0.1"), reachy.ReachyDevice("reachy-mini.local")
    assert far.latency - near.latency == pytest.approx(0.3)
