"""Records the bags that the tests replay, afresh.

    ./rocky exec python -m rocky_bags.examples [NAME...]

The people are two of Piper's voices, which were trained on public-domain recordings. The language
model and Rocky's voice are scripted, so that nothing in these bags depends on their speed.
"""

from __future__ import annotations

import json
import math
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rclpy.serialization import serialize_message

from rocky_audio import pcm
from rocky_audio.pcm import Samples
from rocky_audio.voice import piper_files
from rocky_audio.voice.piper_voice import Piper
from rocky_bags.reading import Entry, read_bag
from rocky_brain.llm.scripted_ollama import MODEL, Rule, ScriptedOllama
from rocky_brain.memory.store import Memory
from rocky_bringup.running_graph import running_graph
from rocky_client.client import Client
from rocky_client.microphone import Microphone
from rocky_common.names import DIAGNOSTICS, memory, sound, turn
from rocky_common.names.recording import NODE_SETTINGS, STARTING_POINT
from rocky_interfaces.msg import SoundDirection
from rocky_recorder import topics
from rocky_recorder.writing import write_bag

FOLDER = Path(__file__).resolve().parents[1] / "test" / "bags"
_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
_RECOGNISER = "openai/whisper-base.en"
_BEFOREHAND = (NODE_SETTINGS, STARTING_POINT)
_STORY = (
    "Rocky tell story. Rocky live on big ship. Ship is very quiet. Rocky fix one thing, and "
    "Rocky fix next thing. Then Rocky hear a friend. Friend is strange and soft. Rocky is happy, "
    "and Rocky is not alone now."
)
_TWO_PEOPLE = (
    "My name is Daniel and I work in a library.",
    "My name is Alice and I play the piano.",
    "Do you remember where I work every day?",
)


class Person:
    def __init__(self, client: Client, voices: list[Piper]) -> None:
        self.client = client
        self.speak, self.speak_as_another = (voice.speak for voice in voices)
        self._records = client.collect(turn.TURN_RECORD)
        self._playback = client.collect(sound.PLAYBACK)
        self._memories = client.collect(memory.TURN_MEMORY)

    def say(self, speech: Samples, azimuth: float | None = None) -> None:
        with Microphone(self.client) as microphone:
            microphone.play(pcm.silence(0.2))
            microphone.play(speech)
            said = microphone.play(pcm.silence(0.6)).done
            while not said.wait(0.1):
                if azimuth is not None:
                    direction = SoundDirection(azimuth=math.radians(azimuth), speech=True)
                    self.client.publish(sound.SOUND_DIRECTION, direction)

    def hear_out(self, turns: int) -> None:
        self.client.wait(lambda: len(self._records) >= turns, f"turn {turns} to end")

    def see_him_learn(self) -> None:
        self.client.wait(lambda: any(each.stored for each in self._memories), "him to learn")

    def hear_him_begin(self) -> None:
        self.client.wait(lambda: any(each.fraction for each in self._playback), "him to speak")


def _lesson(person: Person) -> None:
    person.say(person.speak("My brother is a teacher."))
    person.hear_out(1)
    person.see_him_learn()
    person.client.send(turn.CONVERSE, text="Where do I live?").result()


def _interruption(person: Person) -> None:
    words = person.speak("Never mind.")
    person.client.send(turn.CONVERSE, text="Tell me a story.")
    person.hear_him_begin()
    person.say(words)
    person.hear_out(2)


def _turn_toward_a_voice(person: Person) -> None:
    person.say(person.speak("I am over here."), azimuth=70)
    person.hear_out(1)


def _two_people(person: Person) -> None:
    voices = (person.speak, person.speak_as_another, person.speak)
    for turns, (speak, line) in enumerate(zip(voices, _TWO_PEOPLE, strict=True), 1):
        person.say(speak(line))
        person.hear_out(turns)


@dataclass(frozen=True)
class Example:
    act: Callable[[Person], None]
    rules: list[Rule]
    heard: str = ""  # by the scripted recogniser; without it, Whisper listens
    known: tuple[str, ...] = ()


EXAMPLES = {
    "lesson": Example(
        _lesson,
        [Rule(when="live", say="You live in Leeds."), Rule(say="[yes] Understand. Good, good.")],
        known=("I live in Leeds.",),
    ),
    "interruption": Example(
        _interruption, [Rule(when="story", say=_STORY), Rule(say="Rocky stop.")], "Never mind."
    ),
    "turn_toward_a_voice": Example(
        _turn_toward_a_voice, [Rule(say="Hello, friend. Rocky hear you.")], "I am over here."
    ),
    "two_people": Example(
        _two_people, [Rule(when="remember", say="In a library."), Rule(say="Hello.")]
    ),
}


def record(example: Example, folder: Path, voices: list[Piper]) -> None:
    """Replaces `folder`."""
    with tempfile.TemporaryDirectory(prefix="rocky-") as scratch, ScriptedOllama() as model:
        home, whole = Path(scratch), Path(scratch, "bag")
        with Memory(home) as store:
            for fact in example.known:
                store.facts.add(fact)
        model.rules = example.rules
        threading.Thread(target=model.serve_forever, daemon=True).start()
        file = home / "parameters.yaml"
        given = {"script": example.heard}
        file.write_text(json.dumps({"/**": {"ros__parameters": given}}))
        launch = {"record": str(whole), "params_file": str(file), "camera": "none"}
        launch |= {"llm": MODEL, "ollama_url": model.url, "voice": "scripted"}
        launch |= {"models": "scripted"} if example.heard else {"stt": _RECOGNISER}
        with running_graph(home, **launch), Client() as client:
            began = time.time_ns()
            example.act(Person(client, voices))
            time.sleep(1.0)  # for him to come to rest
            ended = time.time_ns()
        model.shutdown()
        entries = read_bag(whole, (each for each in topics.CHECKED if each is not DIAGNOSTICS))
    if folder.exists():
        shutil.rmtree(folder)
    kept = (e for e in entries if e.time < ended and (e.time > began or e.topic in _BEFOREHAND))
    write_bag(folder, (_without_paths(e)._replace(time=max(e.time, began)) for e in kept))


def _without_paths(entry: Entry) -> Entry:
    if entry.topic is not NODE_SETTINGS:
        return entry
    message = entry.message()
    values = json.loads(message.values)
    message.values = json.dumps({k: v for k, v in values.items() if "/" not in str(v)})
    return entry._replace(data=serialize_message(message))


if __name__ == "__main__":
    pipers = [Piper(Path(piper_files.fetch(name)), speed=1.0, threads=1) for name in _VOICES]
    for each in sys.argv[1:] or EXAMPLES:
        record(EXAMPLES[each], FOLDER / each, pipers)
        print(f"recorded {FOLDER / each}")
