"""Finds a running Ollama, or describes a private one."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from rocky_common import network, paths
from rocky_common.errors import RockyError
from rocky_models import conda, machine

USUAL_URL = f"http://{network.LOOPBACK}:11434"
_START_TIMEOUT = 60.0  # s


@dataclass(frozen=True)
class OllamaServer:
    url: str
    command: tuple[str, ...] = ()  # if it is Rocky's to start
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def log(self) -> Path:
        return private_folder() / "server.log"

    def answers(self) -> bool:
        try:
            return httpx.get(f"{self.url}/api/version", timeout=3, trust_env=False).is_success
        except (httpx.HTTPError, httpx.InvalidURL):
            return False

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """For set-up, before the graph has started it."""
        if not self.command:
            yield
            return
        with self.log.open("w") as log:
            process = subprocess.Popen(
                ["setpriv", "--pdeathsig", "TERM", *self.command],
                env={**os.environ, **self.variables},
                stdout=log,
                stderr=log,
            )
        try:
            deadline = time.monotonic() + _START_TIMEOUT
            while not self.answers():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RockyError(f"Ollama did not start; see {self.log}")
                time.sleep(0.02)
            yield
        finally:
            process.terminate()
            process.wait()


def find_server(url: str) -> OllamaServer:
    """The Ollama at `url`; or, given none, the usual one if it runs, otherwise a private one."""
    given = url if "://" in url else f"http://{url}"
    server = OllamaServer(given.rstrip("/") if url else USUAL_URL)
    if server.answers():
        return server
    if url:
        raise RockyError(f"no Ollama answers at {url}")
    return private_server()


def private_server() -> OllamaServer:
    """One that keeps its models in Rocky's cache."""
    address = f"{network.LOOPBACK}:{network.free_port()}"
    folder = private_folder()
    folder.mkdir(parents=True, exist_ok=True)
    variables = {
        "HOME": str(folder),  # where it keeps its key
        "OLLAMA_MODELS": str(folder / "models"),
        "OLLAMA_HOST": address,
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_NOPRUNE": "1",  # another Rocky may be halfway through a download
        # A slot for the conversation and one for each background job. OLLAMA_MULTIUSER_CACHE
        # would share them out, but it crashes Ollama 0.24, so the client does that.
        "OLLAMA_NUM_PARALLEL": "5",
    }
    if not machine.gpu_memory():
        variables["OLLAMA_FLASH_ATTENTION"] = "0"  # on a CPU it makes every token a seventh slower
    return OllamaServer(f"http://{address}", (install_ollama(), "serve"), variables)


def private_folder() -> Path:
    return paths.cache() / "ollama"


def install_ollama() -> str:
    if found := shutil.which("ollama"):
        return found
    build = "cuda*" if machine.gpu_memory() else "cpu*"
    advice = "install it (https://ollama.com/download)"
    return str(conda.install("ollama", [f"ollama=0.24.*={build}"], advice) / "bin" / "ollama")
