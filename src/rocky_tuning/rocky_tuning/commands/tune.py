"""Train a LoRA on his character, and make of it a candidate for `./rocky gate`.

If it is stopped, the same command resumes it.
"""

from __future__ import annotations

import argparse
import fcntl
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from rocky_brain.character.persona import load_persona
from rocky_brain.llm import chatml
from rocky_cli.commands.bounds import between
from rocky_common import extras
from rocky_common.errors import RockyError
from rocky_common.terminal import say
from rocky_models import catalogue, gguf_conversion, gguf_models, hub
from rocky_models.choosing import choose
from rocky_models.language_models import ENGINES
from rocky_models.ollama_models import HUB_FILES, OllamaModels
from rocky_models.ollama_server import find_server
from rocky_models.tuned_card import Card
from rocky_tuning import data_checks
from rocky_tuning.job import TRAINER, Recipe, write_job
from rocky_tuning.probes import load_probes
from rocky_tuning.training_data import card_for, load_training_data

_ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors")
_SHARD_INDEX = ("model.safetensors.index.json",)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--base", default="", help="a hub id; by default, the catalogue's for this machine")
    add("--data", type=Path, metavar="FOLDER", help="dialogues to use in place of the shipped ones")
    add("--check", action="store_true", help="check and describe the dialogues, and stop")
    add("--label", type=_label, default="", help=f"call it {catalogue.CANDIDATE}-LABEL")
    add("--epochs", type=between(1, 100), default=Recipe.epochs, help="default: %(default)s")
    add("--steps", type=between(1, 10**6), help="train for no more steps than this")
    add("--rank", type=between(1, 256), default=Recipe.rank, help="default: %(default)s")
    rate = Recipe.learning_rate
    add("--learning-rate", type=between(1e-6, 0.1), default=rate, help="default: %(default)s")
    add("--batch", type=between(1, 1024), default=Recipe.batch, help="default: %(default)s")
    add("--seed", type=between(0, 2**31), default=Recipe.seed, help="default: %(default)s")
    given = parser.add_mutually_exclusive_group().add_argument
    given("--adapter", type=Path, metavar="FOLDER", help="use this one, trained on another machine")
    given(
        "--start-from", type=Path, metavar="FOLDER", help="train an earlier run's adapter further"
    )
    add("--engine", choices=ENGINES, default="auto", help="by default, the one that suits")
    add("--quantise", choices=("q8_0", "q4_K_M"), help="by default, as the stock model or q8_0")
    add("--threads", type=between(0, 256), default=0, help="by default, one for each core")
    add("--ollama-url", default="", help="by default the usual one, or else a private one")


def run(options: argparse.Namespace) -> None:
    persona = load_persona()
    probes = load_probes()
    data = data_checks.apart_from(probes, load_training_data(persona, options.data))
    print(data_checks.summary(data, persona), flush=True)
    if problems := list(data_checks.problems(data, persona, probes)):
        print("\n".join(problems[:50]), flush=True)
        raise RockyError(f"the dialogues have {len(problems)} problem(s); the first: {problems[0]}")
    if options.check:
        return

    base = choose(catalogue.TUNING, options.base, _find_base, _fetch_base)
    weights, card = _weights(base), card_for(base, persona, data)
    name = catalogue.CANDIDATE + options.label
    if not (is_embedded := _is_for_embedded(options, weights)):
        find_server(options.ollama_url)  # better to fail now than after an hour
    if options.adapter:
        _write_file(name, weights, _finished(options.adapter), card, options.quantise)
    else:
        chosen = (options.epochs, options.rank, options.learning_rate, options.batch, options.seed)
        earlier = str(_finished(options.start_from).resolve()) if options.start_from else ""
        folder = write_job(Recipe(*chosen, options.steps, earlier), weights, persona, card, data)
        say(f"the loss is plotted as it goes, in {folder / 'loss.png'}")
        with (folder / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise RockyError("this very run is in progress in another terminal") from None
            _train(folder, options.threads, merge=not is_embedded)
            if is_embedded:
                _write_file(name, weights, folder / "adapter", card, options.quantise)
            else:
                _create_in_ollama(name, folder / "merged", card, options)
    engine = "embedded" if is_embedded else "ollama"
    print(f"{name} is ready. To judge it: ./rocky gate {name} --engine {engine}")


def _is_for_embedded(options: argparse.Namespace, weights: Path) -> bool:
    """As for a stock model, Ollama is taken when it is needed, or for a large GPU."""
    needs_ollama = {
        "--engine ollama": options.engine == "ollama",
        "--ollama-url": options.ollama_url,
        "--quantise q4_K_M": options.quantise == "q4_K_M",
        "this base model": not gguf_conversion.can_convert(weights),
    }
    cause = next((cause for cause, holds in needs_ollama.items() if holds), "")
    if options.engine == "embedded" or options.adapter:
        if cause:
            raise RockyError(f"{cause} needs Ollama: leave out --engine embedded and --adapter")
        return True
    return not (cause or catalogue.LANGUAGE.uses_gpu())


def _finished(adapter: Path) -> Path:
    if not all((adapter / each).is_file() for each in _ADAPTER_FILES):
        raise RockyError(f"{adapter} is not the adapter/ folder of a finished run")
    return adapter


def _write_file(name: str, weights: Path, adapter: Path, card: Card, quantise: str | None) -> None:
    stock, target = catalogue.GGUF.get(card.base), gguf_models.place(name)
    quantisation = stock.quantisation if stock and not quantise else "Q8_0"
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        gguf_conversion.convert(weights, Path(scratch, target.name), quantisation, (adapter, card))
        Path(scratch, target.name).replace(target)


def _create_in_ollama(name: str, merged: Path, card: Card, options: argparse.Namespace) -> None:
    server = find_server(options.ollama_url)
    with server.running():
        models = OllamaModels(server.url)
        models.create(name, merged, chatml.tuned(card), options.quantise or "q8_0")
    shutil.rmtree(merged)  # Ollama has it now, and the adapter can make it again


def _train(folder: Path, threads: int, *, merge: bool) -> None:
    # PEFT announces that its next release will need a newer transformers. Both are pinned.
    python = [str(extras.python("tuning")), "-I", "-W", "ignore::FutureWarning"]
    command = ["setpriv", "--pdeathsig", "TERM", *python, str(TRAINER), str(folder), str(threads)]
    command += ["merge"] * merge
    offline = os.environ | {"HF_HUB_OFFLINE": "1"}
    if status := subprocess.run(command, env=offline, check=False).returncode:
        cause = "it was killed: is memory short?" if status < 0 else "see above"
        raise RockyError(f"training stopped ({cause}); the same command resumes it")


def _find_base(name: str) -> str | None:
    return name if hub.cached(name, HUB_FILES) else None


def _fetch_base(name: str) -> str:
    hub.download(name, HUB_FILES)
    return name


def _weights(base: str) -> Path:
    folder = hub.download(base, HUB_FILES)
    return folder if (folder / "model.safetensors").exists() else hub.download(base, _SHARD_INDEX)


def _label(text: str) -> str:
    if not re.fullmatch(r"[a-zA-Z0-9_.-]{0,40}", text):
        raise argparse.ArgumentTypeError("use up to 40 letters, digits, dots and dashes")
    return text and f"-{text}"
