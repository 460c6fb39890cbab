"""One turn: what was heard, what was written, and how much of that has been played."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from rocky_brain.speech.piece import Piece, Tag
from rocky_common.errors import ErrorCode
from rocky_common.live_turn import Phase
from rocky_people.voice import Voice

MAX_CHARACTERS = 4000
_PAUSE = 1.3  # s; a person who speaks again this soon is finishing a sentence, not interrupting


def refusal(text: str) -> str | None:
    """Why typed text cannot be a turn, if it cannot."""
    if len(text) > MAX_CHARACTERS:
        return f"the text has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}"
    return None if text.strip() else "the text is empty"


class Source(Enum):
    SPOKEN = auto()
    TYPED = auto()
    SAY = auto()  # words to speak as they are


class Stage(Enum):
    """The fields of rocky_interfaces/StageTimings, in order."""

    END_OF_SPEECH = "end_of_speech"
    TRANSCRIPT = "transcript"
    FIRST_TOKEN = "first_token"
    FIRST_CLAUSE = "first_clause"
    FIRST_AUDIO = "first_audio"


@dataclass(frozen=True)
class Outcome:
    """See rocky_interfaces/TurnRecord."""

    turn_id: int
    heard: str
    spoken: str
    interrupted: bool = False
    tools: tuple[str, ...] = ()
    error: str = ""
    timings: dict[str, float] = field(default_factory=dict)
    speaker: str = ""


@dataclass
class Turn:
    id: int
    source: Source
    heard: str
    began: float  # when the person stopped speaking, or the text arrived
    phase: Phase = Phase.DRAFTING
    burst: int | None = None
    silent: bool = False  # the reply is only written
    speaker: str = ""  # who is speaking, if that is known
    voice: Voice = field(default_factory=Voice)
    on_clause: Callable[[str], object] = lambda _: None
    on_end: Callable[[Outcome], object] = lambda _: None
    clauses: list[str] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    acted: bool = False  # a tool has run that must not run a second time
    written: bool = False  # no more clauses will come
    error: str = ""
    error_code: ErrorCode = ErrorCode.PREEMPTED  # why it failed or was cut short, if it was
    #: How many clauses have been played, such as 2.5.
    played: float = 0.0
    _tags: list[tuple[float, Tag]] = field(default_factory=list)
    _reached: dict[Stage, float] = field(default_factory=dict)

    def reach(self, stage: Stage, when: float) -> None:
        # He may begin with words that need no model, and then he has not waited for it.
        if stage is not Stage.FIRST_TOKEN or not self.clauses:
            self._reached.setdefault(stage, when)

    def add(self, piece: Piece) -> None:
        length = 1 if piece.text else 0
        self._tags += [(len(self.clauses) + tag.at * length, tag) for tag in piece.tags]
        self.clauses += [piece.text] * length
        if self.silent:
            self.played = len(self.clauses)

    def due_tags(self) -> list[Tag]:
        """The tags whose words have now been played. Each is returned once."""
        if not self.played:
            return []
        due = [tag for place, tag in self._tags if place <= self.played]
        self._tags = [(place, tag) for place, tag in self._tags if place > self.played]
        return due

    @property
    def awaits_speaker(self) -> bool:
        return self.written or self.played < len(self.clauses)

    @property
    def spoken(self) -> str:
        whole, fraction = divmod(self.played, 1)
        words = " ".join(self.clauses[int(whole) :][:1]).split()
        return " ".join([*self.clauses[: int(whole)], *words[: round(fraction * len(words))]])

    def may_be_taken_back(self, person_resumed: float) -> bool:
        """Whether the person was only pausing: he had hardly begun, and has changed nothing."""
        hardly_begun = not self.spoken or person_resumed - self.began < _PAUSE
        return self.source is Source.SPOKEN and hardly_begun and not self.acted

    def outcome(self, *, interrupted: bool) -> Outcome:
        timings, previous = {}, self.began
        for stage in (stage for stage in Stage if stage in self._reached):
            timings[stage.value] = max(0.0, self._reached[stage] - previous)
            previous = max(previous, self._reached[stage])
        timings["total"] = previous - self.began
        tools = tuple(self.tools)
        return Outcome(
            self.id, self.heard, self.spoken, interrupted, tools, self.error, timings, self.speaker
        )
