"""A story told in turns. Code counts them and picks each twist, and the language model tells."""

from __future__ import annotations

import re

from rocky_skills import Request
from rocky_skills.games.game import Game, Wish, is_attempt

_TURNS = 4  # of the player's
_WORDS = 18  # after which he finishes his sentence and hands over
_QUESTION = "What happens next?"
# Make-believe that needs no knowledge of Earth.
_HEROES = (
    "a tiny robot who is afraid of the dark",
    "a giant who cannot stop sneezing",
    "a lonely spaceship that loves to sing",
    "a young inventor whose machines all run backwards",
    "a rock that wants to fly",
    "a polite monster who has lost its shadow",
)
_TWISTS = (
    "something went wrong",
    "someone unexpected arrived",
    "a strange noise was heard",
    "a secret door was found",
    "a silly machine was built",
    "something grew enormous",
)
# Told how to begin, a small model adds something. Otherwise it says the player's words back.
_OPENINGS = ("Suddenly", "But just then", "All at once")
_TELL = "Say only the story, in the past tense, in two short sentences"
_THE_END = re.compile(r"(?i)\bthe\w* end\W*$|ever after|(?:finish|end) (?:it|the story)")
_HAS_SUBJECT = re.compile(r"(?i)\b(?:about|once upon|there was)\b")


async def play(game: Game) -> None:
    turn = game.turn
    hero = game.chance.choice([x for x in _HEROES if x not in game.used] or _HEROES)
    game.used.add(hero)
    about = "what your friend just said" if _HAS_SUBJECT.search(turn.heard) else hero
    turn.say("We take turns. I begin.")
    told = await turn.voice(f'Begin a new story about {about}, with "Once". {_TELL}', _WORDS)
    for number, twist in enumerate(game.chance.sample(_TWISTS, _TURNS), 1):
        question = "How does it end?" if number == _TURNS else _QUESTION
        asked = told.endswith("?") and number < _TURNS
        said = await game.ask(question, _ending, _next_part, wishes=[Wish.HINT], asked=asked)
        if number == _TURNS or (isinstance(said, str) and _ending(said)):
            break
        if said is not Wish.HINT:
            game.say("[happy] Ooh!", "[curious] Good twist!", "[startled] Whoa!")
        step = f'Go on with the story, beginning with "{_OPENINGS[number - 1]}": {twist}'
        told = await turn.voice(f"{step}. {_TELL}, and do not end it", _WORDS)
    ending = 'Give the story a happy ending that fits this, beginning with "And so"'
    told = await turn.voice(f"{ending}. {_TELL}", _WORDS)
    turn.say(
        "[happy] We made a good story." if _THE_END.search(told) else "[happy] That is our story!"
    )


def _ending(words: str) -> str | None:
    return words if _THE_END.search(words) else None


async def _next_part(request: Request) -> str | None:
    question = f"We are making up a story. {_QUESTION}"
    return request.words if await is_attempt(question, request) else None
