"""How every consumer tells a dead turn from a live one."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from enum import IntEnum

NO_TURN = 0
#: A chord's name that begins so lists notes to play one after another, such as "tune 1 3/2".
TUNE = "tune "


class Phase(IntEnum):
    """The values of TurnState.phase."""

    LISTENING = 0
    DRAFTING = 1
    THINKING = 2
    SPEAKING = 3


class Heard(IntEnum):
    """The values of Utterance.status."""

    PARTIAL = 0
    DRAFT = 1
    FINAL = 2
    NOTHING = 3
    FAILED = 4
    ENDING = 5
    BUSY = 6

    @property
    def settles(self) -> bool:
        """It is the listener's last word on that speech."""
        return self in (Heard.FINAL, Heard.NOTHING, Heard.FAILED)


class CueKind(IntEnum):
    """The values of Cue.kind."""

    EMOTE = 0
    CHORD = 1
    CLIP = 2
    HALT = 3


def tune(ratios: Iterable[str]) -> str:
    return TUNE + " ".join(ratios)


class LiveTurn:
    """Follows the latched turn state.

    Topics are not ordered among themselves, so a clause can overtake the state that announces its
    turn. An id that has never been seen is therefore not dead, and not live yet.
    """

    def __init__(self) -> None:
        self.id = NO_TURN
        self._dead: deque[int] = deque(maxlen=256)
        self._first: int | None = None

    @property
    def joined_late(self) -> bool:
        """The live turn began before this node did, which has therefore missed part of it."""
        return self.id == self._first != NO_TURN

    def follow(self, turn_id: int) -> None:
        if self.id not in (NO_TURN, turn_id):
            self._dead.append(self.id)
        self.id = turn_id
        if self._first is None:
            self._first = turn_id

    def give_up(self) -> None:
        """Take the live turn for dead, though no state has said so."""
        self._dead.append(self.id)

    def is_dead(self, turn_id: int) -> bool:
        return turn_id in self._dead
