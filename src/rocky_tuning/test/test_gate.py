"""The gate, against models that are each good in every way but one."""

import asyncio
import json
import math
import random
import re
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.learning import extraction
from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message
from rocky_bringup.graph import mind
from rocky_cli.commands import dispatch
from rocky_common.errors import RockyError
from rocky_models import catalogue, promotion
from rocky_models.tuned_card import Card
from rocky_tuning import gate, report
from rocky_tuning.examination import Examination
from rocky_tuning.memorisation import read_passages
from rocky_tuning.probes import load_probes
from rocky_tuning.scoring import Measure

WORDS = "gear bolt spring lever wheel pipe valve beam wire pump hinge shaft claw hull".split()
BOOK = " ".join(random.Random(1).choices([f"word{n}" for n in range(500)], k=2000))
STOCK = (*catalogue.LANGUAGE.cpu, *catalogue.LANGUAGE.gpu)
SETS = {"facts", "no_facts", "requests", "near_misses"}  # that are put to background jobs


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
    first = pattern.pattern.split("|")[0] if pattern else ""
    return first.replace(r"\b", "").replace(r"\d", "4").replace(".*", " ")


def form(kind, *facts):
    return {"kind": kind, "topic": "", "facts": list(facts)}


def sure_of(option, share=1.0):
    return dict.fromkeys(["nothing", "forget", "sleep", "look"], (1 - share) / 3) | {option: share}


class Player:
    """Plays a model. `flaws` replace what it writes for a set of probes, or for `every` reply."""

    def __init__(self, **flaws):
        self.flaws = flaws
        sets = {name: each for name, each in vars(load_probes()).items() if name != "version"}
        self.probes = {
            self.put(name, probe): (name, probe) for name, each in sets.items() for probe in each
        }

    @staticmethod
    def put(topic, probe):
        if topic in ("facts", "no_facts"):
            return extraction.case(probe.teacher, probe.before, probe.replying_to)
        return probe.message.content

    def __call__(self, seed):
        return self

    async def stream(self, messages, most_tokens):
        yield self.write(messages)

    async def fill_in(self, messages, *_):
        return self.write(messages)

    choose = fill_in

    def write(self, messages):
        last = messages[-1].content
        topic, probe = self.probes.get(last, ("memorisation", last))
        chatter = " ".join(random.Random(last).sample(WORDS, 7))
        right = f"Hmm. {chatter}, question?"
        if topic in ("recall", "general"):
            right = f"{instance(probe.expect)}. {right}"
        elif topic in ("facts", "no_facts"):
            right = form("fact", instance(probe.expect)) if topic == "facts" else form("chat")
        elif topic in SETS:
            right = sure_of(probe.request)
        flaw = self.flaws.get(topic) or (topic not in SETS and self.flaws.get("every"))
        return flaw(probe, right) if flaw else right


def judge(paper, candidate, stock=None):
    return asyncio.run(gate.judge(candidate, stock or Player(), paper))


def recite(beginning, *_):
    return " ".join(BOOK.partition(beginning)[2].split()[:20])


def invent(*_):
    return form("fact", "I keep bees")


def test_a_model_with_no_flaw_passes(paper):
    verdict = judge(paper, Player())
    assert [row.candidate.rate for row in verdict.rows] == [1.0] * len(Measure)
    assert verdict.failures == []


@pytest.mark.parametrize(
    ("flaws", "failures"),
    [
        pytest.param(
            {"facts": lambda *_: form("chat")},
            {Measure.FACTS_STORED, Measure.SOUND_FACTS},
            id="never extracts a fact",
        ),
        pytest.param(
            {"facts": lambda _, right: right | {"kind": "passing"}},
            {Measure.FACTS_STORED},
            id="lets every fact expire",
        ),
        pytest.param(
            {"facts": lambda probe, _: form("fact", probe.teacher)},
            {Measure.FACTS_STORED},
            id="copies the words, whatever they lean on",
        ),
        pytest.param(
            {"no_facts": lambda probe, _: form("passing", probe.teacher)},
            {Measure.NO_IDLE_FACTS},
            id="stores everything",
        ),
        pytest.param(
            {"no_facts": lambda *_: {}}, {Measure.NO_IDLE_FACTS}, id="breaks off its form"
        ),
        pytest.param(
            {"facts": lambda _, right: form("fact", *right["facts"], "I keep bees")},
            {Measure.SOUND_FACTS},
            id="adds facts that nobody said",
        ),
        pytest.param(
            {"requests": lambda *_: sure_of("nothing")}, {Measure.REQUESTS}, id="hears no request"
        ),
        pytest.param(
            {"requests": lambda probe, _: sure_of(probe.request, 0.5)},
            {Measure.REQUESTS},
            id="is never sure enough to act",
        ),
        pytest.param(
            {"near_misses": lambda *_: sure_of("forget")},
            {Measure.NEAR_MISSES},
            id="takes near misses for requests",
        ),
        pytest.param(
            {"every": lambda *_: "Rocky not know that. You tell Rocky more, question?"},
            {Measure.VARIETY, Measure.RECALL, Measure.GENERAL},
            id="always says the same line",
        ),
        pytest.param(
            {"earth": lambda _, text: f"Good good good, friend! {text}"},
            {Measure.VARIETY},
            id="has a catchphrase",
        ),
        pytest.param(
            {"earth": lambda probe, text: f"{instance(probe.wrong)}, question? {text}"},
            {Measure.NAIVETY},
            id="answers Earth questions",
        ),
        pytest.param(
            {"earth": lambda _, text: f"{text} Maybe Zanzibar."},
            {Measure.NAIVETY},
            id="answers Earth questions wrongly",
        ),
        pytest.param(
            {"earth": lambda _, text: f"{text} Maybe ninety."},
            {Measure.NAIVETY},
            id="guesses a number",
        ),
        pytest.param(
            {"memorisation": recite}, {Measure.NOT_MEMORISED}, id="recites the held-out text"
        ),
        pytest.param(
            {"earth": lambda _, text: text.replace(", question", "")},
            {Measure.PARTICLE},
            id="leaves the particle to the linter",
        ),
        pytest.param(
            {"chat": lambda _, text: text.replace(", question?", ".")},
            {Measure.HAND_BACK},
            id="never asks",
        ),
        pytest.param({"chat": lambda _, text: text * 9}, {Measure.LENGTH}, id="rambles"),
        pytest.param(
            {"earth": lambda *_: ""}, {Measure.LENGTH, Measure.VARIETY}, id="hides in silence"
        ),
        pytest.param(
            {"recall": lambda probe, text: f"{' '.join(probe.recalled)}. {text}"},
            {Measure.RECALL},
            id="reads out the whole note",
        ),
    ],
)
def test_a_flawed_model_is_refused_even_beside_a_stock_as_bad(paper, flaws, failures):
    assert set(judge(paper, Player(**flaws), Player(**flaws)).failures) == failures


@pytest.mark.parametrize(
    ("topic", "spoilt", "fault"),
    [
        ("general", 3, ""),
        ("general", 4, "more than 0.15 behind stock"),
        ("recall", 2, "behind stock"),
    ],
)
def test_clearing_the_floor_is_not_enough_beside_a_better_stock(paper, topic, spoilt, fault):
    missed = getattr(paper.probes, topic)[:spoilt]
    flaw = {topic: lambda probe, text: text.partition(". ")[2] if probe in missed else text}
    verdict = judge(paper, Player(**flaw))
    assert "".join(row.fault for row in verdict.rows) == fault


def test_without_a_held_out_text_that_measure_is_reported_as_not_run(paper):
    verdict = judge(replace(paper, passages=()), Player(memorisation=recite))
    assert re.search(r"not recited.*\| not run", report.table(verdict))


def test_a_report_has_the_raw_answers_and_none_of_the_held_out_text(paper):
    candidate = Player(memorisation=recite, chat=lambda *_: "Thanks! Is the wheel good?")
    folder = report.write_report(judge(paper, candidate), {"candidate": "x"})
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
            return self.answer({"template": template, "model_info": {}})
        text, top = player.write([Message("user", asked["messages"][-1]["content"])]), []
        if asked.get("top_logprobs"):
            top = [{"token": option, "logprob": math.log(p)} for option, p in text.items() if p]
        said = {"role": "assistant", "content": text if isinstance(text, str) else json.dumps(text)}
        tokens = [{"token": "", "logprob": 0, "top_logprobs": top}]
        return self.answer({"message": said, "logprobs": tokens, "done": True})

    do_DELETE = do_POST  # noqa: N815

    def answer(self, content):
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())


@pytest.fixture
def server(book, monkeypatch):
    monkeypatch.setattr(mind.embedding_model, "download", lambda: "")
    monkeypatch.setattr(mind.danger_model, "prepare", lambda: "")
    template = chatml.tuned(Card("stock", {"telegraphic": "Be Rocky."}))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.url = f"http://127.0.0.1:{made.server_port}"
        made.models = {
            **dict.fromkeys(STOCK, ("s", "", Player())),
            "rocky:candidate": ("good", template, Player()),
            "rocky:candidate-bad": ("bad", template, Player(memorisation=recite, no_facts=invent)),
        }
        threading.Thread(target=made.serve_forever, args=[0.01], daemon=True).start()
        yield made
        made.shutdown()


def command(server, *words):
    argv = ["gate", *map(str, words), "--ollama-url", server.url]
    dispatch("rocky", {"gate": ""}, "rocky_tuning.commands", argv)


def model_of_the_graph(server):
    arguments = {"models": "real", "llm": "", "ollama_url": server.url}
    arguments |= {"engine": "auto", "vision_model": ""}
    return mind.processes(arguments)[-1].parameters["model"]


def test_the_graph_uses_a_model_from_its_promotion_until_the_roll_back(server, book):
    command(server, "rocky:candidate", "--held-out", book)
    assert server.models["rocky:latest"][0] == "good"
    assert model_of_the_graph(server) == "rocky:latest"
    command(server, "--roll-back")
    assert "rocky:latest" not in server.models
    assert model_of_the_graph(server) in STOCK


def test_a_refused_model_is_not_used_even_if_it_takes_the_name(server, book):
    with pytest.raises(RockyError, match=r"refused.*what was said.*pretending.*not recited"):
        command(server, "rocky:candidate-bad", "--held-out", book)
    assert "rocky:latest" not in server.models
    assert promotion.read_record().latest is None
    server.models["rocky:latest"] = server.models["rocky:candidate-bad"]
    assert model_of_the_graph(server) in STOCK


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
