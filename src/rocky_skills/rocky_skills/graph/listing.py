"""Publishes what he can do and his reminders, for the console and other nodes."""

from __future__ import annotations

from typing import Any

from rocky_common.errors import ErrorCode, RockyError, error_fields
from rocky_common.names import skills
from rocky_common.node import RockyNode
from rocky_interfaces import msg
from rocky_skills.arguments import TYPES
from rocky_skills.builtin.abilities import listed
from rocky_skills.runner import Runner
from rocky_skills.skills import Skill
from rocky_skills.store import Wake

_EVERY = 0.5  # s; a command in another process may change the store too


class Listing:
    def __init__(self, node: RockyNode, runner: Runner) -> None:
        self._runner = runner
        self._skills_out = node.publisher(skills.SKILLS)
        self._reminders_out = node.publisher(skills.REMINDERS)
        self._skills: list[Skill] = []
        self._reminders: list[Any] | None = None
        node.serve(skills.CANCEL_REMINDER, self._cancel)
        node.create_timer(_EVERY, self._publish_changes)

    def _publish_changes(self) -> None:
        offered = [each for topic in listed(self._runner.skills).values() for each in topic]
        if offered != self._skills:
            self._skills = offered
            self._skills_out.publish(msg.Skills(skills=list(map(_skill_message, offered))))
        try:
            now = list(map(_reminder_message, self._runner.store.reminders()))
        except RockyError:  # the runner reports it
            return
        if now != self._reminders:
            self._reminders = now
            self._reminders_out.publish(msg.Reminders(reminders=now))

    def _cancel(self, request: Any) -> Any:
        response = skills.CANCEL_REMINDER.type.Response
        try:
            if request.id not in {wake.id for wake in self._runner.store.reminders()}:
                raise RockyError(f"there is no reminder {request.id}", ErrorCode.NOT_FOUND)
            self._runner.store.cancel_wake(request.id)
        except RockyError as error:
            return response(**error_fields(response, error))
        self._publish_changes()
        return response()


def _skill_message(skill: Skill) -> Any:
    arguments = [
        msg.SkillArgument(**vars(each) | {"type": list(TYPES).index(each.type)})
        for each in skill.arguments
    ]
    fields = {name: getattr(skill, name) for name in ("name", "does", "examples", "topic")}
    return msg.Skill(arguments=arguments, **fields)


def _reminder_message(wake: Wake) -> Any:
    return msg.Reminder(
        id=wake.id,
        is_timer=bool(wake.arguments.get("timer")),
        text=wake.arguments["text"],
        person=wake.person,
        due=float(round(wake.due)),
        repeats=wake.arguments.get("repeats", ""),
    )
