"""Serves Rocky's own language model to Pipecat, which needs an OpenAI-style endpoint."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import httpx

from rocky_common import network
from rocky_common.errors import RockyError
from rocky_models import machine
from rocky_models.ollama_server import find_server

_CONTEXT = 8192  # tokens; Pipecat never shortens its history


@contextlib.contextmanager
def ollama(url: str) -> Iterator[str]:
    server = find_server(url)
    with server.running():
        yield f"{server.url}/v1"


@contextlib.contextmanager
def llama_cpp(file: Path) -> Iterator[str]:
    """The server that comes with the build of llama.cpp that Rocky embeds."""
    port, threads = network.free_port(), machine.model_threads()
    options = {
        "model": file,
        "host": network.LOOPBACK,
        "port": port,
        "n_ctx": _CONTEXT,
        "n_threads": threads,
        "n_threads_batch": threads,
        "logits_all": False,  # by default it computes them for every token of the prompt
        "verbose": False,
    }
    command = ["setpriv", "--pdeathsig", "KILL", sys.executable, "-m", "llama_cpp.server"]
    command += [f"--{name}={value}" for name, value in options.items()]
    url = f"http://{network.LOOPBACK}:{port}/v1"
    # As in Rocky, idle threads do not spin on a core that the voice is waiting for.
    environment = {"GOMP_SPINCOUNT": "3000", **os.environ}
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env=environment) as server,
    ):
        try:
            while not _answers(url):
                if server.poll() is not None:
                    log.seek(0)
                    raise RockyError(f"llama_cpp.server did not start:\n{log.read()}")
                time.sleep(0.2)
            yield url
        finally:
            server.kill()


def _answers(url: str) -> bool:
    try:
        return httpx.get(f"{url}/models", trust_env=False).is_success
    except httpx.TransportError:
        return False
