"""The lesson that a game turns into when he knows too little to play."""

from __future__ import annotations

import re

from rocky_skills.games import things
from rocky_skills.games.answers import name_in, plural, singular
from rocky_skills.games.game import Game, Wish

_OPENING = r"(?i)^(?:(?:um+|er+|oh|well|so|ok|okay)\W+)*"


async def learn_animal(game: Game, question: str, name: str = "") -> None:
    """Ask for an animal, unless `name` gives it, and for one true thing about it."""
    said = name or await game.ask(question, lambda x: _about_animal(x) or name_in(x))
    if isinstance(said, Wish):
        return None
    if things.read(said):
        fact: str | Wish = said
    else:
        name = singular(said)
        question = f'Teach me one thing about {plural(name)}. Begin with "they".'
        fact = await game.ask(question, lambda x: _about(name, x), wishes=[Wish.HINT, Wish.GIVE_UP])
    if isinstance(fact, Wish):
        return game.turn.say("No problem.")
    game.teach(f"{fact}.")
    if name and not things.is_animal(name):
        game.teach(f"{things.with_article(name).capitalize()} is an animal.")
    game.say(f"[understand] {fact}. Amazing!", f"[understand] {fact}! Earth is so strange.")
    return None


def _about_animal(words: str) -> str | None:
    sentence = re.sub(_OPENING, "", words).rstrip(".!")
    found = None if words.endswith("?") else things.read(sentence)
    return sentence if found and things.is_animal(found[0]) else None


def _about(name: str, words: str) -> str | None:
    """ "It has a trunk" becomes "An elephant has a trunk"."""
    sentence = re.sub(_OPENING, "", words).rstrip(".!")
    one, many = things.with_article(name), plural(name)
    for pronoun, subject in (
        ("it's got", f"{one} has"),
        ("it's", f"{one} is"),
        ("it", one),
        ("they've got", f"{many} have"),
        ("they're", f"{many} are"),
        ("they", many),
    ):
        if sentence.lower().startswith(f"{pronoun} "):
            sentence = subject + sentence[len(pronoun) :]
    found = None if words.endswith("?") else things.read(sentence)
    return sentence[0].upper() + sentence[1:] if found and found[0] == name else None
