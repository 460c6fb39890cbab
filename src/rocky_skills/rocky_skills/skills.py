"""Declaring a skill."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rocky_common.errors import RockyError
from rocky_skills.arguments import Argument, arguments_of
from rocky_skills.request import Request

#: Takes a `Turn`, and the arguments by keyword. What it returns is said.
Function = Callable[..., Any]
#: Gives the arguments, or None if the words are no request for this skill after all.
Reader = Callable[[Request], Awaitable[Mapping[str, Any] | None]]

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_MOST_EXAMPLES = 100
_LONGEST = 300  # characters of an example, or of what it does


@dataclass(frozen=True)
class Skill:
    name: str
    run: Function
    does: str  # completes "He can …"
    #: With none, and none under its name in data/requests/, only code can start it.
    examples: tuple[str, ...] = ()
    arguments: tuple[Argument, ...] = ()
    topic: str = "Plug-ins"  # its heading in the list of what he can do; empty leaves it out
    #: Finds the arguments, in place of the usual way, which goes by their types.
    read: Reader | None = None
    #: Whether it can be asked for now.
    available: Callable[[], bool] = lambda: True
    seconds: float = 10.0  # that it may take over a turn
    #: If he is interrupted it goes on, unheard, to its next question. Any other is cancelled.
    lasting: bool = False
    #: Running it twice does no harm, so the person may still go on with their sentence.
    repeatable: bool = False
    #: It is named in the turn's record as soon as it runs. Otherwise it calls `Turn.record`.
    recorded: bool = True
    #: The request may hold a fact too, so he thinks it over afterwards.
    teaches: bool = False
    #: Neither the request nor the reply stays in the visit's history.
    private: bool = False
    #: It ends whichever skill awaits an answer, such as a game.
    takes_floor: bool = False

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name):
            problem = "is no name for a skill: use up to 40 of a-z, 0-9 and _, a letter first"
            raise RockyError(f"{self.name[:80]!r} {problem}")
        texts = (self.does, *self.examples)
        if len(self.examples) > _MOST_EXAMPLES or not all(0 < len(x) <= _LONGEST for x in texts):
            raise RockyError(
                f"{self.name} must say what it does, and may give {_MOST_EXAMPLES} examples, "
                f"each in 1 to {_LONGEST} characters"
            )


def skill(does: str, examples: Sequence[str] = (), **options: Any) -> Callable[[Function], Skill]:
    """Make a function a skill. `options` are the other fields of `Skill`."""
    if not isinstance(does, str) or isinstance(examples, str):
        raise RockyError('declare it as @skill("what it does", ["An example request.", …])')

    def declare(function: Function) -> Skill:
        typed = arguments_of(function) if examples and "read" not in options else ()
        fields: dict[str, Any] = {"name": function.__name__, "arguments": typed} | options
        return Skill(run=function, does=does, examples=tuple(examples), **fields)

    return declare
