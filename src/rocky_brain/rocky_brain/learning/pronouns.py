"""Makes a statement stand alone: "She is four" becomes "My cat is four"."""

from __future__ import annotations

import re

from rocky_brain.learning import english
from rocky_brain.learning.sentences import pattern

LEADING = pattern(r"(?:(?P<owner>his|her|its|their)|he|she|it|they)\b(?P<short>'s|'re)?")
_OWNED = pattern(r"\b(?:have|'ve|got|own|bought|adopted|keep) (?:an?|\w+(?= \w+s\b)) ([\w -]+)$")
_MINE = pattern(r"\b(?:my|our) \w+")
_ASKED_ABOUT = pattern(r"\bwhat (?:is|are) (?!it\b|that\b|your?\b)([\w -]{2,30}?)(?:, \w+)?\?$")


def topic(statement: str) -> str | None:
    """What a pronoun after this statement would stand for."""
    verb = english.verb_at(statement)
    subject = statement[:verb].strip(" ,")
    if verb and subject.lower() not in ("i", "we", "there", "nothing", "nobody", "everyone"):
        subject = re.sub(r"'s name$", "", subject)
        return None if LEADING.match(subject) or "," in subject else subject
    if owned := _OWNED.search(statement):
        return f"My {re.split(r' (?:called|named|in|at|from|last|to)', owned[1])[0]}"
    return mine[0] if (mine := _MINE.search(statement)) else None


def asked_about(reply: str) -> str | None:
    """The thing in Rocky's closing "What is soup, question?"."""
    match = _ASKED_ABOUT.search(reply)
    return re.sub(r" (?:made of|like|for)$", "", match[1]) if match else None


def resolved(statement: str, antecedent: str) -> str:
    match = LEADING.match(statement)
    assert match is not None
    rest = statement[match.end() :]
    if match["owner"]:
        return f"{antecedent}'s{rest}"
    verb = {"'s": " has" if rest.startswith((" got", " been")) else " is", "'re": " are"}
    return antecedent + verb.get((match["short"] or "").lower(), "") + rest
