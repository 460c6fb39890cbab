"""Cuts an utterance into clauses, and says which are questions, requests and statements."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from rocky_brain.learning import english
from rocky_brain.memory import text as wording


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_AUXILIARY = r"(?:am|is|are|was|were|do|does|did|can|could|will|would|should|shall|have|has)"
_WH = r"(?:what|when|where|who|whose|which|why|how)"
_SENTENCE_END = re.compile(
    r"(?<=[.!?…])(?<!\b[A-HJ-Z]\.)(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!\bMrs\.)[\"”]?\s+|\n"
)
_JOINT = pattern(r"(;\s+|:\s+|\s[-–—]+\s|,?\s+(?:and|but)\s+|,\s+(?:so\s+)?)")
_OPENS_CLAUSE = pattern(rf"(?:i|we|he|she|it|they|my|our|his|her|their|its|{_WH})\b")
# "… and made from eggs" has no subject of its own.
_GOES_ON = pattern(
    r"(?:is|are|was|were|has|have|made|built|kept|\w{3,}ed (?:from|with|by|in|for))\b"
)
_SUBORDINATE = pattern(r"(?:when|whenever|if|because|since|although|after|before|while|as)\b")
_ASKS = pattern(rf"{_WH}(?:'s|\s+{_AUXILIARY})\b|{_AUXILIARY}(?:n't)?\s+(?:you|i|we|it|there)\b")
_ASKS_UNMARKED = pattern(rf"(?:{_WH}|{_AUXILIARY})\b")
_REQUEST = pattern(
    r"(?:tell|explain|describe|name|list|define|recite|teach|finish|complete|translate|spell|guess"
    r"|pretend|imagine|ignore|remind|(?:give|show) me|talk about|i wonder"
    r"|i(?:'d like| want| need) to know)\b(?! is\b)"
)
_NOT_A_LESSON = pattern(
    r"(?:you|your|that|this|these|those|let|please|say|look|stop|come|go|give|show|take|make|turn"
    r"|move|play|sing|dance|count|try|keep|put|wake|help|repeat|listen|watch|check|be|do|don't"
    r"|rocky|forget|what|how|if|maybe|perhaps|suppose|see|have"
    r"|i (?:feel|felt|wish|hope|guess|bet|might|could|should|need|want you)|i'll|we should)\b"
)
# Words that lead in to a lesson, and are no part of it.
_LEAD_IN = pattern(
    r"(?:(?:oh|so|well|and|but|also|um|uh|okay|ok|anyway|actually|yes|yeah|hey|btw|by the way)\s+"
    r"|(?:please )?(?:remember|note|don't forget|keep in mind)(?: that|:|,)?\s+(?!when|what|to\b)"
    r"|(?:did you know|did i (?:ever )?(?:mention|tell you)|have i (?:mentioned|told you))"
    rf"(?: that)?\s+(?!{_WH}|about|if)"
    r"|(?:you (?:should|need to|must) know|i (?:want|need) you to (?:know|remember)"
    r"|i (?:forgot|wanted|meant|have) to (?:say|mention|tell you)|i should (?:say|mention|tell you)"
    r"|i think|it turns out|turns out|the thing is|just so you know)(?: that)?\s+)+"
)
_TELLS = pattern(r"did you know|did i|have i")
_TAG = pattern(r",\s*(?:you know|you see|okay|ok|did you know(?: that)?|can you believe it)\?$")
_PROGRESSIVE = pattern(r"(?:\b(?:am|is|are|was)|'m|'s|'re) (?:just |still )?(\w{2,}ing)\b")


class Form(Enum):
    QUESTION = auto()  # or a request to be told something
    STATEMENT = auto()  # worth keeping
    OTHER = auto()


@dataclass(frozen=True)
class Clause:
    text: str
    form: Form


def read(utterance: str) -> list[Clause]:
    clauses = []
    for whole in _SENTENCE_END.split(utterance.replace("’", "'").strip()):
        sentence = _TAG.sub(".", whole.strip())
        parts = _split(sentence.rstrip(" .!?…"))
        for place, part in enumerate(parts, 1):
            text = _bare(part)
            asked = "?" in sentence[-3:] and place == len(parts)
            if asked and text != part and _TELLS.search(part) and not _TELLS.match(text):
                asked = False  # "Did you know that ...?" tells
            if text:
                unmarked = sentence[-1] not in ".!"
                clauses.append(Clause(text, _form(text, asked=asked, unmarked=unmarked)))
    return clauses


def is_chatter(text: str) -> bool:
    if re.search(
        r"\b(?:(?:my|our) (?:best )?(?:friend|home|bed)|i work|i run) \w", text, re.IGNORECASE
    ):
        return False
    return wording.stems(text) <= english.CHATTER


def _split(sentence: str) -> list[str]:
    """At each joint that has a clause on either side."""
    pieces = _JOINT.split(sentence)
    parts = [pieces[0]]
    for joint, right in zip(pieces[1::2], pieces[2::2], strict=True):
        opens = _OPENS_CLAUSE.match(right) or (joint.strip() != "," and not _GOES_ON.match(right))
        begins = opens and (english.verb_at(right) is not None or _ASKS.match(right))
        left = _bare(parts[-1]) if begins else ""  # slow on a long list, so only if it matters
        if english.verb_at(left) is not None and not _SUBORDINATE.match(left):
            parts.append(right)
        else:
            parts[-1] += joint + right
    return parts


def _bare(clause: str) -> str:
    """Without the asides at either end."""
    parts = re.split(r"([,:]\s+)", clause.strip())
    while len(parts) > 1 and is_chatter(parts[0]):
        del parts[:2]
    while len(parts) > 1 and is_chatter(parts[-1]) and not _ASKS.match(parts[-1]):
        del parts[-2:]
    text = "".join(parts)
    return text[lead.end() :] if (lead := _LEAD_IN.match(text)) else text


def _form(text: str, *, asked: bool, unmarked: bool) -> Form:
    if asked or _ASKS.match(text) or _REQUEST.match(text):
        return Form.QUESTION
    if unmarked and _ASKS_UNMARKED.match(text) and not english.values(text.partition(" ")[0]):
        return Form.OTHER if _SUBORDINATE.match(text) and "," in text else Form.QUESTION
    return Form.STATEMENT if _is_lesson(text) else Form.OTHER


def _is_lesson(text: str) -> bool:
    named = bool(english.values(text))
    if re.match(r"(?i:this is (?:my|our)|call me) ", text):
        return named
    if _NOT_A_LESSON.match(text) or is_chatter(text) or english.verb_at(text) is None:
        return False
    words = wording.words(text)
    if len(words) == 2 and is_chatter(words[0]) and words[0] != "i":
        return False  # an exclamation
    if words[-1] in ("is", "are", "a", "the", "my", "and", "called", "you"):
        return False  # broken off, or about Rocky
    doing = _PROGRESSIVE.search(text)
    return named or not doing or doing[1].lower() in english.LASTING
