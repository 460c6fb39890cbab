"""What the mind holds of the visit in progress. Dropping it drops every word that was said."""

from __future__ import annotations

from dataclasses import dataclass, field

from rocky_brain.character.reflection import Reflection
from rocky_brain.learning.learner import Context
from rocky_brain.mind.history import History
from rocky_brain.speech.repeats import Repeats


@dataclass
class Visit:
    history: History
    reflection: Reflection
    last: Context = field(default_factory=Context)
    words: set[str] = field(default_factory=set)  # the stems of all that he heard or recalled
    subjects: list[str] = field(default_factory=list)  # the Earth words among those heard
    doubts: list[str] = field(default_factory=list)  # sentences that await the judge
    guess: str = ""  # one that the judge has condemned, and he has yet to take back
    repeats: Repeats = field(default_factory=Repeats)
    unreflected: bool = False  # something was said since the last summary
    parted: bool = False  # the teacher has said goodbye
    last_turn: float = 0.0  # on the mind's clock
