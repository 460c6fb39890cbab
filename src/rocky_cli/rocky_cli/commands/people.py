"""List, add, rename or forget the members of the household, whether or not Rocky runs."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from rocky_brain.memory.store import Memory
from rocky_common.errors import RockyError
from rocky_people.voice import Voice

_LEAST_SPEECH = 0.5  # s in a recording
_ENOUGH_SPEECH = 6.0  # s in a voiceprint: about three sentences


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    made = {}
    for action in (_list, _add, _rename, _forget):
        name = action.__name__.removeprefix("_")
        made[name] = commands.add_parser(name, help=action.__doc__, description=action.__doc__)
        made[name].set_defaults(action=action)
    made["list"].add_argument("--json", action="store_true", help="print JSON")
    for name in ("add", "rename", "forget"):
        made[name].add_argument("name", metavar="NAME")
    made["add"].add_argument(
        "recordings", nargs="*", type=Path, metavar="WAV", help="of that person alone"
    )
    made["rename"].add_argument("new_name", metavar="NEW_NAME")


def run(options: argparse.Namespace) -> None:
    with Memory() as memory:
        options.action(memory, options)


def _list(memory: Memory, options: argparse.Namespace) -> None:
    """print each member, and what he knows of them"""
    people = memory.people.all()
    if options.json:
        print(json.dumps(list(map(vars, people))))
        return
    width = max((len(each.name) for each in people), default=0)
    for each in people:
        facts = f"{each.facts:,} fact{'s' * (each.facts != 1)}"
        voice = f"{each.voice_seconds:.0f} s of voice" if each.voice_seconds else "no voiceprint"
        print(f"{each.name:{width}}  {facts}, {voice}{', the teacher' * each.teacher}")


def _add(memory: Memory, options: argparse.Namespace) -> None:
    """add a member, and learn their voice from recordings"""
    voice = _voice_in(options.recordings) if options.recordings else Voice()
    with memory.database.change():
        name = memory.add_person(options.name)
        memory.people.learn_voice(name, voice)
    person = memory.people.require(name)
    print(f"added {name}{', who is the teacher' * person.teacher}", end="")
    if person.voice_seconds:
        print(f", with {person.voice_seconds:.0f} s of their voice", end="")
    print(": a few more sentences would help" * (0 < person.voice_seconds < _ENOUGH_SPEECH))


def _rename(memory: Memory, options: argparse.Namespace) -> None:
    """put right a name; another member's name makes the two one person"""
    memory.rename_person(options.name, options.new_name)
    print(f"renamed {options.name} to {options.new_name}")


def _forget(memory: Memory, options: argparse.Namespace) -> None:
    """erase a member's voiceprint and all that they told him, for good"""
    memory.forget_person(options.name)
    print(f"forgot {options.name}")


def _voice_in(recordings: list[Path]) -> Voice:
    # Imported here, to keep the other commands quick.
    from rocky_audio import pcm
    from rocky_people.voice_encoder import VoiceEncoder

    encoder, whole = VoiceEncoder(), Voice()
    for path in recordings:
        voice = encoder.embed(pcm.read_file(path))
        if voice.seconds < _LEAST_SPEECH:
            raise RockyError(f"{path} has under {_LEAST_SPEECH} s of speech, so nobody was added")
        whole = whole.joined(voice)
    return whole
