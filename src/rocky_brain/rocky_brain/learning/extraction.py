"""The model turns an utterance into facts."""

from __future__ import annotations

import re
import textwrap
from dataclasses import astuple, dataclass, field
from enum import StrEnum, auto
from typing import Any

from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.learning import grounding
from rocky_brain.memory import text as texts
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.entailment import Entails
from rocky_brain.understanding.intent import IntentReader, sentences
from rocky_brain.understanding.jobs import Job, Jobs


class Kind(StrEnum):
    """See `extract` in data/jobs.yaml."""

    FACT = auto()
    SECRET = auto()
    PASSING = auto()
    UNREAL = auto()
    CHAT = auto()


_REAL_KINDS = (Kind.FACT, Kind.SECRET, Kind.PASSING)
#: How sure a second question must be that the first was wrong to find no fact.
_OVERRULES = {Kind.CHAT: 0.8, Kind.UNREAL: 0.9}
_OVERRULES_WITH_CLASSIFIER = 0.5  # for small talk that the classifier took for a statement
_REMARK, _REMARK_ON_ONESELF = 0.45, 0.8  # the probabilities from which a fact is dropped as one
_MOST_DOUBTS = 3  # sentences of a passage
_PASSAGE = 400  # characters put to the model at once, so that its answer is never cut short
_MOST_TOKENS = 200
_LONGEST_TOPIC = 40  # characters
# Speech has no quotation marks, and without them the model takes another's "I" for the speaker's.
_REPORTED = re.compile(r"\b(?<!\bI )(said|says|goes|told me|tells me)[,:] ((?:I|[Mm]y)\b[^.!?]*)")


@dataclass(frozen=True)
class _Setting:
    """What helps the model to understand an utterance."""

    before: str = ""  # the fact that the same person taught a moment earlier
    replying_to: str = ""  # the question that he had just asked
    playing: str = ""  # the words with which a game of pretend began


@dataclass
class Extracted:
    topic: str = ""
    kinds: set[Kind] = field(default_factory=set)  # of its passages
    lasting: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)


def _schema(kinds: tuple[Kind, ...]) -> dict[str, Any]:
    fields = {
        "kind": {"enum": list(map(str, kinds))},
        "topic": {"type": "string"},
        "facts": {"type": "array", "items": {"type": "string"}, "maxItems": 6},
    }
    return {"type": "object", "properties": fields, "required": list(fields)}


SCHEMA = _schema(tuple(Kind))
_REAL_SCHEMA = _schema(_REAL_KINDS)


def case(said: str, before: str = "", replying_to: str = "", playing: str = "") -> str:
    """How an utterance is put to the model."""
    parts = {"Before": before, "Robot": replying_to, "Playing": playing, "Said": said}
    return "\n".join(f"{label}: {part}" for label, part in parts.items() if part)


class Extractor:
    def __init__(self, jobs: Jobs, intents: IntentReader, entails: Entails) -> None:
        self._jobs, self._intents, self._entails = jobs, intents, entails
        self._remarks = IntentClassifier(DATA / "remarks.yaml", intents.encoder)

    async def extract(self, utterance: Utterance, before: str, playing: str) -> Extracted:
        found = Extracted()
        for passage in _passages(_REPORTED.sub(r'\1, "\2"', utterance.text)):
            setting = _Setting((found.lasting or [before])[-1], utterance.replying_to, playing)
            kind, topic, facts = await self._understood(passage, setting)
            found.topic = found.topic or topic[:_LONGEST_TOPIC]
            found.kinds.add(kind)
            (found.passing if kind is Kind.PASSING else found.lasting).extend(facts)
        return found

    async def _understood(self, said: str, setting: _Setting) -> tuple[Kind, str, list[str]]:
        tells = self._intents.read(said).intent.tells
        is_lesson = tells and len(texts.words(said)) > 2
        kind, topic, facts = await self._asked(said, setting, SCHEMA)
        if kind is None:  # a broken answer; the words as they were said lose nothing
            return (
                (Kind.FACT, topic, grounding.as_said(said)) if is_lesson else (Kind.CHAT, topic, [])
            )
        if not tells and all(each.endswith("?") for each in sentences(said)):
            return kind, topic, []
        if kind in _REAL_KINDS:
            again = said if grounding.is_led_astray(facts, said, setting.before) else ""
        else:
            again = "" if setting.playing else await self._real_part(said, kind, tells=is_lesson)
        if again:  # alone, since what stands around a sentence is what most often misleads
            said, setting = again, _Setting()
            second, topic, facts = await self._asked(said, setting, _REAL_SCHEMA)
            kind = second or Kind.FACT
        facts = grounding.grounded(facts, said, setting.before, setting.replying_to)
        facts = grounding.entailed(self._entails, facts, said, setting.before, setting.replying_to)
        has_facts = kind in (Kind.FACT, Kind.PASSING)  # "Keep this between us" rightly has none
        if is_lesson and has_facts and grounding.leaves_most_out(facts, said):
            facts = grounding.as_said(said)
        if kind is not Kind.PASSING:
            facts = [each for each in facts if grounding.stands_alone(each, said)]
        # A sentence on its own was meant to be heard, unless it is only about him.
        if sentences(said)[1:] or texts.words(said)[:1] == ["you"]:
            facts = [each for each in facts if not self._is_remark(each)]
        return kind, topic, facts if kind in _REAL_KINDS else []

    def _is_remark(self, fact: str) -> bool:
        """The language model takes "Rome sounds lovely" for a fact, however it is asked."""
        least = _REMARK_ON_ONESELF if texts.is_about_self(fact) else _REMARK
        return self._remarks.probabilities(fact)["remark"] >= least

    async def _asked(
        self, said: str, setting: _Setting, schema: dict[str, Any]
    ) -> tuple[Kind | None, str, list[str]]:
        asked = case(said, *astuple(setting))
        answer = await self._jobs.fill_in(Job.EXTRACT, asked, schema, _MOST_TOKENS)
        kind = next((each for each in Kind if each == answer.get("kind")), None)
        items = answer.get("facts")
        listed = (
            (str(each).strip().rstrip(".") for each in items) if isinstance(items, list) else ()
        )
        facts = [each for each in dict.fromkeys(listed) if len(texts.words(each)) > 1]
        return kind, str(answer.get("topic", "")), facts

    async def _real_part(self, said: str, kind: Kind, *, tells: bool) -> str:
        """The sentences in which a second question finds a fact after all."""
        doubtful = [said] if tells else []
        needed = _OVERRULES_WITH_CLASSIFIER if kind is Kind.CHAT else _OVERRULES[kind]
        if len(each := sentences(said)) > 1:  # a joke is known by its last sentence
            needed = _OVERRULES[kind]
            own = (x for x in each if texts.is_about_self(x) and len(texts.content_words(x)) > 2)
            doubtful = [x for x in own if kind is Kind.CHAT and not x.endswith("?")]
        real = []
        for sentence in doubtful[:_MOST_DOUBTS]:
            odds = await self._jobs.choose(Job.REAL, f'Sentence: "{sentence}"')
            real += [sentence] if odds["yes"] >= needed else []
        return " ".join(real)


def _passages(text: str) -> list[str]:
    passages = [""]
    for part in (part for each in sentences(text) for part in textwrap.wrap(each, _PASSAGE)):
        if len(passages[-1]) + len(part) > _PASSAGE:
            passages.append("")
        passages[-1] = f"{passages[-1]} {part}".strip()
    return [each for each in passages if each]
