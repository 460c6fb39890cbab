import asyncio
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_interfaces.action import Look
from rocky_skills.games.answers import name_in, says, yes_or_no
from rocky_skills.games.copy_my_chord import notes_in
from rocky_skills.games.quiz import questions_from
from rocky_skills.games.things import read, things_in

ANIMALS = {
    "otter": ["Otters eat fish", "Otters sleep in rivers"],
    "penguin": ["Penguins eat fish", "Penguins can't fly", "A penguin has feathers"],
    "owl": ["Owls can fly", "An owl has feathers", "Owls hunt at night"],
    "giraffe": ["A giraffe has a long neck"],
}
FACTS = [fact for facts in ANIMALS.values() for fact in facts]
STARTS = [
    "Guess my animal.",
    "Let's play twenty questions.",
    "Quiz me.",
    "Let's take turns telling a story.",
    "Play copy my chord.",
    "Let's play I spy.",
]


@pytest.mark.parametrize(
    ("fact", "name", "question", "holds"),
    [
        ("Otters sleep in rivers.", "otter", "Do they sleep in rivers?", True),
        ("A giraffe has a long neck", "giraffe", "Does it have a long neck?", True),
        ("The cheetah is very fast", "cheetah", "Is it very fast?", True),
        ("Polar bears are white", "polar bear", "Are they white?", True),
        ("Bears catch salmon", "bear", "Do they catch salmon?", True),
        ("Bears fish in rivers", "bear", "Do they fish in rivers?", True),
        ("Penguins can't fly", "penguin", "Can they fly?", False),
        ("A snake has no legs", "snake", "Does it have legs?", False),
        ("A butterfly flies", "butterfly", "Does it fly?", True),
        ("Mice usually eat seeds", "mouse", "Do they eat seeds?", True),
        ("Sheep eat grass", "sheep", "Do they eat grass?", True),
        ("An octopus has eight arms", "octopus", "Does it have eight arms?", True),
        ("Lava is melted rock", "lava", "Is it melted rock?", True),
        ("Horses don't eat meat", "horse", "Do they eat meat?", False),
    ],
)
def test_a_lesson_becomes_a_question(fact, name, question, holds):
    found, trait = read(fact)
    assert (found, trait.question, trait.holds) == (name, question, holds)


@pytest.mark.parametrize(
    "fact",
    ["My cat is black", "The dog ate my homework", "It is cold", "The fair is on 2 June 2031"],
)
def test_a_fact_about_the_teller_or_a_day_is_no_lesson_about_a_thing(fact):
    assert read(fact) is None


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Yes, it does!", True),
        ("Um, I think so, yeah.", True),
        ("It doesn't.", False),
        ("Yes. No, wait, no.", False),
        ("That's not right", False),
        ("No one came to my party", None),
        ("It is raining", None),
        ("", None),
    ],
)
def test_a_plain_yes_or_no_is_read_and_the_last_one_counts(words, answer):
    assert yes_or_no(words) is answer


@settings(derandomize=True, deadline=None)
@given(
    st.text() | st.lists(st.sampled_from("a the is not can no it s otters".split())).map(" ".join)
)
def test_no_words_break_the_readers_or_become_a_tag(words):
    yes_or_no(words), says(words, "otter"), notes_in(words)
    lines = [name_in(words) or "", *questions_from([words])]
    lines += [x.question + x.clue for thing in things_in([words]) for x in thing.traits]
    assert not re.search(r"[][<>]", "".join(lines))


def truthfully(animal, reply):
    if guess := re.search(r"Is it an? (\w+)\?$", reply):
        return "Yes" if guess[1] == animal else "No"
    [thing] = things_in(ANIMALS[animal])
    [key] = {x.key for each in things_in(FACTS) for x in each.traits if reply.endswith(x.question)}
    return "Yes" if thing.has(key) else "No"


@pytest.mark.parametrize("animal", ANIMALS)
@pytest.mark.parametrize("wrong_first", [False, True])
def test_he_finds_each_animal_that_he_was_taught_even_after_a_wrong_answer(
    table, animal, wrong_first
):
    table.facts = FACTS
    reply = table.hear("Guess my animal.")
    if wrong_first:
        reply = table.hear({"Yes": "No", "No": "Yes"}[truthfully(animal, reply)])
    while "You have" not in reply:
        reply = table.hear(truthfully(animal, reply))
    assert reply.endswith("You have 0, and I have 1. Play again?")
    assert table.taught == []


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_an_answer_can_be_taken_back_and_a_misheard_one_is_asked_for_again(table, answer):
    table.facts = FACTS
    question = table.hear("Guess my animal.").rpartition(". ")[2]
    assert table.hear("Now.") == f"I did not catch that. {question}"
    table.hear(answer)
    assert table.hear("Oops, I meant no.").endswith(question)


def test_with_too_few_animals_the_game_is_a_lesson_first(table):
    assert "no Earth animals" in table.hear("Guess my animal.")
    assert "about quokkas" in table.hear("A quokka.")
    assert "only the quokka" in table.hear("They smile a lot.")
    assert "I know 2" in table.hear("Cows eat grass.")
    assert table.taught == ["Quokkas smile a lot.", "A quokka is an animal.", "Cows eat grass."]


def test_when_he_loses_he_learns_the_animal(table):
    table.facts = FACTS
    reply = table.hear("Guess my animal.")
    while "What was your animal?" not in reply:
        reply = table.hear("No.")
    assert "You have 1, and I have 0" in reply
    table.hear("It was an elephant!")
    assert table.hear("It's got a trunk.").endswith("Play again?")
    assert table.taught == ["An elephant has a trunk."]


def test_twenty_questions_answers_from_lessons_and_never_two_ways(table):
    table.facts = [*ANIMALS["penguin"], *ANIMALS["giraffe"]]
    table.hear("Let's play twenty questions.")
    assert "No." in table.hear("Can it fly?")
    assert "Yes" in table.hear("Does it have feathers?")
    assert "free" in table.hear("Is it cute?")
    table.answers["cute"] = "yes"
    assert "free" in table.hear("Are they cute?")
    assert "Sneaky" in table.hear("What does it eat?")
    assert "No." in table.hear("He's a zebra.")
    assert "free" in table.hear("Is it bigger than a penguin?")
    assert "Penguin, on question 4" in table.hear("A penguin!")


def test_after_twenty_questions_he_wins_and_tells_the_secret(table):
    table.facts = [*ANIMALS["penguin"], *ANIMALS["giraffe"]]
    table.hear("Let's play twenty questions.")
    replies = [table.hear("Can it fly?") for _ in range(20)]
    assert ["It was penguin" in each for each in replies] == [False] * 19 + [True]


def test_a_quiz_ends_when_the_owner_erases_something_so_that_it_tells_no_forgotten_answer(table):
    table.facts = ["My cat is called Miso", "Spiders have eight legs", "I live in New York"]
    assert "Quiz time" in table.hear("Quiz me.")
    table.runner.surroundings.erasures = lambda: 1
    assert table.hear("I give up") is None


def test_a_quiz_gives_two_tries_and_keeps_each_players_record(table):
    answers = {
        "Your cat is called": "Mizo",
        "Spiders have eight": "legs",
        "You live in": "New York",
    }
    table.facts = ["My cat is called Miso", "Spiders have eight legs", "I live in New York"]
    table.facts += ["He is a zebra"]

    def right(reply):
        return next(answer for start, answer in answers.items() if start in reply)

    reply = table.hear("Quiz me.", "Ana")
    assert "It begins with" in table.hear("Bananas", "Ana")
    reply = table.hear("Is it cheese?", "Ana")
    assert "The answer is" in reply
    assert "You got 2 of 3" in table.hear(right(table.hear(right(reply), "Ana")), "Ana")
    reply = table.hear("Yes please", "Ana")
    for _ in answers:
        reply = table.hear(right(reply), "Ana")
    assert "A new record" in reply
    assert (table.runner.store.state("quiz", "Ana"), table.taught) == ({"best": 3}, [])


def test_a_story_takes_four_turns_or_ends_when_the_player_ends_it(table):
    table.answers["dragon"] = "yes"
    table.hear("Let's take turns telling a story.")
    replies = [table.hear("I rode a dragon to school.") for _ in range(4)]
    assert ["happy ending" in each for each in replies] == [False, False, False, True]
    table.hear("Yes.")
    assert "happy ending" in table.hear("And they all went home. The end.")
    assert table.taught == []


def test_the_row_of_notes_grows_and_a_wrong_one_costs_a_life(table):
    def played():
        names = {"1": "low", "3/2": "middle", "9/4": "hi"}
        return ", ".join(names[each] for each in table.tunes[-1].split()[1:])

    table.hear("Play copy my chord.")
    table.hear(played())
    assert "I heard 4, but I played 2" in table.hear("low low low low")
    assert "Two lives left" in table.hear("low low low low")
    table.hear("Play it again")
    assert table.tunes[-1] == table.tunes[-2]
    replies = [table.hear(f"Low, no wait, {played()}") for _ in range(5)]
    assert "6 notes" in replies[-2]
    assert "You win" in replies[-1]


def test_he_spies_only_a_thing_that_he_is_sure_of(table):
    table.sights = [{"guesses": ("cup", "hat")}, {"name": "a green plant"}]
    assert table.hear("Let's play I spy.").endswith("beginning with P.")
    assert table.hear("Is it a pen?") == "[no] Not pen. Good try. It is on my left."
    for no_guess in ("Is it green?", "Is it something to eat?"):
        assert table.hear(no_guess).startswith("Name a thing that begins with P.")
    assert "it can be wrong" in table.hear("I give up")
    assert "Hold a thing up" in table.hear("Again!")
    assert "Now I know mug" in table.hear("It's a mug.")


def test_he_guesses_what_the_player_spies(table):
    table.sights = [{"name": "a door"}, {"guesses": ("a table", "a cup")}]
    table.hear("Let's play I spy.")
    reply = table.hear("I spy with my little eye something beginning with T.")
    assert "It was the door" in reply
    assert reply.endswith("Is it the table?")
    assert "I found it" in table.hear("Yes!")


@pytest.mark.parametrize(("then", "is_given"), [("Hurry up.", True), ("Stop the game.", False)])
def test_a_clue_found_after_an_interruption_is_given_unless_they_quit(table, then, is_given):
    async def interrupted():
        looked = asyncio.Event()

        async def look(**_):
            await looked.wait()
            return Look.Result(name="a door")

        table.look, table.said = look, []
        call = await table.runner.call_for("Let's play I spy.", "")
        performing = asyncio.create_task(table.runner.perform(call, table))
        await asyncio.sleep(0)
        performing.cancel()
        await asyncio.wait([performing])
        table.runner.matcher._scores = lambda x: {"choose_game": (1, 1, "")} if "game" in x else {}
        if call := await table.runner.call_for(then, ""):
            await table.runner.perform(call, table)
        looked.set()
        await asyncio.sleep(0.01)

    table.run(interrupted())
    assert table.own_turn().endswith("beginning with D.") is is_given


def test_i_spy_says_why_it_cannot_be_played_without_a_camera(table):
    table.sights = [{"error": "off", "answer": "Instrument is off."}]
    assert "Instrument is off. So I cannot play" in table.hear("Let's play I spy.")
    assert not table.runner.holds_floor


def test_a_game_that_is_picked_from_the_list_is_played_under_its_own_name(table):
    table.facts = FACTS
    assert "six games" in table.hear("Let's play a game.")
    assert "Quiz time" in table.hear("The quiz one")
    table.hear("Pass")
    assert table.runner.holds_floor


@pytest.mark.parametrize("start", STARTS)
class TestEveryGame:
    @pytest.fixture(autouse=True)
    def begun(self, table, start):
        table.facts, table.sights = FACTS, [{"name": "a door"}]
        table.hear(start)

    def test_leaves_a_real_lesson_or_a_question_to_talk_and_then_goes_on(self, table):
        for aside in ("By the way, my aunt lives in Peru.", "How old are you?"):
            assert table.hear(aside) is None
            assert table.own_turn().startswith("Back to our game.")
        assert table.runner.holds_floor

    def test_ends_when_the_player_has_had_enough(self, table):
        assert "We stop" in table.hear("I don't want to play any more.")
        assert not table.runner.holds_floor

    def test_gives_way_to_another_game(self, table, start):
        other = STARTS[1] if start == "Quiz me." else "Quiz me."
        assert re.search("Quiz time|twenty questions", table.hear(other))

    def test_lets_go_after_silence(self, table):
        table.now += 120
        assert (table.runner.holds_floor, table.own_turn(), table.hear("Yes")) == (False, "", None)


def test_of_a_long_fact_the_first_clause_is_played_with():
    name, trait = read("A giraffe has a long neck, so that it can reach the leaves at the very top")
    assert (name, trait.question) == ("giraffe", "Does it have a long neck?")
