import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.speech import clauses
from rocky_brain.speech.piece import Tag
from rocky_brain.speech.script import Script
from rocky_brain.speech.tics import Tics

ROCKY = Tics(
    question_particle="question",
    drop_articles=True,
    tripled_word_emote="jazz_hands",
    never_say=("as an AI", "how can I help"),
    instead={"thank you so much": "thank", "thank you": "thank"},
)
PLAIN = Tics()


def pieces(tokens, tics=PLAIN, first_words=3, most_words=1000):
    script = Script(tics, ["happy", "yes"], first_words, most_words)
    return [piece for token in tokens for piece in script.feed(token)] + script.feed("", last=True)


def texts(tokens, tics=PLAIN, **options):
    return [piece.text for piece in pieces(tokens, tics, **options) if piece.text]


def spoken(text, tics=PLAIN):
    """The same words must come out whether the text arrives whole or a character at a time."""
    whole, trickled = " ".join(texts([text], tics)), " ".join(texts(text, tics))
    assert whole == trickled
    return whole


def test_the_first_clause_is_short_and_later_ones_grow():
    lengths = [len(text.split()) for text in texts(["word "] * 60)]
    assert lengths[:4] == [3, 7, 15, 28]


def test_the_first_clause_does_not_wait_for_the_next_token():
    script = Script(PLAIN, [], 3, 100)
    assert [piece.text for piece in script.feed("Hello.")] == ["Hello."]


@pytest.mark.parametrize(
    "whole", ["Dr. Rao", "2.366", "1,000", "(small, red. thing)", "E.g. this", "J. Smith"]
)
def test_some_things_are_never_split(whole):
    assert whole in texts(f"{whole} is here. Good.", first_words=8)[0]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("**Very** good.", "Very good."),
        ("*nods* Good.", "Good."),
        ("Good *nods slowly* day.", "Good day."),
        ("It is *very* hot.", "It is very hot."),
        ("Good 😀👍🏽 day ❤️.", "Good day ."),
        ("# Plan\n- one thing\n- two things\n", "Plan one thing two things"),
        ("1. Cut it.\n2. Glue it.", "Cut it. Glue it."),
        ('Good. {"name": "remember", "arguments": {"fact": "a } b"}} Yes.', "Good. Yes."),
        ('[{"name": "look", "arguments": {}}] Good.', "Good."),
        ('<tool_call>[{"name": "look"}]</tool_call>Good.', "Good."),
        ("<think>Hm. Well.</think>Good.", "Good."),
        ("Look. ```python\nprint(1)\n``` Done.", "Look. Done."),
        ('Good. {"name": "cut off', "Good."),
        ("[made up tag] It is 20° outside.", "It is 20° outside."),
        ("José knows 李明.", "José knows 李明."),
    ],
)
def test_only_speech_is_spoken(written, said):
    assert spoken(written) == said


def test_a_tag_split_across_tokens_keeps_its_place():
    first, second = pieces(["One two.", " Three [ha", "ppy] four."])
    assert first.tags == ()
    assert second.text == "Three four."
    assert [tag.name for tag in second.tags] == ["happy"]
    assert 0.3 < second.tags[0].at < 0.7


def test_a_tag_after_the_last_word_is_kept():
    assert [tag.name for piece in pieces("Good. [yes]") for tag in piece.tags] == ["yes"]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("What is soup?", "What is soup, question?"),
        ("What is soup, question?", "What is soup, question?"),
        ("What is soup? question?", "What is soup, question?"),
        ("Rocky come to learn. question?", "Rocky come to learn."),
        ("The cat is on a mat.", "Cat is on mat."),
        ("Vitamin A helps a lot.", "Vitamin A helps a lot."),
        ("Thank you so much.", "Thank."),
        ("Hello. How can I help you today? Good.", "Hello. Good."),
        ("How can I help you today? Good.", "Good."),
        ("As an AI, I have no legs. Good.", "Good."),
    ],
)
def test_the_linter_keeps_him_in_character(written, said):
    assert spoken(written, ROCKY) == said


@pytest.mark.parametrize("written", ["Good good good!", "Good, good, good."])
def test_a_tripled_word_brings_jazz_hands_once(written):
    tags = [tag for piece in pieces(written, ROCKY) for tag in piece.tags]
    assert [tag.name for tag in tags if tag.kind == Tag("").kind] == ["jazz_hands"]


def test_a_long_reply_stops_at_the_end_of_a_sentence():
    assert " ".join(texts("One two. Three four five six. Seven.", most_words=4)).endswith("six.")


@given(st.lists(st.text(alphabet="ab .,?!\n[]{}<>*`\"'(1😀", max_size=8), max_size=40))
def test_no_stream_gets_markup_or_an_endless_clause_through(tokens):
    for text in texts(tokens, ROCKY):
        assert not set(text) & set("[]{}<>*`😀")
        assert len(text) <= 320


@given(st.lists(st.from_regex(r"[a-z]{2,9}[.,?]?", fullmatch=True), max_size=80))
def test_splitting_loses_no_word(words):
    assert " ".join(piece.text for piece in clauses.split(" ".join(words), 3)).split() == words
