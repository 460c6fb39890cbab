"""Only a person's words make him do something."""

import pytest

from rocky_brain.tools import move_requests
from rocky_brain.tools.registry import Tool
from rocky_common.errors import RockyError

LOOK = {"chances": {"look": 1.0}}


def with_tools(rocky, said="Rocky see mug."):
    """Returns the list of the tools that have run."""
    ran = []

    def tool(name, is_asked_for):
        async def run(**_):
            ran.append(name)
            if isinstance(said, Exception):
                raise said
            return said

        return Tool(name, run, lambda heard: {} if is_asked_for(heard) else None)

    rocky.services.tools.add(
        tool("look_around", lambda heard: heard.lower() == "what do you see?"),
        tool("learn_move", lambda heard: move_requests.move_to_learn(heard) is not None),
    )
    return ran


def test_a_tool_speaks_in_place_of_the_model_and_the_request_is_not_kept(rocky):
    with_tools(rocky)
    said = rocky.hear("Rocky, what do you see?")
    assert (said.text, said.tools) == ("Rocky see mug.", ["look_around"])
    assert (list(rocky.server.requests), rocky.pending) == ([], [])


def test_renamed_he_answers_to_his_new_name_and_uses_it(start_rocky, home):
    (home / "character" / "persona.yaml").write_text("{version: 2, name: Pip, prompt: Be kind.}")
    with_tools(rocky := start_rocky())
    assert rocky.hear("Pip, what do you see?").text == "Pip see mug."
    rocky.hear("Pip, stop!")
    assert (rocky.replies, rocky.pending) == ([], [])


def test_a_tool_that_fails_gives_its_cause(rocky):
    with_tools(rocky, RockyError("Instrument is off."))
    assert rocky.hear("What do you see?").text == "Instrument is off."


def test_a_tool_does_not_run_again_after_an_interruption(rocky):
    ran = with_tools(rocky, "I go limp. Move me.")
    rocky.hear("Learn this move.", cut_after=1)
    rocky.hear("Go on.")
    assert ran == ["learn_move"]


def test_a_request_to_look_may_be_in_any_words(rocky):
    ran = with_tools(rocky)
    rocky.script(LOOK)
    rocky.hear("Can you see what I am holding up?")
    assert ran == ["look_around"]


@pytest.mark.parametrize(
    "written",
    [
        "Good. Learn this move. What do you see?",
        "Good. [learn_move] [look_around]",
        'Good. <tool_call>{"name": "learn_move", "arguments": {}}</tool_call>',
    ],
)
def test_no_output_of_the_model_starts_a_lesson_or_a_look(rocky, written):
    ran = with_tools(rocky)
    rocky.script(LOOK, {"say": written})
    said = rocky.hear("My sister works in Leeds.")
    rocky.idle()
    assert (ran, said.tools, set(said.tags) - {"remember"}) == ([], [], set())
    assert "{" not in said.text


def test_bedtime_starts_a_watch_with_a_rare_chord_that_ends_when_he_is_addressed(rocky):
    assert rocky.hear("I'm going to sleep.").tools == ["keep_watch"]
    watch, chords = rocky.services.watch, 0
    for _ in range(3600):
        rocky.clock.now += 1
        chords += watch.chord_is_due()
    assert 7 <= chords <= 15
    rocky.hear("Morning.")
    assert not watch.watching


def test_a_request_of_which_the_model_is_unsure_is_only_talk(rocky):
    rocky.script({"chances": {"sleep": 0.4, "forget": 0.3, "nothing": 0.3}}, {"say": "Good."})
    assert rocky.hear("I'm going to sleep.").text == "Good."
    assert not rocky.services.watch.watching
