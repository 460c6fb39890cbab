"""DINOv2 and the vision model, on rendered objects."""

import contextlib
import itertools
import random
from pathlib import Path

import numpy as np
import pytest

from rocky_benchmarks.camera_rig import CameraRig
from rocky_benchmarks.sight_scenes import Desk, portrait, things
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import sight, turn
from rocky_interfaces.action import Look
from rocky_models import sight_models
from rocky_testing.whole_graph import SMALL_MODELS
from rocky_vision.objects.appearance import Dinov2Appearance
from rocky_vision.objects.matching import nearest
from rocky_vision.view import Box
from rocky_vision.vision.settings import VisionSettings


@pytest.fixture(scope="module")
def desk():
    desk = Desk(things("tuning"))
    with contextlib.closing(desk.scene):
        yield desk


@pytest.fixture(scope="module")
def appearance():
    return Dinov2Appearance(Path(sight_models.object_model()))


@contextlib.contextmanager
def seeing(home, picture):
    with running_graph(home, **SMALL_MODELS), Client() as client:
        rig = CameraRig(client, lambda _: picture)
        rig.frame_id = sight.FIXED_CAMERA_FRAME
        client.wait_until_ready(["vision"])
        rig.until(lambda: client.health["vision"].values.get("pictures") == "arriving", "pictures")
        yield client, rig


def test_neither_the_same_desk_nor_the_same_shape_makes_a_match(desk, appearance):
    taught, chance = {"mug": np.array([*map(appearance, desk.lesson("red mug"))])}, random.Random(1)

    def named(thing):
        view = appearance(desk.glimpse(thing, chance))
        return (
            view is not None and nearest(view, taught).similarity > VisionSettings.least_similarity
        )

    shown = ("red mug", "blue mug", "apple", None)
    assert [named(thing) for thing in shown] == [True, False, False, False]


def test_the_face_of_whoever_holds_a_thing_is_not_learned(appearance):
    picture = np.full((480, 640, 3), 200, np.uint8)
    picture[160:310, 250:390] = portrait()[15:165, 40:180]
    assert appearance(picture) is not None
    assert appearance(picture, [Box(270, 200, 100, 100)]) is None


@pytest.mark.heavy
@pytest.mark.timeout(600)
def test_he_names_an_object_after_a_restart_and_hedges_when_views_disagree(desk, tmp_path):
    lesson, chance = list(desk.lesson("duck")), random.Random(2)
    with seeing(tmp_path, lesson[0]) as (client, rig):
        turning = itertools.cycle([picture for picture in lesson for _ in range(9)])
        rig.draw = lambda _: next(turning)
        assert "know duck" in rig.result(client.send(turn.CONVERSE, text="This is my duck.")).reply

    # The first of these shows its back, which the lesson did not, and he does not know it so.
    _, from_the_front = (desk.glimpse("duck", chance) for _ in range(2))
    with seeing(tmp_path, from_the_front) as (client, rig):
        assert "is duck" in rig.result(client.send(turn.CONVERSE, text="What is this?")).reply

        # He turns between his two views, and finds something else there.
        here, there = desk.glimpse("blue mug", chance), portrait()
        rig.draw = lambda _: here
        rig.run_for(0.5)
        start = rig.head()[1].forward
        rig.draw = lambda head: here if head.forward @ start > 0.997 else there
        result = rig.result(client.send(sight.LOOK), 400)
        print(result)
        assert (result.error, result.certainty, result.name) == ("", Look.Goal.UNSURE, "")
        assert all(result.guesses)
        assert "Not sure" in result.answer
