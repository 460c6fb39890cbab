"""The closed list of words that stop him at once, with no model."""

from __future__ import annotations

import re
from functools import cache

_STOP = (
    "stop(?: (?:it|that|this))?(?: (?:moving|talking|speaking|dancing))?|freeze|halt"
    "|wait(?: a (?:second|moment|minute))?|(?:hold|hang) on|(?:hold|stay|keep) still"
    "|(?:don't|do not) move|(?:be )?quiet|hush|shush|shut up|(?:that's |that is )?enough"
)
_POLITENESS = (
    "please|thanks|thank you|hey|oh|ok|okay|no|now|right now|just|and|i said"
    "|(?:can|could|will|would) you"
)
_WORD = re.compile(r"\w+(?:'\w+)*")
_CLAUSE_END = re.compile(r"[.,;:!?…—\n]")


def is_stop(heard: str, name: str) -> bool:
    """Whether he was told to stop, and nothing else. `name` is the persona's."""
    found = list(_phrases(name).finditer(words := _words(heard)))
    return "".join(each[0] for each in found) == words and any(each["stop"] for each in found)


def includes_stop(heard: str, name: str) -> bool:
    """Also when more was said, as in "Stop, that hurts", which then needs a real answer."""
    return any(is_stop(clause, name) for clause in (heard, *_CLAUSE_END.split(heard)))


def _words(text: str) -> str:
    """In lower case, each followed by one space."""
    return "".join(f"{word} " for word in _WORD.findall(text.casefold().replace("’", "'")))


@cache
def _phrases(name: str) -> re.Pattern[str]:
    return re.compile(f"(?P<stop>{_STOP}) |(?:{_POLITENESS}) |{re.escape(_words(name))}")
