"""Publishes a reading as BodyState, joint states and TF, each only while someone listens.

The neck is a closed linkage, so robot_state_publisher could not work out the rods from the motors.
"""

from __future__ import annotations

from math import cos, sin

from builtin_interfaces.msg import Time
from geometry_msgs.msg import TransformStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from tf2_msgs.msg import TFMessage

from rocky_common.names import body
from rocky_common.node import Endpoints
from rocky_common.stamps import write_stamp
from rocky_interfaces.msg import BodyState
from rocky_motion.body.backends import Reading
from rocky_motion.body.driver import Mode
from rocky_motion.kinematics import description, rotations
from rocky_motion.kinematics.linkage import PASSIVE, Linkage
from rocky_motion.messages import write_pose

_MOVING = (*description.MOTORS, *PASSIVE)


class StatePublisher:
    def __init__(self, node: Endpoints) -> None:
        joints = description.joints()
        node.publisher(body.ROBOT_DESCRIPTION).publish(String(data=description.urdf()))
        fixed = [_transform(node, joint, Time()) for joint in joints.values() if joint.axis is None]
        node.publisher(body.TF_STATIC).publish(TFMessage(transforms=fixed))

        self._linkage = Linkage()
        self._states = node.publisher(body.BODY_STATE)
        self._joint_states = node.publisher(body.JOINT_STATES)
        self._tf = node.publisher(body.TF)
        # Building messages costs more than sending them, so these are reused, and share a stamp.
        header = node.header(body.BASE_FRAME)
        self._stamp = header.stamp
        self._state = BodyState(header=header)
        self._joint_state = JointState(header=header, name=_MOVING)
        moving = [joints[name] for name in _MOVING]
        self._frames = TFMessage(
            transforms=[_transform(node, joint, self._stamp) for joint in moving]
        )
        self._hinges = [(rotations.quaternion(*each.angles), each.axis or ()) for each in moving]

    def publish(self, stamp: int, reading: Reading, mode: Mode, *, stopped: bool) -> None:
        write_stamp(self._stamp, stamp)
        pose = reading.pose
        if self._states.get_subscription_count():
            write_pose(self._state, pose)
            self._state.mode, self._state.stopped = int(mode), stopped
            self._states.publish(self._state)
        wants_tf = self._tf.get_subscription_count()
        if wants_tf or self._joint_states.get_subscription_count():
            passive = self._linkage.passive_angles(pose, reading.stewart)
            angles = [pose.body_yaw, *reading.stewart, *pose.antennas, *passive]
            self._joint_state.position = angles
            self._joint_states.publish(self._joint_state)
            if wants_tf:
                self._publish_frames(angles)

    def _publish_frames(self, angles: list[float]) -> None:
        frames = self._frames.transforms
        for frame, (origin, (x, y, z)), angle in zip(frames, self._hinges, angles, strict=True):
            half, turn = sin(angle / 2), frame.transform.rotation
            hinge = (x * half, y * half, z * half, cos(angle / 2))
            turn.x, turn.y, turn.z, turn.w = rotations.multiply(origin, hinge)
        self._tf.publish(self._frames)


def _transform(node: Endpoints, joint: description.Joint, stamp: Time) -> TransformStamped:
    frame = TransformStamped(child_frame_id=node.frame(joint.child))
    frame.header.frame_id, frame.header.stamp = node.frame(joint.parent), stamp
    at, turn = frame.transform.translation, frame.transform.rotation
    at.x, at.y, at.z = joint.position
    turn.x, turn.y, turn.z, turn.w = rotations.quaternion(*joint.angles)
    return frame
