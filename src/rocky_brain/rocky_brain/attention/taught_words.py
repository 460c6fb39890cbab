"""The words in his memory that someone may say to him again."""

from __future__ import annotations

import re

from rocky_brain.memory.store import Memory

_WORD = re.compile(r"[^\W\d_]{3,40}")
_FACTS = 2000  # the newest
_WORDS = 3000


def taught_words(memory: Memory) -> list[str]:
    """The household, then other names, then the rest; in each, the newest first."""
    texts = [
        *(person.name for person in memory.people.all()),
        *(said.text for said in reversed(memory.utterances.pending())),
        *(fact.text for fact in memory.facts.newest(_FACTS)),
        *(thing.name for thing in memory.objects.oldest()),
        *(move.name for move in memory.moves.all()),
    ]
    found = dict.fromkeys(word for text in texts for word in _WORD.findall(text))
    return sorted(found, key=str.islower)[:_WORDS]
