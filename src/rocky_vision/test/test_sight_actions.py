import asyncio
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_common.errors import RockyError
from rocky_vision.looking.impressions import Impression, agreed
from rocky_vision.objects.appearance import ScriptedAppearance
from rocky_vision.optics import HeadPose, Lens
from rocky_vision.view import View
from rocky_vision.vision.lines import read_lines
from rocky_vision.vision.settings import VisionSettings
from rocky_vision.vision.sight_actions import Certainty, SightActions

RED, BLUE = (200, 20, 20), (20, 20, 200)


class World:
    """The head, the memory and the vision model."""

    def __init__(self, *replies):
        self.colour, self.replies, self.taught = RED, list(replies), {}
        self.actions = SightActions(
            self, ScriptedAppearance(), self, self.describe, read_lines(), VisionSettings()
        )

    async def view(self, towards=None):
        picture = np.full((96, 96, 3), 128, np.uint8)
        picture[36:60, 36:60] = self.colour
        return View(picture, Lens(1, 1), HeadPose(), 0.0)

    def release(self):
        pass

    async def objects(self, model, length):
        return self.taught

    async def teach(self, name, model, views):
        self.taught[name] = views

    async def describe(self, picture, question):
        return Impression.read(*self.replies.pop(0))

    def look(self, question=""):
        return asyncio.run(self.actions.look(question, None, print))

    def learn(self, name):
        return asyncio.run(self.actions.learn(name, print))

    def name(self):
        return asyncio.run(self.actions.name())


@pytest.mark.parametrize(
    ("question", "one", "other", "both"),
    [
        ("", "A cup.", "The main object is a red cup.", "a cup"),
        ("", "Blue cup", "Red cup", ""),
        ("", "", "", ""),
        ("", "It is.", "A cup", ""),
        ("Is the door open?", "The door is open.", "The door is not open.", ""),
        ("Is the door open?", "Yes.", "No.", ""),
        ("Is it a cup or a bowl?", "A cup.", "Cup", "a cup"),
        ("Is it a cup or a bowl?", "A cup.", "A bowl.", ""),
        ("How long is it?", "2.5 m. I think.", "2.5 m", "2.5 m"),
    ],
)
def test_two_answers_agree_only_if_one_says_all_that_the_other_does(question, one, other, both):
    views = (Impression.read(text, "", "") for text in (one, other))
    assert agreed(*views, question).answer == both


@given(st.text() | st.sampled_from(['[jazz_hands] <tool_call>{"name": "x"}', "*nods* " * 99]))
def test_only_a_few_plain_words_of_a_model_are_kept(reply):
    answer = Impression.read(reply, reply, reply).answer
    assert not re.search(r"[][<>{}*$_\n]", answer)
    assert len(answer.split()) <= 14


def test_views_that_disagree_give_the_shared_features_and_a_hedge():
    seen = World(("A ball.", "Red.", "Sphere."), ("An apple.", "It is red", "Round")).look()
    assert (seen.certainty, seen.name) == (Certainty.UNSURE, "")
    assert seen.answer.startswith("Something red and round. Not sure.")
    assert seen.answer.endswith("question?")


def test_views_that_agree_give_a_name_but_nothing_is_stored():
    world = World(("Apple.", "Red.", "Box."), ("An apple.", "Green", "Round"))
    seen = world.look()
    assert (seen.certainty, seen.name, world.taught) == (Certainty.AGREED, "apple", {})
    assert "Something" not in seen.answer


def test_what_he_was_taught_needs_no_vision_model():
    world = World()
    assert world.learn("mug").views == 5
    assert (world.look().certainty, world.look().name) == (Certainty.TAUGHT, "mug")


def test_another_thing_on_the_same_background_is_unknown():
    world = World()
    world.learn("mug")
    world.colour = BLUE
    assert (world.name().name, world.name().answer) == ("", read_lines().unknown)


def test_between_two_alike_he_asks():
    world = World()
    world.learn("mug")
    world.learn("cup")
    assert (world.name().name, world.name().answer) == (
        "",
        "Not sure. Is it mug, or cup, question?",
    )


def test_an_empty_view_teaches_nothing():
    world = World()
    world.colour = 128
    assert world.learn("mug").error
    assert world.taught == {}


def test_a_missing_model_is_named():
    world = World()
    world.actions.appearance, world.actions.settings = None, VisionSettings(no_object_model="why")
    with pytest.raises(RockyError, match="why"):
        world.name()
