"""What every page is told of the graph. It is followed whether or not a page is open."""

from __future__ import annotations

import json
import math
import time
from dataclasses import asdict
from functools import partial
from typing import Any

from rocky_common.health import read_reports
from rocky_common.names import (
    DIAGNOSTICS,
    attention,
    body,
    link,
    memory,
    recording,
    safety,
    sight,
    skills,
    turn,
)
from rocky_common.node import RockyNode
from rocky_common.roll_call import ROUND
from rocky_common.stamps import read_seconds
from rocky_console.audience import Audience
from rocky_console.choices import Choices
from rocky_console.parts import Parts
from rocky_console.plain import plain
from rocky_console.robot_model import read_urdf
from rocky_console.transcript import Transcript

#: Latched topics that reach the page as they are, under these names.
_STATES = {
    "attention": attention.ATTENTION,
    "danger": safety.DANGER_STATE,
    "emotes": body.EMOTE_NAMES,
    "people": memory.PEOPLE,
    "reminders": skills.REMINDERS,
    "skills": skills.SKILLS,
}
_OUTCOME = ("heard", "speaker", "spoken", "interrupted", "error")


class GraphState:
    """Lives on the executor."""

    def __init__(self, node: RockyNode, parts: Parts, choices: Choices) -> None:
        self.audience = Audience()
        self.transcript = Transcript(self.audience.tell, time.monotonic)
        #: The mesh files that the published description names.
        self.meshes: frozenset[str] = frozenset()
        self.wants_pictures = False
        self._parts, self._choices = parts, choices
        self._visit_gap = math.inf
        self._erasures: int | None = None
        self._states_sent = 0

        node.subscribe(DIAGNOSTICS, self._on_diagnostics)
        node.subscribe(recording.NODE_SETTINGS, self._on_settings)
        node.subscribe(body.ROBOT_DESCRIPTION, self._on_description)
        node.subscribe(sight.CAMERA_STATE, self._on_camera_state)
        node.subscribe(memory.MEMORY_STATE, self._on_memory_state)
        node.subscribe(link.LINK_STATE, self._on_link_state)
        for kind, topic in _STATES.items():
            node.subscribe(topic, partial(self._show, kind))
        # In the order of a turn, which is then their order when several are waiting.
        node.subscribe(recording.REQUESTS, self._on_request)
        node.subscribe(
            turn.UTTERANCE, lambda it: self.transcript.hear(it.status, it.text, it.burst)
        )
        node.subscribe(turn.TURN_STATE, self._on_turn_state)
        node.subscribe(turn.CLAUSES, self._on_clause)
        node.subscribe(turn.TURN_RECORD, self._on_record)
        node.subscribe(memory.TURN_MEMORY, self._on_turn_memory)
        node.create_timer(ROUND, self._tick)
        self._show_health(*parts.nodes)

    def dismiss_incidents(self) -> None:
        self._parts.dismiss_incidents()
        self._show_health(*self._parts.nodes)

    def _tick(self) -> None:
        self._parts.take_round()
        self._show_health(*self._parts.nodes)
        self.transcript.tick(self._visit_gap)

    def _show(self, kind: str, message: Any) -> None:
        self.audience.show(kind, plain(message))

    def _show_health(self, *nodes: str) -> None:
        for node in nodes:
            self.audience.show("health", self._parts.view(node), about=node)

    def _on_diagnostics(self, message: Any) -> None:
        for node, report in read_reports(message).items():
            self._parts.hear(node, report)
            self._show_health(node)

    def _on_settings(self, message: Any, sending: dict[str, Any]) -> None:
        values = json.loads(message.values)
        is_fresh = sending["publication_sequence_number"] == 1
        self._choices.follow(message.node, values, is_fresh=is_fresh)
        self._visit_gap = values.get("visit_gap", self._visit_gap)
        self.audience.show("settings", self._choices.in_force())

    def _on_description(self, message: Any) -> None:
        model = read_urdf(message.data)
        self.meshes = frozenset(part.mesh for part in model.parts)
        self.audience.show("robot", asdict(model))

    def _on_camera_state(self, state: Any) -> None:
        self.wants_pictures = state.enabled and state.backend == "topics"
        self._show("camera", state)

    def _on_link_state(self, state: Any) -> None:
        self._parts.is_unpaired = state.state == state.UNPAIRED
        self._show("link", state)

    def _on_memory_state(self, state: Any) -> None:
        if self._erasures not in (None, state.erasures):
            self.transcript.clear("Something was forgotten, so the talk before it is gone too.")
        self._erasures = state.erasures
        self._show("memory", state)

    def _on_request(self, request: Any) -> None:
        if request.kind == request.CONVERSE:
            self.transcript.type(request.text, read_seconds(request.header.stamp))

    def _on_turn_state(self, state: Any, sending: dict[str, Any]) -> None:
        sent = sending["publication_sequence_number"]
        if sent < self._states_sent:  # a new process counts from 1 again
            self.transcript.break_off("Mind was restarted before he had finished.")
        self._states_sent = sent
        stamp = read_seconds(state.header.stamp)
        self.transcript.follow(state.turn_id, state.phase, state.settled_burst, stamp)
        self._show("turn", state)

    def _on_clause(self, clause: Any) -> None:
        if not clause.last:
            self.transcript.write(clause.turn_id, clause.text)

    def _on_record(self, record: Any) -> None:
        outcome = {name: getattr(record, name) for name in _OUTCOME}
        self.transcript.record(record.turn_id, plain(record.timings), **outcome)

    def _on_turn_memory(self, used: Any) -> None:
        recalled, stored = ([fact.text for fact in each] for each in (used.recalled, used.stored))
        self.transcript.remember(used.turn_id, recalled, stored)
