"""`./rocky tune`, and the real chain: PEFT, the merge, Ollama."""

import json
import subprocess
import sys

import gguf
import httpx
import numpy as np
import pytest
from safetensors.numpy import save_file

from rocky_brain.character.persona import load_persona
from rocky_brain.llm import chatml
from rocky_brain.llm.language_model import Message
from rocky_common import paths
from rocky_common.errors import RockyError
from rocky_models import catalogue, gguf_conversion
from rocky_models.ollama_models import OllamaModels
from rocky_models.ollama_server import private_server
from rocky_models.tuned_card import Card
from rocky_models.tuned_files import TunedFiles
from rocky_tuning.dialogue import opening

LAYER, CARD = "model.layers.0.mlp.up_proj", Card("base", {"first": "Be Rocky."})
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
    (tmp_path / "mine.yaml").write_text(DIALOGUES.replace("here.", "here. [dance]"))
    done = tune("--data", tmp_path, "--base", "nobody/nothing")
    assert done.returncode == 1
    assert "mine.yaml: 'Hello.': unknown tag [dance]" in done.stderr


@pytest.fixture
def checkpoint(tmp_path):
    """A tiny model with random weights, and a LoRA for one of them."""
    sizes = dict.fromkeys(["hidden_size", "intermediate_size", "max_position_embeddings"], 32)
    ones = ["num_hidden_layers", "num_attention_heads", "num_key_value_heads", "bos_token_id"]
    config = dict.fromkeys([*ones, "eos_token_id"], 1) | sizes
    config |= {"model_type": "llama", "rms_norm_eps": 1e-5, "rope_theta": 1e4}
    files = {
        "config": config,
        "tokenizer": {"added_tokens": [], "model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}},
        "tokenizer_config": {"chat_template": chatml.START},
        "adapter_config": {"r": 2, "lora_alpha": 4},
    }
    for name, content in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(content))
    chance = np.random.default_rng(1)
    base, down, up = (chance.random(shape, np.float32) for shape in [(32, 32), (2, 32), (32, 2)])
    save_file({f"{LAYER}.weight": base}, tmp_path / "model.safetensors")
    return tmp_path, base, down, up


def convert_with(folder, down, up):
    lora = {f"base_model.model.{LAYER}.lora_{x}.weight": y for x, y in [("A", down), ("B", up)]}
    save_file(lora, folder / "adapter_model.safetensors")
    gguf_conversion.convert(folder, folder / "tuned.gguf", "Q8_0", (folder, CARD))
    return folder / "tuned.gguf"


def test_a_tuned_file_has_the_adapter_merged_in_and_the_card(checkpoint):
    folder, base, down, up = checkpoint
    file = convert_with(folder, down, up)
    [tensor] = gguf.GGUFReader(file).tensors
    merged = gguf.dequantize(tensor.data, tensor.tensor_type)
    assert merged == pytest.approx(base + 2 * up @ down, abs=0.03)
    assert TunedFiles().card(str(file)) == CARD


def test_an_adapter_for_another_base_is_refused(checkpoint):
    folder, _, down, up = checkpoint
    with pytest.raises(RockyError, match="another base model"):
        convert_with(folder, down, up[:16])


@pytest.mark.heavy
@pytest.mark.timeout(1800)
def test_training_can_go_on_from_an_earlier_adapter(own_cache, tmp_path):
    (tmp_path / "mine.yaml").write_text(DIALOGUES)
    words = ["--base", catalogue.SMOLLM2_135M, "--data", tmp_path, "--learning-rate", 0.002]
    assert tune(*words, "--epochs", 8).returncode == 0
    [first] = (paths.cache() / "tuning").iterdir()
    assert "not the adapter/ folder" in tune(*words, "--start-from", first).stderr
    assert tune(*words, "--start-from", first / "adapter").returncode == 0
    [second] = set((paths.cache() / "tuning").iterdir()) - {first}
    losses = [json.loads((run / "loss.json").read_text())["training"] for run in (first, second)]
    assert losses[1][0] < losses[0][0] / 2


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """It shares only downloads with the owner's."""
    (tmp_path / "cache").mkdir()
    for name in ("hub", "programs"):
        (tmp_path / "cache" / name).symlink_to(paths.cache() / name)
    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def own_ollama(own_cache):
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
