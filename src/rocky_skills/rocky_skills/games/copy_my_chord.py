"""He plays a row of low, middle and high notes, one longer each time. The player names them."""

from __future__ import annotations

import re

from rocky_common.live_turn import tune
from rocky_skills.games.answers import words_of
from rocky_skills.games.game import Game, Wish

_RATIOS = {"low": "1", "middle": "3/2", "high": "9/4"}  # a fifth apart, which is easy to hear
#: With the ways in which speech recognition spells them.
_HEARD_AS = {
    "low": "[bfgs]?low|lo|lowe|loe|load|law|love",
    "middle": r"mid\w*|medium|metal|medal|meddle",
    "high": r"high\w?|hi|hai|hy|height|hide|pie?|pine|tie|bye?",
}
_NOTE = re.compile("|".join(f"(?P<{name}>{ways})" for name, ways in _HEARD_AS.items()))
_SHORTEST, _LONGEST = 2, 6  # notes
_LIVES = 3


async def play(game: Game) -> None:
    if not game.used:
        game.used.add("the scale")
        game.turn.say("On Erid we talk in notes. I play some, and you say their names in order.")
        await _heard(game, "First, practice. Say these: low, middle, high.", list(_RATIOS))
        game.turn.say("Now the real game. You have three lives.")
    row = game.chance.sample(list(_RATIOS), _SHORTEST)
    lives, longest = _LIVES, 0
    while lives and longest < _LONGEST:
        if await _heard(game, f"{len(row)} notes. Listen.", row) == row:
            game.say("[yes] Right!", "[happy] Good ears!", "[yes] Yes! You speak Eridian.")
            longest, game.parting = len(row), f"You copied {len(row)} notes."
            row = [*row, game.chance.choice(list(_RATIOS))]
        else:
            lives -= 1
            left = ("No lives", "One life", "Two lives")[lives]
            game.turn.say(f"[no] It was {', '.join(row)}. {left} left.")
            row = game.chance.choices(list(_RATIOS), k=len(row))
    game.turn.say("You win win win! That was my longest." if lives else game.parting)
    game.note_best(longest)


async def _heard(game: Game, line: str, row: list[str]) -> list[str] | Wish:
    notes = tune(_RATIOS[each] for each in row)
    is_first_try = True
    while True:
        said = await game.ask(line, notes_in, wishes=[Wish.GIVE_UP, Wish.HINT], tune=notes)
        if said is Wish.HINT:
            line = f"The first is {row[0]}. Listen again."
        elif is_first_try and isinstance(said, list) and len(said) != len(row):
            # It may be he who missed one, and that must not cost a life.
            line, is_first_try = (
                f"I heard {len(said)}, but I played {len(row)}. Listen again.",
                False,
            )
        else:
            return said


def notes_in(words: str) -> list[str] | None:
    """Those after any "no, wait", if the words are mostly notes."""
    said = words_of(re.split(r"(?i)\b(?:no|wait|i mean|sorry)\b", words)[-1])
    notes = [str(found.lastgroup) for word in said if (found := _NOTE.fullmatch(word))]
    return notes if len(notes) > max(1, len(said) / 3) else None
