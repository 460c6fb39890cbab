"""What another ROS node sees under /humans/."""

import os
import time
from dataclasses import replace

import pytest
import rclpy
from rclpy.executors import SingleThreadedExecutor

from rocky_common.live_turn import Heard
from rocky_common.names import NEWEST, humans, memory, turn
from rocky_common.node import Endpoints
from rocky_interfaces.msg import People, Person, Utterance, Voice
from rocky_people.human_voices import HumanVoices


class Graph:
    """Each stand-in voice has its speaker's name in place of an encoder's."""

    def __init__(self, node, executor):
        self.node, self._executor = node, executor
        HumanVoices(node, lambda voice: voice.encoder)
        self._people, self._said = node.publisher(memory.PEOPLE), node.publisher(turn.UTTERANCE)

    def household(self, *names):
        self._people.publish(People(people=[Person(name=name) for name in names]))
        return self.read(humans.KNOWN_PERSONS, lambda known: len(known.ids) == len(names)).ids

    def hear(self, text, by="", status=Heard.FINAL, unsure=False):
        self.until(self._said.get_subscription_count)
        self._said.publish(
            Utterance(status=status, text=text, voice=Voice(encoder=by), unsure=unsure)
        )

    def collect(self, topic):
        messages = []
        reader = self.node.subscribe(topic, messages.append)
        self.until(reader.get_publisher_count)
        return messages

    def read(self, topic, wanted=lambda _: True):
        messages = self.collect(topic)
        return self.until(lambda: next(filter(wanted, messages), None))

    def until(self, condition):
        deadline = time.monotonic() + 30
        while not (value := condition()):
            assert time.monotonic() < deadline
            self._executor.spin_once(0.05)
        return value


@pytest.fixture
def graph():
    rclpy.init(args=[], context=(context := rclpy.Context()))
    node = Endpoints("humans", namespace=f"test_{os.getpid()}", context=context)
    (executor := SingleThreadedExecutor(context=context)).add_node(node)
    yield Graph(node, executor)
    node.destroy_node()
    context.shutdown()


def test_a_reader_who_follows_the_lists_gets_a_members_first_words(graph):
    [person] = graph.household("Zoë 李")
    assert graph.read(humans.of(humans.NAME, person)).data == "Zoë 李"
    assert not graph.read(humans.of(humans.IS_ANONYMOUS, person)).data
    assert graph.read(humans.TRACKED_PERSONS).ids == []

    graph.hear("I keep bees.", by="Zoë 李")
    voice = graph.read(humans.of(humans.VOICE_ID, person), lambda latched: latched.data).data
    assert graph.read(humans.of(humans.SPEECH, voice)).final == "I keep bees."
    assert voice in graph.read(humans.VOICES).ids
    assert graph.read(humans.TRACKED_PERSONS).ids == [person]

    assert graph.household() == []
    graph.until(lambda: not graph.node.count_publishers(humans.of(humans.NAME, person).name))


def test_a_guest_is_anonymous_and_doubtful_words_are_never_final(graph):
    speech = graph.collect(humans.of(humans.SPEECH, humans.ANONYMOUS_VOICE))
    graph.hear("I keep", status=Heard.PARTIAL)
    graph.hear("I kip peas.", unsure=True)
    graph.hear("", status=Heard.NOTHING)
    graph.hear("I keep bees.")
    graph.until(lambda: speech and speech[-1].final)
    assert [(x.incremental, x.final) for x in speech] == [("I keep", ""), ("I keep bees.",) * 2]
    [person] = graph.read(humans.TRACKED_PERSONS).ids
    assert graph.read(humans.of(humans.IS_ANONYMOUS, person)).data


def test_a_late_reader_that_is_not_latched_gets_the_location_confidence(graph):
    [person] = graph.household("Maya")
    as_libhri_reads = replace(humans.of(humans.LOCATION_CONFIDENCE, person), qos=NEWEST)
    assert graph.read(as_libhri_reads).data == 0
