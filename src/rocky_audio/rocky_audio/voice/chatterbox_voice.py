"""A cloned voice, from Chatterbox in a process of its own."""

from __future__ import annotations

import base64
import json
import os
import select
import signal
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_common.errors import RockyError

WORKER = Path(__file__).with_name("chatterbox_worker.py")
_START_TIMEOUT = 300.0  # s


class Chatterbox:
    fewest_words = 2  # one word alone comes out as gibberish

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._timeout = timeout
        quiet = {"HF_HUB_OFFLINE": "1", "TQDM_DISABLE": "1", "PYTHONWARNINGS": "ignore"}
        self._worker = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | quiet
        )
        self._answer(_START_TIMEOUT, lambda: False)

    def speak(self, text: str, unwanted: Callable[[], bool] = lambda: False) -> Samples:
        assert self._worker.stdin is not None
        os.write(self._worker.stdin.fileno(), json.dumps(text).encode() + b"\n")
        return self._answer(self._timeout, unwanted)

    def close(self) -> None:
        with self._worker:
            self._worker.kill()

    def _answer(self, timeout: float, unwanted: Callable[[], bool]) -> Samples:
        assert self._worker.stdout is not None
        deadline = time.monotonic() + timeout
        while not select.select([self._worker.stdout], [], [], 0.02)[0]:
            if time.monotonic() > deadline:
                self.close()
                raise RockyError(f"it took more than {timeout:g} s")
            if unwanted():
                self._worker.send_signal(signal.SIGUSR1)
        answer = json.loads(self._worker.stdout.readline() or '{"error": "its process ended"}')
        if "error" in answer:
            self.close()
            raise RockyError(answer["error"])
        samples = np.frombuffer(base64.b64decode(answer["samples"]), "<f4").astype(np.float32)
        return pcm.resample(samples, answer["rate"])
