"""How long a silence must last before it ends the turn, from the words and from their sound."""

from __future__ import annotations

import re

# A sentence hardly ever stops on one of these, whatever punctuation the recogniser gives it.
_DANGLING = frozenset(
    """
    a an the my your our their its and but or because if although unless whether than very
    whose um uh er erm i i'm i've i'll i'd we're they're you're he's she's it's there's mr
    mrs dr called named
    """.split()
)
# These can end a question ("what is it made of?") but seldom a statement.
_DANGLING_IN_STATEMENTS = frozenset(
    """
    is are was were am be been has have had will would could should can may might must of to
    for with from at in into about by as like so when while where which who what how why we
    they he she his every each some any really quite just also
    """.split()
)
_BACKCHANNEL = re.compile(r"(m+-?h+m+|h+m+|m+|uh-?huh|u+h+|u+m+|a+h+|o+h+|yeah|yep|ok|okay|right)")
_QUESTION_OPENERS = frozenset(
    "what who why how where when which do does did can could will would is are".split()
)
_ANSWERS = frozenset("yes no yeah nope okay ok sure stop wait hello hi thanks bye".split())
_OPEN_ENDING = ("...", "…", "-", "—", ":", ";")

# Smart Turn's probability above which speech…
SURE = 0.5  # sounds finished
PLAUSIBLE = 0.1  # may be, and is acknowledged
#: Seconds of silence that end a turn, by the number of doubts that it is finished. People pause
#: for up to a second inside a sentence. The reply is drafted meanwhile, so little of this is lost.
WAITS = (0.0, 0.7, 1.05)


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['-]\w+)*", text.casefold().replace("’", "'"))


def silence_needed(text: str, sounds_finished: float, patience: float) -> float:
    words = words_of(text)
    if text.endswith(_OPEN_ENDING) or words[-1] in _DANGLING:
        return patience
    punctuated = text.rstrip('"”)').endswith((".", "?", "!", "。", "？", "！"))
    doubts = int(sounds_finished < SURE)
    if words[-1] in _DANGLING_IN_STATEMENTS and not text.endswith("?"):
        if not punctuated:
            return patience
        doubts += 1
    if not punctuated and words[-1] not in _ANSWERS:
        fragment = len(words) < 3 or words[0] in _QUESTION_OPENERS
        doubts += 2 if fragment else 1
    return min(WAITS[min(doubts, 2)], patience)


def is_backchannel(text: str) -> bool:
    """A sound that means "go on"."""
    return all(_BACKCHANNEL.fullmatch(word) for word in words_of(text))


def is_echo(text: str, own_speech: str) -> bool:
    """Words that Rocky has just said himself, leaking past the echo canceller."""
    heard = words_of(text)
    return len(heard) > 1 and f" {' '.join(heard)} " in f" {' '.join(words_of(own_speech))} "
