"""The webcam, and what the launch arguments choose for sight."""

import contextlib

import cv2
import numpy as np
import pytest

from rocky_bringup import graph
from rocky_bringup.graph import sight as part
from rocky_bringup.graph.description import Profile
from rocky_common.errors import RockyError
from rocky_models import sight_models
from rocky_vision.camera.backends.webcam import Webcam


def parameters(profile, **given):
    return {node.name: node.parameters for node in part.processes(graph.resolve(profile, given))}


def test_a_webcam_is_read_as_rgb_and_a_missing_one_is_named(tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "in.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    video.write(np.full((48, 64, 3), (0, 0, 255), np.uint8))
    video.release()
    with contextlib.closing(Webcam(str(tmp_path / "in.avi"), 90)) as webcam:
        capture = webcam.read()
        assert webcam.read() is None
    assert capture.picture[0, 0].argmax() == 0
    assert capture.lens.fx == pytest.approx(0.5)
    with pytest.raises(RockyError, match="absent cannot be opened"):
        Webcam(str(tmp_path / "absent"), 90)


def test_on_hardware_the_camera_is_off_until_it_is_asked_for():
    chosen = parameters(Profile.HARDWARE)
    assert chosen["camera"]["backend"] == "none"
    assert "vision_model" not in chosen["vision"]


def test_a_model_that_cannot_be_had_leaves_a_reason_and_the_graph(monkeypatch):
    def refuse(*_):
        raise RockyError("no network")

    monkeypatch.setattr(sight_models, "face_model", str)
    monkeypatch.setattr(sight_models, "object_model", refuse)
    monkeypatch.setattr(sight_models, "vision_model", refuse)
    vision = parameters(Profile.SIM)["vision"]
    assert vision["vision_model"] == vision["object_model"] == ""
    assert "`./rocky setup` gets the model (no network)" in vision["no_vision_model"]


def test_a_simulated_body_brings_its_own_camera():
    chosen = parameters(Profile.SIM, body="mujoco", models="scripted")
    assert chosen["camera"]["backend"] == "mujoco"
