"""Matches a whole request, with the politeness that people put around it."""

from __future__ import annotations

import re

_OPENING = (
    r"(?:(?:hey|hi|ok|okay|now|so|and|please|look|here|no|well)\W+)*"
    r"(?:(?:can|could|will|would) you (?:please )?)?(?:(?:tell me|do you know) )?"
)
_CLOSING = r"(?:\W+(?:please|now|right now|here|question))*\W*"
_LONGEST = 200  # characters, beyond which it is no simple request

NAME = r"(?P<name>[^\W_][\w'-]*(?: [^\W_][\w'-]*){0,2}?)"


def whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"{_OPENING}(?:{pattern}){_CLOSING}", re.IGNORECASE)


def match(pattern: re.Pattern[str], heard: str) -> re.Match[str] | None:
    if len(heard) > _LONGEST:
        return None
    spelled_out = re.sub(r"(?i)\b(what|it|that)['’]s\b", r"\1 is", " ".join(heard.split()))
    return pattern.fullmatch(spelled_out)
