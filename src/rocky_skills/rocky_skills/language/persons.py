"""A fact is kept in its teller's first person, and said back to them in the second."""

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
    "our": "your",
}
_FIRST = re.compile(rf"\b(?:{'|'.join(_SECOND)})\b", re.IGNORECASE | re.ASCII)


def to_listener(fact: str) -> str:
    """ "I am proud of my cat" becomes "You are proud of your cat"."""
    said = _FIRST.sub(lambda found: _SECOND[found[0].lower()], fact.replace("’", "'"))
    return said[:1].upper() + said[1:]
