"""Forgetting on request. Only a sure request erases, and he says what he erased."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rocky_brain.character.persona import Lines
from rocky_brain.character.reflection import quoted
from rocky_brain.learning.forgetting import Forgetting, Memento
from rocky_brain.understanding.jobs import Job, Jobs
from rocky_skills import Request, Skill, Sure, Turn, skill
from rocky_skills.language.names import plain

_SURE = 0.6  # the model's probability from which it is a request to forget
_CERTAIN = 0.75  # and from which he erases without asking first
_LIKELY = 0.25  # if the classifier's probability is at least this too
_OFFER_LASTS = 300.0  # s


def forget_skill(
    forgetting: Forgetting, jobs: Jobs, lines: Lines, clear_history: Callable[[], None]
) -> Skill:
    async def what_is_meant(request: Request) -> Mapping[str, Any] | None:
        to_erase = (await jobs.choose(Job.ERASE, f'Sentence: "{request.words}"'))["yes"]
        if to_erase < _SURE:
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
            return lines.not_forgotten
        if meant[1:] or not certain:
            offered = meant

            async def pick(request: Request) -> list[Memento] | None:
                return await forgetting.picked(offered, request.words)

            question = _filled(lines.forget_which if meant[1:] else lines.forget_sure, meant)
            if not (meant := await turn.ask(question, pick, seconds=_OFFER_LASTS)):
                return lines.kept
        forgetting.erase(meant)
        turn.record()
        return _filled(lines.erased, meant)

    return forget_fact


def _filled(line: str, mementos: Sequence[Memento]) -> str:
    return line.replace("{facts}", quoted(plain(each.text) for each in mementos))
