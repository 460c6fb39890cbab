"""The person in a drill: talks to Rocky at the robot, and notes what he does."""

from __future__ import annotations

import contextlib
import itertools
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rocky_audio import pcm
from rocky_benchmarks.latency.clips import RECORDINGS
from rocky_brain.memory.store import Memory
from rocky_bringup.running_graph import RunningGraph
from rocky_client.client import Client
from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.live_turn import Phase
from rocky_common.names import memory, sound, turn
from rocky_system_tests.drills.movement import Movement
from rocky_system_tests.drills.speaker_monitor import SpeakerMonitor

SPEECH = RECORDINGS / "cards/001.wav"
NODES = "audio_io motion body camera listener conversation voice vision console".split()
PHASES = ("idle", "hearing", "drafting", "thinking", "speaking")
PATIENCE = 60.0  # s for anything, on a busy machine

# The line is unfinished so that there is a draft, and the reply is slow so that each phase lasts.
_PARAMETERS = {
    "listener": {"script": "Hello Rocky and", "patience": 0.7},
    "conversation": {"naivety_guard": False, "curiosity_every": 0, "drop_repeats": False},
}
_WORDS = ["Red", "Green", "Blue", "Black", "White"]
_SLOW = {"say": " ".join(f"{w} rock rock." for w in _WORDS), "stall": 1.5, "token_seconds": 0.1}
_QUICK = {"say": "Good."}
# Run as a program, since the model's address may be another host's loopback.
_PUT = (
    "import http.client, sys; link = http.client.HTTPConnection(sys.argv[1], timeout=30);"
    "link.request('PUT', '/script', sys.argv[2]); link.getresponse()"
)


@contextlib.contextmanager
def scripted(**more: dict[str, Any]) -> Iterator[dict[str, str]]:
    """The launch arguments of a drill's graph. `more` gives other nodes' parameters."""
    if not SPEECH.exists():
        raise RockyError("the recordings are missing: sudo apt install pocketsphinx-testdata")
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        nodes = {**_PARAMETERS, **more}
        json.dump({node: {"ros__parameters": each} for node, each in nodes.items()}, file)
        file.flush()
        yield {"models": "scripted", "params_file": file.name}


class Tester:
    def __init__(
        self,
        client: Client,
        graphs: Sequence[RunningGraph],
        play: Callable[[pcm.Samples], object],
        on_pc: Sequence[str] = (),
    ) -> None:
        """The last of `graphs` has the memory, and `on_pc` runs a command beside it."""
        self.client, self.graphs = client, graphs
        self.azimuth = 1.0  # rad; where he was last called from
        self._play, self._on_pc = play, on_pc
        self._speech = pcm.read_file(SPEECH)
        self._facts: set[str] = set()
        self._numbers = itertools.count(1)
        self._printed_before = [0 for _ in graphs]
        client.wait_until_ready(NODES)
        self.speaker, self.movement = SpeakerMonitor(client), Movement(client)
        self.states = client.collect(turn.TURN_STATE)
        self.records = client.collect(turn.TURN_RECORD)
        self.playback = client.collect(sound.PLAYBACK)
        self.activity = client.collect(sound.VOICE_ACTIVITY)
        self.wait_until_idle()

    def begin(self) -> None:
        """Start a drill: forget the last one, and teach him a fact that he must not lose."""
        self._printed_before = [len(graph.log) for graph in self.graphs]
        self.speaker.forget()
        fact = f"The password of drill {next(self._numbers)} is {time.monotonic_ns()}."
        if error := self.client.call(memory.ADD_FACT, text=fact).error:
            raise RockyError(error)
        self._facts.add(fact)

    def lost_facts(self) -> list[str]:
        with Memory(self.graphs[-1].home) as kept:
            lost = self._facts - {fact.text for fact in kept.facts.all()}
        return [f"{len(lost)} facts were lost"] if lost else []

    def printed(self) -> str:
        """What the owner's terminals have shown during this drill."""
        logs = zip(self.graphs, self._printed_before, strict=True)
        return "".join(line for graph, start in logs for line in graph.log[start:])

    def wait(self, condition: Callable[[], object], what: str) -> None:
        self.client.wait(condition, what, PATIENCE)

    def script(self, *rules: dict[str, Any]) -> None:
        address = self.client.health["conversation"].values["ollama_url"].removeprefix("http://")
        command = [*self._on_pc, sys.executable, "-IS", "-c", _PUT, address, json.dumps(rules)]
        deadline = time.monotonic() + PATIENCE
        while subprocess.run(command, capture_output=True).returncode:
            if time.monotonic() > deadline:
                raise RockyError("the scripted model does not answer")
            time.sleep(0.2)

    def speak(self) -> None:
        self._play(self._speech)

    def turn_head(self) -> None:
        """Call him from the side that he was not last called from."""
        self.azimuth = -self.azimuth
        voice = sound.SOUND_DIRECTION.type(azimuth=self.azimuth, speech=True)
        self.client.publish(sound.SOUND_DIRECTION, voice)

    def lead_into(self, phase: str) -> None:
        """Return when a spoken turn has reached one of PHASES, with his head on the move."""
        if phase != "idle":
            self.script(_SLOW)
            states, heard = len(self.states), len(self.activity)
            self.speak()
            self.wait(lambda: self.activity[heard:], "him to notice speech")
            if phase == "hearing":
                time.sleep(0.1)
            else:
                reached = Phase[phase.upper()]
                self.wait(
                    lambda: any(s.turn_id and s.phase >= reached for s in self.states[states:]),
                    f"him to be {phase}",
                )
        self.turn_head()
        time.sleep(0.1)

    def outcome(self) -> str:
        """How the turn of `lead_into` ended for the person: whole, or with which failure clip."""
        deadline = time.monotonic() + PATIENCE / 2
        while time.monotonic() < deadline:
            if clips := self.speaker.clips():
                return f"said {' and '.join(clips)}"
            if self.speaker.has_heard(_WORDS):
                return "finished his reply"
            time.sleep(0.3)
        raise RockyError("silent failure: the turn had neither its whole reply nor a failure clip")

    def answer(self) -> float:
        """Speak to him, and return when his answer began, on the monotonic clock."""
        self.script(_QUICK)
        known = {state.turn_id for state in self.states}
        reports = len(self.playback)

        def played() -> int:
            new = (
                r.turn_id for r in self.playback[reports:] if r.turn_id not in known and r.fraction
            )
            return next(new, 0)

        self.speak()
        answer = self.client.wait(played, "an answer", PATIENCE)
        began = time.monotonic()
        self.wait(lambda: self.records[-1:] and self.records[-1].turn_id >= answer, "its record")
        if (record := self.records[-1]).error or _QUICK["say"] not in record.spoken:
            raise RockyError(f"his answer was {record.spoken!r} {record.error}")
        return began

    def wait_until_idle(self) -> None:
        """Nothing is stuck: no turn, no voice, and no node with a complaint."""
        self.wait(lambda: self.states and self.states[-1].phase == Phase.LISTENING, "him to listen")
        self.wait(lambda: not any(r.speaking for r in self.playback[-1:]), "him to fall silent")
        for node in NODES:
            self.wait_until_well(node)

    def wait_until_well(self, node: str) -> None:
        health = self.client.health
        try:
            self.wait(lambda: node in health and health[node].level is Level.OK, node)
        except RockyError:
            said = health[node].message if node in health else "nothing"
            raise RockyError(f"{node} does not recover, and says {said}") from None
