import asyncio
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.llm.language_model import ModelError
from rocky_brain.memory.facts import FUZZY_AFTER, Confidence
from rocky_brain.mind.mind import ReplyRequest


@pytest.mark.parametrize(
    ("lines", "facts"),
    [
        (["I live in Leeds."], ["I live in Leeds"]),
        (["Howard is my uncle"], ["Howard is my uncle"]),
        (["李明 is my chess partner."], ["李明 is my chess partner"]),
        (["Oh, by the way, I keep bees, you know."], ["I keep bees"]),
        (["Did you know that moths like lamps?"], ["Moths like lamps"]),
        (["I speak Danish and my son rows."], ["I speak Danish", "My son rows"]),
        (["Tom and my sister are rivals."], ["Tom and my sister are rivals"]),
        (["I have a newt. He's called Isaac."], ["I have a newt", "My newt is called Isaac"]),
        (["Hi, I'm Dana."], ["My name is Dana"]),
        (["I like tea.", "I like coffee."], ["I like tea", "I like coffee"]),
        (["Ann loves Bob.", "Bob loves Ann."], ["Ann loves Bob", "Bob loves Ann"]),
        (["My cat is Miso.", "No, she hates water."], ["My cat is Miso", "My cat hates water"]),
        (["My cat is Miso.", "No, her name is Mochi."], ["My cat's name is Mochi"]),
        (["Choir is on Monday.", "Wait, no, Tuesday."], ["Choir is on Tuesday"]),
        (["I live in Leeds.", "Hello.", "I live in York."], ["I live in York"]),
        (["My van is red.", "Hello.", "My van isn't red, it's blue."], ["My van is blue"]),
        (["I like jam.", "I don't like jam any more."], ["I don't like jam any more"]),
        (["My wife is a judge.", "She's a lawyer, not a judge."], ["My wife is a lawyer"]),
        (["I keep bees.", "Forget that."], []),
        (["I keep bees.", "Forget it.", "Forget about bees."], ["I keep bees"]),
    ],
)
def test_what_is_said_becomes_these_facts(rocky, lines, facts):
    for line in lines:
        rocky.hear(line)
    assert rocky.facts == facts


@pytest.mark.parametrize(
    "line",
    [
        "Good morning, Rocky!",
        "Is my cat black?",
        "what is my cat called",
        "Tell me about Leeds.",
        "Forget that I live in Leeds.",
        "I'm so tired today.",
        "You are a fine engineer.",
        "I'm making dinner.",
        "My cat is",
    ],
)
def test_this_is_not_a_fact(rocky, line):
    assert "remember" not in rocky.hear(line).tags
    assert rocky.facts == []


def test_another_wording_promotes_the_same_fact(rocky):
    rocky.hear("José is my neighbour.")
    rocky.hear(unicodedata.normalize("NFD", "My neighbour is called José."))
    [fact] = rocky.memory.facts.all()
    assert (fact.confidence, fact.quote) == (Confidence.CONFIRMED, "José is my neighbour.")


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("I live in Leeds", "My home is in Leeds", True),
        ("My mum is a teacher", "My mother works as a teacher", True),
        ("I hate olives", "I can't stand olives", True),
        ("I live in Leeds", "I work in Leeds", False),
        ("I love tea", "I hate tea", False),
        ("My sister is a nurse", "I am a nurse", False),
    ],
)
def test_synonyms_make_one_fact_and_near_misses_two(rocky, first, second, same):
    rocky.hear(first)
    rocky.hear(second)
    assert rocky.facts == ([first] if same else [first, second])


def test_for_a_small_model_he_says_the_answer_and_it_goes_on_from_there(start_rocky):
    rocky = start_rocky(capable="never")
    rocky.hear("My cat is Miso.")
    assert rocky.hear("Who is my cat?", " Good name.").text == "Your cat is Miso. Good name."
    assert rocky.prompt[-1] == "Your cat is Miso."
    assert rocky.hear("Who is my dog?", "").text == "Rocky not know that."
    assert rocky.hear("What is the capital of Peru?").text == "Rocky not know capital of Peru."


def test_agreeing_with_his_answer_confirms_the_fact(rocky):
    rocky.hear("My cat is Miso.")
    rocky.hear("Who is my cat?")
    assert rocky.hear("Yes, that's right!").tools == ["confirm_fact"]


def test_his_question_gives_it_a_meaning(rocky):
    rocky.hear("I had soup.", "Good. What is soup, question?")
    rocky.hear("It's a hot liquid.")
    assert rocky.facts[-1] == "Soup is a hot liquid"


def test_the_third_of_2000_facts_is_answered_and_only_the_end_of_the_prompt_changes(rocky):
    with rocky.memory.database.change():
        for number in range(2000):
            rocky.memory.facts.add("My cat is Miso" if number == 2 else f"Crate {number} is full")
    rocky.idle()
    cached = rocky.prompt[:-1]
    said = rocky.hear("Who is my cat?", "Hmm. Rocky think.")
    assert rocky.prompt == [*cached, "Who is my cat?\n[memory: your cat is Miso]"]
    assert said.text.endswith("your cat is Miso.")  # though the model did not say it


def test_a_stale_fact_is_offered_as_fuzzy(rocky):
    rocky.memory.facts.add("My cat is Miso")
    later = rocky.memory.database.clock() + FUZZY_AFTER + 1
    rocky.memory.database.clock = lambda: later
    rocky.hear("Who is my cat?")
    assert "fuzzy" in rocky.prompt[-1]


def test_a_draft_changes_nothing(rocky):
    async def draft():
        reply = rocky.mind.reply(ReplyRequest("I live in Leeds."))
        while not (await anext(reply)).text.endswith("?"):
            pass
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(anext(reply), 0.05)

    revision = rocky.memory.revision()
    rocky.run(draft())
    assert (rocky.memory.revision(), rocky.mind.visit.history.messages) == (revision, [])


def test_he_learns_though_he_is_cut_off_or_the_model_fails(rocky):
    rocky.hear("I live in Leeds.", cut_after=1)
    rocky.script({"fail": "out of memory"})
    with pytest.raises(ModelError):
        rocky.hear("I keep bees.")
    assert rocky.facts == ["I live in Leeds", "I keep bees"]


def test_the_chord_sounds_only_for_a_write_that_succeeded(rocky):
    assert "remember" in rocky.hear("I keep bees.").tags
    rocky.memory.database.run("PRAGMA query_only = ON")
    said = rocky.hear("I live in Leeds.")
    assert "remember" not in said.tags
    assert "cannot write to memory" in said.text
    assert "readonly" in rocky.health.report().message


@pytest.mark.parametrize("aloud", [True, False])
def test_a_forgotten_fact_is_in_no_file_and_no_later_prompt(rocky, aloud):
    rocky.hear("The gate code is 4471 and my cat is Miso.")
    rocky.hear("What is the gate code?")
    if aloud:
        assert rocky.hear("Please forget the gate code.").tools == ["forget_fact"]
    else:
        rocky.memory.forget_facts([1])
    rocky.hear("Hello.")
    assert rocky.facts == ["My cat is Miso"]
    for text in (" ".join(rocky.prompt), rocky.memory.database.path.read_text("latin-1")):
        assert "4471" not in text
        assert "gate code" not in text


def test_a_vague_request_forgets_nothing(rocky):
    for name in ("Ann", "Bob", "Cy", "Di"):
        rocky.memory.facts.add(f"{name} is my friend")
    assert "Which one" in rocky.hear("Forget my friend.").text
    assert len(rocky.facts) == 4


def test_no_utterance_breaks_a_turn(rocky):
    words = "I my is not no, she it's forget the cat Miso and but , . ? ! : 4 what \\1 ( [happy] 李"

    @given(
        st.lists(st.sampled_from(words.split()), min_size=1, max_size=9).map(" ".join) | st.text()
    )
    def check(text):
        assert rocky.hear(text, "Good.").text

    check()
