"""Settings are checked, saved, and restored after a crash."""

import httpx
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from rocky_common import owner_settings
from rocky_common.errors import ErrorCode, RockyError
from rocky_console.choices import Choices
from rocky_console.web import settings_routes

LAUNCHED = {"volume": 1.0, "barge_in": "auto"}


class FakeGraph:
    def __init__(self):
        self.error, self.choices = None, Choices(self.set, ["barge_in"])
        self.restart()

    def restart(self):
        self.parameters = dict(LAUNCHED)
        self.choices.follow("audio_io", self.parameters, is_fresh=True)

    def set(self, node, parameter, value):
        if self.error:
            raise self.error
        self.parameters[parameter] = value


@pytest.fixture
def graph(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    return FakeGraph()


@pytest.fixture
def page(graph):
    app = FastAPI()
    app.include_router(settings_routes.router(graph.choices), prefix="/s")
    return TestClient(app)


def test_a_value_that_the_node_refuses_is_not_saved(graph):
    graph.error = RockyError("too loud")
    with pytest.raises(RockyError, match="too loud"):
        graph.choices.choose("volume", 9.0)
    assert owner_settings.load() == {}


def test_a_value_that_cannot_be_saved_does_not_stay_in_force(graph, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "file"))
    with pytest.raises(RockyError, match="cannot be written"):
        graph.choices.choose("volume", 0.5)
    graph.choices.restore()
    assert graph.parameters == LAUNCHED


def test_a_value_that_a_frozen_node_takes_late_is_undone(graph):
    graph.error = RockyError("no answer", ErrorCode.UNAVAILABLE)
    with pytest.raises(RockyError):
        graph.choices.choose("volume", 0.5)
    graph.choices.restore()
    graph.error, graph.parameters["volume"] = None, 0.5
    graph.choices.restore()
    assert (graph.parameters, owner_settings.load()) == (LAUNCHED, {})


def test_a_restarted_node_gets_the_choices_again_but_not_those_that_the_launch_beat(graph):
    owner_settings.save("barge_in", "never")
    graph.choices.choose("volume", 0.5)
    graph.restart()
    graph.error = RockyError("still starting", ErrorCode.UNAVAILABLE)
    graph.choices.restore()
    graph.error = None
    graph.choices.restore()
    assert graph.parameters == LAUNCHED | {"volume": 0.5}

    graph.parameters["volume"] = 1.0  # as by `ros2 param set`
    graph.choices.restore()
    assert graph.parameters["volume"] == 1.0


def test_a_page_can_choose_only_a_voice_that_was_offered(graph, page, tmp_path):
    folder = tmp_path / "hub" / "voices" / "en"
    folder.mkdir(parents=True)
    for name in ("amy.onnx", "amy.onnx.json", "not_a_voice.onnx"):
        (folder / name).touch()
    own = {"backend": "piper", "model": str(tmp_path / "own.onnx")}
    graph.choices.follow("voice", own, is_fresh=True)

    [voice] = page.get("/s/voices").json()
    with pytest.raises(RockyError, match="unknown voice"):
        page.put("/s/voice", json={"value": str(folder / "not_a_voice.onnx")})
    page.put("/s/voice", json={"value": voice})
    assert owner_settings.load() == {"voice": str(folder / "amy.onnx")}


def test_a_model_that_only_embeds_is_not_offered(graph, page, monkeypatch):
    def ollama(_, request):
        able = "embedding" if b"minilm" in request.content else "completion"
        models = [{"name": "all-minilm:latest"}, {"name": "smollm2:latest"}]
        return httpx.Response(200, json={"models": models, "capabilities": [able]})

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", ollama)
    graph.choices.follow("conversation", {"ollama_url": "http://127.0.0.1"}, is_fresh=True)
    assert page.get("/s/models").json() == ["smollm2"]


def test_neither_the_vision_model_nor_an_unjudged_one_is_offered():
    stock = "HuggingFaceTB/SmolLM2-135M-Instruct"
    hidden = ["HuggingFaceTB/SmolVLM-256M-Instruct:latest", "rocky:candidate-2", "rocky:previous"]
    installed = [f"{stock}:latest", "qwen2.5:7b-instruct", "rocky:latest", *hidden]
    assert settings_routes.offered_models(installed) == [stock, "qwen2.5:7b-instruct", "rocky"]
