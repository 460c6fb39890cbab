"""Plays chords and recorded lines: those that other nodes cue, and his own when they fail."""

from __future__ import annotations

from rocky_audio.audio_io.failure_clips import FailureClips
from rocky_audio.audio_io.mixer import Mixer
from rocky_audio.audio_io.sounds import Sounds
from rocky_common.health import Health, Level
from rocky_common.live_turn import CueKind


class Announcer:
    def __init__(
        self, sounds: Sounds, mixer: Mixer, failures: FailureClips, health: Health
    ) -> None:
        self._sounds, self._mixer, self._failures, self._health = sounds, mixer, failures, health
        self._was_cut_off = False

    def cue(self, kind: int, name: str, turn_id: int) -> None:
        """A rocky_interfaces/Cue of any kind. Raises if it names a sound that he lacks."""
        if self._failures.already_announced and name.startswith("cannot_"):
            return
        if kind == CueKind.HALT:
            self._mixer.drop_clip()
        elif kind in (CueKind.CHORD, CueKind.CLIP) and not self._mixer.is_dead(turn_id):
            self._play(CueKind(kind), name)

    def own_up(self, *, heard: bool) -> None:
        """Sound and report what has failed. `heard` says that someone reads his speech frames."""
        if cut_off := self._failures.cut_off:
            self._was_cut_off = True
            away = f"cannot reach the PC at {self._mixer.settings.pc}: is Rocky running there?"
            self._health.problem("the link", away, Level.WARN)
        # The chord invites speech, so it waits until that would be answered.
        elif self._was_cut_off and self._failures.all_there and heard:
            self._was_cut_off = False
            self._health.clear("the link")
            self._play(CueKind.CHORD, "wake")
        if reason := self._failures.due():
            if not cut_off:
                silent = f"speech got no answer from the {reason.node} node"
                self._health.problem("answering", silent, elsewhere=True)
            self._play(CueKind.CHORD, reason.chord)
            if reason.clip:
                self._play(CueKind.CLIP, reason.clip)

    def answered(self) -> None:
        self._health.clear("answering")

    def _play(self, kind: CueKind, name: str) -> None:
        add = self._mixer.add_chord if kind is CueKind.CHORD else self._mixer.add_clip
        add(self._sounds.get(kind, name))
