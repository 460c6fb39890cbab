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
from rocky_bringup.client import Client
from rocky_common.errors import RockyError
from rocky_common.names import sound, turn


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
    with Client() as client:
        played = client.collect(sound.SPEAKER_AUDIO) if options.out else []
        if options.wav:
            from rocky_bringup.spoken_turn import speak_file  # NumPy and soxr are slow to import

            record = speak_file(client, options.wav)
            _report(record)
            reply, error = record.spoken, record.error
        else:
            result = converse(client, text)
            reply, error = result.reply, result.error
        if options.out:
            from rocky_bringup.spoken_turn import save

            save(client, played, options.out)
    if reply:
        print(reply)
    if error:
        raise RockyError(error)


def converse(client: Client, text: str, on_feedback: Any = lambda _: None) -> Any:
    """One typed turn. Ctrl-C stops Rocky as well as this program."""
    goal = client.send(turn.CONVERSE, on_feedback, text=text)
    try:
        return goal.result()
    except KeyboardInterrupt:
        goal.cancel()
        raise


def _report(record: Any) -> None:
    print(f"heard: {record.heard}", file=sys.stderr)
    for stage in (*(stage.value for stage in Stage), "total"):
        milliseconds = 1000 * getattr(record.timings, stage)
        print(f"{stage.replace('_', ' '):>14} {milliseconds:6.0f} ms", file=sys.stderr)
