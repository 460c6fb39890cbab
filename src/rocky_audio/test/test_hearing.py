"""From the microphone to speech frames, on the real voice detector and echo canceller."""

import itertools

import numpy as np
import pytest
import soundfile
import soxr
from hypothesis import given
from hypothesis import strategies as st

from rocky_audio import pcm
from rocky_audio.audio_io.devices import FRAME
from rocky_audio.audio_io.devices.topics import StreamDecoder
from rocky_audio.audio_io.echo import EchoCanceller
from rocky_audio.audio_io.echo_path import EchoPath
from rocky_audio.audio_io.floor import NOT_HEARD, NOT_THOUGHT_ABOUT, Floor
from rocky_audio.audio_io.hearing import Hearing
from rocky_audio.audio_io.microphone_check import MicrophoneCheck
from rocky_audio.audio_io.sounds import Sounds
from rocky_audio.audio_io.voice_detector import VoiceDetector
from rocky_audio.audio_io.voice_gate import VoiceGate
from rocky_audio.speech_frame import SpeechFrame
from rocky_common.errors import RockyError
from rocky_common.live_turn import CueKind


def new_gate():
    return VoiceGate(VoiceDetector(), 0.5, burst=0)


def test_the_gate_opens_for_speech_with_its_beginning_and_shuts_after(sentence):
    room = np.concatenate([pcm.silence(3), sentence, pcm.silence(5)])
    frames = new_gate().hear(room, rocky_speaking=False)
    passed = np.concatenate([frame.samples for frame in frames])
    assert np.sum(passed**2) == pytest.approx(np.sum(sentence**2), rel=1e-3)
    assert len(passed) < len(sentence) + 3 * pcm.RATE
    assert [frame.last for frame in frames] == [False] * (len(frames) - 1) + [True]


def test_the_silence_after_a_settled_burst_stays_behind_but_no_later_sound_does(sentence):
    gate = new_gate()
    first = gate.hear(np.concatenate([sentence, pcm.silence(0.5)]), rocky_speaking=False)
    gate.settled_burst = first[-1].burst
    assert not gate.hear(pcm.silence(1), rocky_speaking=False)
    again = gate.hear(np.concatenate([sentence, pcm.silence(1)]), rocky_speaking=False)
    passed = np.concatenate([frame.samples for frame in again])
    assert np.sum(passed**2) == pytest.approx(np.sum(sentence**2), rel=1e-3)


def test_silence_fan_noise_and_the_acknowledging_chord_do_not_open_the_gate():
    hiss = np.random.default_rng(0).normal(0, 0.2, 5 * pcm.RATE)
    fan = np.convolve(hiss, np.ones(20) / 20, "same").astype(np.float32)
    for sound in (pcm.silence(5), fan, 0.3 * Sounds().get(CueKind.CHORD, "thinking")):
        assert not new_gate().hear(sound, rocky_speaking=False)


def test_a_stream_that_stops_counts_as_silence(sentence, clock):
    hearing = Hearing(new_gate(), None, clock)
    hearing.hear(sentence[: 2 * pcm.RATE])
    clock.now = 2.0
    assert not hearing.fill_gap()
    frames = []
    for _ in range(80):
        clock.now += 0.05
        frames += hearing.fill_gap()
    assert frames[-1].last


def test_without_barge_in_he_is_deaf_until_his_voice_has_died_away(sentence, clock):
    hearing = Hearing(new_gate(), None, clock)
    hearing.played(pcm.silence(0.02), speaking=True)
    clock.now = 0.1
    assert not hearing.hear(sentence)[1]
    clock.now = 0.5
    assert hearing.hear(sentence)[1]


def test_without_barge_in_a_chord_deafens_him_unless_a_person_is_mid_sentence(sentence, clock):
    hearing, chord = Hearing(new_gate(), None, clock), np.full(FRAME, 0.1, np.float32)
    hearing.played(chord, speaking=False)
    assert not hearing.hear(sentence)[1]
    clock.now = 1.0
    hearing.hear(sentence[:16_000])
    hearing.played(chord, speaking=False)
    assert sum(not frame.silence for frame in hearing.hear(sentence[16_000:])[1]) > 30


def heard_at(own, microphone, clock):
    """The seconds at which he hears speech, while he plays `own` from the very start."""
    hearing, times = Hearing(new_gate(), EchoCanceller(), clock), []
    hearing.barge_in = True
    for start in range(0, len(microphone) - FRAME, FRAME):
        clock.now = (start + FRAME) / pcm.RATE
        hearing.played(own[start:][:FRAME], speaking=True)
        frames = hearing.hear(microphone[start:][:FRAME].astype(np.float32))[1]
        times += [clock.now for frame in frames if not frame.silence]
    return times


@pytest.fixture
def own():
    return np.tile(Sounds().get(CueKind.CLIP, "cannot_think"), 4)[: 16 * pcm.RATE]


@pytest.mark.parametrize("hiss", [1e-4, 5e-3])
@pytest.mark.parametrize("delay", [0.0, 0.15, 0.4, 0.7])
def test_with_no_echo_a_word_over_his_first_sounds_is_heard_as_soon_as_in_silence(
    own, sentence, clock, delay, hiss
):
    microphone = np.random.default_rng(0).normal(0, hiss, 2 * pcm.RATE)
    microphone[round(delay * pcm.RATE) :][:6000] += sentence[6000:12_000]
    in_silence = heard_at(np.zeros_like(own), microphone, clock)[0]
    assert heard_at(own, microphone, clock)[0] <= in_silence + 0.04


@pytest.mark.parametrize("delay", [640, 11_000])
def test_an_echo_is_known_from_its_first_sound_until_headphones_are_plugged_in(own, delay):
    path, echo, found = EchoPath(), 0.3 * np.pad(own, (delay, 0)), []
    echo[4 * pcm.RATE :] = 0
    for start in range(0, 10 * pcm.RATE, FRAME):
        path.played(own[start:][:FRAME])
        found.append(path.has_echo(echo[start:][:FRAME]))
    first = np.argmax(np.abs(echo) > 0.02) // FRAME
    assert all(found[first : 4 * pcm.RATE // FRAME])
    assert not found[-1]


def test_his_echo_is_cancelled_from_the_start_and_a_person_is_still_heard_over_it(
    own, sentence, clock
):
    microphone = 0.5 * np.pad(own, (1200, 0))[:-1200] + 0.2 * np.pad(own, (1700, 0))[:-1700]
    microphone[12 * pcm.RATE :][: len(sentence)] += sentence
    assert 12 < heard_at(own, microphone, clock)[0] < 12.5


@pytest.mark.parametrize(
    ("rate", "channels", "subtype"),
    [(44_100, 2, "PCM_24"), (48_000, 1, "FLOAT"), (22_050, 2, "PCM_16")],
)
def test_a_wav_reads_the_same_however_it_was_saved(sentence, tmp_path, rate, channels, subtype):
    saved = np.tile(soxr.resample(sentence, pcm.RATE, rate)[:, None], channels)
    soundfile.write(tmp_path / "é x.wav", saved, rate, subtype)
    read = pcm.read_file(tmp_path / "é x.wav")
    assert pcm.level(read[:40_000] - sentence[:40_000]) < 0.02 * pcm.level(sentence)


def test_a_file_that_is_not_sound_is_named(tmp_path):
    (tmp_path / "notes.wav").write_text("hello")
    with pytest.raises(RockyError, match=r"notes\.wav is not a sound file"):
        pcm.read_file(tmp_path / "notes.wav")


@given(st.lists(st.integers(0, 400), max_size=8))
def test_a_stream_decodes_the_same_wherever_it_is_cut(cuts):
    data = np.arange(-100, 100, dtype="<i2").tobytes()
    edges = [0, *sorted(cuts), len(data)]
    decoder = StreamDecoder(channels=2)
    chunks = [decoder.decode(data[a:b]) for a, b in itertools.pairwise(edges)]
    assert np.array_equal(np.concatenate(chunks), StreamDecoder(channels=2).decode(data))


def test_a_microphone_that_gives_zeros_or_nothing_is_named(clock):
    check = MicrophoneCheck(clock)
    for clock.now in range(5):
        check.hear(pcm.silence(1))
    assert "only zeros" in check.problem(may_be_absent=False)
    clock.now = 10
    assert "no audio" in check.problem(may_be_absent=False)
    assert check.problem(may_be_absent=True) is None
    check.hear(np.ones(10, np.float32))
    assert check.problem(may_be_absent=False) is None


@pytest.mark.parametrize(("recognised", "reason"), [(False, NOT_HEARD), (True, NOT_THOUGHT_ABOUT)])
def test_speech_that_nobody_answers_gives_the_floor_back_with_the_reason(clock, recognised, reason):
    floor = Floor(clock)
    floor.hear(SpeechFrame(7, pcm.silence(0), 0.0))
    floor.settle(6)
    if recognised:
        floor.listener_spoke(7)
    assert floor.taken
    assert floor.give_up() is None
    clock.now = 5
    assert floor.give_up() == reason
    assert not floor.taken
