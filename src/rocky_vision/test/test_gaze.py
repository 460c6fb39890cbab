import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rclpy.time import Time
from scipy.spatial.transform import Rotation

from rocky_common.errors import RockyError
from rocky_interfaces.msg import BodyState
from rocky_vision.faces.choice import FaceChoice, Sighting
from rocky_vision.faces.mount import Mount
from rocky_vision.head_track import HeadTrack
from rocky_vision.optics import OPTICAL_IN_HEAD, HeadPose, Lens, angle_between, angles, heading
from rocky_vision.view import View

LENS = Lens.nominal(math.radians(90), 320, 240)


def turned(yaw, elevation=0.0):
    return HeadPose(Rotation.from_euler("ZY", [yaw, -elevation]).as_matrix())


def face(degrees, distance=1.0):
    return Sighting(heading(math.radians(degrees), 0), distance)


def watch(choice, start, seconds, faces, voice=None):
    """The yaw of the face that is chosen in each picture."""
    chosen = []
    for now in np.arange(start, start + seconds, 0.1):
        if voice is not None:
            choice.hear(math.radians(voice), now)
        one = choice.choose(faces, now)
        chosen.append(one and round(math.degrees(angles(one.direction)[0])))
    return chosen


def test_the_top_left_of_a_picture_is_up_and_to_his_left():
    yaw, elevation = angles(LENS.rays((0, 0))[0])
    assert yaw == pytest.approx(math.pi / 4)
    assert elevation > 0


def test_a_distorted_lens_is_undone():
    k, distortion = LENS.matrix(320, 240), np.array([-0.07, 0.16, 0, 0, -0.1])
    ray = heading(0.5, 0.2)
    pixel, _ = cv2.projectPoints(ray @ OPTICAL_IN_HEAD, np.zeros(3), np.zeros(3), k, distortion)
    lens = Lens.calibrated(k, distortion, 320, 240)
    assert angle_between(lens.rays(pixel.ravel() / (320, 240))[0], ray) < 1e-3


@pytest.mark.parametrize(
    ("k", "distortion", "width"),
    [(np.eye(3), [], 0), (np.eye(3) * np.nan, [], 9), (np.eye(3), [1], 9)],
)
def test_useless_camera_info_is_refused(k, distortion, width):
    with pytest.raises(RockyError):
        Lens.calibrated(k, distortion, width, 9)


@given(*[st.floats(-0.6, 0.6)] * 4, st.floats(0.3, 5))
def test_one_turn_puts_the_cameras_axis_through_the_face(yaw, elevation, left, up, distance):
    head, ray = turned(yaw, elevation), heading(left, up)
    point = head.camera_position + head.rotation @ ray * distance
    after = turned(*angles(head.aim(ray, distance)))
    towards = point - after.camera_position
    assert angle_between(after.forward, towards / np.linalg.norm(towards)) < 1e-6


def test_the_head_is_placed_where_it_was_at_the_moment_asked():
    track = HeadTrack()
    for time, yaw, sign in ((10, 0.0, 1), (11, 0.2, -1)):
        state = BodyState()
        state.header.stamp, turn = Time(seconds=time).to_msg(), state.head.orientation
        turn.z, turn.w = sign * math.sin(yaw / 2), sign * math.cos(yaw / 2)
        track.add(state)
    yaws = [angles(track.at(time).forward)[0] for time in (9, 10.25, 12)]
    assert yaws == pytest.approx([0, 0.05, 0.2], abs=1e-3)


@pytest.mark.parametrize("fixed", [False, True])
def test_a_camera_that_does_not_turn_is_found_out(fixed):
    room = cv2.resize(np.random.default_rng(0).integers(0, 255, (12, 16, 3), np.uint8), (320, 240))
    to_pixels, mount = LENS.matrix(320, 240) @ OPTICAL_IN_HEAD.T, Mount()
    mount.fixed = not fixed
    for head in (turned(0), turned(0.15)):
        warp = to_pixels @ head.rotation.T @ np.linalg.inv(to_pixels)
        picture = room if fixed else cv2.warpPerspective(room, warp, (320, 240))
        mount.observe(View(picture, LENS, head, 0.0))
    assert mount.fixed is fixed


def test_a_face_in_one_picture_alone_is_no_face():
    choice = FaceChoice()
    assert [choice.choose(faces, 0) for faces in ([face(20)], [], [face(-20)])] == [None] * 3


def test_he_takes_the_speaker_or_else_the_nearest():
    faces = [face(20, 2.0), face(-20, 1.0)]
    assert watch(FaceChoice(), 0, 1, faces)[-1] == -20
    assert watch(FaceChoice(), 0, 1, faces, voice=25)[-1] == 20


def test_a_missed_detection_a_nearer_face_or_a_short_word_does_not_move_him():
    choice, both = FaceChoice(), [face(20), face(-20, 0.5)]
    watch(choice, 0, 3, both[:1])
    chosen = watch(choice, 3, 0.5, both[1:]) + watch(choice, 3.5, 1, both)
    chosen += watch(choice, 4.5, 0.3, both, voice=-20) + watch(choice, 4.8, 2, both)
    assert set(chosen) == {20, None}


def test_he_turns_to_another_who_keeps_talking_and_stays_a_while():
    choice, both = FaceChoice(), [face(20, 0.5), face(-20)]
    watch(choice, 0, 3, both)
    assert watch(choice, 3, 1, both, voice=-20)[-1] == -20
    assert set(watch(choice, 4, 1.2, both, voice=20)) == {-20}


def test_when_his_face_leaves_he_takes_another():
    choice = FaceChoice()
    watch(choice, 0, 1, [face(20)])
    assert watch(choice, 1, 2, [face(-20)])[-1] == -20
