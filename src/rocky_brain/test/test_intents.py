"""The intent classifier, on the real embedding model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.memory import model
from rocky_brain.memory.embedder import MiniLm
from rocky_common.errors import RockyError

EXAMPLES = """
bedtime: [I am going to bed, Good night, Time for me to sleep, I am off to sleep now]
food: [I am hungry, What is for dinner, I want a sandwich, Let us eat lunch]
"""


@pytest.fixture(scope="module")
def embedder():
    return MiniLm(model.download())


@pytest.fixture
def examples(embedder, tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path / "cache"))
    (tmp_path / "examples.yaml").write_text(EXAMPLES)
    return tmp_path / "examples.yaml"


@pytest.fixture
def embedded():
    return []


@pytest.fixture
def encoder(embedder, embedded):
    return SharedEncoder(lambda text: embedded.append(text) or embedder(text))


def test_a_sentence_is_labelled_by_its_meaning(examples, encoder):
    intents = IntentClassifier(examples, encoder)
    assert [intents.label(text) for text in ("Nap soon", "Pizza please")] == ["bedtime", "food"]


def test_without_an_encoder_it_goes_by_wording(examples):
    assert IntentClassifier(examples, None).label("going to sleep") == "bedtime"


def test_classifiers_that_share_an_encoder_embed_a_sentence_once(examples, encoder, embedded):
    for _ in range(2):
        IntentClassifier(examples, encoder).label("Nap soon")
    assert embedded.count("Nap soon") == 1


def test_the_fit_is_cached_until_the_examples_change(examples, embedder, embedded, encoder):
    IntentClassifier(examples, SharedEncoder(embedder))
    IntentClassifier(examples, encoder)
    assert not embedded
    examples.write_text(EXAMPLES + "weather: [It is raining]")
    assert "weather" in IntentClassifier(examples, encoder).labels


def test_a_damaged_cache_is_fitted_again(examples, encoder):
    before = IntentClassifier(examples, encoder).probabilities("Nap soon")
    [cached] = examples.parent.glob("cache/intents/*")
    cached.write_bytes(cached.read_bytes()[:1000])
    assert IntentClassifier(examples, encoder).probabilities("Nap soon") == before


def test_a_sentence_under_two_labels_is_refused(examples):
    examples.write_text(EXAMPLES + "other: [Good night]")
    with pytest.raises(RockyError, match="'Good night' is both bedtime and other"):
        IntentClassifier(examples, None)


def test_any_text_gets_probabilities_that_add_up_to_one(examples, encoder):
    intents = IntentClassifier(examples, encoder)

    @given(st.text())
    def check(text):
        assert sum(intents.probabilities(text).values()) == pytest.approx(1, abs=1e-4)

    check()
