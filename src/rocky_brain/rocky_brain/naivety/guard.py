"""Holds back an answer that did not come from memory, before it is spoken.

The model knows Earth, and Rocky must not. Knowledge needs words, so an answer to a question about
Earth may use only his own words, those of the visit and those of the recalled facts.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from rocky_brain.memory import text as texts
from rocky_brain.naivety.vocabulary import Vocabulary
from rocky_skills.language import numbers

_PARAPHRASE = 1  # foreign words
_COUNTS = {"two", "three", "four", "five", "six"}
_NAME_OR_NUMBER = re.compile(rf"\b(?:[A-Z\d]\w*|{'|'.join(_COUNTS)})\b")
_VERDICT = re.compile(r"\W*(?:yes|no|correct|true|false)[,.!]", re.IGNORECASE)
_ADMITS = re.compile(
    r"\b(?:know|tell|told|teach|taught|learn|heard?|new|curious|wonder)(?:s|ed|ing)?\b", re.I
)
_NOT_KNOWN = re.compile(r"(?:\bnot|n't) know\b")
_ASKS = re.compile(r"\W*(?:what|who|where|when|why|how|which|is|are|do|does|can|you)\b", re.I)


class Subject(Enum):
    EARTH = auto()
    PERSON = auto()  # the model knows nothing of them to leak, but it may make things up
    TALK = auto()  # only names are checked, since more would make him poor company


@dataclass(frozen=True)
class Guard:
    vocabulary: Vocabulary
    known: set[str]  # the stems of the visit and of the recalled facts
    subject: Subject
    taught: set[str] = field(default_factory=set)  # the stems that those facts add to the question
    untaught: str = ""  # the question, if it is about Earth and memory holds nothing on it
    #: The first sentence can hardly go wrong, as when a fact has every word of the question.
    is_plain: bool = False
    #: Whether a sentence follows from the recalled facts, if there are any.
    follows: Callable[[str], bool] | None = None
    #: What one step of arithmetic makes of the numbers in those facts.
    sums: set[float] = field(default_factory=set)

    def checks(self, sentence: str, *, first: bool) -> bool:
        """Whether a sentence that begins so must wait to be checked, which delays the `first`."""
        admits = self.subject is not Subject.EARTH and _NOT_KNOWN.search(sentence)
        return not (first and (self.is_plain or admits))

    def allows(self, sentence: str, *, first: bool) -> bool:
        figures = numbers.found_in(sentence)
        if self.subject is Subject.TALK or self.sums.intersection(figures):
            names = texts.stems(" ".join(texts.names(sentence)))
            return not names & self.vocabulary.foreign(sentence) - self.known
        if self.subject is Subject.PERSON and sentence.endswith("?"):
            return True
        if self.untaught and self._answers(sentence):
            return False
        names = texts.stems(" ".join(_NAME_OR_NUMBER.findall(sentence, 1)))
        # These are words of his own, but about Earth they are an answer.
        counts = names & _COUNTS if self.subject is Subject.EARTH else set()
        foreign = (self.vocabulary.foreign(sentence) | counts) - self.known
        # A sentence that gives what he was taught may put it in words of its own.
        uses_a_fact = bool(self.taught & texts.stems(sentence) or (self.sums and figures))
        if uses_a_fact and first and self.follows and self.subject is Subject.PERSON:
            return not foreign & names and self.follows(sentence)  # any words will do, if true
        if len(foreign) > _PARAPHRASE * uses_a_fact or foreign & names:
            return False
        return self.follows(sentence) if uses_a_fact and first and self.follows else True

    def answer_in(self, sentence: str) -> str:
        """The start of a sentence that was held back, if that is an answer by itself."""
        for comma in reversed(list(re.finditer(", ", sentence))):
            answer = f"{sentence[: comma.start()]}."
            if self.taught & texts.stems(answer) and self.allows(answer, first=True):
                return answer
        return ""

    def _answers(self, sentence: str) -> bool:
        """An answer may need no new word: "Yes", or "Horse is bigger, question?"."""
        if _VERDICT.match(sentence):
            return True
        on_subject = texts.stems(self.untaught) & texts.stems(sentence)
        is_remark = len(texts.content_words(sentence.replace("question?", ""))) < 2
        return bool(on_subject) and not (
            is_remark or _ADMITS.search(sentence) or _ASKS.match(sentence)
        )
