"""Holds back an answer that did not come from memory, before it is spoken.

The model knows Earth, and Rocky must not. Knowledge needs words, so an answer to a question about
Earth may use only his own words, those of the visit and those of the recalled facts.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from rocky_brain.memory import text as texts
from rocky_brain.naivety.vocabulary import Vocabulary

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
    untaught: str = ""  # the question, if it is about Earth and memory holds nothing on it

    def checks(self, *, first: bool) -> bool:
        """Whether a sentence must wait to be checked, which delays the `first` one."""
        return self.is_about_earth or not first

    def allows(self, sentence: str) -> bool:
        if not self.is_about_earth and sentence.endswith("?"):
            return True
        if self.untaught and self._answers(sentence):
            return False
        return self.vocabulary.foreign(sentence) <= self.known

    def _answers(self, sentence: str) -> bool:
        """An answer may need no new word: "Yes", or "Horse is bigger, question?"."""
        if _VERDICT.match(sentence):
            return True
        on_subject = texts.stems(self.untaught) & texts.stems(sentence)
        is_remark = len(texts.content_words(sentence.replace("question?", ""))) < 2
        return bool(on_subject) and not (
            is_remark or _ADMITS.search(sentence) or _ASKS.match(sentence)
        )
