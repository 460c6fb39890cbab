"""Holds back an answer that did not come from memory, before it is spoken.

The model knows Earth, and Rocky must not. Knowledge needs words, so an answer to a question about
Earth may use only his own words, those of the visit and those of the recalled facts.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from rocky_brain.memory import text as texts
from rocky_brain.naivety.vocabulary import Vocabulary

_PARAPHRASE = 1  # foreign words
_COUNTS = {"two", "three", "four", "five", "six"}
_NAME_OR_NUMBER = re.compile(rf"\b(?:[A-Z\d]\w*|{'|'.join(_COUNTS)})\b")
_VERDICT = re.compile(r"\W*(?:yes|no|correct|true|false)[,.!]", re.IGNORECASE)
_ADMITS = re.compile(
    r"\b(?:know|tell|told|teach|taught|learn|heard?|new|curious|wonder)(?:s|ed|ing)?\b", re.I
)
_ASKS = re.compile(r"\W*(?:what|who|where|when|why|how|which|is|are|do|does|can|you)\b", re.I)


@dataclass(frozen=True)
class Guard:
    vocabulary: Vocabulary
    known: set[str]  # the stems of the visit and of the recalled facts
    #: If not, the question is about the teacher, of whom the model knows nothing to leak. Then only
    #: what it adds to its answer is checked, which is where it makes things up.
    is_about_earth: bool
    taught: set[str]  # the stems that the recalled facts add to the question
    untaught: str = ""  # the question, if it is about Earth and memory holds nothing on it

    def checks(self, *, first: bool) -> bool:
        """Whether a sentence must wait to be checked, which delays the `first` one."""
        return self.is_about_earth or not first

    def allows(self, sentence: str) -> bool:
        if not self.is_about_earth and sentence.endswith("?"):
            return True
        if self.untaught and self._answers(sentence):
            return False
        names = texts.stems(" ".join(_NAME_OR_NUMBER.findall(sentence, 1)))
        counts = names & _COUNTS if self.is_about_earth else set()  # his own words, but an answer
        foreign = (self.vocabulary.foreign(sentence) | counts) - self.known
        # A sentence that gives what he was taught may put it in words of its own.
        spare = _PARAPHRASE if self.taught & texts.stems(sentence) else 0
        return len(foreign) <= spare and not foreign & names

    def _answers(self, sentence: str) -> bool:
        """An answer may need no new word: "Yes", or "Horse is bigger, question?"."""
        if _VERDICT.match(sentence):
            return True
        on_subject = texts.stems(self.untaught) & texts.stems(sentence)
        is_remark = len(texts.content_words(sentence.replace("question?", ""))) < 2
        return bool(on_subject) and not (
            is_remark or _ADMITS.search(sentence) or _ASKS.match(sentence)
        )
