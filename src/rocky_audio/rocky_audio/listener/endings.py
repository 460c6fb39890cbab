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
_OPEN_ENDING = ("...", "…", ",", "-", "—", ":", ";")

SURE = 0.5  # Smart Turn's probability above which speech sounds finished
HESITANT = 0.45  # s, when either the sound or the punctuation is in doubt
DOUBTFUL = 1.1  # s, when both are


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:['-]\w+)*", text.casefold().replace("’", "'"))


def silence_needed(text: str, sounds_finished: float, patience: float) -> float:
    last = words_of(text)[-1]
    if text.endswith(_OPEN_ENDING) or last in _DANGLING:
        return patience
    if last in _DANGLING_IN_STATEMENTS and not text.endswith("?"):
        return patience
    doubts = (not text.endswith((".", "?", "!"))) + (sounds_finished < SURE)
    return min((0.0, HESITANT, DOUBTFUL)[doubts], patience)


def is_backchannel(text: str) -> bool:
    """A sound that means "go on"."""
    return all(_BACKCHANNEL.fullmatch(word) for word in words_of(text))


def is_echo(text: str, own_speech: str) -> bool:
    """Words that Rocky has just said himself, leaking past the echo canceller."""
    heard = words_of(text)
    return len(heard) > 1 and f" {' '.join(heard)} " in f" {' '.join(words_of(own_speech))} "
