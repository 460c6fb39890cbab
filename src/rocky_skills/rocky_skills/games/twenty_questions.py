"""He thinks of something that he was taught, and answers by those lessons."""

from __future__ import annotations

import re

from rocky_skills import Request
from rocky_skills.games.answers import name_in, says, singular, stems, words_of
from rocky_skills.games.game import Game, Wish
from rocky_skills.games.teaching import learn_animal
from rocky_skills.games.things import Thing, is_species, things_in, trait_of
from rocky_skills.prompts import prompts

_QUESTIONS = 20
_FEWEST_THINGS = 2
_SURE = 0.7  # the language model's probability from which he commits to an answer
_IT = r"(?:it|they|your (?:thing|animal))"
_QUESTION = re.compile(rf"(?:^| )(?P<verb>is|are|can|do|does|has|have) {_IT} (?P<rest>.+)")
_CLOSED = re.compile(
    rf"(?:is|are|can|could|do|does|did|has|have|will|would) .*\b(?:{_IT}|one|them)\b"
)


async def play(game: Game) -> None:
    while len(things := things_in(game.facts())) < _FEWEST_THINGS:
        game.turn.say(f"I know {'only one Earth thing' if things else 'no Earth things'} to hide.")
        await learn_animal(game, "Teach me an animal first. Which one?")
    game.chance.shuffle(things)
    secret = max(things, key=lambda each: (each.name not in game.used, min(len(each.traits), 3)))
    game.used.add(secret.name)
    game.parting = f"It was {secret.name}."
    clues = [x.clue for x in secret.traits if not says(x.clue, secret.name)]
    clues += [f"It begins with {secret.name[0].upper()}."]
    answered: dict[tuple[str, ...], bool | None] = {}  # so that he never contradicts himself

    def is_secret(words: str) -> bool:
        return stems(name_in(words) or "")[-1:] == stems(secret.name)[-1:]

    async def work_out(words: str) -> None:
        if words and not is_secret(words) and _key(words) not in answered:
            answered[_key(words)] = await _answer(game, secret, words)

    game.turn.say("I am thinking of something that you taught me. You have twenty questions.")
    prompt, asked, told = "Ask me one, for yes or no.", 0, False
    while asked < _QUESTIONS:
        said = await game.ask(
            prompt,
            _plainly,
            _freely,
            wishes=[Wish.GIVE_UP, Wish.HINT],
            asked=told,
            prepare=work_out,
        )
        prompt, told = "What do you ask next?", True
        if said is Wish.GIVE_UP:
            break
        if isinstance(said, Wish):
            game.turn.say(f"A clue. {clues.pop(0)}" if clues else "No clues are left. Guess!")
            continue
        if not said:
            game.turn.say("Sneaky! Only questions for yes or no.")
            continue
        if is_secret(said):
            game.turn.say(f"[happy] Yes yes yes! {secret.name.title()}, on question {asked + 1}.")
            return game.score(player_won=True)
        answer, guess = answered[_key(said)], name_in(said)
        if answer is None:
            clue = f"Have a clue. {clues.pop(0)}" if clues else "Ask another."
            game.turn.say(f"Nobody taught me that, so it is free. {clue}")
            continue
        asked += 1
        if answer:
            game.say("[yes] Yes!", "[yes] Yes. Good question.", "[yes] Ooh. Yes.")
        else:  # he says a guess back, so that the player knows if it was misheard
            game.turn.say(f"[no] No. Not {guess}." if guess else "[no] No.")
        if asked < _QUESTIONS and (asked % 5 == 0 or asked > _QUESTIONS - 3):
            game.turn.say(f"{_QUESTIONS - asked} left.")
    game.turn.say(f"I win! {game.parting} {secret.traits[0].fact}.")
    return game.score(player_won=False)


async def _answer(game: Game, secret: Thing, question: str) -> bool | None:
    """None if he is unsure. Where no lesson says it outright, the model reasons from them."""
    if (taught := secret.has(_key(question))) is not None:
        return taught
    guess = singular(name_in(question) or "")
    if is_species(guess) and is_species(secret.name):
        return False
    notes = [f"{each.fact}." for each in secret.traits]
    notes += ["It is a living animal."] * secret.is_animal
    case = f'Secret: {secret.name}\nNotes: "{" ".join(notes)}"\nQuestion: "{question}"'
    odds = await game.turn.model.choose(prompts()["from_notes"], case)
    return True if odds["yes"] > _SURE else False if odds["no"] > _SURE else None


def _key(question: str) -> tuple[str, ...]:
    if not (found := _QUESTION.search(" ".join(words_of(question)))):
        return stems(question)
    verb = "" if found["verb"] in ("do", "does") else f"{found['verb']} "
    trait = trait_of(verb + found["rest"])
    return trait.key if trait.holds else stems(question)


def _plainly(words: str) -> str | None:
    said = " ".join(words_of(words))
    is_closed = not re.search(r"\b(?:what|where|how|why|which|who)\b", said)
    return words if is_closed and _QUESTION.search(said) else None


async def _freely(request: Request) -> str | None:
    """A guess or a question. One that cannot be answered with yes or no comes back empty."""
    said = " ".join(words_of(request.words))
    if _CLOSED.match(said) or name_in(request.words):
        return request.words
    return "" if request.words.endswith("?") and re.search(rf"\b{_IT}\b", said) else None
