"""Say one thing to the running Rocky, typed or from a sound file.

His reply goes to standard output.
With --wav, what he heard and the time that each stage took go to standard error.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

from rocky_brain.turns.turn import Stage, refusal
from rocky_common.errors import RockyError
from rocky_console import ask_socket as hatch
from rocky_console.ask_socket import Answer


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("text", nargs="*", default=[], metavar="TEXT", help="- reads standard input")
    what.add_argument("--wav", type=Path, metavar="IN", help="speech; needs audio:=topics")
    parser.add_argument("--out", type=Path, help="write what he plays to this WAV file")


def run(options: argparse.Namespace) -> None:
    text = sys.stdin.read() if options.text == ["-"] else " ".join(options.text)
    if not options.wav and (reason := refusal(text)):
        raise RockyError(reason)
    if options.out and not options.out.parent.is_dir():
        raise RockyError(f"{options.out.parent} is not a folder")
    quick = None if options.wav or options.out else hatch.ask(text)
    answer = quick or _ask_as_a_node(text, options.wav, options.out)
    if answer.reply:
        print(answer.reply)
    if answer.error:
        raise RockyError(answer.error)


def _ask_as_a_node(text: str, wav: Path | None, out: Path | None) -> Answer:
    # Importing these takes longer than all the rest of a typed question.
    from rocky_client.client import Client
    from rocky_client.spoken_turn import save, speak_file
    from rocky_client.typed_turn import converse
    from rocky_common.names import sound

    with Client() as client:
        played = client.collect(sound.SPEAKER_AUDIO) if out else []
        if wav:
            record = speak_file(client, wav)
            _report(record)
            answer = Answer(record.spoken, record.error)
        else:
            result = converse(client, text)
            answer = Answer(result.reply, result.error)
        if out:
            save(client, played, out)
    return answer


def _report(record: Any) -> None:
    print(f"heard: {record.heard}", file=sys.stderr)
    for stage in (*(stage.value for stage in Stage), "total"):
        milliseconds = 1000 * getattr(record.timings, stage)
        print(f"{stage.replace('_', ' '):>14} {milliseconds:6.0f} ms", file=sys.stderr)
