"""The training data and its checks, the tuned prompt, and the gate's small parts."""

import asyncio
import json
import random
import threading
import typing
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rocky_brain.character.persona import load_persona
from rocky_brain.learning import extraction
from rocky_brain.llm import chatml
from rocky_brain.llm.ollama_model import SLOT_LABELS, OllamaModel
from rocky_brain.llm.scripted_ollama import MODEL, Rule, ScriptedOllama
from rocky_brain.memory.store import Memory
from rocky_brain.mind import prompt, requests
from rocky_brain.mind.brain_services import BrainServices
from rocky_brain.mind.mind import Mind, ReplyRequest
from rocky_brain.settings import ConversationSettings
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_common.errors import RockyError
from rocky_common.health import Health
from rocky_models.tuned_card import Card, card_of
from rocky_tuning import data_checks, memorisation, style
from rocky_tuning.job import Recipe, write_job
from rocky_tuning.job_examples import Extraction, JobExample, Request
from rocky_tuning.probes import load_probes
from rocky_tuning.scoring import SURE, Count
from rocky_tuning.training_data import (
    NEUTRAL,
    Dialogue,
    Turn,
    card_for,
    dialogues_in,
    epoch,
    job_examples_in,
    load_training_data,
)

GOOD = Turn("I mended it.", "Good work! Rocky like mended things. Which part broke, question?")
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


@pytest.fixture(scope="module")
def persona():
    return load_persona()


@pytest.fixture(scope="module")
def shipped(persona):
    return load_training_data(persona)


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


def test_the_shipped_data_covers_every_stage_and_both_jobs_with_a_sixth_neutral(shipped, persona):
    stages = Counter(each.stage for each in dialogues_in(shipped))
    assert stages.total() >= 400
    assert all(stages[stage.name] > 60 for stage in persona.growth)
    assert stages[NEUTRAL] / stages.total() == pytest.approx(1 / 6, abs=0.02)
    jobs = Counter(each.job for each in job_examples_in(shipped))
    assert min(jobs[Job.EXTRACT], jobs[Job.REQUEST]) > 60


def test_an_epoch_has_every_answer_once(shipped, persona, card):
    made = epoch(shipped, persona, card, random.Random(1))
    written = Counter(each.content for step in made for each in step if each.role == "assistant")
    replies = Counter(turn.rocky for each in dialogues_in(shipped) for turn in each.turns)
    assert written == replies + Counter(each.answer for each in job_examples_in(shipped))
    assert all(step[0].role == "system" for step in made)


def test_a_tuned_model_is_sent_live_the_reply_prompt_that_it_was_trained_on(
    server, persona, card, tmp_path
):
    turn = Turn("What is my cat called?", "Your cat is Miso.", ("My cat is called Miso",))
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
@pytest.mark.parametrize("job", [Job.EXTRACT, Job.REQUEST])
def test_a_tuned_model_is_sent_live_the_short_job_prompt_that_it_was_trained_on(
    server, shipped, card, job, label
):
    example = next(each for each in job_examples_in(shipped) if each.job is job)

    async def ask():
        # A model that the server has not loaded yet gets its cache slots labelled.
        model = OllamaModel(ConversationSettings("tuned" if label else MODEL, server.url), 2048)
        await model.prefill(GOOD.messages()[:1])
        if job is Job.REQUEST:
            await Jobs(model).choose(job, example.case)
        else:
            await Jobs(model).fill_in(job, example.case, extraction.SCHEMA, 9)

    asyncio.run(ask())
    assert last_prompt(server) == as_sent(example.messages(card, label)[:-1])
    assert last_prompt(server) == [("system", f"{label}Job: {job}."), ("user", example.case)]


def test_the_answers_that_are_taught_and_judged_are_those_that_the_mind_takes(server):
    jobs = Jobs(OllamaModel(ConversationSettings(MODEL, server.url), 2048))
    assert set(asyncio.run(jobs.choose(Job.REQUEST, "Hm."))) == set(typing.get_args(Request))
    kinds = typing.get_args(typing.get_type_hints(Extraction)["kind"])
    assert set(kinds) == set(extraction.SCHEMA["properties"]["kind"]["enum"])
    assert SURE >= requests._SURE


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
        ({"rocky": GOOD.rocky.replace(", question", "")}, "does not end in"),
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
    twice = [JobExample("mine.yaml", Job.REQUEST, line, line, x) for x in ("forget", "nothing")]
    found = "\n".join(data_checks.problems(twice, persona, load_probes()))
    assert "too like the gate's probe" in found
    assert "2 examples have" in found


def test_dialogues_of_0_3_0_that_call_no_tool_load_and_leave_the_jobs_their_examples(
    persona, tmp_path
):
    text = "{version: 1, stages: {fluent: [[{teacher: Hi, rocky: Hello, untaught: true}]]}}"
    (tmp_path / "a.yaml").write_text(text)
    data = load_training_data(persona, tmp_path)
    assert data == [Dialogue("a.yaml", "fluent", (Turn("Hi", "Hello", untaught=True),))]
    assert not card_for("base", persona, data).jobs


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
    ],
)
def test_a_bad_folder_of_dialogues_is_refused(persona, tmp_path, text, cause):
    if text:
        (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(RockyError, match=cause):
        load_training_data(persona, tmp_path)


def test_only_the_same_job_shares_a_folder(shipped, persona, card, tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    runs = [(Recipe(), shipped)] * 2 + [(Recipe(rank=8), shipped), (Recipe(), shipped[1:])]
    folders = [write_job(recipe, tmp_path, persona, card, data) for recipe, data in runs]
    assert folders[0] == folders[1]
    assert len(set(folders)) == 3
    job = json.loads((folders[0] / "job.json").read_text())
    learned = {text for step in job["steps"] for text, written in step if written}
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
