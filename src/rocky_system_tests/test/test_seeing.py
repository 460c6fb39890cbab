"""Sight in the whole graph: the real face detector, rendered pictures and scripted models."""

import array
import contextlib
import math
import random

import numpy as np
import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from sensor_msgs.msg import CompressedImage

from rocky_benchmarks.camera_rig import CameraRig
from rocky_benchmarks.sight_gaze import SETTLED, face_forward, off_axis
from rocky_benchmarks.sight_scenes import PortraitScene
from rocky_common.health import Level
from rocky_common.names import Service, body, camera, humans, memory, sight, sound, turn
from rocky_interfaces.action import Look
from rocky_interfaces.msg import SoundDirection
from rocky_testing.whole_graph import whole_graph
from rocky_vision import pictures
from rocky_vision.camera.scene import Scene, read_scene
from rocky_vision.optics import HeadPose, angle_between, angles, heading

whole_graph(globals(), {"motion": {"glance_interval": 0.0}}, models="scripted")


@pytest.fixture
def room(tmp_path):
    room = PortraitScene(tmp_path)
    with contextlib.closing(room.scene):
        yield room


@pytest.fixture
def rig(client, room):
    rig = CameraRig(client, room.scene.render)
    face_forward(client, rig)
    return rig


def yaw(rig, index=-1):
    return math.degrees(angles(rig.head(index)[1].forward)[0])


def stays(rig, is_there, what):
    """Until the head has been there for a second of the body's measurements."""
    rig.until(lambda: len(rig.states) > 50, "the body")
    rig.until(lambda: all(is_there(index) for index in range(-50, 0, 7)), what)


def switch(client, enabled):
    change = Parameter("enabled", value=enabled).to_parameter_msg()
    client.call(Service("/camera/set_parameters", SetParameters), parameters=[change])


def patch(colour):
    picture = np.full((120, 160, 3), 128, np.uint8)
    picture[40:80, 60:100] = colour
    return lambda _: picture


def say(client, rig, text):
    return rig.result(client.send(turn.CONVERSE, text=text)).reply


def test_without_pictures_he_sees_no_face_and_says_so(client):
    gazes = []
    client.node.subscribe(body.GAZE, gazes.append)
    result = client.send(sight.LOOK).result()
    assert "Instrument shows nothing" in result.answer
    assert not gazes
    client.wait(lambda: "no usable picture" in client.health["vision"].message, "a diagnostic")


def test_he_settles_on_a_face_in_late_pictures_without_going_past_it(rig, room):
    rig.delay, face = 0.3, room.place(heading(math.radians(35), 0))
    first = len(rig.states)
    stays(rig, lambda index: off_axis(rig.head(index)[1], face) < SETTLED, "him to settle")
    assert max(yaw(rig, index) for index in range(first, len(rig.states))) < 35 * 1.1


@pytest.mark.parametrize("frame_id", [sight.FIXED_CAMERA_FRAME, "some_webcam"])
def test_he_settles_with_a_camera_that_does_not_turn(rig, room, frame_id):
    direction = heading(math.radians(-25), 0)
    room.place(direction)
    rig.frame_id, rig.draw = frame_id, lambda _: room.scene.render(HeadPose())
    stays(rig, lambda i: angle_between(rig.head(i)[1].forward, direction) < 0.06, "him to settle")


def test_a_face_that_has_gone_gives_way_to_a_voice(client, rig, room):
    def voice_has_turned_him():
        client.publish(
            sound.SOUND_DIRECTION, SoundDirection(azimuth=math.radians(-60), speech=True)
        )
        return yaw(rig) < -50

    room.place(heading(math.radians(20), 0))
    rig.until(lambda: yaw(rig) > 15, "him to turn to the face")
    room.place(None)
    rig.until(voice_has_turned_him, "him to turn to the voice")


def test_a_bad_picture_costs_a_diagnostic_and_nothing_else(client, rig):
    faces, good = client.collect(body.FACES), pictures.encode(patch(0)(None))
    size = good.index(b"\xff\xc0") + 5
    huge = good[:size] + b"\xf0\x00\xf0\x00" + good[size + 4 :]
    for data, cause in ((random.Random(0).randbytes(5000), "corrupt"), (huge, "limit")):

        def is_reported(data=data, cause=cause):
            client.publish(camera.IMAGE, CompressedImage(data=array.array("B", data)))
            return cause in client.health["vision"].message

        client.wait(is_reported, "a diagnostic")
        assert client.health["vision"].level is Level.WARN
    faces.clear()
    rig.until(lambda: faces, "good pictures to be read again")


def test_switched_off_he_reads_no_picture_and_says_that_his_instrument_is_off(client, rig):
    switch(client, False)
    try:
        rig.until(lambda: not client.node.count_subscribers(camera.IMAGE.name), "vision to stop")
        assert "Instrument is off" in say(client, rig, "What do you see?")
    finally:
        switch(client, True)
        rig.until(lambda: client.node.count_subscribers(camera.IMAGE.name), "vision to start")


def test_a_look_turns_the_head_and_asks_twice_in_a_small_context(client, rig, model):
    model.script({"when": "Who", "say": "[jazz_hands] A door."}, {"say": "Brown"})
    towards = Look.Goal().direction
    towards.x = towards.y = 1.0
    result = rig.result(client.send(sight.LOOK, question="Who is there?", direction=towards))
    assert (result.certainty, result.name) == (Look.Goal.AGREED, "jazz hands a door")
    assert max(yaw(rig, index) for index in range(len(rig.states))) > 43
    asked = [
        each for each in model.http.get("/requests").json() if each["messages"][0].get("images")
    ]
    assert len({each["messages"][0]["images"][0] for each in asked}) == 2
    assert {(each["options"]["num_ctx"], each["options"]["num_gpu"]) for each in asked} == {
        (2048, 0)
    }


def test_he_sets_what_the_camera_saw_beside_what_his_joints_did(client, rig):
    def account_after(request, is_there):
        say(client, rig, request)
        stays(rig, lambda index: is_there(yaw(rig, index)), "the turn")
        return say(client, rig, "What did your head just do?")

    rig.draw = Scene(read_scene()).render
    assert "Instrument agrees" in account_after("Look left.", lambda angle: angle > 50)
    frozen = rig.draw(HeadPose())
    rig.draw = lambda _: frozen
    rig.run_for(2)
    assert "picture did not move" in account_after("Face the front.", lambda angle: angle < 10)


def test_he_talks_during_a_slow_look_which_can_be_cancelled(client, rig, model):
    model.script({"when": "Slow", "stall": 120})
    looking = client.send(sight.LOOK, question="Slow?")
    rig.until(lambda: "Slow?" in model.http.get("/requests").text, "the model to be asked")
    assert say(client, rig, "Hello there.")
    looking.cancel()
    assert looking.result(30).error == "cancelled"


def test_a_failing_model_and_bad_goals_are_explained(client, rig, model):
    model.script({"fail": "out of memory"})
    result = rig.result(client.send(sight.LOOK))
    assert "out of memory" in result.error
    assert "cannot look" in result.answer
    assert "500 characters" in client.send(sight.LOOK, question="?" * 501).result().error
    assert "name" in client.send(sight.LEARN_OBJECT, name=" ").result().error


def test_he_is_taught_an_object_in_talk_and_loses_it_when_it_is_forgotten(client, rig):
    rig.draw = patch((200, 20, 20))
    assert "not know" in say(client, rig, "What is this?")
    assert "Now Rocky know mug" in say(client, rig, "It is my mug.")
    assert "That is mug" in say(client, rig, "What is this?")
    (mug,) = client.call(memory.LIST_OBJECTS).objects
    client.call(memory.FORGET_OBJECT, id=mug.id)
    assert rig.result(client.send(sight.NAME_OBJECT)).name == ""
    assert client.call(memory.LIST_FACTS).total == 0


def test_ros4hri_tools_see_a_face_its_picture_its_frames_and_its_person(client, rig, room):
    def first(topic, identifier=""):
        messages = client.collect(humans.of(topic, identifier))
        rig.until(lambda: messages, topic.name)
        return messages[0]

    faces, frames = client.collect(humans.FACES), client.collect(body.TF)
    persons = client.collect(humans.TRACKED_PERSONS)
    # After the still pictures of other tests, only a wide turn shows that the camera turns too.
    target = room.place(heading(math.radians(30), 0))
    stays(rig, lambda index: off_axis(rig.head(index)[1], target) < SETTLED, "him to settle")
    rig.until(lambda: faces and faces[-1].ids, "a face")
    face = faces[-1].ids[0]
    region, picture = first(humans.FACE_REGION, face), first(humans.FACE_PICTURE, face)
    assert 0 < region.xmin < region.xmax < 1
    assert len(picture.data) == picture.height * picture.step == 128 * 128 * 3
    person = humans.anonymous_person(face)
    rig.until(lambda: persons and person in persons[-1].ids, "its person")
    assert first(humans.FACE_ID, person).data == face

    def is_placed():
        newest = frames[-20:]
        placed = {x.child_frame_id: x.transform.translation for tf in newest for x in tf.transforms}
        at = placed.get(f"face_{face}")
        is_there = at and math.degrees(math.atan2(at.y, at.x)) == pytest.approx(30, abs=4)
        return is_there and placed[f"person_{person}"] == at

    rig.until(is_placed, "the frames of the face and its person, 30 degrees to the left")
    room.place(None)
    rig.until(lambda: not faces[-1].ids, "the face to go")
