import sys
import textwrap

import numpy as np
import pytest

from rocky_audio import pcm
from rocky_audio.voice import chatterbox_files
from rocky_audio.voice.chatterbox_voice import WORKER, Chatterbox
from rocky_audio.voice.fallback_synthesiser import FallbackSynthesiser
from rocky_audio.voice.pipeline import Clause, Pipeline, trim
from rocky_audio.voice.scripted import ScriptedVoice
from rocky_common.errors import RockyError


class Recorder(ScriptedVoice):
    def __init__(self, fewest_words=1, meanwhile=lambda: None):
        self.fewest_words, self.meanwhile, self.texts = fewest_words, meanwhile, []

    def speak(self, text, unwanted=None):
        self.texts.append(text)
        self.meanwhile()
        return super().speak(text)


def speak(pipeline, *texts):
    clauses = [Clause(1, index, text) for index, text in enumerate(texts)]
    clauses.append(Clause(1, len(texts), "", last=True))
    return [chunk for clause in clauses for chunk in pipeline.speak(clause)]


def test_a_clause_is_sent_as_soon_as_it_is_made():
    chunks = list(Pipeline(Recorder(), lambda _: False).speak(Clause(1, 0, "word " * 10)))
    assert sum(len(chunk.samples) for chunk in chunks) == chunks[0].clause_samples > pcm.RATE


def test_a_turn_that_dies_during_synthesis_sends_no_sound_and_makes_no_more():
    dead = set()
    voice = Recorder(meanwhile=lambda: dead.add(1))
    chunks = speak(Pipeline(voice, dead.__contains__), "One.", "Two.")
    assert not any(len(chunk.samples) for chunk in chunks)
    assert voice.texts == ["One."]


def test_a_one_word_clause_is_joined_to_a_neighbour_where_it_cannot_stand_alone():
    voice = Recorder(fewest_words=2)
    chunks = speak(
        Pipeline(voice, lambda _: False), "Good.", "Soup is new.", "It is hot,", "question?"
    )
    assert voice.texts == ["Good. Soup is new.", "It is hot, question?"]
    assert sorted({chunk.clause for chunk in chunks if not chunk.last}) == [0, 1, 2, 3]


def test_leading_silence_is_trimmed():
    padded = np.concatenate([pcm.silence(0.2), np.full(1600, 0.2, np.float32), pcm.silence(0.5)])
    assert len(trim(padded)) < 0.15 * pcm.RATE


@pytest.fixture
def worker(tmp_path):
    """The real worker, over a scripted package with Chatterbox's interface."""
    (tmp_path / "torch.py").write_text("class cuda:\n    is_available = lambda: False\n")
    (tmp_path / "chatterbox").mkdir()
    source = """
        import time, types, numpy

        class ChatterboxTTS:
            sr, prepared = 24_000, 0
            from_local = classmethod(lambda cls, folder, device: cls())

            def prepare_conditionals(self, reference):
                self.prepared += 1

            def generate(self, text):
                print("chatter on standard output")
                assert "fail" not in text, "out of memory"
                while "slow" in text:
                    time.sleep(0.01)
                return types.SimpleNamespace(numpy=lambda: numpy.zeros((1, self.prepared * 24_000)))
    """
    (tmp_path / "chatterbox" / "tts.py").write_text(textwrap.dedent(source))
    return ["env", f"PYTHONPATH={tmp_path}", sys.executable, str(WORKER), "weights", "clip.wav"]


def test_chatterbox_prepares_once_and_can_be_stopped_mid_clause(worker):
    voice = Chatterbox(worker, timeout=60)
    assert len(voice.speak("slow clause", lambda: True)) == 0
    assert len(voice.speak("next clause")) == pcm.RATE
    voice.close()


@pytest.mark.parametrize(
    ("text", "cause"), [("please fail", "out of memory"), ("too slow", "took")]
)
def test_piper_takes_over_when_chatterbox_fails(worker, text, cause):
    causes, fallback = [], Recorder()
    timeout = 0.3 if cause == "took" else 60
    voice = FallbackSynthesiser(lambda: Chatterbox(worker, timeout), fallback, causes.append)
    assert voice.speak(text).any()
    assert voice.speak("and after").any()
    assert fallback.texts == [text, "and after"]
    assert [cause in each for each in causes] == [True]


def test_a_short_reference_clip_is_refused(recordings):
    with pytest.raises(RockyError, match="must exceed 5 s"):
        chatterbox_files.reference(str(recordings / "cards/001.wav"))
