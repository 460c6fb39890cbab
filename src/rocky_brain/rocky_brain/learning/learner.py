"""Decides what an utterance does to memory. It only reads: the tools do the writing."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rocky_brain.learning import english, pronouns, revision
from rocky_brain.learning.revision import Signal
from rocky_brain.learning.sentences import Clause, Form, is_chatter, pattern
from rocky_brain.llm.language_model import ToolCall
from rocky_brain.memory import text as wording
from rocky_brain.memory.search import Search

_MOST_LESSONS = 12  # in one utterance; more is a pasted text, and would hold up the turn
_FORGET = pattern(
    r"(?:(?:please|rocky|now|(?:can|could|will|would) you|i (?:want|need|'d like) you to),? )*"
    r"(?:forget|erase|delete)(?: (?:all |everything )?(?:about|(?:what|that) i (?:just )?"
    r"(?:said|told you)(?: about)?))?\b ?(?P<what>.*?)(?: please)?$"
)
_AGREES = pattern(
    r"\W*(?:(?:yes|yeah|yep|exactly|correct|right|that(?:'s| is) (?:right|correct|it)|well done"
    r"|well remembered|you got it|good|rocky)\W*)+$"
)
_NOT_THAT = pattern(r",? (?:and )?not (?P<old>[\w' -]+)$")
_BARE_VALUE = pattern(r"(?:i meant?|make that|it's|it is|it was|no)?\s*(?P<value>\S+(?: \S+)?)$")
_STANDS = pattern(r"it(?:'s| is) (?:my|our) \w+ (?:on|in|next)\b")
_ASKS_NAME = pattern(r"\b(?:your name|call you)\b[^.!?]*\?$")
_GIVES_NAME = re.compile(r"(?i:i'm|i am|call me|my name's) ([A-Z][\w-]+)$")


@dataclass(frozen=True)
class Context:
    """What the last turn left in the air."""

    reply: str = ""  # what Rocky said
    taught: str = ""  # the last fact that it stored
    recalled: str = ""  # the fact with which he answered
    unknown: str = ""  # the subject that he said he did not know


def lessons(utterance: str, clauses: list[Clause], last: Context, search: Search) -> list[ToolCall]:
    for clause in clauses:
        if (request := _FORGET.match(clause.text)) and (what := _to_forget(request["what"], last)):
            return [ToolCall("forget_fact", {"fact": what})]
    if last.recalled and _AGREES.match(utterance):
        return [ToolCall("confirm_fact", {"fact": last.recalled})]
    reading = _Reading(utterance, last, search)
    for clause in clauses:
        if clause.form is not Form.QUESTION and len(reading.calls) < _MOST_LESSONS:
            reading.take(clause)
    return reading.calls


def _to_forget(what: str, last: Context) -> str:
    if what.lower() in ("", "that", "this"):
        return last.taught or last.recalled
    # "Forget it" and "forget about work" are figures of speech.
    pointed = re.match(r"(?i:my|the|our|that|where|who|what|everything)\b|[A-Z\d]", what)
    return what if pointed or len(wording.stems(what)) > 1 else ""


class _Reading:
    """One utterance, clause by clause."""

    def __init__(self, utterance: str, last: Context, search: Search) -> None:
        self.calls: list[ToolCall] = []
        self._last = last
        self._search = search
        self._signal = revision.signal(utterance)
        self._recent = last.taught or last.recalled
        self._previous = ""  # the clause before, standing alone
        self._denied = ""  # the fact that it denied, which the next clause may replace

    def take(self, clause: Clause) -> None:
        text, not_that = clause.text, _NOT_THAT.search(clause.text)
        contrast = not_that["old"] if not_that and "," in not_that[0] else ""
        if contrast and not_that:
            text = text[: not_that.start()]
        if name := self._name(text):
            self._learn(f"My name is {name}", "")
        elif self._corrects_value(text, contrast):
            pass
        elif clause.form is Form.STATEMENT and (statement := self._alone(text)):
            self._learn(statement[0].upper() + statement[1:], contrast)

    def _name(self, text: str) -> str | None:
        if given := _GIVES_NAME.match(text):
            # "I'm Welsh" has the same form, and reads well enough as it is.
            return None if re.search(r"(?:ish|sh|ese|ian|can|ch)$", given[1]) else given[1]
        bare = re.fullmatch(r"(?i:it's )?([A-Z][\w-]+)", text)
        asked = _ASKS_NAME.search(self._last.reply) and not is_chatter(text)
        return bare[1] if bare and asked else None

    def _corrects_value(self, text: str, contrast: str) -> bool:
        """As in "No, Tuesday" and "I meant May"."""
        bare = _BARE_VALUE.match(text)
        if not bare or self._previous or is_chatter(text) or english.verb_at(bare["value"]):
            return False
        if not (self._recent and (self._signal or contrast)):
            return False
        new = revision.with_value(self._recent, bare["value"], self._signal)
        if new and new != self._recent:
            self._correct(self._recent, new)
        return bool(new)

    def _alone(self, text: str) -> str | None:
        if not pronouns.LEADING.match(text) or (not self._previous and _STANDS.match(text)):
            return text
        if self._previous:
            antecedent = pronouns.topic(self._previous)
            if not antecedent and self.calls and self.calls[-1].name == "remember_fact":
                self.calls.pop()
                return f"{self._previous}. {text[0].upper()}{text[1:]}"
        else:
            asked = pronouns.asked_about(self._last.reply) or self._last.unknown
            known = pronouns.topic(self._recent) if self._recent else None
            if text.lower().startswith(("it", "they")) and not self._signal:
                # A bare "it" is as often the weather as the last thing spoken of.
                described = english.values(text) or re.search(r"\b(?:an?|made)\b", text)
                antecedent = asked or (known if described else None)
            else:
                antecedent = known
        return pronouns.resolved(text, antecedent) if antecedent else None

    def _learn(self, statement: str, contrast: str) -> None:
        denied, self._denied, self._previous = self._denied, "", statement
        if denied and pronouns.topic(statement) == pronouns.topic(denied):
            self.calls.pop()
            self._correct(denied, statement)
            return
        query = f"{statement} {contrast}"[: wording.MAX_TEXT]
        known = [hit.fact.text for hit in self._search.find(query, 8) if hit.near]
        known = [self._recent, *known] if self._recent else known
        if any(revision.repeats(statement, old) for old in known):
            self._remember(statement)
            return
        for old in known:
            if revision.denies(statement, old):
                self._correct(old, statement)
                self._denied = old
                return
        for old in known:
            named = contrast and english.gist(contrast) <= english.gist(old)
            if revision.replaces(statement, old, Signal.SURE if named else self._signal):
                self._correct(old, statement)
                return
        self._remember(statement)

    def _remember(self, text: str) -> None:
        if len(text) <= wording.MAX_TEXT:
            self.calls.append(ToolCall("remember_fact", {"text": text}))

    def _correct(self, old: str, text: str) -> None:
        self.calls.append(ToolCall("correct_fact", {"fact": old, "text": text}))
