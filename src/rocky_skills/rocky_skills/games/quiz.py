"""A quiz on the player's own lessons. A question is a fact with its ending left out."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable

from rocky_skills import Request
from rocky_skills.games.answers import name_in, says
from rocky_skills.games.game import Game, Wish, is_attempt
from rocky_skills.language.names import plain
from rocky_skills.language.persons import to_listener

_FEWEST, _MOST = 3, 5  # questions
_LONGEST = 14  # words of a fact
_ENDING = re.compile(r"(?P<start>\S+ .+?) (?P<answer>(?:[A-Z]\w+ )*[\w-]+)")
#: Beginnings and endings that make no question, and dates, whose year is a dull answer.
_NO_ANSWER = re.compile(
    r"(?i)^(?:he|she|it|they|this|that)\b"
    r"|\b(?:it|them|you|too|now|there|up|on|in|out|off|lot|much|well|old|is|are|do|ago|away|again|20\d\d)$"
)


async def play(game: Game) -> None:
    while (missing := _FEWEST - len(questions := questions_from(game.facts()))) > 0:
        game.turn.say(f"A quiz needs three lessons, so I need {missing} more.")
        lesson = await game.ask("Tell me something true, in one sentence.", _nothing, _a_lesson)
        if not isinstance(lesson, Wish):
            game.teach(lesson)
            game.turn.say("[understand] Good.")
    chosen = game.chance.sample(sorted(questions), len(questions))
    chosen = sorted(chosen, key=lambda start: start in game.used)[:_MOST]
    game.used.update(chosen)
    game.turn.say(f"Quiz time! {len(chosen)} questions from your own lessons, two tries each.")
    points = 0
    for number, start in enumerate(chosen, 1):
        game.parting = f"You got {points} of {number - 1}." if number > 1 else ""
        game.turn.say("Last one." if number == len(chosen) else f"Number {number}.")
        points += await _is_answered(game, start, questions[start])
    game.turn.say(f"You got {points} of {len(chosen)}.")
    game.turn.say("Perfect perfect perfect!" if points == len(chosen) else "")
    game.note_best(points)


def questions_from(facts: Iterable[str]) -> dict[str, list[str]]:
    """Each beginning, with every ending that he was taught for it."""
    questions: dict[str, list[str]] = {}
    for fact in facts:
        said = to_listener(plain(fact)).rstrip(".!")
        found = _ENDING.fullmatch(said)
        if found and len(said.split()) <= _LONGEST and not _NO_ANSWER.search(said):
            questions.setdefault(found["start"], []).append(found["answer"])
    return questions


async def _is_answered(game: Game, start: str, answers: list[str]) -> bool:
    question, right = f"{start} what?", answers[0]

    def is_right(words: str) -> bool:
        return any(says(words, each) for each in answers)

    def plainly(words: str) -> str | None:
        return words if is_right(words) and not re.search(r"(?i)\bnot\b", words) else None

    hint = f"It begins with {right[0].upper()}."
    for is_last in (False, True):
        free = functools.partial(_an_attempt, question)
        said = await game.ask(question, plainly, free, wishes=[Wish.GIVE_UP, Wish.HINT])
        if isinstance(said, str) and plainly(said):
            game.say("[yes] Right!", "[happy] Correct!", "[yes] Yes! Big brain.")
            return True
        if is_last or said is Wish.GIVE_UP:
            break
        game.turn.say(hint if said is Wish.HINT else f"[no] Not what you taught me. {hint}")
    game.turn.say(f"The answer is {right}.")
    return False


async def _an_attempt(question: str, request: Request) -> str | None:
    is_one = name_in(request.words) or await is_attempt(question, request)
    return request.words if is_one else None


def _nothing(_: str) -> None:
    return None


async def _a_lesson(request: Request) -> str | None:
    return request.words if questions_from([request.words]) else None
