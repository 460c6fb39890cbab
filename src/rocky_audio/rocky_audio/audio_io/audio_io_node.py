"""The only node that touches the microphone and the speaker."""

from __future__ import annotations

import array
import time
from dataclasses import asdict
from functools import partial
from typing import Any

from rocky_audio import pcm
from rocky_audio.audio_io.announcer import Announcer
from rocky_audio.audio_io.backends import open_device, open_hearing
from rocky_audio.audio_io.devices.topics import DescribedStream
from rocky_audio.audio_io.failure_clips import FailureClips
from rocky_audio.audio_io.floor import Floor
from rocky_audio.audio_io.microphone import Microphone
from rocky_audio.audio_io.mixer import Mixer
from rocky_audio.audio_io.playback_reports import PlaybackReports
from rocky_audio.audio_io.settings import AudioSettings
from rocky_audio.audio_io.sounds import Sounds
from rocky_audio.audio_io.voice_bus import Chunk
from rocky_audio.pcm import Samples
from rocky_audio.speech_frame import ACTIVE_FOR, SpeechFrame
from rocky_common.errors import RockyError
from rocky_common.live_turn import CueKind, Heard, Phase
from rocky_common.names import Topic, attention, sound, turn
from rocky_common.names.recording import HEARD_AUDIO
from rocky_common.node import RockyNode, run
from rocky_common.polling import Polled
from rocky_interfaces import msg

_WATCHED = ("listener", "conversation", "voice", "motion", "body", "camera", "vision", "console")


class AudioIoNode(RockyNode):
    def __init__(self) -> None:
        super().__init__("audio_io")
        settings = self.declare(AudioSettings, self._apply)
        clock, from_topics, apart = time.monotonic, settings.backend == "topics", bool(settings.pc)
        self._device = open_device(settings)
        sounds = Sounds()
        self._mixer = Mixer(settings)
        self._reports = PlaybackReports()
        self._floor = Floor(clock)
        roll = self.watch_nodes(*_WATCHED)
        self._failures = FailureClips(self._floor, self._mixer, roll, clock, apart=apart)
        self._announcer = Announcer(sounds, self._mixer, self._failures, self.health)
        self._hearing = open_hearing(settings, self._device, clock)
        self._microphone = Microphone(self._device, self._hearing, self.health, clock)
        self._stream = DescribedStream()
        self._knows_turn = apart  # or else he would take the first for a broken one
        self._activity = (False, 0)

        audio = [sound.SPEAKER_AUDIO, sound.SPEAKER_VOICE, HEARD_AUDIO]
        audio += [] if from_topics else [sound.MIC_AUDIO]
        self._audio_out = {topic.name: self.publisher(topic) for topic in audio}
        self._frames_out = self.publisher(turn.SPEECH_FRAMES)
        self._activity_out = self.publisher(sound.VOICE_ACTIVITY)
        self._playback_out = self.publisher(sound.PLAYBACK)
        self._failures_out = self.publisher(turn.SYNTHESIS_FAILURES)
        self.subscribe(turn.TURN_STATE, self._on_turn_state)
        self.subscribe(turn.SPEECH_CHUNKS, self._on_chunk)
        self.subscribe(turn.CUES, self._on_cue)
        self.subscribe(turn.UTTERANCE, self._on_utterance)
        self.subscribe(attention.ATTENTION, self._on_attention)
        self.serve(sound.MUTE, self._on_mute)
        if from_topics:
            # On a small CPU, the executor's cost for 50 messages a second slows the models.
            self.start_thread(partial(self._read_microphone, Polled(self, sound.MIC_AUDIO)))
            self.subscribe(sound.MIC_INFO, self._on_format)
            self.subscribe(sound.MIC_INFO_UNLATCHED, self._on_format)
        else:
            self.start_thread(self._report_direction)
        self.create_timer(0.5, self._supervise)

        self.health.note(backend=settings.backend, chords=" ".join(sounds.names(CueKind.CHORD)))
        if not apart:  # on a host of his own, he is ready to say that the PC is not
            self.await_peers(
                (turn.SPEECH_FRAMES, "listener"),
                (turn.TURN_STATE, "conversation"),
                (turn.SPEECH_CHUNKS, "voice"),
            )
        self._supervise()
        self.start_thread(self._listen)
        self.resources.callback(self.start_thread(self._run_device).join, 2.0)

    def _apply(self, settings: AudioSettings) -> None:
        self._mixer.settings = settings

    def _supervise(self) -> None:
        self._microphone.supervise(self._mixer.settings)
        self._announcer.own_up(heard=bool(self._frames_out.get_subscription_count()))
        self._reports.count_readers(self._playback_out.get_subscription_count())
        if broken := self._mixer.broken_turn:  # said until the conversation has heard, and ended it
            cause = "part of the reply never reached the speaker"
            self._failures_out.publish(
                msg.SynthesisFailure(header=self.header(), turn_id=broken, cause=cause)
            )

    # The speaker

    def _on_turn_state(self, state: Any, sending: dict[str, Any]) -> None:
        self._failures.follow(state.turn_id, sending["publication_sequence_number"])
        self._mixer.follow(state.turn_id, Phase(state.phase))
        self._knows_turn = True
        self._hearing.settle(state.settled_burst)
        if self._floor.settle(state.settled_burst):
            self._announcer.answered()

    def _on_utterance(self, heard: Any) -> None:
        # Until its last word on a burst, it is still the listener that owes an answer.
        self._floor.listener_spoke(heard.burst if Heard(heard.status).settles else 0)

    def _on_attention(self, now: Any) -> None:
        self._floor.overhearing = now.overhearing

    def _on_chunk(self, chunk: Any) -> None:
        samples = pcm.decode(chunk.samples)
        self._mixer.add_speech(
            Chunk(chunk.turn_id, chunk.clause, chunk.clause_samples, samples, chunk.last)
        )

    def _on_cue(self, cue: Any) -> None:
        try:
            self._announcer.cue(cue.kind, cue.name, cue.turn_id)
        except RockyError as error:
            self.log.warning(str(error))

    def _run_device(self) -> None:
        while not self.stopping.is_set():
            try:
                self._device.run(self._microphone.capture, self._render, self.stopping)
            except RockyError as error:
                self.health.problem("the audio device", str(error))
                self.stopping.wait(1.0)

    def _render(self) -> Samples:
        self.health.clear("the audio device")
        if self._knows_turn:
            self.health.ready()
        frame = self._mixer.render(floor_taken=self._floor.taken)
        if self._reports.cuts_short(frame.playback):
            self._device.flush()
        header = self.header()
        self._publish_audio(sound.SPEAKER_AUDIO, header, frame.mix)
        self._publish_audio(sound.SPEAKER_VOICE, header, frame.voice)
        if played := self._reports.advance(frame.playback, self._device.latency):
            self._playback_out.publish(msg.Playback(header=header, **asdict(played)))
        self._hearing.played(frame.mix, speaking=self._reports.speaking)
        return frame.mix

    def _publish_audio(self, topic: Topic, header: Any, samples: Samples) -> None:
        publisher = self._audio_out.get(topic.name)
        if publisher and publisher.get_subscription_count():
            message = topic.type(header=header)
            message.audio.data = array.array("B", pcm.encode(samples))
            publisher.publish(message)

    # The microphone

    def _on_mute(self, request: Any) -> Any:
        try:
            self._microphone.set_muted(request.data)
        except OSError as error:
            self.log.warning(f"the mute will not outlast a restart of this node: {error}")
        self.publish_health()
        return sound.MUTE.type.Response(success=True)

    def _on_format(self, info: Any) -> None:
        try:
            self._stream.describe(
                info.coding_format, info.sample_rate, info.channels, info.sample_format
            )
            self.health.clear("the microphone's format")
        except RockyError as error:
            self.health.problem("the microphone's format", f"{sound.MIC_INFO.name}: {error}")

    def _read_microphone(self, topic: Polled) -> None:
        for message in topic.stream(self.stopping):
            if (samples := self._stream.decode(bytes(message.audio.data))) is not None:
                self._microphone.capture(samples)

    def _listen(self) -> None:
        while not self.stopping.is_set():
            clean, frames = self._microphone.listen()
            if clean is not None:
                header = self.header()
                self._publish_audio(sound.MIC_AUDIO, header, clean)
                self._publish_audio(HEARD_AUDIO, header, clean)
            for frame in frames:
                self._pass_on(frame)

    def _pass_on(self, frame: SpeechFrame) -> None:
        self._floor.hear(frame)
        header = self.header()
        if (activity := (frame.silence < ACTIVE_FOR, frame.burst)) != self._activity:
            self._activity = activity
            self._activity_out.publish(
                msg.VoiceActivity(header=header, active=activity[0], burst=frame.burst)
            )
        fields = vars(frame) | {"samples": array.array("h", pcm.encode(frame.samples))}
        self._frames_out.publish(msg.SpeechFrame(header=header, **fields))

    def _report_direction(self) -> None:
        publisher = self.publisher(sound.SOUND_DIRECTION)
        while not self.stopping.wait(0.1):
            if found := self._microphone.direction():
                header = self.header(found.frame)
                publisher.publish(
                    msg.SoundDirection(header=header, azimuth=found.azimuth, speech=found.speech)
                )


def main() -> None:
    run(AudioIoNode)
