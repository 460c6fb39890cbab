"""Launch arguments beat the owner's saved settings, which beat the defaults."""

import pytest

from rocky_bringup import graph
from rocky_bringup.graph.description import Node, Profile
from rocky_bringup.graph.saved import SavedSettings
from rocky_common import owner_settings
from rocky_common.errors import RockyError


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))


def launched(**given):
    described = graph.describe(graph.resolve(Profile.SIM, {"models": "scripted", **given}))
    return {node.name: node.parameters for node in described.nodes}


def test_a_saved_setting_beats_the_default_and_loses_to_a_parameter_file(tmp_path):
    owner_settings.save("volume", 0.3)
    owner_settings.save("barge_in", "never")
    file = tmp_path / "own.yaml"
    file.write_text("audio_io: {ros__parameters: {volume: 1.5}}")
    assert launched()["audio_io"]["volume"] == 0.3
    nodes = launched(params_file=str(file))
    assert (nodes["audio_io"]["volume"], nodes["audio_io"]["barge_in"]) == (1.5, "never")
    assert nodes["console"]["outranked"] == "volume"


def test_the_saved_model_loses_to_a_launch_argument_and_is_kept_from_the_stand_in():
    owner_settings.save("model", "saved")
    url = "http://127.0.0.1:1"  # never called
    assert launched(ollama_url=url)["conversation"]["model"] == "saved"
    assert launched(ollama_url=url, llm="given")["conversation"]["model"] == "given"
    assert launched()["conversation"]["model"] == "scripted"


def test_a_saved_voice_that_was_deleted_gives_way_to_the_default(capsys):
    def part(arguments):
        if arguments["piper_voice"]:
            raise RockyError("the voice is missing")
        return [Node("rocky_audio", "voice")]

    owner_settings.save("voice", "/gone.onnx")
    assert SavedSettings(graph.SETTINGS).processes(part, graph.resolve(Profile.SIM, {}))
    assert "the voice is missing; using the default" in capsys.readouterr().err


def test_a_file_saved_by_a_windows_editor_is_read():
    owner_settings.file().write_bytes(b"\xef\xbb\xbfversion: 1\r\nvolume: 1\r\ncamera: off\r\n")
    assert owner_settings.load() == {"volume": 1.0, "camera": False}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("version: 2", "version"), ("volum: 1", "volum"), ("volume: 9", "volume must be from")],
)
def test_a_bad_file_is_named_with_the_cause(content, cause):
    owner_settings.file().write_text(content)
    with pytest.raises(RockyError, match=f"settings.yaml: {cause}"):
        launched()


@pytest.mark.parametrize("port", ["http", "-1", "65536", ""])
def test_a_bad_port_is_refused(port):
    with pytest.raises(RockyError, match="console_port must be a number"):
        launched(console_port=port)
