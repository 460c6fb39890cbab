"""A runner with the games and speaking first, a fake clock, and fakes for all else."""

import asyncio
import random
import time
from datetime import datetime
from types import SimpleNamespace

import pytest

from rocky_common.health import Health
from rocky_interfaces.action import Look
from rocky_skills.games.catalogue import game_skills
from rocky_skills.ports import Surroundings
from rocky_skills.runner import Runner
from rocky_skills.store import Store


class Table:
    """A skill is asked for by its example. `answers` are the model's, by a word of the case."""

    labels, encoder = (), None

    def __init__(self, folder, loop, seed=0):
        self.run, self.now = loop.run, datetime(2031, 3, 12, 10).timestamp()
        self.facts, self.taught, self.answers, self.sights, self.tunes = [], [], {}, [], []
        store = Store(folder, lambda: self.now, lambda: self.now)
        surroundings = Surroundings(
            self, store, lambda *_: list(self.facts), lambda *words: self.taught.append(words[0])
        )
        self.health = Health(lambda *_: None)
        self.runner = Runner(self, surroundings, self.health)
        self.runner.add(*game_skills(self.runner.matcher, self, random.Random(seed)))

    def hear(self, words, speaker=""):
        """His reply, or None if the words are left to ordinary talk."""

        async def turn():
            self.said = []
            if call := await self.runner.call_for(words, speaker):
                await self.runner.perform(call, self, words, speaker)
            self.runner.turn_ended(spoke=True)
            await asyncio.sleep(0)
            return " ".join(self.said) if call else None

        return self.run(turn())

    def own_turn(self):
        self.said = []
        if call := self.runner.due():
            self.run(self.runner.perform(call, self))
            self.runner.own_turn_ended(call, told=True)
        return " ".join(self.said)

    # The reply
    def say(self, line):
        self.said.append(line.strip())

    def chord(self, name):
        self.tunes.append(name)

    async def voice(self, instruction, most_words):
        self.say(f"<{instruction}>")
        return instruction

    def used(self, name, repeatable):
        self.tool = name

    # The classifier and the language model
    def sentences(self, text):
        return [text]

    def odds(self, text):
        return {}

    def only_talk(self, text):
        return 0.0

    async def choose(self, job, case):
        answer = next(
            (x for word, x in self.answers.items() if word in case and x in job.options), None
        )
        is_about_stopping = "Is the person asking" in case
        chosen = job.options[0] if is_about_stopping or not answer else answer
        return {each: float(each == chosen) for each in job.options}

    # Sight
    def is_seeing(self):
        return True

    async def look(self, **_):
        return Look.Result(**(self.sights.pop(0) if self.sights else {}))

    async def learn(self, name):
        return SimpleNamespace(answer=f"Now I know {name}.")


@pytest.fixture
def table(tmp_path):
    with asyncio.Runner() as loop:
        yield Table(tmp_path, loop)


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()
