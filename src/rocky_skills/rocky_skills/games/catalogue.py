"""The games as skills."""

from __future__ import annotations

import functools
import random
import re
from collections.abc import Awaitable, Callable

from rocky_skills import Request, Skill, Turn
from rocky_skills.builtin.sight import Sight
from rocky_skills.games import copy_my_chord, guess_my_animal, i_spy, quiz, story, twenty_questions
from rocky_skills.games.game import Game, whether_quitting
from rocky_skills.matcher import Matcher

_TOPIC = "Games"
_LONGEST_TURN = 300.0  # s; the models have time limits of their own
#: What each does, an example, and the word by which a player picks it from the list.
_GAMES = {
    "guess_my_animal": ("guess the animal that the person thinks of", "Guess my animal.", "animal"),
    "twenty_questions": ("play twenty questions", "Let's play twenty questions.", "twenty|20"),
    "quiz": ("give the person a quiz", "Quiz me.", "quiz"),
    "story": ("make up a story together, in turns", "Let's take turns telling a story.", "story"),
    "copy_my_chord": ("play notes for the person to copy", "Play copy my chord.", "copy|chord"),
    "i_spy": ("play I spy", "Let's play I spy.", "spy"),
}
_MENU = "Guess my animal, twenty questions, quiz, story, copy my chord, or I-spy?"


def game_skills(matcher: Matcher, eyes: Sight, chance: random.Random) -> list[Skill]:
    rounds: dict[str, Callable[[Game], Awaitable[None]]] = {
        "guess_my_animal": guess_my_animal.play,
        "twenty_questions": twenty_questions.play,
        "quiz": quiz.play,
        "story": story.play,
        "copy_my_chord": copy_my_chord.play,
        "i_spy": functools.partial(i_spy.play, eyes),
    }

    def other_skill(name: str, request: Request) -> Skill | None:
        likely = (x for x, about in matcher.candidates(request) if about.is_sure)
        return next((each for each in likely if each.topic and each.name != name), None)

    latest: list[Turn] = []  # it may still be looking for something, though it holds no floor

    async def play(name: str, turn: Turn, *, quits: bool) -> str:
        if latest:
            latest.pop().cancel()
        if quits:
            return "No game now."
        latest.append(turn)
        game = Game(turn, chance, functools.partial(other_skill, name))
        return await game.play(rounds[name])

    async def picked(request: Request) -> str | None:
        if re.search(r"(?i)\b(?:you (?:choose|pick|decide)|any|surprise)\b", request.words):
            return chance.choice([name for name in _GAMES if name != "i_spy" or eyes.is_seeing()])
        named = (x for x, (*_, word) in _GAMES.items() if re.search(f"(?i){word}", request.words))
        return next(named, None)

    async def choose_game(turn: Turn, *, quits: bool) -> str:
        if not quits:
            name = await turn.ask(f"[happy] Yes! I know six games. {_MENU}", picked)
            turn.skill = games[name]  # the score and the record are that game's
        return await play(turn.skill.name, turn, quits=quits)

    def declared(name: str, run: Callable[..., object], does: str, example: str) -> Skill:
        return Skill(
            name,
            run,
            does,
            (example,),
            topic=_TOPIC,
            read=whether_quitting,
            lasting=True,
            seconds=_LONGEST_TURN,
        )

    games = {
        name: declared(name, functools.partial(play, name), does, example)
        for name, (does, example, _) in _GAMES.items()
    }
    menu = declared(
        "choose_game", choose_game, "play some game, not saying which", "Let's play a game."
    )
    return [*games.values(), menu]
