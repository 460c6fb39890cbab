"""A person's recorded voice, through Silero, Whisper, Ollama and Piper."""

from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr
from faster_whisper import WhisperModel

from rocky_audio import pcm
from rocky_audio.listener import whisper_files
from rocky_audio.listener.endings import words_of
from rocky_client.microphone import Microphone
from rocky_common.names import turn
from rocky_testing.whole_graph import SMALL_MODELS, whole_graph

pytest.importorskip("jiwer")

from rocky_benchmarks.latency.word_errors import word_error_rate

whole_graph(globals(), {"conversation": {"seed": 1, "model_timeout": 120.0}}, **SMALL_MODELS)

SENTENCE = "he might even have been made amiable himself"
RECORDING = "librivox/sense_and_sensibility_01_austen_64kb-0930.wav"


def heard(asked):
    assert asked.returncode == 0, asked.stderr
    return asked.stderr.splitlines()[0].removeprefix("heard: ")


def test_he_hears_a_person_and_his_answer_can_be_understood(client, rocky, recordings, tmp_path):
    asked = rocky("ask", "--wav", recordings / RECORDING, "--out", tmp_path / "out.wav")
    assert word_error_rate([SENTENCE], [heard(asked)]) == 0
    whisper = WhisperModel(whisper_files.find(SMALL_MODELS["stt"]), compute_type="int8")
    segments, _ = whisper.transcribe(pcm.read_file(tmp_path / "out.wav"))
    said, recovered = words_of(asked.stdout), words_of(" ".join(each.text for each in segments))
    assert len(said) > 1
    # Not all: Piper never says a line the same way twice, and Whisper does not know his grammar.
    # Extra words are not counted, since Whisper makes some up for the chords.
    assert sum(word in recovered for word in said) > 0.6 * len(said)


def test_a_stereo_24_bit_wav_at_44_khz_gives_the_same_words(client, rocky, recordings, tmp_path):
    resampled = soxr.resample(pcm.read_file(recordings / RECORDING), pcm.RATE, 44_100)
    soundfile.write(tmp_path / "in.wav", np.column_stack([resampled] * 2), 44_100, "PCM_24")
    assert word_error_rate([SENTENCE], [heard(rocky("ask", "--wav", tmp_path / "in.wav"))]) == 0


def test_a_sentence_with_a_long_pause_gets_one_answer(client, recordings):
    speech = pcm.read_file(recordings / RECORDING)
    after_been = round(1.33 * pcm.RATE)
    records = client.collect(turn.TURN_RECORD)
    with Microphone(client) as microphone:
        microphone.play(np.insert(speech, after_been, pcm.silence(1.5))).done.wait()
        client.wait(lambda: records, "his answer", 120)
    assert [("might" in each.heard, "himself" in each.heard) for each in records] == [(True, True)]


@pytest.mark.parametrize("seconds", [0.25, 1.5])
def test_a_cough_or_a_breath_starts_no_turn(client, rocky, tmp_path, seconds):
    time = np.arange(round(seconds * pcm.RATE)) / pcm.RATE
    noise = np.convolve(
        np.random.default_rng(0).normal(0, 0.5, len(time)), np.hanning(12) / 6, "same"
    )
    soundfile.write(tmp_path / "in.wav", noise * np.exp(-4 * time / seconds), pcm.RATE)
    assert "heard no speech" in rocky("ask", "--wav", tmp_path / "in.wav").stderr


def test_a_150_ms_no_is_heard(client, rocky):
    piper_saying_no = Path(__file__).parent / "data" / "no.wav"
    assert heard(rocky("ask", "--wav", piper_saying_no)).casefold().strip(".!") == "no"
