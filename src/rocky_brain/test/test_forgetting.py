import pytest

from rocky_brain.llm.language_model import ModelError

CODE, CAT = "The gate code is zanzibar", "My cat is Miso"
FRIENDS = ["My friend Ann plays chess", "My friend Bob rows"]


@pytest.mark.parametrize("thought_over", [True, False])
def test_he_erases_what_was_meant_says_so_and_leaves_it_nowhere(rocky, thought_over):
    rocky.teach(CAT)
    (rocky.teach if thought_over else rocky.hear)(CODE)
    rocky.hear("What is the gate code?")
    rocky.memory.database.back_up_if_due()
    said = rocky.hear("Forget the gate code.\n")
    assert (said.tools, "zanzibar" in said.text) == (["forget_fact"], True)
    assert "zanzibar" not in rocky.on_disk + rocky.context
    rocky.teach("Hello.")
    assert rocky.facts == [CAT]
    assert "zanzibar" not in rocky.on_disk + rocky.context


@pytest.mark.parametrize("first", ["hear", "teach"])
def test_what_was_said_twice_does_not_come_back(rocky, first):
    getattr(rocky, first)(CODE)
    rocky.hear(f"{CODE}.")
    assert rocky.hear("Forget the gate code.").tools == ["forget_fact"]
    rocky.idle()
    assert "zanzibar" not in rocky.on_disk


def test_a_question_about_the_fact_that_he_has_yet_to_think_over_goes_with_it(rocky):
    rocky.teach(CODE)
    rocky.hear("Is the gate code zanzibar?")
    rocky.hear("Is the gate painted?")
    rocky.hear("Forget the gate code.")
    assert (rocky.pending, "zanzibar" in rocky.on_disk) == (["Is the gate painted?"], False)


def test_a_question_of_his_that_repeated_the_fact_goes_with_it(rocky):
    rocky.hear(CODE, "Good. Why zanzibar, question?")
    rocky.idle()
    rocky.teach(CAT, "Forget the gate code.")
    assert (rocky.facts, "zanzibar" in rocky.on_disk) == ([CAT], False)


def test_forget_that_means_the_last_thing_said_and_only_just_after_it(rocky):
    rocky.teach(CAT, "I keep bees.", "Forget that.")
    assert rocky.facts == [CAT]
    rocky.idle(600)
    assert rocky.hear("Forget that.").tools == []
    assert rocky.facts == [CAT]


def test_he_erases_nothing_when_nothing_fits(rocky):
    rocky.teach(CAT)
    assert rocky.hear("Forget my address.").tools == []
    assert (rocky.facts, rocky.pending) == ([CAT], [])


@pytest.mark.parametrize(
    ("answer", "left"),
    [("The chess one.", FRIENDS[1:]), ("Both.", []), ("Neither.", FRIENDS), ("Hello.", FRIENDS)],
)
def test_he_asks_when_several_fit(rocky, answer, left):
    rocky.teach(*FRIENDS)
    asked = rocky.hear("Forget my friend.").text
    assert ("Ann" in asked, "Bob" in asked, rocky.facts) == (True, True, FRIENDS)
    rocky.teach(answer)
    assert rocky.facts == left


def test_words_that_are_thought_over_while_he_asks_are_still_erased(rocky):
    for line in (*FRIENDS, "Forget my friend."):
        rocky.hear(line)
    rocky.idle()
    rocky.teach("The chess one.")
    assert (rocky.facts, "chess" in rocky.on_disk) == (FRIENDS[1:], False)


@pytest.mark.parametrize("between", ["Hello.", "Stop.", "The house is on fire!"])
def test_his_offer_holds_for_one_turn_even_if_that_is_cut_off(rocky, between):
    rocky.teach(*FRIENDS, "Forget my friend.")
    rocky.hear(between, cut_after=1)
    rocky.hear("Both.")
    assert rocky.facts == FRIENDS


def test_a_person_erases_their_own_fact_and_never_that_of_another(rocky):
    rocky.teach("My name is Ann.", speaker="Ann")
    rocky.teach("My name is Bob.", speaker="Bob")
    rocky.teach("Forget my name.", "Forget my name.", "Forget that.", speaker="ann")
    assert rocky.facts == ["My name is Bob"]


def test_no_verdict_of_the_model_erases_without_a_request(rocky):
    rocky.teach(CAT)
    eager = {"forget": 1.0, "yes": 1.0, "all": 1.0, "changed": 1.0}
    rocky.script({"chances": eager}, {"say": "Forget my cat. [forget_fact]"})
    rocky.teach("My cat is Mochi.", "What is my cat called?", "Hello.")
    assert [fact.text for fact in rocky.memory.facts.all(past=True)] == [CAT, "My cat is Mochi"]
    assert rocky.memory.erasures() == 0


def test_he_claims_no_erasure_that_failed(rocky):
    rocky.teach(CODE)
    with rocky.model_down(), pytest.raises(ModelError):
        rocky.hear("Forget the gate code.")
    rocky.memory.database.run("PRAGMA query_only = ON")
    said = rocky.hear("Forget the gate code.").text
    assert ("memory" in said, "zanzibar" in said, rocky.facts) == (True, False, [CODE])


def test_a_fact_that_the_owner_erases_in_mid_reply_stays_out_of_the_visit(rocky):
    async def erase():
        rocky.memory.forget_facts([1])

    rocky.teach(CODE)
    rocky.hear("What is the gate code?", "Zanzibar. Why zanzibar?", cut_after=1, meanwhile=erase)
    assert "zanzibar" not in rocky.context.lower()
    rocky.teach(CAT)
    assert "zanzibar" not in rocky.on_disk.lower()


def test_he_asks_about_a_fact_that_may_be_meant_and_does_not_say_that_he_has_none(rocky):
    rocky.teach("I bought Dad a drill.")
    rocky.script({"when": "Request:", "chances": {"yes": 0.3, "no": 0.7}})
    assert "drill" in rocky.hear("Forget what I bought Dad.").text
    assert rocky.facts == ["I bought Dad a drill"]
