"""Skills that other ROS nodes offer. See rocky_interfaces/Skill."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

from rocky_common.awaiting import ServiceCaller
from rocky_common.errors import RockyError
from rocky_common.health import Level
from rocky_common.names import skills as names
from rocky_common.node import RockyNode
from rocky_interfaces import msg
from rocky_skills.arguments import TYPES, Argument
from rocky_skills.plugins.isolation import as_data
from rocky_skills.runner import Runner
from rocky_skills.skills import Skill
from rocky_skills.turn import Turn

_MOST = 200


class RosSkills:
    """An offer stands while its service is there, and a new one of that name replaces it."""

    def __init__(self, node: RockyNode, runner: Runner) -> None:
        self._node, self._runner = node, runner
        self._callers: dict[str, ServiceCaller] = {}
        node.subscribe(names.OFFERS, self._on_offer)

    def _on_offer(self, offer: Any) -> None:
        part = f"the offer of {offer.name[:80]}"
        try:
            skill = self._skill(offer)
            if skill.name in self._callers:
                self._runner.remove(skill.name)
            elif len(self._callers) >= _MOST:
                raise RockyError(f"he takes at most {_MOST}")
            self._runner.add(skill, built_in=False)
        except RockyError as error:
            self._node.health.problem(part, f"{part} was refused: {error}", Level.WARN)
            return
        if skill.name not in self._callers:
            self._callers[skill.name] = ServiceCaller(self._node, names.run_skill(skill.name))
        self._node.health.clear(part)

    def _skill(self, offer: Any) -> Skill:
        async def run(turn: Turn, /, **arguments: Any) -> str:
            values = [_value(*each) for each in arguments.items()]
            call = self._callers[offer.name]
            answer = await call(heard=turn.heard, speaker=turn.speaker, values=values)
            if answer.error:
                raise RockyError(as_data(answer.error))
            if answer.emote:
                await turn.move(answer.emote)
            return as_data(answer.say) or "Done."

        def is_served() -> bool:
            return bool(self._node.count_services(names.run_skill(offer.name).name))

        if not offer.examples or any(each.type >= len(TYPES) for each in offer.arguments):
            raise RockyError("it needs an example, and a known type for each argument")
        arguments = tuple(
            Argument(x.name, list(TYPES)[x.type], x.description, tuple(x.choices), x.required)
            for x in offer.arguments
        )
        topic = offer.topic[:40] or Skill.topic
        examples = tuple(offer.examples)
        return Skill(offer.name, run, offer.does, examples, arguments, topic, available=is_served)


def _value(name: str, value: str | bool | float | timedelta) -> Any:
    if isinstance(value, str | bool):
        return msg.SkillValue(name=name, **{"text" if isinstance(value, str) else "flag": value})
    number = value.total_seconds() if isinstance(value, timedelta) else float(value)
    return msg.SkillValue(name=name, number=number)
