"""Checks that the facts which the model wrote come from what was said."""

from __future__ import annotations

import re

from rocky_brain.memory import text as texts
from rocky_brain.understanding.entailment import Entails
from rocky_brain.understanding.intent import sentences

#: Words that point to something said earlier.
PRONOUNS = frozenset({"it", "he", "she", "they", "its", "his", "her", "their"})
_POINTING = re.compile(r"^Th(?:is|at) (?:is|was|looks|sounds)\b|\b[Tt]h[eo]se\b(?! days)")
_MINE = re.compile(r"\b[Mm]y (\w+)\b(?!['’])")
_ANOTHERS = re.compile(r"\b(?i:his|her|their) (\w+)")
_SHORT = 16  # words
_GROUNDED = 0.5  # the least share of a fact's words that must have been said
_FOLLOWS = 0.2  # the least probability that a fact follows from what was said
_USED = 0.25  # the least share of what was said that a fact about an earlier subject must use


def grounded(facts: list[str], said: str, before: str, question: str) -> list[str]:
    """Those that are. If one is garbled, the words as they were said take the place of all."""
    shown = f"{before} {question} {said}"
    facts = [each for each in facts if not _is_copied(each, said, before)]
    if "you" in texts.words(_told(said)) and not texts.is_about_self(_told(said)):
        facts = [each for each in facts if not each.startswith("I ")]  # it took "you" for "I"
    if any(_is_garbled(each, said, shown) for each in facts) or _drops_a_correction(facts, said):
        return as_said(said)
    told = (each for each in facts if "?" not in each)
    return _joined([each for each in told if _share_said(each, shown) >= _GROUNDED])


def entailed(
    entails: Entails, facts: list[str], said: str, before: str, question: str
) -> list[str]:
    """Those that follow from what was said.

    Of a long turn, the model mixes up the sentences, and answers the questions among them. Of a
    short one, it may guess what "it" is. The words as they were said are then better.
    """
    told, length = _told(said), len(texts.words(said))
    premises = dict.fromkeys([told, f"{question} {told}".strip(), f"{before}. {told}".lstrip(". ")])

    def follows(fact: str) -> bool:
        return any(entails(each, f"{fact}.") >= _FOLLOWS for each in premises)

    if length > _SHORT:
        return list(filter(follows, facts))
    doubtful = [x for x in facts if length > 3 and _adds_much(x, said, f"{before} {question}")]
    return facts if all(map(follows, doubtful)) else as_said(said)


def as_said(said: str) -> list[str]:
    """The words themselves as a fact, without any question among them."""
    told = _told(said)
    is_enough = len(texts.content_words(told)) + texts.is_about_self(told) > 1
    return [told.rstrip(".")] if is_enough else []


def leaves_most_out(facts: list[str], said: str) -> bool:
    """Of one plain sentence, which has no hesitations or asides that would be better left out."""
    is_plain = len(texts.words(said)) <= _SHORT and "," not in said and not sentences(said)[1:]
    heard = _stems(said)
    return is_plain and len(heard & texts.stems(" ".join(facts))) < _GROUNDED * len(heard)


def stands_alone(fact: str, said: str) -> bool:
    """Nobody could tell later what "those" were, unless a name says so.

    From a short sentence, "she" is worth keeping.
    """
    first = texts.words(fact)[0]
    if first in PRONOUNS and len(texts.words(said)) > _SHORT:
        return False
    return bool(texts.names(fact)) or not _POINTING.search(fact)


def is_led_astray(facts: list[str], said: str, before: str) -> bool:
    """The model has hung a word or two of a new subject on the fact before."""
    written, heard = texts.stems(" ".join(facts)), _stems(said)
    return bool(written & texts.stems(before) - heard) and len(written & heard) < _USED * len(heard)


def _told(said: str) -> str:
    return " ".join(each for each in sentences(said) if not each.endswith("?"))


def _adds_much(fact: str, said: str, context: str) -> bool:
    """It has a word that nobody said, or owes more to the context than to what was said."""
    stems, heard = _stems(fact), _stems(said)
    leans = stems - heard and len(stems & heard) <= _USED * len(heard)
    return bool(leans) or _share_said(fact, f"{context} {said}") < 1


def _joined(facts: list[str]) -> list[str]:
    """A fact that begins with "it" or "but" stays with the one before, or it would be a riddle."""
    joined: list[str] = []
    for fact in (each.lstrip(",; ") for each in facts):
        is_dangling = joined and texts.words(fact)[0] in PRONOUNS | {"but", "and", "because"}
        link = ", " if fact[0].islower() else ". "
        joined.append(f"{joined.pop()}{link}{fact}" if is_dangling else fact)
    return joined


def _is_garbled(fact: str, said: str, shown: str) -> bool:
    """It changes a number, a sign or an owner, or it puts one short sentence in other words."""
    if _numbers(said) and _numbers(fact) - _numbers(shown):
        return True
    if set(_MINE.findall(fact)) & set(_ANOTHERS.findall(said)) - set(_MINE.findall(said)):
        return True
    if texts.words(fact)[0] in PRONOUNS - set(texts.words(said)):
        return len(texts.words(said)) <= _SHORT  # it put "she" in place of a name
    return 3 < len(texts.words(said)) <= _SHORT and _share_said(fact, shown) <= _GROUNDED


def _drops_a_correction(facts: list[str], said: str) -> bool:
    """Of two names in a short turn, the facts have only the first."""
    names, written = texts.names(_told(said)), " ".join(facts)
    is_short = len(texts.words(said)) <= _SHORT
    return is_short and len(names) > 1 and names[0] in written and names[-1] not in written


def _is_copied(fact: str, said: str, before: str) -> bool:
    """A model now and then copies one of its examples, or the line before."""
    stems, heard = _stems(fact), _stems(said)
    if stems <= _stems(before) and not stems <= heard:
        return True
    return len(texts.words(said)) > 3 and not stems & heard  # "Yes" shares no word with its fact


def _share_said(fact: str, shown: str) -> float:
    stems = _stems(fact)
    return len(stems & _stems(f"{shown} name called said")) / len(stems)


def _stems(text: str) -> set[str]:
    return texts.stems(text) or set(texts.words(text))


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"(?:(?<!\w)-)?\d+", re.sub(r"(?i)\bminus |−", "-", text)))
