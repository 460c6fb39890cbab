import asyncio

import pytest

from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message, ModelError
from rocky_brain.llm.ollama_model import OllamaModel
from rocky_brain.llm.scripted_ollama import MODEL, Rule
from rocky_brain.settings import ConversationSettings
from rocky_common.errors import RockyError
from rocky_models.tuned_card import Card

HELLO = [Message("user", "Hello")]


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"fail": "out of memory"}, "out of memory"),
        ({"say": "Good", "fail": "the runner died"}, "the runner died"),
        ({"stall": 30}, "stalled"),
        ({"say": ""}, "empty reply"),
        ({"say": "*nods* 🙂"}, "empty reply"),
    ],
)
def test_a_failure_names_its_cause_and_the_next_turn_works(start_rocky, rule, cause):
    rocky = start_rocky(model_timeout=1.5 if "stall" in rule else 20.0)
    rocky.script(rule)
    with pytest.raises(ModelError, match=cause):
        rocky.hear("Hello")
    assert rocky.hear("Hello", "Good.").text == "Good."


def test_history_ends_where_he_was_cut_off(rocky):
    rocky.hear("Hello", "One. Two. Three.", cut_after=2)
    rocky.hear("Well.")
    assert rocky.prompt[-3:] == ["Hello", "One. Two.", "Well."]


@pytest.mark.parametrize(("written", "read"), [('{"a": 1}', {"a": 1}), ('{"a": ', {}), ("[]", {})])
def test_a_form_is_an_object_or_empty(ollama_server, written, read):
    ollama_server.rules = [Rule(off_path=True, say=written)]
    model = OllamaModel(ConversationSettings(MODEL, ollama_server.url), 2048)
    assert asyncio.run(model.fill_in(HELLO, {"type": "object"}, 10)) == read


def sent(server, template, call):
    """The last message that a model with this template is sent."""
    server.template = template
    asyncio.run(call(OllamaModel(ConversationSettings(MODEL, server.url), 2048)))
    return server.requests[-1]["messages"][-1]


@pytest.mark.parametrize(
    ("template", "role"), [(chatml.STOCK, chatml.STILL_SPEAKING), ("{{ .Prompt }}", "user")]
)
def test_words_read_ahead_are_left_open_if_the_template_can(ollama_server, template, role):
    assert sent(ollama_server, template, lambda model: model.prefill(HELLO))["role"] == role


@pytest.mark.parametrize(("trained_on", "sent_count"), [("Sort.", 2), ("Sort it.", 4)])
def test_a_tuned_model_is_spared_the_examples_of_a_job_that_it_was_trained_on(
    ollama_server, trained_on, sent_count
):
    fixed = [("system", "Sort."), ("user", "b a"), ("assistant", "a b")]
    job = [*(Message(*each, fixed=True) for each in fixed), *HELLO]
    template = chatml.tuned(Card("stock", {"first": "Be Rocky."}, {trained_on: "Job: sort."}))
    sent(ollama_server, template, lambda model: model.fill_in(job, {"type": "object"}, 1))
    assert len(ollama_server.requests[-1]["messages"]) == sent_count


def test_a_model_tuned_by_0_3_0_gets_its_own_prompt_and_all_of_a_jobs_examples(ollama_server):
    card = '{"base":"b","prompts":{"first":"Be Rocky."},"tools":["keep_watch"],"version":1}'
    for stage, expected in ("first", ["Be Rocky."]), ("", ["Rules.", "Example."]):
        fixed = [
            Message(*each, stage, True) for each in [("system", "Rules."), ("user", "Example.")]
        ]
        template = "{{/* rocky " + card + " */}}"
        sent(ollama_server, template, lambda model, fixed=fixed: model.prefill(fixed + HELLO))
        request = ollama_server.requests[-1]
        assert [each["content"] for each in request["messages"]] == [*expected, "Hello"]
        assert not request.get("tools")


@pytest.mark.parametrize("name", ["glm-4.6:cloud", "gpt-oss:120b-cloud"])
def test_nothing_is_sent_to_a_model_in_the_cloud(ollama_server, name):
    model = OllamaModel(ConversationSettings(name, ollama_server.url), 2048)
    with pytest.raises(RockyError, match="only local models"):
        asyncio.run(model.prefill(HELLO))
    assert not ollama_server.requests


@pytest.mark.parametrize(
    ("chances", "shares"),
    [({"Yes": 0.1, "No": 0.3, "Maybe": 0.6}, [0.25, 0.75]), ({}, [1.0, 0.0])],
)
def test_a_choice_comes_from_logprobs_or_else_from_an_enum(ollama_server, chances, shares):
    ollama_server.rules = [Rule(chances=chances)]
    model = OllamaModel(ConversationSettings(MODEL, ollama_server.url), 2048)
    assert list(asyncio.run(model.choose(HELLO, ["Yes", "No"])).values()) == pytest.approx(shares)


def test_a_model_that_cannot_stop_reasoning_is_refused_with_advice(ollama_server):
    def warm_up(answer):
        ollama_server.rules = [Rule(say=answer)]
        model = OllamaModel(ConversationSettings(MODEL, ollama_server.url), 2048)
        asyncio.run(model.prefill(HELLO))

    ollama_server.capabilities.append("thinking")
    warm_up("yes")
    with pytest.raises(ModelError, match="choose an instruct model"):
        warm_up("Okay, the user wants one word.</think>yes")
