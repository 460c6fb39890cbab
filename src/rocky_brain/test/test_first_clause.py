import pytest

from rocky_brain.speech.clauses import ClauseSplitter


def first_clause(text, token_seconds):
    """The first clause of a text that comes a word at a time, and when it was cut."""
    now = 0.0
    splitter = ClauseSplitter(1, clock=lambda: now)
    for word in text.split():
        now += token_seconds
        if pieces := splitter.feed(f" {word}"):
            return pieces[0].text, now
    raise AssertionError("no clause was cut")


@pytest.mark.parametrize(
    ("token_seconds", "clause"),
    [
        (0.005, "Rocky like this small"),
        (0.015, "Rocky like this"),
        (0.04, "Rocky like"),
        (0.06, "Rocky"),
    ],
)
def test_the_first_clause_is_a_phrase_where_the_model_is_quick_enough(token_seconds, clause):
    text, cut_at = first_clause("Rocky like this small red thing very much", token_seconds)
    assert text == clause
    assert cut_at - 2 * token_seconds < 0.06  # one word alone is known once the second begins


def test_a_quick_first_clause_still_ends_at_a_comma():
    assert first_clause("Good, Rocky like this thing", 0.005)[0] == "Good,"
