"""The player thinks of an animal. He asks only about what he was taught, and learns if he loses."""

from __future__ import annotations

import functools
import re

from rocky_skills import Request
from rocky_skills.games.answers import name_in, singular, yes_or_no
from rocky_skills.games.game import Game, Wish
from rocky_skills.games.teaching import learn_animal
from rocky_skills.games.things import Thing, Trait, things_in, with_article
from rocky_skills.prompts import prompts

_FEWEST_ANIMALS = 2
_MOST_QUESTIONS, _MOST_GUESSES = 10, 3
_CLEAR_LEAD = 2  # answers by which an animal must be ahead for an early guess
_SURE = 0.6
_UNSURE = re.compile(r"(?i)\b(?:sometimes|maybe|not sure|kind of|sort of|a bit|depends)\b")

Answers = dict[tuple[str, ...], bool | None]  # by trait, in the order given; None is "not sure"


async def play(game: Game) -> None:
    while len(animals := _animals(game)) < _FEWEST_ANIMALS:
        known = f"only the {animals[0].name}" if animals else "no Earth animals yet"
        game.turn.say(f"I know {known}, and this game needs two.")
        await learn_animal(game, "Which animal will you teach me?")
    game.chance.shuffle(animals)
    game.turn.say(f"Think of an animal, and keep it secret. I know {len(animals)} so far.")
    answers: Answers = {}
    left = list(animals)
    while left and len(animals) - len(left) < _MOST_GUESSES:
        ranked = sorted(left, key=lambda animal: -_fit(animal, answers))
        trait, guess = _best_question(ranked, answers), ranked[0]
        if not trait and _fit(guess, answers) < 0 and len(left) < len(animals):
            break
        question = trait.question if trait else f"[thinking] Is it {with_article(guess.name)}?"
        free = functools.partial(_in_other_words, question)
        answer = await game.ask(question, _plainly, free, wishes=[Wish.UNDO, Wish.HINT])
        if answer is Wish.UNDO:
            if answers:
                answers.popitem()
            game.turn.say("No problem. We go back.")
        elif trait:
            answers[trait.key] = answer if isinstance(answer, bool) else None
            game.say(
                *(
                    ("Aha!", "Good clue.", "Ooh.")
                    if answer is True
                    else ("Hmm.", "Noted.", "Interesting.")
                )
            )
        elif answer is True:
            game.say("[happy] I got it! You teach well.", "[happy] Yes yes yes! I found it.")
            return game.score(player_won=False)
        else:
            game.say("No? Tricky.", "[startled] Not that one!")
            left.remove(guess)
    return await _lost(game, animals, answers)


async def _lost(game: Game, animals: list[Thing], answers: Answers) -> None:
    game.turn.say("You win!")
    game.score(player_won=True)
    name = await game.ask("What was your animal?", name_in)
    if isinstance(name, Wish):
        return
    known = next((each for each in animals if each.name == singular(name)), None)
    denied = [x for x in known.traits if answers.get(x.key) is (not x.holds)] if known else []
    if denied:
        game.turn.say(f'[curious] Strange! You taught me "{denied[0].fact}", so that fooled me.')
    else:
        game.turn.say("I need to know it better." if known else "[curious] A new animal!")
        await learn_animal(game, "", name)


def _animals(game: Game) -> list[Thing]:
    return [each for each in things_in(game.facts()) if each.is_animal]


def _fit(animal: Thing, answers: Answers) -> float:
    """No answer rules an animal out, since one may be wrong and his lessons are incomplete."""
    fit = 0.0
    for key, answer in answers.items():
        if answer is not None:
            taught = animal.has(key)
            fit += -0.25 * answer if taught is None else 1 if taught == answer else -1
    return fit


def _best_question(ranked: list[Thing], answers: Answers) -> Trait | None:
    """About the likeliest animals, and nearest to halving them. None when it is time to guess."""
    fits = [_fit(each, answers) for each in ranked]
    is_clear = fits[0] > 0 and fits[0] - max(fits[1:], default=0) >= _CLEAR_LEAD
    if is_clear or len(answers) >= _MOST_QUESTIONS:
        return None
    # With no sign for any animal yet, another question is better than a blind guess.
    likely = [x for x, fit in zip(ranked, fits, strict=True) if fit == fits[0] or fits[0] <= 0]
    unasked = [x for each in likely for x in each.traits if x.key not in answers]
    unasked = [x for x in unasked if x.key != ("be", "animal")]

    def unevenness(trait: Trait) -> float:
        return abs(sum(each.has(trait.key) is not None for each in likely) - len(likely) / 2)

    return min(unasked, key=unevenness, default=None)


def _plainly(words: str) -> bool | Wish | None:
    return Wish.HINT if _UNSURE.search(words) and len(words.split()) < 5 else yes_or_no(words)


async def _in_other_words(question: str, request: Request) -> bool | None:
    asked = question.removeprefix("[thinking] ")
    odds = await request.model.choose(
        prompts()["yes_or_no"], f'Robot: "{asked}"\nPerson: "{request.words}"'
    )
    return True if odds["yes"] > _SURE else False if odds["no"] > _SURE else None
