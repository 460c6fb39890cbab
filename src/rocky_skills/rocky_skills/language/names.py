"""The name that a person gives to a move or a thing."""

from __future__ import annotations

import re

_ARTICLE = r"(?:(?:the|an?|your|my|our) )"
_NAME = (
    r"(?P<name>[^\W_][\w'-]*(?: [^\W_][\w'-]*){0,2}?)"
    r"(?: (?:please|now|then|ok(?:ay)?))?(?=[,.!?]|$| (?:so|because) )"
)
_CALLED = re.compile(
    rf"(?i)\b(?:called|named|name is|(?:call|name|label) (?:it|that|this(?: one)?|the move)|as)\W+"
    rf"{_ARTICLE}?{_NAME}"
)
_IT_IS = re.compile(
    rf"(?i)(?:^|\b(?:(?:it|this|that|here|holding|hand)(?: \w+)?(?: is|['’]s)|these are) )"
    rf"{_ARTICLE}{_NAME}"
)
_AFTER_COLON = re.compile(rf"(?i)\b(?:this|move|dance|thing|object): {_ARTICLE}?{_NAME}")


def given_in(words: str) -> str | None:
    """From "Call it the wave", "It's a bow" or "Learn this: spanner"."""
    words = " ".join(words.split())[-200:]
    found = _CALLED.search(words) or _IT_IS.search(words) or _AFTER_COLON.search(words)
    is_asked = found and found.re is not _CALLED and words[found.end() :].startswith("?")
    return found["name"] if found and not is_asked else None


def bare(name: str) -> str:
    """Less its article."""
    return re.sub(rf"(?i)^{_ARTICLE}", "", name)


def plain(text: str) -> str:
    """Words that can be put in a line of his without becoming a tag or markup."""
    return " ".join(text.translate(str.maketrans("[]{}<>", "()()()", "*`")).split())
