"""Measures of how he talks, which are the same for the training data and for a model's replies."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from rocky_brain.memory import text as memory_text

LENGTH = range(6, 61)  # words in a reply. Fewer is not a reply, and more is a speech.
_PHRASE = 4  # words
_TAG = re.compile(r"\[\w+\]")


def words(reply: str) -> list[str]:
    return memory_text.words(_TAG.sub(" ", reply))


def questions(reply: str, particle: str) -> list[bool]:
    """For each question, whether it ends in the particle. "Why? Question?" is not a repair."""
    ending = f", {particle}" if particle else ""
    asked = re.findall(r"([^.!?]*)\?+", reply)
    return [each.casefold().endswith(ending.casefold()) for each in asked]


def runs(said: list[str], length: int) -> set[str]:
    return {" ".join(said[at : at + length]) for at in range(len(said) - length + 1)}


def phrases(reply: str, particle: str) -> set[str]:
    """Every run of four words, or the whole of a shorter reply. The particle is meant to recur."""
    said = [word for word in words(reply) if word != particle.casefold()]
    return runs(said, _PHRASE) or {" ".join(said)}


def catchphrases(groups: Iterable[Iterable[str]], particle: str) -> Counter[str]:
    """In how many of these groups of replies each phrase occurs."""
    return Counter(
        phrase
        for replies in groups
        for phrase in {each for reply in replies for each in phrases(reply, particle)}
    )
