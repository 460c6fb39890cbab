"""A person's words are said back to them in the second person."""

from __future__ import annotations

import re

_SECOND = {
    "i am": "you are",
    "i was": "you were",
    "i'm": "you are",
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "we": "you",
    "us": "you",
    "our": "your",
}
_FIRST = re.compile(rf"\b(?!(?-i:US))(?:{'|'.join(_SECOND)})\b", re.IGNORECASE | re.ASCII)


def in_second_person(words: str) -> str:
    return _FIRST.sub(lambda found: _SECOND[found[0].lower()], words.replace("’", "'"))


def to_listener(fact: str) -> str:
    """ "I am proud of my cat" becomes "You are proud of your cat"."""
    said = in_second_person(fact)
    return said[:1].upper() + said[1:]
