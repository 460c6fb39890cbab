"""An Ollama that gives the replies in a bag, at the pace at which they came."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from rocky_bags.timeline import words_in
from rocky_brain.llm.language_model import Message
from rocky_brain.llm.recording_model import chances_in, last_words
from rocky_brain.llm.scripted_ollama import Rule, ScriptedOllama, is_choice

_ALIKE = 0.5  # the share of their words that two transcripts of the same speech have in common
_NOTE = re.compile(r"^\[.*\]$", re.MULTILINE)
_LONGEST_WAIT = 300.0  # s
_WAIT_UNDISTURBED = 2.0  # s for a token, in a turn in which nothing hangs on a longer one


@dataclass(frozen=True)
class _Answer:
    ended: float  # in the bag's time
    asked: str
    rule: Rule


class Replies:
    """Drafts come and go from run to run, so only each turn's last reply is kept."""

    def __init__(self, replies: Sequence[tuple[float, Any]], records: Sequence[Any]) -> None:
        self._asides: dict[tuple[str, ...], list[str]] = {}  # by words: punctuation may vary
        self._chances: dict[str, dict[str, float]] = {}
        for aside in (each for _, each in replies if each.aside and each.finished):
            if chances := chances_in("".join(aside.pieces)):
                self._chances.setdefault(aside.asked, {}).update(chances)
            else:
                asked = tuple(words_in(aside.asked))
                self._asides.setdefault(asked, []).append("".join(aside.pieces))
        ends = [_stamp(record) for record in records]
        by_turn: dict[int, _Answer] = {}
        for ended, reply in sorted(replies, key=lambda each: _stamp(each[1])):
            turn = bisect_right(ends, _stamp(reply))
            if reply.aside or turn == len(records):
                continue
            rule = _rule(reply, interrupted=records[turn].interrupted)
            by_turn[turn] = _Answer(ended, reply.asked, rule)
        self._answers = list(by_turn.values())

    def answer(self, asked: str, prompted: float) -> Rule:
        """`prompted` is when, in the bag, the person last began to speak or asked something."""
        due = [each for each in self._answers if each.ended > prompted]
        earlier = self._answers[: len(self._answers) - len(due)]
        near = [each for each in [*due[:2], *earlier[-1:]] if _are_alike(each.asked, asked)]
        chosen = (near or due)[:1]
        return chosen[0].rule if chosen else Rule(fail="the bag holds no reply to that")

    def aside(self, asked: str, fields: Sequence[str] = ()) -> Rule:
        """`fields` tell apart two jobs that got the same words. One that was dropped finds none."""
        recorded = reversed(self._asides.get(tuple(words_in(asked)), []))
        best = max(recorded, key=lambda text: sum(f'"{x}":' in text for x in fields), default="{}")
        return Rule(say=best)

    def choice(self, asked: str) -> Rule:
        return Rule(chances=self._chances.get(asked, {}))


class RecordedModel(ScriptedOllama):
    def __init__(self, replies: Replies, prompted: Callable[[], float]) -> None:
        super().__init__()
        self._replies, self._prompted = replies, prompted

    def rule_for(self, request: dict[str, Any]) -> Rule:
        sent = request["messages"]
        asked = last_words([Message(each["role"], each.get("content", "")) for each in sent])
        if is_choice(request):
            return self._replies.choice(asked)
        if schema := request.get("format"):
            return self._replies.aside(asked, schema.get("required", ()))
        if not request.get("stream"):
            return super().rule_for(request)  # a prefill
        return self._replies.answer(asked, self._prompted())


def _rule(reply: Any, *, interrupted: bool) -> Rule:
    delays = [each if 0 <= each <= _LONGEST_WAIT else 0.0 for each in reply.delays]
    waits = (
        max(0.0, later - earlier) for earlier, later in zip([0, *delays], delays, strict=False)
    )
    longest = _LONGEST_WAIT if interrupted else _WAIT_UNDISTURBED
    return Rule(
        say="".join(reply.pieces),
        timed=[
            (min(wait, longest), piece) for wait, piece in zip(waits, reply.pieces, strict=False)
        ],
        fail=reply.error,
        # It was still being written when he was interrupted, and so it must be again.
        linger=_LONGEST_WAIT * (interrupted and not reply.finished and not reply.error),
    )


def _are_alike(first: str, second: str) -> bool:
    """By the person's words alone. The mind's notes on them change from version to version."""
    one, other = (words_in(_NOTE.sub("", each)) for each in (first, second))
    return SequenceMatcher(None, one, other).ratio() >= _ALIKE


def _stamp(message: Any) -> tuple[int, int]:
    return message.header.stamp.sec, message.header.stamp.nanosec
