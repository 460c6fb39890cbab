"""Notices speech whose end will never come, because audio_io died or the link was cut."""

from __future__ import annotations

from rocky_audio.speech_frame import SpeechFrame

_PATIENCE = 6  # looks; audio_io sends a frame every 32 ms until they are settled, even with no mic


class BrokenSpeech:
    """Without this, the first half of a sentence would be joined to whatever is said next."""

    def __init__(self) -> None:
        self._unsettled = False
        self._looks: int | None = None  # since the latest frame; None if that was the last

    def hear(self, frame: SpeechFrame) -> None:
        self._unsettled |= not frame.silence
        self._looks = None if frame.last else 0

    def settled(self) -> None:
        self._unsettled = False

    def look(self) -> bool:
        """Whether the speech has broken off. Looks are counted, so a stall here blames nobody."""
        if self._looks is None or not self._unsettled:
            return False
        self._looks += 1
        return self._looks > _PATIENCE
