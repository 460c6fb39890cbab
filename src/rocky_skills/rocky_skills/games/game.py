"""What every game shares: asking, what a player may say at any point, and playing again."""

from __future__ import annotations

import random
import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

from rocky_skills import Request, Skill, Turn
from rocky_skills.games.answers import yes_or_no
from rocky_skills.prompts import prompts

T = TypeVar("T")

_THINKING_TIME = 75.0  # s of silence after which he lets a game go
_PATIENCE = 2  # turns about other things after which he does so too
_SHORT = 9  # words. A longer turn is no plain wish.
_MOST_FACTS = 200
_QUITS = 0.65  # the language model's probability from which the player wants to stop
_NO_ANSWER = 0.05  # and under which words are about something else


class Wish(Enum):
    """What a player may want in place of answering, in the words that need no model."""

    QUIT = (
        r"(?:stop|end|quit|finish|cancel) (?:the |this |our )?(?:game|playing|quiz)|i quit"
        r"|(?:don't|do not) (?:want to|wanna) play|^no more|game over|i(?:'m| am) done"
    )
    UNCLEAR = "(?!)"  # a word or two that fit nothing, and were most likely misheard
    REPEAT = (
        r"(?:say|play) (?:that|it|them) again|^again|repeat|pardon|come again|one more time"
        r"|what was the question|^what\W*$"
    )
    RESTART = (
        r"changed? my mind|start (?:again|over)|^i spy"
        r"|(?:^|pick |want |of |do |try )(?:a )?(?:different|another|new) (?:one|animal|story)"
    )
    UNDO = r"i meant|go back|take (?:that|it) back|(?:a|my) mistake|i was wrong"
    GIVE_UP = r"give up|^(?:i )?(?:pass|skip)|tell me(?: the answer)?\W*$|^what (?:is|was) it\W*$"
    HINT = r"hint|clue|help me|(?:don't|do not) know|no idea|dunno|too hard|can't remember"


class GameEndedError(Exception):
    """The player wants to stop, or to start afresh."""

    def __init__(self, wish: Wish) -> None:
        self.wish = wish


@dataclass
class Game:
    turn: Turn
    chance: random.Random
    #: The other skill that the words plainly ask for, if any.
    other_skill: Callable[[Request], Skill | None]
    #: Said if the round is broken off, so that no secret stays untold.
    parting: str = ""
    #: What has been used, so that the next round is different.
    used: set[str] = field(default_factory=set)
    _just_taught: list[str] = field(default_factory=list)
    _owner: str = ""  # of the facts that it is played with, whom nobody else may answer for

    async def play(self, one_round: Callable[[Game], Awaitable[None]]) -> str:
        while True:
            self.parting = ""
            try:
                await one_round(self)
            except GameEndedError as ended:
                if ended.wish is Wish.QUIT:
                    return f"{self.parting} We stop. Good game, friend."
                self.turn.say(f"{self.parting} We start fresh.")
                continue
            if not await self.turn.ask("Play again?", self._wants_more):
                return "Good game, friend."
            if self.turn.speaker != self._owner:
                self._just_taught, self._owner = [], ""

    async def ask(
        self,
        question: str,
        plain: Callable[[str], T | None],
        free: Callable[[Request], Awaitable[T | None]] | None = None,
        *,
        wishes: Collection[Wish] = (),
        tune: str = "",
        asked: bool = False,
        prepare: Callable[[T], Awaitable[object]] | None = None,
    ) -> T | Wish:
        """The answer, or one of `wishes`. Any other turn is answered as usual, and he asks again.

        `plain` reads the expected forms at once. `free` reads the rest, and may use the model.
        `asked` says that he has just put the question in other words. `prepare` does slow work
        on an answer while he still holds the floor, so that an interruption loses no turn.
        """

        async def understand(request: Request) -> Any:
            words = request.words.replace("’", "'")
            other = self.other_skill(request)
            if other and other.private:  # a request to forget may well hold the right answer
                return None
            if self._owner and request.speaker != self._owner:
                return _wish_in(words, [Wish.QUIT])
            if wish := _wish_in(words, (Wish.QUIT, Wish.REPEAT, Wish.RESTART, *wishes)):
                return None if wish is Wish.RESTART and other else wish
            if (answer := plain(words)) is None and not other:
                if await request.judge("Is the person asking to stop playing the game?", _QUITS):
                    return Wish.QUIT
                answer = await free(request) if free else None
                if answer is None and len(words.split()) < 3 and not words.endswith("?"):
                    return Wish.UNCLEAR
            if prepare and answer is not None:
                await prepare(answer)
            return answer

        # A tune cannot be part of a spoken reminder, so he offers it.
        reminder = 'Say "again" for my notes.' if tune else question
        while True:
            self.turn.say("" if asked else question)
            if tune:
                self.turn.chord(tune)
            answer: T | Wish = await self.turn.ask(
                "",
                understand,
                seconds=_THINKING_TIME,
                patience=_PATIENCE,
                again=f"Back to our game. {reminder}",
            )
            if answer is Wish.QUIT or answer is Wish.RESTART:
                raise GameEndedError(answer)
            if answer is Wish.UNCLEAR:
                self.turn.say("I did not catch that.")
            elif answer is not Wish.REPEAT:
                return answer
            asked = False

    def facts(self) -> list[str]:
        """The player's own, less secrets. A lesson counts before he has thought it over."""
        self._owner = self.turn.speaker
        return list(dict.fromkeys(self._just_taught + self.turn.facts(most=_MOST_FACTS)))

    def teach(self, sentence: str) -> None:
        """Nothing else that is said in a game is kept."""
        self.turn.teach(sentence)
        self._just_taught.append(sentence.rstrip(".!"))

    def say(self, *wordings: str) -> None:
        self.turn.say(self.chance.choice(wordings))

    def score(self, *, player_won: bool) -> None:
        """The tally is the player's own, and lasts from day to day."""
        tally, winner = self.turn.personal, "player" if player_won else "robot"
        tally[winner] = tally.get(winner, 0) + 1
        self.turn.say(f"You have {tally.get('player', 0)}, and I have {tally.get('robot', 0)}.")

    def note_best(self, points: int) -> None:
        best = self.turn.personal.get("best", 0)
        self.turn.personal["best"] = max(best, points)
        if best:
            self.turn.say("[happy] A new record!" if points > best else f"Your record is {best}.")

    async def _wants_more(self, request: Request) -> bool | None:
        words = request.words.split()
        if (answer := yes_or_no(" ".join(words[:1] if len(words) < 3 else words))) is not None:
            return answer
        wish = _wish_in(request.words, [Wish.QUIT, Wish.REPEAT, Wish.RESTART])
        if wish is Wish.RESTART and self.other_skill(request):
            return None
        return wish is not Wish.QUIT if wish else None


async def is_attempt(question: str, request: Request) -> bool:
    """Whether the words are meant as an answer, right or wrong."""
    case = f'Robot: "{question}"\nPerson: "{request.words}"'
    return (await request.model.choose(prompts()["answering"], case))["yes"] > _NO_ANSWER


async def whether_quitting(request: Request) -> dict[str, bool]:
    """For `Skill.read`: "Stop the game" sounds much like a request for one."""
    return {"quits": bool(_wish_in(request.words, [Wish.QUIT]))}


def _wish_in(words: str, among: Collection[Wish]) -> Wish | None:
    if len(words.split()) > _SHORT and not words.lower().startswith("i spy"):
        return None
    return next((x for x in among if re.search(rf"(?i)\b(?:{x.value})", words)), None)
