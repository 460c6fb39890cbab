"""The visit's exchanges, for every page alike. They are held in RAM, and never written down.

The turn topics are not ordered among themselves, so any of them may name a turn first.
"""

from __future__ import annotations

import math
import statistics
from collections import deque
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rocky_common.live_turn import NO_TURN, Heard, Phase

_KEPT = 200  # turns
_TIMED = 12  # turns whose timings are shown
_RECORD_DUE = 1.5  # s after a turn's end; with no record by then, the turn was taken back
_PENDING_LASTS = 30.0  # s for which words wait to be claimed by a turn


@dataclass
class Exchange:
    id: int
    state: str = "draft"  # which no page is shown; then "live", and "done" or "broken"
    heard: str = ""
    speaker: str = ""
    clauses: list[str] = field(default_factory=list)  # as written
    spoken: str = ""
    interrupted: bool = False
    error: str = ""
    recalled: list[str] = field(default_factory=list)
    stored: list[str] = field(default_factory=list)


class Transcript:
    def __init__(self, tell: Callable[[str, Any], None], clock: Callable[[], float]) -> None:
        self._tell, self._clock = tell, clock
        self._exchanges: dict[int, Exchange] = {}
        self._timings: deque[dict[str, Any]] = deque(maxlen=_TIMED)
        self._pending = ""  # words that no turn has claimed yet
        self._live = NO_TURN
        self._burst = 0  # of the speech that the live turn answers
        self._began = -math.inf  # the stamp of the state that announced the latest turn
        self._record_due: dict[int, float] = {}
        self._active_at = clock()
        self._cleared_up_to, self._cleared_why = NO_TURN, ""

    def greeting(self) -> list[tuple[str, Any]]:
        """What a page that has just connected is told."""
        shown = (each for each in self._exchanges.values() if each.state != "draft")
        return [
            ("cleared", self._cleared()),
            *(("exchange", asdict(each)) for each in shown if not self._is_cleared(each.id)),
            ("pending", self._pending),
            ("timings", self._timed()),
        ]

    def follow(self, turn_id: int, phase: int, burst: int, stamp: float) -> None:
        if turn_id == self._live:
            return
        self._record_due[self._live] = self._clock() + _RECORD_DUE
        self._live = turn_id if phase >= Phase.THINKING else NO_TURN
        if self._live:
            self._burst, self._began = burst, stamp
            if self._exchange(turn_id).state == "draft":
                self._change(turn_id, state="live", heard=self._pending)
            self._set_pending("")

    def hear(self, status: int, text: str, burst: int) -> None:
        if status in (Heard.NOTHING, Heard.FAILED):
            self._set_pending("")
        elif status in (Heard.PARTIAL, Heard.DRAFT, Heard.FINAL):
            self._add_words(text, are_late=burst == self._burst)

    def type(self, text: str, stamp: float) -> None:
        self._add_words(text, are_late=stamp <= self._began)

    def write(self, turn_id: int, clause: str) -> None:
        self._change(turn_id, clauses=[*self._exchange(turn_id).clauses, clause])

    def remember(self, turn_id: int, recalled: list[str], stored: list[str]) -> None:
        """A turn is told of twice: when it ends, and once he has thought it over."""
        if known := self._exchanges.get(turn_id):
            recalled = list(dict.fromkeys(known.recalled + recalled))
            stored = list(dict.fromkeys(known.stored + stored))
        self._change(turn_id, recalled=recalled, stored=stored)

    def record(self, turn_id: int, timings: dict[str, float], **outcome: Any) -> None:
        if outcome["heard"] == self._pending:  # so short a turn that no state showed it
            self._set_pending("")
        self._change(turn_id, state="done", **outcome)
        if outcome["error"] or (outcome["heard"] and timings["first_audio"]):
            self._time(turn_id, outcome["heard"], outcome["error"], timings)

    def break_off(self, cause: str) -> None:
        """The conversation node has restarted, so no record of the live turn will come."""
        for each in list(self._exchanges.values()):
            if each.state == "live":
                self._change(each.id, state="broken", error=cause)
                self._time(each.id, each.heard, cause, {})

    def clear(self, why: str) -> None:
        """Open pages see the live turn to its end, since it may say what was forgotten."""
        live = self._exchanges.get(self._live)
        self._cleared_up_to, self._cleared_why = max([self._cleared_up_to, *self._exchanges]), why
        self._exchanges = {live.id: live} if live else {}
        for turn in self._timings:
            turn["heard"] = ""
        self._tell("cleared", self._cleared())
        self._tell("timings", self._timed())

    def tick(self, visit_gap: float) -> None:
        now = self._clock()
        for turn_id in [each for each, due in self._record_due.items() if now > due]:
            del self._record_due[turn_id]
            if (ended := self._exchanges.get(turn_id)) and ended.state == "live":
                del self._exchanges[turn_id]
                self._tell("taken_back", turn_id)
        if now - self._active_at > _PENDING_LASTS:
            self._set_pending("")
        if self._exchanges and not self._live and now - self._active_at > visit_gap:
            self.clear("The last visit has ended.")

    def _add_words(self, text: str, *, are_late: bool) -> None:
        """Late words belong to a turn that has already been announced."""
        if not are_late:
            self._set_pending(text)
        elif (live := self._exchanges.get(self._live)) and live.state == "live":
            self._change(live.id, heard=text)

    def _set_pending(self, text: str) -> None:
        if text != self._pending:
            self._pending, self._active_at = text, self._clock()
            self._tell("pending", text)

    def _cleared(self) -> dict[str, Any]:
        return {"up_to": self._cleared_up_to, "why": self._cleared_why}

    def _is_cleared(self, turn_id: int) -> bool:
        return turn_id <= self._cleared_up_to

    def _exchange(self, turn_id: int) -> Exchange:
        return self._exchanges.get(turn_id) or Exchange(turn_id)

    def _change(self, turn_id: int, **fields: Any) -> None:
        exchange = self._exchanges[turn_id] = replace(self._exchange(turn_id), **fields)
        self._active_at = self._clock()
        if exchange.state != "draft":
            self._tell("exchange", asdict(exchange))
        if self._is_cleared(turn_id) and exchange.state != "live":
            del self._exchanges[turn_id]
        elif len(self._exchanges) > _KEPT:
            del self._exchanges[min(self._exchanges)]

    def _time(self, turn_id: int, heard: str, error: str, timings: dict[str, float]) -> None:
        heard = "" if self._is_cleared(turn_id) else heard
        self._timings.append({"id": turn_id, "heard": heard, "error": error, "stages": timings})
        self._tell("timings", self._timed())

    def _timed(self) -> dict[str, Any]:
        totals = [turn["stages"]["total"] for turn in self._timings if not turn["error"]]
        return {"turns": list(self._timings), "median": statistics.median(totals or [0.0])}
