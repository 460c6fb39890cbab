"""His habits over a visit, and from one visit to the next."""

import pytest

from rocky_brain.llm.language_model import estimate_tokens

LULL = "Hmm, I don't know what to say."


@pytest.mark.parametrize(
    ("facts", "stage"),
    [(59, ("telegraphic", 60)), (60, ("hunting for words", 300)), (300, ("fluent", 0))],
)
def test_he_grows_with_what_he_knows(rocky, facts, stage):
    with rocky.memory.database.change():
        for number in range(facts):
            rocky.memory.facts.add(f"Crate {number} is full")
    persona = rocky.services.persona
    assert persona.progress(facts) == stage
    assert persona.stage(facts).prompt in rocky.context


def asked_in(rocky, line):
    """The stored question that the model was told to ask, and did."""
    before = {each.text for each in rocky.memory.questions.all() if each.asked}
    rocky.script(*({"when": text, "say": text} for text in rocky.questions), {"say": "Good."})
    rocky.hear(line)
    return "".join({each.text for each in rocky.memory.questions.all() if each.asked} - before)


def test_in_a_lull_he_asks_a_stored_question_in_one_turn_of_three_and_never_again(start_rocky):
    asked = []
    for _ in range(2):
        rocky = start_rocky(curiosity_every=3)
        asked += [asked_in(rocky, LULL) for _ in range(6)]
    assert [number for number, text in enumerate(asked) if text] == [0, 3, 6, 9]


def test_he_does_not_cut_into_bad_news(start_rocky):
    assert not asked_in(start_rocky(curiosity_every=1), "My grandmother died last night.")


def test_he_asks_a_strangers_name_until_he_has_said_the_question_and_an_answer_closes_it(
    start_rocky,
):
    rocky = start_rocky(curiosity_every=1)
    question = rocky.services.persona.lines.ask_name
    rocky.hear("Hello.", f"Good. {question}", cut_after=1)
    assert asked_in(rocky, "Hello.") == question
    rocky.teach("My name is Dana.")
    assert question not in rocky.questions


@pytest.mark.parametrize("quick", [True, False])
def test_what_he_did_not_know_becomes_a_question_however_soon_it_is_thought_over(rocky, quick):
    async def think_over():
        rocky.clock.now += 5
        await rocky.mind.upkeep.catch_up()

    rocky.hear("What is pizza?", meanwhile=think_over if quick else None)
    assert rocky.questions[0] == "What is pizza?"


def test_he_greets_the_next_visit_with_the_last_once(start_rocky):
    start_rocky().teach("I keep bees.")
    rocky = start_rocky()
    assert "bees" in rocky.note_for("Hello.")
    rocky.hear("Hello.", "Hello! How are bees?")
    assert "bees" not in rocky.note_for("Hello.")


def test_he_does_not_greet_one_person_with_the_life_of_another(start_rocky):
    start_rocky().teach("I keep bees.", speaker="Ann")
    rocky = start_rocky()
    assert "bees" not in rocky.note_for("Hello.", "Bob") + rocky.note_for("Hello.")
    assert "bees" in rocky.note_for("Hello.", "Ann")


def test_an_edit_takes_the_old_wording_out_of_the_history_and_the_greeting(start_rocky):
    rocky = start_rocky()
    rocky.teach("I keep bees.")
    rocky.memory.facts.correct(1, "I keep wasps")
    rocky.idle()
    assert "bees" not in rocky.context
    assert "bees" not in start_rocky().note_for("Hello.")


def test_a_long_silence_ends_the_visit(rocky):
    rocky.teach("I keep goats.")
    rocky.idle(600)
    assert "I keep goats." in rocky.prompt
    rocky.idle(1300)
    assert "I keep goats." not in rocky.prompt


def test_a_long_visit_is_summarised_in_blocks_and_keeps_the_persona(start_rocky):
    rocky = start_rocky(history_tokens=300)
    opening, empty = rocky.context.rpartition("\n")[0], estimate_tokens(rocky.mind.context())
    rocky.teach("Goats eat thistles.")
    breaks = 0
    for number in range(20):
        before = rocky.context
        rocky.hear(f"Well, that is funny, {number}.")
        breaks += not rocky.context.startswith(before)
        assert estimate_tokens(rocky.mind.context()) <= empty + 300
    assert 1 <= breaks <= 5
    assert rocky.context.startswith(opening)
    assert ("goats" in rocky.context, "thistles" in rocky.context) == (True, False)


def test_a_sentence_that_he_has_just_said_is_left_out(start_rocky):
    rocky = start_rocky(drop_repeats=True)
    rocky.hear("Hello.", "Good. Rocky like this, very much. Why, question?")
    again = rocky.hear("Okay.", "Good. Rocky like this, very much. Rocky like this, friend.")
    assert again.text == "Good. Rocky like this, friend."


def test_a_loop_ends_the_reply_but_a_tripled_word_does_not(start_rocky):
    rocky = start_rocky(drop_repeats=True)
    looping = "Good. Good. Good. " + "Rocky count. " * 3 + "Never reached."
    assert rocky.hear("Hello.", looping).text == "Good. Good. Good. Rocky count."


def test_the_model_is_told_the_name_of_an_old_friend_until_it_is_forgotten(start_rocky):
    start_rocky().teach("My name is Dana.")
    rocky = start_rocky()
    assert "Dana" in rocky.context
    rocky.hear("Forget my name.")
    assert "Dana" not in rocky.context
