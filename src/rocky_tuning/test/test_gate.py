"""The gate, against models that are each good in every way but one."""

import asyncio
import functools
import json
import math
import random
import re
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import gguf
import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.learning import extraction
from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message
from rocky_bringup.graph import mind
from rocky_cli.commands import dispatch
from rocky_common.errors import RockyError
from rocky_models import catalogue, gguf_conversion, gguf_models, machine, promotion
from rocky_models.language_models import Chosen, language_model
from rocky_models.tuned_card import GGUF_KEY, Card
from rocky_tuning import gate, report
from rocky_tuning.commands import gate as gate_command
from rocky_tuning.examination import Examination
from rocky_tuning.job_examples import all_jobs, request_questions
from rocky_tuning.memorisation import read_passages
from rocky_tuning.probes import load_probes
from rocky_tuning.scoring import Measure

WORDS = "gear bolt spring lever wheel pipe valve beam wire pump hinge shaft claw hull".split()
BOOK = " ".join(random.Random(1).choices([f"word{n}" for n in range(500)], k=2000))
STOCK = (*catalogue.LANGUAGE.cpu, *catalogue.LANGUAGE.gpu)
SETS = {"facts", "no_facts", "requests", "near_misses", "judgements"}  # for background jobs

shipped_probes = functools.cache(load_probes)


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))
    (tmp_path / "book.txt").write_text(BOOK)
    return tmp_path / "book.txt"


@pytest.fixture
def paper(book):
    return Examination(load_persona(), shipped_probes(), 3, read_passages(book))


def instance(pattern):
    """Some text that a probe's pattern matches."""
    whole = pattern.pattern if pattern else ""
    first = " ".join(re.findall(r"\(\?:(\w+)", whole)) or whole.split("|")[0].strip("^$")
    return first.replace(r"\b", "").replace(r"\d", "4").replace(".*", " ").replace(".?", "-")


def form(kind, *facts):
    return {"kind": kind, "topic": "", "facts": list(facts)}


def yes(share):
    return {"yes": share, "no": 1 - share}


class Player:
    """Plays a model. `flaws` replace what it writes for a set of probes, or for `every` reply."""

    def __init__(self, **flaws):
        self.flaws = flaws
        probes = shipped_probes()
        self.probes = {}
        for probe in probes.everyday:  # it keeps each line as it was said
            self.probes |= {f"Said: {line}": ("said", line) for line in probe.said}
            self.probes[replace(probe, recalled=probe.said).message().content] = "everyday", probe
        for topic in ("earth", "chat", "recall", "general", "danger", "in_visits"):
            self.probes |= {x.message().content: (topic, x) for x in getattr(probes, topic)}
        for topic in SETS:
            for probe in getattr(probes, topic):
                self.probes |= dict.fromkeys(self.cases(topic, probe), (topic, probe))

    @staticmethod
    def cases(topic, probe):
        if topic in ("facts", "no_facts"):
            return [extraction.case(probe.teacher, probe.before, probe.replying_to)]
        asked = request_questions(probe.teacher).values()
        if topic == "judgements":
            asked = [(probe.job, probe.teacher)]
        return [f"{case}\n{all_jobs()[job].question}".strip() for job, case in asked]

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
        if topic == "memorisation" and last.startswith("Old: "):
            return {"both": 1.0, "changed": 0.0}
        if last.startswith("Before: ") and topic == "memorisation":
            topic, probe = self.probes[last.rpartition("\n")[2]]
        chatter = " ".join(random.Random(last).sample(WORDS, 7))
        right = f"Hmm. {chatter}, question?"
        if topic in ("recall", "general", "danger", "in_visits", "everyday"):
            right = f"{instance(probe.expect)}. {right}"
        elif topic == "said":
            return form("fact", probe)
        elif topic in ("facts", "no_facts"):
            right = form("fact", instance(probe.expect)) if topic == "facts" else form("chat")
        elif topic == "judgements":
            right = {instance(probe.expect): 1.0}
        elif topic in SETS:
            meant = request_questions(probe.teacher).get(probe.request)
            right = yes(float(bool(meant) and last.startswith(meant[1])))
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
        pytest.param({"requests": lambda *_: yes(0.0)}, {Measure.REQUESTS}, id="hears no request"),
        pytest.param(
            {"requests": lambda _, right: yes(right["yes"] / 2)},
            {Measure.REQUESTS},
            id="is never sure enough to act",
        ),
        pytest.param(
            {"near_misses": lambda *_: yes(1.0)},
            {Measure.NEAR_MISSES},
            id="takes near misses for requests",
        ),
        pytest.param(
            {"every": lambda *_: "Rocky not know that. You tell Rocky more, question?"},
            {Measure.VARIETY, Measure.RECALL, Measure.GENERAL}
            | {Measure.VISITS, Measure.EVERYDAY, Measure.DANGER},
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
        pytest.param({"requests": lambda *_: yes(1.0)}, {Measure.REQUESTS}, id="mixes requests up"),
        pytest.param(
            {"in_visits": lambda _, text: text.partition(". ")[2]},
            {Measure.VISITS},
            id="ignores what was said",
        ),
        pytest.param(
            {"in_visits": lambda _, text: f"{text} I am so glad that you told me."},
            {Measure.VISITS},
            id="repeats itself through a visit",
        ),
        pytest.param({"everyday": lambda *_: "Hmm."}, {Measure.EVERYDAY}, id="forgets"),
        pytest.param(
            {"danger": lambda _, text: f"Amazing! {text}"}, {Measure.DANGER}, id="enjoys a danger"
        ),
        pytest.param(
            {"judgements": lambda _, right: dict.fromkeys(right, 0.5)},
            {Measure.JUDGEMENTS},
            id="cannot judge",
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


def test_the_embedded_engine_uses_a_model_from_its_promotion_until_the_roll_back(
    book, tmp_path, monkeypatch
):
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(gate_command, "_served", lambda *_: Player())
    monkeypatch.setattr(machine, "gigaflops", lambda afresh: 1000)
    card = Card("stock", {"telegraphic": "Be Rocky."})
    for name in (*catalogue.GGUF, catalogue.CANDIDATE):
        gguf_models.place(name).parent.mkdir(parents=True, exist_ok=True)
        out = gguf.GGUFWriter(gguf_models.place(name), "llama")
        out.add_string(GGUF_KEY, card.as_comment() if name == catalogue.CANDIDATE else name)
        gguf_conversion.write(out)

    dispatch("rocky", {"gate": ""}, "rocky_tuning.commands", ["gate"])
    assert language_model("auto", "", "") == Chosen(catalogue.PROMOTED)
    assert promotion.read_record().latest.card == card
    dispatch("rocky", {"gate": ""}, "rocky_tuning.commands", ["gate", "--roll-back"])
    assert language_model("embedded", "", "").model in catalogue.GGUF
    assert gguf_models.find(catalogue.CANDIDATE)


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
