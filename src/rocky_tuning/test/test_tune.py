"""`./rocky tune`, and the real chain: PEFT, the merge, Ollama."""

import json
import subprocess
import sys

import httpx
import pytest

from rocky_brain.character.persona import load_persona
from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message
from rocky_common import paths
from rocky_models import catalogue
from rocky_models.ollama_models import OllamaModels
from rocky_models.ollama_server import private_server
from rocky_tuning.training_data import opening

DIALOGUES = """
stages:
  telegraphic:
    - - teacher: Hello.
        rocky: Zorp zorp zorp! Rocky is very new here. Who speaks, question?
"""


def tune(*words):
    command = [sys.executable, "-m", "rocky_cli", "tune", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_shipped_dialogues_pass_their_checks():
    done = tune("--check")
    assert done.returncode == 0, done.stdout
    assert "commonest phrase" in done.stdout


def test_bad_dialogues_stop_it_before_anything_is_fetched(tmp_path):
    (tmp_path / "mine.yaml").write_text(DIALOGUES.replace(", question", ""))
    done = tune("--data", tmp_path, "--base", "nobody/nothing")
    assert done.returncode == 1
    assert "mine.yaml: 'Hello.': a question does not end in" in done.stderr


@pytest.fixture
def own_ollama(tmp_path, monkeypatch):
    """With a cache of its own, which shares only downloads with the owner's."""
    (tmp_path / "cache").mkdir()
    for name in ("hub", "programs"):
        (tmp_path / "cache" / name).symlink_to(paths.cache() / name)
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path / "cache"))
    server = private_server()
    with server.running():
        yield server.url


@pytest.mark.heavy
@pytest.mark.timeout(1800)
def test_what_is_trained_is_what_ollama_serves(own_ollama, tmp_path):
    (tmp_path / "mine.yaml").write_text(DIALOGUES)
    words = ["--base", catalogue.SMOLLM2_135M, "--data", tmp_path, "--ollama-url", own_ollama]
    words += ["--epochs", 16, "--learning-rate", 0.002, "--threads", 1]
    done = tune(*words)
    assert done.returncode == 0, done.stderr
    [run] = (paths.cache() / "tuning").iterdir()
    losses = json.loads((run / "loss.json").read_text())["training"]
    assert losses[-1] < losses[0] / 10
    assert (run / "loss.png").exists()

    again = tune(*words)
    assert "resuming after step 16 of 16" in again.stderr
    assert again.returncode == 0, again.stderr

    def chat(messages, **extra):
        options = {"temperature": 0, "num_predict": 30, "num_thread": 1}
        sent = [{"role": each.role, "content": each.content} for each in messages]
        request = {"model": catalogue.CANDIDATE, "messages": sent}
        request |= {"stream": False, "options": options, **extra}
        return httpx.post(f"{own_ollama}/api/chat", json=request, timeout=600).json()

    card = OllamaModels(own_ollama).card(catalogue.CANDIDATE)
    assert card.prompts == load_persona().tuned_prompts()
    messages = [*card.shorten(opening(load_persona(), 0)), Message("user", "Hello.")]
    assert chat(messages)["message"]["content"].startswith("Zorp zorp zorp!")

    messages += [Message("assistant", "Oh."), Message("user", "I am José")]
    served = chat(messages, _debug_render_only=True)["_debug_info"]
    trained = "".join(text for text, _ in chatml.spans(messages))
    assert served["rendered_template"] == f"{trained}{chatml.START}assistant\n"
