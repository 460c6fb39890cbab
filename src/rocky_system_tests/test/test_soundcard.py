"""`audio:=soundcard` on real PortAudio, with PulseAudio's null sinks as the card."""

import shutil
import subprocess
from ctypes.util import find_library

import pytest

from rocky_audio import pcm
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_common.names import sound, turn
from rocky_testing.sound_card import SoundCard

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("paplay") and find_library("portaudio")),
    reason="needs apt install libportaudio2 libasound2-plugins pulseaudio pulseaudio-utils",
)


@pytest.fixture
def card(tmp_path_factory, monkeypatch):
    card = SoundCard(tmp_path_factory.mktemp("pulse"))
    for name, value in card.variables.items():
        monkeypatch.setenv(name, value)
    card.plug_in()
    yield
    card.pull_out()


def test_a_spoken_turn_goes_in_and_out_of_the_sound_card(card, recordings, tmp_path):
    played = tmp_path / "played.raw"
    record = ["parec", "-d", "speaker.monitor", "--rate=16000", "--channels=1", "--latency-msec=50"]
    with running_graph(models="scripted", audio="soundcard"), Client() as client:
        records = client.collect(turn.TURN_RECORD)
        with played.open("wb") as file, subprocess.Popen(record, stdout=file) as recorder:
            try:
                subprocess.run(["paplay", "-d", "room", recordings / "cards/001.wav"], check=True)
                client.wait(lambda: records, "his answer")
            finally:
                recorder.terminate()
        assert "You say Hello." in records[0].spoken
        assert pcm.level(pcm.decode(played.read_bytes())) > 0.02
        assert client.health["audio_io"].values["barge_in"] == "false"

        client.call(sound.MUTE, data=True)
        client.wait(lambda: client.health["audio_io"].values["muted"] == "true", "the mute")
