"""The real encoder, on the two men who speak in pocketsphinx's test data."""

from dataclasses import replace
from functools import reduce
from pathlib import Path

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_people import identification
from rocky_people.identification import evidence, identify
from rocky_people.voice import Voice
from rocky_people.voice_encoder import VoiceEncoder

RECORDINGS = Path("/usr/share/pocketsphinx/test/data")
ENCODER = VoiceEncoder()


def clips(folder):
    files = sorted((RECORDINGS / folder).glob("*.wav"))
    return [soundfile.read(file, dtype="float32")[0] for file in files]


@pytest.fixture(scope="module")
def voices():
    """Five sentences of each."""
    if not RECORDINGS.exists():
        pytest.skip("needs Debian's pocketsphinx-testdata")
    return {name: list(map(ENCODER.embed, clips(name))) for name in ("cards", "librivox")}


@pytest.fixture(scope="module")
def voiceprints(voices):
    return {name: reduce(Voice.joined, theirs[:3]) for name, theirs in voices.items()}


def test_each_is_named_by_a_new_sentence_even_just_after_the_other(voices, voiceprints):
    assert identify(voices["cards"][4], voiceprints, going_on="librivox") == "cards"
    assert identify(voices["librivox"][4], voiceprints, going_on="cards") == "librivox"


def test_a_stranger_is_not_taken_for_the_only_member(voices, voiceprints):
    assert identify(voices["librivox"][3], {"cards": voiceprints["cards"]}) == ""


def test_he_does_not_choose_between_two_who_sound_the_same(voices, voiceprints):
    twins = dict.fromkeys(("Ann", "Eve"), voiceprints["cards"])
    assert identify(voices["cards"][4], twins) == ""


def test_a_sound_too_short_to_measure_stays_with_whoever_spoke_last(voiceprints):
    voice = ENCODER.embed(clips("cards")[0][4000:5000])
    assert [identify(voice, voiceprints, last) for last in ("", "librivox")] == ["", "librivox"]


def test_a_voiceprint_of_another_encoder_matches_nothing(voices):
    voice = voices["cards"][4]
    assert identify(voice, {"Ann": replace(voice, encoder="older")}, going_on="Ann") == ""


def test_loudness_and_silence_around_the_speech_change_little(voices):
    clip, silence = clips("librivox")[4], np.zeros(32_000, np.float32)
    padded = ENCODER.embed(np.concatenate([silence, clip / 10, silence]))
    assert padded.seconds == pytest.approx(voices["librivox"][4].seconds, abs=0.3)
    assert identification.surely(padded, {"reader": voices["librivox"][4]}) == "reader"


def test_following_the_speech_leaves_little_for_its_end_and_changes_nothing(voices, monkeypatch):
    clip, network, encoded = clips("librivox")[0], ENCODER._network, []
    ENCODER.embed(clip[:-16_000])
    monkeypatch.setattr(ENCODER, "_network", lambda each: encoded.extend(each) or network(each))
    assert ENCODER.embed(clip).vector == pytest.approx(voices["librivox"][0].vector, abs=1e-2)
    assert len(encoded) <= 2


@settings(max_examples=15, deadline=None)
@given(st.integers(0, 12_000), st.sampled_from([0.0, 1e-6, 0.1, 1.0]))
def test_any_sound_gives_finite_evidence(length, level):
    voice = ENCODER.embed(np.random.default_rng(0).normal(0, level, length).astype(np.float32))
    assert np.isfinite(evidence(voice, voice))
