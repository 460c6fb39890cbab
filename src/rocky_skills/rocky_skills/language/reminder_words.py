"""What a reminder is about and whom it is for, and a timer's name."""

from __future__ import annotations

import re

from rocky_skills.language.durations import DURATION
from rocky_skills.language.names import plain
from rocky_skills.language.numbers import in_digits
from rocky_skills.language.persons import in_second_person

_WHOM = r"(?P<whom>me|us|everyone|(?:my |our |the )?\w+)"
_LEADS = (
    rf"(?:remind|tell|nudge|ping|wake|nag|prompt|warn|alert|bug|get|let) {_WHOM}(?: up| know)?,?"
    r" (?P<link>to|that|about|of|for|(?=it['’]?s|it is|i |we ))",
    rf"(?:reminder|alarm|nudge|shout|ping)(?: for {_WHOM}(?= (?:to|that|about) ))?,?"
    r" (?P<link>to|that|about|for|saying|called|so(?: that)?)",
    rf"(?:let|sure) {_WHOM} (?:(?:do ?n[o'’]?t|does ?n[o'’]?t) )?"
    r"(?:forget|remember|miss)?(?P<link> to| that| about)?",
    rf"(?:remind|reminder for) {_WHOM}[,:]?(?P<link>)",
)
_TRAILING = re.compile(r"(?i)(?:,? (?:please|thanks|thank you|ok(?:ay)?|(?:will|would) you))*\W*$")
_ASKING = re.compile(r"(?i)\b(?:remind|reminder|alarm|wake me)\b")
_TIMER_NAMES = (
    r"\b(?:called|named|call it) (?:the )?(?P<name>\w+(?: \w+)?)",
    r"\b(?:for|on) (?:the|my|our) (?!clock|timer|next)(?P<name>\w+(?: (?!for|please|and)\w+)?)",
    r"\b(?:an?|the|my) +(?!new|quick|little)(?P<name>[a-z]+) timer",
    r"\btimer +for +(?!me|us|for|about)(?P<name>[a-z]+)\W*$",
)


def subject_of(words: str) -> tuple[str, str]:
    """Whom it is for, if not the speaker, and such as "to feed your fish". Either may be empty.

    The words are those that are left once the time has been taken out.
    """
    for lead in _LEADS:
        if found := re.search(
            rf"(?i)\b{lead}(?!\w) ?(?P<what>[^.?!]*(?:(?<=\b[DM]r)\.[^.?!]*)?)", words
        ):
            whom, link = found["whom"] or "me", (found["link"] or "").strip().lower()
            is_speaker = whom.lower() in ("me", "us", "i", "we", "everyone")
            if what := addressed(found["what"]):
                link = {"to": "to", "that": "that", "saying": "that"}.get(link, "about")
                return "" if is_speaker else whom.split()[-1].title(), f"{link} {what}"
    return "", ""


def says_more(words: str) -> bool:
    """Whether there is more to them than asking for a reminder or an alarm."""
    return any(
        len(part.split()) > 2 and not _ASKING.search(part) for part in re.split("[,.]", words)
    )


def addressed(words: str) -> str:
    """The speaker's words, as he says them back: "my keys" becomes "your keys"."""
    return in_second_person(plain(_TRAILING.sub("", words)).strip(" ,")[:200])


def timer_name(words: str) -> str:
    rest = re.sub(DURATION, "", in_digits(words), flags=re.IGNORECASE)
    found = (re.search(pattern, rest, re.IGNORECASE) for pattern in _TIMER_NAMES)
    return next((each["name"].lower() for each in found if each), "")
