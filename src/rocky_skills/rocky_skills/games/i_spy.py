"""I spy, with the camera. He spies only what he was taught or what two views agree on."""

from __future__ import annotations

import re
from typing import Any

from geometry_msgs.msg import Vector3

from rocky_interfaces.action import Look
from rocky_skills import Request, RockyError
from rocky_skills.builtin.sight import Sight
from rocky_skills.games.answers import name_in, says, yes_or_no
from rocky_skills.games.game import Game, Wish
from rocky_skills.games.things import things_in

#: Forward, left and up. Zero is wherever he faces.
_PLACES = {
    "in front of me": (0.0, 0.0, 0.0),
    "on my left": (1.0, 0.7, -0.2),
    "on my right": (1.0, -0.7, -0.2),
}
_GUESSES, _HIS_GUESSES = 5, 3
_GO_ON = 'Guess again, or say "I give up".'
_LETTER = re.compile(r"(?i)\b(?:begin|start)\w* with (?:the letter |an? (?=\w\b))?['\"]?([a-z])")
_THEIR_CLUE = re.compile(r"(?i)\bspy\b.*\bsomething (?:that is |that's )?(?P<clue>[\w ]{1,40})")
_ABOUT_IT = re.compile(r"(?i)(?:is|does|has|can) (?:it|that)\b")
_NO_THING = re.compile(r"\b(?:man|woman|person|boy|girl|face|nothing|image|picture|background)$")


async def play(eyes: Sight, game: Game) -> None:
    if found := _THEIR_CLUE.search(game.turn.heard):
        await _he_guesses(eyes, game, found["clue"])
    elif spied := await _spy(eyes, game):
        await _they_guess(game, *spied)


async def _spy(eyes: Sight, game: Game) -> tuple[str, str, bool] | None:
    """A thing's name, where it is, and whether he was taught it."""
    game.turn.say("I look for something.")
    for number, (place, (x, y, z)) in enumerate(_PLACES.items()):
        game.turn.say("Still looking." if number else "")
        seen = _checked(await eyes.look(direction=Vector3(x=x, y=y, z=z)))
        is_taught = seen.certainty == Look.Goal.TAUGHT
        name = seen.name if is_taught else name_in(seen.name)
        if name and name not in game.used and not _NO_THING.search(name):
            game.used.add(name)
            return name, place, is_taught
    question = "I see nothing new that I am sure of. Hold a thing up for me. What is it called?"
    name = await game.ask(question, name_in)
    if not isinstance(name, Wish):
        game.turn.say((await eyes.learn(name=name)).answer)
    return None


async def _they_guess(game: Game, name: str, place: str, is_taught: bool) -> None:
    word = name if is_taught else name.split()[-1]
    doubt = "" if is_taught else "My instrument says so, but it can be wrong."
    game.parting = f"It was the {name}. {doubt}"
    hints = [f"It is {place}.", f"It ends with {word[-1].upper()}."]
    hints += [f"It has {sum(map(str.isalpha, word))} letters."]

    def plainly(words: str) -> str | None:
        return words if says(words, word.split()[-1]) else None

    question = f"I spy, with my little instrument, something beginning with {word[0].upper()}."
    left, asked = _GUESSES, False
    while left:
        wishes = [Wish.GIVE_UP, Wish.HINT]
        said = await game.ask(question, plainly, _a_guess, wishes=wishes, asked=asked)
        asked = True
        if said is Wish.GIVE_UP:
            break
        if isinstance(said, str) and plainly(said):
            game.turn.say(f"[happy] Yes! The {name}. Good eyes!")
            return game.score(player_won=True)
        if isinstance(said, str) and any(each[0] == word[0].lower() for each in said.split()):
            left -= 1
            game.turn.say(f"[no] Not {said}. Good try.")
        elif isinstance(said, str):  # a small child's guess, a question, or a word misheard
            game.turn.say(f"Name a thing that begins with {word[0].upper()}.")
        if left:
            game.turn.say(hints.pop(0) if hints else "Last guess!" if left == 1 else _GO_ON)
    game.turn.say(f"I win! {game.parting}")
    return game.score(player_won=False)


async def _he_guesses(eyes: Sight, game: Game, clue: str) -> None:
    game.turn.say("Your turn to spy! I look.")
    letter = _LETTER.search(clue)
    seen = _checked(await eyes.look(question="" if letter else f"Which object is {clue}?"))
    names = [name for each in (seen.name, *seen.guesses) if (name := name_in(each))]
    if letter:
        names += [each.name for each in things_in(game.facts())]
        names = [x for x in names if any(w[0] == letter[1].lower() for w in x.split())]
    for name in [x for x in dict.fromkeys(names) if x != clue][:_HIS_GUESSES]:
        if await game.ask(f"Is it the {name}?", yes_or_no) is True:
            game.turn.say("[happy] I found it!")
            return game.score(player_won=False)
    name_given = await game.ask("I give up. What is it?", name_in)
    game.turn.say(f"[understand] The {name_given}! You win.")
    return game.score(player_won=True)


async def _a_guess(request: Request) -> str | None:
    """Empty for a question about the thing that names none."""
    return name_in(request.words) or ("" if _ABOUT_IT.match(request.words) else None)


def _checked(seen: Any) -> Any:
    if seen.error:
        raise RockyError(f"{seen.answer or seen.error} So I cannot play this game now.")
    return seen
