"""The training data and its checks, the tuned prompt, and the gate's small parts."""

import asyncio
import contextlib
import json
import random
import re
import threading
import typing
from collections import Counter
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_brain.character.persona import load_persona
from rocky_brain.learning import extraction
from rocky_brain.llm import chatml
from rocky_brain.llm.ollama_model import SLOT_LABELS, OllamaModel
from rocky_brain.llm.scripted_ollama import MODEL, Rule, ScriptedOllama
from rocky_brain.memory.store import Memory
from rocky_brain.mind import prompt
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind, ReplyRequest
from rocky_brain.settings import ConversationSettings
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_models.tuned_card import Card, card_of
from rocky_skills import request as skill_request
from rocky_tuning import DATA, data_checks, dialogue, memorisation, style, templates
from rocky_tuning.dialogue import Dialogue, Turn
from rocky_tuning.examination import SURE
from rocky_tuning.families import Family
from rocky_tuning.job import Recipe, write_job
from rocky_tuning.job_examples import Extraction, JobExample, all_jobs, request_questions
from rocky_tuning.probes import load_probes
from rocky_tuning.scoring import Count
from rocky_tuning.training_data import (
    card_for,
    dialogues_in,
    epoch,
    job_examples_in,
    load_training_data,
)

GOOD = Turn("I mended it.", rocky="Good work! Rocky like mended things. Which part broke?")
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@pytest.fixture(scope="module")
def persona():
    return load_persona()


@pytest.fixture(scope="module")
def shipped(persona):
    return data_checks.apart_from(load_probes(), load_training_data(persona))


@pytest.fixture
def card(persona, shipped):
    return card_for("a/base", persona, shipped)


@pytest.fixture
def server(card):
    """It serves a tuned model."""
    with ScriptedOllama() as made:
        made.template = chatml.tuned(card)
        threading.Thread(target=made.serve_forever, args=[0.01], daemon=True).start()
        yield made
        made.shutdown()


def last_prompt(server):
    return [(each["role"], each["content"]) for each in server.requests[-1]["messages"]]


def as_sent(messages):
    return [(each.role, each.content) for each in messages]


def test_the_shipped_data_teaches_the_jobs_and_is_apart_from_the_probes(shipped):
    jobs = Counter(each.job for each in job_examples_in(shipped))
    assert set(jobs) >= {Job.EXTRACT, Job.COMPARE, Job.ERASE, "asked", "arguments"}
    assert min(jobs.values()) > 100
    lines = {turn.teacher for each in dialogues_in(shipped) for turn in each.turns}
    lines |= {each.said for each in job_examples_in(shipped)}
    assert lines.isdisjoint(load_probes().lines)


def test_each_jobs_cases_are_laid_out_as_its_own_worked_examples(shipped):
    def labels(case):
        return set(re.findall(r"(?m)^([A-Z][\w, ]*): ", case))

    for name in {each.job for each in job_examples_in(shipped)}:
        job = all_jobs()[name]
        taught = [labels(each.case) for each in job_examples_in(shipped) if each.job == name]
        assert set().union(*taught) <= set().union(*(labels(case) for case, _ in job.examples))


def test_an_epoch_has_every_answer_once_and_every_question_has_the_particle(shipped, persona, card):
    made = epoch(shipped, persona, card, random.Random(1))
    written = [each.content for step in made for each in step if each.role == "assistant"]
    turns = sum(len(each.turns) for each in dialogues_in(shipped))
    assert len(written) == turns + len(job_examples_in(shipped))
    talk = (step for step in made if step[0].content in card.prompts.values())
    replies = (each.content for step in talk for each in step if each.role == "assistant")
    assert all(all(style.questions(reply, "question")) for reply in replies)


def test_a_slot_keeps_its_value_through_an_example_and_a_numbered_one_differs():
    slots = {"pet": ["owl/hoots", "dog/barks"]}
    made = {
        templates.filled("A {pet} {pet.1}. {Pet2}{!|?}", slots, random.Random(seed))
        for seed in range(40)
    }
    assert made == {x + end for x in ("An owl hoots. Dog", "A dog barks. Owl") for end in "!?"}


@seeded
@given(st.lists(st.sampled_from(["{", "}", "|", "a", "{a}", "{b}", "{a.1}", " "])).map("".join))
def test_any_template_is_filled_in_whole_or_refused(template):
    with contextlib.suppress(ValueError):
        text = templates.filled(template, {"a": ["x"], "b": ["{b}"]}, random.Random(1))
        assert not set(text) & set("{}")


def test_a_line_of_a_family_becomes_turns_with_their_notes():
    line = "[recalled: I ski + I skate] [speaker: Al] What now? => Ski. // [untaught] Why? => Hm."
    [made] = Family(line).examples("", {})
    assert made.turns == (
        Turn("What now?", ("I ski", "I skate"), speaker="Al", rocky="Ski."),
        Turn("Why?", untaught=True, rocky="Hm."),
    )


def test_what_a_family_makes_that_is_like_a_probe_is_left_out():
    lines = "\n".join(f"What do {x} lay, and how often? => Hm." for x in ("hens", "newts"))
    [kept] = data_checks.apart_from(load_probes(), [*Family(lines).examples("", {})])
    assert "newts" in kept.turns[0].teacher


def test_a_tuned_model_is_sent_live_the_reply_prompt_that_it_was_trained_on(
    server, persona, card, tmp_path, monkeypatch
):
    monkeypatch.setattr(dialogue, "_AGES", [0])  # it was told today
    turn = Turn("What is my cat called?", ("My cat is called Miso",), rocky="Your cat is Miso.")
    server.rules = [Rule(say=turn.rocky)]
    settings = ConversationSettings(MODEL, server.url, curiosity_every=0)

    async def hear(memory):
        services = BrainServices(persona, memory, None, settings)
        mind = Mind(OllamaModel(settings, 2048), services, settings, Health(lambda *_: None))
        mind.commit(request := ReplyRequest(turn.teacher))
        return [piece async for piece in mind.reply(request)]

    with Memory(tmp_path) as memory:
        memory.facts.add(*turn.recalled)
        asyncio.run(hear(memory))
    [trained] = epoch([Dialogue("", "telegraphic", (turn,))], persona, card, random.Random())
    assert last_prompt(server) == as_sent(trained[:-1])


@pytest.mark.parametrize("label", ["", SLOT_LABELS[0]])
@pytest.mark.parametrize("job", [Job.EXTRACT, Job.COMPARE])
def test_a_tuned_model_is_sent_live_the_short_job_prompt_that_it_was_trained_on(
    server, shipped, card, job, label
):
    example = next(each for each in job_examples_in(shipped) if each.job == job)

    async def ask():
        # A model that the server has not loaded yet gets its cache slots labelled.
        model = OllamaModel(ConversationSettings("tuned" if label else MODEL, server.url), 2048)
        await model.prefill([GOOD.message()])
        if job is Job.COMPARE:
            await Jobs(model).choose(job, example.case)
        else:
            await Jobs(model).fill_in(job, example.case, extraction.SCHEMA, 9)

    asyncio.run(ask())
    assert last_prompt(server) == as_sent(example.messages(card, label)[:-1])
    assert last_prompt(server) == [("system", f"{label}Job: {job}."), ("user", example.case)]


def test_the_answers_that_are_taught_and_judged_are_those_that_the_mind_takes():
    kinds = typing.get_args(typing.get_type_hints(Extraction)["kind"])
    assert set(kinds) == set(extraction.SCHEMA["properties"]["kind"]["enum"])
    assert SURE >= skill_request._YES


def test_a_request_is_taught_and_judged_in_the_words_in_which_a_skill_asks(server):
    jobs = Jobs(OllamaModel(ConversationSettings(MODEL, server.url), 2048))
    does = "look at something with its camera"
    asyncio.run(skill_request.Request("See?", "", datetime.min, jobs, does=does).confirmed())
    assert last_prompt(server)[-1] == ("user", request_questions("See?")["look"][1])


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
        card_of("x", Card("base", {"a": "b"}, version=3).as_comment())


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"rocky": "Good."}, "has 1 words"),
        ({"rocky": "very " * 61}, "has 61 words"),
        ({"rocky": "[happy] " + GOOD.rocky}, "opens with a tag"),
        ({"rocky": GOOD.rocky + " [dance]"}, "unknown tag [dance]"),
        ({"teacher": "So, what do HENS lay"}, "too like the gate's probe"),
        ({"rocky": ""}, "there is no reply"),
    ],
)
def test_a_bad_turn_is_named(persona, changes, problem):
    dialogues = [Dialogue("mine.yaml", "fluent", (replace(GOOD, **changes),))]
    [found] = data_checks.problems(dialogues, persona, load_probes())
    assert found.startswith("mine.yaml")
    assert problem in found


def test_a_catchphrase_and_a_copied_dialogue_are_named(persona):
    dialogues = [Dialogue("", "fluent", (GOOD,))] * 4
    found = "\n".join(data_checks.problems(dialogues, persona, load_probes()))
    assert "is a catchphrase" in found
    assert "4 dialogues open with" in found


def test_a_job_example_that_is_a_probe_or_is_there_twice_is_named(persona):
    line = load_probes().requests[0].teacher
    twice = [JobExample("mine.yaml", Job.ERASE, line, line, x) for x in ("yes", "no")]
    found = "\n".join(data_checks.problems(twice, persona, load_probes()))
    assert "too like the gate's probe" in found
    assert "2 examples have" in found


def test_dialogues_of_0_3_0_that_call_no_tool_load_and_leave_the_jobs_their_examples(
    persona, tmp_path
):
    text = "{version: 1, stages: {fluent: [[{teacher: Hi, rocky: Hello, untaught: true}]]}}"
    (tmp_path / "a.yaml").write_text(text)
    data = load_training_data(persona, tmp_path)
    assert data == [Dialogue("a.yaml", "fluent", (Turn("Hi", untaught=True, rocky="Hello"),))]
    assert not card_for("base", persona, data).jobs


def test_probes_of_version_2_gain_the_shipped_sets_that_they_lack(tmp_path, monkeypatch):
    shipped = load_probes()
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    (tmp_path / "character").mkdir()
    old = (DATA / "probes.yaml").read_text().partition("\nvisits:")[0]
    (tmp_path / "character" / "probes.yaml").write_text(old.replace("version: 3", "version: 2"))
    assert load_probes() == replace(shipped, version=2)


def test_probes_of_0_3_0_are_refused_with_the_upgrade_step(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    (tmp_path / "character").mkdir()
    (tmp_path / "character" / "probes.yaml").write_text("{version: 1, tools: [], no_tools: []}")
    with pytest.raises(RockyError, match="replace `tools` and `no_tools` with `facts`"):
        load_probes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "no .yaml file"),
        ("stages: {fluant: []}", "did you mean 'fluent'"),
        ("[", "a.yaml"),
        ("stages: {fluent: [[{teacher: Bye, tool: keep_watch}]]}", "a.yaml.*Delete `tool`"),
        ("stages: {fluent: [[{teacher: Bye, roky: Bye}]]}", "did you mean 'rocky'"),
        ("facts: [{said: I ski.}]", "kind fact needs `facts`"),
        ("facts: [{said: I ski., kind: chat, facts: [I ski]}]", "takes no `facts`"),
        ("facts: [{said: I ski., facts: [I keep bees]}]", "does not come from what was said"),
        ("requests: {dance: [Dance.]}", "'sleep'"),
        ("families: [{lines: Hello.}]", "a.yaml: 'Hello.': it has no ` => `"),
        ("families: [{lines: '{wondr} => Hm.'}]", "did you mean 'wonder'"),
        ("families: [{lines: '[recaled: x] Hi => Hm.'}]", "recaled"),
        ("families: [{job: erase, lines: Hi => maybe}]", "answer 'maybe'"),
        ("families: [{job: dance, lines: Hi => no}]", "job 'dance'"),
    ],
)
def test_a_bad_folder_of_dialogues_is_refused(persona, tmp_path, text, cause):
    if text:
        (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(RockyError, match=cause):
        load_training_data(persona, tmp_path)


def test_only_the_same_job_shares_a_folder(shipped, persona, card, tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    shipped = shipped[::20]
    runs = [(Recipe(), shipped)] * 2 + [(Recipe(rank=8), shipped), (Recipe(), shipped[1:])]
    folders = [write_job(recipe, tmp_path, persona, card, data) for recipe, data in runs]
    assert folders[0] == folders[1]
    assert len(set(folders)) == 3
    job = json.loads((folders[0] / "job.json").read_text())
    learned = {text for step in job["steps"] for row in step for text, written in row if written}
    assert not any("\n[" in text or chatml.START in text for text in learned)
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
    passages = memorisation.read_passages(file)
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
    monkeypatch.setattr(memorisation, "MAX_BYTES", 1000)
    (tmp_path / "book").write_bytes(content)
    with pytest.raises(RockyError, match=cause):
        memorisation.read_passages(tmp_path / "book")
