"""What the mind may expect of a language model, on both engines with real weights."""

import asyncio
import os

import pytest

from rocky_brain.llm.engines import open_model
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.settings import ConversationSettings
from rocky_models import catalogue, gguf_models
from rocky_models.ollama_models import OllamaModels
from rocky_models.ollama_server import private_server

NAME = catalogue.SMOLLM2_135M
CAPITAL = [Message("system", "Be brief.", fixed=True), Message("user", "What is France's capital?")]
BEGUN = [*CAPITAL, Message("assistant", "The capital of France is")]


@pytest.fixture(scope="module")
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture(scope="module", params=["embedded", "ollama"])
def model(request):
    def opened(url):
        settings = ConversationSettings(NAME, url, threads=1, temperature=0, model_timeout=120)
        return open_model(settings, 512)

    if request.param == "embedded":
        yield opened("")
        return
    server = private_server()
    with server.running():
        models = OllamaModels(server.url)
        assert models.find(NAME) or models.fetch(NAME)
        yield opened(server.url)


async def reply(model, messages, most_tokens=12):
    return "".join([piece async for piece in model.stream(messages, most_tokens)])


def test_it_answers_and_reading_ahead_does_not_change_the_answer(model, run):
    run(model.prefill([CAPITAL[0], Message("user", "What is Fra")]))
    assert run(model.is_loaded())
    assert "Paris" in run(reply(model, CAPITAL))


def test_a_last_message_of_the_assistants_is_continued(model, run):
    assert run(reply(model, BEGUN, 1)) == " Paris"


def test_a_choice_gives_each_option_its_share(model, run):
    shares = run(model.choose(BEGUN, [" Rome", " Paris"]))
    assert shares[" Paris"] > 0.9
    assert sum(shares.values()) == pytest.approx(1)


def test_options_that_begin_alike_are_told_apart(model, run):
    options = ["The capital of France is Rome", "The capital of France is Paris"]
    assert run(model.choose(CAPITAL, options))[options[1]] > 0.9


def test_a_form_fits_its_schema(model, run):
    fields = {
        "city": {"enum": ["Paris", "Zürich"]},
        "sure": {"type": "boolean"},
        "tags": {"type": "array", "items": {"enum": ["big", "old"]}, "maxItems": 2},
    }
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    form = run(model.fill_in(CAPITAL, schema, 60))
    assert form["city"] == "Paris"
    assert isinstance(form["sure"], bool)
    assert set(form["tags"]) <= {"big", "old"}
    assert run(model.fill_in(CAPITAL, schema, 2)) == {}


def test_the_next_reply_is_whole_after_one_was_cut_off(model, run):
    async def cut_off():
        pieces = model.stream([Message("user", "Tell me a long story.")], 200)
        await anext(pieces)
        await pieces.aclose()

    run(cut_off())
    assert "Paris" in run(reply(model, CAPITAL))


def test_a_missing_model_is_named_and_the_next_works(model, run):
    model.name = "absent"
    with pytest.raises(ModelError, match="absent"):
        run(reply(model, CAPITAL))
    model.name = NAME
    assert "Paris" in run(reply(model, CAPITAL))


def test_a_gguf_file_runs_in_ollama_too(tmp_path, run):
    (file := tmp_path / "my model.gguf").symlink_to(gguf_models.file_of(NAME))
    server = private_server()
    with server.running():
        models = OllamaModels(server.url)
        name = models.fetch(os.fspath(file))
        try:
            assert models.find(os.fspath(file)) == name
            settings = ConversationSettings(name, server.url, threads=1, temperature=0)
            run((model := open_model(settings, 512)).prefill(CAPITAL))
            assert "Paris" in run(reply(model, CAPITAL))
        finally:
            models.delete(name)
