"""Judge a tuned model beside the stock one, on what each writes before any repair.

One that passes becomes rocky:latest, which the graph uses from its next start.
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from rocky_brain.character.persona import Persona, load_persona
from rocky_brain.llm.engines import open_model
from rocky_brain.mind import prompt
from rocky_brain.settings import ConversationSettings
from rocky_cli.commands.bounds import between
from rocky_common.errors import RockyError
from rocky_models import catalogue, gguf_models, promotion
from rocky_models.choosing import choose
from rocky_models.language_models import ENGINES, role_here
from rocky_models.ollama_models import OllamaModels
from rocky_models.ollama_server import find_server
from rocky_models.tuned_files import TunedFiles
from rocky_tuning import gate, report
from rocky_tuning.examination import Examination, Sampler
from rocky_tuning.first_token import first_token_times
from rocky_tuning.memorisation import read_passages
from rocky_tuning.probes import load_probes

_PATIENCE = 600.0  # s for a first token: a busy CPU may have to load the model and read a prompt


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    what = parser.add_mutually_exclusive_group()
    what.add_argument("candidate", nargs="?", help=f"default: {catalogue.CANDIDATE}")
    what.add_argument("--roll-back", action="store_true", help="undo the last promotion, and stop")
    add("--baseline", default="", metavar="STOCK", help="by default, the model it would replace")
    add("--held-out", type=Path, metavar="FILE", help="a text that it must not be able to recite")
    fewest = gate.FEWEST_SEEDS
    add("--seeds", type=between(fewest, 100), default=fewest, help="default: %(default)s")
    add("--no-promote", action="store_true", help="judge and report only")
    add("--speed", action="store_true", help="only time the first token of both models")
    add("--threads", type=between(0, 256), default=0, help="by default, the engine chooses")
    add("--engine", choices=ENGINES, default="auto", help="by default, the one that has the model")
    add("--ollama-url", default="", help="by default the usual one, or else a private one")


def run(options: argparse.Namespace) -> None:
    passages = read_passages(options.held_out) if options.held_out else []
    promotion.read_record()  # if it is damaged, say so before the work and not after
    name = catalogue.PROMOTED if options.roll_back else options.candidate or catalogue.CANDIDATE
    with _engine(options, name) as (models, url, find_stock):
        if options.roll_back:
            print(promotion.roll_back(models))
            return
        if not (digest := models.digest(name)):
            raise RockyError(f"there is no model called {name}: `./rocky tune` makes one")
        baseline = find_stock()
        if (baseline_digest := models.digest(baseline)) == digest:
            raise RockyError(f"{name} and {baseline} are the same model")

        paper = Examination(load_persona(), load_probes(), options.seeds, passages)
        settings = ConversationSettings(
            ollama_url=url, threads=options.threads, model_timeout=_PATIENCE
        )
        candidate, stock = (
            _served(replace(settings, model=each), paper.persona) for each in (name, baseline)
        )
        if options.speed:
            _time(name, candidate, paper)
            _time(baseline, stock, paper)
            return
        with Progress(console=Console(stderr=True), transient=True) as progress:
            advance = partial(progress.advance, progress.add_task("asking", total=2 * paper.length))
            verdict = asyncio.run(gate.judge(candidate, stock, paper, advance))
        print(report.table(verdict))
        facts = {"candidate": name, "candidate_digest": digest, "stock": baseline}
        how = {"stock_digest": baseline_digest, "seeds": paper.seeds, "passages": len(passages)}
        print(f"The report is in {report.write_report(verdict, facts | how)}", flush=True)
        if verdict.failures:
            failed = "; ".join(each.title for each in verdict.failures)
            raise RockyError(f"{name} is refused. It fails on: {failed}")
        print(f"{name} passes" if options.no_promote else promotion.promote(models, name, digest))


@contextlib.contextmanager
def _engine(
    options: argparse.Namespace, name: str
) -> Iterator[tuple[promotion.ModelStore, str, Callable[[], str]]]:
    """Where the models are, Ollama's address if they are there, and how to get the stock one."""
    if options.engine == "embedded" and options.ollama_url:
        raise RockyError("the embedded engine uses no Ollama: leave out --ollama-url")
    is_file = options.engine == "auto" and not options.ollama_url and gguf_models.find(name)
    if options.engine == "embedded" or is_file:
        role = replace(role_here(), gpu=())
        stock = partial(choose, role, options.baseline, gguf_models.find, gguf_models.fetch)
        yield TunedFiles(), "", stock
        return
    server = find_server(options.ollama_url)
    with server.running():
        models = OllamaModels(server.url)
        role = catalogue.LANGUAGE if options.ollama_url else role_here()
        yield models, server.url, partial(choose, role, options.baseline, models.find, models.fetch)


def _served(settings: ConversationSettings, persona: Persona) -> Sampler:
    """On the graph's own client, so that what is judged is what would run."""
    context = prompt.context_tokens(persona, settings.history_tokens)
    return open_model(settings, context).examined


def _time(name: str, model: Sampler, paper: Examination) -> None:
    probes = paper.probes.chat + paper.probes.near_misses
    cold, cached = asyncio.run(first_token_times(model(1), paper.persona, probes))
    times = f"{cold * 1000:.0f} ms cold, {cached * 1000:.0f} ms cached"
    print(f"{name}: first token after {times} (medians)", flush=True)
