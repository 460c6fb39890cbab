"""What a recorder is told of the language model."""

import asyncio
import contextlib
import itertools

import pytest

from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.llm.ollama_model import OllamaModel
from rocky_brain.llm.recording_model import RecordingModel, chances_in
from rocky_brain.llm.scripted_ollama import MODEL, Rule
from rocky_brain.settings import ConversationSettings

PROMPT = [Message("user", "See?"), Message("assistant", "Rocky see")]


class Model:
    def __init__(self, *items):
        self.items, self.closed = items, False

    async def stream(self, messages, most_tokens, greedy):
        try:
            for item in self.items:
                if isinstance(item, Exception):
                    raise item
                yield item
        finally:
            self.closed = True


def recorded(model, told, stop_at=None):
    async def read():
        recording = RecordingModel(model, told.append, itertools.count().__next__)
        async with contextlib.aclosing(recording.stream(PROMPT, 9)) as items:
            async for item in items:
                if item == stop_at:
                    break
        assert model.closed

    asyncio.run(read())
    return told[0]


def test_a_whole_reply_is_told_with_its_pace():
    told = recorded(Model("A", " cup"), [])
    assert (told.asked, told.finished) == ("See?", True)
    assert (told.pieces, told.delays) == (["A", " cup"], [1, 2])


def test_a_reply_that_is_cut_off_stops_the_model_and_is_told_as_far_as_it_came():
    told = recorded(Model("A", " cup"), [], stop_at="A")
    assert (told.pieces, told.finished) == (["A"], False)


def test_a_failure_is_told_and_still_raised():
    with pytest.raises(ModelError):
        recorded(Model(ModelError("stalled")), told := [])
    assert told[0].error == "stalled"


def test_a_recorded_choice_can_be_told_from_a_form_and_scripted_again(ollama_server):
    asked, recorded = [Message("user", "Is it?")], []
    inner = OllamaModel(ConversationSettings(MODEL, ollama_server.url), 2048)
    model = RecordingModel(inner, recorded.append, lambda: 0.0)
    ollama_server.rules = [Rule(chances={"Yes": 0.2, "No": 0.8})]
    first = asyncio.run(model.choose(asked, ["Yes", "No"]))
    ollama_server.rules = [Rule(chances=chances_in(recorded[0].pieces[0]))]
    assert asyncio.run(model.choose(asked, ["Yes", "No"])) == pytest.approx(first)
    assert not any(map(chances_in, ['{"leak": true}', '{"count": 1}', "{}", "[1.0]", "{"]))
