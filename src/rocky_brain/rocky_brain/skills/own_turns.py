"""Begins a turn of his own when a skill wants one and nobody is talking."""

from __future__ import annotations

import time
from collections.abc import Callable

from rocky_brain.turns.conversation import Conversation
from rocky_brain.turns.ports import State
from rocky_brain.turns.turn import Source
from rocky_common.live_turn import Phase
from rocky_common.names import attention
from rocky_common.node import RockyNode
from rocky_skills.runner import OwnTurn, Runner

_EVERY = 0.25  # s
_LULL = 1.0  # s after a turn, in which the person may begin the next
_LONGEST_WAIT = 10.0  # s for talk to end that has not become a turn, such as a television's
_ATTEND_EVERY = 2.0  # s


class OwnTurns:
    def __init__(
        self,
        node: RockyNode,
        runner: Runner,
        conversation: Conversation,
        speak_up: Callable[[int, OwnTurn], None],
    ) -> None:
        self._node, self._runner = node, runner
        self._conversation, self._speak_up = conversation, speak_up
        self._is_idle = self._is_quiet = True
        self._idle_since = self._quiet_at = time.monotonic()
        service = attention.SET_ATTENTION
        self._set_attention = node.create_client(service.type, service.name)
        node.create_timer(_EVERY, self._begin_if_due)
        node.create_timer(_ATTEND_EVERY, self._attend_to_answers)

    def follow(self, state: State) -> None:
        if not self._is_idle:
            self._idle_since = time.monotonic()
        if self._is_quiet:
            self._quiet_at = time.monotonic()
        self._is_idle, self._is_quiet = state.phase is Phase.LISTENING, self._conversation.is_quiet

    def _begin_if_due(self) -> None:
        now = time.monotonic()
        may_speak = self._is_quiet or now - self._quiet_at > _LONGEST_WAIT
        is_free = self._node.health.is_ready and self._is_idle and now - self._idle_since > _LULL
        if may_speak and is_free and (call := self._runner.due()):
            self._speak_up(self._conversation.begin(Source.SAY, "").id, call)

    def _attend_to_answers(self) -> None:
        """Nobody has to say his name to answer his question."""
        if self._runner.holds_floor and self._set_attention.service_is_ready():
            request = attention.SET_ATTENTION.type.Request
            self._set_attention.call_async(
                request(mode=request.ATTEND, duration=2.5 * _ATTEND_EVERY)
            )
