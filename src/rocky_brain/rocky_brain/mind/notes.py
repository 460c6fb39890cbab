"""The wording of the notes that go with a person's words in the prompt.

A note is in the person's voice, as the words are: "I" is the person and "you" is Rocky.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime

from rocky_brain.learning.forgetting import Memento
from rocky_brain.memory.facts import Fact
from rocky_brain.memory.visits import Visit
from rocky_brain.understanding import dates
from rocky_brain.understanding.viewpoint import Viewpoint

HOW_TO_READ = """\
A note in square brackets is your memory. Never read it out or mention it.
Answer a question about Earth or your friend only from the note, or from what your friend has \
said in this talk. If neither holds the answer, say that you were never told, and ask. Never guess.
Never say that you did, saw, set or will do something."""

UNTAUGHT = "you were never told this: say that you don't know, and ask me"
ONLY_IF_JUST_SAID = "answer only if I said it in this talk; if not, say that you don't know"
IMPOSSIBLE = "you have no way to do that; say so"
STORY = "make it up now, with names, a problem and a clever ending, in eight short sentences"
BAD_NEWS = "say kindly how that must feel, and ask about it"
NOTHING_ERASED = "you have erased nothing"
OTHERS = "you learned from others"
NO_TALK = "we did not talk then"


def told(facts: Sequence[str], lead: str = "I told you") -> str:
    return f"{lead}: " + "; ".join(fact.rstrip(".") for fact in facts)


def recalled(mementos: Sequence[Memento], view: Viewpoint, now: float) -> str:
    """Oldest first, so that the newest has the last word."""
    by_teller: dict[str, list[str]] = {}
    for each in sorted(mementos, key=lambda each: each.said_at):
        lead = "I told you" if view.owns(each) else OTHERS
        by_teller.setdefault(lead, []).append(dated(each, now))
    return ". ".join(told(facts, lead) for lead, facts in by_teller.items())


def earlier_talk(visits: Sequence[Visit], now: float) -> str:
    days = [(dates.distance(date.fromtimestamp(x.ended), now), x.summary) for x in visits]
    return " ".join(f"{day}: {summary}" for day, summary in days)


def earlier_today(topics: str) -> str:
    return f"earlier we talked about {topics}"


def own_life(line: str) -> str:
    return f"true of your own life: {line.rstrip('.')}"


def clock(now: float) -> str:
    moment = datetime.fromtimestamp(now)
    return f"it is {moment:%H:%M} on {moment:%A} {dates.written(moment)}"


def weekday(now: float) -> str:
    return f"today is {datetime.fromtimestamp(now):%A}"


def question_to_ask(question: str) -> str:
    return f'reply, then ask me: "{question}"'


def dated(memento: Memento, now: float) -> str:
    text = dates.from_today(dates.anchored(memento.text, memento.said_at), now).rstrip(".")
    day = dates.distance(date.fromtimestamp(memento.said_at), now)
    if isinstance(memento, Fact) and memento.superseded:
        return f"{text} (before; no longer true)"
    if isinstance(memento, Fact) and 0 < memento.expires < now:
        return f"{text} (that was {day}, and is over)"
    return text if day == "today" or text != memento.text.rstrip(".") else f"{text} (said {day})"
