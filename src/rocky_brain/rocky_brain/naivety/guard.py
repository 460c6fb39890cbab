"""Holds back a clause that brings in Earth knowledge, before it is spoken.

Knowledge needs words. A leak shows as a word that is in neither his lore, his memory nor the visit,
or as a claim about a subject on which he has just been found to know nothing.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import Enum, auto

from rocky_brain.learning import english
from rocky_brain.memory import text as wording
from rocky_brain.naivety.vocabulary import Vocabulary

_MOST_IN_CHAT = 2  # foreign words in a sentence; one or two are more often style than knowledge
_ADMITS = re.compile(
    r"(?:\b(?:not|never|no|nobody|cannot)\b|n't)(?: \w+){0,2} "
    r"(?:know|knew|hear|teach|taught|tell|told|learn|idea|sure|understand|remember|familiar)"
    r"|\b(?:new|unknown|mystery|curious|wonder|learn|teach|explain|tell|strange word)",
    re.IGNORECASE,
)
_ASKS = re.compile(r"\W*(?:what|who|where|when|why|how|which|is|are|do|does|can|you)\b", re.I)
# The judge is slow and a false retraction is baffling, so it sees only plain, general statements.
_PERSONAL = re.compile(
    r"\b(?:rocky|erid\w*|i|me|we|my|you|your|he|she|that|this|it|teacher|must|maybe|sounds?)\b|[!?]",
    re.IGNORECASE,
)
_VERDICT = re.compile(r"\W*(?:yes|no|correct|true|false)(?:[,.!]|$)", re.IGNORECASE)


class Verdict(Enum):
    SPEAK = auto()
    WAIT = auto()  # for the rest of the sentence
    LEAK = auto()


class Guard:
    """One for each reply."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        known: set[str],
        was_taught: Callable[[str, list[str]], bool],
        *,
        quizzed: bool,
        untaught: str = "",
    ) -> None:
        """
        `known` has the stems of the visit and of the recalled facts.
        `was_taught` looks through all memory for a sentence's foreign words.
        `quizzed` says that he was asked about the world, where one word can give the answer away.
        `untaught` is the question, if memory holds nothing on it.
        """
        self._vocabulary = vocabulary
        self._known = known
        self._was_taught = was_taught
        self._quizzed = quizzed
        self._subject = wording.stems(untaught) - english.CHATTER
        self._untaught = bool(untaught)
        #: Sentences that were let through with a foreign word in them, for the judge.
        self.doubts: list[str] = []

    def was_told(self, text: str) -> None:
        """A tool has told him this, so he may say it."""
        self._known = self._known | wording.stems(text)
        self._untaught = False

    def check(self, sentence: str, *, ended: bool) -> Verdict:
        """Judge a sentence, as far as it has been written."""
        foreign = self._vocabulary.foreign(sentence, self._known)
        if not self._quizzed:  # an engineer can count
            foreign = [word for word in foreign if word.lower() not in english.NUMBERS]
        if foreign and not self._was_taught(sentence, foreign):
            named = {w for w, kind in english.values(sentence).items() if _is_telling(w, kind)}
            # A sentence that begins with a foreign word is about that thing.
            most = 1 if sentence.startswith(foreign[0]) else _MOST_IN_CHAT
            if (
                self._quizzed
                or named & set(foreign)
                or len(wording.stems(" ".join(foreign))) > most
            ):
                return Verdict.LEAK
            if ended and english.verb_at(sentence) and not _PERSONAL.search(sentence):
                self.doubts.append(sentence)
        if self._untaught and self._claims(sentence):
            return Verdict.LEAK if ended else Verdict.WAIT
        return Verdict.SPEAK

    def _claims(self, sentence: str) -> bool:
        """Whether it says something of the subject, be it with ", question?" on the end."""
        if _VERDICT.match(sentence):
            return True
        if _ASKS.match(sentence):
            return False
        if _ADMITS.search(sentence):  # which does not excuse "Rocky learn that Rome is in Italy"
            sides = re.split(r"\b(?:is|are)\b", sentence, maxsplit=1)
            linked = len(sides) == 2 and all(self._subject & wording.stems(x) for x in sides)
            return linked and not re.search(r"\b(?:if|whether|what|which|where|who)\b", sentence)
        if numbers := [w for w, kind in english.values(sentence).items() if kind == "numbers"]:
            return "six" not in numbers or bool(self._subject & wording.stems(sentence))
        about = self._subject & wording.stems(sentence) or re.match(r"(?i:it|they)\b", sentence)
        return bool(about) and len(wording.words(sentence)) > 1 + sentence.endswith("question?")


def _is_telling(word: str, kind: str) -> bool:
    return kind == "names" or (word[0].isdigit() and len(word) > 2)
