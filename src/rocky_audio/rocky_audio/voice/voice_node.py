"""Turns clauses into speech chunks."""

from __future__ import annotations

import array
import time
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from rocky_audio import pcm
from rocky_audio.voice.chatterbox_voice import WORKER, Chatterbox
from rocky_audio.voice.fallback_synthesiser import FallbackSynthesiser
from rocky_audio.voice.pipeline import Clause, Pipeline
from rocky_audio.voice.scripted import ScriptedVoice
from rocky_audio.voice.settings import VoiceSettings
from rocky_audio.voice.synthesiser import Synthesiser
from rocky_common.deadline import Deadline, HungError
from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.live_turn import NO_TURN, LiveTurn
from rocky_common.names import turn
from rocky_common.node import RockyNode, run
from rocky_interfaces import msg

if TYPE_CHECKING:
    from rocky_audio.voice.piper_voice import Piper


class VoiceNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("voice")
        settings = self.declare(VoiceSettings, self._change_voice)
        self._model = settings.model
        self._piper: Piper | None = None
        self._turn = LiveTurn()
        self._clauses: SimpleQueue[Clause] = SimpleQueue()
        self._deadline = Deadline(settings.timeout, time.monotonic)
        self._working_on = NO_TURN
        self._next_clause = NO_TURN, 0
        self._chunks_out = self.publisher(turn.SPEECH_CHUNKS)
        self._failures_out = self.publisher(turn.SYNTHESIS_FAILURES)
        self.subscribe(turn.TURN_STATE, self._on_turn_state)
        self.subscribe(turn.CLAUSES, self._on_clause)
        self.create_timer(0.5, self._check_deadline)
        self._pipeline = Pipeline(self._open(settings), self._turn.is_dead)
        self.start_thread(self._work)
        self.await_peers((turn.CLAUSES, "conversation"), (turn.SPEECH_CHUNKS, "audio_io"))

    def _open(self, settings: VoiceSettings) -> Synthesiser:
        self.health.note(backend=settings.backend, model=Path(settings.model).stem)
        if settings.backend == "scripted":
            return ScriptedVoice()
        from rocky_audio.voice.piper_voice import Piper  # slow to import

        piper = self._piper = Piper(Path(settings.model), settings.speed, settings.threads)
        if settings.backend == "piper":
            return piper
        return FallbackSynthesiser(
            lambda: self._open_chatterbox(settings), piper, self._lost_chatterbox
        )

    def _open_chatterbox(self, settings: VoiceSettings) -> Chatterbox:
        script = [settings.chatterbox_python, "-I", str(WORKER)]
        command = [*script, settings.chatterbox_model, settings.reference]
        # It is given up on early enough for Piper to make the clause in time.
        chatterbox = Chatterbox(command, 0.8 * settings.timeout)
        self.resources.callback(chatterbox.close)
        return chatterbox

    def _lost_chatterbox(self, cause: str) -> None:
        self.health.note(backend="piper")
        message = f"Chatterbox failed ({cause}), so Piper speaks until Rocky is restarted"
        self.health.problem("Chatterbox", message, Level.WARN)

    def _change_voice(self, settings: VoiceSettings) -> None:
        if settings.backend == "chatterbox":
            raise RockyError(
                "the voice is cloned from a clip; start with voice:=piper to change it"
            )
        if settings.model != self._model:
            self._pipeline.synthesiser, self._model = self._open(settings), settings.model
        elif self._piper:
            self._piper.speed = settings.speed

    def _on_turn_state(self, state: Any) -> None:
        self._turn.follow(state.turn_id)
        self.health.ready()

    def _on_clause(self, clause: Any) -> None:
        if clause.index and (clause.turn_id, clause.index) != self._next_clause:
            self._report(clause.turn_id, "part of the reply never reached the voice")
        elif not (self._turn.joined_late and clause.turn_id == self._turn.id):
            self._next_clause = clause.turn_id, clause.index + 1
            self._clauses.put(Clause(clause.turn_id, clause.index, clause.text, clause.last))

    def _work(self) -> None:
        while clause := self._clauses.get():
            self._working_on = clause.turn_id
            try:
                with self._deadline.running():
                    chunks = list(self._pipeline.speak(clause))
            except Exception as error:  # noqa: BLE001 - whatever it was, the next turn may work
                self._fail(f"speech synthesis failed: {error}")
                continue
            for chunk in chunks:
                fields = vars(chunk) | {"samples": array.array("h", pcm.encode(chunk.samples))}
                self._chunks_out.publish(msg.SpeechChunk(header=self.header(), **fields))
            if chunks and not chunks[0].last:
                self.health.clear("synthesis")

    def _check_deadline(self) -> None:
        if self._deadline.missed:
            cause = f"speech synthesis hung for {self._deadline.seconds:g} s"
            self._fail(cause)
            raise HungError(cause)
        if self._turn.joined_late:  # said until the conversation has heard, and ended the turn
            self._report(self._turn.id, "the voice was restarted in the middle of the reply")

    def _fail(self, cause: str) -> None:
        self.health.problem("synthesis", cause)
        self._report(self._working_on, cause)

    def _report(self, turn_id: int, cause: str) -> None:
        failure = msg.SynthesisFailure(header=self.header(), turn_id=turn_id, cause=cause)
        self._failures_out.publish(failure)


def main() -> None:
    run(VoiceNode)
