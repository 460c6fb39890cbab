"""The model turns an utterance into facts. Code checks that they come from what was said."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass, field

from rocky_brain.memory import text as texts
from rocky_brain.memory.utterances import Utterance
from rocky_brain.understanding.intent import IntentReader, sentences
from rocky_brain.understanding.jobs import Job, Jobs

SCHEMA = {
    "type": "object",
    "properties": {
        "kind": {"enum": ["fact", "passing", "unreal", "chat"]},
        "topic": {"type": "string"},
        "facts": {"type": "array", "items": {"type": "string"}, "maxItems": 6},
    },
    "required": ["kind", "topic", "facts"],
}
_DANGLING = {"it", "he", "she", "they", "its", "his", "her", "their"}
_PASSAGE = 400  # characters put to the model at once, so that its answer is never cut short
_MOST_TOKENS = 200
_LONGEST_TOPIC = 40  # characters
_SHORT = 16  # words
_GROUNDED = 0.5  # the least share of a fact's words that must have been said


@dataclass
class Extracted:
    topic: str = ""
    lasting: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)


def case(said: str, before: str = "", replying_to: str = "") -> str:
    """How an utterance is put to the model."""
    parts = {"Before": before, "Robot": replying_to, "Said": said}
    return "\n".join(f"{label}: {part}" for label, part in parts.items() if part)


async def extract(
    jobs: Jobs, intents: IntentReader, utterance: Utterance, before: str
) -> Extracted:
    """`before` is the fact that the same person taught a moment earlier, if there is one."""
    found = Extracted()
    for passage in _passages(utterance.text):
        asked = case(passage, before, utterance.replying_to)
        answer = await jobs.fill_in(Job.EXTRACT, asked, SCHEMA, _MOST_TOKENS)
        found.topic = found.topic or str(answer.get("topic", ""))[:_LONGEST_TOPIC]
        tells = intents.read(passage).intent.tells
        if not tells and all(each.endswith("?") for each in sentences(passage)):
            continue
        kind = answer.get("kind") or ("fact" if tells and len(texts.words(passage)) > 2 else "chat")
        facts = [each for each in _listed(answer) if not _is_copied(each, passage, before)]
        if not answer or any(_is_garbled(each, passage, asked) for each in facts):
            facts = [passage.rstrip(".")]  # the words as they were said lose nothing
        facts = _joined([each for each in facts if _share_said(each, asked) >= _GROUNDED])
        found.lasting += facts if kind == "fact" else []
        found.passing += facts if kind == "passing" else []
        before = (found.lasting or [before])[-1]
    return found


def _passages(text: str) -> list[str]:
    passages = [""]
    for part in (part for each in sentences(text) for part in textwrap.wrap(each, _PASSAGE)):
        if len(passages[-1]) + len(part) > _PASSAGE:
            passages.append("")
        passages[-1] = f"{passages[-1]} {part}".strip()
    return [each for each in passages if each]


def _listed(answer: dict[str, object]) -> list[str]:
    items = answer.get("facts")
    facts = (str(each).strip().rstrip(".") for each in items) if isinstance(items, list) else ()
    return [each for each in dict.fromkeys(facts) if len(texts.words(each)) > 1]


def _joined(facts: list[str]) -> list[str]:
    """A fact that begins with "it" or "she" stays with the one before, or it would be a riddle."""
    joined: list[str] = []
    for fact in facts:
        is_dangling = joined and texts.words(fact)[0] in _DANGLING
        joined.append(f"{joined.pop()}. {fact}" if is_dangling else fact)
    return joined


def _is_garbled(fact: str, said: str, asked: str) -> bool:
    """It has a number or a sign that nobody said, or it puts one short sentence in other words."""
    if _numbers(said) and _numbers(fact) - _numbers(asked):
        return True
    if texts.words(fact)[0] in _DANGLING - set(texts.words(said)):
        return len(texts.words(said)) <= _SHORT  # it put "she" in place of a name
    return 3 < len(texts.words(said)) <= _SHORT and _share_said(fact, asked) <= _GROUNDED


def _is_copied(fact: str, said: str, before: str) -> bool:
    """A model now and then copies one of its examples, or the line before."""
    stems, heard = _stems(fact), _stems(said)
    if stems <= _stems(before) and not stems <= heard:
        return True
    return len(texts.words(said)) > 3 and not stems & heard  # "Yes" shares no word with its fact


def _share_said(fact: str, asked: str) -> float:
    stems = _stems(fact)
    return len(stems & _stems(f"{asked} name called")) / len(stems)


def _stems(text: str) -> set[str]:
    return texts.stems(text) or set(texts.words(text))


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"(?:(?<!\w)-)?\d+", re.sub(r"(?i)\bminus |−", "-", text)))
