"""The MuJoCo head camera, in the whole graph."""

import numpy as np
import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from scipy.spatial.transform import Rotation

from rocky_common.names import Service, body, camera
from rocky_testing.whole_graph import whole_graph
from rocky_vision import optics, pictures

whole_graph(globals(), models="scripted", camera="mujoco")


def test_the_simulated_camera_gives_jpeg_with_intrinsics_and_turns_with_the_head(client):
    images, infos = client.collect(camera.IMAGE), client.collect(camera.CAMERA_INFO)
    client.wait(lambda: images and infos, "a picture")
    first = pictures.decode(images[0].data.tobytes())
    assert first.shape == (infos[0].height, infos[0].width, 3)
    assert images[0].header.frame_id == infos[0].header.frame_id == body.CAMERA_FRAME
    assert infos[0].k[[0, 2, 4, 5]] == pytest.approx([214.5, 320, 214.5, 180], abs=0.1)
    client.send(body.EMOTE, name="sleepy")

    def change():
        return abs(pictures.decode(images[-1].data.tobytes()).astype(int) - first).mean()

    client.wait(lambda: change() > 15, "another view")


def test_the_optics_agree_with_the_robots_description(client):
    fixed = client.collect(body.TF_STATIC)
    frames = {it.child_frame_id: it for it in client.wait(lambda: fixed, "TF")[0].transforms}
    head, lens = frames[body.HEAD_FRAME], frames[body.CAMERA_FRAME]
    assert head.header.frame_id == lens.header.frame_id
    (head_at, head_turn), (lens_at, lens_turn) = (
        (np.array([at.x, at.y, at.z]), Rotation.from_quat([q.x, q.y, q.z, q.w]))
        for at, q in ((it.transform.translation, it.transform.rotation) for it in (head, lens))
    )
    assert head_turn.inv().apply(lens_at - head_at) == pytest.approx(
        optics.CAMERA_IN_HEAD, abs=5e-3
    )
    assert (head_turn.inv() * lens_turn).as_matrix() == pytest.approx(
        optics.OPTICAL_IN_HEAD, abs=1e-3
    )


def test_switching_it_off_closes_the_camera(client):
    client.wait(lambda: client.node.count_subscribers(body.BODY_STATE.name) == 2, "both readers")
    change = Parameter("enabled", value=False).to_parameter_msg()
    client.call(Service("/camera/set_parameters", SetParameters), parameters=[change])
    client.wait(lambda: not client.node.count_subscribers(body.BODY_STATE.name), "them to close")
