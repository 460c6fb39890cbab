"""Speaks with Chatterbox. It runs as a script, in Chatterbox's own environment.

    python chatterbox_worker.py MODEL_FOLDER REFERENCE_CLIP

Each line of standard input is a JSON string to speak. Each answer on standard output is a line of
JSON with the `rate` and base64 float32 `samples`, or with an `error`. The first answer says that it
is ready. SIGUSR1 abandons the clause in hand, which is then answered with no samples.
"""

# mypy: ignore-errors
# (Chatterbox is not installed where the types are checked.)

import base64
import json
import os
import signal
import sys
from collections.abc import Callable


class AbandonedError(BaseException):
    pass


def abandon(*_: object) -> None:
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    raise AbandonedError


def serve(folder: str, reference: str, answer: Callable[..., None]) -> None:
    import torch
    from chatterbox.tts import ChatterboxTTS

    model = ChatterboxTTS.from_local(folder, "cuda" if torch.cuda.is_available() else "cpu")
    model.prepare_conditionals(reference)
    answer(rate=model.sr, samples="")
    for line in sys.stdin:
        try:
            signal.signal(signal.SIGUSR1, abandon)
            samples = model.generate(json.loads(line)).numpy().astype("<f4").tobytes()
            signal.signal(signal.SIGUSR1, signal.SIG_IGN)
        except AbandonedError:
            samples = b""
        answer(rate=model.sr, samples=base64.b64encode(samples).decode())


def main() -> None:
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)
    # Chatterbox prints as it works, so the answers get a copy of standard output to themselves.
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)

        def answer(**fields: object) -> None:
            print(json.dumps(fields), file=answers, flush=True)

        try:
            serve(*sys.argv[1:], answer)
        except Exception as error:  # noqa: BLE001 - the voice node reports it
            answer(error=f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main()
