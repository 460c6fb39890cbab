"""Forgetting on request. Only a sure request erases, and he says what he erased."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rocky_brain.character.persona import Lines
from rocky_brain.character.reflection import quoted
from rocky_brain.learning.forgetting import Forgetting, Memento
from rocky_brain.memory.fact_reminders import cancel_holding, touching
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_skills import Request, Skill, Sure, Turn, agreed, skill
from rocky_skills.builtin.reminders import name_of
from rocky_skills.language.names import plain
from rocky_skills.store import Wake

_SURE = 0.6  # the model's probability from which it is a request to forget
_MAY_BE, _PLAIN = 0.3, 0.8  # the first is enough, if the classifier's probability is the second
_CERTAIN = 0.75  # the model's probability from which he erases without asking first
_LIKELY = 0.25  # if the classifier's probability is at least this too
_OFFER_LASTS = 300.0  # s
_MOST_OFFERED = 3  # reminders


def forget_skill(
    forgetting: Forgetting, jobs: Jobs, lines: Lines, clear_history: Callable[[], None]
) -> Skill:
    async def what_is_meant(request: Request) -> Mapping[str, Any] | None:
        to_erase = (await jobs.choose(Job.ERASE, f'Sentence: "{request.words}"'))["yes"]
        if to_erase < (_MAY_BE if request.likelihood >= _PLAIN else _SURE):
            return None
        meant, is_sure = await forgetting.meant_by(request.words, request.heard, request.speaker)
        is_request = to_erase >= _CERTAIN and request.likelihood >= _LIKELY
        return Sure(meant=meant, certain=is_sure and is_request)

    @skill(
        "forget something that it was told",
        ["Forget the gate code.", "Forget what I just said."],
        topic="Memory",
        read=what_is_meant,
        recorded=False,
        private=True,
        takes_floor=True,
    )
    async def forget_fact(turn: Turn, meant: list[Memento], certain: bool) -> str:
        clear_history()  # the visit may hold the words even if no fact does
        if not meant:
            return await _offer_reminders(turn, [turn.heard]) or lines.not_forgotten
        if meant[1:] or not certain:
            offered = meant

            async def pick(request: Request) -> list[Memento] | None:
                return await forgetting.picked(offered, request.words)

            question = _filled(lines.forget_which if meant[1:] else lines.forget_sure, meant)
            if not (meant := await turn.ask(question, pick, seconds=_OFFER_LASTS)):
                return lines.kept
        held = [x for each in meant for x in cancel_holding(turn.store, each.text, turn.speaker)]
        forgetting.erase(meant)
        turn.record()
        turn.say(_filled(lines.erased, meant))
        if held:
            turn.say(f"I cancelled the {_named(held)} too.")
        return await _offer_reminders(turn, [each.text for each in meant])

    return forget_fact


async def _offer_reminders(turn: Turn, subjects: Sequence[str]) -> str:
    """Offer to cancel those on the same subject. Empty if there are none."""
    near = {x.id: x for each in subjects for x in touching(turn.store, each, turn.speaker)}
    if not (offered := [*near.values()][:_MOST_OFFERED]):
        return ""
    if not await turn.ask(f"I still have a {_named(offered)}. Shall I cancel that?", agreed):
        return "It stays."
    for wake in offered:
        turn.store.cancel_wake(wake.id)
    turn.record()
    return "It is cancelled."


def _named(wakes: Sequence[Wake]) -> str:
    return ", and the ".join(name_of(**wake.arguments) for wake in wakes)


def _filled(line: str, mementos: Sequence[Memento]) -> str:
    return line.replace("{facts}", quoted(plain(each.text) for each in mementos))
