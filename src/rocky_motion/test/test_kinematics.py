"""Rotations against SciPy, and the neck against the vendor's SDK."""

import random
from importlib.util import find_spec

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from rocky_common.errors import RockyError
from rocky_common.meshes import mesh_file
from rocky_motion.kinematics import rotations
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST, Pose


def reachable_poses(count):
    chance, envelope = random.Random(0), Envelope()
    for _ in range(count):
        pose = Pose._make(chance.uniform(-m, m) for m in (0.02, 0.02, 0.02, 0.7, 0.7, 1, 2.5, 1, 1))
        yield envelope.admit(pose._replace(yaw=pose.yaw + pose.body_yaw))


@given(st.tuples(st.floats(-3, 3), st.floats(-1.5, 1.5), st.floats(-3, 3)))
def test_rotations_agree_with_scipy(angles):
    expected, matrix = Rotation.from_euler("xyz", angles), rotations.transform((0, 0, 0), angles)
    assert np.array(matrix)[:3, :3] == pytest.approx(expected.as_matrix())
    assert Rotation.from_quat(rotations.quaternion(*angles)).approx_equal(expected)
    assert rotations.matrix_angles(matrix) == pytest.approx(angles)
    assert rotations.quaternion_angles(*expected.as_quat()) == pytest.approx(angles)


def test_every_reachable_pose_is_found_again_from_its_motor_angles_alone():
    neck = Neck()
    for pose in reachable_poses(300):
        found = neck.pose([pose.body_yaw, *neck.motor_angles(pose), *pose.antennas], REST)
        assert found == pytest.approx(tuple(pose), abs=1e-4)


@pytest.mark.skipif(not find_spec("gi"), reason="needs the SDK: `./rocky setup body:=mujoco`")
def test_the_sdk_solves_the_envelope_alike():
    from reachy_mini.kinematics.analytical_kinematics import AnalyticalKinematics

    sdk, neck = AnalyticalKinematics(automatic_body_yaw=False), Neck()
    for pose in reachable_poses(300):
        expected = [pose.body_yaw, *neck.motor_angles(pose)]
        assert sdk.ik(np.array(pose.head_matrix()), pose.body_yaw) == pytest.approx(expected)


def test_a_mesh_url_leads_only_to_a_mesh():
    assert mesh_file("file:///another/host/antenna.stl").read_bytes()
    for url in ("../robot.urdf", "..", "", "antenna.part"):
        with pytest.raises(RockyError, match="no mesh"):
            mesh_file(url)
