"""What the speaker plays: the PC's frames, and the app's own recorded lines."""

from __future__ import annotations

import threading
import wave
from collections import deque
from pathlib import Path

from rocky_link.audio_stream import SILENCE, Receiver
from rocky_link.messages import CARD_FRAMES, Speak

_CLIPS = Path(__file__).with_name("clips")
_CUSHION = 3  # frames; while more than these wait, pauses are shortened
_MOST = 50  # frames; the PC stops sending well before


class Playout:
    """The network's thread feeds it, and the sound card's renders."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._line = b""
        self._clips: tuple[str, ...] = ()  # of that line
        self.stream = 0
        self._receiver = Receiver()
        self._waiting: deque[tuple[int, bytes]] = deque(maxlen=_MOST)
        self._in_card = deque([0] * (CARD_FRAMES + 1), CARD_FRAMES + 1)

    @property
    def played(self) -> int:
        """The newest of the PC's frames that has left the speaker, or never will."""
        return self._in_card[0]

    def accept(self, speak: Speak) -> None:
        with self._lock:
            if speak.stream != self.stream:
                self.stream, self._receiver = speak.stream, Receiver()
                self._waiting.clear()
                self._in_card += [0] * len(self._in_card)
            if speak.frame:
                self._waiting += self._receiver.accept(speak.frame)
            self._receiver.newest = max(self._receiver.newest, speak.sent)  # the rest was lost
            while self._waiting and self._waiting[0][0] <= speak.flushed:
                self._waiting.popleft()

    def say(self, *clips: str, interrupting: bool = False) -> None:
        """Say these one after another, unless a line is being said already.

        With `interrupting`, any line but this very one gives way.
        """
        line = b"".join(map(_read, clips))
        with self._lock:
            if not self._line or (interrupting and clips != self._clips):
                self._line, self._clips = line, clips

    def render(self) -> bytes:
        with self._lock:
            while len(self._waiting) > _CUSHION and self._waiting[0][1] == SILENCE:
                self._waiting.popleft()
            number, samples = self._receiver.newest, SILENCE
            if self._waiting:
                number, samples = self._waiting.popleft()
            self._in_card.append(number)
            line, self._line = self._line[: len(SILENCE)], self._line[len(SILENCE) :]
        return line.ljust(len(SILENCE), b"\0") if line else samples


def _read(clip: str) -> bytes:
    with wave.open(str(_CLIPS / f"{clip}.wav"), "rb") as file:
        return file.readframes(file.getnframes())
