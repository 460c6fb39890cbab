"""Reads facts that were stored without links: by Rocky 0.3.0 and earlier, or by rocky_mini.

These rules run once, in a migration or an import. Where the record is unclear, they keep a fact
current and make no link, since a wrong link would later erase something unrelated.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from rocky_brain.memory.text import stems

F = TypeVar("F", bound=Hashable)
N = TypeVar("N", bound=Hashable)

_CORRECTS = re.compile(
    r"^\W*(?:no(?! one| longer)|nope|oops|sorry|wait|correction)\b"
    r"|\b(?:i meant|i misspoke|my mistake|scratch that|(?:that's|that is|that was|i was) wrong)\b",
    re.IGNORECASE,
)
_NAME_OR_CODE = re.compile(r"(?<=\w )(?!Rocky\b)[A-Z]\w+|\d{3,}")
_TURN = 60.0  # s; a visit was dated from the end of its first turn


def was_corrected(old: str, new: str, quote: str) -> bool:
    """Whether a person meant `new` to replace `old`. An edit left no quote."""
    return not quote or bool(_CORRECTS.search(quote) and stems(old) & stems(new))


@dataclass(frozen=True)
class Note:
    """A question, or a visit's summary and follow-up with the times of that visit."""

    text: str
    started: float = 0.0
    ended: float = 0.0


def sources_of(
    notes: Mapping[N, Note], facts: Mapping[F, tuple[str, float]]
) -> defaultdict[N, list[F]]:
    """The facts, each given as its text and time, from which each note was plainly made.

    A note was if it restates the fact, or has a name or a code that no other fact has, or is of the
    visit in which the fact was said and has a word that no other fact has.
    """
    notes_with = defaultdict(set)
    for note_id, note in notes.items():
        for stem in stems(note.text):
            notes_with[stem].add(note_id)
    stems_of = {fact_id: stems(text) for fact_id, (text, _) in facts.items()} if notes else {}
    uses = Counter(stem for each in stems_of.values() for stem in each)

    sources = defaultdict(list)
    for fact_id, whole in stems_of.items():
        text, said_at = facts[fact_id]
        found = set.intersection(*(notes_with[each] for each in whole)) if len(whole) > 1 else set()
        names = stems(" ".join(_NAME_OR_CODE.findall(text)))
        for stem in (each for each in whole if uses[each] == 1):
            found |= {
                each
                for each in notes_with[stem]
                if stem in names or notes[each].started - _TURN <= said_at <= notes[each].ended
            }
        for note_id in found:
            sources[note_id].append(fact_id)
    return sources
