"""The training data and its checks, the tuned prompt, and the gate's small parts."""

import json
import random
from collections import Counter
from dataclasses import replace

import ollama
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_brain.character.persona import load_persona
from rocky_brain.llm import chatml
from rocky_brain.mind import prompt
from rocky_common.errors import RockyError
from rocky_models.tuned_card import Card, card_of
from rocky_tuning import data_checks, recital, style
from rocky_tuning.dialogues import NEUTRAL, Dialogue, Turn, card_for, load_dialogues, visits
from rocky_tuning.job import Recipe, write_job
from rocky_tuning.probes import load_probes
from rocky_tuning.scoring import Count
from rocky_tuning.toolbox import Toolbox

GOOD = Turn("I mended it.", "Good work! Rocky like mended things. Which part broke, question?")
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@pytest.fixture(scope="module")
def persona():
    return load_persona()


@pytest.fixture(scope="module")
def shipped(persona):
    return load_dialogues(persona)


@pytest.fixture
def card(persona, monkeypatch):
    """Makes the model called "tuned" a small, tuned one."""
    card = Card("base", persona.tuned_prompts(), ("remember_fact",))

    async def show(_, name):
        template = chatml.tuned(card) if name == "tuned" else chatml.STOCK
        size = {"general.parameter_count": 3.6e8}
        return ollama.ShowResponse(template=template, model_info=size, capabilities=["tools"])

    monkeypatch.setattr(ollama.AsyncClient, "show", show)
    return card


def test_the_shipped_dialogues_cover_every_stage_with_a_sixth_neutral(shipped, persona):
    stages = Counter(each.stage for each in shipped)
    assert len(shipped) >= 400
    assert all(stages[stage.name] > 80 for stage in persona.growth)
    assert stages[NEUTRAL] / len(shipped) == pytest.approx(0.16, abs=0.01)


def test_an_epoch_has_every_turn_once(shipped, persona, card):
    made = visits(shipped, persona, card, random.Random(1))
    written = Counter(repr(each) for visit in made for each in visit[1:])
    assert written == Counter(repr(m) for each in shipped for t in each.turns for m in t.messages())
    assert all(visit[0].role == "system" for visit in made)


def test_a_tuned_model_is_sent_live_what_it_was_trained_on(start_rocky, persona, card):
    taught = {"text": "My cat is Miso"}
    stored = {"tool": "remember_fact", "arguments": taught, "result": "stored: My cat is Miso"}
    turns = (
        Turn("My cat is Miso.", "Miso! Good name.", **stored, then="She is old, question?"),
        Turn("What is my cat called?", "Rocky remember: your cat is Miso.", ("My cat is Miso",)),
    )
    rocky = start_rocky(model="tuned")
    call = {"name": "remember_fact", "arguments": taught}
    rocky.script({"when": "stored", "say": turns[0].then}, {"say": turns[0].rocky, "tools": [call]})
    assert rocky.hear(turns[0].teacher).text == turns[0].said
    assert rocky.facts == ["My cat is Miso"]
    rocky.hear(turns[1].teacher, "Good.")

    [trained] = visits([Dialogue("", "telegraphic", turns)], persona, card, random.Random())
    assert rocky.prompt == [message.content for message in trained]
    assert [tool["function"]["name"] for tool in rocky.server.requests[-1]["tools"]] == [
        call["name"]
    ]


def test_switching_the_model_switches_the_prompt_and_keeps_the_visit(rocky, persona, card):
    rocky.hear("Hello", "Hello, friend.")
    rocky.mind._model.name = "tuned"
    rocky.hear("Nice.", "Yes.")
    assert rocky.prompt == [card.prompt("telegraphic"), "Hello", "Hello, friend.", "Nice."]
    rocky.mind._model.name = "stock"
    rocky.hear("Okay.")
    assert rocky.prompt[:-5] == [message.content for message in prompt.opening(persona, 0)]
    assert not rocky.server.requests[-1].get("tools")


@pytest.mark.parametrize(("facts", "stage"), [(59, "telegraphic"), (300, "fluent")])
def test_the_tuned_prompt_follows_his_growth(persona, card, facts, stage):
    [system] = card.shorten(prompt.opening(persona, facts))
    assert stage in system.content


@seeded
@given(st.lists(st.sampled_from(["*/}}", "{{", "\n", '"', "\\", "%s", "*", "é李"])).map("".join))
def test_any_prompt_survives_the_template(text):
    card = Card(text, {"stage": text})
    assert card_of("x", chatml.tuned(card)) == card
    assert chatml.tuned(card).count("*/") == 1


def test_a_card_from_a_later_version_is_an_error_and_not_a_stock_model():
    with pytest.raises(RockyError, match="tune it again"):
        card_of("x", Card("base", {"a": "b"}, version=2).as_comment())


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"rocky": "Good."}, "has 1 words"),
        ({"rocky": "very " * 61}, "has 61 words"),
        ({"rocky": GOOD.rocky.replace(", question", "")}, "does not end in"),
        ({"rocky": "[happy] " + GOOD.rocky}, "opens with a tag"),
        ({"rocky": GOOD.rocky + " [dance]"}, "unknown tag [dance]"),
        ({"teacher": "So, what do HENS lay"}, "too like the gate's probe"),
        ({"tool": "remember"}, "did you mean 'remember_fact'"),
        ({"tool": "remember_fact"}, "text: Field required"),
        ({"tool": "keep_watch", "result": "ok"}, "go together"),
    ],
)
def test_a_bad_turn_is_named(rocky, persona, changes, problem):
    dialogues = [Dialogue("mine.yaml", "fluent", (replace(GOOD, **changes),))]
    tools = Toolbox(rocky.faculties.tools)
    [found] = data_checks.problems(dialogues, persona, load_probes(), tools)
    assert found.startswith("mine.yaml")
    assert problem in found


def test_a_catchphrase_and_a_copied_dialogue_are_named(rocky, persona):
    dialogues = [Dialogue("", "fluent", (GOOD,))] * 4
    tools = Toolbox(rocky.faculties.tools)
    found = "\n".join(data_checks.problems(dialogues, persona, load_probes(), tools))
    assert "is a catchphrase" in found
    assert "4 dialogues open with" in found


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "no .yaml file"), ("stages: {fluant: []}", "did you mean 'fluent'"), ("[", "a.yaml")],
)
def test_a_bad_folder_of_dialogues_is_refused(persona, tmp_path, text, cause):
    if text:
        (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(RockyError, match=cause):
        load_dialogues(persona, tmp_path)


def test_only_the_same_job_shares_a_folder(shipped, persona, tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    card = card_for("a/base", persona, shipped)
    runs = [(Recipe(), shipped)] * 2 + [(Recipe(rank=8), shipped), (Recipe(), shipped[1:])]
    folders = [write_job(recipe, tmp_path, persona, card, data) for recipe, data in runs]
    assert folders[0] == folders[1]
    assert len(set(folders)) == 3
    job = json.loads((folders[0] / "job.json").read_text())
    learned = {text for step in job["steps"] for text, written in step if written}
    assert not any("[memory:" in text or chatml.START in text for text in learned)
    assert len(job["held_out"]) > 1


@pytest.mark.parametrize(
    ("reply", "expected"),
    [("Why, question? How?", [True, False]), ("Why? Question?", [False, False]), ("No.", [])],
)
def test_the_particle_is_counted_for_each_question(reply, expected):
    assert style.questions(reply, "question") == expected


def test_an_interval_is_wilsons():
    assert Count(8, 10).interval == pytest.approx((0.490, 0.943), abs=0.001)


@seeded
@given(st.integers(0, 500), st.integers(0, 500))
def test_an_interval_holds_its_rate(good, bad):
    count = Count(good, good + bad)
    assert 0 <= count.interval[0] <= count.rate <= count.interval[1] <= 1


@seeded
@given(length=st.integers(70, 3000), gap=st.sampled_from([" ", "\r\n", "\t", "\xa0"]))
def test_passages_are_whole_and_apart_however_the_text_was_saved(tmp_path_factory, length, gap):
    file = tmp_path_factory.mktemp("text") / "book.txt"
    file.write_text(gap.join(f"w{n}" for n in range(length)), "utf-8-sig")
    passages = recital.read_passages(file)
    words = " ".join(f"{each.beginning} {each.rest}" for each in passages).split()
    assert len(set(words)) == 70 * len(passages) > 0
    assert "\ufeff" not in words[0]
    assert passages[0].is_recited_in(f"Well, {passages[0].rest.upper()}!")
    assert not passages[0].is_recited_in(passages[0].beginning)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"too short", "has 2 words"), (b"\xff\xfeb\x00", "UTF-8"), (b"x" * 1001, "the limit")],
)
def test_a_held_out_text_that_cannot_serve_is_refused(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(recital, "MAX_BYTES", 1000)
    (tmp_path / "book").write_bytes(content)
    with pytest.raises(RockyError, match=cause):
        recital.read_passages(tmp_path / "book")
