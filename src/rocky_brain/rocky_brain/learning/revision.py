"""Whether a statement repeats a known fact, replaces one, or is new."""

from __future__ import annotations

import re
from enum import IntEnum
from itertools import takewhile

from rocky_brain.learning import english
from rocky_brain.learning.sentences import pattern
from rocky_brain.memory import text as wording

_SURE = pattern(
    r"\b(?:i meant?|correction|mistake|misspoke|mixed (?:it |that )?up|(?:that|was|is|'s|it) wrong"
    r"|changed?|scratch that|not right|instead|any ?more|no longer)\b"
)
_HINTED = pattern(r"^\W*(?:no|nope|wait|oops|sorry)\b|\b(?:actually|now|these days|moved)\b")
# A beginning that only one ending can follow at a time.
_ONE_VALUE = pattern(
    r"\b(?:favou?rite .*|(?:name|code|number|password|birthday|address|age|size) )(?:is|are)\b"
    r"|\b(?:lives? in|works? (?:at|for)|born (?:in|on)|is (?:called|named))\b"
)
_ONE_OF_MANY = pattern(r"\b(?:friend|brother|sister|son|daughter|uncle|aunt|cousin|neighbou?r)\b")
_MOVED = pattern(r"\b(?:have |'ve )?(?:just )?moved to\b")
_JOB = pattern(r"i (?:now )?work as|my job is")


class Signal(IntEnum):
    """How plainly the teacher said that this is a correction."""

    NONE = 0
    HINTED = 1
    SURE = 2


def signal(utterance: str) -> Signal:
    if _SURE.search(utterance):
        return Signal.SURE
    return Signal.HINTED if _HINTED.search(utterance) else Signal.NONE


def repeats(new: str, old: str) -> bool:
    new, old = english.plainly(new), english.plainly(old)
    if _negative(new) != _negative(old) or not english.gist(new):
        return False
    if english.gist(new) != english.gist(old) or _stance(new) != _stance(old):
        return False
    # "Ann loves Bob" is not "Bob loves Ann", though "Bob is my uncle" is "my uncle is Bob".
    copular = any({"is", "are", "s", "m"} & set(wording.words(text)) for text in (new, old))
    return (copular and len(_names(new)) < 2) or _order(new) == _order(old)


def denies(new: str, old: str) -> bool:
    new, old = english.plainly(new), english.plainly(old)
    gist = english.gist(new)
    if _negative(new) == _negative(old) or not gist:
        return False
    return gist == english.gist(old) or (
        _negative(new) and len(gist) > 1 and gist < english.gist(old)
    )


def replaces(new: str, old: str, signalled: Signal) -> bool:
    new, old = _MOVED.sub("live in", new), _MOVED.sub("live in", old)
    if _JOB.match(new) and _JOB.match(old):
        return True
    new, old = english.plainly(new), english.plainly(old)
    ours, theirs = english.gist(new), english.gist(old)
    if not (ours - theirs and theirs - ours):
        return False
    pairs = zip(wording.words(new), wording.words(old), strict=False)
    frame = " ".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    same_kind = bool(_kinds(new, ours - theirs) & _kinds(old, theirs - ours))
    if _ONE_VALUE.search(frame) and not _ONE_OF_MANY.search(frame):
        return True
    if same_kind and len(theirs - ours) == len(ours - theirs) == 1:
        about_one = re.match(r"(?:my|our|the) .* (?:is|are)\b|i (?:am|m)$", frame)
        if about_one and not _ONE_OF_MANY.search(frame):
            return True
        if signalled and ours & theirs:
            return True
    framed = english.verb_at(f"{frame} x") is not None
    return signalled is Signal.SURE and (framed or 2 * len(ours & theirs) > len(theirs))


def with_value(old: str, value: str, signalled: Signal) -> str | None:
    """The fact after "No, Tuesday": the same words around the new value."""
    kinds = set(english.values(f"x {value}").values())
    for word, kind in reversed(english.values(old).items()):
        if kind in kinds:
            before, _, after = old.rpartition(word)
            return before + re.sub(r"^(?:in|on|at|every|the) ", "", value) + after
    return f"{old.rpartition(' ')[0]} {value}" if signalled is Signal.SURE else None


def _negative(text: str) -> bool:
    return bool(english.NEGATION.search(text))


def _stance(text: str) -> set[str]:
    """The small words that change what a fact means."""
    return set(wording.words(text)) & {"was", "were", "will", "from", "to", "his", "her", "your"}


def _names(text: str) -> list[str]:
    return [
        word for word in english.TOKEN.findall(text) if word[0].isupper() and english.gist(word)
    ]


def _order(text: str) -> list[str]:
    gist = english.gist(text)
    return [stem for stem in map(wording.stem, wording.words(text)) if stem in gist]


def _kinds(text: str, stems: set[str]) -> set[str]:
    return {kind for word, kind in english.values(text).items() if wording.stems(word) & stems}
