"""The robot's camera on this computer, with real GStreamer and the SDK's own calibrations."""

import contextlib
import math

import httpx
import pytest

from rocky_common.errors import RockyError
from rocky_vision.camera.backends.reachy import ReachyCamera

camera = pytest.importorskip("rocky_link.camera", exc_type=ImportError)


def answer(monkeypatch, status, code=200):
    response = httpx.Response(code, json=status, request=httpx.Request("GET", "/"))
    monkeypatch.setattr(httpx, "get", lambda *_, **__: response)


@pytest.mark.parametrize("kind", ["lite", "wireless", "arducam", "generic"])
def test_each_kind_of_camera_looks_ahead_through_a_wide_lens(monkeypatch, kind):
    answer(monkeypatch, {"camera_specs_name": kind})
    red = "videotestsrc pattern=red"
    monkeypatch.setattr(
        camera, "_source", lambda name: (red, camera.get_camera_specs_by_name(name))
    )
    with contextlib.closing(ReachyCamera("localhost", 0.1)) as opened:
        while (capture := opened.read()) is None:
            pass
    assert capture.picture.shape == (360, 640, 3)
    assert capture.picture[0, 0].argmax() == 0
    assert (capture.lens.cx, capture.lens.cy) == pytest.approx((0.5, 0.5), abs=0.03)
    assert 75 < math.degrees(2 * math.atan(0.5 / capture.lens.fx)) < 105


def test_a_lite_whose_daemon_serves_no_camera_is_read_from_its_device(monkeypatch, tmp_path):
    answer(monkeypatch, {"camera_specs_name": ""})
    lite = (str(tmp_path / "video0"), camera.get_camera_specs_by_name("lite"))
    monkeypatch.setattr(camera, "get_video_device", lambda: lite)
    opened = ReachyCamera("localhost", 0.1)
    with contextlib.closing(opened), pytest.raises(RockyError, match=r"camera has failed.*video0"):
        opened.read()


def test_a_missing_camera_is_told_from_a_daemon_that_refuses(monkeypatch):
    monkeypatch.setattr(camera, "get_video_device", lambda: ("", None))
    answer(monkeypatch, {"camera_specs_name": ""})
    with pytest.raises(RockyError, match="plugged in"):
        ReachyCamera("localhost", 0.1)
    answer(monkeypatch, {"detail": "Untrusted Host header"}, 400)
    with pytest.raises(RockyError, match="no robot daemon answers"):
        ReachyCamera("localhost", 0.1)
