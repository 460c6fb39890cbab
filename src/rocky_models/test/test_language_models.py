"""Which engine and which model a machine and its arguments get."""

import pytest

from rocky_common import downloads
from rocky_common.errors import RockyError
from rocky_models import catalogue, gguf_models, hub, language_models, machine, promotion
from rocky_models.catalogue import SMOLLM2_1_7B, SMOLLM2_360M, SMOLLM3_3B
from rocky_models.language_models import Chosen, language_model

IN_OLLAMA = Chosen("whatever Ollama has")


@pytest.fixture(autouse=True)
def have(tmp_path, monkeypatch):
    """A machine with a hub that serves every published file. Call it to change the machine."""

    def published(repository, patterns):
        (tmp_path / patterns[0]).write_text(repository)
        return tmp_path

    def have(gigaflops=200, memory=16e9, gpu=0):
        monkeypatch.setattr(machine, "gigaflops", lambda afresh: gigaflops)
        monkeypatch.setattr(machine, "memory", lambda: memory)
        monkeypatch.setattr(machine, "gpu_memory", lambda: gpu)

    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(hub, "download", published)
    monkeypatch.setattr(catalogue.ctypes, "CDLL", str)
    monkeypatch.setattr(language_models, "_in_ollama", lambda *_: IN_OLLAMA)
    have()
    return have


@pytest.mark.parametrize(
    ("this_machine", "chosen"),
    [
        ({}, Chosen(SMOLLM3_3B)),
        ({"gigaflops": 70}, Chosen(SMOLLM2_1_7B)),
        ({"gigaflops": 30}, Chosen(SMOLLM2_360M)),
        ({"memory": 4e9}, Chosen(SMOLLM2_360M)),
        ({"gpu": 2e9}, Chosen(SMOLLM3_3B)),
        ({"gpu": 8e9}, IN_OLLAMA),
    ],
)
def test_the_default_suits_the_machine(have, this_machine, chosen):
    have(**this_machine)
    assert language_model("auto", "", "") == chosen


def test_what_only_ollama_has_goes_to_ollama():
    assert language_model("auto", "qwen2.5:1.5b-instruct", "") is IN_OLLAMA
    assert language_model("auto", SMOLLM3_3B, "http://127.0.0.1:1") is IN_OLLAMA
    assert language_model("auto", "", "", sees="moondream") is IN_OLLAMA
    assert language_model("ollama", "", "") is IN_OLLAMA


def test_a_promoted_model_is_used_unless_another_is_named(monkeypatch):
    record = promotion.Record(promotion.Promoted("digest", None))
    monkeypatch.setattr(promotion, "read_record", lambda: record)
    assert language_model("auto", "", "") is IN_OLLAMA
    assert language_model("auto", SMOLLM2_360M, "") == Chosen(SMOLLM2_360M)


def test_a_large_gpu_without_ollama_gets_the_embedded_engine(have, monkeypatch, capsys):
    def missing(*_):
        raise RockyError("ollama is missing")

    have(gpu=24e9)
    monkeypatch.setattr(language_models, "_in_ollama", missing)
    assert language_model("auto", "", "") == Chosen(SMOLLM3_3B)
    assert "ollama is missing; taking the embedded engine" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("named", "url", "cause"),
    [
        ("llama3.2", "", "runs a .gguf file or one of"),
        ("/absent.gguf", "", "there is no file /absent.gguf"),
        ("", "http://127.0.0.1:1", "leave out ollama_url"),
    ],
)
def test_the_embedded_engine_refuses_what_it_cannot_run(named, url, cause):
    with pytest.raises(RockyError, match=cause):
        language_model("embedded", named, url)


def test_a_launch_file_finds_a_model_but_never_downloads_one(tmp_path):
    with downloads.forbidden(), pytest.raises(RockyError, match="rocky setup"):
        language_model("auto", "", "")
    language_model("auto", "", "")
    with downloads.forbidden():
        assert language_model("auto", "", "") == Chosen(SMOLLM3_3B)
    assert list(tmp_path.rglob("*.gguf")) == [gguf_models.file_of(SMOLLM3_3B)]
