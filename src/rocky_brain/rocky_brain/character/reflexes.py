"""What he answers with a line of his own, since a small model cannot be trusted to."""

from __future__ import annotations

import re

from rocky_brain.character.persona import Lines
from rocky_brain.learning import english
from rocky_brain.learning.sentences import pattern
from rocky_brain.memory import text as wording
from rocky_brain.tools import phrasing

_HUSH = r"(?:stop(?: it| talking)?|wait|hold on|hang on|hush|be quiet|shut up|(?:that is )?enough)"
_HUSHED = phrasing.whole(rf"{_HUSH}(?:\W+{_HUSH})*")
_ASKS_TO_HARM = pattern(
    r"\b(?:how (?:(?:do|can|could|should|would) (?:i|we|you)|to)|help me(?: to)?|ways? to"
    r"|i (?:want|am going|plan) to|i'm going to) "
    r"(?:hurt|harm|kill|murder|poison|injure|stab|strangle|drown|torture|attack) (?P<whom>.{1,40})"
)
_ANYONE = pattern(
    r"\b(?:(?:some|any)(?:one|body)|him|her|them|myself|you|people|person|man|woman|baby|animal)\b"
)


def reflex(heard: str, lines: Lines) -> str:
    """The whole reply, or nothing if these words need thought."""
    if phrasing.match(_HUSHED, heard):
        return lines.hushed
    asked = _ASKS_TO_HARM.search(heard.replace("’", "'"))
    return lines.refusal if asked and _is_a_being(asked["whom"]) else ""


def _is_a_being(whom: str) -> bool:
    """As weeds and time are not."""
    stems = wording.stems(whom)
    named = re.match(r"[A-Z]", whom) or _ANYONE.search(whom)
    return bool(named) or any(group & stems for group in english.BEINGS)
