"""What the turn state machine talks to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from rocky_brain.turns.turn import Outcome
from rocky_common.live_turn import CueKind, Phase
from rocky_people.voice import Voice


@dataclass(frozen=True)
class State:
    """See rocky_interfaces/TurnState."""

    turn_id: int
    phase: Phase
    settled_burst: int


class Utterance(Protocol):
    """See rocky_interfaces/Utterance."""

    burst: int
    status: int
    text: str
    age: float
    end_of_speech: float
    transcript: float
    duration: float
    voice: Any


class Graph(Protocol):
    """The rest of Rocky."""

    def publish_state(self, state: State) -> None: ...

    def publish_clause(self, turn_id: int, index: int, text: str, *, last: bool) -> None: ...

    def publish_cue(self, turn_id: int, kind: CueKind, name: str) -> None: ...

    def publish_record(self, outcome: Outcome) -> None: ...


class Thinker(Protocol):
    """The mind. No call blocks; a reply comes back through `Conversation`'s reply events."""

    def anticipate(self, words: str) -> None: ...

    def begin(self, turn_id: int, heard: str, speaker: str, voice: Voice | None = None) -> None: ...

    def commit(self) -> None:
        """The reply that was begun last is no longer a draft."""

    def cancel(self) -> None: ...

    def take_back(self) -> None:
        """The words that were committed last will come again, joined to their second half."""

    def conclude(self, outcome: Outcome) -> None: ...
