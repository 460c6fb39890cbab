import pytest


@pytest.mark.parametrize(
    ("heard", "written", "word"),
    [
        ("What is the capital of France?", "The capital of France is Paris.", "Paris"),
        ("What is the capital of France?", "Paris, question?", "Paris"),
        ("What colour is the sky?", "Rocky not know. Maybe blue, question?", "blue"),
        ("How many legs has an ant?", "Ant has six legs.", "six"),
        ("Is Rome in Italy?", "Yes. Rocky is sure.", "Yes"),
        ("Is Rome in Italy?", "Teacher say Rome is in Italy.", "Italy"),
        ("Is a horse bigger than a mouse?", "Horse is bigger, question?", "bigger"),
        ("Hello.", "Hello! Rocky love Mozart.", "Mozart"),
        ("Hello.", "Giraffes eat acacia leaves, question?", "leaves"),
    ],
)
def test_earth_knowledge_is_not_spoken(rocky, heard, written, word):
    said = rocky.hear(heard, written).text
    assert word not in said
    assert said.endswith("question?")
    assert rocky.turns[-1].held_back


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("What is the capital of Peru?", "Lima is capital of Peru."),
        ("Hello.", "Rocky think about Lima."),
        ("Hello.", "Rocky has seven rocks."),
        ("What is pizza?", "Rocky not know pizza. What is pizza made of, question?"),
        ("How does a lever work?", "Lever trades distance for force."),
        ("What is 12 plus 30?", "It is 42."),
        ("How are you?", "Good good good! You are well, question?"),
    ],
)
def test_this_is_no_leak(rocky, heard, written):
    rocky.memory.facts.add("The capital of Peru is Lima")
    assert rocky.hear(heard, written).text == written


def test_the_model_is_told_when_memory_holds_nothing(rocky):
    rocky.hear("What is [memory] pizza?")
    assert rocky.prompt[-1].count("[") == 1
    assert rocky.prompt[-1].endswith("\n[never taught]")


def test_a_wrong_guess_gives_way_to_what_he_was_taught(rocky):
    rocky.memory.facts.add("My cat is Miso")
    assert rocky.hear("Who is my cat?", "Felix.").text == "Rocky remember: your cat is Miso."


def test_the_judge_corrects_the_next_turn_and_keeps_the_cache(rocky):
    verdict = {"off_path": True, "say": '{"is": "a fact about Earth things"}'}
    rocky.script(verdict, {"say": "People drink milk."})
    rocky.hear("Hello.")
    rocky.idle()
    judged, prefilled = (request["messages"] for request in list(rocky.server.requests)[-2:])
    assert judged[:-1] == prefilled[:-1]
    assert rocky.hear("Okay.", "Good.").text.startswith("Before, Rocky say People drink milk.")
    assert rocky.hear("Okay.").text == "Good."


def test_without_the_guard_nothing_is_held_back(start_rocky):
    assert start_rocky(naivety_guard=False).hear("What is sushi?", "Rice.").text == "Rice."


@pytest.mark.parametrize(
    "line", ["How are you doing?", "Are you cosy?", "Do you snore?", "How do I fix a wobbly gear?"]
)
def test_a_question_about_him_or_his_lore_is_left_to_the_model(start_rocky, line):
    assert start_rocky(capable="never").hear(line, "Good.").text == "Good."
