"""What reaches his hearing, and what is said of it on /diagnostics."""

import numpy as np
import pytest

from rocky_audio.audio_io.devices.topics import DescribedStream, TopicsDevice
from rocky_audio.audio_io.microphone import Microphone
from rocky_audio.audio_io.settings import AudioSettings
from rocky_common import echo_test
from rocky_common.errors import RockyError
from rocky_common.health import Health

SOUND = np.ones(320, np.float32)


class PlainHearing:
    def hear(self, samples):
        return samples, []

    def fill_gap(self):
        return []


@pytest.fixture
def health():
    return Health(lambda level, message: None)


@pytest.fixture
def microphone(tmp_path, monkeypatch, health, clock):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    return Microphone(TopicsDevice(), PlainHearing(), health, clock)


@pytest.mark.parametrize("muted", [False, True])
def test_what_is_captured_is_heard_unless_he_is_muted(microphone, muted):
    microphone.set_muted(muted)
    microphone.capture(SOUND)
    assert microphone.listen()[0] is (None if muted else SOUND)


def test_a_mute_that_cannot_be_written_down_takes_effect(microphone, health, tmp_path):
    (tmp_path / "muted").mkdir()
    with pytest.raises(IsADirectoryError):
        microphone.set_muted(True)
    microphone.capture(SOUND)
    assert microphone.listen()[0] is None
    assert health.report().values["muted"] == "true"


@pytest.mark.parametrize(
    ("backend", "choice", "tested", "listens"),
    [
        ("topics", "auto", False, "true"),
        ("soundcard", "auto", False, "false"),
        ("soundcard", "auto", True, "true"),
        ("soundcard", "always", False, "true"),
        ("topics", "never", True, "false"),
    ],
)
def test_he_listens_while_he_speaks_only_where_echo_is_controlled_or_if_told_to(
    microphone, health, backend, choice, tested, listens
):
    echo_test.remember(backend, passed=tested)
    microphone.supervise(AudioSettings(backend=backend, barge_in=choice))
    assert health.report().values["barge_in"] == listens


def test_a_stream_in_a_useless_format_is_dropped_until_it_is_described_again():
    stream = DescribedStream()
    with pytest.raises(RockyError, match="not mp3"):
        stream.describe("mp3", 16_000, 1, "")
    assert stream.decode(bytes(8)) is None
    stream.describe("wave", 16_000, 2, "")
    assert len(stream.decode(bytes(8))) == 2
