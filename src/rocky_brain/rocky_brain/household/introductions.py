"""Finds the name by which a speaker introduces themselves.

A classifier passes on the few turns that may be introductions, and the language model reads those.
"""

from __future__ import annotations

import re

from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import Encoder
from rocky_brain.understanding.intent import sentences
from rocky_brain.understanding.jobs import Job, Jobs

_SCHEMA = {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}
_MAY_BE = 0.35  # the probability from which a turn is put to the language model
_OPENING = 3  # sentences, after which nobody introduces themselves
# The classifier does not see capitals, by which alone "I'm Will" differs from "I'm well".
_LEADS_TO_A_NAME = re.compile(r"\b(?i:i['’]m|i am|this is) [A-Z][a-z]")
_CLAUSE_END = re.compile(r"[,;:] | and | but ")
_WORD = r"[^\W\d_](?:[^\W\d_]|[.'’-]){1,24}"
_NAME = re.compile(rf"(?!.*['’]s\b){_WORD}(?: {_WORD}){{0,2}}")
_MOST_TOKENS = 16


class Introductions:
    def __init__(self, encoder: Encoder | None) -> None:
        self._classifier = IntentClassifier(DATA / "introductions.yaml", encoder)

    def likelihood(self, words: str) -> float:
        """Short clauses are read alone too, since the rest of a sentence may drown "I'm Maya"."""
        whole = sentences(words)[:_OPENING]
        clauses = [x for each in whole for x in _CLAUSE_END.split(each) if 1 < len(x.split()) < 6]
        parts = {*whole, *clauses[:_OPENING]} or {words}
        return max(self._classifier.probabilities(each)["introduction"] for each in parts)

    async def name_in(self, jobs: Jobs, words: str, *, asked: bool) -> str:
        """Empty if there is none. `asked` says that he has just asked who it is."""
        if not (asked or _LEADS_TO_A_NAME.search(words) or self.likelihood(words) > _MAY_BE):
            return ""
        opening = " ".join(sentences(words)[:_OPENING])[:300]
        case = f"Robot: Who is this?\nSaid: {opening}" if asked else f"Said: {opening}"
        answer = await jobs.fill_in(Job.INTRODUCTION, case, _SCHEMA, _MOST_TOKENS)
        return _as_said(str(answer.get("name", "")).strip(" .,!"), opening)


def _as_said(name: str, words: str) -> str:
    """The model may not make a name up, nor take Ben's from "I'm Ben's mother"."""
    said = re.search(rf"(?<!\w){re.escape(name)}(?!\w|['’]s\b)", words, re.IGNORECASE)
    if not (said and _NAME.fullmatch(name)):
        return ""
    return said[0].title() if said[0].islower() else said[0]
