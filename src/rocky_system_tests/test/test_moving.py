"""Motion and the kinematic body, in the whole graph."""

import math
import subprocess
import sys
from importlib.util import find_spec
from xml.etree import ElementTree

import numpy as np
import pytest
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Vector3
from scipy.spatial.transform import Rotation
from visualization_msgs.msg import Marker

from rocky_common.meshes import mesh_file
from rocky_common.names import body, sound
from rocky_interfaces.msg import BodyState, Face, Faces, Gaze, SoundDirection
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST
from rocky_motion.messages import read_pose
from rocky_testing.whole_graph import whole_graph

whole_graph(globals(), {"motion": {"glance_interval": 0.0}}, models="scripted")


def yaw_of(states):
    return math.degrees(read_pose(states[-1]).yaw) if states else math.nan


def test_a_nod_reaches_its_twelve_degrees_on_the_body(client):
    states, progress = client.collect(body.BODY_STATE), []
    client.wait(lambda: states, "the body")
    result = client.send(
        body.EMOTE, lambda each: progress.append(each.progress), name="yes"
    ).result()
    assert result.error == ""
    assert math.degrees(max(read_pose(each).pitch for each in states)) == pytest.approx(12, abs=1)
    assert progress == sorted(progress) != []
    assert client.node.count_publishers(body.JOINT_COMMANDS.name) == 1


def test_emotes_are_listed_and_a_wrong_name_is_explained(client):
    lists = client.collect(body.EMOTE_NAMES)
    assert "jazz_hands" in client.wait(lambda: lists, "the names")[0].names
    assert "did you mean 'jazz_hands'" in client.send(body.EMOTE, name="jazzhands").result().error


def test_an_emote_ends_when_it_is_replaced_or_cancelled(client):
    first = client.send(body.EMOTE, name="sleepy")
    second = client.send(body.EMOTE, name="sleepy")
    second.cancel()
    assert first.result().error == "another emote took its place"
    assert second.result().error == "cancelled"


def test_stop_holds_him_still_until_he_is_released(client):
    states = client.collect(body.BODY_STATE)
    client.call(body.STOP, data=True)
    client.wait(lambda: sum(each.stopped for each in states) > 40, "the body to hold")
    assert len({read_pose(each) for each in states[-20:]}) == 1
    assert "stopped" in client.send(body.EMOTE, name="yes").result().error
    client.call(body.STOP, data=False)
    client.wait(lambda: states[-1].mode == BodyState.FOLLOWING, "the body to follow")


def test_he_turns_to_a_voice_and_a_request_overrules_it(client):
    states, drawn = client.collect(body.BODY_STATE), client.collect(body.MARKERS)

    def shown():
        return {m.ns for array in drawn for m in array.markers if m.action == Marker.ADD}

    def turned_to_the_voice():
        client.publish(sound.SOUND_DIRECTION, SoundDirection(azimuth=math.pi / 2, speech=True))
        client.publish(body.FACES, Faces(faces=[Face(direction=Vector3(x=1.0))]))
        return abs(yaw_of(states) - 90) < 2

    client.wait(turned_to_the_voice, "the turn")
    assert math.degrees(states[-1].body_yaw) > 30
    assert shown() == {"gaze", "gaze_target", "sound_direction", "faces"}
    ahead = Gaze(source=Gaze.REQUEST, direction=Vector3(x=1.0), hold=Duration(sec=30))
    client.publish(body.GAZE, ahead)
    client.wait(lambda: not turned_to_the_voice() and abs(yaw_of(states)) < 2, "the turn back")
    client.publish(body.GAZE, Gaze(source=Gaze.REQUEST))


def test_tf_places_every_link_and_agrees_with_the_vendors_kinematics(client):
    descriptions, fixed = client.collect(body.ROBOT_DESCRIPTION), client.collect(body.TF_STATIC)
    moving, joints = client.collect(body.TF), client.collect(body.JOINT_STATES)
    client.wait(lambda: descriptions and fixed and moving and joints, "the description and TF")
    client.send(body.EMOTE, name="curious").result()
    robot = ElementTree.fromstring(descriptions[0].data)
    assert all(mesh_file(mesh.get("filename")).exists() for mesh in robot.iter("mesh"))

    angles = {str(each.header.stamp): list(each.position[:9]) for each in list(joints)}
    matched = [each for each in list(moving) if str(each.transforms[0].header.stamp) in angles]
    assert len(matched) > 10
    for message in matched[::5]:
        frames = {each.child_frame_id: each for each in [*message.transforms, *fixed[0].transforms]}
        assert {*frames, "base_link"} == {link.get("name") for link in robot.findall("link")}
        solved = Neck().pose(angles[str(message.transforms[0].header.stamp)], REST)
        error = np.linalg.inv(solved.head_matrix(0.177)) @ placed(frames, "head")
        assert np.linalg.norm(error[:3, 3]) < 1e-4
        assert Rotation.from_matrix(error[:3, :3]).magnitude() < math.radians(0.05)
        for rod in range(1, 6):
            gap = placed(frames, f"closing_{rod}_1") - placed(frames, f"closing_{rod}_2")
            assert np.linalg.norm(gap[:3, 3]) < 1e-4


def placed(frames, link):
    if link == "base_link":
        return np.eye(4)
    at, turn = frames[link].transform.translation, frames[link].transform.rotation
    local = np.eye(4)
    local[:3, :3] = Rotation.from_quat([turn.x, turn.y, turn.z, turn.w]).as_matrix()
    local[:3, 3] = at.x, at.y, at.z
    return placed(frames, frames[link].header.frame_id) @ local


@pytest.mark.skipif(not find_spec("rerun"), reason="needs Rerun: run `./rocky view` once")
def test_the_viewer_records_the_robot_its_markers_and_plots(client, tmp_path):
    file = tmp_path / "rocky.rrd"
    view = ["rocky_cli", "view", "--save", file, "--seconds", "4"]
    subprocess.run([sys.executable, "-m", *view], check=True)
    for entity in (
        "robot/links/stewart_link_rod",
        "tf/xl_330",
        "markers/gaze",
        "head/yaw_measured",
    ):
        assert entity.encode() in file.read_bytes()
