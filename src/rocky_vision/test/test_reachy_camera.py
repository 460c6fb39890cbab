"""The robot's camera, with the SDK's own calibrations and a stand-in for its stream."""

import contextlib
import math
from types import SimpleNamespace

import httpx
import numpy as np
import pytest

from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_vision.camera.backends.reachy import ReachyCamera


@pytest.fixture
def opened(monkeypatch):
    def camera(status, code=200):
        answer = httpx.Response(code, json=status, request=httpx.Request("GET", "/"))
        monkeypatch.setattr(httpx, "get", lambda *_, **__: answer)
        stream = SimpleNamespace(read=lambda: np.zeros((720, 1280, 3), np.uint8))
        monkeypatch.setattr(DaemonAddress, "stream", lambda *_: contextlib.nullcontext(stream))
        return ReachyCamera("reachy-mini.local", 0.1)

    return camera


@pytest.mark.parametrize("kind", ["lite", "wireless", "arducam", "generic"])
def test_each_kind_of_camera_looks_ahead_through_a_wide_lens(opened, kind):
    pytest.importorskip("reachy_mini.media.camera_utils", exc_type=ImportError)
    lens = opened({"camera_specs_name": kind}).read().lens
    assert (lens.cx, lens.cy) == pytest.approx((0.5, 0.5), abs=0.03)
    assert 75 < math.degrees(2 * math.atan(0.5 / lens.fx)) < 105


def test_a_daemon_without_a_camera_is_told_from_one_that_refuses(opened):
    with pytest.raises(RockyError, match="serves no camera"):
        opened({"camera_specs_name": ""})
    with pytest.raises(RockyError, match="no robot daemon answers"):
        opened({"detail": "Untrusted Host header"}, 400)
