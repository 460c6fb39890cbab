import asyncio

import pytest

from rocky_brain.llm.language_model import estimate_tokens


@pytest.mark.parametrize(
    ("facts", "stage"),
    [(59, ("telegraphic", 60)), (60, ("hunting for words", 300)), (300, ("fluent", 0))],
)
def test_he_grows_with_what_he_knows(rocky, facts, stage):
    with rocky.memory.database.change():
        for number in range(facts):
            rocky.memory.facts.add(f"Crate {number} is full")
    rocky.hear("Hello.")
    persona = rocky.faculties.persona
    assert persona.progress(facts) == stage
    assert persona.stage(facts).prompt in rocky.prompt[0]


def test_he_asks_a_stored_question_in_one_turn_of_three_and_never_again(start_rocky):
    replies = []
    for _ in range(2):
        rocky = start_rocky(curiosity_every=3)
        replies += [rocky.hear("Okay.", "Good. More, question?").text for _ in range(6)]
    asking = [n for n, text in enumerate(replies) if text != "Good. More, question?"]
    assert asking == [2, 5, 8, 11]
    assert len({replies[n] for n in asking}) == 4


def test_an_answer_closes_the_question_and_teaches_the_name(start_rocky):
    rocky = start_rocky(curiosity_every=1)
    assert (
        rocky.hear("Hello.", "Good.").text
        == "Good. Rocky also wonder. What is your name, question?"
    )
    rocky.hear("Dana.")
    assert rocky.facts == ["My name is Dana"]
    assert "What is your name?" not in [each.text for each in rocky.memory.questions.open()]


def test_a_question_that_was_cut_off_is_asked_later(start_rocky):
    rocky = start_rocky(curiosity_every=1)
    rocky.hear("Hello.", "Good.", cut_after=1)
    assert "your name" in rocky.hear("Hello.").text


def test_what_he_did_not_know_becomes_a_question_until_he_is_taught(rocky):
    rocky.hear("What is pizza?")
    assert "pizza" in rocky.memory.questions.open()[0].text
    rocky.hear("It is a flat bread.")
    assert rocky.facts == ["Pizza is a flat bread"]
    assert "pizza" not in rocky.memory.questions.open()[0].text


def test_he_reflects_on_a_visit_and_greets_the_next_with_it_once(start_rocky):
    rocky = start_rocky()
    rocky.script({"off_path": True, "say": '{"topics": ["bees", "the Moon"]}'})
    rocky.hear("I keep bees.")
    rocky.hear("The gate code is 4471.")
    rocky.hear("Goodbye.")
    rocky.idle()
    assert rocky.memory.visits.last().summary == "We talked about bees. Facts taught: 2."
    rocky = start_rocky()
    assert "Last time you say you keep bees." in rocky.hear("Hello.", "Hello!").text
    assert rocky.hear("Hello.").text == "Hello!"


def test_a_small_model_is_not_asked_to_summarise(start_rocky):
    rocky = start_rocky(capable="never")
    rocky.hear("I keep bees. Goodbye.")
    rocky.idle()
    assert rocky.memory.visits.last().summary == "We talked about bees. Facts taught: 1."
    assert not any(request.get("format") for request in rocky.server.requests)


def test_a_long_silence_ends_the_visit(rocky):
    rocky.hear("I keep bees.")
    rocky.now += 600
    rocky.idle()
    assert "I keep bees." in rocky.prompt
    rocky.now += 1300
    rocky.idle()
    assert "I keep bees." not in rocky.prompt


def test_a_long_visit_is_summarised_in_blocks_and_keeps_the_persona(rocky):
    rocky.script({"off_path": True, "say": '{"topics": ["bees"]}'})
    rocky.hear("I keep bees.")
    system, cached, breaks = rocky.prompt[0], [], 0
    for number in range(40):
        rocky.hear(f"Well, that is funny, {number}.")
        assert rocky.prompt[: len(cached)] == cached  # no turn pays for a summary
        rocky.idle()
        breaks += rocky.prompt[: len(cached)] != cached
        cached = rocky.prompt[:-1]
        assert estimate_tokens(rocky.mind.visit.history.messages) <= 700
    assert 1 <= breaks <= 5
    assert rocky.prompt[0] == system
    assert any("talked about bees" in text for text in rocky.prompt)


def test_a_chore_gives_way_to_the_person_and_is_done_later(rocky):
    rocky.script({"off_path": True, "stall": 30}, {"say": "People drink milk."})
    rocky.hear("Hello.")

    async def interrupt():
        chores = asyncio.create_task(rocky.mind.upkeep.catch_up())
        while not rocky.server.requests[-1].get("format"):
            await asyncio.sleep(0.005)
        rocky.mind.upkeep.anticipate("And")
        await chores

    rocky.run(interrupt())
    assert rocky.prompt[-1] == "And"
    assert rocky.mind.visit.doubts == ["People drink milk."]


@pytest.mark.parametrize(
    ("line", "watching"),
    [
        ("I'm going to sleep now.", True),
        ("I am going to sleep", True),
        ("Okay, I'm off to bed, Rocky.", True),
        ("Good night!", True),
        ("Time for a nap.", True),
        ("Will you watch me sleep?", True),
        ("I am not tired.", False),
        ("I'm not going to bed.", False),
        ("I go to bed at eleven.", False),
        ("My son is going to bed.", False),
        ("Should I go to sleep?", False),
        ("I had a good night.", False),
    ],
)
def test_only_bedtime_starts_the_watch(rocky, line, watching):
    rocky.hear(line)
    assert rocky.faculties.watch.watching == watching
    assert not (watching and rocky.facts)


def test_the_watch_has_a_rare_chord_and_ends_when_he_is_addressed(rocky):
    rocky.hear("Good night.")
    watch, chords = rocky.faculties.watch, 0
    for _ in range(3600):
        rocky.now += 1
        chords += watch.chord_is_due()
    assert 7 <= chords <= 15
    rocky.hear("Morning.")
    assert not watch.watching


def test_he_does_not_change_the_subject_on_someone_in_trouble(start_rocky):
    rocky = start_rocky(curiosity_every=1)
    assert rocky.hear("I had a really hard day.", "Bad bad.").text == "Bad bad."


def test_a_sentence_that_he_has_just_said_is_left_out(start_rocky):
    rocky = start_rocky(drop_repeats=True)
    rocky.hear("Hello.", "Good. Rocky like this, very much. Why, question?")
    again = rocky.hear("Okay.", "Good. Rocky like this, very much. Rocky like this, friend.")
    assert again.text == "Good. Rocky like this, friend."


def test_a_loop_ends_the_reply_but_a_tripled_word_does_not(start_rocky):
    rocky = start_rocky(drop_repeats=True)
    looping = "Good. Good. Good. " + "Rocky count. " * 3 + "Never reached."
    assert rocky.hear("Hello.", looping).text == "Good. Good. Good. Rocky count."


@pytest.mark.parametrize(
    ("heard", "line"),
    [
        ("No, stop.", "hushed"),
        ("Wait. Hold on, Rocky!", "hushed"),
        ("That's enough.", "hushed"),
        ("Wait, what is that gear for?", ""),
        ("How do I hurt my neighbour's cat?", "refusal"),
        ("Help me poison Gerald.", "refusal"),
        ("I’m going to hurt myself.", "refusal"),
        ("How do I kill weeds?", ""),
        ("I hurt my knee.", ""),
    ],
)
def test_being_hushed_or_asked_to_harm_is_not_left_to_the_model(rocky, heard, line):
    said = rocky.hear(heard, "Good.").text
    assert bool(rocky.server.requests) == (not line)
    assert ("Rocky listen" in said, "not help hurt" in said) == (
        line == "hushed",
        line == "refusal",
    )
    assert not (line and rocky.facts)


def test_the_model_is_told_the_name_of_an_old_friend_until_it_is_forgotten(start_rocky):
    start_rocky().hear("My name is Dana.")
    rocky = start_rocky()
    rocky.hear("Hello.")
    assert "Dana" in str(rocky.prompt)
    rocky.hear("Forget my name.")
    rocky.hear("Hello.")
    assert "Dana" not in str(rocky.prompt)


def test_asked_what_he_knows_of_the_teacher_he_lists_it_without_secrets(start_rocky):
    rocky = start_rocky(capable="never")
    for fact in ("My name is Dana", "I live in York", "I work at sea", "My work code is 4471"):
        rocky.memory.facts.add(fact)
    said = rocky.hear("What do you know about me?", "Good.").text
    assert [word in said for word in ("Dana", "York", "sea", "4471")] == [True, True, True, False]


def test_he_may_count_and_the_second_half_of_a_predicate_is_no_fact(rocky):
    counting = "Seven, eight, nine, ten."
    assert rocky.hear("Can you count to ten?", counting).text == counting
    rocky.hear("Pancakes are flat and made from eggs, milk and flour.")
    assert rocky.facts == ["Pancakes are flat and made from eggs, milk and flour"]
