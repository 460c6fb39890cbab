"""Turns speech frames into utterances, if they are for him."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from rocky_audio import pcm
from rocky_audio.listener.attention import Mode
from rocky_audio.listener.broken_speech import BrokenSpeech
from rocky_audio.listener.endpointing import Utterance
from rocky_audio.listener.listener import Listener
from rocky_audio.listener.models import Models
from rocky_audio.listener.recogniser import Recogniser
from rocky_audio.listener.scripted import ScriptedRecogniser
from rocky_audio.listener.settings import ListenerSettings
from rocky_audio.speech_frame import SpeechFrame
from rocky_common.deadline import Deadline, HungError
from rocky_common.errors import RockyError, error_fields
from rocky_common.health import Level
from rocky_common.live_turn import NO_TURN, Heard, Phase
from rocky_common.names import attention, body, sound, turn
from rocky_common.node import RockyNode, run
from rocky_common.request_copies import RequestCopies
from rocky_interfaces import msg
from rocky_people.voice_encoder import VoiceEncoder

T = TypeVar("T")

_SCREENED_WITHIN = 2.0  # s, unless conversation has died


class ListenerNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("listener")
        settings = self.declare(ListenerSettings)
        self._addressed = settings.listen == "addressed"
        self._models = Models(self._open(settings), VoiceEncoder().embed)
        self._listener = Listener(settings, self._models, self, time.monotonic)
        self._work: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._deadline = Deadline(settings.timeout, time.monotonic)
        self._broken = BrokenSpeech()
        self._copies = RequestCopies(self)
        self._attention: dict[str, Any] = {}  # as last published
        self._screening: tuple[Any, float] | None = None  # the call, and when it was made

        self._utterances_out = self.publisher(turn.UTTERANCE)
        self._attention_out = self.publisher(attention.ATTENTION)
        self.subscribe(turn.SPEECH_FRAMES, self._on_frame)
        self.subscribe(turn.CLAUSES, self._on_clause)
        self.subscribe(attention.KNOWN_WORDS, self._on_known_words)
        self.serve(attention.SET_ATTENTION, self._set_attention)
        if self._addressed:
            screen = attention.SCREEN_SPEECH
            self._screen = self.create_client(screen.type, screen.name)
            self.subscribe(turn.TURN_STATE, self._on_turn_state)
            self.subscribe(body.FACES, self._on_faces)
            self.subscribe(sound.SOUND_DIRECTION, self._on_direction)
            self.create_timer(0.2, self._tick)
        self.create_timer(0.5, self._check_deadline)
        self.watch_nodes("audio_io")
        self.start_thread(self._serve)
        self.await_peers((turn.SPEECH_FRAMES, "audio_io"), (turn.UTTERANCE, "conversation"))
        self._publish_attention()

    def _open(self, settings: ListenerSettings) -> Recogniser:
        self.health.note(backend=settings.backend, listen=settings.listen)
        if settings.backend == "scripted":
            return ScriptedRecogniser(settings.script)
        from rocky_audio.listener.whisper import Whisper  # slow to import

        whisper = Whisper(settings)
        self.health.note(device=whisper.device)
        return whisper

    # What he hears and sees

    def _on_frame(self, frame: Any) -> None:
        samples = pcm.decode(frame.samples)
        heard = SpeechFrame(frame.burst, samples, frame.silence, frame.over_rocky, frame.last)
        self.health.clear("hearing")
        self._broken.hear(heard)
        self._listener.hear(heard)
        self._publish_attention()

    def _on_clause(self, clause: Any) -> None:
        endpointer = self._listener.endpointer
        endpointer.own_speech = f"{endpointer.own_speech if clause.index else ''} {clause.text}"

    def _on_known_words(self, known: Any) -> None:
        """He is ready once he knows his name."""
        expect = partial(self._models.expect, known.name, known.words, known.people)
        self.work(expect, lambda _: self.health.ready())

    def _on_turn_state(self, state: Any) -> None:
        committed = state.turn_id if state.phase > Phase.DRAFTING else NO_TURN
        self._listener.attention.follow(committed, audible=state.phase == Phase.SPEAKING)

    def _on_faces(self, seen: Any) -> None:
        frontal = (face for face in seen.faces if not face.turned_away)
        faces = [(math.atan2(f.direction.y, f.direction.x), f.distance) for f in frontal]
        self._listener.facing.see(faces, time.monotonic())

    def _on_direction(self, voice: Any) -> None:
        if voice.speech:
            from_head = self.local_frame(voice.header.frame_id) == body.HEAD_FRAME
            self._listener.facing.hear(voice.azimuth, time.monotonic(), from_head=from_head)

    def _set_attention(self, request: Any) -> Any:
        response = attention.SET_ATTENTION.type.Response
        try:
            self._listener.attention.request(request.mode, request.duration)
        except RockyError as error:
            return response(**error_fields(response, error))
        if self._addressed and request.mode == Mode.OPEN:
            self._copies.note(msg.OwnerRequest.OPEN_ATTENTION, str(request.duration))
        self._publish_attention()
        return response()

    def _tick(self) -> None:
        if self._screening and time.monotonic() - self._screening[1] > _SCREENED_WITHIN:
            self._screen.remove_pending_request(self._screening[0])
            self._screening[0].cancel()
        self._listener.tick()
        self._publish_attention()

    def _check_deadline(self) -> None:
        if self._deadline.missed:
            cause = f"speech recognition hung for {self._deadline.seconds:g} s"
            self.health.problem("recognition", cause)
            self._listener.failed()
            raise HungError(cause)
        if self._deadline.is_running:
            self.announce(Utterance(0, Heard.BUSY))
        elif self._broken.look():
            self.health.problem(
                "hearing", "speech from audio_io broke off", Level.WARN, elsewhere=True
            )
            self._listener.failed()

    # The listener's surroundings

    def work(self, task: Callable[[], T], done: Callable[[T], None]) -> None:
        def attempt() -> None:
            try:
                with self._deadline.running():
                    result = task()
            except Exception as error:  # noqa: BLE001 - whatever it was, the next task may work
                self.health.problem("recognition", f"speech recognition failed: {error}")
                self.call_soon(self._listener.failed)
            else:
                self.call_soon(done, result)

        self._work.put(attempt)

    def screen(self, text: str, stands_out: bool, done: Callable[[bool], None]) -> None:
        def answered(call: Any) -> None:
            self._screening = None
            done(not call.cancelled() and call.result().urgent)

        request = attention.SCREEN_SPEECH.type.Request(text=text, stands_out=stands_out)
        self._screening = self._screen.call_async(request), time.monotonic()
        self._screening[0].add_done_callback(answered)

    def announce(self, utterance: Utterance) -> None:
        self._publish_attention()
        fields = vars(utterance) | {"voice": msg.Voice(**vars(utterance.voice))}
        self._utterances_out.publish(msg.Utterance(header=self.header(), **fields))
        if utterance.status.settles:
            self._broken.settled()
            self._work.put(self._models.recogniser.next_utterance)
        if utterance.text:
            self.health.clear("recognition")

    def _serve(self) -> None:
        while True:
            self._work.get()()

    def _publish_attention(self) -> None:
        listener, name = self._listener, self._models.known.name if self._addressed else ""
        now = {"state": listener.attention.state, "name": name, "overhearing": listener.overhearing}
        if now != self._attention:
            self._attention = now
            self._attention_out.publish(msg.Attention(header=self.header(), **now))


def main() -> None:
    run(ListenerNode)
