"""Who has the floor. Rocky's voice waits from a person's first sound until that is dealt with."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass

from rocky_audio.speech_frame import SpeechFrame

#: Seconds without speech or word from the listener, after which nobody is going to answer.
PATIENCE = 4.0


@dataclass(frozen=True)
class Unanswered:
    node: str  # the one that stayed silent
    clip: str  # the line that says so
    chord: str = "error"


NOT_HEARD = Unanswered("listener", "cannot_hear")
NOT_THOUGHT_ABOUT = Unanswered("conversation", "cannot_think")


class Floor:
    def __init__(self, clock: Callable[[], float]) -> None:
        #: There is talk that is not for him. He does not wait for it, and it is owed no answer.
        self.overhearing = False
        self._clock = clock
        self._lock = threading.Lock()
        self._waiting: int | None = None
        self._burst: int | None = None
        self._recognised = False
        self._last_sign = 0.0

    @property
    def taken(self) -> bool:
        """A person has the floor."""
        return self._waiting is not None and not self.overhearing

    @property
    def burst(self) -> int | None:
        """The latest that was heard."""
        return self._burst

    def hear(self, frame: SpeechFrame) -> None:
        if frame.burst != self._burst:
            with self._lock:
                self._burst = self._waiting = frame.burst
            self._recognised = False
        if not frame.silence:
            self._last_sign = self._clock()

    def listener_spoke(self, burst: int) -> None:
        self._last_sign = self._clock()
        self._recognised |= burst == self._burst

    def settle(self, burst: int) -> bool:
        """Whether this is the answer that the person was waiting for."""
        with self._lock:
            if answered := burst == self._waiting:
                self._waiting = None
        return answered

    def give_up(self, patience: float = PATIENCE) -> Unanswered | None:
        """Take the floor back, with the reason, if the person has waited too long."""
        if not self.taken or self._clock() - self._last_sign < patience:
            return None
        self._waiting = None
        return NOT_THOUGHT_ABOUT if self._recognised else NOT_HEARD
