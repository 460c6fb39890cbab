"""Say one thing to the running Rocky, typed or from a sound file.

His reply goes to standard output.
With --wav, what he heard and the time that each stage took go to standard error.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import Any

from rocky_brain.turns.turn import MAX_CHARACTERS, Stage, refusal
from rocky_cli.standard_input import read_text
from rocky_common.errors import RockyError
from rocky_console import ask_socket
from rocky_console.ask_socket import Answer, TypedTurn


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("text", nargs="*", default=[], metavar="TEXT", help="- reads standard input")
    what.add_argument("--wav", type=Path, metavar="IN", help="speech; needs audio:=topics")
    parser.add_argument("--out", type=Path, help="write what he plays to this WAV file")
    add_turn_options(parser)


def add_turn_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--silent", action="store_true", help="no sound, so he answers sooner")
    parser.add_argument("--as", dest="speaker", default="", metavar="NAME", help="who is typing")


def run(options: argparse.Namespace) -> None:
    if options.wav and (options.silent or options.speaker):
        raise RockyError("--silent and --as are for typed text, not for --wav")
    if options.silent and options.out:
        raise RockyError("--out would be empty with --silent: leave one of them out")
    text = read_text(MAX_CHARACTERS) if options.text == ["-"] else " ".join(options.text)
    turn = TypedTurn(text, options.silent, options.speaker.strip())
    if not options.wav and (reason := refusal(text)):
        raise RockyError(reason)
    if options.out and not options.out.parent.is_dir():
        raise RockyError(f"{options.out.parent} is not a folder")
    quick = None if options.wav or options.out else ask_socket.ask(**vars(turn))
    answer = quick or _ask_as_a_node(turn, options.wav, options.out)
    if answer.reply:
        print(answer.reply)
    if answer.error:
        raise RockyError(answer.error)


def _ask_as_a_node(turn: TypedTurn, wav: Path | None, out: Path | None) -> Answer:
    # Importing these takes longer than all the rest of a typed question.
    from rocky_audio import pcm
    from rocky_client.client import Client
    from rocky_client.spoken_turn import save, speak_file
    from rocky_client.typed_turn import converse
    from rocky_common.names import sound

    if wav:
        pcm.read_file(wav)  # a bad file is refused at once, whether or not he runs
    with Client() as client:
        played = client.collect(sound.SPEAKER_AUDIO) if out else []
        if wav:
            record = speak_file(client, wav)
            _report(record)
            answer = Answer(record.spoken, record.error)
        else:
            result = converse(client, **vars(turn))
            answer = Answer(result.reply, result.error)
        if out:
            save(client, played, out)
    return answer


def _report(record: Any) -> None:
    print(f"heard: {record.heard}", file=sys.stderr)
    for stage in (*(stage.value for stage in Stage), "total"):
        milliseconds = 1000 * getattr(record.timings, stage)
        print(f"{stage.replace('_', ' '):>14} {milliseconds:6.0f} ms", file=sys.stderr)
