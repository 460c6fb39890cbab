"""Tells `SpeakingFirst` who is about, and what he is doing, from the graph."""

from __future__ import annotations

import contextlib
import time
from datetime import datetime
from typing import Any

from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.live_turn import Phase
from rocky_common.names import attention, body, safety, turn
from rocky_common.node import RockyNode
from rocky_common.polling import Polled
from rocky_skills.builtin.speaking_first import Conditions, Household, SpeakingFirst, is_quiet
from rocky_skills.runner import Runner

_EVERY = 1.0  # s
_SOLEMN_FOR = 3600.0  # s after someone may have been in danger


class Presence:
    def __init__(self, node: RockyNode, runner: Runner, household: Household) -> None:
        self._node = node
        self._first = SpeakingFirst(runner, household, self._conditions)
        self._faces = Polled(node, body.FACES)
        self._latest: dict[str, Any] = {}
        for topic in (turn.TURN_STATE, attention.ATTENTION, safety.DANGER_STATE):
            node.subscribe(topic, lambda state, name=topic.name: self._latest.update({name: state}))
        node.subscribe(turn.TURN_RECORD, self._on_record)
        node.create_timer(_EVERY, self._tick)

    def _on_record(self, record: Any) -> None:
        if record.heard:
            with contextlib.suppress(RockyError):  # the next tick reports a store that fails
                self._first.heard(record.speaker, was_talk=not (record.tools or record.error))

    def _tick(self) -> None:
        taken, state = self._faces.take(), self._latest.get(turn.TURN_STATE.name)
        try:
            is_quiet(self._conditions().quiet_hours, datetime.now().time())  # names a bad setting
            if state and state.phase == Phase.LISTENING:
                faces = taken[0].faces if taken else []
                self._first.tick(sees_face=any(not face.turned_away for face in faces))
            self._node.health.clear("speaking first")
        except RockyError as error:
            self._node.health.problem("speaking first", str(error), Level.WARN)

    def _conditions(self) -> Conditions:
        state, attending, danger = (
            self._latest.get(each.name)
            for each in (turn.TURN_STATE, attention.ATTENTION, safety.DANGER_STATE)
        )
        is_resting = (state and state.watching) or (
            attending and attending.state == attending.STANDBY
        )
        is_solemn = danger and time.time() - danger.newest_at < _SOLEMN_FOR
        wanted, hours, absence = (
            self._node.get_parameter(name).value
            for name in ("speak_first", "quiet_hours", "visit_gap")
        )
        return Conditions(wanted and not (is_resting or is_solemn), hours, absence)
