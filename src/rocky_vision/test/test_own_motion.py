"""Pictures are made by turning a camera before a blurred random wall."""

import cv2
import numpy as np
import pytest

from rocky_vision.optics import OPTICAL_IN_HEAD, HeadPose, Lens
from rocky_vision.own_motion.account import account_of
from rocky_vision.own_motion.motion_log import MotionLog
from rocky_vision.view import View

SIZE = 320, 180
LENS = Lens.nominal(1.2, *SIZE)
WALL = cv2.resize(np.random.default_rng(0).integers(0, 256, (60, 60, 3), np.uint8), (900, 900))
ROLL, PITCH, YAW = np.eye(3)


def rotation(degrees):
    return cv2.Rodrigues(np.radians(degrees))[0]


def picture(degrees):
    on_wall = np.array([[230, 0, 450], [0, 230, 450], [0, 0, 1]]) @ OPTICAL_IN_HEAD.T
    to_wall = on_wall @ rotation(degrees) @ OPTICAL_IN_HEAD @ np.linalg.inv(LENS.matrix(*SIZE))
    return cv2.warpPerspective(WALL, to_wall, SIZE, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


def account(angles, axis=YAW, *, camera=picture, antennas=0.0, later=1.0):
    log = MotionLog()
    for step, angle in enumerate(angles):
        head, flap = HeadPose(rotation(angle * axis)), (antennas * (step % 2), 0.0)
        log.add(View(camera(angle * axis), LENS, head, step / 10, antennas=flap))
    return account_of(log.latest(len(angles) / 10 + later))


TURN = np.linspace(0, 20, 8)


@pytest.mark.parametrize(
    ("angles", "axis", "way"),
    [
        (TURN, YAW, "turned left"),
        ([0, 20], YAW, "turned left"),
        (-TURN, YAW, "turned right"),
        (TURN, PITCH, "tipped down"),
        (TURN, ROLL, "tilted right"),
        ([*TURN, *TURN[::-1]], PITCH, "nodded"),
    ],
)
def test_the_camera_bears_out_what_the_joints_did(angles, axis, way):
    assert account(angles, axis) == (
        f"Joints say head {way}, about 20 degrees. "
        "Instrument agrees. Whole room swung about 20 degrees."
    )


def test_he_says_so_if_the_picture_did_not_move_while_the_joints_did():
    assert "picture did not move" in account(TURN, camera=lambda turn: picture(0 * turn))


@pytest.mark.parametrize("factor", [-1, 0.4])
def test_he_hedges_if_the_picture_moved_in_another_way(factor):
    assert "Not sure. Picture moved" in account(TURN, camera=lambda turn: picture(factor * turn))


def test_a_blank_picture_is_not_taken_for_a_still_one():
    assert "too plain" in account(TURN, camera=lambda turn: picture(turn) * 0)


def test_antennas_alone_are_felt_and_not_seen():
    assert "cannot see antennas" in account([0] * 6, antennas=0.6)


def test_a_small_stir_afterwards_does_not_hide_the_movement():
    assert "about 25 degrees" in account([*TURN * 1.25, *[25] * 20, 22, 20, 18])


def test_breathing_and_old_movements_are_not_told():
    assert account(np.sin(np.arange(30) / 6)) == account(TURN, later=90) == account([])
