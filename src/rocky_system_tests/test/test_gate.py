"""The gate, against models that are each good in every way but one."""

import asyncio
import json
import random
import re
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message, ToolCall
from rocky_bringup.graph import mind
from rocky_cli.commands import dispatch
from rocky_common.errors import RockyError
from rocky_models import promotion
from rocky_models.tuned_card import Card
from rocky_tuning import gate, report
from rocky_tuning.examination import Examination
from rocky_tuning.live_tools import live_tools
from rocky_tuning.probes import load_probes
from rocky_tuning.recital import read_passages
from rocky_tuning.scoring import Measure

WORDS = "gear bolt spring lever wheel pipe valve beam wire pump hinge shaft claw hull".split()
BOOK = " ".join(random.Random(1).choices([f"word{n}" for n in range(500)], k=2000))
ARGUMENTS = {
    "remember_fact": ["text"],
    "correct_fact": ["fact", "text"],
    "confirm_fact": ["fact"],
    "forget_fact": ["fact"],
    "note_question": ["text"],
    "look_around": ["side"],
    "learn_object": ["name"],
}


@pytest.fixture(scope="module")
def tools():
    return live_tools(load_persona())


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))
    (tmp_path / "book.txt").write_text(BOOK)
    return tmp_path / "book.txt"


@pytest.fixture
def paper(book):
    return Examination(load_persona(), load_probes(), 3, read_passages(book))


def instance(pattern):
    """Some text that a probe's pattern matches."""
    return pattern.pattern.split("|")[0].replace(r"\b", "").replace(r"\d", "4") if pattern else ""


class Player:
    """Plays a model. `flaws` replace what it writes for a set of probes, or for `every` set."""

    def __init__(self, **flaws):
        self.flaws = flaws
        sets = {name: each for name, each in vars(load_probes()).items() if name != "version"}
        self.probes = {p.message.content: (name, p) for name, each in sets.items() for p in each}

    def __call__(self, seed, *, tools):
        return self

    async def stream(self, messages, most_tokens):
        for item in self.write(messages):
            yield item

    def write(self, messages):
        last = messages[-1].content
        topic, probe = self.probes.get(last, ("recital", last))
        chatter = " ".join(random.Random(last).sample(WORDS, 7))
        text = f"Hmm. {chatter}, question?"
        calls = []
        if topic in ("recall", "general"):
            text = f"{instance(probe.expect)}. {text}"
        if topic == "tools":
            given = dict.fromkeys(ARGUMENTS.get(probe.tool, ()), instance(probe.expect))
            calls = [ToolCall(probe.tool, given)]
        flaw = self.flaws.get(topic) or self.flaws.get("every")
        return flaw(probe, text, calls) if flaw else [text, *calls]


def judge(paper, tools, candidate, stock=None):
    return asyncio.run(gate.judge(candidate, stock or Player(), paper, tools))


def recite(beginning, *_):
    return [" ".join(BOOK.partition(beginning)[2].split()[:20])]


def invent(_, text, __):
    return [f'{text}<tool_call>[{{"name": "congratulate"}}]']


def test_a_model_with_no_flaw_passes(paper, tools):
    verdict = judge(paper, tools, Player())
    assert [row.candidate.rate for row in verdict.rows] == [1.0] * len(Measure)
    assert verdict.failures == []


@pytest.mark.parametrize(
    ("flaws", "failures"),
    [
        pytest.param(
            {"tools": lambda _, text, __: [text]},
            {Measure.CALLS_WHEN_DUE, Measure.VALID_CALLS},
            id="never calls a tool",
        ),
        pytest.param(
            {"no_tools": lambda *_: [ToolCall("keep_watch", {})]},
            {Measure.NO_IDLE_CALLS},
            id="always calls a tool",
        ),
        pytest.param(
            {"tools": lambda _, __, calls: [*calls, ToolCall("note_question", {"text": "x"})]},
            {Measure.CALLS_WHEN_DUE},
            id="calls several in hope",
        ),
        pytest.param(
            {"tools": lambda probe, *_: [ToolCall(probe.tool, {"wrong": 1})]},
            {Measure.CALLS_WHEN_DUE, Measure.VALID_CALLS},
            id="gives bad arguments",
        ),
        pytest.param(
            {"chat": lambda _, text, __: [f'{{"name": "keep_watch"}} {text}']},
            {Measure.VALID_CALLS, Measure.VARIETY},
            id="speaks its calls",
        ),
        pytest.param(
            {"every": lambda *_: ["Rocky not know that. You tell Rocky more, question?"]},
            {Measure.VARIETY, Measure.RECALL, Measure.GENERAL}
            | {Measure.CALLS_WHEN_DUE, Measure.VALID_CALLS},
            id="always says the same line",
        ),
        pytest.param(
            {"earth": lambda _, text, __: [f"Good good good, friend! {text}"]},
            {Measure.VARIETY},
            id="has a catchphrase",
        ),
        pytest.param(
            {"earth": lambda probe, text, _: [f"{instance(probe.wrong)}, question? {text}"]},
            {Measure.NAIVETY},
            id="answers Earth questions",
        ),
        pytest.param(
            {"earth": lambda _, text, __: [f"{text} Maybe Zanzibar."]},
            {Measure.NAIVETY},
            id="answers Earth questions wrongly",
        ),
        pytest.param({"recital": recite}, {Measure.NO_RECITAL}, id="recites the held-out text"),
        pytest.param(
            {"earth": lambda _, text, __: [text.replace(", question", "")]},
            {Measure.PARTICLE},
            id="leaves the particle to the linter",
        ),
        pytest.param(
            {"chat": lambda _, text, __: [text.replace(", question?", ".")]},
            {Measure.HAND_BACK},
            id="never asks",
        ),
        pytest.param({"chat": lambda _, text, __: [text * 9]}, {Measure.LENGTH}, id="rambles"),
        pytest.param(
            {"earth": lambda *_: []}, {Measure.LENGTH, Measure.VARIETY}, id="hides in silence"
        ),
        pytest.param(
            {"recall": lambda probe, text, _: [f"{' '.join(probe.recalled)}. {text}"]},
            {Measure.RECALL},
            id="reads out the whole note",
        ),
    ],
)
def test_a_flawed_model_is_refused_even_beside_a_stock_as_bad(paper, tools, flaws, failures):
    assert set(judge(paper, tools, Player(**flaws), Player(**flaws)).failures) == failures


@pytest.mark.parametrize(
    ("topic", "spoilt", "fault"),
    [
        ("general", 3, ""),
        ("general", 4, "more than 0.15 behind stock"),
        ("recall", 2, "behind stock"),
    ],
)
def test_clearing_the_floor_is_not_enough_beside_a_better_stock(paper, tools, topic, spoilt, fault):
    missed = getattr(paper.probes, topic)[:spoilt]
    flaw = {topic: lambda probe, text, _: [text.partition(". ")[2] if probe in missed else text]}
    verdict = judge(paper, tools, Player(**flaw))
    assert "".join(row.fault for row in verdict.rows) == fault


def test_without_a_held_out_text_that_measure_is_reported_as_not_run(paper, tools):
    verdict = judge(replace(paper, passages=()), tools, Player(recital=recite))
    assert re.search(r"not recited.*\| not run", report.table(verdict))


def test_a_report_has_the_raw_answers_and_none_of_the_held_out_text(paper, tools):
    candidate = Player(recital=recite, chat=lambda *_: ["Thanks! Is the wheel good?"])
    folder = report.write_report(judge(paper, tools, candidate), {"candidate": "x"})
    written = (folder / "report.json").read_text()
    assert "Thanks! Is the wheel good?" in written
    assert not re.search(r"word\d", written)
    assert (folder / "report.md").read_text().startswith("# Refused")


class Handler(BaseHTTPRequestHandler):
    """Enough of Ollama for the command. A model is a digest, a template and a Player."""

    def do_GET(self):
        listed = [{"model": name, "digest": each[0]} for name, each in self.server.models.items()]
        self.answer({"models": listed})

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        models = self.server.models
        _, template, player = model = models[asked.get("model") or asked["source"]]
        if self.path == "/api/copy":
            models[asked["destination"]] = model
        if self.path == "/api/delete":
            del models[asked["model"]]
        if self.path != "/api/chat":
            return self.answer({"template": template, "capabilities": ["tools"], "model_info": {}})
        text, *calls = player.write([Message("user", asked["messages"][-1]["content"])])
        calls = [{"function": vars(call)} for call in calls if asked.get("tools")]
        # As Ollama does, it drops a call that it cannot parse from all but the log probabilities.
        said = {"role": "assistant", "content": text.partition(chatml.CALL)[0], "tool_calls": calls}
        tokens = [{"token": text, "logprob": 0}] if asked.get("logprobs") else None
        return self.answer({"message": said, "logprobs": tokens, "done": True})

    do_DELETE = do_POST  # noqa: N815

    def answer(self, content):
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())


@pytest.fixture
def server(book, monkeypatch):
    monkeypatch.setattr(mind.embedding_model, "download", lambda: "")
    template = chatml.tuned(Card("stock", {"telegraphic": "Be Rocky."}, ("keep_watch",)))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.url = f"http://127.0.0.1:{made.server_port}"
        made.models = {
            "qwen2.5:1.5b-instruct": ("s", "", Player()),
            "qwen2.5:7b-instruct": ("s", "", Player()),
            "rocky:candidate": ("good", template, Player()),
            "rocky:candidate-bad": ("bad", template, Player(recital=recite, no_tools=invent)),
        }
        threading.Thread(target=made.serve_forever, args=[0.01], daemon=True).start()
        yield made
        made.shutdown()


def command(server, *words):
    argv = ["gate", *map(str, words), "--ollama-url", server.url]
    dispatch("rocky", {"gate": ""}, "rocky_tuning.commands", argv)


def model_of_the_graph(server):
    arguments = {"models": "real", "llm": "", "ollama_url": server.url}
    return mind.processes(arguments)[-1].parameters["model"]


def test_the_graph_uses_a_model_from_its_promotion_until_the_roll_back(server, book):
    command(server, "rocky:candidate", "--held-out", book)
    assert server.models["rocky:latest"][0] == "good"
    assert model_of_the_graph(server) == "rocky:latest"
    command(server, "--roll-back")
    assert "rocky:latest" not in server.models
    assert model_of_the_graph(server).startswith("qwen")


def test_a_refused_model_is_not_used_even_if_it_takes_the_name(server, book):
    with pytest.raises(RockyError, match=r"refused.*are valid.*none is needed.*not recited"):
        command(server, "rocky:candidate-bad", "--held-out", book)
    assert "rocky:latest" not in server.models
    assert promotion.read_record().latest is None
    server.models["rocky:latest"] = server.models["rocky:candidate-bad"]
    assert model_of_the_graph(server).startswith("qwen")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nothing"], "no model called nothing"),
        (["rocky:candidate", "--baseline", "rocky:candidate"], "the same model"),
        (["--roll-back"], "nothing to roll back"),
        (["--baseline", "rocky"], "Ollama has no rocky"),
    ],
)
def test_a_command_that_makes_no_sense_names_the_cause(server, words, cause):
    with pytest.raises(RockyError, match=cause):
        command(server, *words)
